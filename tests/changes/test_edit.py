import pytest

from lorefold.world.chunk import Fact, Passage
from lorefold.world.store import Store

VAULT = {
    "Places/Dun.md": "Dun is a walled town. Its well ran dry last year. Its reeve hoards grain for the winter.",
    "Places/Vale.md": "The Vale is a wide valley.",
    "Places/Dun inns/Kettle.md": "The Kettle is a smoky inn.",
    "Crews/Night Shift.md": "They dig after dark, near [[Wyrm Pit]].",
    "Crews/Day Shift.md": "They dig at noon.",
}


@pytest.fixture
def edit(imported, run, world_dir):
    """edit(*words) runs a command on the imported vault, then a sync, and gives the chunks by name."""
    imported(VAULT)

    def edit(*words):
        outcome = run(*words)
        assert outcome.status == 0, outcome.err
        assert run("sync", "--reread").status == run("verify").status == 0
        return {file.chunk.name: file.chunk for file in Store(world_dir).files()}

    return edit


def test_what_was_edited_outlasts_the_next_import(edit):
    options = ["--summary", "A dry town.", "--set", "Population=1,200", "--place", "Vale", "--add-alias", "Old Dun"]
    chunks = edit("edit", "Dun", *options, "--add-tag", "Drought", "--remove-tag", "town")
    dun = chunks["Dun"]
    assert (dun.summary, dun.fields, dun.location) == ("A dry town.", {"population": 1200}, chunks["Vale"].slug)
    assert [alias.name for alias in dun.aliases] == ["Old Dun"]
    assert "drought" in dun.tags
    assert "town" not in dun.tags
    dun = edit("edit", "Dun", "--set", "population=", "--place", "", "--remove-alias", "old dun")["Dun"]
    assert (dun.fields, dun.location, dun.aliases) == ({}, "", [])


def test_one_fact_is_reworded_hidden_or_deleted_for_good(edit):
    edit("edit", "Dun", "--fact", "ran dry", "--text", "Its well is foul.", "--secret", "--session", "4")
    facts = [fact for fact in edit("edit", "Dun", "--fact", "hoards", "--delete")["Dun"].facts if fact.quote]
    assert [(f.text, f.quote, f.secret, f.session) for f in facts] == [
        ("Its well is foul.", "Its well ran dry last year.", True, 4)
    ]
    assert not any("hoards" in fact.text for fact in edit("index")["Dun"].facts)


def test_a_stub_that_is_given_a_summary_is_a_stub_no_longer(edit):
    pit = edit("edit", "Wyrm Pit", "--summary", "A flooded shaft.")["Wyrm Pit"]
    assert (pit.summary, pit.stub) == ("A flooded shaft.", False)


def test_many_chunks_change_as_one_step_of_history(edit, run, snapshot, world_dir):
    before = snapshot(world_dir)
    assert "Night-Shift" in run("retype", "--folder", "crews", "deity", "--dry-run").out
    assert snapshot(world_dir) == before
    assert run("retype", "--folder", "crews", "deity").status == 0
    assert {card.name for card in Store(world_dir).catalog if card.type == "deity"} == {"Night Shift", "Day Shift"}
    assert not any(chunk.type == "deity" for chunk in edit("undo").values())


def test_filters_combine(edit):
    chunks = edit("edit", "--source", "input/Places", "--type", "location", "--place", "Dun")
    assert {name for name, chunk in chunks.items() if chunk.location == chunks["Dun"].slug} == {"Kettle"}
    assert {name for name, chunk in edit("retire", "--stubs").items() if chunk.is_retired} == {"Wyrm Pit"}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["Dun"], "Say what to change"),
        (["--summary", "A town."], "Name a chunk"),
        (["--tag", "moon", "--add-tag", "x"], "No chunk has the tag moon"),
        (["--type", "moon", "--add-tag", "x"], 'no type "moon"'),
        (["Dun", "Vale", "--summary", "A town."], "for one chunk"),
        (["Dun", "--summary", "word " * 80], "300 characters"),
        (["Dun", "--set", "wings=2"], "no field wings"),
        (["Dun", "--set", "population=many"], "a whole number"),
        (["Dun", "--place", "Dun"], "which lies in it"),
        (["Dun", "--place", "Day Shift"], "not a place"),
        (["Dun", "--remove-alias", "Don"], "has no alias"),
        (["Dun", "--delete"], "need --fact"),
        (["Dun", "--fact", "hoards"], "either --delete"),
        (["Dun", "Vale", "--fact", "hoards", "--delete"], "one named chunk"),
    ],
)
def test_an_edit_that_makes_no_sense_is_refused(imported, run, words, message):
    imported(VAULT)
    outcome = run("edit", *words)
    assert (outcome.status, message in outcome.err) == (2, True), outcome.err


def test_deleting_a_secret_fact_does_not_publish_the_passage_that_says_it(make_world, make_chunk, run, world_dir):
    passages = [Passage("The reeve hoards grain under the hall.")]
    facts = [Fact("The reeve hoards grain under the hall.", secret=True)]
    make_world(make_chunk("Dun", facts=facts, passages=passages, revealed=True))
    assert "is now secret" in run("edit", "Dun", "--fact", "hoards", "--delete").err
    assert "hoards" not in run("show", "Dun", "--players").out
    assert Store(world_dir).chunk("dun-town").facts == []
