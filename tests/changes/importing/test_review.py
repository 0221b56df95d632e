"""Reviews, `explain` and `sources`."""

import shutil

import pytest

from lorefold.changes.batch import Batch, BatchItem, ImportOptions
from lorefold.changes.editor import Editor
from lorefold.changes.importing import merge_batches
from lorefold.changes.writing.commit import commit
from lorefold.decide.decision import Decision
from lorefold.mappers.candidate import Candidate
from lorefold.world.chunk import Chunk, Fact

RESPELT = {"Myra Vane.md": "---\ntype: npc\n---\nMyra Vane collects the river tolls.\n"}


def test_a_likely_duplicate_is_a_sibling_until_a_person_combines_it(vale):
    vale.other("notes", RESPELT)
    (review,) = vale.reviews("duplicate")
    assert "Myra Vane" in vale.names
    assert " | " in vale.run("review", review["id"]).out.split("answers")[0]
    vale.run("review", review["id"], "--answer", "combine")
    assert "Myra Vane" not in vale.names
    vale.other("notes", {"Myra Vane.md": RESPELT["Myra Vane.md"] + "\nShe owns a heron.\n"})
    assert "owns a heron" in vale.text("Mira Vane")
    assert (vale["Mira Vane"].name, vale.reviews("duplicate"), vale.errors()) == ("Mira Vane", [], [])


def test_a_misspelt_link_suggests_an_alias(vale):
    vale.other("notes", {"Bo.md": "---\ntype: npc\n---\nBo hates [[Thornholow]].\n"})
    vale.run("review", "--kind", "alias", "--answer", "combine")
    assert vale["Bo"].related == [vale["Thornhollow"].slug]


def test_a_decision_is_never_asked_again(vale):
    note = vale.folder / "People/Mira Vane.md"
    text = note.read_bytes()
    for _ in range(2):
        note.unlink()
        vale.load()
        asked = vale.reviews("removed")
        vale.run("review", "--all", "--answer", "keep")
        note.write_bytes(text)
        vale.load()
    assert asked == []


def test_a_removal_can_be_followed_and_the_answer_undone(vale):
    slug = vale["Mira Vane"].slug
    (vale.folder / "People/Mira Vane.md").unlink()
    vale.load()
    before = vale.chunk_files()
    vale.run("review", "--kind", "removed", "--answer", "retire")
    assert (vale[slug].is_retired, vale.errors()) == (True, [])
    assert vale["Mira Vane"].stub and f"[[{vale['Mira Vane'].slug}|" in vale.text("Thornhollow")
    vale.run("undo")
    assert (vale.chunk_files(), len(vale.reviews("removed"))) == (before, 1)


def test_a_rejected_value_stays_as_disproven(vale):
    census = {"Thornhollow.md": "---\ntype: town\npopulation: 900\n---\n"}
    vale.other("census", census)
    vale.run("review", "--kind", "conflict", "--answer", "keep")
    vale.other("census", census, "--reread")
    town = vale["Thornhollow"]
    assert [(f.text, f.status) for f in town.facts if "Population" in f.text] == [("Population: 900", "disproven")]
    assert (town.fields["population"], vale.reviews()) == (1200, [])


def test_taking_a_rival_value_keeps_the_old_one_as_disproven(vale):
    vale.other("census", {"Thornhollow.md": "---\ntype: town\npopulation: 900\n---\n"})
    vale.run("review", "--kind", "conflict", "--answer", "take")
    town = vale["Thornhollow"]
    assert town.fields["population"] == 900
    assert [(f.text, f.status) for f in town.facts if "Population" in f.text] == [("Population: 1200", "disproven")]
    vale.change("Places/Thornhollow.md", "1200", "1250")
    vale.load()
    assert vale["Thornhollow"].fields["population"] == 900


