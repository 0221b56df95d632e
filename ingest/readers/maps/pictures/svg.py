"""An SVG map: its text elements are labels."""

from __future__ import annotations

import re

from lorefold.ingest.document import Mark, Reading
from lorefold.ingest.files.safe_xml import parse_xml
from lorefold.ingest.items import Item, attachment_of
from lorefold.ingest.positions import Point
from lorefold.ingest.readers.maps.builder import MapBuilder
from lorefold.ingest.readers.maps.pictures.svg_text import SvgText, svg_frame, svg_texts
from lorefold.ingest.tool_entry import Lettering
from lorefold.mappers.draft import Hint, Notice

_FURNITURE_GROUP = re.compile(r"legend|scale|compass|ruler|coordinates|armies|\bkey\b|^markers$", re.I)
_TITLE_GROUP = re.compile(r"\b(?:title|cartouche)\b", re.I)
_AZGAAR_LABEL = re.compile(r"(burg|state|province)Label\d")
_AZGAAR_KINDS = {"burg": "settlement", "state": "country", "province": "province"}


def read_svg(item: Item) -> Reading:
    root = parse_xml(item.text())
    origin, size = svg_frame(root)
    sheet = MapBuilder(item)
    sheet.map.image = attachment_of(item)
    drawn = (text for text in svg_texts(root) if not any(map(_FURNITURE_GROUP.search, text.groups)))
    sheet.map.marks = [_lettering(text, size or (0, 0)) for text in drawn]
    reading = sheet.finish(size, origin)
    if not sheet.map.marks:
        advice = "It has no text labels. If its names were turned into outlines, export it as a PNG and import that."
        reading.notices.append(Notice("map-unread", item.path, advice))
    return reading


def _lettering(text: SvgText, frame: Point) -> Mark:
    x, y = text.at or (None, None)
    line = Lettering(text.text, x, y, locator=text.locator, hidden=text.hidden, container=tuple(text.groups))
    line.bounds, line.size, line.frame = (*text.at, *text.at) if text.at else None, text.size, frame
    if azgaar := _AZGAAR_LABEL.match(text.id):
        line.is_title = False
        kinds = [*(text.groups[:1] if azgaar[1] == "burg" else ()), _AZGAAR_KINDS[azgaar[1]]]
        line.hints = [Hint("system", kind) for kind in kinds]
    elif any(map(_TITLE_GROUP.search, [text.id, *text.groups])):
        line.is_title = True
    return line
