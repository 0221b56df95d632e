import io

import pypdfium2
import pytest
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Table

from lorefold.ingest.atomizers.rendering import render_blocks
from lorefold.ingest.files.ocr import ocr_available
from lorefold.ingest.limits import InputError

LEFT = [
    "The mill below the weir has stood idle",
    "since the flood, and the reeve keeps it",
    "locked against all who come to ask for",
]
RIGHT = [
    "the key, although the miller's heirs have",
    "offered her twice what the place is worth",
    "and more than once gone to law over it.",
]
SENTENCE = " ".join(LEFT + RIGHT)
FONTS = {"": "Times-Roman", "b": "Times-Bold", "i": "Times-Italic"}


class Book:
    """Draws text exactly where, and in the order in which, a test says. `y` runs down the page."""

    def __init__(self, **options):
        self.stream = io.BytesIO()
        self.canvas = Canvas(self.stream, pagesize=(450, 600), invariant=True, **options)

    def lines(self, lines, x=40, y=100, size=10, font=""):
        """A line is its text, or pairs of font and text."""
        for at, line in enumerate(lines):
            pen = self.canvas.beginText(x, 600 - y - at * size * 1.2)
            for name, text in [(font, line)] if isinstance(line, str) else line:
                pen.setFont(FONTS.get(name, name), size)
                pen.textOut(text)
            self.canvas.drawText(pen)
        return self

    def table(self, rows, style=(), y=200):
        table = Table(rows, style=[("FONT", (0, 0), (-1, -1), "Times-Roman"), *style])
        table.drawOn(self.canvas, 40, 600 - y - table.wrapOn(self.canvas, 400, 400)[1])
        return self

    def turn(self):
        self.canvas.showPage()
        return self

    def bytes(self):
        self.canvas.save()
        return self.stream.getvalue()


@pytest.fixture
def text(markdown):
    return lambda book: markdown("The Book.pdf", book.bytes())


def scan_of(book):
    picture = pypdfium2.PdfDocument(book.bytes())[0].render(scale=3).to_pil()
    scan = Book()
    scan.canvas.drawImage(ImageReader(picture), 0, 0, 450, 600)
    return scan.turn()


def test_a_sentence_runs_on_from_column_to_column(text):
    assert text(Book().lines(LEFT).lines(RIGHT, x=240)) == SENTENCE


def test_columns_drawn_in_the_wrong_order_are_put_right(text):
    assert text(Book().lines(RIGHT, x=240).lines(LEFT).lines(["History"], y=70, size=16)) == f"# History\n\n{SENTENCE}"


def test_columns_drawn_a_line_of_each_in_turn_are_taken_apart(text):
    book = Book()
    for at, (left, right) in enumerate(zip([*LEFT, LEFT[1]], [RIGHT[1], *RIGHT], strict=True)):
        book.lines([left], y=100 + 12 * at).lines([right], x=240, y=100 + 12 * at)
    assert text(book) == " ".join([*LEFT, LEFT[1], RIGHT[1], *RIGHT])


def test_a_sidebar_does_not_cut_a_sentence(text):
    book = Book().lines(LEFT).lines(["Rumours"], y=200, size=12, font="Helvetica-Bold")
    book.lines(["Eels sing at dusk."], y=215, size=8, font="Helvetica").lines(RIGHT, x=240)
    assert text(book) == f"{SENTENCE}\n\n# Rumours\n\nEels sing at dusk."


def test_running_headers_and_page_numbers_go_and_the_locator_spans_the_pages(read):
    book = Book()
    for number, (header, lines) in enumerate([("Vale Guide", LEFT), ("Guide Vale", RIGHT), ("Marsh", ["It ends."])], 1):
        book.lines([header], y=30, size=8).lines(lines).lines([str(number)], x=220, y=580).turn()
    blocks = read("a.pdf", book.bytes()).documents[0].blocks
    assert [(block.text, block.locator) for block in blocks] == [(SENTENCE, "p. 1-2"), ("It ends.", "p. 3")]


def test_headings_are_ranked_by_their_type_and_may_wrap(text):
    book = Book().lines(["Overview"], y=90, size=18).lines(["The Drowned", "Lantern"], y=120, size=13)
    book.lines(LEFT + RIGHT, y=155).lines(["Cellar"], y=240, font="b").lines(["It is wet."], y=252)
    assert text(book) == f"# Overview\n\n## The Drowned Lantern\n\n{SENTENCE}\n\n### Cellar\n\nIt is wet."


def test_a_bookmark_makes_a_heading_of_a_line_in_body_type(text):
    book = Book().lines(LEFT + RIGHT).lines(["History"], y=190).lines(["It flooded."], y=202)
    book.canvas.bookmarkPage("here")
    book.canvas.addOutlineEntry("History", "here")
    assert "# History\n\nIt flooded." in text(book)


