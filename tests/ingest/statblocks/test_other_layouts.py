"""Stat blocks of less common games and tools."""

import json

import pytest

NUMBERS = {"size": "Large", "creatureType": "beast", "armorClass": 15, "hitPoints": 52, "challenge": "4"}

SAME_BEAST = {
    "third.txt": "Weir Lurker\nSize/Type: Large Beast\nHit Dice: 5d10+25 (52 hp)\nInitiative: +1\nArmor Class: 15\n"
    "Saves: Fort +9, Ref +5, Will +2\nChallenge Rating: 4\n",
    "Weir Lurker.md": "---\nstatblock: true\ntags: [river]\nsize: Large\ntype: beast\n"
    "ac: 15\nhp: 52\ncr: 4\n---\nIt waits.\n",
    "tracker.json": json.dumps(
        {
            "Name": "Weir Lurker",
            "Type": "Large beast, unaligned",
            "HP": {"Value": 52},
            "AC": {"Value": 15},
            "Challenge": "4",
        }
    ),
    "critters.json": json.dumps(
        {
            "name": "Vale Horrors",
            "creatures": [
                {
                    "name": "Weir Lurker",
                    "flavor": {"description": "It waits."},
                    "stats": {
                        "size": "Large",
                        "race": "Beast",
                        "armorClass": 15,
                        "hitPoints": 52,
                        "challengeRating": 4,
                    },
                }
            ],
        }
    ),
    "lurker.monster": json.dumps(
        {"name": "Weir Lurker", "size": "large", "type": "beast", "cr": "4", "hitDice": 7, "conPoints": 14}
        | {"armorName": "natural armor", "natArmorBonus": 4, "dexPoints": 12}
    ),
}


@pytest.mark.parametrize("name", SAME_BEAST)
def test_each_tool_gives_the_same_creature(imported, name):
    chunks = imported({name: SAME_BEAST[name]}, "--keep-stats")
    assert set(chunks) == {"Weir Lurker"}
    assert {key: chunks["Weir Lurker"].fields.get(key) for key in NUMBERS} == NUMBERS


@pytest.mark.parametrize(
    "block",
    [
        "## Ash Hound\nSKILL 7\nSTAMINA 12\nINITIATIVE 2\n",
        "## Ash Hound\nCOMBAT: 55\nINSTINCT: 40\nWOUNDS: 3\n",
        "## Ash Hound\nST 12; DX 13; IQ 4; HT 12\nHP 12\n",
        "## Ash Hound (2d4)\nHD 2 AC 7 MV 15 ML 8\n",
    ],
)
def test_a_block_of_another_game_is_a_creature(imported, block):
    assert imported({"notes.md": f"# On the Road\nIt rains.\n{block}"})["Ash Hound"].type == "creature"


def test_the_parts_of_a_ship_stay_with_it(imported):
    text = (
        "# At Sea\n## Gannet\n*Gargantuan vehicle (60 ft. by 20 ft.)*\n\n**Creature Capacity** 4 crew\n"
        "**Travel Pace** 3 miles per hour\n### Hull\n**Armor Class** 15\n**Hit Points** 100\n"
        "### Movement: Sails\n**Armor Class** 12\n**Hit Points** 50\n**Speed** 25 ft.\n"
    )
    assert {name: chunk.type for name, chunk in imported({"notes.md": text}).items()} == {"Gannet": "vehicle"}


def test_a_wrapped_list_keeps_its_comma_and_an_ability_may_have_two_brackets(imported):
    paste = "Dust Eye\nMedium fiend, neutral evil\nArmor Class 12\nHit Points 9\nDamage Resistances cold, fire,\n"
    paste += "piercing\nChallenge 1\nSpecial Abilities\nDry Gaze (DC 16) (Su) Wells fail wherever it looks for long.\n"
    told = repr(imported({"paste.txt": paste})["Dust Eye"])
    assert "cold, fire, piercing" in told and "Dry Gaze: Wells fail" in told


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("Act 2.md", "## Ash Hound x3\nAC 13, HP 12, +4 to hit\n\n## Gloomcap\nAC 9, HP 4, +1 to hit\n"),
        ("Encounters.md", "## Ash Hound (Level 2)\nHP: 12\nAC: 13\n\n## Gloomcap (Level 1)\nHP: 4\nAC: 9\n"),
        ("Monsters.md", "Ash Hound. 12 HP, 1 Armor, 14 STR, bite (d6)\n\nGloomcap. 4 HP, 3 STR, spores (d4)\n"),
    ],
)
def test_a_home_made_block_is_a_creature_under_its_bare_name(imported, file, text):
    chunks = imported({file: text})
    assert {name for name, chunk in chunks.items() if chunk.type == "creature"} == {"Ash Hound", "Gloomcap"}


def test_a_type_line_may_have_a_comma_after_each_part(imported):
    text = "# Giant Eel\nHuge, beast, , unaligned\nArmor Class 12\nHit Points 60 (8d12 + 8)\nSpeed 5 ft., swim 40 ft."
    fields = imported({"Giant Eel.md": text})["Giant Eel"].fields
    assert (fields["size"], fields["creatureType"], fields["alignment"]) == ("Huge", "beast", "unaligned")


def test_spells_under_the_heading_spell_are_named_for_their_notes(imported):
    text = "# Spell\n2nd-level conjuration\nCasting Time: 1 action\nRange: Self\n\n{} rises around you and hides you."
    notes = {f"Spells/{name} Veil.md": text.format(name) for name in ("Ash", "Brine", "Frost", "Smoke", "Sand")}
    assert set(imported(notes)) == {"Ash Veil", "Brine Veil", "Frost Veil", "Smoke Veil", "Sand Veil"}
