"""What stands on a page. Measures are in points from its top left, and `y` is a baseline."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

# Marks for what only the whole document's words can settle (see `spelling`). They are Unicode non-characters.
BROKEN_WORD = "\ufdd0"
AFTER_DROP_CAP = "\ufdd1"
SCANNED = "scanned"  # the family of text that OCR read, whose sizes are rough


class Font(NamedTuple):
    size: float
    family: str = ""
    bold: bool = False
    italic: bool = False
    turns: int = 0  # quarter turns from upright; positions are as seen with the page turned to match
    hidden: bool = False  # on a layer that is switched off


@dataclass(slots=True)
class Word:
    """A word, or the part of one that is in one font."""

    text: str
    font: Font
    left: float
    right: float
    y: float
    spaced: bool = True  # a space stands before it


class Line:
    """Words side by side, with no wide gap between them."""

    __slots__ = ("font", "left", "margin", "right", "text", "words", "y")

    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.text = "".join([f" {word.text}" if word.spaced else word.text for word in words]).lstrip(" ")
        self.left, self.right = words[0].left, words[-1].right
        self.margin = self.right  # how far it could have run
        self.font = _commonest_font(words)
        self.y = next(word.y for word in words if word.font == self.font)

    @property
    def top(self) -> float:
        return self.y - 0.75 * self.font.size

    @property
    def bottom(self) -> float:
        return self.y + 0.1 * self.font.size


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


@dataclass(slots=True)
class PageCell:
    lines: list[Line] = field(default_factory=list)
    rows: int = 1
    columns: int = 1


@dataclass(slots=True)
class PageTable:
    """Each row lists only the cells that start in it."""

    rows: list[list[PageCell]]
    left: float
    top: float
    right: float
    bottom: float


Part = Line | PageTable


@dataclass(slots=True)
class Page:
    number: int
    height: float
    lines: list[Line]  # in the order in which the file draws them
    rules: list[Area] = field(default_factory=list)  # drawn lines
    remarks: list[str] = field(default_factory=list)  # comments stuck on it, and text that it does not show
    entries: list[tuple[str, str]] = field(default_factory=list)  # the labels and values of filled-in form fields


def area_of(parts: list[Line] | list[Part] | list[Area]) -> Area:
    return Area(
        min(part.left for part in parts),
        min(part.top for part in parts),
        max(part.right for part in parts),
        max(part.bottom for part in parts),
    )


def share_columns(one: Part | Area, other: Part | Area) -> bool:
    return one.left < other.right and other.left < one.right


def _commonest_font(words: list[Word]) -> Font:
    first = words[0].font
    if all(word.font is first for word in words):
        return first
    letters: Counter[Font] = Counter()
    for word in words:
        letters[word.font] += len(word.text)
    return max(letters, key=letters.__getitem__)
