"""What an author's plain words and habits say of a thing's name and type, and of whether it is one."""

import pytest

from lorefold.decide.kinds.definitions import kind_called
from lorefold.decide.kinds.features import Mention
from lorefold.decide.lexicon import world_lexicon

BESIDE = {"NPCs/Col Reed.md": "A miller.", "NPCs/Nan Reed.md": "A baker."}
TALE = "Rain fell on the weir all morning, and the ferry lay at her rope until the water had gone down again. " * 8


@pytest.mark.parametrize(
    ("line", "name", "type_id", "tag"),
    [
        ("Col saw the hungry god [[Varrock Tull]] and he spoke to him.", "Varrock Tull", "deity", "god"),
        (
            "Col led us to _[[Merry Tibbet]]_ which appears to be a tavern. She said so.",
            "Merry Tibbet",
            "location",
            "tavern",
        ),
        ("We sailed into [[Gannet Cove]].\n\n[[Gannet Cove]] is a busy port city.", "Gannet Cove", "location", "city"),
        ("Nan lent us a worn book called [[Ilse Marrow]].", "Ilse Marrow", "item", "book"),
    ],
)
def test_a_defining_phrase_wins_over_a_guess(imported, line, name, type_id, tag):
    chunk = imported({**BESIDE, "Sessions/Session 1.md": line})[name]
    assert chunk.type == type_id
    assert tag in chunk.tags or type_id == "deity"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("We sold the sword ", " gave us."),
        ("The home of ", " is a tavern."),
        ("We met ", ", a temple's cook, and ate."),
        ("We broke into the shop of ", "."),
    ],
)
def test_a_kind_beside_a_name_need_not_be_its_own(make_world, before, after):
    assert kind_called([Mention(before, after, "")], world_lexicon(make_world())) is None


def test_a_secret_phrase_does_not_type_a_public_name(imported):
    text = "[[Ilse Marrow]] told us that she would cook.\n\n> [!secret]\n> We woke the god [[Ilse Marrow]]."
    assert imported({**BESIDE, "Sessions/Session 1.md": text})["Ilse Marrow"].type == "character"


def test_a_folder_of_houses_holds_families_or_buildings_by_their_names(imported):
    chunks = imported({"Houses/House Tull.md": "Old and poor.", "Houses/Weir Cottage.md": "Old and damp."})
    assert (chunks["House Tull"].type, chunks["Weir Cottage"].type) == ("faction", "location")


def test_an_emoji_after_a_folders_name_does_not_hide_its_kind(imported):
    assert imported({"Riddles and Quests ⚔️/Ilse Marrow.md": "She owes us."})["Ilse Marrow"].type == "quest"


@pytest.mark.parametrize("path", ["Annals/Entry 4.md", "posts/04-the-weir.md", "Journal/240520.md", "Tapes/S01E04.md"])
def test_a_long_numbered_log_is_a_session(imported, path):
    assert [chunk.type for chunk in imported({**BESIDE, path: TALE}).values()].count("session") == 1


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("Annals/Entry 4.md", "The well is dry."),
        ("Col's Diary/Entry 4.md", TALE),
        ("Items/Entry 4.md", TALE),
        ("Annals/04 The Weir.md", TALE),
    ],
)
def test_other_numbered_notes_are_no_sessions(imported, path, text):
    assert "session" not in [chunk.type for chunk in imported({**BESIDE, path: text}).values()]


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("12_wbw", "Session 12"),
        ("3 - Dunmere", "Session 3: Dunmere"),
        ("2.4_20240105 Hunted", "Hunted"),
        ("2024-01-05 Cold Breakfast", "Cold Breakfast"),
        ("2024-01-05 Finding Orrow", "Finding Orrow"),
        ("2024-01-05 Old Mill", "2024-01-05 Old Mill"),
    ],
)
def test_a_session_is_called_by_its_title_unless_that_would_pass_for_a_place(imported, file, name):
    assert imported({f"Sessions/{file}.md": "We slept."})[name].type == "session"


SPARE = "Name,Origin\nAlder Quill,a tree\nBrisk,\nCorvane,a bird\nDunna,\nEbbet,the tide\n"


def test_a_stock_of_names_makes_no_people_and_keeps_its_words(imported, said):
    chunks = imported({**BESIDE, "Spare names.csv": SPARE})
    assert "Corvane" not in chunks
    assert all(word in said(chunks, False) for word in ("Alder Quill", "Corvane", "the tide"))


def test_names_that_are_all_that_was_imported_or_that_are_described_are_people(imported):
    assert "Corvane" in imported({"Spare names.csv": SPARE})
    rows = "".join(f"{name},dwarf,cook\n" for name in ("Fenna", "Gorrel", "Hobb", "Issa", "Jorn"))
    assert "Gorrel" in imported({**BESIDE, "NPC names.csv": f"Name,Race,Role\n{rows}"})


def test_a_page_of_a_characters_sheet_stays_whole(imported, said):
    table = "| Item | Notes |\n|---|---|\n| Tin Pot | Dented |\n| Hemp Rope | Frayed |\n| Oil Flask | Half full |\n"
    chunks = imported({**BESIDE, "NPCs/Col Reed - Equipment.md": table})
    assert sorted(chunks) == ["Col Reed", "Col Reed: Equipment", "Nan Reed"]
    assert "Frayed" in said(chunks, False)


