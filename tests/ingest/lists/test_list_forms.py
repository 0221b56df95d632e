"""Lists in running text, from the file to the chunks."""

import pytest

SHIPS = {"Gannet", "Patient Heron", "Cinder Lark"}


def of_type(chunks, type_id):
    return {name for name, chunk in chunks.items() if chunk.type == type_id and not chunk.stub}


def words_of(chunk):
    return " ".join([chunk.summary, *(fact.text for fact in chunk.facts), *(part.text for part in chunk.passages)])


@pytest.mark.parametrize(
    "body",
    [
        "- Gannet\n- Patient Heron\n- Cinder Lark\n",
        "1. Gannet — fast\n2. Patient Heron — slow\n3. Cinder Lark — flies\n",
        "**Gannet** - fast\n**Patient Heron** - slow\n**Cinder Lark** - flies\n",
        "**Gannet:** Fast.\n\nShe leaks.\n\n**Patient Heron**: Slow.\n\n**Cinder Lark.** Flies.\n",
        "Gannet \\- fast\nPatient Heron \\- slow\nCinder Lark \\- flies\n",
        "Gannet\nPatient Heron\nCinder Lark\n",
        "• Gannet (wrecked)\n• Patient Heron, a barge\n• Cinder Lark: flies\n",
        "Gannet, Patient Heron and Cinder Lark.\n",
        "Gannet\n: A fast one.\n\nPatient Heron\n: A slow one.\n\nCinder Lark\n: It flies.\n",
        "## Gannet\nFast.\n\n## Patient Heron, 2 masts\nSlow.\n\n## (III) Cinder Lark\nFlies.\n",
        "| d6 | | |\n|-|-|-|\n| 1-2 | **Gannet** | fast |\n| 3-5 | Patient Heron | slow |\n| 6 | Cinder Lark | odd |\n",
        "Name\tCrew\nGannet\t4\nPatient Heron\t2\nCinder Lark\t14\n",
        "- [Gannet](gone.md): fast\n- [[Patient Heron]] - slow\n- Cinder Lark\n",
    ],
)
def test_every_form_of_list_gives_one_chunk_an_entry(imported, body):
    assert of_type(imported({"Ships.md": f"# Ships\n\n{body}"}), "vehicle") == SHIPS


def test_the_title_gives_the_type_whatever_the_names_suggest(imported):
    chunks = imported({"Airships.md": "- Drifting Library - a quiet reading room aloft\n- Old King - slow\n"})
    assert of_type(chunks, "vehicle") == {"Drifting Library", "Old King"}


def test_a_group_becomes_a_tag_and_a_described_heading_an_entry(imported):
    text = "# NPCs\n## Dockside\n- Bram Tull\n- Reeve: Mira Vane\n## Odile Farrow\nHarbourmaster of Saltmere.\n"
    chunks = imported({"notes.md": text})
    assert of_type(chunks, "character") == {"Bram Tull", "Mira Vane", "Odile Farrow"}
    assert {"dockside", "reeve"} <= set(chunks["Mira Vane"].tags)


def test_an_entrys_own_bullets_stay_with_it(imported):
    text = (
        "# NPCs\n## Mira Vane\nThe reeve.\n### Inventory\n- Brass Key - opens the mill\n- Tide Ledger - her accounts\n"
    )
    chunks = imported({"notes.md": text + "## Theron Ash\n- **Drink:** Plum Brandy\n- **Fears:** Deep Water\n"})
    assert set(chunks) == {"Mira Vane", "Theron Ash"}
    assert "opens the mill" in words_of(chunks["Mira Vane"])


def test_nested_places_lie_in_their_parents(imported):
    chunks = imported({"Locations.md": "- Saltmere - a port town\n  - The Salt Cat - a tavern\n- Highgarth - fort\n"})
    assert chunks["The Salt Cat"].location == chunks["Saltmere"].slug


