"""Text in pictures, read on this machine by RapidOCR. It comes with the `ocr` extra, whose wheel holds its models."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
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

# Sizes are in pixels. The time taken grows with the number of pixels that are read.
_TILE = 2000  # the most that the engine takes in without shrinking it
_OVERLAP = 350
_EDGE = 4  # a line this close to a tile's cut is probably cut too
_GLANCE = 1100
_LEGIBLE = 28  # the height of a line
_LONGEST_SIDE = 3 * _TILE - 2 * _OVERLAP

Point = tuple[float, float]


class TextBox(NamedTuple):
    """One line of text. `corners` are in pixels, clockwise from its top left; `confidence` is from 0 to 1."""

    text: str
    confidence: float
    corners: tuple[Point, Point, Point, Point]

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        across, down = zip(*self.corners, strict=True)
        return min(across), min(down), max(across), max(down)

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


# Set for each file that is read, since readers are given no settings.
LETTERING: ContextVar[Lettering | None] = ContextVar("lettering", default=None)


def ocr_available() -> bool:
    lettering = LETTERING.get() or Lettering()
    return lettering.is_wanted and all(find_spec(module) for module in ("rapidocr", "onnxruntime"))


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
    longest = max(upright_size(content))
    if not (side := _side_to_read(content) if longest > _TILE else longest):
        return []
    picture = reduced_copy(content, side)
    scale = longest / max(picture.size)
    found = [line for tile in _tiles(picture.size) for line in _read_tile(picture, tile, scale)]
    kept: list[TextBox] = []
    for _, line in sorted(found, key=lambda pair: (pair[0], -len(pair[1].text), -pair[1].confidence)):
        if not any(_covers(other, line) for other in kept):
            kept.append(line)
    return sorted(kept, key=lambda line: (line.bounds[1], line.bounds[0]))


def _side_to_read(content: bytes) -> int:
    """A glance at a small copy tells how large its smallest lettering must be made. 0 if it has none."""
    boxes = _engine()(reduced_copy(content, _GLANCE), use_det=True, use_cls=False, use_rec=False).boxes
    if boxes is None or not len(boxes):
        return 0
    smallest = max(1, min(map(_size, boxes)))
    return min(_LONGEST_SIDE, max(_TILE, round(_GLANCE * _LEGIBLE / smallest)))


def _tiles(size: tuple[int, int]) -> Iterator[tuple[int, int, int, int]]:
    across, down = (range(0, max(1, side - _OVERLAP), _TILE - _OVERLAP) for side in size)
    return ((x, y, min(x + _TILE, size[0]), min(y + _TILE, size[1])) for y in down for x in across)


def _read_tile(picture: Image, tile: tuple[int, int, int, int], scale: float) -> Iterator[tuple[bool, TextBox]]:
    """Each line, and whether the tile's edge may have cut it."""
    restart_time_limit()
    found = _engine()(picture.crop(tile), use_det=True, use_cls=True, use_rec=True)
    if found.boxes is None or not found.txts:
        return
    for text, confidence, corners in zip(found.txts, found.scores, found.boxes, strict=True):
        first, second, third, fourth = (
            ((float(x) + tile[0]) * scale, (float(y) + tile[1]) * scale) for x, y in corners
        )
        line = TextBox(text.strip(), float(confidence), (first, second, third, fourth))
        sides = zip(line.bounds, tile, (0, 0, *picture.size), strict=True)
        if line.text:
            yield any(abs(side / scale - cut) < _EDGE and cut != border for side, cut, border in sides), line


def _covers(line: TextBox, other: TextBox) -> bool:
    left, top, right, bottom = line.bounds
    x, y = (sum(axis) / 4 for axis in zip(*other.corners, strict=True))
    return left <= x <= right and top <= y <= bottom


def _size(corners: Sequence[Point]) -> float:
    return min(math.dist(corners[0], corners[3]), math.dist(corners[0], corners[1]))


@cache
def _engine() -> Any:
    try:
        from rapidocr import RapidOCR

        # Several workers read pictures at once, and idle threads of theirs would spin on each other's cores.
        threads = {"EngineConfig.onnxruntime.intra_op_num_threads": max(1, usable_cores() // 2)}
        return RapidOCR(params={"Global.log_level": "critical", **threads})
    except (ImportError, OSError) as error:  # OpenCV needs system libraries that a bare server may lack
        raise InputError(f"OCR is installed but did not start: {error}") from None
