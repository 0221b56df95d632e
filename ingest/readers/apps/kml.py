"""KML, as Google Earth and My Maps save it. A KMZ is a zip with one inside, and arrives unpacked."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from lorefold.ingest.document import Reading, escape
from lorefold.ingest.files.safe_xml import line_of, parse_xml
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.positions import Point, centre
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.maps.builder import MapBuilder, map_name, text_blocks, title_of
from lorefold.ingest.readers.reader import FileReader
from lorefold.mappers.draft import Property

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_ROOT = re.compile(r"\s*(?:<[?!][^>]*>\s*)*<(?:\w+:)?kml\b")
_UNNAMED = re.compile(r"(?:Untitled \w+|(?:Point|Line|Polygon|Placemark) ?\d*)?")  # what the editors call a new one


def _read(item: Item, tree: Tree) -> Reading:
    root = parse_xml(item.text())
    file_name = item.folder.rpartition("/")[2] if item.stem == "doc" and item.folder else item.name
    title = re.sub(r"\.km[lz]$", "", _text(root, "*/{*}name") or file_name)
    builder = MapBuilder(item, map_name(title_of(title)))
    builder.map.blocks += text_blocks(_text(root, "{*}Document/{*}description"))
    for placemark in root.iter("{*}Placemark"):
        _add(placemark, builder)
    overlay = next(root.iter("{*}GroundOverlay"), root)
    builder.map.image = tree.attach(href, item) if (href := _text(overlay, "{*}Icon/{*}href")) else None
    if not (builder.map.marks or builder.map.image):
        return Reading(skipped={item.path: "none of its placemarks has a name"})
    north, south, east, west = (
        JsonValue(_text(overlay, "{*}LatLonBox/{*}" + side)).number for side in ("north", "south", "east", "west")
    )
    if north is None or south is None or east is None or west is None:
        return builder.finish()
    return builder.finish((east - west, north - south), (west, -north))


def _add(placemark: Element, builder: MapBuilder) -> None:
    name, locator = " ".join(_text(placemark, "{*}name").split()), line_of(placemark)
    holders = list(placemark.iterancestors("{*}Folder"))[::-1]
    folders = tuple(filter(None, (_text(folder, "{*}name") for folder in holders)))
    is_off = any(_text(each, "{*}visibility") in ("0", "false") for each in (placemark, *holders))
    blocks = text_blocks(_text(placemark, "{*}description"), locator)
    if _UNNAMED.fullmatch(name):
        for block in blocks:
            block.hidden, block.container = block.hidden or is_off, (*folders, *block.container)
        builder.map.blocks += blocks
        return
    place = builder.place(name, (), locator)
    place.blocks, place.folders, place.secret = blocks, folders, is_off
    for data in placemark.iter("{*}Data", "{*}SimpleData"):
        label, value = (
            _text(data, "{*}displayName") or data.get("name", ""),
            _text(data, "{*}value") or _text(data, "."),
        )
        if value and label != "gx_media_links":
            place.properties.append(Property(label, escape(value), locator))
    builder.pin(place, _middle(placemark), "" if placemark.find(".//{*}Polygon") is None else "area")
    builder.map.marks[-1].container = folders


def _middle(placemark: Element) -> Point | None:
    """Longitude comes first, and north is up."""
    texts = (re.sub(r"\s*,\s*", ",", _text(each, ".")) for each in placemark.iter("{*}coordinates"))
    points = filter(None, (JsonValue(triple.split(",")).point for text in texts for triple in text.split()))
    return centre((x, -y) for x, y in points)


def _text(element: Element, path: str) -> str:
    return (element.findtext(path) or "").strip()


KML = FileReader("kml", (".kml",), lambda item: bool(_ROOT.match(item.start)), _read)
