"""Azgaar's one-layer files: the editors' CSV downloads and the GeoJSON exports."""

from __future__ import annotations

import re

from lorefold.ingest.document import escape
from lorefold.ingest.items import Item
from lorefold.ingest.positions import Point
from lorefold.ingest.readers.json_value import JsonValue, point_of
from lorefold.ingest.readers.maps.azgaar.atlas import Atlas, Thing
from lorefold.ingest.readers.maps.delimited import header_of, rows_of
from lorefold.mappers.draft import Property

# How each table's header begins, and a column that no table of a game master's own would have beside those.
_TABLES = {
    "burg": r"Id,Burg,.*State.*,Population",
    "state": r"Id,State,.*Color,Capital,Culture",
    "province": r"Id,Province,.*State,Color",
    "culture": r"Id,(?:Name|Culture),.*Cells,Expansionism",
    "religion": r"Id,(?:Name|Religion),Color,Type,Form",
    "river": r"Id,River,Type,(?:Discharge|Length)",
    "marker": r"Id,Type,Icon,Name,Note",
    "route": r"Id,Route,Group,Length",
    "zone": r"Id,Color,Description,Type,Cells",
}
_ID_COLUMN = re.compile(r'^[ "]*Id[ "]*[,;|\t]', re.M | re.I)
_PLACEHOLDERS = frozenset({"Neutrals", "Wildlands", "No religion"})
_FLAGS = {"Capital": "capital", "Port": "port", "Citadel": "citadel", "Walls": "walls", "Plaza": "plaza"}
_FLAGS |= {"Temple": "temple", "Shanty Town": "shanty"}
_FEATURE_ID = re.compile(r"(marker|river|route)(?:Element)?(\d+)")
_GEOJSON_SIGNS = {
    "marker": {"id", "type", "icon"},
    "river": {"id", "basin", "discharge"},
    "route": {"id", "group", "feature"},
    "zone": {"id", "color", "cells"},
    "cell": {"id", "biome", "neighbors"},
}


def table_kind(item: Item) -> str:
    header = ",".join(header_of(item)).lower() if _ID_COLUMN.search(item.start, 0, 600) else ""
    return next((kind for kind, pattern in _TABLES.items() if re.match(pattern.lower(), header[:600])), "")


def geojson_kind(item: Item) -> str:
    if "FeatureCollection" not in item.start:
        return ""
    first = next(iter(JsonValue(item.maybe_json)["features"].objects), JsonValue())["properties"]
    if named := _FEATURE_ID.fullmatch(first["id"].line):
        return named[1] if any(key in first for key in ("type", "group", "basin")) else ""
    return next((kind for kind, keys in _GEOJSON_SIGNS.items() if all(key in first for key in keys)), "")


def read_table(item: Item) -> Atlas:
    kind = table_kind(item)
    atlas = Atlas(kinds={kind})
    for locator, row in rows_of(item):
        thing = _row_thing(kind, row, atlas)
        thing.locator = locator
        thing.properties = [Property(label, escape(value), locator) for label, value in row.items() if value]
        if thing.name not in _PLACEHOLDERS:
            atlas.add(thing)
    return atlas


def _row_thing(kind: str, row: dict[str, str], atlas: Atlas) -> Thing:
    """Takes what it understands out of `row`."""

    spellings = {label.lower(): label for label in row}

    def take(*labels: str) -> str:
        return next(filter(None, [row.pop(spellings.get(label.lower(), label), "") for label in labels]), "")

    def name_in(*labels: str) -> str:
        return JsonValue(take(*labels)).line

    index = re.search(r"\d{1,9}", take("Id"))
    short = name_in(kind.title(), "Name", "Description")
    thing = Thing(kind, int(index[0]) if index else None, name_in("Full Name") or short, short)
    thing.form = take("Form") if kind in ("state", "province") else take("Group", "Type")
    thing.population = JsonValue(take("Total Population", "Population", "Believers")).whole
    thing.at = point_of(take("X"), take("Y"))
    thing.degrees = _degrees(point_of(take("Longitude"), take("Latitude")))
    thing.legend, thing.length = take("Note"), take("Length")
    thing.belief, thing.deity = take("Form"), take("Supreme Deity", "Deity")
    if kind == "burg":
        thing.features = [feature for label, feature in _FLAGS.items() if take(label)]
    for role, other in (("capital", "burg"), ("basin", "river")):
        if name := take(role.title()):
            thing.ties[role] = f"{other}:{name}"
    for role in ("state", "province", "culture", "religion"):
        short = name_in(role.title())
        if (name := name_in(f"{role.title()} Full Name") or short) and name not in _PLACEHOLDERS:
            within = {"state": thing.ties["state"]} if role == "province" and "state" in thing.ties else {}
            other_thing = Thing(role, None, name, short, ties=within)
            thing.ties[role] = other_thing.key
            if kind == "burg":  # other tables give only short names
                atlas.mentioned.setdefault(other_thing.key, other_thing)
    return thing


def read_geojson(item: Item) -> Atlas:
    kind = geojson_kind(item)
    atlas = Atlas(kinds={kind})
    for position, feature in enumerate(JsonValue(item.json())["features"].objects if kind != "cell" else (), 1):
        values = feature["properties"]
        index = re.search(r"\d{1,9}", values["id"].line)
        thing = Thing(kind, int(index[0]) if index else None, values["name"].line, locator=f"feature {position}")
        thing.form = values.first("type", "group").line
        thing.legend = values["legend"].text
        thing.at = values.point
        thing.degrees = _degrees(feature["geometry.coordinates"].point)
        if values["parent"].number:
            thing.ties["parent"] = f"river{values['parent'].whole}"
        atlas.add(thing)
    return atlas


def _degrees(east_and_north: Point | None) -> Point | None:
    return east_and_north and (east_and_north[0], -east_and_north[1])
