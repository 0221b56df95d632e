"""GeoJSON: each named feature is a place."""

from __future__ import annotations

from collections.abc import Iterator

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.maps.attributes import add_place
from lorefold.ingest.readers.maps.builder import MapBuilder, map_name, title_of
from lorefold.ingest.readers.maps.values import Json, Point, centre, inside, listed, objects, point, words
from lorefold.ingest.readers.reader import FileReader


def points_in(geometry: Json) -> Iterator[Point]:
    """Every point of a geometry, with y turned downward."""
    pending = [geometry.get("coordinates"), *(part.get("coordinates") for part in objects(geometry.get("geometries")))]
    while pending:
        if at := point(nested := pending.pop()):
            yield at[0], -at[1]
        else:
            pending += listed(nested)


def _is_geojson(item: Item) -> bool:
    if item.suffix == ".geojson" and item.maybe_json is None:
        return bool(item.start.strip())  # claimed, so that the report can say where it breaks
    is_likely = item.suffix == ".geojson" or '"Feature' in item.start
    return is_likely and inside(item.maybe_json).get("type") in ("FeatureCollection", "Feature")


def _read(item: Item, tree: Tree) -> Reading:
    collection = inside(item.json())
    layer = title_of(words(collection.get("name")) or item.stem)
    sheet = MapBuilder(item, map_name(layer))
    for position, feature in enumerate(objects(collection.get("features", [collection])), 1):
        geometry = inside(feature, "geometry")
        kind = "area" if "Polygon" in words(geometry.get("type")) else ""
        add_place(sheet, inside(feature, "properties"), centre(points_in(geometry)), f"feature {position}", kind, layer)
    return sheet.finish() if sheet.map.marks else Reading(skipped={item.path: "none of its features has a name"})


GEOJSON = FileReader("geojson", (".geojson", ".json"), _is_geojson, _read)
