"""Text in pictures, read on this machine by RapidOCR. It comes with the `ocr` extra, whose wheel holds its models."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, NamedTuple

from lorefold.ingest.limits import InputError
from lorefold.world.digest import digest
from lorefold.world.pictures import reduced_copy, upright_size
from lorefold.world.pool import restart_time_limit, usable_cores

if TYPE_CHECKING:
    from PIL.Image import Image

HOW_TO_GET_OCR = (
    "install lorefold with its ocr extra (pip install '.[ocr]' in its checkout, "
    "or pip install 'lorefold[ocr] @ git+<the address of its repository>'), and import without --no-ocr"
)

# Sizes are in pixels. Finding lines costs by the pixel and reading them by the line, so they are found on the
# smallest copy that shows them, and read from a sharp one.
_SMALLEST, _GLANCE = 750, 1100  # the longest side of the first copy
_CLOSEST = 3650  # of the second, which is then two tiles each way
_SHARP = 6000
_TILE = 2000  # the most that the engine takes in without shrinking it
_OVERLAP = 350
_EDGE = 4  # a line this close to a tile's cut is probably cut too
_FAINT, _FINDABLE, _LEGIBLE = 13, 22, 48  # the height of a line
_LEAST_CONFIDENCE = 0.5
_SURE = 0.8

Point = tuple[float, float]
Corners = tuple[Point, Point, Point, Point]
Tile = tuple[int, int, int, int]


class TextBox(NamedTuple):
    """One line of text. `corners` are in pixels, clockwise from its top left; `confidence` is from 0 to 1."""

    text: str
    confidence: float
    corners: Corners

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        return _bounds(self.corners)

    @property
    def size(self) -> float:
        """The height of its letters, whichever way it runs."""
        return _size(self.corners)


@dataclass
class Lettering:
    """What has been read on pictures so far, by their digests, in the plain form that the cache keeps."""

    is_wanted: bool = True
    known: dict[str, list[tuple[Any, ...]]] = field(default_factory=dict)
    fresh: dict[str, list[tuple[Any, ...]]] = field(default_factory=dict)

    @property
    def is_available(self) -> bool:
        return self.is_wanted and all(find_spec(module) for module in ("rapidocr", "onnxruntime"))


# Set for each file that is read, since readers are given no settings.
LETTERING: ContextVar[Lettering | None] = ContextVar("lettering", default=None)


def ocr_available() -> bool:
    return (LETTERING.get() or Lettering()).is_available


def lettering_in(content: bytes) -> list[TextBox]:
    """Every line on a picture, from the top down, placed in the pixels of the upright picture.

    The same bytes are read only once. Raises InputError, saying how to get it, where OCR is not installed.
    """
    if not ocr_available():
        raise InputError(f"reading text in a picture needs OCR; {HOW_TO_GET_OCR}")
    lettering, key = LETTERING.get() or Lettering(), digest(content)
    if key not in lettering.known:
        lettering.known[key] = lettering.fresh[key] = [tuple(line) for line in _lines_in(content)]
    return [TextBox(*line) for line in lettering.known[key]]


def _lines_in(content: bytes) -> list[TextBox]:
    picture = reduced_copy(content, _SHARP)
    read = cache(partial(_read_line, picture))
    longest = max(picture.size)
    side = min(_GLANCE, max(longest, _SMALLEST))
    outlines = _find_lines(picture, side)
    # Ink and texture are often taken for lines, so only a word calls for a closer look.
    if smallest := next(filter(_is_word, map(read, sorted(outlines, key=_size))), None):
        is_faint = smallest.size * side / longest < _FAINT
        wanted = longest * _FINDABLE / smallest.size if is_faint else 0
        closer = round(min(longest, _CLOSEST, max(wanted, min(_TILE, longest / 2))))  # a glance may miss small names
        outlines = _find_lines(picture, closer) if closer > 1.2 * side else outlines
    scale = max(upright_size(content)) / longest
    lines = (line for line in map(read, outlines) if line.text and line.confidence >= _LEAST_CONFIDENCE)
    placed = (line._replace(corners=_moved(line.corners, scale)) for line in lines)
    return sorted(placed, key=lambda line: (line.bounds[1], line.bounds[0]))


def _is_word(line: TextBox) -> bool:
    return line.confidence >= _SURE and sum(map(str.isalpha, line.text)) >= 2


def _find_lines(picture: Image, side: int) -> list[Corners]:
    """Their outlines on the picture, as found on a copy whose longest side is `side`."""
    scale = max(picture.size) / side
    copy = picture.resize((max(1, round(picture.width / scale)), max(1, round(picture.height / scale))))
    found = [pair for tile in _tiles(copy.size) for pair in _find_in_tile(copy, tile)]
    kept: dict[Corners, Tile] = {}
    for _, outline, tile in sorted(found, key=lambda row: (row[0], -math.dist(row[1][0], row[1][2]))):
        if not any(tile != its_tile and _covers(other, outline) for other, its_tile in kept.items()):
            kept[outline] = tile
    return [_moved(outline, scale) for outline in kept]


def _tiles(size: tuple[int, int]) -> Iterator[Tile]:
    across, down = (range(0, max(1, side - _OVERLAP), _TILE - _OVERLAP) for side in size)
    return ((x, y, min(x + _TILE, size[0]), min(y + _TILE, size[1])) for y in down for x in across)


def _find_in_tile(picture: Image, tile: Tile) -> Iterator[tuple[bool, Corners, Tile]]:
    """Each outline, after whether the tile's edge may have cut it."""
    restart_time_limit()
    boxes = _engine()(picture.crop(tile), use_det=True, use_cls=False, use_rec=False).boxes
    for box in () if boxes is None else boxes:
        outline = _moved(box, 1, tile[0], tile[1])
        sides = zip(_bounds(outline), tile, (0, 0, *picture.size), strict=True)
        yield any(abs(side - cut) < _EDGE and cut != border for side, cut, border in sides), outline, tile


