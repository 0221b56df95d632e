"""Sorts the writing on a picture or drawing into place names, its title and remarks. Its key and scale are dropped."""

from __future__ import annotations

from statistics import median

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.map_labels import is_legend_heading, is_remark, is_scale_or_compass
from lorefold.ingest.document import Document, Paragraph, escape
from lorefold.ingest.readers.maps.builder import says_map, title_of
from lorefold.ingest.tool_entry import Lettering
from lorefold.mappers.draft import Hint
from lorefold.world.names import name_key

_PRINTED_TITLE = 1.4  # times the usual size of a label
_DRAWN_TITLE = 1.8
_MARGIN = 0.15
_NOWHERE = (0, 0, 0, 0)


def sort_lettering(chart: Document, lexicon: Lexicon) -> None:
    """Leaves only the names among the map's marks."""
    lines = [mark for mark in chart.marks if isinstance(mark, Lettering)]
    if not lines:
        return
    is_printed = lines[0].confidence is not None
    lines = _without_printed_key(lines, lexicon) if is_printed else _without_drawn_key(lines, lexicon)
    lines = [line for line in lines if not is_scale_or_compass(line.label, lexicon)]
    lines = _with_wrapped_joined(lines) if is_printed else lines
    usual, largest = median([line.size for line in lines] or [0]), max(lines, key=lambda line: line.size, default=None)
    chart.marks = [mark for mark in chart.marks if not isinstance(mark, Lettering)]
    for line in lines:
        if not line.secret and (line is largest or not is_printed) and _is_title(line, chart.name, usual, lexicon):
            chart.name = line.label
        elif is_remark(line.label, lexicon):
            chart.blocks.append(Paragraph(escape(line.label), line.locator, line.secret))
        else:
            layers = filter(lexicon.category, map(title_of, line.container))
            line.hints = line.hints or [Hint("system", layer) for layer in layers]
            chart.marks.append(line)


def _is_title(line: Lettering, file_title: str, usual_size: float, lexicon: Lexicon) -> bool:
    if line.is_title is not None:
        return line.is_title and not is_remark(line.label, lexicon)
    if line.confidence is None:
        is_large = 0 < _DRAWN_TITLE * usual_size <= line.size
        return is_large and (says_map(line.label) or name_key(line.label) in name_key(file_title))
    is_at_edge = not _MARGIN < (line.y or 0) < 1 - _MARGIN
    is_named = name_key(line.label) == name_key(file_title) or says_map(line.label)
    return (line.size >= _PRINTED_TITLE * usual_size) + is_at_edge + is_named >= 2


def _without_printed_key(lines: list[Lettering], lexicon: Lexicon) -> list[Lettering]:
    """A key is its heading, and the column of lines that hangs from it."""
    kept = []
    margin = size = end = 0.0
    for line in lines:
        left, top, _, bottom = line.bounds or _NOWHERE
        if is_legend_heading(line.label, lexicon):
            margin, size, end = left, line.size, bottom
        elif abs(left - margin) < 5 * size and top - end < 2 * size:
            end = bottom
        else:
            kept.append(line)
    return kept


def _without_drawn_key(lines: list[Lettering], lexicon: Lexicon) -> list[Lettering]:
    """Under a key's heading, a word such as "Town" explains a symbol."""
    keys = [line.bounds for line in lines if line.bounds and is_legend_heading(line.label, lexicon)][:3]

    def is_in_key(line: Lettering) -> bool:
        at, reach = line.bounds, line.frame[0] / 6
        below = at and any(abs(at[0] - x) < reach and 0 <= at[1] - y < 2 * reach for x, y, _, _ in keys)
        return bool(below and (lexicon.word(line.label) or not line.label.istitle()))

    return [line for line in lines if not is_in_key(line)]


def _with_wrapped_joined(lines: list[Lettering]) -> list[Lettering]:
    """Lines of one size, centred close under one another, are one label."""
    labels: list[Lettering] = []
    for line in lines:
        above = next((label for label in reversed(labels) if _continues(label, line)), None)
        if not (above and above.bounds and line.bounds):
            labels.append(line)
            continue
        above.label += line.label if above.label.endswith("-") else f" {line.label}"
        above.confidence = min(above.confidence or 0, line.confidence or 0)
        left, right = min(above.bounds[0], line.bounds[0]), max(above.bounds[2], line.bounds[2])
        above.bounds = left, above.bounds[1], right, line.bounds[3]
        above.x, above.y = (left + right) / 2 / line.frame[0], (above.bounds[1] + line.bounds[3]) / 2 / line.frame[1]
    return labels


def _continues(above: Lettering, line: Lettering) -> bool:
    upper, lower, size = above.bounds or _NOWHERE, line.bounds or _NOWHERE, max(above.size, line.size)
    is_alike = min(above.size, line.size) > 0.6 * size and above.label.isupper() == line.label.isupper()
    off_centre = abs(lower[0] + lower[2] - upper[0] - upper[2]) / 2
    return is_alike and abs(lower[1] - upper[3]) < 0.55 * size and off_centre < 0.6 * size
