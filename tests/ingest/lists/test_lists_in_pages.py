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


def test_an_index_gives_what_it_says_to_the_pages_and_is_no_chunk(imported, run, write_files, tmp_path, world_dir):
    index = "- [[nan-t]] - counts the ore twice\n- [[Col Dunn]]\n"
    pages = {"People/nan-t.md": "# Nan Teller\n\nA widow.", "People/Col Dunn.md": "A smith."}
    chunks = imported({"NPCs.md": index, **pages})
    assert set(chunks) == {"Nan Teller", "Col Dunn"}
    assert "ounts the ore twice" in words_of(chunks["Nan Teller"])
    write_files(tmp_path / "input", {"NPCs.md": index.replace("twice", "thrice")})
    assert run("sync", "--json").json["created"] == 0


def test_a_row_that_disagrees_with_its_page_yields_to_it(imported, world_dir):
    files = {
        "Places.md": "| Town | Location | Population |\n|-|-|-|\n| [Dun](Places/dun.md) | Highfold | 50 |\n",
        "Places/dun.md": "---\nlocation: Kestrel Gap\npopulation: 80\n---\n# Dun\n\nA village.",
        "Places/Kestrel Gap.md": TOWN,
        "Places/Highfold.md": "A town.",
    }
    chunks = imported(files)
    assert (chunks["Dun"].location, chunks["Dun"].fields) == (chunks["Kestrel Gap"].slug, {"population": 80})
    assert len(list((world_dir / "Locations").iterdir())) == 3


def test_a_table_that_only_relates_pages_stays_in_its_own(imported):
    table = "| Tier | Character | Second |\n|-|-|-|\n| 1 | [[Nan Teller]] | [[Col Dunn]] |\n"
    table += "| 2 | [[Una Reed]] | [[Col Dunn]] |\n"
    chunks = imported({"Places/Kestrel Gap.md": TOWN + table, "People/Nan Teller.md": "A clerk."})
    assert "| 2 | [[una-reed" in words_of(chunks["Kestrel Gap"])


def test_an_office_before_a_linked_name_is_no_person(imported):
    text = "- Fishing - [[Nan Teller]]\n- Mining - [[Col Dunn]]\n"
    assert set(imported({"Ministers.md": text, "Nan Teller.md": "A clerk."})) == {"Nan Teller", "Col Dunn"}


def test_sums_below_a_table_are_no_entries(imported):
    chunks = imported({"PCs.csv": "Name,Notes\nNan Teller,A clerk\nCol Dunn,A smith\nNext Level:,4800\n"})
    assert [name for name, chunk in chunks.items() if chunk.type == "character"] == ["Col Dunn", "Nan Teller"]


def test_a_page_on_one_people_is_no_list_of_people(imported):
    text = "Inland, they keep sheep.\n\nFarther South, they fish.\n"
    assert set(imported({"Ulmaran People.md": text, "Nan Teller.md": "A clerk."})) == {"Ulmaran People", "Nan Teller"}


def test_a_list_that_links_to_a_secret_page_leaves_it_secret(imported):
    town = f"{TOWN}## Landmarks\n\n- [[Wyrm Pit]]\n"
    files = {"Places/Kestrel Gap.md": town, "Places/Wyrm Pit.md": "---\nsecret: true\n---\nA cave."}
    assert imported(files)["Wyrm Pit"].secret
    assert imported({"Locations.md": "- [[Wyrm Pit]] - a deep cave\n- [[Kestrel Gap]] - a town\n"})["Wyrm Pit"].secret


def test_what_a_secret_list_says_of_a_public_page_is_secret(imported, run):
    table = "| Name | Role | Notes |\n|-|-|-|\n| [[Col Dunn]] | spy | He poisons the ponies. |\n"
    files = {
        "GM only/NPCs.md": f"- [[Nan Teller]] - she leads the cult\n\n{table}",
        "People/Nan Teller.md": "Nan Teller is a clerk.",
        "People/Col Dunn.md": "Col Dunn shoes horses.",
    }
    chunks = imported(files)
    assert "leads the cult" in words_of(chunks["Nan Teller"]) and "poisons" in words_of(chunks["Col Dunn"])
    run("reveal", "Nan Teller", "Col Dunn")
    shown = run("show", "Nan Teller", "--players").out + run("show", "Col Dunn", "--players").out
    assert "is a clerk" in shown and "shoes horses" in shown
    assert not any(word in shown.lower() for word in ("cult", "spy", "poisons"))
