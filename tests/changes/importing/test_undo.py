"""History and undo."""

from datetime import UTC, datetime

import pytest

from lorefold.changes.history.since import moment_of

TOWN = "Places/Thornhollow.md"
ATLAS = {
    "Thornhollow.md": "---\ntype: town\ngovernment: moot\naliases: [Sawtown]\n---\nA town. Its weir is new.\n",
    "Wickford.md": "---\ntype: village\n---\nWickford is a village near [[Highgarth]].\n",
    "Highgarth.md": "---\ntype: fort\n---\nHighgarth is a fort above [[Kiln Abbey]].\n",
    "Kiln Abbey.md": "---\ntype: ruin\n---\nKiln Abbey is a ruin.\n",
}


@pytest.mark.parametrize(
    "command",
    [
        ["sync"],
        ["note", "Thornhollow", "The mill burned."],
        ["rename", "Mira Vane", "Mira Ash"],
        ["retype", "Thornhollow", "region"],
        ["combine", "Saltmere", "Thornhollow"],
        ["retire", "Mira Vane"],
        ["reveal", "Thornhollow"],
    ],
)
def test_undoing_the_last_change_restores_every_byte_and_can_itself_be_undone(vale, command):
    vale.edit("Thornhollow", "keyFacts:\n", "# mine\nkeyFacts:\n")
    vale.change(TOWN, "[[Saltmere]]", "[[Wickford]]")
    before = vale.chunk_files()
    vale.run(*command)
    after = vale.chunk_files()
    assert after != before
    undo = vale.run("undo", "--json").json["ingest"]
    assert (vale.chunk_files(), vale.errors()) == (before, [])
    vale.run("undo", undo)
    assert vale.chunk_files() == after


def test_undo_walks_back_to_an_empty_world_and_importing_again_brings_all_back(vale):
    vale.change(TOWN, "1200", "1500")
    vale.load()
    vale.run("undo")
    assert vale["Thornhollow"].fields["population"] == 1200
    vale.run("undo")
    assert (vale.names, vale.run("sources", "--json").json["sources"]) == ([], [])
    assert "Nothing to change" in vale.run("undo").out
    assert vale.load()["created"] == 3


def test_undoing_an_earlier_ingest_removes_what_it_brought_and_keeps_later_work(vale):
    atlas = vale.other("atlas", ATLAS)["ingest"]
    vale.run("note", "Thornhollow", "The mill burned.")
    vale.edit("Wickford", "is a village", "is a hamlet")
    vale.other("later", {"Bo.md": "---\ntype: npc\n---\nBo robs [[Kiln Abbey]].\n"})
    vale.run("undo", atlas)
    assert vale.names == ["Bo", "Kiln Abbey", "Mira Vane", "Saltmere", "Thornhollow", "Wickford"]
    text = vale.text("Thornhollow")
    assert "The mill burned." in text
    assert not [words for words in ("Sawtown", "moot", "weir is new", "atlas") if words in text]
    assert "is a hamlet near Highgarth" in vale.text("Wickford")
    assert vale.errors() == []


def test_a_claim_that_another_source_also_makes_survives_an_undo(vale):
    atlas = vale.other("atlas", ATLAS)["ingest"]
    vale.other(
        "copy", {"Thornhollow.md": "---\ntype: town\ngovernment: moot\n---\n", "Wickford.md": ATLAS["Wickford.md"]}
    )
    vale.run("undo", atlas)
    assert vale["Thornhollow"].fields["government"] == "moot"
    assert vale["Wickford"].sources == ["copy/Wickford.md"]
    assert "Kiln Abbey" not in vale.names
    assert vale.errors() == []


def test_undoing_one_sync_among_several_keeps_the_others_and_the_next_sync_redoes_it(vale):
    vale.change(TOWN, "1200", "1500")
    middle = vale.load()["ingest"]
    vale.change(TOWN, "every spring", "every winter")
    vale.load()
    vale.run("undo", middle[-6:])
    assert (vale["Thornhollow"].fields["population"], "every winter" in vale.text("Thornhollow")) == (1200, True)
    vale.run("sync")
    assert (vale["Thornhollow"].fields["population"], vale.reviews("conflict")) == (1500, [])


def test_a_hand_edit_made_since_survives_undoing_the_last_import(vale):
    vale.change(TOWN, "1200", "1500")
    vale.load()
    vale.edit("Thornhollow", "every spring", "every autumn")
    vale.run("undo")
    assert (vale["Thornhollow"].fields["population"], "every autumn" in vale.text("Thornhollow")) == (1200, True)


def test_links_made_since_a_rename_follow_its_undoing(vale):
    slug = vale["Mira Vane"].slug
    rename = vale.run("rename", "Mira Vane", "Mira Ash", "--json").json["ingest"]
    vale.write({"Bo.md": "---\ntype: npc\n---\nBo fears [[Mira Ash]].\n"}).load()
    vale.run("undo", rename)
    assert (vale["Bo"].characters, vale.errors()) == ([slug], [])
    vale.change("People/Mira Vane.md", "only key", "last key")
    assert "deleted" not in vale.run("sync").out
    assert "last key" in vale.text(slug)


def test_an_unknown_or_undone_change_is_refused(vale, run):
    assert "No change has the id" in run("undo", "nonsense").err
    vale.run("undo")
    assert "undone already" in run("undo", vale.first).err


def test_history_tells_what_changed_since_last_weeks_game(vale):
    vale.change(TOWN, "1200", "1500")
    vale.load()
    vale.run("note", "Mira Vane", "She lost the key.")
    told = vale.run("history", "--since", vale.first).out
    assert "population: 1500 (was 1200)" in told
    assert "+ fact: She lost the key." in told
    assert vale.first not in told
    assert len(vale.run("history", "--since", "7d", "--json").json["changes"]) == 3
    assert "Nothing has changed" in vale.run("history", "--since", "2999-01-01").out


@pytest.mark.parametrize(
    ("words", "day"),
    [("7d", 9), ("last week", 9), ("2 weeks ago", 2), ("yesterday", 15), ("Friday", 9), ("2026-01-03", 3)],
)
def test_a_moment_may_be_a_span_a_day_or_a_date(words, day):
    assert moment_of(words, datetime(2026, 1, 16, 20, tzinfo=UTC)).day == day


def test_undoing_a_combine_gives_each_its_own_later_text(campaign):
    ships = "Name,Notes\nGannet,A fast cutter. She carries salt.\nWindlass,A slow barge. She leaks at the stern.\n"
    campaign.write({"ships.csv": ships, "Bo.md": "Bo is a sailor who sails the [[Windlass]].\n"}).load()
    combined = campaign.run("combine", "Windlass", "Gannet", "--json").json["ingest"]
    campaign.change("ships.csv", "leaks at the stern", "has a new mast")
    campaign.load()
    campaign.run("undo", combined)
    assert "mast" not in campaign.text("Gannet")
    campaign.change("Bo.md", "sails", "owns")
    campaign.load()
    assert ["mast" in campaign.text(name) for name in ("Gannet", "Windlass")] == [False, True]
    assert "leaks" not in campaign.text("Windlass") and campaign["Bo"].related == [campaign["Windlass"].slug]
    assert (campaign.reviews("conflict"), campaign.errors()) == ([], [])