def test_a_towns_notable_people_are_cut_out_and_linked_both_ways(imported):
    page = "A town.\n\n## Notable NPCs\n- **Mira Vane** - the reeve\n- **Theron Ash** - the smith\n"
    chunks = imported(
        {"Towns/Thornhollow.md": page + "\n## Exports\n- **Black Oak** - timber\n- **Red Tar** - pitch\n"}
    )
    assert set(chunks) == {"Thornhollow", "Mira Vane", "Theron Ash"}
    assert chunks["Mira Vane"].location == chunks["Thornhollow"].slug
    assert chunks["Mira Vane"].slug in words_of(chunks["Thornhollow"])


@pytest.mark.parametrize(
    "section",
    [
        "## Equipment\n- **Brass Key** - opens the mill\n- **Tide Ledger** - her accounts\n",
        "## Contacts\n- **Current Route** - by river\n- **Primary Buyer** - unknown\n",
        "## Powers\n- **Stone Skin** - hard to cut\n- **Long Sight** - sees the coast\n",
        "| | |\n|-|-|\n| Race | Human |\n| Age | Forty |\n| Home | Unknown |\n",
    ],
)
def test_one_persons_page_is_not_split(imported, section):
    assert set(imported({"NPCs/Mira Vane.md": f"The reeve.\n\n{section}"})) == {"Mira Vane"}


def test_a_place_with_a_plural_name_is_no_list(imported):
    page = "A range.\n\n## Deep Shafts\nOld and wet.\n\n## Winter Passes\nClosed.\n"
    assert set(imported({"Regions/Iron Hills.md": page})) == {"Iron Hills"}


def test_an_index_of_links_makes_no_twins(imported):
    files = {
        "Factions.md": "- [[Crimson Hand]]\n- Reef Wardens\n",
        "Crimson Hand.md": "---\ntype: culture\n---\nA people.",
    }
    chunks = imported(files)
    assert (chunks["Crimson Hand"].type, chunks["Reef Wardens"].type) == ("culture", "faction")


def test_a_timeline_gives_dated_events_with_short_names(imported):
    lines = "\\-20 Kiln Abbey founded\n385 AR: The Great Flood: the river drowns half the town\n"
    chunks = imported({"Timeline.md": lines + "390 The weir is rebuilt in stone, against the wishes of the guild\n"})
    dates = {name: chunk.fields["date"] for name, chunk in chunks.items()}
    assert dates == {"Kiln Abbey founded": "-20", "The Great Flood": "385 AR", "The weir is rebuilt in stone": "390"}


def test_rumours_are_rumours_and_their_truth_is_secret(imported):
    table = "| d4 | Rumor | Truth |\n|-|-|-|\n| 1 | They say the miller never left the mill. | He drowned |\n"
    rumour = imported({"Rumors.md": table})["The miller never left the mill"]
    assert rumour.canon_level == "rumor"
    assert [fact.secret for fact in rumour.facts if "drowned" in fact.text] == [True]


def test_a_gm_only_line_hides_the_rest_of_its_entry_alone(imported):
    chunks = imported(
        {"Relics.md": "## Tide Bell\nIt rings.\n\nGM Only:\n\nIt is a fake.\n\n## Salt Crown\nIt shines.\n"}
    )
    assert "fake" not in chunks["Tide Bell"].summary
    assert all(
        part.secret for part in [*chunks["Tide Bell"].passages, *chunks["Tide Bell"].facts] if "fake" in part.text
    )
    assert chunks["Salt Crown"].summary == "It shines."


def test_asides_stay_in_names_that_they_alone_tell_apart(imported):
    chunks = imported(
        {"Potions.md": "- Marsh Tonic (lesser) - weak\n- Marsh Tonic (greater) - strong\n- Ash Tea (hot) - bitter\n"}
    )
    assert set(chunks) == {"Marsh Tonic (lesser)", "Marsh Tonic (greater)", "Ash Tea"}


