"""Azgaar's Fantasy Map Generator. All files of one map in one folder are read together, and give one set of places."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from lorefold.ingest.document import Heading, Reading, escape
from lorefold.ingest.items import Item, Tree, attachment_of
from lorefold.ingest.limits import InputError
from lorefold.ingest.positions import Point
from lorefold.ingest.readers.maps.azgaar import layers, saves
from lorefold.ingest.readers.maps.azgaar.atlas import Atlas, Thing
from lorefold.ingest.readers.maps.azgaar.records import RecordBuilder
from lorefold.ingest.readers.maps.builder import STAMP, MapBuilder, text_blocks, title_of
from lorefold.ingest.readers.maps.images import picture_size, pictures_beside
from lorefold.ingest.readers.reader import Bundle
from lorefold.mappers.draft import Notice
from lorefold.world.chunk import Fact
from lorefold.world.layout import PICTURE_SUFFIXES
from lorefold.world.names import name_key

_LAYER_WORDS = re.compile(
    r"\b(?:burgs|states|provinces|cultures|religions|rivers|markers|routes|zones|cells|full|minimal|\w+cells)$", re.I
)
_WHOLE_MAP = (saves.read_save, saves.read_export)
_UNNAMED_MARKERS = frozenset({"Random encounter", "The Party"})


def gather(tree: Tree) -> Iterator[Bundle]:
    folders: dict[str, dict[str, list[Item]]] = {}
    for item in tree.non_notes:
        if not item.is_hidden and _reader_for(item):
            folders.setdefault(item.folder, {}).setdefault(name_key(_map_title(item)), []).append(item)
    for folder, maps in folders.items():
        if len(maps) == 2 and "" in maps:  # "burgs.csv" beside the files of just one map
            unnamed = maps.pop("")
            next(iter(maps.values())).extend(unnamed)
        for key, items in maps.items():
            pictures = [p for p in pictures_beside(items[0], tree) if key and name_key(_map_title(p)) == key]
            yield Bundle(folder, items + pictures)


def read(bundle: Bundle, tree: Tree) -> Reading:
    reading = Reading()
    newest_first = sorted(bundle.items, key=_recency, reverse=True)
    pictures = [item for item in newest_first if item.suffix in PICTURE_SUFFIXES]
    maps: list[tuple[Item, Atlas]] = []
    for item, atlas in _atlases(newest_first, reading):
        same = (kept for _, kept in maps if not (kept.seed and atlas.seed) or kept.seed == atlas.seed)
        if kept := next(same, None):
            kept.absorb(atlas)
        else:
            maps.append((item, atlas))
    for index, (item, atlas) in enumerate(maps):
        atlas.name = atlas.name or _map_title(item) or title_of(bundle.root.rpartition("/")[2] or tree.name or "Map")
        told = _tell(item, atlas, None if index else min(pictures, key=lambda p: p.suffix == ".svg", default=None))
        reading.documents += told.documents
        reading.notices += told.notices
    spoken_for = {document.item for document in reading.documents} | reading.failed.keys()
    for item in bundle.items:
        if item.path not in spoken_for:
            what = "a picture of" if item in pictures else "read together with"
            reading.skipped[item.path] = f"{what} {maps[0][0].name}" if maps else "its map could not be read"
    return reading


def _reader_for(item: Item) -> Callable[[Item], Atlas] | None:
    if item.suffix in (".map", ".gz"):
        return saves.read_save if saves.is_save(item) else None
    if item.suffix == ".csv":
        return layers.read_table if layers.table_kind(item) else None
    if item.suffix in (".json", ".geojson"):
        return (
            saves.read_export if saves.is_export(item) else layers.read_geojson if layers.geojson_kind(item) else None
        )
    return None


def _map_title(item: Item) -> str:
    """The generator calls its files "<map> <layer> <date>"."""
    return _LAYER_WORDS.sub("", title_of(item.stem.removesuffix(".map"))).strip()


def _recency(item: Item) -> tuple[bool, list[int], bool]:
    """A whole map counts before any single layer, and then the later date."""
    stamp = STAMP.search(item.stem)
    date = [int(part) for part in re.findall(r"\d+", stamp[0])] if stamp else []
    return _reader_for(item) in _WHOLE_MAP, date, item.suffix == ".map"


def _atlases(items: list[Item], reading: Reading) -> Iterator[tuple[Item, Atlas]]:
    for item in items:
        if read_atlas := _reader_for(item):
            try:
                atlas = read_atlas(item)
            except InputError as error:
                reading.failed[item.path] = str(error)
                continue
            for thing in (*atlas.things.values(), *atlas.mentioned.values()):
                thing.item = item.path
            yield item, atlas


def _tell(item: Item, atlas: Atlas, picture: Item | None) -> Reading:
    # The seed outlives renames and new saves; the generator's own `mapId` is made anew at every load.
    prefix = f"azgaar:{atlas.seed or name_key(atlas.name)}:"
    teller = RecordBuilder(prefix, atlas.settle(), atlas.name)
    in_pixels = atlas.size is not None or any(thing.at for thing in atlas.things.values())
    sheet = _sheet(item, atlas, prefix)
    for thing in atlas.things.values():
        at = thing.at if in_pixels else thing.degrees
        if _is_worth_a_chunk(thing):
            sheet.records.append(record := teller.record(thing))
            if at or thing.kind in ("burg", "marker", "label"):
                sheet.pin(record, at, {"state": "area", "province": "area", "label": "label"}.get(thing.kind, ""))
        elif thing.kind == "marker":
            sheet.label(thing.name, at, "note", locator=thing.locator)
            if not thing.name:
                sheet.map.blocks += text_blocks(thing.legend, thing.locator)
    sheet.records += teller.deities.values()
    size = atlas.size or (_size_from(picture, atlas) if picture and in_pixels else None)
    sheet.map.image = attachment_of(picture) if picture and size else None
    reading = sheet.finish(size)
    minor_routes = [thing for thing in atlas.things.values() if thing.kind == "route" and not _is_worth_a_chunk(thing)]
    reading.notices += [
        Notice("dropped-field", route.item, "trail or sea route without a note") for route in minor_routes
    ]
    return reading


def _sheet(item: Item, atlas: Atlas, prefix: str) -> MapBuilder:
    sheet = MapBuilder(item, atlas.name)
    sheet.map.source_id = f"{prefix}map"
    if atlas.year:
        era = f" ({atlas.era})" if atlas.era else ""
        sheet.map.facts.append(Fact(f"It shows {atlas.name} in the year {atlas.year}{era}."))
    for name, legend in atlas.loose_notes:
        sheet.map.blocks += [Heading(2, escape(name or "Note")), *text_blocks(legend)]
    return sheet


def _is_worth_a_chunk(thing: Thing) -> bool:
    """The generator names hundreds of trails and sea lanes; one counts when the author has written about it."""
    if thing.kind == "route" and thing.form in ("trails", "searoutes") and not thing.legend:
        return False
    return bool(thing.name) and not (thing.name in _UNNAMED_MARKERS and ("<iframe" in thing.legend or not thing.legend))


def _size_from(picture: Item, atlas: Atlas) -> Point | None:
    """Tables give no map size, but a picture is exported at a whole multiple of it."""
    size = picture_size(picture)
    spots = [thing.at for thing in atlas.things.values() if thing.at]
    if size is None or not spots:
        return None
    scale = min(size[axis] // max(1, *(spot[axis] for spot in spots)) for axis in (0, 1))
    return (size[0] / scale, size[1] / scale) if scale else None
