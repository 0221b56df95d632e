"""Among an author's pages, what is a thing of the world, and of which type."""

import pytest

WORLD = {
    "NPCs/Bram Oakes.md": "Bram Oakes is the miller of Dun.",
    "NPCs/Odrith Vane.md": "Odrith Vane is a ranger.",
    "NPCs/Kelvo.md": "Kelvo is a bard.",
    "NPCs/Eiro.md": "Eiro is a priest.",
    "Locations/Dun.md": "Dun is a town below the weir.",
    "Locations/Highfold.md": "Highfold is a village.",
}
PAGES = {"Bram Oakes", "Odrith Vane", "Kelvo", "Eiro", "Dun", "Highfold"}
DAY = (
    "We rode all morning through the rain and came to the ford at noon. The water was high, so we waited for the "
    "ferry, and dried our cloaks by the fire. {} Then we slept."
)
GATHERED = "input: Notes on the game"
ESSAY = "They have kept the roads open for longer than anyone remembers, and each spring they meet at the ford. " * 2


def others(chunks):
    return sorted(name for name in chunks if name not in PAGES and not name.startswith("Session "))


def told(sentence, number=1):
    return {f"Sessions/Session {number}.md": DAY.format(sentence)}


@pytest.mark.parametrize(
    "sentence",
    [
        "We handed the oars to Zorvash and left.",
        "We searched the Left Room for an hour.",
        "We managed to Revivify Kelvo in time.",
        "At dusk Kelvo Tricks Eiro again.",
        "At dusk KELVO PAYS EIRO at last.",
        "The hag was Counterspelled twice, and then she was Counterspelled again.",
        "We woke Erio, and then we asked Erio for a blessing.",
    ],
)
def test_what_is_met_in_passing_or_is_no_new_name_makes_no_chunk(imported, sentence):
    assert others(imported(WORLD | told(sentence))) == []


@pytest.mark.parametrize(
    ("sentence", "name"),
    [
        ("We paid a ferryman named Zorvash.", "Zorvash"),
        ("We handed the oars to Zorvash Quell and left.", "Zorvash Quell"),
        ("We ate at the Gilded Eel Tavern.", "Gilded Eel Tavern"),
        ("We asked Zorvash for oars, and Zorvash said no.", "Zorvash"),
    ],
)
def test_a_name_of_which_something_is_known_makes_one(imported, sentence, name):
    assert others(imported(WORLD | told(sentence))) == [name]


def test_with_only_session_notes_a_passing_name_is_kept(imported):
    sessions = {path: text for n in range(2, 7) for path, text in told("", n).items()}
    assert others(imported(sessions | told("We asked Zorvash for the oars."))) == ["Zorvash"]


def test_a_passing_name_is_asked_about_and_gets_its_chunk_when_met_again(run, tmp_path, world_dir):
    def write(files):
        for path, text in files.items():
            (tmp_path / "input" / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "input" / path).write_text(text, encoding="utf-8")

    write(WORLD | told("We asked Zorvash for the oars."))
    run("import", tmp_path / "input")
    assert 'Should \\"Zorvash' in run("review", "--json").out and not list(world_dir.glob("*/Zorvash*"))
    write(told("We thanked Zorvash for the boat.", 2))
    run("sync")
    assert list(world_dir.glob("*/Zorvash*")) and 'Should \\"Zorvash' not in run("review", "--json").out


def test_a_surname_that_two_pages_share_is_no_third_person(imported):
    kin = {"NPCs/Tam Orlick.md": "A carter.", "NPCs/Jessa Orlick.md": "A weaver."}
    chunks = imported(WORLD | kin | told("We asked Orlick for oars, and Orlick said no."))
    assert others(chunks) == ["Jessa Orlick", "Tam Orlick"]


