"""Habits of notes that were written in haste, from the files to the chunks."""

import pytest


def said(chunk):
    return [fact.text for fact in chunk.facts]


def test_a_god_among_the_people_is_a_deity(imported):
    assert imported({"Characters/Orrow.md": "God of rivers, tolls and eels."})["Orrow"].type == "deity"


def test_a_players_name_leaves_the_characters_name(imported):
    chunks = imported({"Party/Mira Vane (Ilse).md": "A reeve.", "Party/Bram Oakes (Old).md": "A miller."})
    assert sorted(chunks) == ["Bram Oakes (Old)", "Mira Vane"]
    assert [alias.name for alias in chunks["Mira Vane"].aliases] == ["Mira Vane (Ilse)"]


@pytest.mark.parametrize("name", ["Villain Ideas", "Crimson Hand (DM Notes)"])
def test_a_working_paper_is_lore_wherever_it_lies(imported, name):
    assert imported({f"NPCs/{name}.md": "The leader could be a lapsed priest."})[name].type == "lore"


def test_a_jotting_that_says_what_it_is_makes_the_summary(imported):
    chunks = imported({"NPCs/Jun.md": "Means little heron.\n\nIs a ferryman on the Ashen River.\n"})
    assert "ferryman" in chunks["Jun"].summary


def test_a_stub_does_not_take_the_description_of_a_page_that_shares_its_name(imported):
    chunks = imported({"Factions/Cult of Orrow.md": "A small circle that is waiting for [[Orrow]] to wake."})
    assert "Cult of Orrow" in chunks["Orrow"].summary


def test_a_deed_with_no_doer_is_no_fact_of_a_session(imported):
    recap = (
        "The ferry sank at dusk with all of our gear. The old guide found a dry path. Leads us to a hut in the reeds."
    )
    chunk = imported({"Sessions/Session 3.md": recap})["Session 3"]
    assert "The old guide found a dry path." in chunk.summary and not any("Leads" in text for text in said(chunk))


def test_a_name_spelt_by_ear_makes_no_twin_unless_both_meet(imported):
    recap = (
        "We met Gorwin at the gate. Gorwin said that the road is shut. We paid Gorwin well. Then Gorwyn told us to go. "
        "We asked Tavrel about it. Tavrel said no. We left Tavrel and his brother Tavril there, and Tavril waved."
    )
    chunks = imported({"session-2.txt": recap})
    assert {"Gorwin", "Tavrel", "Tavril"} <= set(chunks) and "Gorwyn" not in chunks
    assert "Gorwyn" in [alias.name for alias in chunks["Gorwin"].aliases]


def test_prose_that_runs_on_from_a_stat_block_is_kept(imported):
    block = "Marsh Hound\nArmor Class 13\nHit Points 22\nSpeed 40 ft.\n\nIt has advantage on attack rolls in fog. "
    chunks = imported({"marsh.txt": f"{block}A DC 12 check finds its tracks in the mud. They lead to the mill.\n"})
    assert "lead to the mill" in repr(chunks) and "DC 12" not in repr(chunks)


def test_a_lone_note_that_is_named_for_its_kind_is_one_thing(imported):
    parts = "".join(f"## {part}\n" + "It creaks in any wind. " * 30 + "\n" for part in ("Keel", "Long Gun", "Aft Hold"))
    chunks = imported({"Ship - Gannet.md": parts})
    assert {name: chunk.type for name, chunk in chunks.items()} == {"Gannet": "vehicle"}


@pytest.mark.parametrize("name", ["Factions", "Ideas", "index"])
def test_a_note_that_is_jotted_in_headings_alone_loses_no_word(imported, name):
    people = {"NPCs/Mira.md": "Mira is a smith.", "NPCs/Col.md": "Col is a cook."}
    chunks = imported(people | {f"Notes/{name}.md": "# The duke has a twin\n# The well is poisoned\n## Allies\n"})
    text = " ".join(passage.text for chunk in chunks.values() for passage in chunk.passages)
    assert "The duke has a twin" in text and "The well is poisoned" in text and "Allies" not in text


def test_labels_and_values_that_only_a_sites_styles_part_are_not_run_together(imported):
    page = (
        '<div><span class="card__label">Seat</span><span class="card__value">Weir Hall</span></div>\n\n'
        "<div><span>Water</span><span>Canals</span></div>\n\n<span>T</span><span>he</span> house is old."
    )
    text = imported({"Factions/House Vane.md": page})["House Vane"].passages[0].text
    assert "Seat: Weir Hall" in text and "WaterCanals" not in text and "The house is old." in text


