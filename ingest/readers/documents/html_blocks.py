"""A piece of HTML as blocks. Pages, e-books and the rich text within exports all come through here."""

from __future__ import annotations

import base64
import binascii
import re
from collections.abc import Callable
from html import unescape
from typing import TYPE_CHECKING, NamedTuple

from lorefold.ingest.document import Block, Code, Heading, Image, ListItem, Paragraph, Rule, Table
from lorefold.ingest.items import attachment_from
from lorefold.ingest.readers.documents.grid import Cell, count_in, table_of
from lorefold.ingest.readers.documents.spans import (
    LinkResolver,
    PictureResolver,
    Span,
    Style,
    as_markdown,
    text_as_markdown,
    unstyled,
    words_in,
)
from lorefold.ingest.readers.documents.web.tree import COMMENT, DEEPEST, classes_of, parse_html, style_within, text_of
from lorefold.mappers.draft import Attachment

if TYPE_CHECKING:
    from lxml.etree import _Element as Element


_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_UNSEEN = frozenset(
    {"head", "title", "script", "style", "template", "noscript", "svg", "iframe", "object", "select", "rp", "map"}
)
_QUOTES = frozenset({"blockquote", "aside"})
_CONTAINERS = frozenset(
    {"p", "div", "section", "article", "main", "header", "footer", "nav", "figure", "figcaption", "center", "address"}
    | {"form", "fieldset", "legend", "summary", "caption", "tr", "td", "th", "dd", "dt", "hgroup", *_QUOTES}
)
_BLANK_LINE = re.compile(r"\n\s*\n")
_EMBEDDED_PICTURE = re.compile(r"data:image/(png|jpe?g|gif|webp|bmp);base64,", re.I)


def html_blocks(
    html: str, *, link: LinkResolver | None = None, picture: PictureResolver | None = None, locator: str = ""
) -> list[Block]:
    """`link(href, words)` may turn an anchor into a reference, and `picture(src)` finds an image's file.

    In text with no tags at all, line breaks stay and a blank line ends a paragraph.
    """
    if "<" not in html:
        texts = (text_as_markdown(unescape(part)) for part in _BLANK_LINE.split(html))
        return [Paragraph(text, locator) for text in texts if text]
    return element_blocks(parse_html(html), link=link, picture=picture, locate=lambda _: locator)


def inline_markdown(html: str, *, link: LinkResolver | None = None) -> str:
    """A short value as inline Markdown, a line for each block. It cannot mark secrets; `html_blocks` can."""
    if "<" not in html:
        return text_as_markdown(unescape(html))
    return lines_of([block for block in html_blocks(html, link=link) if not block.hidden])


def element_blocks(
    element: Element, *, link: LinkResolver | None, picture: PictureResolver | None, locate: Callable[[Element], str]
) -> list[Block]:
    walk = _Walk(link, picture, locate)
    walk.block(element, _Place(), Style())
    return walk.blocks


def lines_of(blocks: list[Block]) -> str:
    lines = []
    for block in blocks:
        if isinstance(block, Table):
            lines += [", ".join(filter(None, row)) for row in block.rows]
        elif isinstance(block, Code):
            lines.append(text_as_markdown(block.text))
        elif isinstance(block, Heading):
            lines.append(block.text if "**" in block.text else f"**{block.text}**")
        elif isinstance(block, Paragraph | ListItem):
            lines.append(block.text)
    return "\n".join(filter(None, lines))


class _Place(NamedTuple):
    """What the enclosing elements make of the text within them."""

    nesting: int = 0
    list_depth: int = -1
    heading: int = 0
    quote: bool = False


