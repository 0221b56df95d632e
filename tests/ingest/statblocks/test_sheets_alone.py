"""A file that is one thing's sheet, and the names of stat blocks within a longer text."""

import pytest

NUMBERS = "**Armor Class** 14\n**Hit Points** 22 (4d8 + 4)\n**Speed** 30 ft.\n"
SHEET = """\
**Race:** Human
**Class:** Ranger 3

## Vital stats

- HP: 24
- AC: 15

## Weapons

- Longbow: 1d8 piercing
- Handaxe: 1d6 slashing

## Languages

- Common
- Elvish
"""


def things(chunks):
    return {name: chunk.type for name, chunk in chunks.items() if not (chunk.stub or chunk.subject)}


@pytest.mark.parametrize(
    ("file", "top"),
    [
        ("Odile Marsh.md", ""),
        ("odile.md", "# Odile Marsh - Character Sheet\n\n"),
        ("odile.md", "# Stat block: Odile Marsh\n\n"),
        ("pc-2.md", "**Name:** Odile Marsh\n"),
    ],
)
def test_a_sheet_is_one_person_and_keeps_what_she_carries(imported, file, top):
    chunks = imported({file: top + SHEET})
    assert things(chunks) == {"Odile Marsh": "character"}
    assert any("Handaxe" in passage.text for passage in chunks["Odile Marsh"].passages)


def test_a_monster_and_its_lore_are_one_chunk(imported):
    lore = "## Habits\n\nIt waits below the weir, and takes the eels that the traps miss.\n\n"
    chunks = imported({"Weir Lurker.md": f"{lore}## Stats\n\n*Large beast, unaligned*\n\n{NUMBERS}"})
    assert things(chunks) == {"Weir Lurker": "creature"}


def test_an_adventure_with_one_stat_block_is_still_split(imported):
    rooms = "".join(f"## Room {n} - {room}\n\nIt is damp.\n\n" for n, room in enumerate(["Gate", "Well", "Crypt"], 1))
    chunks = imported({"Weir Lurker.md": f"{rooms}## Weir Lurker\n\n*Large beast, unaligned*\n\n{NUMBERS}"})
    assert list(things(chunks).values()).count("location") >= 3


@pytest.mark.parametrize(
    "top",
    [
        "## {}\n\n### Combat Block (5e)\n",
        "## {}\n\n**Ability Scores**\n",
        "## {}\n\n### Under the hood\n\n#### Stats\n",
        "## {} - Large beast\n",
        "## Stat block: {}\n",
        "## {}\n\nCost: 40 gp\n",
    ],
)
def test_a_stat_block_is_named_for_its_being_and_not_for_a_line_above_it(imported, top):
    names = ["Weir Lurker", "Ash Hound"]
    chunks = imported({"Monsters.md": "\n".join(f"{top.format(name)}\n{NUMBERS}" for name in names)})
    assert things(chunks) == dict.fromkeys(names, "creature")


@pytest.mark.parametrize("nested", ["weapon:\n  type: sword\n", "stats2:\n  home:\n    type: city\n"])
def test_a_nested_type_is_not_the_notes_own(imported, nested):
    chunks = imported({"NPCs/Odile Marsh.md": f"---\n{nested}---\nShe keeps the ferry.\n"})
    assert things(chunks) == {"Odile Marsh": "character"}


def test_a_type_within_a_site_generators_wrapper_is_the_notes_own(imported):
    assert things(imported({"Gannet.md": "---\nextra:\n  type: ship\n---\nOld and slow.\n"})) == {"Gannet": "vehicle"}


def test_a_name_line_names_the_block_below_it(imported):
    top = "### Familiar\n\n**Name:** Sprocket\n\n"
    assert "Sprocket" in things(imported({"Extras.md": f"## Allies\n\nThey follow us.\n\n{top}{NUMBERS}"}))


def test_a_block_that_gives_a_sex_is_an_individuals(imported):
    assert things(imported({"Sprocket.md": f"CN Male Gnome Rogue 2\n\n{NUMBERS}"})) == {"Sprocket": "character"}
