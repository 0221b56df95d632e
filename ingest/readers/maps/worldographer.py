"""Worldographer and Hexographer 2: gzipped XML with labels, icons, notes and the terrain of each hex."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lorefold.ingest.document import Document, Heading, Reading, escape
from lorefold.ingest.files.decoding import decode, gunzip, gunzip_start
from lorefold.ingest.files.safe_xml import line_of, parse_xml
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.positions import Point
from lorefold.ingest.readers.json_value import point_of
from lorefold.ingest.readers.maps.builder import MapBuilder, text_blocks
from lorefold.ingest.readers.reader import FileReader
from lorefold.world.names import name_key

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

# Positions ignore the drawn size: a hex is always this wide and high, and overlaps the next rank by a quarter.
_HEX = 300
_RANK = 225


class _Grid:
    def __init__(self, root: Element) -> None:
        orientation = root.get("hexOrientation")
        self.step = (_RANK if orientation == "COLUMNS" else _HEX, _RANK if orientation == "ROWS" else _HEX)
        self.columns = [(column.text or "").strip().splitlines() for column in root.iter("tilerow")]
        pairs = (root.findtext("terrainmap") or "").strip().split("\t")
        self.terrains = dict(zip(pairs[1::2], pairs[::2], strict=False))
        margin = {"COLUMNS": (75, 150), "ROWS": (150, 75)}.get(orientation or "", (0, 0))
        rows = max(map(len, self.columns), default=0)
        self.size = self.step[0] * len(self.columns) + margin[0], self.step[1] * rows + margin[1]

    def terrain_at(self, at: Point | None) -> str:
        column, row = (round(value // step) for value, step in zip(at or (-1, -1), self.step, strict=True))
        if 0 <= column < len(self.columns) and 0 <= row < len(self.columns[column]):
            return self.terrains.get(self.columns[column][row].partition("\t")[0], "")
        return ""


def _is_worldographer(item: Item) -> bool:
    return item.suffix == ".wxx" and "<map " in decode(gunzip_start(item.head))


def _read(item: Item, tree: Tree) -> Reading:
    root = parse_xml(decode(gunzip(item.read_bytes())))
    grid, sheet = _Grid(root), MapBuilder(item)
    places: dict[str, Document] = {}
    for label in root.iter("label"):
        parent = label.getparent()
        owner = parent if parent is not None and parent.tag == "feature" else label
        at = _position(owner.find("location"))
        name = " ".join("".join(map(str, label.itertext())).replace("\\n", " ").split())
        if any(map(str.isalpha, name)):
            about = [owner.get("type", ""), grid.terrain_at(at)] if owner is not label else [label.get("style", "")]
            place = places[name_key(name)] = sheet.place(name, about, line_of(label))
            place.secret = "true" in (label.get("isGMOnly"), owner.get("isGMOnly"))
            sheet.pin(place, at, "label" if owner is label else "")
    for entry in root.iter("note", "information"):
        title = " ".join(entry.get("title", "").split())
        blocks = text_blocks(entry.findtext("notetext") or entry.text or "", line_of(entry))
        blocks = [block for block in blocks if not (isinstance(block, Heading) and block.text == escape(title))]
        for block in blocks:
            block.secret = block.secret or entry.get("isGMOnly") == "true"
        if name_key(title) in places:
            places[name_key(title)].blocks += blocks
        elif blocks:
            sheet.map.blocks += [Heading(2, escape(title or "Note"), line_of(entry), blocks[0].secret), *blocks]
            if at := _position(entry):
                sheet.label(title, at, "note", locator=line_of(entry)).secret = blocks[0].secret
    return sheet.finish(grid.size if grid.columns else None)


def _position(element: Element | None) -> Point | None:
    return None if element is None else point_of(element.get("x"), element.get("y"))


WORLDOGRAPHER = FileReader("worldographer", (".wxx",), _is_worldographer, _read)
