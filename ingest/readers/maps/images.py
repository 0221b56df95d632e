"""The picture that a map file belongs to."""

from __future__ import annotations

from functools import lru_cache

from lorefold.ingest.items import Item, Tree
from lorefold.ingest.positions import Point
from lorefold.ingest.readers.maps.builder import says_map
from lorefold.ingest.readers.maps.pictures.svg_text import svg_size
from lorefold.world.errors import LorefoldError
from lorefold.world.layout import PICTURE_SUFFIXES
from lorefold.world.names import name_key
from lorefold.world.pictures import upright_size


def picture_size(item: Item) -> Point | None:
    """In pixels, from the header alone. None if it cannot be told."""
    try:
        if item.suffix == ".svg":
            return svg_size(item.text())
        return upright_size(item.file)
    except LorefoldError:
        return None


def pictures_beside(item: Item, tree: Tree) -> list[Item]:
    return _pictures_by_folder(tree).get(item.folder, [])


def picture_for(item: Item, tree: Tree) -> Item | None:
    """The picture in the same folder that has this file's name, or is the only one, or the only map."""
    beside = pictures_beside(item, tree)
    key = name_key(item.stem)
    alike = [picture for picture in beside if f"{key} ".startswith(f"{name_key(picture.stem)} ")]
    maps = [picture for picture in beside if says_map(picture.stem)]
    return next(iter(alike), None) or next((group[0] for group in (beside, maps) if len(group) == 1), None)


@lru_cache(maxsize=1)
def _pictures_by_folder(tree: Tree) -> dict[str, list[Item]]:
    pictures: dict[str, list[Item]] = {}
    for item in tree:
        if item.suffix in PICTURE_SUFFIXES and not item.is_hidden:
            pictures.setdefault(item.folder, []).append(item)
    return pictures
