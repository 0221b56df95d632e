"""Battle maps: Dungeondraft's save has labels and no picture, and Universal VTT a picture and no labels."""

from __future__ import annotations

import base64
import binascii
import re

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item, Tree, attachment_from, attachment_of
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.exports.content import add_map_text
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.maps.builder import MapBuilder
from lorefold.ingest.readers.reader import FileReader

_SQUARE = 256  # pixels
_VECTOR = re.compile(r"Vector2\(\s*(\S+),\s*(\S+?)\s*\)")
_VTT_SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
_PICTURE_STARTS = {b"\x89PNG": ".png", b"RIFF": ".webp", b"\xff\xd8": ".jpg"}


def _read_dungeondraft(item: Item, tree: Tree) -> Reading:
    world = JsonValue(item.json())["world"]
    builder = MapBuilder(item)
    for level in world["levels"]:
        for text in level["texts"]:
            spot = _VECTOR.fullmatch(text["position"].text)
            at = (JsonValue(spot[1]).number, JsonValue(spot[2]).number) if spot else (None, None)
            add_map_text(builder.map, " ".join(text["text"].text.split()), at, level["texts_vis"].value is False)
    pictures = (tree.find(item.stem + suffix, item) for suffix in _PICTURE_STARTS.values())
    builder.map.image = next((attachment_of(picture) for picture in pictures if picture), None)
    if not (builder.map.marks or builder.map.blocks or builder.map.image):
        return Reading(skipped={item.path: "a Dungeondraft map with no labels; export it as a picture"})
    return builder.finish(((world["width"].number or 0) * _SQUARE, (world["height"].number or 0) * _SQUARE))


def _read_universal_vtt(item: Item, tree: Tree) -> Reading:
    encoded = JsonValue(item.json())["image"].text.rpartition(",")[2]
    if not encoded:
        return Reading(skipped={item.path: "a Universal VTT file with walls and lights, but no picture"})
    try:
        content = base64.b64decode(encoded)
        suffix = next(suffix for start, suffix in _PICTURE_STARTS.items() if content.startswith(start))
    except (binascii.Error, ValueError, StopIteration):
        raise InputError("its picture is damaged") from None
    builder = MapBuilder(item)
    builder.map.image = attachment_from(content, suffix)
    return builder.finish()


def _is_dungeondraft(item: Item) -> bool:
    return '"creation_build"' in item.start[:500] or (item.suffix == ".dungeondraft_map" and bool(item.size))


def _is_universal_vtt(item: Item) -> bool:
    is_like = '"pixels_per_grid"' in item.start and '"map_size"' in item.start and item.start.lstrip().startswith("{")
    return is_like or (item.suffix in _VTT_SUFFIXES and bool(item.size))


DUNGEONDRAFT = FileReader("dungeondraft", (".dungeondraft_map",), _is_dungeondraft, _read_dungeondraft)
UNIVERSAL_VTT = FileReader("universal-vtt", (*_VTT_SUFFIXES, ".json"), _is_universal_vtt, _read_universal_vtt)
