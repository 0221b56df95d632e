"""An HTML image map: each named area is a place, or a pin to the page that it links to."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING
from urllib.parse import unquote

from lorefold.ingest.document import Reading
from lorefold.ingest.files.safe_xml import line_of
from lorefold.ingest.items import Item, Tree, attachment_of
from lorefold.ingest.positions import Point, centre
from lorefold.ingest.readers.addresses import PAGE_SUFFIXES
from lorefold.ingest.readers.documents.web.page import HTML
from lorefold.ingest.readers.documents.web.tree import parse_html, text_of
from lorefold.ingest.readers.json_value import point_of
from lorefold.ingest.readers.maps.builder import MapBuilder, map_name, title_of
from lorefold.ingest.readers.maps.images import picture_size
from lorefold.ingest.readers.reader import SPECIFIC, FileReader
from lorefold.mappers.refs import by_path

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_AREA = re.compile(rb"<area\s", re.I)
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_CAPTION_WORDS = 8  # with more text than this, the page is read as a page too


def _is_image_map(item: Item) -> bool:
    # UTF-16 has a zero beside each ASCII letter.
    return item.suffix in PAGE_SUFFIXES and len(_AREA.findall(item.read_bytes().replace(b"\0", b""))) > 1


def _read(item: Item, tree: Tree) -> Reading:
    page = parse_html(item.text())
    title = next(filter(None, map(text_of, page.iter("title", "h1"))), title_of(item.stem))
    images = {image.get("usemap", "").lstrip("#"): image for image in page.iter("img")}
    has_text = any(len(text_of(body).split()) > _CAPTION_WORDS for body in page.iter("body"))
    reading = HTML.read(item, tree) if has_text else Reading()
    reading.skipped.clear()
    maps = list(page.iter("map"))
    for areas in maps:
        name = areas.get("name") or areas.get("id") or ""
        sheet = MapBuilder(item, map_name(title if len(maps) == 1 else f"{title}: {name}"), line_of(areas))
        for area in areas.iter("area"):
            _add_area(sheet, area, item, tree)
        image = images.get(name)
        attributes = {} if image is None else {str(key): str(value) for key, value in image.items()}
        picture = tree.find(attributes["src"], item) if attributes.get("src") else None
        sheet.map.image = attachment_of(picture) if picture else None
        size = point_of(*(attributes.get(side, "").removesuffix("px") for side in ("width", "height")))
        reading.documents += sheet.finish(size or (picture_size(picture) if picture else None)).documents
    return reading


def _add_area(sheet: MapBuilder, area: Element, item: Item, tree: Tree) -> None:
    address, _, fragment = area.get("href", "").partition("#")
    stem = unquote(fragment or address.rstrip("/").rpartition("/")[2].partition("?")[0].rsplit(".", 1)[0])
    name = " ".join((area.get("title") or area.get("alt", "")).split()) or ("" if ":" in stem else title_of(stem))
    if name and (at := _middle(area)):
        mark = sheet.label(name, at, "area", locator=line_of(area))
        if address and (page := tree.find(address, item)) and page is not item:
            mark.ref = by_path(page.path.removesuffix(page.suffix), name)


def _middle(area: Element) -> Point | None:
    numbers = [float(number) for number in _NUMBER.findall(area.get("coords", ""))]
    return centre(zip(numbers[::2], numbers[1::2], strict=False))  # a circle's radius has no partner, and drops out


IMAGE_MAP = FileReader("image-map", PAGE_SUFFIXES, _is_image_map, _read, SPECIFIC - 1)
