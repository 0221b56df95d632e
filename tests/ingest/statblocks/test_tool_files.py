"""The files of stat block tools."""

import json

import pytest

from lorefold.ingest.readers.statblocks.homebrewery import with_variables

TRAIT = "The hound smells smoke from a league away."
FIVETOOLS = {
    "name": "Ash Hound",
    "source": "Vale",
    "size": ["M"],
    "type": {"type": "monstrosity", "tags": ["canine"]},
    "alignment": ["N", "E"],
    "ac": [{"ac": 13, "from": ["{@item hide armor|phb|hide}"]}],
    "hp": {"average": 22, "formula": "4d8 + 4"},
    "speed": {"walk": 40, "burrow": {"number": 10, "condition": "in ash"}},
    "cr": "1/2",
    "trait": [{"name": "Nose", "entries": [TRAIT]}],
    "action": [{"name": "Bite", "entries": ["{@atk mw} {@hit 4} to hit. {@h}7 ({@damage 2d4 + 2}) damage."]}],
}
OPEN_API = {
    "name": "Ash Hound",
    "size": {"key": "medium", "name": "Medium"},
    "type": "Monstrosity",
    "alignment": "neutral evil",
    "armor_class": [{"type": "natural", "value": 13}],
    "hit_points": 22,
    "speed": {"walk": "40 ft.", "burrow": "10 ft."},
    "challenge_rating": 0.5,
    "special_abilities": [{"name": "Nose", "desc": TRAIT}],
}
FIGHT_CLUB = f"""<compendium version="5"><monster><name>Ash Hound</name><size>M</size><type>monstrosity</type>
<alignment>neutral evil</alignment><ac>13 (hide)</ac><hp>22 (4d8)</hp><speed>40 ft., burrow 10 ft.</speed><cr>1/2</cr>
<trait><name>Nose</name><text>{TRAIT}</text></trait></monster><feat><name>Alert</name></feat></compendium>"""


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("brew.json", json.dumps({"_meta": {}, "monster": [FIVETOOLS], "feat": [{"name": "Alert"}]})),
        ("one.json", json.dumps(FIVETOOLS)),
        ("page.json", json.dumps({"count": 1, "next": None, "results": [OPEN_API]})),
        ("all.json", json.dumps([OPEN_API])),
        ("compendium.xml", FIGHT_CLUB),
    ],
)
def test_every_tool_gives_the_same_creature(imported, path, content):
    chunks = imported({path: content}, "--keep-stats")
    assert list(chunks) == ["Ash Hound"]
    assert chunks["Ash Hound"].fields == {
        "size": "Medium",
        "creatureType": "monstrosity",
        "alignment": "neutral evil",
        "movement": "walks, burrows",
        "threat": "low",
        "armorClass": 13,
        "hitPoints": 22,
        "challenge": "1/2",
    }
    assert any(TRAIT in part.text for part in chunks["Ash Hound"].passages)


def test_5etools_markup_fluff_and_copies_are_resolved(imported):
    copy = {"name": "Old Scorch", "source": "Vale", "isNamedCreature": True, "_copy": {"name": "Ash Hound"}}
    fluff = {"name": "Ash Hound", "entries": ["It hunts {@creature goat|mm|goats} by night."]}
    brew = {"_meta": {}, "monster": [FIVETOOLS, copy], "monsterFluff": [fluff]}
    chunks = imported({"brew.json": json.dumps(brew)}, "--keep-stats")
    assert chunks["Ash Hound"].summary == "A medium monstrosity. It hunts goats by night."
    assert "Melee Weapon Attack: +4 to hit. Hit: 7 (2d4 + 2) damage." in chunks["Ash Hound"].passages[-1].text
    assert (chunks["Old Scorch"].type, chunks["Old Scorch"].fields["hitPoints"]) == ("character", 22)


def test_xml_entities_are_refused(run, write_files, tmp_path):
    xml = '<!DOCTYPE c [<!ENTITY a "Hound">]><compendium><monster><name>&a;</name></monster></compendium>'
    outcome = run("import", write_files(tmp_path / "in", {"c.xml": xml, "Ships.md": "- Gannet\n"}), "--json")
    assert {item["path"]: item["status"] for item in outcome.json["items"]} == {
        "Ships.md": "imported",
        "c.xml": "failed",
    }


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("list.csv", 'Name,Type,AC,HP,Speed,STR,CR\nAsh Hound,beast,13,22,"40, swim 10",14,5\nRat,,9,1,,2,0\n'),
        ("mine.json", '[{"name":"Ash Hound","type":"beast","AC":13,"HP":22,"CR":5,"speed":"40, swim 10"}]'),
    ],
)
def test_a_home_made_bestiary_is_read_as_stat_blocks(imported, path, content):
    hound = imported({path: content})["Ash Hound"]
    assert (hound.type, hound.facts) == ("creature", [])
    assert hound.fields == {"creatureType": "beast", "movement": "walks, swims", "threat": "high"}