def test_stat_lines_stay_lines_and_lead_ins_stay_bold(text):
    stats = [
        [("i", "Medium beast, unaligned")],
        [("b", "Armor Class"), ("", " 13")],
        [("b", "Hit Points"), ("", " 22")],
    ]
    trait = [[("b", "Keen Smell."), ("", " It follows smoke for miles")], "across the marsh."]
    assert text(Book().lines(stats).lines(trait, y=145)) == (
        "*Medium beast, unaligned*\n**Armor Class** 13\n**Hit Points** 22\n\n"
        "**Keen Smell.** It follows smoke for miles across the marsh."
    )


def test_a_line_end_hyphen_stays_only_where_it_belongs(text):
    lines = [
        "Thornhollow has a long-term plan, and Thorn-",
        "hollow keeps to it. It is a very fine long-",
        "term plan, and a most diffi-",
        "cult one.",
    ]
    assert text(Book().lines(lines)) == (
        "Thornhollow has a long-term plan, and Thornhollow keeps to it. It is a very fine long-term plan, "
        "and a most difficult one."
    )


@pytest.mark.parametrize(("cap", "rest", "start"), [("T", "he mill", "The mill"), ("A", "mill", "A mill")])
def test_a_drop_cap_joins_its_word(text, cap, rest, start):
    book = (
        Book()
        .lines([cap], y=112, size=30)
        .lines([f"{rest} has stood idle for years and", "years, and is still kept"], x=64)
    )
    assert text(book.lines(RIGHT, y=124)).startswith(
        f"{start} has stood idle for years and years, and is still kept the"
    )


def test_outlined_type_is_read_once_and_true_double_letters_stay(text):
    book, x = Book().lines(LEFT + RIGHT), 40
    for letter in "Gull Reef":
        book.lines([letter], x=x, y=300, size=16).lines([letter], x=x + 0.3, y=300, size=16)
        x += pdfmetrics.stringWidth(letter, "Times-Roman", 16)
    assert "# Gull Reef\n" in text(book.lines(["Ships sink here."], y=320).lines(["Wickford"], y=350, size=16))


def test_a_ligature_with_no_unicode_meaning_is_spelt_from_its_glyph_name(markdown):
    book = Book(pageCompression=0).lines(["The Karto#el is a root."]).bytes()
    encoding = b"/Encoding << /Differences [29 /f_f] >>"
    book = book.replace(b"Karto#el", b"Karto\x1del").replace(b"/Encoding /WinAnsiEncoding", encoding)
    assert markdown("a.pdf", book) == "The Kartoffel is a root."


def test_bullets_nest_by_their_indent(text):
    book = Book().lines(["• Gannet, a cutter that was wrecked"]).lines(["on the reef"], x=46, y=112)
    book.lines(["• No survivors"], x=60, y=124).lines(["• Patient Heron"], y=136)
    assert text(book) == "- Gannet, a cutter that was wrecked on the reef\n  - No survivors\n- Patient Heron"


@pytest.mark.parametrize(
    "style", [[], [("VALIGN", (0, 0), (-1, -1), "TOP")], [("GRID", (0, 0), (-1, -1), 0.5, "black")]]
)
def test_a_table_keeps_its_empty_and_wrapped_cells(read, style):
    rows = [["Name", "Crew", "Notes"], ["Cinder Lark", "12", "Flies the mail\nto Highgarth"], ["Gannet", "", "Wrecked"]]
    blocks = read("a.pdf", Book().lines(LEFT + RIGHT).table(rows, style).bytes()).documents[0].blocks
    assert blocks[1].rows == [[cell.replace("\n", " ") for cell in row] for row in rows]


def test_a_ruled_table_keeps_its_merged_cells(read):
    style = [("GRID", (0, 0), (-1, -1), 0.5, "black"), ("SPAN", (0, 1), (0, 2))]
    book = Book().table([["Water", "Ship"], ["River", "Heron"], ["", "Gannet"]], style)
    (table,) = read("a.pdf", book.bytes()).documents[0].blocks
    assert (table.rows[1:], table.spans) == ([["River", "Heron"], ["", "Gannet"]], [(1, 0, 2, 1)])


def test_a_table_runs_on_over_a_page_without_its_repeated_header(read):
    header = ["Name", "Kind", "Crew"]
    book = (
        Book().table([header, ["Lark", "airship", "12"]], y=450).turn().table([header, ["Heron", "barge", "4"]], y=90)
    )
    (table,) = read("a.pdf", book.bytes()).documents[0].blocks
    assert ([row[0] for row in table.rows], table.row_locators) == (["Name", "Lark", "Heron"], ["p. 1", "p. 1", "p. 2"])


def test_a_contents_page_is_dropped(text):
    book = Book().lines(["Contents"], size=16).lines(["Wickford . . . . . . . 2", "Saltmere . . . . . . . 3"], y=130)
    assert text(book.turn().lines(["History"], size=16).lines(LEFT + RIGHT, y=130)) == f"# History\n\n{SENTENCE}"


