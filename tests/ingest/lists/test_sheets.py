"""CSV, TSV and workbooks."""

import io
import zipfile

import openpyxl
import pytest
from openpyxl.comments import Comment


def facts(chunk):
    return {fact.text: fact.secret for fact in chunk.facts}


def workbook(prepare=lambda book: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    prepare(book)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        'Name,Crew,Notes\nGannet,4,"Fast, wet."\nHeron,2,"Slow, dry."',
        "Our whole fleet;;\n;;\nNAME;CREW;NOTES\r\nGannet;4;Fast, wet.\r\n;;\r\nHeron;2;Slow, dry.\r\nTotal;6;\r\n",
        "sep=|\nShip|Crew|Notes\nGannet|4|Fast, wet.\nHeron|2|Slow, dry.\n",
        "#\tname\tcrew\tnotes\n1\tGannet\t4\tFast, wet.\n2\tHeron\t2\tSlow, dry.\n".encode("utf-16"),
        "Name;Gannet;Heron\nCrew;4;2\nNotes;Fast, wet.;Slow, dry.\n",
    ],
)
def test_a_csv_reads_the_same_however_it_was_saved(imported, content):
    chunks = imported({"ships.csv": content})
    ships = {name: (chunk.fields["crew"], chunk.summary) for name, chunk in chunks.items() if chunk.type == "vehicle"}
    assert ships == {"Gannet": (4, "A ship. Fast, wet."), "Heron": (2, "A ship. Slow, dry.")}


def test_cells_stay_as_written(imported):
    chunk = imported({"npcs.csv": "Name,Badge,Share,Creed,Sum\nMira Vane,007,1/4,NA,'=1+1\n"})["Mira Vane"]
    assert {text.rstrip(".") for text in facts(chunk)} >= {"Badge: 007", "Share: 1/4", "Sum: =1+1"}


def test_a_csv_without_a_header_keeps_its_first_row(imported):
    chunks = imported({"things.csv": "Mira Vane,Person\nSaltmere,Town\nGannet,Ship\n"})
    assert {name: chunk.type for name, chunk in chunks.items()} == {
        "Mira Vane": "character",
        "Saltmere": "location",
        "Gannet": "vehicle",
    }


def test_a_stray_quotation_mark_spoils_no_other_row(imported):
    chunks = imported({"npcs.csv": 'Name,Notes\nMira Vane,"Stern\nTheron Ash,Slow\n"Two Spoons" Pell,Cooks\n'})
    assert set(chunks) == {"Mira Vane", "Theron Ash", '"Two Spoons" Pell'}


def test_a_type_column_gives_way_to_the_list_unless_it_names_a_type(imported):
    chunks = imported({"ships.csv": "Name,Type\nGannet,Merchant\nOrrow,Deity\n"})
    assert (chunks["Gannet"].type, chunks["Orrow"].type) == ("vehicle", "deity")


def test_a_column_that_names_another_thing_becomes_a_link(imported):
    chunks = imported(
        {"npcs.csv": "Name,Home\nMira Vane,Thornhollow\n", "towns.csv": "Town,Population\nThornhollow,1200\n"}
    )
    assert chunks["Mira Vane"].location == chunks["Thornhollow"].slug


def test_namesakes_with_different_ids_stay_apart(run, write_files, tmp_path):
    source = write_files(tmp_path / "in", {"npcs.csv": "id,name,job\nab,Pell,cook\ncd,Pell,guard\n"})
    assert run("import", source, "--json").json["created"] == 2


def test_a_row_without_a_name_is_kept(imported):
    chunks = imported({"npcs.csv": "Name,Job,Notes\nMira Vane,reeve,Stern.\n,ferryman,Whistles all day long.\n"})
    assert any("Whistles" in part.text for chunk in chunks.values() for part in chunk.passages)


def test_hidden_sheets_and_columns_and_gm_columns_are_secret(imported):
    def hide(book):
        book["Villains"].sheet_state = "hidden"
        book["NPCs"].column_dimensions["C"].hidden = True

    rows = [["Name", "GM only", "Debt"], ["Mira Vane", "Takes bribes", "forty crowns"]]
    chunks = imported({"cast.xlsx": workbook(hide, NPCs=rows, Villains=[["Name"], ["Lady Corvane"]])})
    assert chunks["Lady Corvane"].secret
    assert facts(chunks["Mira Vane"]) == {"GM only: Takes bribes.": True, "Debt: forty crowns.": True}


def test_merged_headers_groups_and_category_rows_are_understood(imported):
    def merge(book):
        for cells in ("A1:D1", "A2:A3", "B2:B3", "C2:D2", "A4:D4", "A5:A6"):
            book["Sheet1"].merge_cells(cells)

    rows = [
        ["Ships of the Vale"],
        ["Flag", "Name", "Sail", None],
        [None, None, "Fore", "Aft"],
        ["Coastal"],
        ["red", "Gannet", "jib", "gaff"],
        [None, "Heron", "lug", "mizzen"],
    ]
    heron = imported({"book.xlsx": workbook(merge, Sheet1=rows)})["Heron"]
    assert (heron.type, "coastal" in heron.tags) == ("vehicle", True)
    assert set(facts(heron)) == {"Flag: red.", "Sail Fore: lug.", "Sail Aft: mizzen."}


def test_tables_beside_and_below_each_other_are_read_apart(imported):
    rows = [
        ["Ship", "Crew", None, "God", "Symbol"],
        ["Gannet", 4, None, "Orrow", "Reed"],
        [],
        ["Town", "Population"],
        ["Saltmere", 4800],
    ]
    chunks = imported({"book.xlsx": workbook(Sheet1=rows)})
    assert [chunks[name].fields for name in ("Gannet", "Orrow", "Saltmere")] == [
        {"crew": 4},
        {"symbol": "Reed"},
        {"population": 4800},
    ]