def test_a_weak_type_is_settled_in_a_terminal(campaign, monkeypatch):
    campaign.other("odd", {"Zqax.md": "Nobody knows quite why.\n", "Zqbx.md": "It is hard to say.\n"})
    typed = iter(["nonsense", "deity", "q"])
    monkeypatch.setattr("builtins.input", lambda _prompt: next(typed))
    monkeypatch.setattr("lorefold.cli.commands.review._is_terminal", lambda: True)
    first = campaign.reviews("type")[0]["slugs"][0][:4].title()
    campaign.run("review")
    asked = [slug for review in campaign.reviews("type") for slug in review["slugs"]]
    assert campaign[first].type == "deity" and campaign[first].slug not in asked


def test_a_withheld_candidate_waits_until_it_is_admitted(vale):
    chunk = Chunk("character", "Old Tam", summary="A ferryman.", tags=["person"], facts=[Fact("Old Tam rows.")])
    candidate = Candidate(chunk, "talk.txt", Decision("character", 0.5), ["person"], withheld="named only once")
    editor = Editor(vale.store, "import")
    merge_batches(editor, [Batch("talk", None, ImportOptions(), [BatchItem("talk.txt", "1")], candidates=[candidate])])
    commit(editor.finish())
    assert "Old Tam" not in vale.names
    vale.run("review", "--kind", "candidate", "--answer", "admit")
    assert ([fact.source for fact in vale["Old Tam"].facts], vale.errors()) == (["talk/talk.txt"], [])


@pytest.mark.parametrize("words", [["--answer", "keep"], ["r-none"], ["--kind", "duplicate", "--answer", "take"]])
def test_an_answer_that_fits_no_review_is_refused(vale, run, words):
    vale.other("notes", RESPELT)
    assert run("review", *words).status == 2
    assert vale.reviews("duplicate")


def test_explain_tells_sources_identity_claims_and_hand_edits(vale):
    census = vale.other("census", {"Thornhollow.md": "---\ntype: town\ngovernment: moot\n---\n"})["ingest"]
    vale.edit("Thornhollow", "1200", "1300")
    found = vale.run("explain", "The Hollow", "--json").json
    values = {value["part"]: value for value in found["values"]}
    assert values["government"]["claimed_by"] == {"census/Thornhollow.md": census}
    assert [part for part, value in values.items() if value["by_hand"]] == ["population"]
    told = vale.run("explain", "The Hollow").out
    assert all(words in told for words in ("joined it: the same name", "by hand", "type: "))


def test_a_source_that_moved_is_known_by_its_content(vale, tmp_path):
    moved = shutil.move(vale.folder, tmp_path / "renamed")
    assert vale.run("sync", "--json").json["items"][0]["status"] == "skipped"
    vale.run("import", moved)
    (source,) = vale.run("sources", "list", "--json").json["sources"]
    assert (source["name"], source["path"], source["reachable"]) == ("vault", str(moved), True)


def test_another_folder_of_the_same_name_is_another_source(vale):
    vale.other("elsewhere/vault", RESPELT)
    assert [source["name"] for source in vale.run("sources", "--json").json["sources"]] == ["vault", "vault-2"]
    assert vale.reviews("removed") == []


def test_a_source_can_be_moved_and_forgotten(vale, tmp_path):
    vale.folder = shutil.move(vale.folder, tmp_path / "renamed")
    vale.run("sources", "move", "vault", vale.folder)
    vale.change("Places/Thornhollow.md", "1200", "1500")
    assert vale.run("sync", "--json").json["updated"] == 1
    before = vale.chunk_files()
    vale.run("sources", "forget", "vault")
    assert (vale.chunk_files(), "no source" in vale.run("sources").out) == (before, True)
    vale.run("undo")
    assert "renamed" in vale.run("sources").out


@pytest.mark.parametrize(("line", "said"), [("{oops", "damaged"), ('{"version": 99}', "Upgrade")])
def test_a_damaged_or_newer_ledger_is_named(vale, run, line, said):
    next(vale.world.rglob("source.jsonl")).write_text(line)
    outcome = run("sync")
    assert (outcome.status, said in outcome.err, "source.jsonl" in outcome.err) == (2, True, True)
