"""What folders and titles say of a thing's name, type and place."""

import io

import pytest
from PIL import Image

BESIDE = {"NPCs/Col Reed.md": "A miller.", "NPCs/Nan Reed.md": "A baker."}
DAY = "We rode all morning through the rain and came to the ford at noon, where we dried our cloaks by the fire. " * 2


def others(chunks):
    return {name: chunk.type for name, chunk in chunks.items() if not name.endswith(" Reed")}


@pytest.mark.parametrize(
    ("place", "person"),
    [("Places/Arcanum.md", "NPCs/The Arcanum/Mira.md"), ("Places/City of Velm.md", "NPCs/Velm/Mira.md")],
)
def test_a_folder_that_is_named_for_a_place_locates_what_it_holds(imported, place, person):
    chunks = imported({place: "A walled city.", person: "She snores."})
    assert chunks["Mira"].location == chunks[place[7:-3]].slug


def test_a_folder_yields_to_a_stated_place_and_names_none_that_is_unknown(imported):
    places = {"Places/City of Velm.md": "A walled city.", "Places/Ostmark.md": "A kingdom."}
    people = {
        "NPCs/Velm/Mira.md": "---\nlocation: Ostmark\n---\nA smith.",
        "NPCs/Odd Ones/Orr.md": "---\njob: cook\n---",
    }
    chunks = imported(places | people)
    assert chunks["Mira"].location == chunks["Ostmark"].slug
    assert (chunks["Orr"].location, chunks["Orr"].summary, chunks["Orr"].facts) == ("", "A cook.", [])


def test_a_worlds_folder_locates_its_towns_but_not_its_sessions_or_gods(imported):
    pages = {"Orrin": "Orrin is a continent.", "Towns/Dun": "A town.", "Sessions/Session 1": DAY, "Gods/Sael": "A god."}
    chunks = imported({f"Orrin/{path}.md": text for path, text in pages.items()})
    assert [chunks[name].location for name in ("Dun", "Session 1", "Sael")] == [chunks["Orrin"].slug, "", ""]


def test_a_group_that_names_no_place_locates_nothing(imported):
    text = "## Wild Magic Zones\n- **Gravity Wells**: pits that pull.\n- **Still Pools**: lakes that lie.\n"
    text += "- **Echo Chambers**: caves that repeat spells."
    assert imported({"Special Sites.md": text})["Still Pools"].facts == []


def test_a_land_does_not_lie_in_what_it_includes(imported):
    assert not imported({"Regions/Newholy.md": "Newholy includes the county of [[Turyr]]."})["Newholy"].location


@pytest.mark.parametrize(
    ("path", "text", "name", "type_id"),
    [
        ("Regions/Melaia/Lore.md", "Its towns were once at war.", "Melaia: Lore", "lore"),
        ("Bandit Camp/Lore.md", "---\ntype: npc\n---\nA scribe.", "Lore", "character"),
        ("NPCs/Col Reed - Roleplay Tips.md", "Speak slowly.", "Col Reed: Roleplay Tips", "lore"),
        ("NPCs/Bron - Wielder of the First Hammer.md", "A smith.", "Bron", "character"),
        ("NPCs/Col Reed - Mira Vane.md", "A thief.", "Col Reed - Mira Vane", "character"),
        ("NPCs/Yan, Guard of Gate 4.md", "He naps.", "Yan", "character"),
        ("DnD 5e/Dun.md", "Dun is a town.", "Dun", "location"),
        ("Gods/Helm, God of Watchtowers.md", "He never sleeps.", "Helm", "deity"),
        ("Places/02.Troll-Alley.md", "A street.", "Troll Alley", "location"),
        ("Places/S01.02E05-Lift.md", "A room.", "Lift", "location"),
        ("Lore/The Tyger (Player Handout).md", "A poem on a stone.", "The Tyger", "lore"),
        ("Events/Moon Hunt, Part 3 - King of Thieves.md", "We hunt.", "Moon Hunt, Part 3 - King of Thieves", "event"),
        ("Session 2 Notes.md", "Agility rolls:\n\n- Players must make a stealth roll.", "Session 2 Notes", "session"),
    ],
)
def test_a_page_is_named_and_typed_for_what_it_is(imported, path, text, name, type_id):
    assert others(imported(BESIDE | {path: text})) == {name: type_id}


