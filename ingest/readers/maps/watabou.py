"""Watabou's generators: One Page Dungeon, Perilous Shores, and the city and village generators."""

from __future__ import annotations

from collections.abc import Callable

from lorefold.ingest.document import Heading, ListItem, Reading, escape
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.maps.builder import MapBuilder, map_name, title_of
from lorefold.ingest.readers.maps.geojson import points_in
from lorefold.ingest.readers.maps.values import (
    Json,
    Point,
    centre,
    inside,
    listed,
    objects,
    point,
    text_blocks,
    whole,
    words,
)
from lorefold.ingest.readers.reader import FileReader
from lorefold.mappers.draft import LOCATION, Link
from lorefold.mappers.refs import by_id


def _generator_of(item: Item) -> Callable[[Item, Json], Reading] | None:
    export = inside(item.maybe_json)
    if {"rects", "doors", "title"} <= export.keys():
        return _dungeon
    if inside(export, "hexes") and "layout" in export:
        return _region
    first = inside(next(iter(listed(export.get("features"))), None))
    return _settlement if first.get("id") == "values" and "roadWidth" in first else None


def _is_watabou(item: Item) -> bool:
    return _generator_of(item) is not None


def _read(item: Item, tree: Tree) -> Reading:
    read = _generator_of(item)
    return read(item, item.json()) if read else Reading()


def _sheet_of(item: Item, name: object, kind: str) -> MapBuilder:
    """A map whose first record is the place that it shows, and that holds all its other places."""
    subject = words(name) or title_of(item.stem)
    sheet = MapBuilder(item, map_name(subject))
    sheet.map.links.append(Link(LOCATION, by_id(sheet.place(subject, [kind]).other_ids[0], subject)))
    return sheet


def _dungeon(item: Item, export: Json) -> Reading:
    sheet = _sheet_of(item, export["title"], "dungeon")
    dungeon = sheet.records[0]
    dungeon.blocks = text_blocks(export.get("story"))
    notes = sorted(objects(export.get("notes")), key=lambda note: whole(note.get("ref")))
    if notes:
        dungeon.blocks.append(Heading(2, "Rooms"))
    for note in notes:
        key, position = words(note.get("ref")), inside(note, "pos")
        dungeon.blocks.append(ListItem(escape(words(note.get("text"))), locator=f"note {key}", number=f"{key}."))
        sheet.label(key, point([position.get("x"), position.get("y")]), "note")
    rooms = [[whole(room.get(side)) for side in "xywh"] for room in objects(export["rects"])]
    if not rooms:
        return sheet.finish()
    left, top = min(room[0] for room in rooms), min(room[1] for room in rooms)
    size = max(x + w for x, _, w, _ in rooms) - left, max(y + h for _, y, _, h in rooms) - top
    return sheet.finish(size, (left, top))


def _region(item: Item, export: Json) -> Reading:
    sheet = _sheet_of(item, export.get("name"), "region")
    hexes = {key: inside(cell) for key, cell in export["hexes"].items()}
    layout = words(export["layout"])
    for key, cell in hexes.items():
        for site in (inside(cell, "town"), inside(cell, "danger")):
            if name := words(site.get("name")):
                place = sheet.place(name, [words(site.get("type")), words(cell.get("terrain")), "place"], key)
                place.blocks = text_blocks(site.get("info"), key)
                if site.get("walled"):
                    place.tags.append("walled")
                sheet.pin(place, _hex_centre(cell, layout))
    sites = {place.name for place in sheet.records}
    for area in objects(export.get("features")):
        cells = [hexes[key] for key in map(words, listed(area.get("hexes"))) if key in hexes]
        if (name := words(area.get("name"))) and name not in sites:
            ground = [*dict.fromkeys(words(cell.get("terrain")) for cell in cells), "region"]
            sheet.label(name, centre(_hex_centre(cell, layout) for cell in cells), "area", ground)
    across, down = zip(*(_hex_centre(cell, layout) for cell in hexes.values()), strict=True)
    return sheet.finish((max(across) + 1, max(down) + 1), (-0.5, -0.5))


def _hex_centre(cell: Json, layout: str) -> Point:
    column, row = whole(cell.get("q")), whole(cell.get("r"))
    shifted = layout.startswith("odd")
    if layout.endswith("q"):
        return column, row + (column % 2 == shifted) / 2
    return column + (row % 2 == shifted) / 2, row


def _settlement(item: Item, export: Json) -> Reading:
    sheet = _sheet_of(item, "", "settlement")
    layers = (layer for layer in objects(export["features"]) if layer.get("id") == "districts")
    for district in (district for layer in layers for district in objects(layer.get("geometries"))):
        if name := words(district.get("name")):
            sheet.label(name, centre(points_in(district)), "area", ["district"])
    return sheet.finish()


WATABOU = FileReader("watabou", (".json",), _is_watabou, _read)
