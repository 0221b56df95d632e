"""Reads the labels that are printed on a picture."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from lorefold.ingest.files.ocr import TextBox, read_text
from lorefold.ingest.readers.maps.values import Point

if TYPE_CHECKING:
    from PIL.Image import Image

_TILE = 1600
_OVERLAP = 400
_EDGE = 4  # pixels; a line this close to a tile's cut is probably cut too


@dataclass(slots=True)
class Lettering:
    """One label. `size` is the height of a line of it."""

    text: str
    confidence: float
    left: float
    top: float
    right: float
    bottom: float
    size: float
    is_cut: bool = False

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def covers(self, at: Point) -> bool:
        return self.left <= at[0] <= self.right and self.top <= at[1] <= self.bottom


def read_lines(picture: Image) -> list[Lettering]:
    """From the top down. A large picture is read in overlapping tiles, since small names vanish when it is shrunk."""
    kept: list[Lettering] = []
    found = [line for tile in _tiles(picture.size) for line in _read_tile(picture, tile)]
    for line in sorted(found, key=lambda line: (line.is_cut, -len(line.text), -line.confidence)):
        if not any(other.covers(line.middle) for other in kept):
            kept.append(line)
    return sorted(kept, key=lambda line: (line.top, line.left))


def join_wrapped(lines: list[Lettering]) -> list[Lettering]:
    """Lines of one size, centred close under one another, are one label."""
    labels: list[Lettering] = []
    for line in lines:
        if above := next((label for label in reversed(labels) if _continues(label, line)), None):
            above.text += line.text if above.text.endswith("-") else f" {line.text}"
            above.confidence = min(above.confidence, line.confidence)
            above.left, above.right, above.bottom = (
                min(above.left, line.left),
                max(above.right, line.right),
                line.bottom,
            )
        else:
            labels.append(line)
    return labels


def _continues(above: Lettering, line: Lettering) -> bool:
    size = max(above.size, line.size)
    is_alike = min(above.size, line.size) > 0.6 * size and above.text.isupper() == line.text.isupper()
    return (
        is_alike and abs(line.top - above.bottom) < 0.55 * size and abs(line.middle[0] - above.middle[0]) < 0.6 * size
    )


def _tiles(size: tuple[int, int]) -> Iterator[tuple[int, int, int, int]]:
    across, down = ([*range(0, max(1, side - _OVERLAP), _TILE - _OVERLAP)] for side in size)
    return ((x, y, min(x + _TILE, size[0]), min(y + _TILE, size[1])) for y in down for x in across)


def _read_tile(picture: Image, tile: tuple[int, int, int, int]) -> Iterator[Lettering]:
    for box in read_text(picture.crop(tile)):
        line = _lettering(box, tile[0], tile[1])
        sides = zip((line.left, line.top, line.right, line.bottom), tile, (0, 0, *picture.size), strict=True)
        line.is_cut = any(abs(side - cut) < _EDGE and cut != border for side, cut, border in sides)
        yield line


def _lettering(box: TextBox, left: int, top: int) -> Lettering:
    across, down = [x + left for x, _ in box.corners], [y + top for _, y in box.corners]
    size = min(math.dist(box.corners[0], box.corners[3]), math.dist(box.corners[0], box.corners[1]))
    return Lettering(box.text.strip(" •·*_|"), box.confidence, min(across), min(down), max(across), max(down), size)