def test_one_thing_with_a_plural_name_holds_what_it_lists(imported):
    text = "The Salt Plains are a wide grassland.\n\n## Towns\n- Ashby: millers.\n- Wick: weavers.\n- Orm: a fort."
    chunks = imported({"Places/Salt Plains.md": text})
    assert (chunks["Salt Plains"].type, chunks["Wick"].location) == ("region", chunks["Salt Plains"].slug)


def test_a_group_among_people_is_no_person(imported):
    text = "## Mira Vane\nThe reeve.\n## Orr Tull\nA cook.\n## The City Watch\nThey guard the gates."
    assert imported({"NPCs.md": text})["The City Watch"].type == "faction"


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("Ongoing Threads.md", ""),
        ("NPC-template.json", '{"name": "Name Here", "species": "Human", "description": "Fill this in."}'),
    ],
)
def test_an_empty_working_note_or_a_data_template_makes_no_chunk(imported, path, text):
    assert others(imported(BESIDE | {path: text})) == {}


def test_the_fields_of_a_log_entry_are_no_events(imported):
    entry = "### {}\n* Start Date: 3213-July-11 07:00\n* Location: Dock 4 and beyond\n"
    chunks = imported(BESIDE | {"Timeline.md": "".join(map(entry.format, ("Capsule", "Dogwatch", "Pirates")))})
    assert not any(name.startswith(("Start", "Location")) for name in chunks) and "Dock 4" in repr(chunks)


@pytest.mark.parametrize(
    ("page", "told", "name"),
    [
        ("Henna", "In the fort we met a priest named Senna, who healed us.", "Senna"),
        ("Sharan", "We arrived in Sharn, a city. We walked the streets of Sharn. We live in Sharn.", "Sharn"),
    ],
)
def test_a_like_name_is_not_always_a_slip(imported, page, told, name):
    assert name in imported({f"NPCs/{page}.md": "A smith.", "Sessions/Session 1.md": DAY + told})


def test_a_bare_kind_stands_for_a_name_only_in_notes_that_have_spoken_of_it(imported):
    first = "We sailed to Orrec's Gate, a city. We live in Orrec's Gate."
    later = "We stood before the Gate and waited. The Gate is a portal of black iron."
    chunks = imported({"Sessions/Session 1.md": DAY + first, "Sessions/Session 9.md": DAY + later})
    assert "portal" not in chunks["Orrec's Gate"].summary and not {"Gate", "The Gate"} & set(chunks)


def test_a_table_in_the_folder_of_a_games_rules_is_kept_whole(imported):
    table = "| Weapon | Cost |\n|---|---|\n| Club | 1 sp |\n| Dagger | 2 gp |\n| Lance | 10 gp |"
    chunks = imported(BESIDE | {"Core Rules/Weapons.md": table, "5e/Weapons.md": table.replace("Club", "Eel Spear")})
    assert "Club" not in chunks and "Eel Spear" in chunks and "Club" in repr(chunks["input: Notes on the game"])


@pytest.mark.parametrize("path", ["NPCs/Col/Personal Quests.md", "Regions/Politics.md"])
def test_an_empty_page_with_a_heading_for_its_name_is_no_thing(imported, path):
    assert others(imported(BESIDE | {path: ""})) == {}


def test_a_folder_above_its_place_adds_no_second_one(imported):
    pages = {
        "Orvane": "Orvane is a continent.",
        "Tull": "Tull is a town.",
        "NPCs/Flank": "A smith who lives in [[Tull]].",
    }
    chunks = imported({f"Orvane/{path}.md": text for path, text in pages.items()})
    assert (chunks["Flank"].location, chunks["Flank"].relations) == (chunks["Tull"].slug, [])


@pytest.mark.parametrize(("heading", "names"), [("The Keeper of Day", ["Sol"]), ("History", ["Sol", "Sol: History"])])
def test_a_heading_over_all_of_a_page_only_titles_it(imported, heading, names):
    text = f"Sol is a god of light.\n\n## {heading}\n\n{'He lit the lamps of the sky at dawn. ' * 70}"
    assert sorted(imported({"Gods/Sol.md": text})) == names


def test_a_linked_class_is_no_stub_and_a_well_known_plane_is_one(imported):
    chunks = imported(BESIDE | {"NPCs/Orr.md": "Class: [[Rogue]]\n\nHe sailed across the [[Astral Sea]]."})
    assert others(chunks) == {"Orr": "character", "Astral Sea": "plane"}