def tetra_cube(**choices):
    save = {"name": "Ash Hound", "size": "large", "type": "beast", "hitDice": "5", "cr": "5", "speed": "40"}
    save |= {"strPoints": "16", "dexPoints": 18, "conPoints": "14", "natArmorBonus": 3, "armorName": "none"}
    return {"hound.monster": json.dumps(save | {"otherArmorDesc": "10 (armor)", "hpText": "4 (1d8)"} | choices)}


@pytest.mark.parametrize(
    ("choices", "armor_class", "hit_points"),
    [
        ({}, 14, 37),
        ({"armorName": "natural armor", "shieldBonus": 2}, 19, 37),
        ({"armorName": "studded leather"}, 16, 37),
        ({"armorName": "breastplate", "size": "tiny", "conPoints": 1}, 16, 1),
        ({"armorName": "plate", "customHP": True, "hpText": "99 (9d12)"}, 18, 99),
        ({"armorName": "other", "otherArmorDesc": "21 (bronze)"}, 21, 37),
    ],
)
def test_tetra_cube_numbers_are_worked_out_as_the_builder_does(imported, choices, armor_class, hit_points):
    fields = imported(tetra_cube(**choices), "--keep-stats")["Ash Hound"].fields
    assert (fields["armorClass"], fields["hitPoints"]) == (armor_class, hit_points)


def test_tetra_cube_fills_in_its_brackets_and_leaves_out_its_stock_words(imported):
    bite = {"name": "Bite", "desc": "The [MON] has [STR ATK] to hit for [STR 2D6], DC [CON SAVE] [sic]."}
    files = tetra_cube(actions=[bite], lairDescription="Stock words.", damagetypes=[{"name": "fire", "type": "i"}])
    hound = repr(imported(files, "--keep-stats")["Ash Hound"])
    assert "The ash hound has +6 to hit for 10 (2d6 + 3), DC 13 [sic]." in hound
    assert "Immune to: fire" in hound and "Stock words" not in hound


@pytest.mark.parametrize(("prefix", "packed"), [("", dict), ("ImprovedInitiative.", json.dumps)])
def test_an_improved_initiative_backup_gives_its_creatures_people_and_spells(imported, prefix, packed):
    hound = {"Name": "Ash Hound", "Type": "Medium beast, unaligned", "AC": {"Value": 13}, "HP": {"Value": 22}}
    saved = {
        "Creatures.a": hound | {"Challenge": "1"},
        "PersistentCharacters.b": {"Name": "Nan Teller", "StatBlock": hound},
        "Spells.c": {
            "Name": "Tide Call",
            "CastingTime": "1 action",
            "School": "Conjuration",
            "Description": "It floods.",
        },
        "SavedEncounters.d": {"Name": "Ambush", "Combatants": [{"StatBlock": hound}]},
        "User.Settings": {"Version": "3"},
    }
    chunks = imported({"backup.json": json.dumps({prefix + key: packed(saved[key]) for key in saved})}, "--keep-stats")
    assert sorted(chunks) == ["Ash Hound", "Nan Teller", "Tide Call"]
    assert (chunks["Ash Hound"].fields["size"], chunks["Tide Call"].summary) == ("Medium", "A spell. It floods.")


def test_a_5etools_copy_is_changed_as_it_says_even_in_a_chain_or_a_loop(imported):
    changes = {
        "*": {"mode": "replaceTxt", "replace": "the hound", "with": "the pup", "flags": "i"},
        "action": [
            {"mode": "removeArr", "names": "Bite"},
            {"mode": "appendArr", "items": {"name": "Nip", "entries": ["It nips at heels."]}},
        ],
    }
    copies = {"Ash Pup": {"name": "Ash Hound", "_mod": changes}, "Runt": {"name": "Ash Pup"}}
    copies |= {"Echo": {"name": "Shade"}, "Shade": {"name": "Echo"}}
    monsters = [FIVETOOLS, *({"name": name, "source": "Vale", "_copy": copy} for name, copy in copies.items())]
    runt = imported({"brew.json": json.dumps({"monster": monsters})}, "--keep-stats")["Runt"]
    assert runt.fields["hitPoints"] == 22
    assert "the pup smells smoke" in repr(runt) and "nips at heels" in repr(runt) and "Bite" not in repr(runt)


