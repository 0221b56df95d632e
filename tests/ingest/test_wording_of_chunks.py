"""A chunk's summary and facts read as its author would have put them, whatever the layout of the notes."""

import json

import pytest

BESIDE = {"NPCs/Col Reed.md": "A miller.", "Locations/Dun.md": "Dun is a town below the weir."}


def facts(chunk):
    return [fact.text for fact in chunk.facts]


def test_a_bracket_after_an_entry_fills_a_field_or_stays_a_detail(imported):
    gear = "- Tent (2 GP): Sleeps two.\n- Iron Spikes (10): For doors.\n- Rope (hemp): Fifty feet."
    gods = "- Velmar (Neutral Good): God of the harvest.\n- Karn (KAR-n): God of war.\n- Ulra: Goddess of oaths."
    chunks = imported({"Gear.md": gear, "Gods.md": gods})
    assert chunks["Tent"].fields == {"value": "2 GP"} and chunks["Velmar"].fields == {"alignment": "Neutral Good"}
    assert facts(chunks["Karn"]) == [] and "KAR-n" in repr(chunks["Karn"].passages)


@pytest.mark.parametrize(
    "line",
    ["class: Item", "folder: Loot/Lamps", "uuid_in_tool: JournalEntry.Qe4jNRymIIGfnhW2", "scan: ../raw/lamps/red"],
)
def test_a_property_that_serves_a_tool_is_no_fact(imported, line):
    lamp = imported({"Items/Red Lamp.md": f"---\n{line}\nfuel: whale oil\n---\nThe Red Lamp is a brass lamp."})
    assert facts(lamp["Red Lamp"]) == ["Fuel: whale oil."]


def test_the_scores_of_an_unknown_game_are_details(imported):
    scores = dict(zip(["brawn", "cunning", "grace", "grit", "wits"], range(1, 6), strict=True))
    people = [{"name": name, "home port": "Dun", **scores} for name in ("Mira Vane", "Orr Tull", "Nan Pike")]
    mira = imported({"npcs.json": json.dumps(people)})["Mira Vane"]
    assert facts(mira) == ["Home port: Dun."] and "Brawn" in repr(mira.passages)


def test_a_second_column_of_kinds_keeps_its_title(imported):
    rows = "| Aldwort | curative | infusion |\n| Fenmoss | sedative | poultice |\n| Rue Bark | bitter | powder |"
    herb = imported({"Herbs.md": f"| Herb | Type | Category |\n|---|---|---|\n{rows}"})["Aldwort"]
    assert facts(herb) == ["Type: curative.", "Category: infusion."]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ('"Many believe the mist is alive. Stay indoors."', [("Many believe the mist is alive.", "hearsay")]),
        ("## Origins and Myths\nFogmoor was founded by salt traders.", [("Fogmoor was founded by salt traders.", "")]),
        ("## Legends\n*Last Updated: 2025-07-19*", []),
        (
            "## Goals\n- Drain the fen and sell the land to Dun.",
            [("Goals: Drain the fen and sell the land to Dun.", "")],
        ),
    ],
)
def test_a_fact_is_whole_and_doubted_only_where_the_text_is(imported, text, wanted):
    village = imported({"Locations/Fogmoor.md": f"Fogmoor is a village in the fens.\n\n{text}"})["Fogmoor"]
    assert [(fact.text, fact.status * (fact.status == "hearsay")) for fact in village.facts] == wanted


@pytest.mark.parametrize(
    ("path", "text", "summary"),
    [
        ("NPCs/Emily.md", "---\nrace: human\n---\nEmily was born in the marshes.", "A human. Emily was born in"),
        (
            "Items/Sun Gems.md",
            "Sun gems are a kind of stone.\n\n## Description\nA sun gem is shaped like an egg.",
            "Sun gems are a kind",
        ),
        ("NPCs/Kurt.md", "CEO of Vane Industries", "CEO of Vane Industries."),
        ("NPCs/Therin.md", "- Was a teacher of Col\n- Part of the guild", "Was a teacher of Col."),
        ("NPCs/Ilse.md", "# Ilse — Harbour Witch", "Harbour Witch."),
        ("NPCs/Pell.md", "A halfling fence, standing at 3'2\" with a neat beard.", "A halfling fence, standing at"),
        (
            "NPCs/Orr.md",
            "##### Brief Summary\nOrr came from the opal mines.\n##### Origins\nOrr is a cook.",
            "Orr came",
        ),
        ("Items/Husk.md", "An immense shell believed to belong to a god. Crabs guard it.", "An immense shell."),
        ("Quests/Salt Run.md", "---\ntags: [heist]\n---\n![[plan.png]]", "A heist"),
    ],
)
def test_a_summary_says_what_the_thing_is_in_sound_words(imported, path, text, summary):
    assert imported({path: text})[path.partition("/")[2][:-3]].summary.startswith(summary)


