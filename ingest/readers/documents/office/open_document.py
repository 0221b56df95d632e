"""OpenDocument text, as LibreOffice saves it: zipped, or flat in one XML file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from lorefold.ingest.document import Image, Reading
from lorefold.ingest.files.package import Package, holds_part, open_package, part_at
from lorefold.ingest.files.safe_xml import parse_xml, tag_name
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.documents.framing import reading_of
from lorefold.ingest.readers.documents.grid import count_in
from lorefold.ingest.readers.documents.office.flow import Box, Grid, Node, Text, flow_blocks, set_off
from lorefold.ingest.readers.documents.spans import Span, Style
from lorefold.ingest.readers.hiding import is_secret_name
from lorefold.ingest.readers.reader import FileReader

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_TEXT, _STYLE, _TABLE = (f"{{urn:oasis:names:tc:opendocument:xmlns:{n}:1.0}}" for n in ("text", "style", "table"))
_FO = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}"
_HREF = "{http://www.w3.org/1999/xlink}href"
_MEDIA_TYPE = b"application/vnd.oasis.opendocument.text"
_UNSEEN = frozenset(
    {"tracked-changes", "table-of-content", "alphabetical-index", "illustration-index", "note-citation", "creator"}
    | {"date", "creator-initials", "binary-data", "title", "desc", "ruby-text"}
)
_SIGNS = {"s": " ", "tab": "\t", "line-break": "\n"}
_SIZE = re.compile(r"(\d+(?:\.\d+)?)(pt|%)")
_LONGEST_ANCESTRY = 20
_MOST_REPEATS = 64


def _read_open_document(item: Item, tree: Tree) -> Reading:
    if not item.head.startswith(b"PK"):
        nodes = _OpenDocument([parse_xml(item.text())], None).body()
        return reading_of(flow_blocks(nodes), item, tree)
    with open_package(item) as package:
        manifest = package.read("META-INF/manifest.xml") if "META-INF/manifest.xml" in package else b""
        if b"encryption-data" in manifest:
            raise InputError("it is password-protected; open it and save a copy with no password")
        roots = [package.xml("styles.xml")] if "styles.xml" in package else []
        nodes = _OpenDocument([*roots, package.xml("content.xml")], package).body()
    return reading_of(flow_blocks(nodes), item, tree)


class _OpenDocument:
    """The last of `roots` holds the text; any may hold styles."""

    def __init__(self, roots: list[Element], package: Package | None) -> None:
        self.content, self.package = roots[-1], package
        self.styles = {s.get(f"{_STYLE}name"): s for root in roots for s in root.iter(f"{_STYLE}style")}
        self.lists = {s.get(f"{_STYLE}name"): s for root in roots for s in root.iter(f"{_TEXT}list-style")}
        self.base = Style(size=12)
        for default in roots[0].iterfind(f".//{_STYLE}default-style[@{_STYLE}family='paragraph']"):
            self.base = _formatted(self.base, default)

    def body(self) -> list[Node]:
        return [node for body in self.content.iterfind("{*}body") for node in self._nodes(body)]

    def _ancestry(self, element: Element) -> Iterator[Element]:
        style = self.styles.get(element.get(f"{_TEXT}style-name", ""))
        for _ in range(_LONGEST_ANCESTRY):
            if style is None:
                return
            yield style
            style = self.styles.get(style.get(f"{_STYLE}parent-style-name", ""))

    def _style_of(self, element: Element, outer: Style) -> Style:
        for style in reversed(list(self._ancestry(element))):
            outer = _formatted(outer, style)
        is_named_secret = any(is_secret_name(name.replace("_20_", " ")) for name in self._style_names(element))
        return outer._replace(secret=True) if is_named_secret or _is_hidden(element) else outer

    def _style_names(self, element: Element) -> set[str]:
        return {element.get(f"{_TEXT}style-name", ""), *(s.get(f"{_STYLE}name", "") for s in self._ancestry(element))}

    def _nodes(self, parent: Element) -> list[Node]:
        nodes: list[Node] = []
        for element in parent:
            tag = tag_name(element)
            if tag in ("p", "h"):
                nodes += self._paragraph(element)
            elif tag == "list":
                nodes += self._list(element, 0, None)
            elif tag == "table":
                nodes.append(self._grid(element))
            elif tag == "image":
                attachment = self.package and self.package.picture(part_at(element.get(_HREF, ""), ""))
                if attachment:
                    nodes.append(Image(attachment, parent.findtext("{*}title") or ""))
            elif tag == "section" and _is_hidden(element):
                nodes += set_off(self._nodes(element), secret=True)
            elif tag not in _UNSEEN:
                nodes += self._nodes(element)
        return nodes

    def _paragraph(self, element: Element) -> list[Node]:
        names = self._style_names(element)
        text = Text([], is_title="Title" in names, quote="Quotations" in names)
        if tag_name(element) == "h":
            text.level = count_in(element.get(f"{_TEXT}outline-level"))
        beside: list[Node] = []
        style = self.base if "Subtitle" in names else self._style_of(element, self.base)
        self._inline(element, style, text.spans, beside)
        return [text, *beside]

    def _inline(self, parent: Element, style: Style, spans: list[Span], beside: list[Node]) -> None:
        spans.append(Span((parent.text or "").replace("\n", " "), style))
        for element in parent:
            tag = tag_name(element)
            if tag in _SIGNS:
                spans.append(Span(_SIGNS[tag], style))
            elif tag in ("note", "annotation"):
                beside += set_off(self._nodes(element), style.secret or tag == "annotation")
            elif tag == "a":
                self._inline(element, style._replace(href=element.get(_HREF, "")), spans, beside)
            elif tag and not element.tag.startswith(_TEXT):  # a frame or a shape
                beside += set_off(self._nodes(element), secret=True) if style.secret else self._nodes(element)
            elif tag and tag != "ruby-text":
                self._inline(element, self._style_of(element, style), spans, beside)
            spans.append(Span((element.tail or "").replace("\n", " "), style))

    def _list(self, element: Element, depth: int, shape: Element | None) -> list[Node]:
        shape = self.lists.get(element.get(f"{_TEXT}style-name", ""), shape)
        path = f"{_TEXT}list-level-style-number[@{_TEXT}level='{depth + 1}']"
        numbering = None if shape is None else shape.find(path)
        nodes: list[Node] = []
        for number, entry in enumerate(
            element, 1 if numbering is None else count_in(numbering.get(f"{_TEXT}start-value"))
        ):
            for at, child in enumerate(entry):
                if tag_name(child) == "list":
                    nodes += self._list(child, depth + 1, shape)
                elif tag_name(child) in ("p", "h"):
                    nodes += (found := self._paragraph(child))
                    if isinstance(text := found[0], Text) and at == 0:
                        text.depth, text.number = depth, "" if numbering is None else f"{number}."
        return nodes

    def _grid(self, table: Element) -> Grid:
        rows = []
        for row in table.iter(f"{_TABLE}table-row"):
            if next(row.iterancestors(f"{_TABLE}table")) is table:
                rows.append([box for cell in row.iterchildren(f"{_TABLE}table-cell") for box in self._boxes(cell)])
        return Grid(rows)

    def _boxes(self, cell: Element) -> list[Box]:
        rows, columns, repeats = (
            count_in(cell.get(f"{_TABLE}number-{what}"))
            for what in ("rows-spanned", "columns-spanned", "columns-repeated")
        )
        return [Box(self._nodes(cell), rows, columns)] * min(repeats, _MOST_REPEATS)


def _is_hidden(element: Element) -> bool:
    """A section or a field may be hidden on a condition, and a paragraph by a field within it."""
    fields = (element, *element.iterchildren(f"{_TEXT}hidden-paragraph"))
    return element.get(f"{_TEXT}display") == "none" or any(each.get(f"{_TEXT}is-hidden") == "true" for each in fields)


def _formatted(style: Style, definition: Element) -> Style:
    settings = definition.find(f"{_STYLE}text-properties")
    if settings is None:
        return style
    if weight := settings.get(f"{_FO}font-weight"):
        style = style._replace(bold=weight in ("bold", "600", "700", "800", "900"))
    if slant := settings.get(f"{_FO}font-style"):
        style = style._replace(italic=slant != "normal")
    if stroke := settings.get(f"{_STYLE}text-line-through-style"):
        style = style._replace(struck=stroke != "none")
    if position := settings.get(f"{_STYLE}text-position"):
        style = style._replace(raised=not position.startswith(("sub", "-", "0")))
    if size := _SIZE.fullmatch(settings.get(f"{_FO}font-size", "")):
        style = style._replace(size=float(size[1]) * (style.size / 100 if size[2] == "%" else 1))
    return style._replace(secret=True) if settings.get(f"{_TEXT}display") == "none" else style


def _is_open_document(item: Item) -> bool:
    if item.head.startswith(b"PK"):
        return _MEDIA_TYPE in item.head[:120] or (item.suffix == ".odt" and holds_part(item, "content.xml"))
    return item.start.startswith("<?xml") and f'mimetype="{_MEDIA_TYPE.decode()}' in item.start


ODT = FileReader("odt", (".odt", ".ott", ".fodt"), _is_open_document, _read_open_document)
