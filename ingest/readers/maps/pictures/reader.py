"""A picture that no document uses. One that is plausibly a map becomes a map, and its printed names become places."""

from __future__ import annotations

from functools import lru_cache
from statistics import median

from lorefold.decide.lexicon import default_lexicon
from lorefold.decide.things.map_labels import is_legend_heading, is_remark, is_scale_or_compass
from lorefold.ingest.document import Paragraph, Reading, escape
from lorefold.ingest.files.ocr import HOW_TO_GET_OCR, ocr_available
from lorefold.ingest.items import PICTURE_SUFFIXES, Item, Tree, attachment_of
from lorefold.ingest.limits import MEGAPIXELS
from lorefold.ingest.readers.maps.builder import MapBuilder, says_map, title_of
from lorefold.ingest.readers.maps.pictures.ocr_labels import Lettering, join_wrapped, read_lines
from lorefold.ingest.readers.maps.pictures.svg import read_svg
from lorefold.ingest.readers.reader import GENERAL, FileReader
from lorefold.mappers.draft import Notice
from lorefold.world.names import name_key
from lorefold.world.pictures import upright_size

_FEW_FILES = 3
_MOST_MAPS_READ = 20
_TITLE_SIZE = 1.4  # times the usual size of a label
_MARGIN = 0.15


def _is_picture(item: Item) -> bool:
    return item.suffix in PICTURE_SUFFIXES


def _is_map(item: Item, tree: Tree) -> bool:
    """The innermost of its name and folders that says anything decides; failing that, having few companions."""
    for name in (item.stem, *reversed(item.folder.split("/")), tree.name):
        if says_map(name):
            return True
        if not default_lexicon().words("not_map_words").isdisjoint(name_key(title_of(name)).split()):
            return False
    return _visible_files(tree) <= _FEW_FILES


@lru_cache(maxsize=1)
def _visible_files(tree: Tree) -> int:
    return sum(not item.is_hidden for item in tree)


@lru_cache(maxsize=1)
def _map_count(tree: Tree) -> int:
    return sum(item.suffix in PICTURE_SUFFIXES and _is_map(item, tree) for item in tree)


def _read(item: Item, tree: Tree) -> Reading:
    if not _is_map(item, tree) and not (item.suffix == ".svg" and 'id="fantasyMap"' in item.start):
        return Reading(skipped={item.path: "a picture that nothing uses; if it is a map, put “map” in its name"})
    if item.suffix == ".svg":
        return read_svg(item)
    size = upright_size(item.file)
    MEGAPIXELS.check(size[0] * size[1] / 1e6)
    sheet = MapBuilder(item)
    sheet.map.image = attachment_of(item)
    sheet.map.secret = any(map(default_lexicon().is_secret, [*item.folder.split("/"), title_of(item.stem)]))
    if not ocr_available():
        advice = f"To read them, {HOW_TO_GET_OCR}."
    elif _map_count(tree) > _MOST_MAPS_READ:
        advice = f"It is one of more than {_MOST_MAPS_READ} maps; to read them, import a copy of it on its own."
    else:
        _add_labels(sheet, read_lines(item.read_bytes()), size)
        return sheet.finish(size)
    notice = Notice("map-unread", item.path, f"Kept as a map, but its printed names were not read. {advice}")
    return Reading([sheet.map], [notice])


def _add_labels(sheet: MapBuilder, lines: list[Lettering], size: tuple[int, int]) -> None:
    labels = join_wrapped([line for line in _without_legend(lines) if not is_scale_or_compass(line.text)])
    usual_size = median([label.size for label in labels] or [0])
    title = max(labels, key=lambda label: label.size, default=None)
    for label in labels:
        is_at_edge = not _MARGIN < label.middle[1] / size[1] < 1 - _MARGIN
        is_named = name_key(label.text) == name_key(sheet.map.name) or says_map(label.text)
        if label is title and (label.size >= _TITLE_SIZE * usual_size) + is_at_edge + is_named >= 2:
            sheet.map.name = label.text
        elif is_remark(label.text):
            sheet.map.blocks.append(Paragraph(escape(label.text)))
        else:
            sheet.label(label.text, label.middle, "label").confidence = label.confidence


def _without_legend(lines: list[Lettering]) -> list[Lettering]:
    """A key is its heading, and the column of lines that hangs from it."""
    kept = []
    heading, bottom = None, 0.0
    for line in lines:
        if is_legend_heading(line.text):
            heading, bottom = line, line.bottom
        elif heading and abs(line.left - heading.left) < 5 * heading.size and line.top - bottom < 2 * heading.size:
            bottom = line.bottom
        else:
            kept.append(line)
    return kept


PICTURE = FileReader(
    "picture",
    tuple(sorted(PICTURE_SUFFIXES)),
    _is_picture,
    _read,
    GENERAL,
    leftover=True,
)