def test_what_lies_in_a_town_does_not_lend_it_a_name(imported):
    chunks = imported(WORLD | told("We met a guild within Dun, known as the Tallow Ring."))
    assert chunks["Dun"].aliases == []


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("Quests/Quest Ideas.md", ESSAY),
        ("Factions/index.md", ESSAY),
        ("NPCs/NPC Overview.md", ESSAY),
        ("NPCs/Example NPC.md", "---\ntype: npc\nrace: goes here\n---\n"),
    ],
)
def test_indexes_and_trials_are_gathered(imported, path, text):
    assert others(imported(WORLD | {path: text})) == [GATHERED]


@pytest.mark.parametrize(
    "path", ["Items/Dummy.md", "Quests/The Final Test.md", "Items/Storm Generator.md", "Lore/World Overview.md"]
)
def test_a_thing_that_is_only_called_so_is_not(imported, path):
    assert others(imported(WORLD | {path: ESSAY})) == [path.partition("/")[2].removesuffix(".md")]


@pytest.mark.parametrize("link", ["Natural 20", "Test Character", "Politics", "Entry 12", "Summary of Sessions"])
def test_a_link_to_paperwork_or_a_topic_makes_no_stub(imported, link):
    assert others(imported(WORLD | {"NPCs/Kelvo.md": f"Kelvo is a bard. See [[{link}]]."})) == []


@pytest.mark.parametrize(
    ("path", "name", "type_id"),
    [
        ("Characters/Vampires/Gisa Dray.md", "Gisa Dray", "character"),
        ("NPCs/Marsh/Gisa Dray.md", "Gisa Dray", "character"),
        ("NPCs/Dray Family.md", "Dray Family", "faction"),
        ("NPCs/Circle of Thorns.md", "Circle of Thorns", "faction"),
        ("NPCs/Gisa Court.md", "Gisa Court", "character"),
        ("Gods/Introduction.md", "Introduction", "lore"),
        ("NPCs/Kelvo/Backstory.md", "Kelvo: Backstory", "lore"),
        ("The Party.md", "The Party", "faction"),
    ],
)
def test_a_folder_does_not_outweigh_what_a_page_plainly_is(imported, path, name, type_id):
    assert imported(WORLD | {path: ESSAY})[name].type == type_id


def test_a_stub_that_is_named_for_a_people_is_no_person(imported):
    chunks = imported(WORLD | {"NPCs/Kelvo.md": "Kelvo is a bard. He said that [[Halfling]] told him so."})
    assert chunks["Halfling"].type == "culture"


def test_a_wikis_namespace_is_no_part_of_a_name(imported):
    hound = imported(WORLD | {"hound.md": "---\ntitle: Monsters:Ash Hound\n---\nIt hunts by night."})["Ash Hound"]
    assert hound.type == "creature"


def test_a_colon_in_brackets_does_not_end_a_name(imported):
    text = "".join(
        f"{name} (pronounced: {name.lower()}) - a walled town on the coast, where the fleet winters.\n\n"
        for name in ("Zorvash", "Quelmar", "Thessik")
    )
    assert {"Zorvash", "Quelmar", "Thessik"} <= set(imported({"Notes.md": text}))


def test_a_session_is_no_list_whatever_its_title(imported):
    text = "---\ntitle: 7 Old Men and the Sea\n---\n**2023-Jan-15**\n\n- We sailed at dawn.\n- Kelvo was sick all day."
    chunks = imported(WORLD | {"sessions/Arc 2/session-7.md": text})
    assert [chunk.type for name, chunk in chunks.items() if name not in PAGES] == ["session"]


def test_the_labels_of_scenes_make_no_chunks(imported):
    scenes = ("TWIN DOORS", "REGROUP", "SECRET ROOM")
    text = "**OLD BUILDINGS**\n\n" + "".join(f"**{scene}** We look about and find only dust.\n\n" for scene in scenes)
    assert others(imported(WORLD | {"Sessions/Session 1.md": text})) == []


def test_one_page_of_many_sessions_gives_a_chunk_for_each(imported):
    text = "".join(f"## Session {number}\n\nWe left [[Dun]] on day {number}.\n\n" for number in (1, 2))
    chunks = imported(WORLD | {"Session Notes.md": text})
    assert {name for name, chunk in chunks.items() if chunk.type == "session"} == {"Session 1", "Session 2"}
