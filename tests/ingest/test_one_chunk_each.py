"""A thing has one chunk, under the name that the table uses, however its author has filed and spelt it."""

import json

import pytest

WORLD = {
    "NPCs/Bram Oakes.md": "Bram Oakes is the miller of Dun.",
    "Locations/Dun.md": "Dun is a town below the weir.",
    "Locations/Highfold.md": "Highfold is a village.",
}
DAY = (
    "We rode all morning through the rain and came to the ford at noon. The water was high, so we waited for the "
    "ferry, and dried our cloaks by the fire. {} Then we slept."
)


def others(chunks):
    return sorted(set(chunks) - {"Bram Oakes", "Dun", "Highfold", "Session 1"})


def files_in(world_dir):
    return sorted(path.name for path in world_dir.glob("*/*.*.yaml"))


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("X - Col Dunn", "Col Dunn"),
        ("~ Col Dunn", "Col Dunn"),
        ("zz_Col Dunn", "Col Dunn"),
        ("2.1.4 Col Dunn", "Col Dunn"),
        ("Col Dunn -", "Col Dunn"),
        ("Col Dunn (Jo's Character)", "Col Dunn"),
        ("Col Dunn (aka the Eel)", "Col Dunn"),
        ("Col (Uncle Col)", "Col"),
        ("Orrow (God of Rivers)", "Orrow"),
        ("col of the weir", "Col of the Weir"),
        ("Col Dunn (in gaol)", "Col Dunn (in gaol)"),
        ("X-Ray Annie", "X-Ray Annie"),
        ("A. J. Dunn", "A. J. Dunn"),
    ],
)
def test_marks_of_filing_are_no_part_of_a_name(imported, title, name):
    assert others(imported(WORLD | {f"NPCs/{title}.md": "A carter who hauls the sacks."})) == [name]


def test_a_price_in_a_title_goes_to_its_field(imported):
    lamp = imported(WORLD | {"Items/Tide Lamp - 50 gp.md": "It burns under water."})["Tide Lamp"]
    assert lamp.fields == {"value": "50 gp"} and [alias.name for alias in lamp.aliases] == ["Tide Lamp - 50 gp"]


def test_a_note_that_is_filed_by_its_year_is_named_by_its_heading(imported):
    event = imported(WORLD | {"Events/1402 DR.md": "## The Great Flood\n\nThe weir broke."})["The Great Flood"]
    assert event.fields["date"] == "1402 DR"


@pytest.mark.parametrize(("title", "name"), [("The Long Way Down", "The Long Way Down"), ("Dun", "2024-05-12 - Dun")])
def test_a_session_loses_its_date_unless_it_would_pass_for_a_place(imported, title, name):
    assert imported(WORLD | {f"Sessions/2024-05-12 - {title}.md": "We left."})[name].fields["date"] == "2024-05-12"


@pytest.mark.parametrize(
    ("page", "spoken"),
    [
        ("NPCs/Edrisa (Eddie) Voss.md", "Eddie"),
        ("NPCs/Edrisa 'Lamp' Voss.md", "Edrisa Voss"),
        ("NPCs/Edrisa Voss.md", "Edrisa Morwen Voss"),
        ("NPCs/Edrisa.md", "Edrisa Voss"),
        ("NPCs/Edrisa (in exile).md", "Edrisa"),
        ("NPCs/X - Edrisa.md", "Edrisa"),
        ("Locations/Castle Gorwyn.md", "Gorwyn"),
        ("Locations/Kingdom of Gorwyn.md", "Gorwyn"),
    ],
)
def test_a_name_in_a_recap_finds_the_page_that_it_means(imported, page, spoken):
    told = f"At dusk we came to {spoken}. We stayed with {spoken} until dark."
    chunks = imported(WORLD | {page: "Known to all.", "Sessions/Session 1.md": DAY.format(told)})
    (name,) = others(chunks)
    assert f"[[{chunks[name].slug}|" in chunks["Session 1"].passages[0].text and not chunks[name].stub


@pytest.mark.parametrize("spoken", ["Mighty Edrisa", "Edrisa Tovrin"])
def test_an_epithet_or_a_missing_comma_makes_nobody_new(imported, spoken):
    pages = {"NPCs/Edrisa.md": "A thief.", "NPCs/Tovrin.md": "A monk."}
    told = f"At dusk we met {spoken} at the ford, who said nothing."
    assert others(imported(WORLD | pages | {"Sessions/Session 1.md": DAY.format(told)})) == ["Edrisa", "Tovrin"]