def test_numbers_read_as_the_sheet_shows_them(imported):
    def dress(book):
        for cell, form in (("B2", "000"), ("C2", "# ?/?"), ("D2", "0%")):
            book["NPCs"][cell].number_format = form

    rows = [["Name", "Badge", "Share", "Tithe"], ["Mira Vane", 7, 0.25, 0.1]]
    chunk = imported({"book.xlsx": workbook(dress, NPCs=rows)})["Mira Vane"]
    assert {text.rstrip(".") for text in facts(chunk)} == {"Badge: 007", "Share: 1/4", "Tithe: 10%"}


def test_a_stray_cell_at_the_far_corner_is_refused_before_it_takes_all_memory(run, write_files, tmp_path):
    content = workbook(lambda book: book["NPCs"].cell(1_000_000, 16_000, "x"), NPCs=[["Name"], ["Mira Vane"]])
    outcome = run("import", write_files(tmp_path / "in", {"big.xlsx": content, "Ships.md": "- Gannet\n"}), "--json")
    assert "LOREFOLD_MAX_CELLS" in next(item["reason"] for item in outcome.json["items"] if item["status"] == "failed")


def test_an_ods_sheet_is_read_as_shown_without_its_padding(imported):
    def cell(text, extra=""):
        return f"<table:table-cell {extra}><text:p>{text}</text:p></table:table-cell>"

    padding = '<table:table-cell table:number-columns-repeated="1000"/>'
    rows = [
        cell("Flag") + cell("Ship") + cell("Hull"),
        cell("red", 'table:number-rows-spanned="2"') + cell("Gannet") + cell("007") + padding,
        "<table:covered-table-cell/>" + cell("Heron") + cell("008"),
    ]
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("table", "text"))
    body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    body += f'<table:table-row table:number-rows-repeated="1000000">{padding}</table:table-row>'
    with zipfile.ZipFile(content := io.BytesIO(), "w") as package:
        package.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        package.writestr("content.xml", f'<d {spaces}><table:table table:name="Ships">{body}</table:table></d>')
    assert set(facts(imported({"fleet.ods": content.getvalue()})["Heron"])) == {"Flag: red.", "Hull: 008."}


def test_a_sheet_in_another_language_is_understood(imported):
    ship = imported({"liste.csv": "Fahrzeuge des Tals;\nBezeichnung;Besatzung\nMöwe;4\nMöwe;4\n"})["Möwe"]
    assert (ship.type, ship.fields) == ("vehicle", {"crew": 4})


def test_a_table_inside_a_quoted_cell_does_not_choose_the_separator(imported):
    inner = "Her rites:\n" + "| dawn | a song |\n" * 9
    assert imported({"gods.csv": f'Name,Description\nHesk,"{inner}"\nOrrow,Wet.\n'})["Orrow"].type == "deity"


def test_a_cells_comment_is_a_secret_of_its_row(imported):
    def comment(book):
        book["Ships"]["B3"].comment = Comment("Her hold has a false floor.", "Jo")
        book["Ships"]["B1"].comment = Comment("Count the cook too.", "Jo")

    chunks = imported({"fleet.xlsx": workbook(comment, Ships=[["Name", "Crew"], ["Gannet", 4], ["Heron", 2]])})
    told = [
        (name, part.secret) for name, chunk in chunks.items() for part in chunk.parts() if "false floor" in repr(part)
    ]
    assert set(told) == {("Heron", True)}
    assert chunks["Heron"].fields == {"crew": 2} and "false floor" not in chunks["Heron"].summary
    assert "Count the cook" in repr(chunks)


def test_a_comment_in_an_open_document_sheet_is_a_secret_of_its_row(imported):
    def row(*cells):
        return f"<t:table-row>{''.join(f'<t:table-cell>{cell}</t:table-cell>' for cell in cells)}</t:table-row>"

    names = {"o": "office", "t": "table", "x": "text"}
    spaces = " ".join(f'xmlns:{key}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for key, name in names.items())
    noted = "<o:annotation><x:p>Her hold has a false floor.</x:p></o:annotation><x:p>2</x:p>"
    rows = row("<x:p>Name</x:p>", "<x:p>Crew</x:p>") + row("<x:p>Gannet</x:p>", "<x:p>4</x:p>")
    rows += row("<x:p>Heron</x:p>", noted)
    heron = imported({"ships.fods": f'<o:document {spaces}><t:table t:name="Ships">{rows}</t:table></o:document>'})[
        "Heron"
    ]
    assert {part.secret for part in heron.parts() if "false floor" in repr(part)} == {True}


def test_a_half_empty_column_does_not_hold_the_names(imported):
    rows = "Called,Title,Home\nBram Oakes,,\nUna Reed,Reeve,\nTam Holt,,inland\nIda Crane,Abbess,\n"
    assert set(imported({"People.csv": rows})) == {"Bram Oakes", "Una Reed", "Tam Holt", "Ida Crane"}


def test_a_sheet_of_instructions_is_not_of_its_workbooks_kind(imported):
    sheets = {"Read me": [["Ask before you edit these rows."]], "Sheet2": [["Name", "Crew"], ["Gannet", 3]]}
    chunks = imported({"Ships.xlsx": workbook(**sheets)})
    assert {name: chunk.type for name, chunk in chunks.items()} == {"Read me": "lore", "Gannet": "vehicle"}
