"""Reads the labels that are printed on a picture."""

from __future__ import annotations

from dataclasses import dataclass

from lorefold.ingest.files.ocr import lettering_in
from lorefold.ingest.readers.maps.values import Point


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


def read_lines(content: bytes) -> list[Lettering]:
    return [Lettering(box.text.strip(" •·*_|"), box.confidence, *box.bounds, box.size) for box in lettering_in(content)]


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