class _Walk:
    """Gathers inline text until a block starts or ends, and then sets it down as a block of its own."""

    def __init__(
        self, link: LinkResolver | None, picture: PictureResolver | None, locate: Callable[[Element], str]
    ) -> None:
        self.link, self.picture, self.locate = link, picture, locate
        self.blocks: list[Block] = []
        self.spans: list[Span] = []
        self.after: list[Block] = []  # pictures and comments follow the text that they stand in
        self.locator = ""
        self.marker: str | None = None  # of a list item that has no text yet
        self.level = 1  # of the heading above

    def block(self, element: Element, place: _Place, style: Style) -> None:
        self.locator = self.locate(element)
        self.children(element, place, style)
        self.flush(place)

    def children(self, element: Element, place: _Place, style: Style) -> None:
        if element.text:
            self.spans.append(Span(element.text.replace("\n", " "), style))
        for child in element:
            if isinstance(child.tag, str) and child.tag not in _UNSEEN:
                self.visit(child, place._replace(nesting=place.nesting + 1), style_within(child, style))
            if child.tail:
                self.spans.append(Span(child.tail.replace("\n", " "), style))

    def visit(self, element: Element, place: _Place, style: Style) -> None:
        tag = element.tag
        if place.nesting > DEEPEST:
            self.spans.append(Span(" ".join(map(str, element.itertext())).replace("\n", " "), style))
        elif comment := element.get(COMMENT):
            self.after.append(Paragraph(text_as_markdown(comment), self.locator, secret=True, hidden=True))
        elif tag == "br":
            self.spans.append(Span("\n", style))
        elif tag == "img":
            self.image(element, style)
        elif tag in _CONTAINERS or tag in _HEADINGS:
            self.flush(place)
            quote = place.quote or tag in _QUOTES or "callout" in classes_of(element)
            self.block(element, place._replace(heading=_HEADINGS.get(tag, place.heading), quote=quote), style)
        elif structure := _STRUCTURES.get(tag):
            self.flush(place)
            self.locator = self.locate(element)
            structure(self, element, place, style)
        else:
            self.children(element, place, style)

    def flush(self, place: _Place) -> None:
        spans, self.spans = self.spans, []
        if any(span.text.strip() for span in spans):
            # Secret words within a public sentence become a block of their own, just after it.
            for secret in (False, True):
                if part := [span for span in spans if span.style.secret == secret]:
                    self.set_down(part, place, secret)
        self.blocks += self.after
        self.after = []

    def set_down(self, spans: list[Span], place: _Place, secret: bool) -> None:
        text = as_markdown(unstyled(spans) if place.heading else spans, self.link)
        if not text:
            return
        last = self.blocks[-1] if self.blocks else None
        if place.heading:
            self.blocks.append(Heading(place.heading, text, self.locator, secret, container=("secret",) * secret))
            self.level, self.marker = place.heading, None
        elif self.marker is not None:
            text = _BLANK_LINE.sub("\n", text)
            self.blocks.append(ListItem(text, max(place.list_depth, 0), self.locator, secret, self.marker, place.quote))
            self.marker = None
        elif isinstance(last, ListItem) and (last.depth, last.secret) == (place.list_depth, secret):
            last.text += "\n" + _BLANK_LINE.sub("\n", text)
        else:
            self.blocks += [Paragraph(part, self.locator, secret, place.quote) for part in _BLANK_LINE.split(text)]

    def image(self, element: Element, style: Style) -> None:
        src = (element.get("data-src") or element.get("src") or "").strip()
        if embedded := _EMBEDDED_PICTURE.match(src):
            attachment, src = _decoded(src[embedded.end() :], embedded[1]), ""
        else:
            attachment = self.picture(src) if self.picture and src else None
        if attachment or (src and not src.startswith("data:")):
            self.after.append(Image(attachment, element.get("alt", ""), src, self.locator, style.secret))

    def rule(self, element: Element, place: _Place, style: Style) -> None:
        self.blocks.append(Rule(self.locator, style.secret))

    def preformatted(self, element: Element, place: _Place, style: Style) -> None:
        for line_break in element.iter("br"):
            line_break.text = "\n"
        text = "".join(map(str, element.itertext())).strip("\n")
        code = element.find("code")
        if code is None or element.find(".//*[@class]") not in (None, code):
            # Not marked as code, this is prose whose author wanted its line breaks kept.
            for inner in element.iter():
                inner.text = inner.text and inner.text.replace("\n", "\u2028")
                if inner is not element:
                    inner.tail = inner.tail and inner.tail.replace("\n", "\u2028")
            self.children(element, place, style)
            self.spans = [Span(span.text.replace("\u2028", "\n"), span.style) for span in self.spans]
            self.flush(place)
        elif text.strip():
            language = next((name[9:] for name in classes_of(code) if name.startswith("language-")), "")
            self.blocks.append(Code(language, text, self.locator, style.secret or style_within(code, style).secret))

    def listing(self, element: Element, place: _Place, style: Style) -> None:
        if element.tag == "ol":
            for number, entry in enumerate(element.iterchildren("li"), count_in(element.get("start"))):
                entry.set("value", entry.get("value") or str(number))
        levels = count_in(element.get("data-levels"))  # where a flat list stands for a nested one
        self.block(element, place._replace(list_depth=place.list_depth + levels), style)

    def entry(self, element: Element, place: _Place, style: Style) -> None:
        number = element.get("value", "")
        self.marker = f"{number}." if number.isdecimal() else ""
        self.block(element, place, style)
        self.marker = None

    def definitions(self, element: Element, place: _Place, style: Style) -> None:
        """A term and its first definition make one entry, as `**Term**: definition` would in Markdown."""
        for term in element.xpath("dt | div/dt"):  # type: ignore[union-attr]
            _join_definition(term)  # type: ignore[arg-type]
        self.block(element, place._replace(list_depth=place.list_depth + (element.find(".//li") is not None)), style)

    def toggle(self, element: Element, place: _Place, style: Style) -> None:
        """Its label is a heading over what it hides, and a rule ends it."""
        label, outer_level = element.find("summary"), self.level
        name = "" if label is None else text_of(label)
        if label is not None and len(name) <= 100 and next(label.iter(*_HEADINGS), None) is None:
            label.tag = f"h{min(outer_level + 1, 6)}"
        first = len(self.blocks)
        self.block(element, place._replace(list_depth=-1), style)
        self.blocks.append(Rule(self.locator, style.secret))
        for block in self.blocks[first:] if label is not None else ():
            block.container += (name,)
        self.level = outer_level

    def table(self, element: Element, place: _Place, style: Style) -> None:
        rows = [row for row in element.iter("tr") if next(row.iterancestors("table")) is element]
        grid = [list(row.iterchildren("td", "th")) for row in rows]
        if _is_layout(element, grid):
            self.block(element, place._replace(quote=place.quote or sum(map(len, grid)) == 1), style)
            return
        for caption in element.iterchildren("caption"):
            self.block(caption, place, style_within(caption, style)._replace(bold=True))
        after: list[Block] = []
        styles = [_row_style(row, element, style) for row in rows]
        cells = [[self.cell(cell, place, on, after) for cell in row] for row, on in zip(grid, styles, strict=True)]
        table = table_of(cells, self.locate(element))
        table.secret, table.row_locators = style.secret, [self.locate(row) for row in rows]
        table.secret_rows = {at for at, on in enumerate(styles) if on.secret and not style.secret}
        self.blocks += [table, *after] if any(map(any, table.rows)) else after

    def cell(self, element: Element, place: _Place, row_style: Style, after: list[Block]) -> Cell:
        """What a cell cannot hold, pictures and secrets within a public row, goes to `after`."""
        walk = _Walk(self.link, self.picture, self.locate)
        walk.block(element, _Place(place.nesting + 2), style_within(element, row_style))
        held: list[Block] = []
        for block in walk.blocks:
            (after if isinstance(block, Image) or block.secret != row_style.secret else held).append(block)
        return Cell(lines_of(held), count_in(element.get("rowspan")), count_in(element.get("colspan")))


