"""What a page, a sheet or a PDF holds and does not show."""

import io

import openpyxl
import pytest
import xlwt
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFString
from reportlab.pdfgen.canvas import Canvas

CULT = "He leads the cult."
CAST = [["Name", "Job", "Notes"], ["Bram", "miller", "He snores loudly."], ["Sable", "thief", CULT]]


def saved(book):
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    "hidden",
    [
        f"<p hidden>{CULT}</p>",
        f'<div style="display: none"><p>{CULT}</p></div>',
        f"<style>@media print {{.a {{color: red}} .shown {{display: none}}}} "
        f'.x {{display:none}}</style><p class="x">{CULT}</p>',
        f"<!-- {CULT} --><!-- end of sidebar -->",
        f'<table class="infobox"><tr><th>Race</th><td>Elf</td></tr>'
        f"<tr hidden><th>Role</th><td>{CULT}</td></tr></table>",
    ],
)
def test_what_a_page_does_not_show_is_secret(imported, assert_hides, said, hidden):
    page = f'<html><body style="display:none"><p class="shown">Bram is a miller.</p>{hidden}</body></html>'
    chunks = imported({"People/Bram.html": page})
    assert_hides(chunks, CULT, "Bram is a miller.")
    assert "sidebar" not in said(chunks, True)


@pytest.mark.parametrize(
    "box",
    [
        f'<section class="secret"><h2>Plans</h2><p>{CULT}</p></section>',
        f"<details><summary>GM notes on plans</summary><p>{CULT}</p></details>",
    ],
)
def test_a_heading_in_a_secret_box_ends_with_the_box(imported, assert_hides, box):
    chunks = imported({"People/Bram.html": f"<html><p>Bram is a miller.</p>{box}<p>He snores loudly.</p></html>"})
    assert_hides(chunks, CULT, "He snores loudly.")
    assert not any(passage.section for passage in chunks["Bram"].passages)


@pytest.mark.parametrize("how", ["row", "format"])
def test_what_an_xlsx_hides_is_secret(imported, assert_hides, how):
    book = openpyxl.Workbook()
    for row in CAST:
        book.active.append(row)
    book.active.row_dimensions[3].hidden = how == "row"
    book.active["C3"].number_format = ";;;" if how == "format" else "General"
    chunks = imported({"NPCs.xlsx": saved(book)})
    assert_hides(chunks, CULT, "He snores loudly.")
    assert chunks["Sable"].secret == (how == "row")


@pytest.mark.parametrize("how", ["row", "column", "format"])
def test_what_an_xls_hides_is_secret(imported, assert_hides, how):
    sheet = (book := xlwt.Workbook()).add_sheet("NPCs")
    for y, row in enumerate(CAST):
        for x, cell in enumerate(row):
            sheet.write(y, x, cell, xlwt.easyxf(num_format_str=";;;" if (cell, how) == (CULT, "format") else None))
    sheet.row(2).hidden, sheet.col(2).hidden = how == "row", how == "column"
    assert_hides(imported({"cast.xls": saved(book)}), CULT, "miller")


def test_a_hidden_row_of_an_ods_is_secret(imported, assert_hides):
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    rows = "".join(
        f'<table:table-row table:visibility="{"collapse" if CULT in row else "visible"}">'
        + "".join(f"<table:table-cell><text:p>{cell}</text:p></table:table-cell>" for cell in row)
        + "</table:table-row>"
        for row in CAST
    )
    sheet = f'<office:document {spaces}><table:table table:name="NPCs">{rows}</table:table></office:document>'
    assert_hides(imported({"cast.fods": sheet}), CULT, "He snores loudly.")


@pytest.fixture
def page():
    canvas = Canvas(io.BytesIO(), pagesize=(450, 600), invariant=True)
    canvas.drawString(40, 500, "Bram is a miller, and has been one for forty years or more.")
    return canvas


@pytest.mark.parametrize("box_first", [False, True])
def test_text_under_a_black_box_is_secret(imported, assert_hides, page, box_first):
    steps = [lambda: page.drawString(40, 400, CULT), lambda: page.rect(38, 396, 110, 16, stroke=0, fill=1)]
    for step in steps[:: -1 if box_first else 1]:
        step()
    page.rect(30, 290, 300, 30, stroke=0, fill=1)
    page.setFillGray(1)
    page.drawString(40, 300, "He snores in white on black.")
    assert_hides(imported({"People/Bram.pdf": page.getpdfdata()}), CULT, "He snores in white on black.")


def test_text_on_a_layer_that_is_off_is_secret(imported, assert_hides, page):
    layers = {}
    for name, y, text in (("Off", 400, CULT), ("On", 300, "He snores loudly.")):
        layer = PDFDictionary({"Type": PDFName("OCG"), "Name": PDFString(name)})
        layers[name] = page._doc.Reference(layer)
        page.addLiteral(f"/OC << /Type /OCG /Name ({name}) >> BDC")
        page.drawString(40, y, text)
        page.addLiteral("EMC")
    settings = PDFDictionary({"OFF": PDFArray([layers["Off"]])})
    catalog = page._doc.Catalog
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OCProperties"]
    catalog.OCProperties = PDFDictionary({"OCGs": PDFArray(list(layers.values())), "D": settings})
    assert_hides(imported({"People/Bram.pdf": page.getpdfdata()}), CULT, "He snores loudly.")