def _read_line(picture: Image, outline: Corners) -> TextBox:
    from PIL.Image import Resampling, Transform

    restart_time_limit()
    first, second, third, fourth = outline
    if math.dist(first, fourth) >= 1.5 * math.dist(first, second):  # it runs up or down
        first, second, third, fourth = second, third, fourth, first
    width, height = (max(1, math.dist(first, corner)) for corner in (second, fourth))
    zoom = min(max(1, _LEGIBLE / height), _TILE / width)
    size = math.ceil(width * zoom), math.ceil(height * zoom)
    strip = picture.transform(size, Transform.QUAD, (*first, *fourth, *third, *second), Resampling.BICUBIC)
    found = _engine()(strip, use_det=False, use_cls=True, use_rec=True)
    return TextBox(found.txts[0].strip(), float(found.scores[0]), outline) if found.txts else TextBox("", 0, outline)


def _moved(corners: Iterable[Point], scale: float, right: float = 0, down: float = 0) -> Corners:
    first, second, third, fourth = ((float(x) * scale + right, float(y) * scale + down) for x, y in corners)
    return first, second, third, fourth


def _bounds(corners: Corners) -> tuple[float, float, float, float]:
    across, down = zip(*corners, strict=True)
    return min(across), min(down), max(across), max(down)


def _covers(outline: Corners, other: Corners) -> bool:
    left, top, right, bottom = _bounds(outline)
    x, y = (sum(axis) / 4 for axis in zip(*other, strict=True))
    return left <= x <= right and top <= y <= bottom


def _size(corners: Corners) -> float:
    return min(math.dist(corners[0], corners[3]), math.dist(corners[0], corners[1]))


@cache
def _engine() -> Any:
    try:
        from rapidocr import RapidOCR

        settings = {
            "Global.log_level": "critical",
            # Several workers read pictures at once, and idle threads of theirs would spin on each other's cores.
            "EngineConfig.onnxruntime.intra_op_num_threads": max(1, usable_cores() // 2),
            # Otherwise it enlarges a narrow tile, and pads a short line to the length of a long one.
            "Det.limit_side_len": _LEGIBLE,
            "Rec.rec_img_shape": [3, _LEGIBLE, 2 * _LEGIBLE],
        }
        return RapidOCR(params=settings)
    except (ImportError, OSError) as error:  # OpenCV needs system libraries that a bare server may lack
        raise InputError(f"OCR is installed but did not start: {error}") from None