def test_a_list_with_no_telling_title_is_known_by_its_descriptions(imported):
    chunks = imported(
        {"stuff.txt": "- Gannet - a cutter\n- Patient Heron - a grain barge\n- Cinder Lark - an airship\n"}
    )
    assert of_type(chunks, "vehicle") == SHIPS


def test_a_cast_list_names_the_characters_and_not_their_players(imported):
    chunks = imported({"Party.md": "- Ann, playing Mira Vane - a reeve\n- Theron Ash (played by Bo) - a smith\n"})
    assert of_type(chunks, "character") == {"Mira Vane", "Theron Ash"}


def test_a_character_sheet_is_no_list_of_characters(imported):
    page = "A reeve.\n\n## Long Watch\nShe never sleeps.\n\n## Iron Ledger\nShe forgets nothing.\n"
    assert len(imported({"PCs/Mira Vane - Character Sheet.md": page})) == 1


def test_ornaments_and_placeholders_are_no_part_of_a_list(imported):
    text = "## ⚓ Reef Wardens\nWatch.\n## 🔥 Ash Choir\nSing.\n## [To come]\nSoon\n## 🔗 Related Files\nNone"
    assert of_type(imported({"Factions.md": text, "Orrow.md": "A god."}), "faction") == {"Reef Wardens", "Ash Choir"}


def test_a_table_for_making_people_up_lists_nobody(imported):
    assert not of_type(
        imported({"NPCs.md": "| d4 | Look |\n|-|-|\n| 1 | Tough |\n| 2 | Tall |\n| 3 | Pale |\n"}), "character"
    )


def test_on_a_page_only_a_sentence_that_enumerates_opens_a_list(imported):
    page = "A town.\n\nIts inns include:\n- **Salt Cat** - by the docks\n- **Wet Dog** - by the gate\n\n"
    page += "The gods demand:\n- **First Fruits** - each autumn\n- **Clean Water** - always\n"
    assert set(imported({"Towns/Saltmere.md": page})) == {"Saltmere", "Salt Cat", "Wet Dog"}


def test_a_paragraph_that_opens_with_a_linking_word_is_no_entry(imported):
    text = "# Factions\n## Crimson Hand\nHowever, they smuggle.\n\nWithin The Hand, all lie.\n## Reed Court\nJudges.\n"
    assert of_type(imported({"notes.md": text}), "faction") == {"Crimson Hand", "Reed Court"}


@pytest.mark.parametrize(
    "body",
    [
        "**Mira Vane**\nReeve of Thornhollow, and tired.\n\n**Theron Ash**\nOwner of the Red Forge, a smithy.\n",
        "Name: Mira Vane\nRace: human\n\nName: Theron Ash\nRace: dwarf\n",
        "- Mira Vane (she/her, human) runs the town\n- Theron Ash (he/him, dwarf) Smith\n",
        "| First name | Surname | Job |\n|-|-|-|\n| Mira | Vane | reeve |\n| Theron | Ash | smith |\n",
        "| Common name | Job |\n|-|-|\n| Mira Vane | reeve |\n| Theron Ash | smith |\n",
        "-\u00a0Mira Vane - the reeve\n-\u00a0Theron Ash - the smith\n",
    ],
)
def test_people_are_found_however_their_names_are_set_out(imported, body):
    assert of_type(imported({"NPCs.md": body}), "character") == {"Mira Vane", "Theron Ash"}


def test_the_file_name_says_what_is_listed_when_the_heading_does_not(imported):
    chunks = imported({"Ships.md": "# The Harbour Roll\n- Gannet\n- Patient Heron\n- Cinder Lark\n"})
    assert of_type(chunks, "vehicle") == SHIPS


def test_a_list_may_be_named_for_its_campaign(imported):
    chunks = imported({"Dragon of Gloamwood NPCs.md": "- Mira Vane - tired\n- Theron Ash - loud\n"})
    assert of_type(chunks, "character") == {"Mira Vane", "Theron Ash"}