def test_an_index_that_only_lists_its_folder_is_no_thing(imported):
    chunks = imported(
        {
            "Books/Read/index.md": "# Read\n- [[Salt Ledger]]",
            "Books/Read/Salt Ledger.md": "A book of tolls.",
            "Factions/Grey Hand/index.md": "# Grey Hand\n- [[Sable]]",
            "Factions/Grey Hand/Grey Hand.md": "A guild of thieves.",
            "Places/Haven/index.md": "",
            "Places/Haven/Sable.md": "Sable is a thief.",
        }
    )
    assert sorted(chunks) == ["Grey Hand", "Haven", "Sable", "Salt Ledger"]
    assert chunks["Grey Hand"].sources == ["input/Factions/Grey Hand/Grey Hand.md"]


def test_a_table_that_tells_of_the_same_few_people_makes_each_once(imported, run):
    rows = "".join(f"| {name} | Finds door {at} | Cellar {at} |\n" for at, name in enumerate(["Orrin", "Sable"] * 3))
    imported({"Characters.md": f"| Character | Moment | Scene |\n|---|---|---|\n{rows}"})
    assert sorted(each["name"] for each in run("query", "character", "--json").json["results"]) == ["Orrin", "Sable"]


@pytest.mark.parametrize(
    ("files", "name"),
    [
        ({"Gallery/Milo-Vane-1765660761552.md": "Milo Vane is a halfling cook."}, "Milo Vane"),
        ({"Monsters.md": "- **4x Bog Hounds**: lean\n- **1d4 Marsh Eels**: blind\n- **Ash Crow**: loud"}, "Marsh Eels"),
    ],
)
def test_a_name_loses_a_time_stamp_or_a_head_count(imported, files, name):
    assert name in imported(files)


def test_a_title_left_from_a_copied_note_is_no_rank(imported):
    pages = {"Hugo": "Ollievan Krak", "Bram": "Session 1", "Mira": "The Second Pillar"}
    chunks = imported({f"NPCs/{name}.md": f"---\ntitle: {title}\n---\nA smith." for name, title in pages.items()})
    assert [chunks[name].fields.get("title") for name in pages] == [None, None, "The Second Pillar"]
    assert "Ollievan Krak" in chunks["Hugo"].passages[-1].text


def test_a_forms_empty_heading_above_a_rule_is_left_out(imported):
    page = "### Current Location\n\n___\n### Summary\nA {} of the weir\nOwes us money\nSings badly"
    trades = {"A": "smith", "B": "cook", "C": "guard"}
    chunks = imported({f"NPCs/{name}.md": page.format(trade) for name, trade in trades.items()})
    assert chunks["A"].summary == "A smith of the weir. Owes us money."
    assert "Current Location" not in repr(chunks["A"]) and "Summary:" not in repr(chunks["A"].facts)


def test_lines_under_anothers_name_are_no_facts_of_the_page(imported):
    page = (
        "A walled town.\n\n## Trade\n- **Exports:** Salt and smoked eels\n\n## Faela Orrivane\n- **Eyes:** Moss green"
    )
    assert [fact.text for fact in imported({"Towns/Dun.md": page})["Dun"].facts] == ["Exports: Salt and smoked eels."]


def test_an_entry_that_a_pages_summary_repeats_is_not_said_again(imported):
    gods = "- **Azel** - God of Death\n- **Ennil** - Goddess of Joy\n- **Orr** - God of Rivers"
    chunks = imported({"Gods/Azel.md": "Azel is the God of Death, and the eldest.", "Lore/List of Gods.md": gods})
    assert chunks["Azel"].facts == []


def test_a_session_is_dated_by_a_first_line_with_a_weekday(imported):
    chunk = imported({"Sessions/Session 2.md": "Wednesday, 12th of November, 2025\n\nWe met Bram."})["Session 2"]
    assert chunk.fields["date"] == "12th of November, 2025"


def test_a_picture_encoded_as_text_is_no_note(imported):
    assert list(imported({"art/banner.txt": "iVBORw0KGgo/" * 80, "NPCs/Bram.md": "A miller."})) == ["Bram"]


def test_a_stat_block_on_a_rooms_page_is_a_creature_of_its_own(imported):
    wolf = "## Pit Wolf\n*Medium beast, unaligned*\n\n**AC** 13 · **HP** 11 (2d8+2) · **Languages** Gnoll · **CR** 1/4"
    chunks = imported({"Locations/The Pit Room.md": f"A room with a pit.\n\n{wolf}"})
    assert (chunks["The Pit Room"].fields, chunks["Pit Wolf"].fields["languages"]) == ({}, "Gnoll")


def test_a_type_line_with_numbers_is_no_name(imported):
    line = "*Large monstrosity, unaligned* · **AC** 14 (natural armor) · **HP** 60 (8d10+16) · **Speed** 40 ft."
    assert list(imported({"Bestiary/The Hush.md": f"An eyeless hunter.\n\n## Statblock\n{line}"})) == ["The Hush"]