_STRUCTURES: dict[str, Callable[[_Walk, Element, _Place, Style], None]] = {
    "hr": _Walk.rule,
    "pre": _Walk.preformatted,
    "ul": _Walk.listing,
    "ol": _Walk.listing,
    "li": _Walk.entry,
    "dl": _Walk.definitions,
    "details": _Walk.toggle,
    "table": _Walk.table,
}


def _join_definition(term: Element) -> None:
    definition = term.getnext()
    words = words_in([Span(text_of(term))])
    if definition is None or definition.tag != "dd":
        term.set("style", "font-weight: bold")
        return
    term.tag, definition.tag = "b", "li"
    for paragraph in (*term.iterchildren("p"), *list(definition)[:1]):
        if paragraph.tag == "p":
            paragraph.tag, paragraph.tail = "span", paragraph.tail or " "
    lead = (" " if words.endswith((":", ".")) else ": ") + (definition.text or "").lstrip()
    definition.text = None
    definition.insert(0, term)
    term.tail = lead
    if style_within(term, Style()).secret:
        definition.set("class", "secret")


def _is_layout(table: Element, grid: list[list[Element]]) -> bool:
    """Whether a table only places things on the page, or boxes them in."""
    if table.get("role") == "presentation" or max(map(len, grid), default=0) <= 1:
        return True
    if any(cell.tag == "th" for row in grid for cell in row):
        return False
    return next(table.iterdescendants("table", "h1", "h2", "h3"), None) is not None


def _row_style(row: Element, table: Element, style: Style) -> Style:
    group = row.getparent()
    return style_within(row, style if group is None or group is table else style_within(group, style))


def _decoded(data: str, suffix: str) -> Attachment | None:
    try:
        return attachment_from(base64.b64decode(data), suffix)
    except (binascii.Error, ValueError):
        return None
