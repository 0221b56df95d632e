"""Positions on a map, and how they become fractions of it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from lorefold.ingest.document import Mark

_OVERHANG = 0.05  # a label may hang this far over the edge and still belong to the map
_DIGITS = 4

Point = tuple[float, float]


def centre(points: Iterable[Point]) -> Point | None:
    """The middle of the points' bounding box."""
    axes = list(zip(*points, strict=True))
    return ((min(axes[0]) + max(axes[0])) / 2, (min(axes[1]) + max(axes[1])) / 2) if axes else None


def fit_to_frame(marks: Sequence[Mark], y_up: bool = False) -> None:
    """Turns coordinates in any unit into fractions of the marks' bounding box, in place."""
    across = _fractions([mark.x for mark in marks])
    down = _fractions([-mark.y if y_up and mark.y is not None else mark.y for mark in marks])
    for mark, x, y in zip(marks, across, down, strict=True):
        mark.x, mark.y = x, y


def is_off_map(mark: Mark) -> bool:
    return any(value is not None and not -_OVERHANG <= value <= 1 + _OVERHANG for value in (mark.x, mark.y))


def position_of(mark: Mark) -> Point | None:
    """Where the mark's pin goes; None for one that has no position, or is far off the map."""
    if mark.x is None or mark.y is None or is_off_map(mark):
        return None
    return round(min(1.0, max(0.0, mark.x)), _DIGITS), round(min(1.0, max(0.0, mark.y)), _DIGITS)


def _fractions(values: list[float | None]) -> list[float | None]:
    usable = [value if value is not None and math.isfinite(value) else None for value in values]
    given = [value for value in usable if value is not None]
    low, high = min(given, default=0), max(given, default=0)
    return [None if value is None else (value - low) / (high - low) if high > low else 0.5 for value in usable]