def test_a_bare_5etools_list_is_read_as_5etools(imported):
    assert "Melee Weapon Attack: +4" in repr(imported({"list.json": json.dumps([FIVETOOLS])}, "--keep-stats"))


def fence(text):
    return f"```statblock\n{text}\n```\n"


def test_a_block_inherits_from_another_note_and_follows_when_that_changes(imported):
    base = "name: Ash Hound\nac: 13\nhp: {}\ntraits:\n- {{name: Nose, desc: It smells smoke far off.}}\n"
    base += "- {{name: Fur, desc: It never gets wet.}}"
    pup = "name: Ash Pup\nextends: Ash Hound\nac: 11\ntraits-: [{name: Fur}]\n"
    pup += "traits+: [{name: Yap, desc: It wakes the house.}]"
    files = {"Ash Hound.md": fence(base.format(22)), "Ash Pup.md": fence(pup)}
    files["Shade.md"] = fence("name: Shade\nmonster: Echo\nhp: 1") + fence("name: Echo\nmonster: Shade\nac: 9")
    chunks = imported(files, "--keep-stats")
    assert (chunks["Ash Pup"].fields["armorClass"], chunks["Ash Pup"].fields["hitPoints"]) == (11, 22)
    assert [words in repr(chunks["Ash Pup"]) for words in ("smells smoke", "wakes", "never gets")] == [
        True,
        True,
        False,
    ]
    chunks = imported(files | {"Ash Hound.md": fence(base.format(30))}, "--keep-stats")
    assert chunks["Ash Pup"].fields["hitPoints"] == 30


@pytest.mark.parametrize(
    ("brew", "shown"),
    [
        ("$[a] rules.\n\n[a]: Sable", "Sable rules."),
        ("[a]: Nan\n\n$[a], $[a](Sable (old)) and $[a].", "Nan, Sable (old) and Sable (old)."),
        ("[a]: Nan\n[b]: $[a] and\nBram\n\n$[b] owe $[none].", "Nan and\nBram owe $[none]."),
        ("[site]: https://example.org\n\n$[a](Nan)", "[site]: https://example.org\n\nNan"),
    ],
)
def test_homebrewery_variables_are_printed(brew, shown):
    assert with_variables(brew).strip() == shown


def test_a_comment_in_a_brew_is_kept_as_a_secret(imported):
    chunks = imported({"brew.txt": "# Wickford\nWickford is a town.\n\n<!-- The reeve is a ghoul. -->\n\n\\page\n"})
    parts = [part for chunk in chunks.values() for part in (*chunk.facts, *chunk.passages) if "ghoul" in part.text]
    assert parts and all(part.secret for part in parts)


def test_labels_above_their_values_and_a_generators_name_line_are_read(imported):
    paste = "Nan Teller : Clerk\nSmall humanoid, neutral\n\nAC 12\nHP 9\nSpeed 25 ft\n\nLanguages\nCommon, Dwarvish\n\n"
    chunks = imported(
        {
            "paste.txt": paste
            + "Actions\nQuill. Melee Weapon Attack +2 to hit.\n\nBiography\nNan counts the ore twice.\n"
        }
    )
    (clerk,) = chunks.values()
    assert (clerk.name, clerk.type, clerk.summary) == ("Nan Teller", "character", "A clerk. Nan counts the ore twice.")
    assert (clerk.fields["languages"], clerk.fields["occupation"]) == ("Common, Dwarvish", "Clerk")


def test_a_tetra_cube_save_that_is_cut_short_fails_with_its_line(run, write_files, tmp_path):
    outcome = run("import", write_files(tmp_path / "in", {"hound.monster": '{"name": "Ash Ho'}), "--json")
    assert outcome.json["items"][0]["reason"].startswith("line 1: not valid JSON")


def test_each_monster_fence_is_a_creature_and_joins_the_heading_of_its_name(imported):
    blocks = [
        f"```Monster {{.gray}}\nname: {name}\nac: 12\nhp: 9\n```\n" for name in ("Ash Hound", "Ash Pup", "Old Cur")
    ]
    note = f"# Monsters\n\n## Ash Hound\nIt dens in burnt hills.\n\n{blocks[0]}\n"
    note += f"## Life stages\n\n{blocks[1]}\n{blocks[2]}"
    chunks = imported({"Monsters.md": note + "\n```yaml\nname: settings\n```\n"}, "--keep-stats")
    beasts = {name for name, chunk in chunks.items() if chunk.fields.get("armorClass") == 12}
    assert beasts == {"Ash Hound", "Ash Pup", "Old Cur"} and "burnt hills" in chunks["Ash Hound"].summary
