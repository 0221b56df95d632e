"""Entities that a text declares by its headings and openers."""

FILLER = "The road is long and the tolls are high, so most goods go by water in the warm months. " * 5

GAZETTEER = f"""# Notes on Ulmara

## Trade

{FILLER}

## Thornhollow

A logging town on the river.

### History

The mill has stood idle since the flood.

### The Drowned Lantern

An inn beside the weir.

## Moral Leadership

{FILLER}

## Credits

Drawn for the club by Zanthia Quorrel.
"""


def words_of(chunk):
    return " ".join([chunk.summary, *(part.text for part in (*chunk.facts, *chunk.passages))])


def test_headings_that_name_things_become_chunks_and_topics_do_not(imported):
    chunks = imported({"ulmara.md": GAZETTEER})
    assert chunks["Thornhollow"].type == chunks["The Drowned Lantern"].type == "location"
    assert not {"Trade", "History", "Moral Leadership", "Credits"} & set(chunks)


def test_a_topic_goes_to_its_parent_or_to_lore_named_for_the_document(imported):
    chunks = imported({"ulmara.md": GAZETTEER})
    assert "stood idle" in words_of(chunks["Thornhollow"])
    assert chunks["Notes on Ulmara: Trade"].type == "lore"


def test_a_place_under_a_place_is_located_there(imported):
    chunks = imported({"ulmara.md": GAZETTEER})
    assert chunks["The Drowned Lantern"].location == chunks["Thornhollow"].slug


def test_credits_are_kept_and_name_nobody(imported):
    chunks = imported({"ulmara.md": GAZETTEER})
    assert "Zanthia Quorrel" not in chunks
    assert any("Zanthia Quorrel" in words_of(chunk) for chunk in chunks.values())


def test_a_bold_subject_declares_a_thing_and_a_bold_label_does_not(imported):
    text = "**Heron Stairs** is a ruined landing below the ford.\n\n**Government**: a council of three elders.\n"
    chunks = imported({"river notes.md": text})
    assert chunks["Heron Stairs"].summary == "Heron Stairs is a ruined landing below the ford."
    assert not chunks["Heron Stairs"].stub
    assert "Government" not in chunks


def test_a_keyed_room_is_a_place_whatever_it_is_called(imported):
    text = "## Room 1 – Sluice\n\nRoll 1d6 for damage from the trap.\n\n## Room 2 – Eel Keepers\n\nFour eels, 3 HP.\n"
    chunks = imported({"cellars.md": text})
    assert chunks["Sluice"].type == chunks["Eel Keepers"].type == "location"


def test_a_recap_is_one_session_whose_headings_are_only_sections(imported):
    chunks = imported(
        {"recap-3.md": "## The Ambush At Dawn\n\nThe party lost the mule.\n\n## Loot\n\nWe found a key.\n"}
    )
    assert [chunk.type for chunk in chunks.values()] == ["session"]


def test_a_log_gives_a_session_for_each_numbered_heading(imported):
    chunks = imported({"log.txt": "## Session 1\n\nWe set out at dawn.\n\n## Session 2\n\nWe came home wet.\n"})
    assert [chunks[f"Session {number}"].fields["number"] for number in (1, 2)] == [1, 2]


def test_plain_words_among_many_names_are_names_too(imported):
    names = ["Quorrel", "Zanthia Brule", "Odile Vask", "Thornhollow", "Ulmar", "Brannoch", "hairy", "Grips"]
    text = "".join(f"## {name}\n\nThe party met this one at the ford.\n\n### Looks\n\nWet.\n\n" for name in names)
    chunks = {name.lower() for name in imported({"Campaign.md": text})}
    assert {name.lower() for name in names} <= chunks and "looks" not in chunks