def test_a_heading_in_small_letters_is_an_entry_among_named_ones(imported):
    names = ["Tide Bell", "Brass Key", "Ash Lantern", "Cape of drifting"]
    text = "# Magic Items\n" + "".join(f"## {name}\nIt hums at night.\n" for name in names)
    assert of_type(imported({"notes.md": text}), "item") == set(names)


def test_an_epithet_is_an_alias(imported):
    chunks = imported({"Gods.md": "- **Orrow, the River Father:** He drowns liars.\n- **Hesk:** She keeps the fire.\n"})
    assert "Orrow, the River Father" in [alias.name for alias in chunks["Orrow"].aliases]


def test_a_timeline_goes_on_under_the_heading_of_an_age(imported):
    text = "# Timeline\n## The Third Age\n- **380 TA - 382 TA**: The mill is built\n- **385 TA**: The river floods it\n"
    assert of_type(imported({"notes.md": text}), "event") == {"The mill is built", "The river floods it"}


def test_among_mere_things_each_says_its_own_type(imported):
    chunks = imported({"things.json": '[{"name": "Wickford", "type": "town"}, {"name": "Mira", "type": "npc"}]'})
    assert (chunks["Wickford"].type, chunks["Mira"].type) == ("location", "character")


def test_a_heading_over_links_alone_is_no_entry_of_a_page(imported):
    page = "A port.\n## Districts\n### Upper Town\n- [[Salt Cat]]\n### Lower Town\n- [[Net Loft]]\n"
    notes = {"Places/Saltmere.md": page, "Places/Salt Cat.md": "An inn.", "Places/Net Loft.md": "A shop."}
    assert set(imported(notes)) == {"Saltmere", "Salt Cat", "Net Loft"}


def test_a_thing_may_be_named_in_an_overview_and_again_in_a_heading(imported):
    text = "- Orrow: He rules rivers.\n- Hesk: She keeps fires.\n## Orrow\nHe drowns liars.\n## Hesk\nShe is kind.\n"
    chunks = imported({"Faith/Gods.md": text, "Faith/Tithes.md": "A tenth is due."})
    assert of_type(chunks, "deity") == {"Orrow", "Hesk"}
    assert "rules rivers" in words_of(chunks["Orrow"]) and "drowns liars" in words_of(chunks["Orrow"])


def test_a_name_that_wraps_in_its_cell_stays_whole(imported):
    rows = 'Name,Role\n"Nan\nTeller",clerk\n"Pell Harker\nMiner",digger\n"Una\nReed\nShe sings.",cook\n'
    chunks = imported({"people.csv": rows})
    assert set(chunks) == {"Nan Teller", "Pell Harker", "Una Reed"}
    assert chunks["Una Reed"].summary == "A cook. She sings."


def test_values_below_their_labels_and_views_of_an_entry_are_no_entries(imported):
    entry = "## {}\n\n**Type:**  \nRiver Village\n\n**Region:**  \nHigh Moor\n\n## Mira's View\n\nWet.\n\n"
    text = entry.format("Wickford") + entry.format("Thornhollow") + "## Location Template\n\nNothing yet.\n"
    chunks = imported({"Locations.md": text})
    assert {name for name, chunk in chunks.items() if chunk.type != "lore" and not chunk.stub} == {
        "Wickford",
        "Thornhollow",
    }


def test_a_list_of_slang_is_one_chunk(imported):
    words = {
        "Mudlark": "A thief",
        "Tin Hat": "A guard",
        "Gull": "A fool",
        "Crow": "A priest",
        "Eel": "A spy",
        "Wick": "A boy",
    }
    chunks = imported({"Lore/Dock Slang.md": "".join(f"- **{word}** - {sense}.\n" for word, sense in words.items())})
    assert list(chunks) == ["Dock Slang"] and "Tin Hat" in words_of(chunks["Dock Slang"])