@pytest.mark.parametrize("heading", ["Sewers", "At the Garrison"])
def test_bullets_under_a_scene_tell_the_session(imported, heading):
    text = f'## {heading}\n- We met a ghost who is called "the miller"\n- We killed the ghost in the cistern'
    summary = imported(BESIDE | {"Sessions/Session 3.md": text})["Session 3"].summary
    assert summary.endswith('"the miller". We killed the ghost in the cistern.')


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("The robes belong to a teacher there named [[Balsra]].", "A teacher."),
        ("Its mayor is named [[Balsra]].", "A mayor."),
        ("She founded the Holy Order with her husband, [[Balsra]], to keep the peace.", "Husband of Aleesia."),
        ("She is half dwarven, and married to [[Balsra]], a dwarf from the hills.", "A dwarf from the hills."),
        ("She knows [[Balsra]].\n\n## 1. Balsra\nA blind weaver who keeps geese.", "A blind weaver who keeps geese."),
    ],
)
def test_a_stub_takes_the_phrase_that_describes_it(imported, text, summary):
    assert imported({"NPCs/Aleesia.md": text})["Balsra"].summary.startswith(summary)


@pytest.mark.parametrize("text", ["Old [[Balsra]] (area 24) drinks here.", "## Goals\n- [[Balsra]]"])
def test_a_pointer_or_a_topic_does_not_describe_a_stub(imported, text):
    summary = imported({"Locations/Dun.md": f"Dun is a town.\n\n{text}"})["Balsra"].summary
    assert not summary.startswith("Area") and "one of the" not in summary


def test_a_rumour_keeps_the_label_that_is_its_subject(imported):
    text = "Dun is a town.\n\n- **The Black Well:** Behind the chapel. It is said to grant visions."
    assert "The Black Well: It is said to grant visions." in facts(imported({"Locations/Dun.md": text})["Dun"])


def test_the_tail_of_a_rule_is_no_fact(imported):
    numbers = "*Small fiend, chaotic evil*\n\n**Armor Class** 11\n\n**Hit Points** 18 (4d6 + 4)\n\n**Speed** 20 ft."
    trait = "***Fetid Cloud.*** A 10-foot radius of green gas extends from it. The gas spreads around corners."
    assert facts(imported({"Monsters/Gloom.md": f"{numbers}\n\n{trait}"})["Gloom"]) == ["Abilities: Fetid Cloud."]


def test_a_scrap_in_a_summary_keeps_its_heading(imported):
    text = "---\nrace: elf\n---\n## Relationships\nGruk Tull, husband"
    assert imported({"NPCs/Ilse.md": text})["Ilse"].summary == "An elf. Relationships: Gruk Tull, husband."


def test_lore_with_no_sentence_to_sum_it_up_is_outlined_by_its_labels(imported):
    text = "\n".join(f"- **{dye}**: what is its price?" for dye in ("Madder", "Woad", "Weld"))
    assert imported({"Lore/Dyeing.md": text})["Dyeing"].summary.endswith("It covers: Madder; Woad; Weld.")


def test_one_late_heading_does_not_outline_a_session(imported):
    text = "We arrived in Dun at dusk.\n\nWe met the reeve at the mill.\n\n## Second Breakfast\nWe left for the weir."
    assert "It covers" not in imported(BESIDE | {"Sessions/Session 3.md": text})["Session 3"].summary


@pytest.mark.parametrize("field", ["[secret:: a spy]", "(secret:: a spy)", "really [true identity:: a spy]"])
def test_a_secret_field_within_a_sentence_stays_secret(imported, field):
    orr = imported({"NPCs/Orr.md": f"Orr is a cook and {field} for the queen."})["Orr"]
    parts = [part for part in (*orr.facts, *orr.passages) if "spy" in part.text]
    assert "spy" not in orr.summary and parts and all(part.secret for part in parts)


@pytest.mark.parametrize("adverb", ["once", "never", "widely"])
def test_a_rumour_is_not_parted_from_its_adverb(imported, adverb):
    orb = imported({"Items/Orb of Dun.md": f"A glass orb {adverb} believed to exist."})["Orb of Dun"]
    assert not orb.summary.endswith(f"{adverb}.") and "Believed to exist." not in facts(orb)


def test_a_label_or_a_remark_that_tells_something_is_a_fact(imported):
    wren = "---\nkilled by: Orr Tull\nmaterial: bronze/silver/gold\n---\nWren is a thief who robbed Orr Tull."
    gear = "- Fen Blade (cursed): A sword.\n- Eel Spear: A spear.\n- Red Lamp: A lamp."
    chunks = imported({"NPCs/Wren.md": wren, "Items.md": gear})
    assert facts(chunks["Wren"]) == ["Killed by: Orr Tull.", "Material: bronze/silver/gold."]
    assert facts(chunks["Fen Blade"]) == ["Cursed."]


def test_a_relative_in_reported_speech_is_not_the_speakers(imported):
    chunks = imported({"NPCs/Ada.md": "A smith. She told us that Mira married her brother, [[Zed]], last spring."})
    assert "Brother of Ada" not in chunks["Zed"].summary
