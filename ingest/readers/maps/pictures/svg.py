"""An SVG map: its text elements are labels."""

from __future__ import annotations

import re
from statistics import median

from lorefold.decide.lexicon import default_lexicon
from lorefold.decide.things.map_labels import is_legend_heading, is_remark, is_scale_or_compass
from lorefold.ingest.document import Paragraph, Reading, escape
from lorefold.ingest.files.safe_xml import parse_xml
from lorefold.ingest.items import Item, attachment_of
from lorefold.ingest.readers.maps.builder import MapBuilder, says_map, title_of
from lorefold.ingest.readers.maps.pictures.svg_text import SvgText, svg_frame, svg_texts
from lorefold.mappers.draft import Notice
from lorefold.world.names import name_key

_FURNITURE_GROUP = re.compile(r"legend|scale|compass|ruler|coordinates|armies|\bkey\b|^markers$", re.I)
_TITLE_GROUP = re.compile(r"\b(?:title|cartouche)\b", re.I)
_AZGAAR_LABEL = re.compile(r"(burg|state|province)Label\d")
_AZGAAR_KINDS = {"burg": "settlement", "state": "country", "province": "province"}
_TITLE_SIZE = 1.8  # times the usual size of a label


def read_svg(item: Item) -> Reading:
    root = parse_xml(item.text())
    origin, size = svg_frame(root)
    sheet = MapBuilder(item)
    sheet.map.image = attachment_of(item)
    texts = _without_furniture(list(svg_texts(root)), size[0] if size else 0)
    usual_size = median([text.size for text in texts] or [0])
    for text in texts:
        if _is_title(text, sheet.map.name, usual_size):
            sheet.map.name = text.text
        elif is_remark(text.text):
            sheet.map.blocks.append(Paragraph(escape(text.text), text.locator, text.hidden))
        else:
            mark = sheet.label(text.text, text.at, about=_about(text), locator=text.locator)
            mark.secret = text.hidden or any(map(default_lexicon().is_secret, text.groups))
    reading = sheet.finish(size, origin)
    if not texts:
        advice = "It has no text labels. If its names were turned into outlines, export it as a PNG and import that."
        reading.notices.append(Notice("map-unread", item.path, advice))
    return reading


def _without_furniture(texts: list[SvgText], width: float) -> list[SvgText]:
    keys = [text.at for text in texts if text.at and is_legend_heading(text.text)][:3]

    def is_in_key(text: SvgText) -> bool:
        """Under a key's heading, a word such as "Town" explains a symbol."""
        at, reach = text.at, width / 6
        below = at and any(abs(at[0] - x) < reach and 0 <= at[1] - y < 2 * reach for x, y in keys)
        return bool(below and (default_lexicon().word(text.text) or not text.text.istitle()))

    drawn = (text for text in texts if not any(map(_FURNITURE_GROUP.search, text.groups)))
    return [text for text in drawn if not is_scale_or_compass(text.text) and not is_in_key(text)]


def _is_title(text: SvgText, map_title: str, usual_size: float) -> bool:
    if _AZGAAR_LABEL.match(text.id):
        return False
    if any(map(_TITLE_GROUP.search, [text.id, *text.groups])) and not is_remark(text.text):
        return True
    is_large = usual_size > 0 and text.size >= _TITLE_SIZE * usual_size
    return is_large and (says_map(text.text) or name_key(text.text) in name_key(map_title))


def _about(text: SvgText) -> list[str]:
    if azgaar := _AZGAAR_LABEL.match(text.id):
        return [*text.groups[:1], _AZGAAR_KINDS["burg"]] if azgaar[1] == "burg" else [_AZGAAR_KINDS[azgaar[1]]]
    return [title_of(group) for group in text.groups if default_lexicon().category(title_of(group))]
