"""Stat blocks in text."""

import pytest

HOUND = """Ash Hound
Medium monstrosity (canine, fire), neutral evil
Armor Class 13 (crusted hide)
Hit Points 22 (4d8 + 4)
Speed 40 ft., burrow 10 ft.
STR DEX CON INT WIS CHA
14 (+2) 15 (+2) 12 (+1) 3 (−4) 13 (+1) 6 (−2)
Senses darkvision 60 ft., passive Perception 13
Challenge 1/2 (100 XP)
Warm Tracks. Snow melts in the hound's footprints for an hour
after it has passed. It has disadvantage on checks to hide.
Actions
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 7 (2d4 + 2) piercing damage.

Ash hounds den in the vents of the mountain.
"""
TYPE_LINE = "*Medium monstrosity, neutral evil*"


def words_of(chunk):
    return " ".join([chunk.summary, *(fact.text for fact in chunk.facts), *(part.text for part in chunk.passages)])


def test_by_default_a_creature_keeps_its_fiction_and_no_numbers(imported):
    hound = imported({"beasts.txt": HOUND})["Ash Hound"]
    assert hound.fields == {
        "size": "Medium",
        "creatureType": "monstrosity",
        "alignment": "neutral evil",
        "movement": "walks, burrows",
        "senses": "darkvision",
        "threat": "low",
    }
    assert hound.summary == "Ash hounds den in the vents of the mountain."
    assert "footprints for an hour after it has passed" in words_of(hound)
    assert not any(map(str.isdigit, words_of(hound)))
    assert "disadvantage" not in words_of(hound)


def test_when_stats_are_kept_nothing_is_lost(imported):
    words = words_of(imported({"beasts.txt": HOUND}, "--keep-stats")["Ash Hound"])
    for part in (
        "crusted hide",
        "4d8 + 4",
        "burrow 10 ft.",
        "INT 3 (-4)",
        "Perception 13",
        "100 XP",
        "disadvantage",
        "2d4 + 2",
    ):
        assert part in words


@pytest.mark.parametrize(
    "text",
    [
        f"## Ash Hound\n{TYPE_LINE}\n\n**Armor Class:** 13\n\n**Hit Points**: 22 (4d8)\n\n**Speed** 40 ft.\n",
        f"## Ash Hound\n{TYPE_LINE}\n\n**AC** 13 **Initiative** +2 (12)<br>**HP** 22<br>**CR** 1 (XP 200; PB +2)\n",
        f"___\n> ## Ash Hound\n>{TYPE_LINE}\n> ___\n> - **Armor Class** 13\n> - **Hit Points** 22\n\n\\page\n",
        f"{{{{monster,frame\n## Ash Hound\n{TYPE_LINE}\n___\n**Armor Class** :: 13\n**Hit Points** :: 22\n}}}}\n",
        f"## Ash Hound\n{TYPE_LINE}\n\n| AC | HP | Speed |\n|-|-|-|\n| 13 | 22 | 40 ft. |\n",
        "Ash Hound\nMedium beast, unaligned\nArmor Class 13 Hit Points 22 (4d8) Speed 40 ft.\n",
        "Ash Hound CR 1\nXP 400\nNE Medium magical beast\nInit +2\nDefense\nAC 13, touch 12\nhp 22 (3d10)\nFort +4\n",
        "ASH HOUND CREATURE 1\nUNCOMMON MEDIUM BEAST FIRE\nPerception +7; scent\nAC 13; Fort +7, Ref +9\nHP 22\n",
        "2d4 Ash Hound: Runs in packs. AC 6 [13], HD 4 (22hp), Att 1 × bite (1d6), ML 8\n",
        "## Ash Hound\n| | |\n|-|-|\n| Armour Class | 6 [13] |\n| Hit Dice | 4* (22hp) |\n| Morale | 8 |\n",
        "## Ash Hound\nAC 13, HP 22, ATK 1 bite +2 (1d6), MV near, AL C, LV 2\n",
        "## Ash Hound\n*Mittelgroße Monstrosität, böse*\n\nRüstungsklasse 13\nTrefferpunkte 22 (4W8)\n",
        "```statblock\nname: Ash Hound\nac: 13 (hide)\nhp: 22\nhp: 22\nstats: [14, 15, 12, 3, 13, 6]\n```\n",
    ],
)
def test_every_layout_gives_the_same_creature(imported, text):
    hound = imported({"notes.md": text}, "--keep-stats")["Ash Hound"]
    assert (hound.type, hound.fields["armorClass"], hound.fields["hitPoints"]) == ("creature", 13, 22)