def test_a_label_does_not_link_to_the_page_of_its_topic(imported):
    chunks = imported(
        {"Lore/Magic.md": "Magic is rare here.", "NPCs/Orr.md": "A cook.\n\n- Magic: he has none at all."}
    )
    assert chunks["Orr"].related == []


def picture():
    file = io.BytesIO()
    Image.new("RGB", (600, 600), "green").save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(("name", "summary"), [("Farm Road 30x30", "A map of Farm Road."), ("Untitled", "A map.")])
def test_a_map_says_what_it_is_named_for(imported, name, summary):
    (chart,) = imported({f"Maps/{name}.png": picture()}, "--no-ocr").values()
    assert chart.summary == summary


def test_a_grid_size_does_not_hide_a_game_masters_mark(imported):
    (chart,) = imported({"Maps/Keep_GM-30x30.png": picture()}, "--no-ocr").values()
    assert chart.secret


def test_a_folders_name_reveals_nothing_that_only_secrets_name(imported):
    files = {
        "NPCs/Orr.md": "A cook.\n\n## Secrets\nHe serves [[Lord Vex]] in [[Grimhold]], a city of vampires.",
        "Places/Grimhold/Red Eel.md": "A tavern.",
        "Lord Vex/History.md": "The old wars were long.",
        "Secret/Black Hollow.md": "Black Hollow is a village.",
        "NPCs/The Black Hollow/Mira.md": "---\njob: smith\n---",
    }
    for _ in range(2):
        chunks = imported(files, "--reread")
        assert chunks["Grimhold"].secret and chunks["Lord Vex"].secret
        assert not (chunks["Red Eel"].location or chunks["Mira"].location or chunks["Lord Vex: History"].subject)


@pytest.mark.parametrize("folder", ["Outside Velm", "Road to Velm", "Escape from Velm"])
def test_a_folder_that_leads_away_from_a_place_locates_nothing(imported, folder):
    assert not imported({"Places/Velm.md": "A city.", f"NPCs/{folder}/Mira.md": "She snores."})["Mira"].location


def test_an_empty_page_stays_apart_from_a_near_namesake(imported):
    assert len(imported({"Factions/The Ravens.md": "", "NPCs/The Raven.md": "A thief."})) == 2


def test_a_list_of_templates_is_read(imported):
    data = '[{"name": "Ash Wight", "text": "A burnt corpse."}, {"name": "Bog Lurker", "text": "It waits in mud."}]'
    assert "Ash Wight" in imported({"Creature Templates.json": data})


def test_a_gazetteer_is_no_place_for_what_it_lists(imported):
    text = "## Towns\n- Ashby: millers.\n- Wick: weavers.\n- Orm: a fort."
    assert "Gazetteer" not in imported({"Places/Velm/Gazetteer.md": text})["Ashby"].summary


@pytest.mark.parametrize(
    ("subtitle", "summary"), [("Goddess of Fire", "Goddess of Fire"), ("A quick summary of Sael", "She burns")]
)
def test_a_wiki_js_header_gives_the_title_and_description(imported, subtitle, summary):
    text = f"<!-- TITLE: Sael -->\n<!-- SUBTITLE: {subtitle} -->\n\nShe burns the fields. <!-- she is a fraud -->"
    sael = imported({"Gods/fire.md": text})["Sael"]
    assert sael.summary.startswith(summary) and "TITLE" not in repr(sael)
    assert all(part.secret for part in (*sael.facts, *sael.passages) if "fraud" in part.text)


def test_a_sessions_title_does_not_stand_for_what_it_is_named_after(imported):
    pages = {
        "Sessions/Velmouth.md": DAY,
        "Sessions/Session 2.md": DAY,
        "NPCs/Orr.md": "---\nprev_title: 9\n---\nA cook who left Velmouth in Session 2.",
    }
    chunks = imported(pages)
    assert chunks["Orr"].related == [chunks["Session 2"].slug] and chunks["Orr"].facts == []


def test_a_faction_may_be_named_for_things(imported):
    text = "They are farmers.\n\n## Members\n- Mira Vane, a rogue\n- Orr Tull, a smith"
    assert imported({"Factions/The Swords and Shields.md": text})["The Swords and Shields"].type == "faction"


def test_an_adverb_before_a_comma_is_no_entry(imported):
    text = "- Fen Hag, a witch of the reeds\n- Fortunately, the beast had gone\n- Bog Eel, a fish that bites"
    assert "Fortunately" not in imported({"Monsters.md": text})
