"""Watabou's generators: One Page Dungeon, Perilous Shores, and the city and village generators."""

from __future__ import annotations

from collections.abc import Callable

from lorefold.ingest.document import Heading, ListItem, Reading, escape
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.positions import Point, centre
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.maps.builder import MapBuilder, map_name, text_blocks, title_of
from lorefold.ingest.readers.maps.geojson import points_in
from lorefold.ingest.readers.reader import FileReader
from lorefold.mappers.draft import LOCATION, Link
from lorefold.mappers.refs import by_id


def _generator_of(item: Item) -> Callable[[Item, JsonValue], Reading] | None:
    export = JsonValue(item.maybe_json)
    if all(key in export for key in ("rects", "doors", "title")):
        return _dungeon
    if export["hexes"].is_object and export["hexes"] and "layout" in export:
        return _region
    first = next(iter(export["features"]), JsonValue())
    return _settlement if first["id"].text == "values" and "roadWidth" in first else None


def _is_watabou(item: Item) -> bool:
    return _generator_of(item) is not None


def _read(item: Item, tree: Tree) -> Reading:
    read = _generator_of(item)
    return read(item, JsonValue(item.json())) if read else Reading()


def _sheet_of(item: Item, name: str, kind: str) -> MapBuilder:
    """A map whose first record is the place that it shows, and that holds all its other places."""
    subject = name or title_of(item.stem)
    sheet = MapBuilder(item, map_name(subject))
    sheet.map.links.append(Link(LOCATION, by_id(sheet.place(subject, [kind]).other_ids[0], subject)))
    return sheet


def _dungeon(item: Item, export: JsonValue) -> Reading:
    sheet = _sheet_of(item, export["title"].line, "dungeon")
    dungeon = sheet.records[0]
    dungeon.blocks = text_blocks(export["story"].text)
    notes = sorted(export["notes"].objects, key=lambda note: note["ref"].whole)
    if notes:
        dungeon.blocks.append(Heading(2, "Rooms"))
    for note in notes:
        key, position = note["ref"].line, note["pos"]
        dungeon.blocks.append(ListItem(escape(note["text"].line), locator=f"note {key}", number=f"{key}."))
        sheet.label(key, position.point, "note")
    rooms = [[room[side].whole for side in "xywh"] for room in export["rects"].objects]
    if not rooms:
        return sheet.finish()
    left, top = min(room[0] for room in rooms), min(room[1] for room in rooms)
    size = max(x + w for x, _, w, _ in rooms) - left, max(y + h for _, y, _, h in rooms) - top
    return sheet.finish(size, (left, top))


def _region(item: Item, export: JsonValue) -> Reading:
    sheet = _sheet_of(item, export["name"].line, "region")
    hexes = dict(export["hexes"].pairs())
    layout = export["layout"].line
    for key, cell in hexes.items():
        for site in (cell["town"], cell["danger"]):
            if name := site["name"].line:
                place = sheet.place(name, [site["type"].line, cell["terrain"].line, "place"], key)
                place.blocks = text_blocks(site["info"].text, key)
                if site["walled"].value:
                    place.tags.append("walled")
                sheet.pin(place, _hex_centre(cell, layout))
    sites = {place.name for place in sheet.records}
    for area in export["features"].objects:
        cells = [hexes[key] for key in area["hexes"].texts if key in hexes]
        if (name := area["name"].line) and name not in sites:
            ground = [*dict.fromkeys(cell["terrain"].line for cell in cells), "region"]
            sheet.label(name, centre(_hex_centre(cell, layout) for cell in cells), "area", ground)
    across, down = zip(*(_hex_centre(cell, layout) for cell in hexes.values()), strict=True)
    return sheet.finish((max(across) + 1, max(down) + 1), (-0.5, -0.5))


def _hex_centre(cell: JsonValue, layout: str) -> Point:
    column, row = cell["q"].whole, cell["r"].whole
    shifted = layout.startswith("odd")
    if layout.endswith("q"):
        return column, row + (column % 2 == shifted) / 2
    return column + (row % 2 == shifted) / 2, row


def _settlement(item: Item, export: JsonValue) -> Reading:
    sheet = _sheet_of(item, "", "settlement")
    layers = (layer for layer in export["features"].objects if layer["id"].text == "districts")
    for district in (district for layer in layers for district in layer["geometries"].objects):
        if name := district["name"].line:
            sheet.label(name, centre(points_in(district)), "area", ["district"])
    return sheet.finish()


WATABOU = FileReader("watabou", (".json",), _is_watabou, _read)