def test_a_kind_of_creature_before_its_numbers_is_its_name(imported):
    lines = "black dragon: AC 2, HD 7, #AT 3, D 1-4/1-4/3-18\n\nair elemental: AC 2, HD 12, #AT 1, D 2-16\n"
    assert {"black dragon", "air elemental"} <= {name.lower() for name in imported({"Monsters.md": lines})}


def test_a_subtitle_that_the_files_slug_leaves_out_is_no_part_of_the_name(imported):
    square = "# Dun Square — the heart of the town\n\nDun Square is a market place.\n"
    chunks = imported({"places/dun-square.md": square, "places/mill.md": "# Old Mill — East Bank\n\nA ruin.\n"})
    assert set(chunks) == {"Dun Square", "Old Mill — East Bank"}
    assert [alias.name for alias in chunks["Dun Square"].aliases] == ["Dun Square — the heart of the town"]


@pytest.mark.parametrize("title", ["Mira Vane (GM only)", "Mira Vane [secret]"])
def test_a_mark_after_a_title_keeps_a_note_secret_whatever_its_file_is_called(imported, title):
    (mira,) = imported({"mira-vane.md": f"---\ndescription: A vampire.\n---\n# {title}\nShe hunts."}).values()
    assert mira.secret


def test_a_labelled_value_that_is_wrapped_at_the_margin_is_not_cut_off(imported):
    text = """Orr is a wizard.

- **Public face:** a respected elder of the town's old families and a
  Weirwarden, devoted to the upkeep of the dykes.
- **Fears:** deep water
- He lost his tower in the flood of the wet year, and the cause of it was
  plain: he had sold the stones of the dyke.
"""
    facts = [fact.text for fact in imported({"NPCs/Orr.md": text})["Orr"].facts]
    assert any(fact.endswith("and a Weirwarden, devoted to the upkeep of the dykes.") for fact in facts)
    assert "Fears: deep water." in facts
    assert not [fact for fact in facts if fact.startswith("Plain:")]


def test_a_heading_that_holds_a_value_is_not_put_before_the_lines_under_it(imported):
    text = "Nan is a bard.\n\n###### Pronouns: she/her\nWears thick glasses now\n"
    assert not [fact for fact in imported({"NPCs/Nan.md": text})["Nan"].facts if "she/her: " in fact.text]


def test_a_number_and_a_raised_dot_are_no_part_of_a_name(imported):
    text = "".join(
        f"## {at} · {name}\nIt hunts in the reeds.\n\n" for at, name in enumerate(("Eel King", "Mud Hag", "Wisp"), 9)
    )
    assert {"Eel King", "Mud Hag", "Wisp"} <= set(imported({"Monsters.md": text}))


def test_a_prompt_in_italics_that_many_notes_keep_is_taken_out(imported):
    text = "{0} is a town.\n\n*Link to its people here, one to a line.*\n\nLink to the coast is by barge.\n"
    chunks = imported({f"Towns/{name}.md": text.format(name) for name in ("Dun", "Highfold", "Wickford")})
    assert "its people" not in repr(chunks["Dun"])
    assert "by barge" in repr(chunks["Dun"])


@pytest.mark.parametrize(
    ("path", "front"), [("Session recap/The Glass Tower.md", ""), ("Story/The Glass Tower.md", "session_number: 4\n")]
)
def test_a_note_with_a_title_of_its_own_may_be_a_session(imported, path, front):
    chunks = imported({path: f"---\nmood: grim\n{front}---\nA tall tower stands over the weir."})
    assert chunks["The Glass Tower"].type == "session"


def test_a_sessions_opening_in_bold_is_its_summary(imported):
    lead = "The party breaks into the mill and frees the reeve's daughter."
    text = f"**{lead}**\n\n## The Back Door\nWe picked the lock.\n\n## Down the Race\nWe swam for it.\n"
    assert imported({"Session 3.md": text})["Session 3"].summary == lead


def test_a_long_summary_loses_its_aside_before_its_end(imported):
    aside = "although the towns up the river have taken to moving the day about " * 4
    text = f"Eel Day is a feast ({aside.strip()}) on the last day of autumn."
    assert imported({"Eel Day.md": f"---\nsummary: {text}\n---\n"})["Eel Day"].summary == (
        "Eel Day is a feast on the last day of autumn."
    )


def test_a_vault_that_was_exported_as_web_pages_is_read_once(imported):
    panels = "<p>Interactive Graph</p><p>Table Of Contents</p>"
    index = '{"storedFields": {"1": {"title": "Nan", "headers": ["Looks"]}}, "index": [["pilot", {"1": {"1": 1}}]]}'
    page = f"<html><body>{panels}<h1>Nan</h1><p>A pilot who plays cards.</p></body></html>"
    files = {"NPCs/Nan.md": "A pilot who plays cards.", "docs/npcs/nan.html": page}
    chunks = imported({**files, "docs/site-lib/search-index.json": index})
    assert {name: chunk.sources for name, chunk in chunks.items()} == {"Nan": ["input/NPCs/Nan.md"]}