def test_a_sentence_that_is_broken_at_its_commas_is_no_entry(imported):
    names = ("Odile", "Bram", "Wick", "Theron", "Sable")
    text = "\n\n".join(f"{name}, caught by the net,\ncut a way out and swam." for name in names)
    assert len([chunk for chunk in imported({"Ships.md": text}).values() if chunk.type == "vehicle"]) < 2


def test_the_bullets_under_one_quest_are_no_quests(imported):
    text = "## The Sunken Bell\n- We must ask at the mill first.\n- It lies to the west.\n## The Reeve's Ring\nLost.\n"
    assert of_type(imported({"Quests.md": text}), "quest") == {"The Sunken Bell", "The Reeve's Ring"}


def test_a_role_gives_way_to_the_name_of_its_holder(imported):
    page = "A shop.\n\n## People\n- **Shopkeep**: Dorrin Ashgrove\n- **Security**: Ysolde Marrowby\n"
    assert of_type(imported({"Places/The Anvil.md": page}), "character") == {"Dorrin Ashgrove", "Ysolde Marrowby"}


def test_a_line_after_a_long_link_is_an_entry_of_its_own(imported):
    names = ["Quartermaster Dremond Ashgrove", "Chief Medical Officer Ysolde Marrowby", "Bosun Tam Holt"]
    chunks = imported({"NPCs.md": "\n".join(f"[[{name}]]" for name in names)})
    assert [(chunk.type, chunk.stub) for chunk in chunks.values()] == [("character", True)] * 3


def test_a_table_under_a_lists_title_needs_no_header_of_names(imported):
    table = "| | Notes |\n|-|-|\n| Gannet | Fast and wet. |\n| Heron | Slow. |\n| Swift | Leaks in the bow. |\n"
    assert of_type(imported({"Ships.md": table}), "vehicle") == {"Gannet", "Heron", "Swift"}


@pytest.mark.parametrize(
    "within",
    [
        "- Temple of the Tide\n- The Gaffhook\n  - A pike hangs over its bar.\n",
        "- **Temple of the Tide** Pilgrims sleep here.\n- **The Gaffhook** Nobody sleeps here.\n",
        "### Locations\n\n#### Temple of the Tide\n\n#### The Gaffhook\n",
    ],
)
def test_places_listed_under_a_place_lie_in_it(imported, within):
    chunks = imported({"Places.md": f"## Dunmarrow\nA river town.\n\n{within}\n## Kessary\nA port.\n"})
    assert of_type(chunks, "location") == {"Dunmarrow", "Kessary", "Temple of the Tide", "The Gaffhook"}
    assert chunks["The Gaffhook"].location == chunks["Dunmarrow"].slug


def test_what_is_said_of_a_place_is_no_place_within_it(imported):
    said = "- **Climate**: wet\n- **Main Exports**: eels\n- **Local Customs**: hats stay on\n"
    chunks = imported({"Places.md": f"## Dunmarrow\n{said}\n## Kessary\nA port.\n"})
    assert set(chunks) == {"Dunmarrow", "Kessary"}


def test_a_person_with_one_capitalised_bullet_is_no_group(imported):
    others = "".join(f"## {name}\n- Sells eels\n\n" for name in ("Mira Vane", "Orla Venn", "Tam Rusk"))
    chunks = imported({"NPCs.md": f"{others}## Pell\n- Night Ferryman\n"})
    assert of_type(chunks, "character") == {"Mira Vane", "Orla Venn", "Tam Rusk", "Pell"}


def test_a_heading_among_groups_is_a_group_though_it_has_one_member(imported):
    text = "# Rebels\n## Mira Vane\nSpy.\n# Crown\n## Orla Venn\nJudge.\n# Drifters\n## Pell\nFerryman.\n"
    assert of_type(imported({"People.md": text}), "character") == {"Mira Vane", "Orla Venn", "Pell"}


