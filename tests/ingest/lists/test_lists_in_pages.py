"""Lists within a note about one thing, and tables whose first column only groups."""

import pytest

GUILD = "The Pick Guild is a guild of miners.\n\n## Members\n\n| Name | Role | Notes |\n|---|---|---|\n"
TOWN = "Kestrel Gap is a mining town.\n\n"


def words_of(chunk):
    return " ".join([chunk.summary, *(part.text for part in (*chunk.facts, *chunk.passages))])


def test_a_linked_row_describes_a_thing_that_has_no_page(imported):
    row = "| [[Nan Teller]] | clerk | She counts the ore twice. |\n"
    nan = imported({"Factions/Pick Guild.md": GUILD + row, "Places/Kestrel Gap.md": TOWN})["Nan Teller"]
    assert (nan.type, nan.stub) == ("character", False) and "She counts the ore twice." in nan.summary


def test_a_linked_row_adds_its_cells_to_the_page_that_it_means(imported, world_dir):
    row = "| [[Nan Teller\\|Nan]] | clerk | She counts the ore twice. |\n"
    nan = imported({"Factions/Pick Guild.md": GUILD + row, "People/Nan Teller.md": "Nan Teller is a widow."})[
        "Nan Teller"
    ]
    assert (nan.summary, nan.stub) == ("Nan Teller is a widow.", False)
    assert "counts the ore twice" in words_of(nan)
    assert len(list((world_dir / "Characters").iterdir())) == 1


def test_an_entry_stays_a_thing_when_its_neighbour_gets_a_page(imported):
    text = TOWN + "## Notable NPCs\n\n- [[Nan Teller]]\n- **Col Dunn**: a smith who shoes the pit ponies.\n"
    assert imported({"Places/Kestrel Gap.md": text, "People/Nan Teller.md": "A clerk."})["Col Dunn"].type == "character"


def test_places_nest_by_heading_within_a_page(imported):
    text = TOWN + (
        "## Districts\n\n### Slagside\n\nA district of smelters.\n"
        "\n#### The Copper Kettle\n\nA tavern for the late shift.\n\n"
        "### Highfold\n\nA district of sheep pens.\n"
    )
    chunks = imported({"Places/Kestrel Gap.md": text, "People/Nan Teller.md": "A clerk."})
    assert chunks["Slagside"].location == chunks["Kestrel Gap"].slug
    assert chunks["The Copper Kettle"].location == chunks["Slagside"].slug


@pytest.mark.parametrize(("heading", "is_within"), [("Notable Locations", True), ("Nearby Locations", False)])
def test_a_linked_place_lies_in_the_page_that_lists_it(imported, heading, is_within):
    files = {
        "Places/Kestrel Gap.md": f"{TOWN}## {heading}\n\n- [[Assay Office]]\n",
        "Places/Assay Office.md": "Ore is weighed here.",
    }
    chunks = imported(files)
    assert (chunks["Assay Office"].location == chunks["Kestrel Gap"].slug) is is_within
    assert "Ore is weighed here." in words_of(chunks["Assay Office"]) and len(chunks) == 2


@pytest.mark.parametrize("header", ["Faction,Member,Notes", "Name,,Notes"])
def test_a_cell_that_stands_for_several_rows_groups_their_names(imported, header):
    rows = (
        "Night Shift,Pell Harker,He snores loudly.\n,Una Reed,She sings well.\n"
        "Day Shift,Col Dunn,He limps.\n,Ida Marsh,She bets.\n"
    )
    chunks = imported({"people.csv": f"{header}\n{rows}"})
    assert chunks["Pell Harker"].summary == "He snores loudly."
    assert chunks["Una Reed"].type == "character"
    assert (
        "Night Shift" in f"{words_of(chunks['Una Reed'])} {chunks['Una Reed'].fields}" or chunks["Una Reed"].relations
    )


def test_an_entry_links_to_the_entries_that_it_names_and_makes_no_others(imported):
    text = "## Baron Ferrous\n\nHe rusts.\n\n## Tilda Graft\n\nShe oils for Baron Ferrous and Quorrel.\n"
    chunks = imported({"NPCs.md": text})
    assert chunks["Tilda Graft"].characters == [chunks["Baron Ferrous"].slug]
    assert len(chunks) == 2


def test_a_table_of_gods_in_an_article_gives_gods(imported):
    text = (
        "The hill folk keep three altars.\n\n## The Gods\n\n| Name | Domain | Symbol |\n|---|---|---|\n"
        "| Orrow | rivers | a reed |\n| Hesk | hearths | a coal |\n| Ulmar | storms | a horn |\n"
    )
    chunks = imported({"Lore/Faith in the Hills.md": text, "People/Nan Teller.md": "A clerk."})
    assert {chunks[name].type for name in ("Orrow", "Hesk", "Ulmar")} == {"deity"}
