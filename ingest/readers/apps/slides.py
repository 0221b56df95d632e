"""PowerPoint, and what Google Slides and Keynote export for it. A slide's title is a heading over its text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from lorefold.ingest.document import Block, Heading, Image, ListItem, Paragraph, Reading, Rule
from lorefold.ingest.files.package import Package, holds_part, open_package, part_at
from lorefold.ingest.files.safe_xml import tag_name
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.documents.framing import reading_of
from lorefold.ingest.readers.documents.grid import Cell, count_in, table_of
from lorefold.ingest.readers.documents.spans import Span, Style, as_markdown, unstyled
from lorefold.ingest.readers.reader import FileReader
from lorefold.world.text import plain

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_DECK = "ppt/presentation.xml"
_TITLES = ("title", "ctrTitle")
_FURNITURE = ("dt", "ftr", "hdr", "sldNum", "sldImg")  # placeholders that repeat on each slide
_ON, _OFF = ("1", "true"), ("0", "false")


class _Part:
    """A slide or other part, with the parts that it refers to."""

    def __init__(self, package: Package, path: str) -> None:
        self.package, self.root = package, package.xml(path)
        folder, _, name = path.rpartition("/")
        listing = f"{folder}/_rels/{name}.rels"
        relations = list(package.xml(listing)) if listing in package else []
        self.paths = {r.get("Id"): part_at(r.get("Target", ""), path) for r in relations}
        self.kinds = {r.get("Type", "").rpartition("/")[2]: self.paths[r.get("Id")] for r in relations}

    def path_for(self, element: Element | None, attribute: str) -> str:
        values = () if element is None else element.items()
        return next((self.paths.get(str(v), "") for key, v in values if str(key).endswith(f"}}{attribute}")), "")

    def related(self, kind: str) -> _Part | None:
        return _Part(self.package, self.kinds[kind]) if self.kinds.get(kind, "") in self.package else None


def _read(item: Item, tree: Tree) -> Reading:
    blocks: list[Block] = []
    title = ""
    with open_package(item) as package:
        deck = _Part(package, _DECK)
        for number, entry in enumerate(deck.root.iterfind("{*}sldIdLst/{*}sldId"), 1):
            slide = _Part(package, deck.path_for(entry, "id"))
            found = list(_slide_blocks(slide))
            layout = slide.related("slideLayout")
            kind = layout.root.get("type") if layout else ""
            top = found[0] if found else None
            if isinstance(top, Heading) and slide.root.get("show") not in _OFF:
                if number == 1 and (kind == "title" or len(found) == 1):
                    title, found = plain(top.text), found[1:]
                elif kind in ("secHead", "title") or len(found) == 1:
                    top.level = 1
            elif top and not isinstance(top, Heading):
                found.insert(0, Rule())
            for block in found:
                block.hidden = block.hidden or slide.root.get("show") in _OFF
            found += _notes(slide)
            for block in found:
                block.locator = f"slide {number}"
            blocks += found
    return reading_of(blocks, item, tree, title)


def _slide_blocks(slide: _Part) -> Iterator[Block]:
    for shape in _in_reading_order(slide.root.find("{*}cSld/{*}spTree")):
        is_hidden = any(
            each.find("*/{*}cNvPr[@hidden='1']") is not None for each in (shape, *shape.iterancestors("{*}grpSp"))
        )
        for block in _shape_blocks(shape, slide):
            block.hidden = is_hidden
            yield block


def _in_reading_order(group: Element | None) -> Iterator[Element]:
    """Shapes are stored back to front. One with no place of its own has its layout's, and goes first."""

    def place(shape: Element) -> tuple[bool, int, int]:
        corner = shape.find(".//{*}xfrm/{*}off")
        y, x = (0, 0) if corner is None else (count_in(corner.get("y")), count_in(corner.get("x")))
        return _placeholder(shape) not in _TITLES, y, x

    for shape in sorted(() if group is None else group, key=place):
        if tag_name(shape) == "AlternateContent":
            yield from _in_reading_order(shape.find("*"))
        else:
            yield from _in_reading_order(shape) if tag_name(shape) == "grpSp" else (shape,)


def _placeholder(shape: Element) -> str:
    mark = shape.find("*/{*}nvPr/{*}ph")
    return "" if mark is None else mark.get("type", "body")


def _shape_blocks(shape: Element, slide: _Part) -> Iterator[Block]:
    paragraphs = shape.findall("{*}txBody/{*}p")
    if _placeholder(shape) in _TITLES:
        if text := as_markdown(unstyled(span for p in paragraphs for span in (*_spans(p), Span(" ")))):
            yield Heading(2, text)
    elif _placeholder(shape) not in _FURNITURE:
        yield from _text_blocks(paragraphs, _placeholder(shape) == "body")
    if rows := [[_cell(c) for c in row.iterfind("{*}tc") if not _is_covered(c)] for row in shape.iterfind(".//{*}tr")]:
        yield table_of(rows)
    if tag_name(shape) == "pic" and (
        picture := slide.package.picture(slide.path_for(shape.find(".//{*}blip"), "embed"))
    ):
        yield Image(picture)
    if (diagram := slide.path_for(shape.find(".//{*}relIds"), "dm")) in slide.package:
        yield from _text_blocks(slide.package.xml(diagram).findall(".//{*}t/{*}p"), True)  # SmartArt


def _text_blocks(paragraphs: list[Element], has_bullets: bool) -> Iterator[Block]:
    texts = [(p, text) for p in paragraphs if (text := as_markdown(_spans(p)))]
    for paragraph, text in texts:
        marks = {tag_name(mark) for mark in paragraph.iterfind("{*}pPr/*")}
        if len(texts) > 1 and (marks & {"buChar", "buAutoNum"} or (has_bullets and "buNone" not in marks)):
            level = next((p.get("lvl", "") for p in paragraph.iterfind("{*}pPr")), "")
            yield ListItem(text, int(level) if level.isdecimal() else 0)
        else:
            yield Paragraph(text)


def _spans(paragraph: Element) -> Iterator[Span]:
    for run in paragraph:
        look = dict(next(run.iterfind("{*}rPr"), run).items())
        style = Style(look.get("b") in _ON, look.get("i") in _ON, look.get("strike", "noStrike") != "noStrike")
        yield Span("\n" if tag_name(run) == "br" else run.findtext("{*}t") or "", style)


def _cell(cell: Element) -> Cell:
    lines = (as_markdown(_spans(paragraph)) for paragraph in cell.iterfind("{*}txBody/{*}p"))
    return Cell("\n".join(filter(None, lines)), count_in(cell.get("rowSpan")), count_in(cell.get("gridSpan")))


def _is_covered(cell: Element) -> bool:
    return cell.get("hMerge") in _ON or cell.get("vMerge") in _ON


def _notes(slide: _Part) -> list[Block]:
    """The speaker's notes and any comments, which the audience never sees."""
    notes, comments = slide.related("notesSlide"), slide.related("comments")
    shapes = [shape for shape in notes.root.iter("{*}sp") if _placeholder(shape) == "body"] if notes else []
    lines = [
        list(_spans(p)) for holder in (*shapes, *([comments.root] if comments else [])) for p in holder.iter("{*}p")
    ]
    lines += [[Span(text.text or "")] for text in comments.root.iter("{*}text")] if comments else []
    return [Paragraph(text, hidden=True) for text in map(as_markdown, lines) if text]


PPTX = FileReader("pptx", (".pptx", ".ppsx", ".pptm"), lambda item: holds_part(item, _DECK), _read)
