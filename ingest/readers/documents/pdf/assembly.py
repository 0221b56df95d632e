"""Gathers the pages' lines into blocks. A paragraph runs on over columns, pages and the boxes that interrupt it."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import groupby

from lorefold.ingest.document import Block, Heading, ListItem, Paragraph, Rule, Table
from lorefold.ingest.readers.documents.grid import Cell, table_of
from lorefold.ingest.readers.documents.pdf.breaks import Break, break_before, ends_sentence
from lorefold.ingest.readers.documents.pdf.design import Design
from lorefold.ingest.readers.documents.pdf.headings import Found, HeadingFinder, Look, alike_in_series, levels_of
from lorefold.ingest.readers.documents.pdf.model import BROKEN_WORD, Line, PageTable, Part
from lorefold.ingest.readers.documents.pdf.spelling import protected
from lorefold.ingest.readers.documents.spans import Span, Style, as_markdown, unstyled
from lorefold.ingest.readers.documents.typography import are_page_references, ends_in_leader, marker_of, without_start

_STYLES = {(bold, italic): Style(bold, italic) for bold in (False, True) for italic in (False, True)}
_UNSPACED_SCRIPT = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]")
_ORNAMENT = re.compile(r"^[^\w(\[\"“'‘¿¡#]+\s*")
_RESUMES_WITHIN = 1  # pages


@dataclass(slots=True)
class _Open:
    """A paragraph that may still grow. `at` is the place that is kept for it among the blocks."""

    at: int
    first_page: int
    last_page: int
    depth: int
    lines: list[Line] = field(default_factory=list)
    breaks: list[Break] = field(default_factory=list)


class Assembly:
    def __init__(self, design: Design, bookmarks: dict[tuple[int, str], int]) -> None:
        self._design, self._finder = design, HeadingFinder(design, bookmarks)
        self._blocks: list[Block] = []
        self._headings: list[tuple[Heading, Look, int | None]] = []
        self._open: _Open | None = None
        self._interrupted: _Open | None = None
        self._indents: list[float] = []  # of the list entries above
        self._in_box = False

    def add_page(self, parts: list[Part], page: int) -> None:
        if are_page_references([part.text for part in parts if isinstance(part, Line) and ends_in_leader(part.text)]):
            parts = [part for part in parts if not (isinstance(part, Line) and ends_in_leader(part.text))]
        at = 0
        while at < len(parts):
            part = parts[at]
            above = self._open.lines[-1] if self._open and at else None
            if heading := self._finder.at(parts, at, above, page):
                self._add_heading(heading, page)
            elif isinstance(part, PageTable):
                self._add_table(part, page, opens_page=at == 0)
            else:
                self._add_line(part, page)
            at += len(heading.lines) if heading else 1

    def add(self, block: Block) -> None:
        """Adds a block without ending the paragraph that is open."""
        self._blocks.append(block)

    def finish(self) -> list[Block]:
        self._close()
        looks = alike_in_series([(heading.text, look) for heading, look, _ in self._headings])
        levels = levels_of([(look, depth) for look, (_, _, depth) in zip(looks, self._headings, strict=True)])
        for (heading, _, _), level in zip(self._headings, levels, strict=True):
            heading.level = level
        return [block for block in self._blocks if not isinstance(block, Paragraph | ListItem) or block.text]

    def _add_heading(self, found: Found, page: int) -> None:
        self._close()
        self._indents, self._in_box = [], False
        text = _ORNAMENT.sub("", as_markdown(unstyled(_spans(found.lines))))
        self._blocks.append(heading := Heading(1, text, f"p. {page}"))
        self._headings.append((heading, found.look, found.bookmark_depth))

    def _add_table(self, found: PageTable, page: int, opens_page: bool) -> None:
        self._close()
        cells = [[Cell(as_markdown(_spans(cell.lines)), cell.rows, cell.columns) for cell in row] for row in found.rows]
        table = table_of(cells, f"p. {page}")
        table.row_locators = [table.locator] * len(table.rows)
        last = self._blocks[-1] if self._blocks else None
        if not (opens_page and isinstance(last, Table) and len(last.rows[0]) == len(table.rows[0])):
            self._blocks.append(table)
            return
        repeated = int(table.rows[0] == last.rows[0])
        last.spans += [(row + len(last.rows) - repeated, *rest) for row, *rest in table.spans if row >= repeated]  # type: ignore[misc]
        last.rows += table.rows[repeated:]
        last.row_locators += table.row_locators[repeated:]

    def _add_line(self, line: Line, page: int) -> None:
        paragraph = self._open
        kind = break_before(line, paragraph.lines, self._design, page != paragraph.last_page) if paragraph else None
        if paragraph is None or kind in (None, Break.PARAGRAPH):
            waiting = self._interrupted
            self._close()
            paragraph = waiting if waiting and _resumes(waiting, line, page) else self._start(line, page)
            if paragraph is self._interrupted:
                self._interrupted = None
            self._open = paragraph
        paragraph.lines.append(line)
        paragraph.breaks.append(Break.LINE if kind is Break.LINE else Break.WRAP)
        paragraph.last_page = page

    def _start(self, line: Line, page: int) -> _Open:
        slack = 0.5 * line.font.size
        if not marker_of(line.text) or (self._indents and line.left > self._indents[-1] + 10 * slack):
            self._indents = []
        if marker_of(line.text):
            self._indents = [left for left in self._indents if left < line.left - slack] + [line.left]
        if self._leaves_box(line):
            self._blocks.append(Rule(f"p. {page}"))
        self._blocks.append(Paragraph(""))
        return _Open(len(self._blocks) - 1, page, page, max(len(self._indents) - 1, 0))

    def _leaves_box(self, line: Line) -> bool:
        """Whether the body resumes after a heading whose text was all in other, smaller type."""
        body, was_in_box = self._design.body, self._in_box
        is_small = line.font.size < 0.95 * body.size and line.font.family != body.family
        self._in_box = is_small and (was_in_box or (bool(self._blocks) and isinstance(self._blocks[-1], Heading)))
        return was_in_box and line.font[:2] == body[:2]

    def _close(self) -> None:
        if paragraph := self._open:
            self._blocks[paragraph.at] = _block_of(paragraph)
            last = paragraph.lines[-1]
            is_body = (
                abs(last.font.size - self._design.body.size) < 0.3 and last.font.family == self._design.body.family
            )
            if is_body and len(paragraph.lines) > 1 and last.margin - last.right < 4 * last.font.size:
                self._interrupted = self._interrupted if ends_sentence(last.text) else paragraph
        self._open = None


def _resumes(paragraph: _Open, line: Line, page: int) -> bool:
    last = paragraph.lines[-1]
    is_alike = (line.font.size, line.font.family) == (last.font.size, last.font.family)
    return is_alike and line.text[0].islower() and page - paragraph.last_page <= _RESUMES_WITHIN


def _block_of(paragraph: _Open) -> Block:
    first, last = paragraph.first_page, paragraph.last_page
    locator = f"p. {first}" if first == last else f"p. {first}-{last}"
    spans = _spans(paragraph.lines, paragraph.breaks)
    marker = marker_of(paragraph.lines[0].text)
    if marker is None:
        return Paragraph(as_markdown(spans), locator)
    return ListItem(as_markdown(without_start(spans, marker.length)), paragraph.depth, locator, number=marker.number)


def _spans(lines: list[Line], breaks: list[Break] | None = None) -> list[Span]:
    spans: list[Span] = []
    for at, line in enumerate(lines):
        if spans:
            spans[-1] = Span(_joined(spans[-1].text, line.text, breaks[at] if breaks else Break.WRAP), spans[-1].style)
        for count, (font, words) in enumerate(groupby(line.words, lambda word: word.font)):
            text = "".join([f" {word.text}" if word.spaced else word.text for word in words])
            spans.append(Span(protected(text if count else text.lstrip(" ")), _STYLES[font.bold, font.italic]))
    return spans


def _joined(end: str, start: str, kind: Break) -> str:
    """The end of a line, with what must stand between it and the next."""
    if kind is Break.LINE:
        return f"{end}\n"
    if end.endswith("\xad"):
        return end[:-1]
    if end.endswith(("-", "‐")) and not end[-2:-1].isspace():
        return end[:-1] + BROKEN_WORD
    is_closed_dash = end.endswith(("—", "–", "/")) and not end[-2:-1].isspace()
    return end if is_closed_dash or start[0] == "—" or _UNSPACED_SCRIPT.match(end[-1:]) else f"{end} "