def test_a_dash_that_is_stuck_to_the_end_of_a_files_name_is_dropped(imported):
    assert list(imported({"Quests/Wrong Place-.md": "A cart blocks the road."})) == ["Wrong Place"]


def test_a_character_builders_calculations_make_no_chunks(imported):
    rolls = ", ".join(f'{{"name": "{name}", "type": "roll"}}' for name in ("Eel Bite", "Reed Dart", "Mud Slap"))
    data = f'{{"creatures": [{{"name": "Nan", "type": "pc"}}], "creatureProperties": [{rolls}]}}'
    assert list(imported({"nan.json": data, "Dun.md": "Dun is a town."})) == ["Dun"]


def test_paths_and_cells_with_labels_of_their_own_make_no_garbled_facts(imported):
    text = "---\nsource_paths: ../raw/eighth.txt\n---\nNan is a bard.\n\n| | |\n|-|-|\n| CLASS: Bard | AGE: 30 |\n"
    nan = imported({"NPCs/Nan.md": text})["Nan"]
    assert not nan.facts
    assert "AGE: 30" in repr(nan.passages)


@pytest.mark.parametrize("line", ["(The duke is her father and pays her rent)", "*Link to the cult is suspected.*"])
def test_a_true_line_that_many_notes_share_is_no_prompt(imported, line):
    chunks = imported({f"NPCs/{name}.md": f"{name} is a bard.\n\n{line}\n" for name in ("Nan", "Ysolde", "Odile")})
    assert line.strip("*.") in repr(chunks["Nan"])


def test_a_long_list_of_single_words_is_no_encoded_file(run, tmp_path):
    starts = ("Bra", "Cor", "Dre", "Fen", "Gal", "Hol", "Jor", "Kel", "Mor")
    names = (start + end for start in starts for end in ("dric", "wyn", "mund", "stan", "ward", "gast", "lian", "mira"))
    (tmp_path / "NPC names.txt").write_text("\n".join(names))
    assert "1 imported" in run("import", tmp_path / "NPC names.txt").out


def test_a_tiny_heading_over_rumours_still_doubts_them(imported):
    orr = imported({"Orr.md": "##### Rumours\nOrr is a lich who hides in the mill."})["Orr"]
    assert [fact.status for fact in orr.facts] == ["hearsay"]


def test_properties_and_labelled_lines_fill_their_fields(imported):
    front = "---\ntitle: Grandmaster of the Mint\nloot_json: a ruby crown\n---\n"
    lines = "appearance: a tall woman with a long grey braid and a scar over one eye\nspecies: dwarf\n"
    mira = imported({"NPCs/Mira.md": front + lines})["Mira"]
    assert (mira.fields["title"], mira.fields["species"]) == ("Grandmaster of the Mint", "dwarf")
    assert "a ruby crown" in repr(mira)


def test_a_place_stays_in_one_whose_name_opens_that_of_its_neighbour(imported):
    towns = {f"Towns/{name}.md": "A town." for name in ("Dun", "Dunwich")}
    chunks = imported({"Locations/Old Mill.md": "---\nlocation: Dun, near Dunwich\n---\nA mill.", **towns})
    assert chunks["Old Mill"].location == chunks["Dun"].slug


def test_a_pointer_leaves_no_stray_stop_and_no_label_over_other_lines(imported):
    text = "Dun is a town that was sacked. (see Ord).\n\n**Motto:** (see Ord)\n\n- Lives by sea trade.\n"
    dun = imported({"Towns/Dun.md": text})["Dun"]
    assert dun.summary == "Dun is a town that was sacked."
    assert not [fact for fact in dun.facts if fact.text.startswith("Motto: Lives")]


def test_one_name_that_recurs_in_a_roll_of_people_makes_no_stubs_of_the_rest(imported):
    rows = "".join(f"Guard,{town},watchman\n" for town in ("Dun", "Highfold", "Wickford", "Saltmere"))
    chunks = imported({"NPCs.csv": f"Name,Town,Job\n{rows}Nan Oakes,Dun,bard\nOrr Vane,Dun,reeve\n"})
    assert not (chunks["Nan Oakes"].stub or chunks["Orr Vane"].stub)


def test_a_brief_session_under_a_heading_is_its_own_summary(imported):
    text = "It rained on the weir all night long. Nobody slept at all in the mill."
    (session,) = imported({"Session 3.md": f"## Notes\n{text}\n"}).values()
    assert session.summary == text