def test_labelled_lines_below_a_bare_name_are_its_own(imported):
    beasts = {"Ash Hound": "Bite", "Gloomcap": "Spores", "Mire Stalker": "Pounce"}
    text = "\n".join(f"{name}\nVigour: 12\nGuard: 3\n{attack}: it hurts\n" for name, attack in beasts.items())
    chunks = imported({"Monsters.txt": text})
    assert set(chunks) == of_type(chunks, "creature") == set(beasts)


def test_the_attacks_of_a_monster_are_no_monsters(imported):
    text = (
        "1. **Ash Hound** - hunts\n2. **Gloomcap** - waits\n\n"
        "**Attacks:**\n\n1. **Cinder Spit**: burns\n2. **Dread Howl**: all flee\n"
    )
    assert of_type(imported({"Bestiary.md": text}), "creature") == {"Ash Hound", "Gloomcap"}


def test_a_name_may_open_with_an_ordinal(imported):
    text = "".join(f"## {name}\nA club.\n\n" for name in ("Gaffhook", "The Brine", "Low Lantern", "9th Wave"))
    assert "9th Wave" in of_type(imported({"Locations.md": text}), "location")


def test_brackets_after_a_name_are_no_part_of_it(imported):
    text = '## Dunmarrow [tier: 2]\nA town.\n\n## "The Gaffhook" (burned)\nAn inn.\n'
    assert of_type(imported({"Locations.md": text}), "location") == {"Dunmarrow", "The Gaffhook"}


def test_headings_of_one_pattern_below_an_entry_are_things(imported):
    fields = "- **Creed:** salt first\n- **Temper:** sour\n"
    text = (
        f"## The Tide Compact\nIt has two houses.\n\n### The Weir Guild\n{fields}\n### The Order of Kessary\n{fields}\n"
        "## The Crimson Hand\nThieves.\n\n### Early Years\nPoor.\n\n### The Long Winter\nPoorer.\n"
    )
    wanted = {"The Tide Compact", "The Weir Guild", "The Order of Kessary", "The Crimson Hand"}
    assert {name for name, chunk in imported({"Factions.md": text}).items() if not chunk.stub} == wanted


@pytest.mark.parametrize(
    "between",
    [
        "| *Oddments* | | |\n",
        "| **Item** | **Cost** | **Weight** |\n",
        "| *Oddments* | | |\n| Item | Cost | Weight |\n",
    ],
)
def test_a_row_within_a_table_never_becomes_its_header(imported, between):
    top = "| Item | Cost | Weight |\n|-|-|-|\n| Eel trap | 2 gp | 4 lb. |\n"
    chunks = imported({"Items.md": f"{top}{between}| Amulet | 5 gp | 1 lb. |\n| Reed whistle | 3 cp | 2 lb. |\n"})
    assert of_type(chunks, "item") == {"Eel trap", "Amulet", "Reed whistle"}
    assert "5 gp" not in words_of(chunks["Reed whistle"])


def test_a_table_without_a_header_keeps_its_first_row(imported):
    chunks = imported({"Items.csv": "Amulet,5 gp,1 lb.\nReed whistle,3 cp,2 lb.\nEel trap,2 gp,4 lb.\n"})
    assert of_type(chunks, "item") == {"Eel trap", "Amulet", "Reed whistle"}


@pytest.mark.parametrize(
    "entry",
    [
        "## {}-\nAn old hull.\n",
        "## {} [TIER: 2] [PORT: Dun]\nAn old hull.\n",
        "- [{} (the old one) - a fine hull](gone.md)\n",
    ],
)
def test_tags_and_roles_after_a_name_are_no_part_of_it(imported, entry):
    assert of_type(imported({"Ships.md": "".join(map(entry.format, sorted(SHIPS)))}), "vehicle") == SHIPS


