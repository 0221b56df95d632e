"""The lines of a page that is only a picture of text."""

from __future__ import annotations

import io
import math
from statistics import median
from typing import Any

from lorefold.ingest.files.ocr import TextBox, lettering_in
from lorefold.ingest.readers.documents.pdf.model import SCANNED, Font, Line, Word

_LONGER_SIDE = 2000  # pixels
_MOST_DPI = 200
_LEAST_CONFIDENCE = 0.6
_EM = 0.85  # of a box's height
_LARGER = 1.3  # boxes of one type size vary by nearly this much


def scanned_lines(source: Any) -> list[Line]:
    """From the top down, across all columns."""
    scale = min(_LONGER_SIDE / max(*source.get_size(), 1), _MOST_DPI / 72)
    source.render(scale=scale).to_pil().save(picture := io.BytesIO(), "PPM")
    boxes = [box for box in lettering_in(picture.getvalue()) if box.confidence >= _LEAST_CONFIDENCE]
    usual = median(map(_height, boxes)) if boxes else 0
    return [_line(box, usual, scale) for box in boxes]


def _height(box: TextBox) -> float:
    return math.dist(box.corners[0], box.corners[3])


def _line(box: TextBox, usual: float, scale: float) -> Line:
    steps = round(2 * _height(box) / usual) / 2 if _height(box) > _LARGER * usual > 0 else 1
    font = Font(max(round(_EM * steps * usual / scale), 1), SCANNED)
    xs, ys = ([corner[axis] / scale for corner in box.corners] for axis in (0, 1))
    left, letter = min(xs), (max(xs) - min(xs)) / len(box.text)
    words = []
    for text in box.text.split():
        words.append(Word(text, font, left, left + letter * len(text), sum(ys) / 4 + 0.3 * font.size))
        left += letter * (len(text) + 1)
    return Line(words)
