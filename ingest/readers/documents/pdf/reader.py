"""The PDF reader."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from itertools import groupby

from lorefold.ingest.document import Block, Heading, Paragraph, Reading
from lorefold.ingest.files.ocr import HOW_TO_GET_OCR
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.documents.framing import reading_of
from lorefold.ingest.readers.documents.pdf.assembly import Assembly
from lorefold.ingest.readers.documents.pdf.design import Design
from lorefold.ingest.readers.documents.pdf.grids import with_ruled_tables
from lorefold.ingest.readers.documents.pdf.model import Line, Page, Part
from lorefold.ingest.readers.documents.pdf.order import in_reading_order, untangled
from lorefold.ingest.readers.documents.pdf.pages import PdfFile
from lorefold.ingest.readers.documents.pdf.spelling import mend_words
from lorefold.ingest.readers.documents.pdf.tables import with_aligned_tables
from lorefold.ingest.readers.documents.spans import text_as_markdown
from lorefold.ingest.readers.documents.typography import without_contents
from lorefold.mappers.draft import Notice
from lorefold.world.names import name_key
from lorefold.world.text import count_of

_SAMPLE_RUNS, _SAMPLE_RUN = 6, 4  # runs of pages in a row, since a running header may change with each chapter


def read_pdf(item: Item, tree: Tree) -> Reading:
    with closing(PdfFile(item.file)) as pdf:
        blocks = _blocks(pdf)
    if not blocks and (pdf.without_text or pdf.garbled):
        raise InputError(f"its pages are pictures with no text, which needs OCR; {HOW_TO_GET_OCR}")
    if not blocks and pdf.damaged:
        raise InputError("none of its pages can be read; it is damaged")
    unknown_signs = mend_words(blocks)
    # The stored title is often a file name or a template's, so it counts only if the book shows it too.
    shown = {name_key(block.text) for block in blocks[:12] if isinstance(block, Heading)}
    reading = reading_of(without_contents(blocks), item, tree, pdf.title if name_key(pdf.title) in shown else "")
    reading.notices += _notices(pdf, item, unknown_signs)
    return reading


def _blocks(pdf: PdfFile) -> list[Block]:
    sample = {number: pdf.page(number) for number in _sample_of(pdf.page_count)}
    design = Design(list(sample.values()))
    assembly = Assembly(design, pdf.bookmarks())
    for number in range(1, pdf.page_count + 1):
        page = sample.pop(number, None) or pdf.page(number)
        assembly.add_page(_parts(page, design), number)
        if page.entries:
            lines = (f"{label}: {value}" if label else value for label, value in page.entries)
            assembly.add(Paragraph(text_as_markdown("\n".join(lines)), f"p. {number}"))
        for remark in page.remarks:
            assembly.add(Paragraph(text_as_markdown(remark), f"p. {number}", secret=True, quote=True))
    return assembly.finish()


def _sample_of(page_count: int) -> list[int]:
    step = max(_SAMPLE_RUN, page_count // _SAMPLE_RUNS)
    return [number for number in range(1, page_count + 1) if (number - 1) % step < _SAMPLE_RUN]


def _parts(page: Page, design: Design) -> list[Part]:
    """Text that runs another way, such as a caption up the side, follows the rest."""
    by_direction: dict[int, list[Line]] = {}
    for line in design.without_furniture(page):
        by_direction.setdefault(line.font.turns, []).append(line)
    parts: list[Part] = []
    for lines in sorted(by_direction.values(), key=len, reverse=True):
        rules = [] if lines[0].font.turns else page.rules
        parts += in_reading_order(with_aligned_tables(with_ruled_tables(untangled(lines), rules)))
    return parts


def _notices(pdf: PdfFile, item: Item, unknown_signs: int) -> Iterator[Notice]:
    for code, pages, text in (
        ("needs-ocr", pdf.without_text, f"no text was read, since it is a picture; to read it, {HOW_TO_GET_OCR}"),
        ("needs-ocr", pdf.garbled, f"lines that a scanner had garbled were left out; to read them, {HOW_TO_GET_OCR}"),
        ("picture-page", pdf.pictures, "taken for an illustration; to read words in it, import those pages alone"),
        ("read-by-ocr", pdf.by_ocr, "read by OCR, so check its names and numbers"),
        ("damaged-page", pdf.damaged, "damaged, and left out"),
    ):
        if pages:
            yield Notice(code, item.path, text, f"p. {_ranges(pages)}")
    if unknown_signs:
        text = f"its fonts do not say what {count_of(unknown_signs, 'sign')} stand for; each shows as \ufffd"
        yield Notice("unknown-signs", item.path, text)


def _ranges(pages: set[int]) -> str:
    runs = [[page for _, page in run] for _, run in groupby(enumerate(sorted(pages)), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