def test_a_price_list_with_leaders_is_kept(text):
    book = Book().lines(["Wares"], size=16).lines(["Lantern . . . . . . . 12", "Rope . . . . . . . 3"], y=130)
    read = text(book.lines(LEFT + RIGHT, y=200))
    assert all(word in read for word in ("Lantern", "12", "Rope"))


def test_a_page_that_is_drawn_sideways_reads_the_same(text):
    book = Book()
    book.canvas.transform(0, 1, -1, 0, 600, 0)
    assert text(book.lines(LEFT, y=200).lines(RIGHT, x=240, y=200)) == SENTENCE


def test_form_fields_are_read_and_comments_are_secret(read):
    book = Book().lines(["A sheet."])
    book.canvas.acroForm.textfield(name="Home", value="Wickford", x=40, y=300)
    book.canvas.textAnnotation("She is lying.", Rect=(0, 0, 20, 20))
    blocks = read("a.pdf", book.bytes()).documents[0].blocks
    assert [(b.text, b.secret) for b in blocks] == [
        ("A sheet.", False),
        ("Home: Wickford", False),
        ("She is lying.", True),
    ]


@pytest.mark.skipif(not ocr_available(), reason="needs the ocr extra")
def test_a_scanned_page_is_read_by_ocr_in_column_order(read):
    reading = read("a.pdf", scan_of(Book().lines(LEFT).lines(RIGHT, x=240)).bytes())
    assert render_blocks(reading.documents[0].blocks).replace("’", "'") == SENTENCE
    assert [notice.code for notice in reading.notices] == ["read-by-ocr"]


def test_without_ocr_a_scan_says_how_to_get_it(read, monkeypatch):
    monkeypatch.setattr("lorefold.ingest.files.ocr.find_spec", lambda module: None)
    with pytest.raises(InputError, match=r"needs OCR.*\[ocr\]"):
        read("a.pdf", scan_of(Book().lines(LEFT)).bytes())
    (notice,) = read("b.pdf", scan_of(Book().lines(LEFT)).lines(LEFT + RIGHT).bytes()).notices
    assert (notice.code, notice.locator) == ("needs-ocr", "p. 1")


def test_a_password_protected_file_says_so(read):
    with pytest.raises(InputError, match="password-protected"):
        read("a.pdf", Book(encrypt="heron").lines(LEFT).bytes())


def test_a_file_that_is_cut_short_says_so(read):
    with pytest.raises(InputError, match="damaged or cut short"):
        read("a.pdf", Book().lines(LEFT).bytes()[:300])


def test_every_page_of_a_long_book_is_read_once(read):
    book = Book()
    for number in range(140):
        book.lines([f"Day {number} was wet."], y=300).turn()
    blocks = read("a.pdf", book.bytes()).documents[0].blocks
    assert [block.text for block in blocks] == [f"Day {number} was wet." for number in range(140)]


@pytest.mark.parametrize("font", ["", "i"])
def test_a_space_that_takes_no_room_after_a_ligature_goes(text, font):
    book = Book().lines(["It is fl "], font=font)
    book.lines(["ying off again."], x=40 + pdfmetrics.stringWidth("It is fl", FONTS[font], 10), font=font)
    assert text(book).strip("*") == "It is flying off again."


def test_headings_that_are_numbered_in_a_row_have_one_rank_and_their_legend_is_not_said_twice(read):
    shops = ["Mill", "Forge", "Inn", "Dairy", "Chapel", "Tannery", "Gaol", "Weir", "Ferry"]
    titles = [f"{n}. {shop.upper()}{' - The Wet Boot' * (shop == 'Inn')}" for n, shop in enumerate(shops, 1)]
    book = Book().lines([f"{n}. {shop}{' (burnt)' * (shop == 'Forge')}" for n, shop in enumerate(shops, 1)]).turn()
    for at, title in enumerate(titles):
        book.lines([title], y=40 + 60 * at, size=14, font="b").lines(["It is shut on feast days."], y=60 + 60 * at)
    blocks = read("a.pdf", book.bytes()).documents[0].blocks
    assert [(block.level, block.text) for block in blocks if hasattr(block, "level")][-8:] == [
        (1, t) for t in titles[1:]
    ]
    assert "Dairy" not in render_blocks(blocks)
    assert "feast days.\n\nForge (burnt)\n\n# 3. INN" in render_blocks(blocks)


def test_lines_that_a_scanner_garbled_are_left_out_and_reported(read, monkeypatch):
    monkeypatch.setattr("lorefold.ingest.files.ocr.find_spec", lambda module: None)
    book = Book().lines(["IJ,e Hfill be1ow IJ,e wcir hns si.ood iDle siJtce"] * 6, y=200).lines(["A letter, in ink."])
    book.canvas.drawImage(ImageReader(pypdfium2.PdfDocument(Book().turn().bytes())[0].render().to_pil()), 0, 0, 50, 50)
    reading = read("a.pdf", book.bytes())
    assert render_blocks(reading.documents[0].blocks) == "A letter, in ink."
    assert [(notice.code, notice.locator) for notice in reading.notices] == [("needs-ocr", "p. 1")]
