"""Headings, from how a line is set and from the file's bookmarks."""

from __future__ import annotations

import re
from itertools import dropwhile
from typing import NamedTuple

from lorefold.ingest.readers.documents.pdf.breaks import ends_sentence, had_room, is_below, is_set_apart, runs_on
from lorefold.ingest.readers.documents.pdf.design import Design
from lorefold.ingest.readers.documents.pdf.model import SCANNED, Line, Part
from lorefold.ingest.readers.documents.typography import could_be_heading, marker_of
from lorefold.world.names import name_key

_NUMBERING = re.compile(r"^(?:(?:part|chapter|appendix) \w+|[\d.]+)\W+", re.I)
_MOST_LINES = 3
_DEEPEST = 6
_WIDEST_GAP = 3  # between two numbers of a series


class Look(NamedTuple):
    """How a heading is set. The greater look is the higher heading."""

    size: float
    bold: bool
    capitals: bool
    upright: bool


class Found(NamedTuple):
    lines: list[Line]
    look: Look
    bookmark_depth: int | None


class HeadingFinder:
    def __init__(self, design: Design, bookmarks: dict[tuple[int, str], int]) -> None:
        self.design, self.bookmarks = design, bookmarks
        self.marked_pages = {page for page, _ in bookmarks}

    def at(self, parts: list[Part], start: int, above: Line | None, page: int) -> Found | None:
        """The heading that starts at this part. `above` is the line before it, if that is in a paragraph."""
        first = parts[start]
        if not isinstance(first, Line):
            return None
        look = self._look_of(first)
        if look is None:
            is_alone = first.margin - first.right > 2 * first.font.size and not (above and self._goes_on(above, first))
            depth = self._bookmark_depth(first.text, page) if is_alone else None
            return None if depth is None else Found([first], Look(round(first.font.size), False, False, True), depth)
        lines = self._wrapped(parts, start, look)
        words = " ".join(line.text for line in lines)
        below = parts[start + len(lines)] if start + len(lines) < len(parts) else None
        depth = self._bookmark_depth(words, page)
        if depth is None and (
            len(lines) > _MOST_LINES or not could_be_heading(words) or self._is_text(lines, above, below)
        ):
            return None
        return Found(lines, look, depth)

    def _look_of(self, line: Line) -> Look | None:
        """None for a line that does not stand out as a whole."""
        font, body = line.font, self.design.body
        capitals = line.text.isupper()
        if not (font.bold or capitals or self.design.is_large(font)):
            return None
        words = dropwhile(lambda word: not any(map(str.isalpha, word.text)), line.words)  # a number or an ornament
        fonts = {word.font for word in words if any(map(str.isalnum, word.text))} or {font}
        bold, largest = all(one.bold for one in fonts), max(one.size for one in fonts)
        in_display_type = font.family != body.family or font.family == SCANNED or largest > font.size
        if self.design.is_large(font) or bold or (capitals and in_display_type and largest >= body.size):
            return Look(round(largest * 2) / 2, bold, capitals, not font.italic)
        return None

    def _wrapped(self, parts: list[Part], start: int, look: Look) -> list[Line]:
        lines: list[Line] = []
        for part in parts[start : start + _MOST_LINES + 1]:
            if not isinstance(part, Line):
                break
            if lines:
                above, other = lines[-1], self._look_of(part)
                is_near = is_below(above, part) and part.y - above.y < 1.45 * look.size
                if not is_near or not other or other[:2] != look[:2] or part.font.family != above.font.family:
                    break
                if not self.design.is_large(part.font) and had_room(above, part) and other.capitals != look.capitals:
                    break
            lines.append(part)
        return lines

    def _is_text(self, lines: list[Line], above: Line | None, below: Part | None) -> bool:
        """Bold words may fill a line in mid-sentence, or as the first line of a long lead-in."""
        first, last = lines[0], lines[-1]
        if above and self._goes_on(above, first):
            return True
        if self.design.is_large(first.font):
            return False
        if first.font.italic and first.font.size < self.design.body.size:
            return True
        marker = marker_of(first.text)
        if (marker and not marker.number) or (": " in last.text and last.text[-1].isdecimal()):
            return True
        if not isinstance(below, Line) or not is_below(last, below) or is_set_apart(last, below, self.design):
            return False
        return runs_on(last, below) or (below.words[0].font == last.words[-1].font and not had_room(last, below))

    def _goes_on(self, above: Line, line: Line) -> bool:
        if abs(above.font.size - line.font.size) > 0.5 or not is_below(above, line):
            return False
        if is_set_apart(above, line, self.design):
            return False
        in_same_type = above.font == line.font and above.text.isupper() == line.text.isupper()
        is_open = not ends_sentence(above.text) and not had_room(above, line) and len(above.words) > 5
        return in_same_type or is_open or runs_on(above, line)

    def _bookmark_depth(self, words: str, page: int) -> int | None:
        if page not in self.marked_pages:
            return None
        return self.bookmarks.get(
            (page, name_key(words)), self.bookmarks.get((page, name_key(_NUMBERING.sub("", words))))
        )


def alike_in_series(headings: list[tuple[str, Look]]) -> list[Look]:
    """Headings of one size that are numbered in a row have one rank, though only some are all in capitals."""
    last: dict[float, tuple[int, Look]] = {}
    looks = []
    for text, look in headings:
        if (marker := marker_of(text)) and marker.number:
            number, (before, alike) = int(marker.number[:-1]), last.get(look.size, (0, look))
            look = alike if 0 < number - before <= _WIDEST_GAP else look
            last[look.size] = number, look
        looks.append(look)
    return looks


def levels_of(headings: list[tuple[Look, int | None]]) -> list[int]:
    """Each is one below the nearest heading above that outranks it. Bookmarks rank those that look alike."""
    depths: dict[Look, int] = {}
    for look, depth in headings:
        if depth is not None:
            depths[look] = min(depth, depths.get(look, depth))
    above: list[tuple[Look, int]] = []
    levels = []
    for look, depth in headings:
        if depth is None:
            depth = -above[-1][1] if above and above[-1][0] == look else depths.get(look, 0)
        while above and above[-1] <= (look, -depth):
            above.pop()
        above.append((look, -depth))
        levels.append(min(len(above), _DEEPEST))
    return levels
