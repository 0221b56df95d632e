"""GeoJSON: each named feature is a place, and lies in the smallest polygon that holds it."""

from __future__ import annotations

from collections.abc import Iterator

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.positions import Point, centre
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.maps.areas import Shape, nest_in_areas
from lorefold.ingest.readers.maps.attributes import add_place
from lorefold.ingest.readers.maps.builder import MapBuilder, map_name, title_of
from lorefold.ingest.readers.reader import FileReader


def points_in(geometry: JsonValue) -> Iterator[Point]:
    """Every point of a geometry, with y turned downward."""
    pending = [part["coordinates"] for part in (geometry, *geometry["geometries"].objects)]
    while pending:  # each turn replaces a list by its members, which lie less deep
        if at := (nested := pending.pop()).point:
            yield at[0], -at[1]
        elif nested.is_list:
            pending += nested


def _rings(geometry: JsonValue) -> list[list[Point]]:
    polygons = geometry["coordinates"] if geometry["type"].text == "MultiPolygon" else [geometry["coordinates"]]
    return [[(at[0], -at[1]) for corner in ring if (at := corner.point)] for polygon in polygons for ring in polygon]


def _is_geojson(item: Item) -> bool:
    if item.suffix == ".geojson" and item.maybe_json is None:
        return bool(item.start.strip())  # claimed, so that the report can say where it breaks
    is_likely = item.suffix == ".geojson" or '"Feature' in item.start
    return is_likely and JsonValue(item.maybe_json)["type"].text in ("FeatureCollection", "Feature")


def _read(item: Item, tree: Tree) -> Reading:
    collection = JsonValue(item.json())
    layer = title_of(collection["name"].line or item.stem)
    sheet = MapBuilder(item, map_name(layer))
    shapes = []
    for position, feature in enumerate(collection["features"].objects if "features" in collection else [collection], 1):
        geometry = feature["geometry"]
        kind = "area" if "Polygon" in geometry["type"].text else ""
        row = dict(feature["properties"].pairs())
        place = add_place(sheet, row, centre(points_in(geometry)), f"feature {position}", kind, layer)
        if place and (points := list(points_in(geometry))):
            shapes.append(Shape(place, points, _rings(geometry) if kind else []))
    nest_in_areas(shapes)
    return sheet.finish() if sheet.map.marks else Reading(skipped={item.path: "none of its features has a name"})


GEOJSON = FileReader("geojson", (".geojson", ".json"), _is_geojson, _read)
