"""Text Mapper: one hex a line, as its number, its terrain words and a quoted label."""

from __future__ import annotations

import re

from lorefold.ingest.document import Code, Document, Paragraph, Reading, escape
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.positions import Point, centre
from lorefold.ingest.readers.maps.builder import MapBuilder, map_name
from lorefold.ingest.readers.reader import FileReader

_HEX = r"-?\d\d-?\d\d(?:\d\d)?"
_LINE = re.compile(rf'({_HEX}(?:-{_HEX})*)[ \t]+([a-z][-a-z\d_ \t]*)?(?:["“]([^"”]*)["”].*)?')
_HEX_PARTS = re.compile(r"(?:^|-)(-?\d\d)(-?\d\d)(?:\d\d)?")
_DRAWING_RULE = re.compile(
    r"#|(?:include|other|option|url|license|text|label|glow) |\S+ (?:attributes|path|lib|xml) |<"
)
_FEWEST_HEXES = 4
_MOST_TERRAIN_WORDS = 4


def _is_text_mapper(item: Item) -> bool:
    """A timeline has four digits to a line too, but its years do not run column by column."""
    lines = [line for line in map(str.strip, item.start.splitlines()) if line and not _DRAWING_RULE.match(line)]
    found = [hexes for line in lines if (hexes := _LINE.fullmatch(line))]
    terse = [hexes for hexes in found if len((hexes[2] or "").split()) <= _MOST_TERRAIN_WORDS]
    is_grid = any(hexes[1].startswith("0") for hexes in terse) or "\ninclude " in item.start
    return is_grid and len(terse) >= max(_FEWEST_HEXES, 0.8 * len(lines))


def _read(item: Item, tree: Tree) -> Reading:
    return _fill(MapBuilder(item), item.text())


def read_text_mapper_fence(fence: Code, note: Document, item: Item, tree: Tree) -> Reading:
    sheet = MapBuilder(item, f"Hex map of {note.name}", fence.locator)
    sheet.map.secret = note.secret or fence.secret
    return _fill(sheet, fence.text)


def _fill(sheet: MapBuilder, text: str) -> Reading:
    sheet.map.name = map_name(sheet.map.name)
    corners, comments = [], []
    for line_number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if line.startswith("#"):
            comments.append(line.lstrip("# "))
        elif found := _LINE.fullmatch(line):
            hexes = [_hex_centre(int(column), int(row)) for column, row in _HEX_PARTS.findall(found[1])]
            if len(hexes) == 1:
                corners += hexes
            if label := (found[3] or "").partition("|")[0].strip():
                locator = sheet.map.locator or f"L{line_number}"
                sheet.label(label, centre(hexes), about=(found[2] or "").split(), locator=locator)
    if any(comments):
        sheet.map.blocks.append(Paragraph(escape(" ".join(filter(None, comments)))))
    # Where the author capitalises names, a label in lower case is an encounter.
    if not all(mark.label.islower() for mark in sheet.map.marks):
        for mark in sheet.map.marks:
            mark.kind = "note" if mark.label.islower() else ""
    if not corners:
        return sheet.finish()
    across, down = zip(*corners, strict=True)
    size = max(across) - min(across) + 1, max(down) - min(down) + 1
    return sheet.finish(size, (min(across) - 0.5, min(down) - 0.5))


def _hex_centre(column: int, row: int) -> Point:
    return column, row - column % 2 / 2


TEXT_MAPPER = FileReader("text-mapper", (".txt",), _is_text_mapper, _read)