def test_a_heading_of_beings_within_a_list_only_groups_it(imported):
    people = "## Friends\n\n### Odile Marsh\nA ferrywoman.\n\n## Foes\n\n### Corvin Tace\nHe takes the tolls.\n"
    quests = "## Main party\n\n- Mend the Weir\n- The Lost Bell\n"
    assert of_type(imported({"NPCs.md": people}), "character") == {"Odile Marsh", "Corvin Tace"}
    assert of_type(imported({"Quests.md": quests}), "quest") == {"Mend the Weir", "The Lost Bell"}


def test_a_heading_that_ends_in_the_lists_kind_groups_it(imported):
    relics = "### Tace's Edge\nIt hums.\n\n### Weirbreaker\nIt drips.\n"
    chunks = imported({"Artifacts.md": f"## Drowned Artifacts\n\nThese came out of the river.\n\n{relics}"})
    assert of_type(chunks, "item") == {"Tace's Edge", "Weirbreaker"}


def test_plans_are_not_planes(imported):
    assert not of_type(imported({"Plans.md": "- Ferry Raid: by night\n- Toll Strike: in spring\n"}), "plane")


def test_a_comment_above_a_list_does_not_hold_it(imported):
    chunks = imported({"Ships.md": "<!-- TITLE: Ships -->\n\n- Gannet\n- Patient Heron\n- Cinder Lark\n"})
    assert of_type(chunks, "vehicle") == SHIPS


def test_one_odd_member_does_not_make_a_thing_of_a_group(imported):
    people = {"Odile", "Corvin", "Tamsin", "Yewande", "Hesk", "Orrow"}
    bullets = "".join(f"- {name}\n" for name in [*sorted(people), "The Church"])
    found = of_type(imported({"NPCs.md": f"## Drowned Quarter\n\n{bullets}"}), "character")
    assert found >= people
    assert "Drowned Quarter" not in found


def test_a_bestiarys_kinds_are_entries_and_its_appendix_holds_none(imported):
    kinds = "# Types of Wyrms\n\n## Mud Wyrm\nIt digs.\n\n## Reed Wyrm\nIt hides.\n\n"
    traits = "# Appendix A: Creature traits\n\n## Venomous\nYou poison.\n\n## Burrowing\nYou dig.\n"
    assert of_type(imported({"Creatures.md": kinds + traits}), "creature") == {"Mud Wyrm", "Reed Wyrm"}


def test_a_bearing_before_a_places_name_is_no_name(imported):
    chunks = imported({"Regions.md": "## Northwest - Eelmarch\nFens.\n\n## Southeast - Tollward\nHills.\n"})
    assert of_type(chunks, "region") == {"Eelmarch", "Tollward"}


def test_the_events_of_a_session_stay_in_it(imported):
    told = "## Key Events\n\n- Ferry sunk: 3 crates lost\n- Level 5 for all 4 of us\n- Toll House: 20 gp paid\n"
    assert not of_type(imported({"Session 4.md": f"We went down to the river at dawn.\n\n{told}"}), "event")


def test_supplies_are_items_with_their_text_on_the_next_line(imported):
    text = "# Items\n\n## General Supplies\n\n- Satchel:  \nHolds food.\n- Tinderbox:  \nLights a fire.\n- Twine\n"
    chunks = imported({"items.md": text})
    assert {chunks[name].type for name in ("Satchel", "Tinderbox", "Twine")} == {"item"}


def test_a_linked_shop_that_is_named_for_its_wares_is_an_entry(imported):
    links = "[[Orla's Smithy]]\n[[Tam's Herbs & Spices]]\n[[Wick's Workshop]]\n[[Dun Bakery]]"
    assert "Tam's Herbs & Spices" in imported({"Shops.md": links})


def test_several_names_after_a_label_are_no_one_person(imported):
    text = "# People\n\n- Orla Venn - a smith\n- Tam Quill - a scribe\n- Suspected: Brannoch Pike, Ysolt, Keldrith\n"
    assert not [name for name in imported({"people.md": text}) if "," in name]
