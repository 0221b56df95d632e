"""Names as they are tidied, and links that name no thing."""

import pytest

from lorefold.decide.lexicon import world_lexicon
from lorefold.decide.things.links import is_link_a_thing
from lorefold.mappers.naming import tidied


@pytest.fixture
def lexicon(make_world):
    return world_lexicon(make_world())


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Edda, The Lamp Bearer", "Edda"),
        ("Edda, Bringer of Dawn", "Edda"),
        ("Pell Harker | Human Innkeeper", "Pell Harker"),
        ("City - Kestrel Gap", "Kestrel Gap"),
        ("Kestrel Gap - Town", "Kestrel Gap"),
        ("Quest: Mend the Sluice", "Mend the Sluice"),
        ("05. Copper Rise", "Copper Rise"),
        ("2- Apple Loft", "Apple Loft"),
        ("12 May: The Siege of Dun", "The Siege of Dun"),
    ],
)
def test_what_only_describes_or_numbers_a_name_is_taken_off(lexicon, title, name):
    assert tidied(title, lexicon) == name


@pytest.mark.parametrize(
    "name",
    [
        "Horse, draft",
        "Edda, the Younger",
        "Potion, Oil of Vigour",
        "Salt, Smoke and Iron",
        "Session 4 - Ore, the Long Way",
        "Unit 731",
    ],
)
def test_other_names_stay_whole(lexicon, name):
    assert tidied(name, lexicon) == name


def test_a_page_with_an_epithet_answers_to_the_name(imported):
    chunks = imported(
        {"Edda, The Lamp Bearer.md": "She walks the pass at night.", "Bram Oakes.md": "He fears [[Edda]]."}
    )
    assert set(chunks) == {"Edda", "Bram Oakes"}
    assert [alias.name for alias in chunks["Edda"].aliases] == ["Edda, The Lamp Bearer"]


def test_links_to_rules_indexes_and_prompts_name_no_thing(lexicon):
    refused = ["Aggravated Damage", "Wisdom checks", "Session 20", "NPCs", "create a link", "Chapter 2"]
    kept = ["Book of Hours", "Dragons", "Kestrel Gap", "copper kettle"]
    assert [name for name in refused + kept if is_link_a_thing(name, lexicon).answer] == kept