def test_two_full_names_are_not_both_the_one_who_has_a_page(imported):
    told = "At dusk we met Edrisa Voss, who said nothing. A man named Edrisa Tolwyn said that he knew us."
    chunks = imported(WORLD | {"NPCs/Edrisa.md": "A thief.", "Sessions/Session 1.md": DAY.format(told)})
    assert others(chunks) == ["Edrisa", "Edrisa Tolwyn", "Edrisa Voss"]


@pytest.mark.parametrize(
    ("entry", "is_same"), [("Bram Tolwyn Oakes", True), ('Bram "Dusty" Oakes', True), ("Bram", False)]
)
def test_an_entry_that_says_a_little_more_of_a_name_joins_its_page(imported, entry, is_same):
    chunks = imported(WORLD | {"npcs.csv": f"Name,Notes\n{entry},Owes us.\nNan Reed,Bakes.\nIvo Pike,Fishes.\n"})
    assert (entry not in chunks and "Owes us" in repr(chunks["Bram Oakes"])) == is_same


@pytest.mark.parametrize(
    ("one", "other", "count"),
    [
        ("Locations/Gorwyn", "Old/Locations/Gorwyn", 1),
        ("Locations/Ashby/Temple of Orrow", "Locations/Wick/Temple of Orrow", 2),
        ("NPCs/Tom", "Old/NPCs/Tom", 2),
        ("Sessions/Gorwyn", "Old/Sessions/Gorwyn", 2),
    ],
)
def test_two_notes_of_an_uncommon_name_are_one_thing_unless_their_folders_part_them(
    imported, world_dir, one, other, count
):
    imported({f"{one}.md": "It is damp.", f"{other}.md": "It smells of tar."})
    texts = [path.read_text("utf-8") for path in world_dir.glob("*/*.*.yaml")]
    assert len(texts) == count and all(words in "".join(texts) for words in ("damp", "tar."))


def test_a_secret_note_stays_secret_in_the_chunk_that_it_shares(imported, assert_hides):
    secret = "---\nsecret: true\n---\nIts well is poisoned."
    chunks = imported({"Locations/Gorwyn.md": "Gorwyn is a damp town.", "Old/Locations/Gorwyn.md": secret})
    assert_hides(chunks, "poisoned", "damp")


def test_a_board_adds_to_the_note_that_it_is_named_for(imported, world_dir):
    card = {"id": "a", "type": "text", "text": "The gate is shut at dusk.", "x": 0, "y": 0, "width": 9, "height": 9}
    dun = imported(WORLD | {"Boards/Dun.canvas": json.dumps({"nodes": [card]})})["Dun"]
    assert len(files_in(world_dir)) == len(WORLD)
    assert (dun.type, dun.stub, dun.summary) == ("location", False, WORLD["Locations/Dun.md"])
    assert "shut at dusk" in repr(dun)


def test_a_drawing_plug_ins_scripts_are_left_out(imported):
    script = {"Excalidraw/Scripts/Downloaded/Box It.md": "/*\nDraws a box.\n```javascript\n*/\nea.addRect(0, 0);"}
    assert others(imported(WORLD | script)) == []


def test_a_section_that_leaves_loses_its_number_and_capitals(imported):
    text = f"Dun is a town.\n\n## 2. EARLY YEARS\n\n{'The mill turned all day. ' * 60}\n\n## Trade\n\n{'Salt. ' * 220}"
    assert "Dun: Early Years" in imported(WORLD | {"Locations/Dun.md": text})


@pytest.mark.parametrize(
    ("told", "names"),
    [
        (
            "We came to the Granite Temple at dusk. A monk lives in the Forgotten Granite Temple.",
            ["Forgotten Granite Temple"],
        ),
        ("We rode to Aosmar at dusk. We camped in Aosmar Forest until dawn.", ["Aosmar Forest"]),
        ("We rode to Aosmar Castle, and then to Aosmar Mine. We slept in Aosmar.", ["Aosmar Castle", "Aosmar Mine"]),
        ("We met Orrow the Pale Scribe, who said nothing. We paid the Pale Scribe.", ["Orrow the Pale Scribe"]),
    ],
)
def test_more_or_less_of_one_name_is_one_stub(imported, told, names):
    assert others(imported({"Session 1.md": DAY.format(told)})) == names


def test_a_link_finds_a_place_that_is_named_with_its_kind(imported):
    notes = {"NPCs/Col.md": "He serves in [[Gorwyn]].", "Locations/Gorwyn Castle.md": "A wet keep."}
    assert others(imported(WORLD | notes)) == ["Col", "Gorwyn Castle"]
