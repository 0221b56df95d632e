"""Habits of notes that were written in haste, from the files to the chunks."""

import pytest


def said(chunk):
    return [fact.text for fact in chunk.facts]


def test_a_god_among_the_people_is_a_deity(imported):
    assert imported({"Characters/Orrow.md": "God of rivers, tolls and eels."})["Orrow"].type == "deity"


def test_a_players_name_leaves_the_characters_name(imported):
    chunks = imported({"Party/Mira Vane (Ilse).md": "A reeve.", "Party/Bram Oakes (Old).md": "A miller."})
    assert sorted(chunks) == ["Bram Oakes (Old)", "Mira Vane"]
    assert [alias.name for alias in chunks["Mira Vane"].aliases] == ["Mira Vane (Ilse)"]


@pytest.mark.parametrize("name", ["Villain Ideas", "Crimson Hand (DM Notes)"])
def test_a_working_paper_is_lore_wherever_it_lies(imported, name):
    assert imported({f"NPCs/{name}.md": "The leader could be a lapsed priest."})[name].type == "lore"


def test_a_jotting_that_says_what_it_is_makes_the_summary(imported):
    chunks = imported({"NPCs/Jun.md": "Means little heron.\n\nIs a ferryman on the Ashen River.\n"})
    assert "ferryman" in chunks["Jun"].summary


def test_a_stub_does_not_take_the_description_of_a_page_that_shares_its_name(imported):
    chunks = imported({"Factions/Cult of Orrow.md": "A small circle that is waiting for [[Orrow]] to wake."})
    assert "Cult of Orrow" in chunks["Orrow"].summary


def test_a_deed_with_no_doer_is_no_fact_of_a_session(imported):
    recap = (
        "The ferry sank at dusk with all of our gear. The old guide found a dry path. Leads us to a hut in the reeds."
    )
    chunk = imported({"Sessions/Session 3.md": recap})["Session 3"]
    assert "The old guide found a dry path." in chunk.summary and not any("Leads" in text for text in said(chunk))


def test_a_name_spelt_by_ear_makes_no_twin_unless_both_meet(imported):
    recap = (
        "We met Gorwin at the gate. Gorwin said that the road is shut. We paid Gorwin well. Then Gorwyn told us to go. "
        "We asked Tavrel about it. Tavrel said no. We left Tavrel and his brother Tavril there, and Tavril waved."
    )
    chunks = imported({"session-2.txt": recap})
    assert {"Gorwin", "Tavrel", "Tavril"} <= set(chunks) and "Gorwyn" not in chunks
    assert "Gorwyn" in [alias.name for alias in chunks["Gorwin"].aliases]


def test_prose_that_runs_on_from_a_stat_block_is_kept(imported):
    block = "Marsh Hound\nArmor Class 13\nHit Points 22\nSpeed 40 ft.\n\nIt has advantage on attack rolls in fog. "
    chunks = imported({"marsh.txt": f"{block}A DC 12 check finds its tracks in the mud. They lead to the mill.\n"})
    assert "lead to the mill" in repr(chunks) and "DC 12" not in repr(chunks)


def test_a_lone_note_that_is_named_for_its_kind_is_one_thing(imported):
    parts = "".join(f"## {part}\n" + "It creaks in any wind. " * 30 + "\n" for part in ("Keel", "Long Gun", "Aft Hold"))
    chunks = imported({"Ship - Gannet.md": parts})
    assert {name: chunk.type for name, chunk in chunks.items()} == {"Gannet": "vehicle"}


@pytest.mark.parametrize("name", ["Factions", "Ideas", "index"])
def test_a_note_that_is_jotted_in_headings_alone_loses_no_word(imported, name):
    people = {"NPCs/Mira.md": "Mira is a smith.", "NPCs/Col.md": "Col is a cook."}
    chunks = imported(people | {f"Notes/{name}.md": "# The duke has a twin\n# The well is poisoned\n## Allies\n"})
    text = " ".join(passage.text for chunk in chunks.values() for passage in chunk.passages)
    assert "The duke has a twin" in text and "The well is poisoned" in text and "Allies" not in text
