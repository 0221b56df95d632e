"""A `leaflet` block in an Obsidian note."""

from __future__ import annotations

import re
from dataclasses import replace

from lorefold.ingest.document import Code, Document, Mark, Paragraph, Reading, escape
from lorefold.ingest.items import Item, Tree, attachment_of
from lorefold.ingest.positions import Point, fit_to_frame
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.maps.builder import MapBuilder, map_name, says_map, title_of
from lorefold.ingest.readers.maps.images import picture_size
from lorefold.ingest.readers.maps.leaflet.markers import (
    NUMBER,
    Marker,
    Settings,
    block_markers,
    note_markers,
    saved_markers,
)
from lorefold.mappers.draft import LOCATION, Hint, Link, Notice
from lorefold.mappers.refs import by_name, by_path

_SETTING = re.compile(r"(\w+)\s*:(.*)")
_DEFAULT_MAX_ZOOM = 10
_HIGHEST_ZOOM = 60


def read_leaflet(fence: Code, note: Document, item: Item, tree: Tree) -> Reading:
    """One map for each of the block's pictures. A note that calls itself a map becomes the first."""
    settings = _settings(fence.text)
    map_id = _setting(settings, "id")
    markers = [*block_markers(settings), *saved_markers(map_id, item, tree), *note_markers(settings, tree)]
    images = [_target(value) for value in settings.get("image", ())] or [""]
    layers = {_file_name(image): index for index, image in enumerate(images)}
    reading = Reading()
    for index, image in enumerate(images):
        picture = tree.find(image, item) if image else None
        shown = [marker for marker in markers if layers.get(_file_name(_target(marker.layer)), 0) == index]
        if image and not picture and shown:
            text = f"The map's picture {image} is not among the files, so its pins lie on a plain ground."
            reading.notices.append(Notice("missing-picture", item.path, text, fence.locator))
        if not (shown or (picture and "placeholder" not in image.lower())):
            continue
        is_first = not index and not note.marks and note.shape != "map"
        document = note if is_first and says_map(note.name) else _map_beside(note, item, fence, image, is_first)
        document.shape = "map"
        document.image = attachment_of(picture) if picture else document.image
        _add_marks(document, shown, _frame(settings, picture), fence)
        if _setting(settings, "unlinked") == "notes":  # as lorefold's own export says
            document.marks = [mark if mark.ref else replace(mark, kind="note") for mark in document.marks]
        if document is not note:
            reading.documents.append(document)
    return reading


def _settings(text: str) -> Settings:
    """Not YAML: keys repeat, and a link looks like a list."""
    settings: Settings = {}
    values: list[str] = []
    for line in (line.partition("###")[0].strip() for line in text.splitlines()):
        if setting := _SETTING.fullmatch(line):
            values = settings.setdefault(setting[1].lower(), [])
            values += filter(None, [setting[2].strip()])
        elif line.startswith("- "):
            values.append(line[2:].strip())
    return settings


def _setting(settings: Settings, key: str) -> str:
    return "".join(settings.get(key, ())[:1]).partition(" #")[0].strip("\"' ")


def _target(link: str) -> str:
    return re.split(r"\||#|\]\]", link.lstrip("![\"' "))[0].strip("\"' ")


def _file_name(path: str) -> str:
    return path.rpartition("/")[2]


def _map_beside(note: Document, item: Item, fence: Code, image: str, is_first: bool) -> Document:
    subject = note.name if is_first or not image else title_of(_file_name(image).rpartition(".")[0])
    document = MapBuilder(item, map_name(subject), fence.locator).map
    document.secret = note.secret or fence.secret
    document.links.append(Link(LOCATION, by_path(item.path.removesuffix(item.suffix), note.name)))
    return document


def _frame(settings: Settings, picture: Item | None) -> tuple[Point, Point] | None:
    """The latitude and longitude of the picture's top left and bottom right corners."""
    bounds = [float(found) for found in NUMBER.findall(" ".join(settings.get("bounds", ())))]
    if len(bounds) >= 4 and bounds[0] != bounds[2] and bounds[1] != bounds[3]:
        (south, north), (west, east) = sorted(bounds[0:3:2]), sorted(bounds[1:4:2])
        return (north, west), (south, east)
    if not (picture and (size := picture_size(picture))):
        return None
    zoom = JsonValue(_setting(settings, "maxzoom")).number
    scale = 2 ** ((_DEFAULT_MAX_ZOOM if zoom is None or abs(zoom) > _HIGHEST_ZOOM else zoom) - 1)
    return (0, 0), (-size[1] / scale, size[0] / scale)


def _add_marks(document: Document, markers: list[Marker], frame: tuple[Point, Point] | None, fence: Code) -> None:
    has_percents = all(marker.percent and 0 <= min(marker.percent) <= max(marker.percent) <= 1 for marker in markers)
    for marker in dict.fromkeys(markers):
        mark = _mark(marker, fence)
        if frame and marker.at:
            (north, west), (south, east) = frame
            mark.x, mark.y = (marker.at[1] - west) / (east - west), (marker.at[0] - north) / (south - north)
        elif has_percents and marker.percent:
            mark.x, mark.y = marker.percent
        elif marker.at:
            mark.y, mark.x = marker.at
        if marker.description not in ("", mark.label):
            text = escape(f"{mark.label}: {marker.description}")
            document.blocks.append(Paragraph(text, fence.locator, fence.secret))
        document.marks.append(mark)
    if not frame and not has_percents:
        fit_to_frame(document.marks, y_up=True)


def _mark(marker: Marker, fence: Code) -> Mark:
    mark = Mark(marker.description, None, None, secret=fence.secret, locator=fence.locator)
    if marker.type not in ("", "default"):
        mark.hints.append(Hint("system", marker.type))
    if "://" not in marker.link and (target := _target(marker.link).removesuffix(".md")):
        mark.label = marker.link.strip("[]").partition("|")[2] or _file_name(target)
        mark.ref = by_name(target, mark.label, "location")
    elif mark.label.islower():
        mark.kind = "note"
    return mark