def test_what_a_page_on_a_towns_trade_lists_is_in_the_town(imported):
    inns = "Bread is dear.\n\n## Inns\n\n- **The Wet Heron**: a tavern by the weir.\n- **The Blue Eel**: a quiet inn.\n"
    chunks = imported({"Places/Dunmere.md": "A town.", "Places/Dunmere - Trade and Prices.md": inns})
    assert chunks["Dunmere: Trade and Prices"].type == "lore"
    assert chunks["The Wet Heron"].location == chunks["Dunmere"].slug


@pytest.mark.parametrize("title", ["", "# Weir Step\n\n"])
def test_a_source_line_does_not_name_a_spell(imported, said, title):
    text = "Source: The Red Book\n\n_2nd-level conjuration_\n\n**Casting Time:** 1 action\n\nYou cross a river dry.\n"
    chunks = imported({"Spells/Weir Step.md": title + text})
    assert list(chunks) == ["Weir Step"]
    assert "Red Book" in said(chunks, False) and "river dry" in said(chunks, False)


def test_an_article_of_another_language_makes_no_twin(imported):
    inn = "## Taverns\n\n- **{}**: a tavern by the weir.\n- **{}**: a quiet inn.\n"
    files = {"Inns.md": inn.format("Der Nasse Reiher", "Blue Eel"), "Taverns.md": inn.format("Nasse Reiher", "Red Eel")}
    assert sum("Reiher" in name for name in imported(files)) == 1


def test_a_title_that_names_two_kinds_forces_neither(imported):
    entries = "- **Orla Venn**: a smith who owes us money.\n- **Tidewater College**: a university on a small island.\n"
    chunks = imported({**BESIDE, "Notes.md": f"## People and Places\n\n{entries}- **Tam Quill**: her clerk.\n"})
    assert (chunks["Orla Venn"].type, chunks["Tidewater College"].type) == ("character", "location")


@pytest.mark.parametrize(
    "line", ["Rotgut (goblin, killed by the reeve's men)", "Rotgut - Goblin, killed by the reeve's men"]
)
def test_the_one_remark_on_an_entry_is_its_summary(imported, line):
    chunks = imported({**BESIDE, "Foes.md": f"# NPCs\n\n- {line}\n- Orla Venn - a smith\n- Tam Quill - a clerk\n"})
    assert chunks["Rotgut"].summary == "Goblin, killed by the reeve's men."


def test_a_phrase_that_opens_a_sentence_is_no_entry(imported):
    events = "- The Long Flood\n- In [[Dun]], the party fled the water\n- Guided by Col, the party robbed the mill\n"
    assert not {"In Dun", "Guided by Col"} & imported({**BESIDE, "Events.md": f"# Key Events\n\n{events}"}).keys()


def test_a_district_that_is_called_by_its_kind_keeps_that_name(imported):
    districts = "- **Saltside** — The rich end\n- **The Docks** — Northern and Southern, serving the river trade\n"
    assert "The Docks" in imported({**BESIDE, "Places/Dun.md": f"A town.\n\n## Districts\n\n{districts}"})


def test_a_web_handle_and_a_table_to_roll_on_are_no_things(imported):
    text = f"We met Orsolind. The riddle is from a post by u/Keldrith. We looked at the Brannoch Mark table. {TALE}"
    assert [name for name, chunk in imported({"Session 4.md": text}).items() if chunk.stub] == ["Orsolind"]


def test_a_bracket_in_a_links_words_is_no_remark_on_its_page(imported):
    index = "# Items\n\n- [Ale (Mug)](ale-mug.md)\n- [Rope](rope.md)\n- [Lamp](lamp.md)\n"
    pages = {"Items/ale-mug.md": "# Ale\n\nBrown and flat.", "Items/rope.md": "Hemp.", "Items/lamp.md": "Tin."}
    chunks = imported({"Items/items.md": index, **pages})
    assert not [fact.text for chunk in chunks.values() for fact in chunk.facts if "Mug" in fact.text]
    assert "ale-mug" not in chunks


def test_an_overview_is_not_named_for_its_number(imported):
    assert "1.0" not in imported({**BESIDE, "Empire/1.0 Overview.md": "The realm is old, and its roads are long."})


def test_a_tools_working_values_are_no_facts(imported):
    hound = '"name": "Ash Hound", "source": "X", "size": ["M"], "type": "beast", "ac": [12], "hp": {"average": 9}'
    working = '"_fAlign": ["C", "E"], "__prop": "monster", "damageTagsSpell": ["B"]'
    assert not imported({"bestiary.json": f'{{"monster": [{{{hound}, {working}}}]}}'})["Ash Hound"].facts


def test_a_link_that_reads_index_reads_as_its_folder(imported):
    files = {
        "places/station.md": "The station is a dock that was built by [index](../grey-guild/index.md).",
        "grey-guild/index.md": "# Grey Guild\n\nThe Grey Guild is a guild of builders.",
    }
    assert imported(files)["Station"].summary.endswith("built by Grey Guild.")
