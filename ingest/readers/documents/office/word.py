"""Word files, with their tracked changes taken as accepted."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from lorefold.ingest.document import Image, Reading
from lorefold.ingest.files.package import Package, holds_part, open_package, part_at
from lorefold.ingest.files.safe_xml import tag_name, xml_fault
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.documents.framing import reading_of
from lorefold.ingest.readers.documents.grid import count_in
from lorefold.ingest.readers.documents.office.flow import Box, Grid, Node, Text, flow_blocks, set_off
from lorefold.ingest.readers.documents.office.word_styles import Numbering, Styles, W, formatted, value_of
from lorefold.ingest.readers.documents.spans import Span, Style
from lorefold.ingest.readers.reader import FileReader

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_STRICT_NAMESPACES = {
    b"http://purl.oclc.org/ooxml/wordprocessingml/main": W[1:-1].encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": _R[1:-1].encode(),
}
_SUFFIXES = (".docx", ".docm", ".dotx")
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_UNSEEN = frozenset({"del", "moveFrom", "pPr", "rPr", "sdtPr", "Fallback", "rt"})
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOTES = {"footnoteReference": "footnotes", "endnoteReference": "endnotes", "commentReference": "comments"}
_QUOTE_STYLE = re.compile(r"quot|block text|read.?aloud|boxed|sidebar")
_CONTENTS_STYLE = re.compile(r"toc ?(?:\d|heading)|contents (?:\d|heading)|table of figures")
_LIST_STYLE_DEPTH = re.compile(r"list (?:bullet|number) ([2-5])")
_FIELD_LINK = re.compile(r'\s*HYPERLINK\s+"([^"]+)"')


def _read_word(item: Item, tree: Tree) -> Reading:
    if item.head.startswith(_COMPOUND_FILE):
        raise InputError(
            "it is password-protected, or in Word's old binary format; save a copy as .docx with no password"
        )
    with open_package(item) as package:
        nodes = _WordFile(package).body()
    return reading_of(flow_blocks(nodes), item, tree)


class _WordFile:
    def __init__(self, package: Package) -> None:
        self.package = package
        self.main = self._related("", "officeDocument") or "word/document.xml"
        self.styles = Styles(self._part(self._related(self.main, "styles")))
        self.numbering = Numbering(self._part(self._related(self.main, "numbering")))
        self.targets = {link.get("Id", ""): link.get("Target", "") for link in self._relationships(self.main)}
        self.notes = {
            (kind, note.get(f"{W}id")): note
            for kind in _NOTES.values()
            for note in self._part(self._related(self.main, kind))
        }
        self.field_link = ""  # the address of the HYPERLINK field that the walk is in

    def body(self) -> list[Node]:
        return self._nodes(self._part(self.main))

    def _relationships(self, part: str) -> list[Element]:
        folder, name = posixpath.split(part)
        path = posixpath.join(folder, "_rels", f"{name}.rels")
        return list(self.package.xml(path)) if path in self.package else []

    def _related(self, part: str, kind: str) -> str:
        links = (link for link in self._relationships(part) if link.get("Type", "").endswith(f"/{kind}"))
        return next((path for link in links if (path := part_at(link.get("Target", ""), part)) in self.package), "")

    def _part(self, path: str) -> Element:
        """Part by part, since python-docx refuses a whole file for one dangling link, or for being Strict."""
        from docx.oxml.parser import parse_xml
        from lxml.etree import XMLSyntaxError

        content = self.package.read(path) if path else b"<absent/>"
        for strict, usual in _STRICT_NAMESPACES.items():
            content = content.replace(strict, usual)
        try:
            return parse_xml(content)
        except XMLSyntaxError as error:
            raise InputError(xml_fault(error, path)) from None

    def _nodes(self, parent: Element) -> list[Node]:
        nodes: list[Node] = []
        for element in _seen(parent, "p", "tbl"):
            nodes += self._paragraph(element) if element.tag == f"{W}p" else [self._grid(element)]
        return nodes

    def _paragraph(self, element: Element) -> list[Node]:
        style_id = value_of(element, "pPr/pStyle") or self.styles.default_id
        name = self.styles.name(style_id)
        if _CONTENTS_STYLE.fullmatch(name):
            return []
        text = Text([], self.styles.heading_level(element, style_id), is_title=name == "title")
        text.quote = bool(_QUOTE_STYLE.search(name))
        beside: list[Node] = []
        self.field_link = ""
        self._inline(element, self.styles.applied(style_id, self.styles.base), text.spans, beside)
        if name == "subtitle":  # large, but no heading
            text.level, text.spans = (
                0,
                [Span(span.text, span.style._replace(size=0, bold=False)) for span in text.spans],
            )
        list_id = self.styles.setting(element, style_id, "pPr/numPr/numId")
        if list_id not in ("", "0") and text.spans:
            level = self.styles.setting(element, style_id, "pPr/numPr/ilvl")
            text.depth = int(level) if level.isdecimal() and len(level) == 1 else 0
            text.number = self.numbering.next_number(list_id, text.depth)
            if named := _LIST_STYLE_DEPTH.fullmatch(name):
                text.depth = text.depth or int(named[1]) - 1
        return [text, *beside]

    def _inline(self, parent: Element, style: Style, spans: list[Span], beside: list[Node]) -> None:
        """Gathers a paragraph's text, and the pictures, text boxes and notes that hang from it."""
        for element in parent:
            tag = tag_name(element)
            if tag == "t":
                spans.append(
                    Span(element.text or "", style._replace(href=self.field_link) if self.field_link else style)
                )
            elif tag in _SIGNS:
                spans.append(Span(_SIGNS[tag], style))
            elif tag == "r":
                own = formatted(self.styles.applied(value_of(element, "rPr/rStyle"), style), element.find(f"{W}rPr"))
                self._inline(element, own, spans, beside)
            elif tag == "hyperlink":
                self._inline(
                    element, style._replace(href=self.targets.get(element.get(f"{_R}id", ""), "")), spans, beside
                )
            elif tag == "instrText" and (link := _FIELD_LINK.match(element.text or "")):
                self.field_link = link[1]
            elif tag == "fldChar" and element.get(f"{W}fldCharType") == "end":
                self.field_link = ""
            elif tag in _NOTES or tag in ("txbxContent", "blip", "imagedata"):
                beside += self._attached(element, tag, style.secret)
            elif tag not in _UNSEEN:
                self._inline(element, style, spans, beside)

    def _attached(self, element: Element, tag: str, secret: bool) -> list[Node]:
        if tag == "txbxContent":
            return set_off(self._nodes(element), secret)
        if tag in _NOTES:
            note = self.notes.pop((_NOTES[tag], element.get(f"{W}id")), None)
            # A comment is the author's aside, and was never meant for players.
            return [] if note is None else set_off(self._nodes(note), secret or tag == "commentReference")
        target = self.targets.get(element.get(f"{_R}embed") or element.get(f"{_R}id") or "", "")
        attachment = self.package.picture(part_at(target, self.main))
        drawing = next(element.iterancestors(f"{W}drawing"), element)
        alt = next((about.get("descr", "") for about in drawing.iter("{*}docPr")), "")
        return [Image(attachment, alt, secret=secret)] if attachment else []

    def _grid(self, table: Element) -> Grid:
        rows = []
        above: dict[int, Box] = {}  # by the column that it starts in
        for row in _seen(table, "tr"):
            if row.find(f"{W}trPr/{W}del") is not None:
                continue
            skipped = value_of(row, "trPr/gridBefore")
            boxes = [Box(columns=count_in(skipped))] if skipped not in ("", "0") else []
            column = sum(box.columns for box in boxes)
            for cell in _seen(row, "tc"):
                box = Box(self._nodes(cell), columns=count_in(value_of(cell, "tcPr/gridSpan")))
                is_merged = cell.find(f"{W}tcPr/{W}vMerge") is not None and value_of(cell, "tcPr/vMerge") != "restart"
                if is_merged and column in above:
                    above[column].rows += 1
                    above[column].nodes += box.nodes
                else:
                    boxes.append(box)
                    above[column] = box
                column += box.columns
            rows.append(boxes)
        return Grid(rows)


def _seen(parent: Element, *tags: str) -> Iterator[Element]:
    """The nearest descendants with these tags, through content controls and insertions but not deletions."""
    for element in parent:
        tag = tag_name(element)
        if tag in tags:
            yield element
        elif tag not in _UNSEEN:
            yield from _seen(element, *tags)


def _is_word(item: Item) -> bool:
    if item.suffix in (*_SUFFIXES, ".doc") and item.head.startswith(_COMPOUND_FILE):
        return True
    return holds_part(item, "[Content_Types].xml" if item.suffix in _SUFFIXES else "word/document.xml")


DOCX = FileReader("docx", (*_SUFFIXES, ".doc"), _is_word, _read_word)
