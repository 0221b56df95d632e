"""Words with capitals, headings and cells that look like things and are none."""

import pytest

from lorefold.world.store import Store

RECAP = (
    "We met Vessow at the ferry, and the party asked Vessow about the flood. Later we paid Vessow for the boat.\n\n"
    "We rode on to Ulmarra, where the party slept.\n\n"
)


@pytest.fixture
def names(run, tmp_path, world_dir):
    def names(file_name, text):
        (tmp_path / file_name).write_text(text, encoding="utf-8")
        assert run("import", tmp_path / file_name).status == 0
        return {card.name: card.type for card in Store(world_dir).catalog}

    return names


@pytest.mark.parametrize(
    "line",
    [
        "Then the ogre THROWS THE BARMAID INTO GRAVY for fun.",
        "We all went WAHHHH at that.",
        "Then the dog Follows Vessow home.",
        "We handed it out to Everyone at the ferry.",
        "**Plain, Heavy Robes:** the ferryman wears them in the rain.",
    ],
)
def test_stray_capitals_in_a_recap_name_nothing(names, line):
    assert set(names("Session 3.md", RECAP + line)) == {"Session 3", "Vessow", "Ulmarra"}


def test_a_dated_file_is_a_session(names):
    assert list(names("2025-03-01 The Old Mill.md", "The night went on.\n").values()) == ["session"]


def test_the_scenes_of_a_dated_file_are_no_list_whatever_its_title(names):
    scenes = "".join(
        f"## {title}\n\nThe night went on.\n\n" for title in ("Cold Welcome", "Grey Morning", "Last Stand")
    )
    assert list(names("2025-03-01 Taverns and Towers.md", scenes)) == ["Taverns and Towers"]


def test_a_heading_of_rarity_and_school_is_no_item(names):
    items = ("Cape of Reeds", "Heron Mirror")
    text = "".join(f"## {item}\n\n#### Rare, Conjuration\n\nIt smells of the marsh.\n\n" for item in items)
    assert names("Magic Items.md", text) == dict.fromkeys(items, "item")


def test_a_cell_that_runs_on_is_named_by_its_first_part(names):
    rows = ("Reedcutter, Longsword, Made of green bronze", "Old Toll, Spear, Wrapped in cloth", "Gull, Bow, Very plain")
    table = "| d4 | Weapon |\n|---|---|\n" + "".join(f"| {at} | {row} |\n" for at, row in enumerate(rows, 1))
    assert set(names("Weapons.md", table)) == {"Reedcutter", "Old Toll", "Gull"}


def test_a_lone_web_link_below_a_table_is_no_row_of_it(names):
    rows = ("Oda Renn | smuggler", "Tam Orrow | ferryman", "[Uses this sheet](https://example.org/s) | ")
    table = "| Name | Occupation |\n|---|---|\n" + "".join(f"| {row} |\n" for row in rows)
    assert {name for name, kind in names("NPCs.md", table).items() if kind == "character"} == {"Oda Renn", "Tam Orrow"}