@pytest.mark.parametrize(
    "numbers",
    [
        "22 HP, 1 Armor, 12 STR, 14 DEX, 8 WIL, bite (d8)",
        "***Tier 1 Skulk***\n\n**Difficulty:** 12 | **Thresholds:** 5/9 | **HP:** 22 | **Stress:** 3",
        "STR 70 CON 60 SIZ 55 DEX 65\nPOW 50 HP 22\nSanity Loss: 0/1D4",
        "Attributes: Agility d8, Vigor d6\nPace: 8; Parry: 5; Toughness: 6",
        "Health: 22\nDamage Inflicted: 4 points",
    ],
)
def test_games_without_a_d20_lose_their_numbers_too(imported, numbers):
    hound = imported({"notes.md": f"## Ash Hound\n{numbers}\n\nIt dens in the vents.\n"})["Ash Hound"]
    assert (hound.type, hound.summary) == ("creature", "It dens in the vents.")
    assert not any(map(str.isdigit, words_of(hound)))


def test_a_named_individual_is_a_character(imported):
    def block(name, trait):
        return (
            f"## {name}\n*Medium humanoid, neutral*\n\nAC 12\nHP 9\nCR 1\n\n***Steady.*** {trait} never flinches.\n\n"
        )

    chunks = imported({"notes.md": block("Theron Ash", "Theron") + block("Dock Tough", "The tough")})
    assert (chunks["Theron Ash"].type, chunks["Dock Tough"].type) == ("character", "creature")


def test_a_pages_own_stat_block_is_part_of_it(imported):
    page = "The reeve of the town.\n\n## Stats\n**AC** 12\n**HP** 9\n**Speed** 30 ft.\n\n## History\nBorn upriver.\n"
    chunks = imported({"NPCs/Mira Vane.md": page}, "--keep-stats")
    assert [(name, chunk.type, chunk.fields["hitPoints"]) for name, chunk in chunks.items()] == [
        ("Mira Vane", "character", 9)
    ]
    assert "Born upriver." in words_of(chunks["Mira Vane"])


def test_the_prose_around_a_stat_block_stays_where_it_was(imported):
    page = f"A mill.\n\nThe door is barred (AC 15, HP 18).\n\n{HOUND}\nThe loft holds nothing but dust.\n"
    chunks = imported({"Places/Old Mill.md": page})
    assert set(chunks) == {"Old Mill", "Ash Hound"}
    assert "AC 15, HP 18" in words_of(chunks["Old Mill"])
    assert "nothing but dust" in words_of(chunks["Old Mill"])


def test_spells_and_magic_items_are_found(imported):
    spell = "### Tide Call\n*2nd-level conjuration*\n\n**Casting Time:** 1 action\n\nThe river rises.\n\n"
    item = "**Tide Bell**\n\n*Wondrous item, very rare (requires attunement)*\n\nIt rings at the tide.\n"
    chunks = imported({"notes.md": spell + item})
    assert {name: (chunk.type, chunk.fields, chunk.summary) for name, chunk in chunks.items()} == {
        "Tide Call": ("spell", {"level": 2, "school": "conjuration"}, "The river rises."),
        "Tide Bell": ("item", {"rarity": "very rare"}, "A very rare bell. It rings at the tide."),
    }


def test_a_stat_block_under_a_secret_heading_is_secret(imported):
    assert imported({"Places/Old Mill.md": f"A mill.\n\n## GM only\n\n{HOUND}"})["Ash Hound"].secret
