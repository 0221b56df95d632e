"""A picture that no document uses. One that is plausibly a map becomes a map, and its printed names become places."""

from __future__ import annotations

from functools import lru_cache

from lorefold.ingest.document import Mark, Reading
from lorefold.ingest.files.ocr import HOW_TO_GET_OCR, TextBox, lettering_in, ocr_available
from lorefold.ingest.items import Item, Tree, attachment_of
from lorefold.ingest.limits import MEGAPIXELS
from lorefold.ingest.positions import Point
from lorefold.ingest.readers.maps.builder import MapBuilder, says_map, says_other_picture
from lorefold.ingest.readers.maps.pictures.svg import read_svg
from lorefold.ingest.readers.reader import GENERAL, FileReader
from lorefold.ingest.tool_entry import Lettering
from lorefold.mappers.draft import Notice
from lorefold.world.layout import PICTURE_SUFFIXES
from lorefold.world.pictures import upright_size

_FEW_FILES = 3
_MOST_MAPS_READ = 20


def _is_picture(item: Item) -> bool:
    return item.suffix in PICTURE_SUFFIXES


def _is_map(item: Item, tree: Tree) -> bool:
    """The innermost of its name and folders that says anything decides; failing that, having few companions."""
    for name in (item.stem, *reversed(item.folder.split("/")), tree.name):
        if says_map(name):
            return True
        if says_other_picture(name):
            return False
    return _visible_files(tree) <= _FEW_FILES


@lru_cache(maxsize=1)
def _visible_files(tree: Tree) -> int:
    return sum(not item.is_hidden for item in tree)


@lru_cache(maxsize=1)
def _worth_reading(tree: Tree) -> set[str]:
    """In a large collection of maps, those whose own name says so come first, and then the largest."""
    maps = [item for item in tree if _is_picture(item) and item.suffix != ".svg" and _is_map(item, tree)]
    maps.sort(key=lambda item: (not says_map(item.stem), -item.size))
    return {item.path for item in maps[:_MOST_MAPS_READ]}


def _read(item: Item, tree: Tree) -> Reading:
    if not _is_map(item, tree) and not (item.suffix == ".svg" and 'id="fantasyMap"' in item.start):
        return Reading(skipped={item.path: "a picture that nothing uses; if it is a map, put “map” in its name"})
    if item.suffix == ".svg":
        return read_svg(item)
    size = upright_size(item.file)
    MEGAPIXELS.check(size[0] * size[1] / 1e6)
    sheet = MapBuilder(item)
    sheet.map.image = attachment_of(item)
    if not ocr_available():
        advice = f"To read them, {HOW_TO_GET_OCR}."
    elif item.path not in _worth_reading(tree):
        advice = f"Only {_MOST_MAPS_READ} maps of a source are read; to read this one, import a copy on its own."
    else:
        sheet.map.marks = [_lettering(box, size) for box in lettering_in(item.read_bytes())]
        return sheet.finish(size)
    notice = Notice("map-unread", item.path, f"Kept as a map, but its printed names were not read. {advice}")
    return Reading([sheet.map], [notice])


def _lettering(box: TextBox, frame: Point) -> Mark:
    left, top, right, bottom = box.bounds
    line = Lettering(box.text.strip(" •·*_|"), (left + right) / 2, (top + bottom) / 2, kind="label")
    line.confidence, line.bounds, line.size, line.frame = box.confidence, box.bounds, box.size, frame
    return line


PICTURE = FileReader("picture", tuple(sorted(PICTURE_SUFFIXES)), _is_picture, _read, GENERAL, leftover=True)
