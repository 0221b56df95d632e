"""Which of a map's outlined areas holds each of its places."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import pairwise

from lorefold.ingest.document import Document
from lorefold.ingest.positions import Point
from lorefold.mappers.draft import LOCATION, Link
from lorefold.mappers.refs import by_id

_SAMPLES = 9  # points of a shape that are tried
_MOSTLY = 0.75


@dataclass(slots=True)
class Shape:
    """`rings` are the outlines of an area and of its holes. A point or a line has none."""

    place: Document
    points: list[Point]
    rings: list[list[Point]]
    bounds: tuple[float, float, float, float] = field(init=False)

    def __post_init__(self) -> None:
        across, down = zip(*self.points, strict=True)
        self.bounds = min(across), min(down), max(across), max(down)

    @property
    def size(self) -> float:
        left, top, right, bottom = self.bounds
        return (right - left) * (bottom - top)

    def holds(self, other: Shape) -> bool:
        """A province shares borders with its country, so its points are tried a little way towards its middle."""
        (left, top, right, bottom), inner = self.bounds, other.bounds
        if self.size <= other.size or inner[0] < left or inner[1] < top or inner[2] > right or inner[3] > bottom:
            return False
        middle = (inner[0] + inner[2]) / 2, (inner[1] + inner[3]) / 2
        tried = other.points[:: max(1, len(other.points) // _SAMPLES)]
        inside = sum(self._covers(0.9 * x + 0.1 * middle[0], 0.9 * y + 0.1 * middle[1]) for x, y in tried)
        return inside >= _MOSTLY * len(tried)

    def _covers(self, x: float, y: float) -> bool:
        """A ray from a point within crosses the outlines an odd number of times."""
        edges = (edge for ring in self.rings for edge in pairwise([*ring, *ring[:1]]))
        crossed = ((y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in edges)
        return sum(crossed) % 2 == 1


def nest_in_areas(shapes: list[Shape]) -> None:
    areas = sorted((shape for shape in shapes if shape.rings), key=lambda area: area.size)
    for shape in shapes:
        if holder := next((area.place for area in areas if area.holds(shape)), None):
            shape.place.links.append(Link(LOCATION, by_id(holder.other_ids[0], holder.name)))
