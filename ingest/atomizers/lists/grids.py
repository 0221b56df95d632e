"""Finds the tables in a grid of cells: their titles, headers, groups and rows, side by side or one below another."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import pairwise

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.labels import is_attribute, label_key
from lorefold.decide.things.scope import listed_kind
from lorefold.ingest.atomizers.lists.columns import name_column, role_of
from lorefold.ingest.document import Table
from lorefold.ingest.limits import check_grid
from lorefold.world.text import plain

_HEADER_SEARCH = 12  # rows
_NUMBER = re.compile(r"[*_\\]*[-+−~$€£]?\d[\d.,/ –-]*[*_%]*")
_WITH_UNIT = re.compile(r"[\d½¼][\d.,/½¼]* [^\W\d]{1,4}\.?")


@dataclass(slots=True)
class Row:
    cells: list[str]
    locator: str
    secret: bool = False
    merged: bool = False  # one of its cells spans several columns
    group: str = ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(slots=True)
class Grid:
    """One table. `above` holds its title and any notes, and `header` is empty where it has none."""

    above: list[Row] = field(default_factory=list)
    header: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    secret_columns: set[int] = field(default_factory=set)


def grids_in(table: Table, lexicon: Lexicon) -> list[Grid]:
    rows = _rows(table)
    grids = []
    for start, end in pairwise(_strip_edges(rows, lexicon)):
        strip = [Row(row.cells[start:end], row.locator, row.secret, row.merged) for row in rows]
        secret = {column - start for column in table.secret_columns if start <= column < end}
        if turned := _transposed(strip, secret, lexicon):
            grids.append(turned)
            continue
        for grid in _stacked(strip, lexicon):
            grid.secret_columns = secret
            grids.append(grid)
    return grids


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def _is_amount(cell: str) -> bool:
    """A number, or one with its unit: "12 gp"."""
    return is_number(cell) or _WITH_UNIT.fullmatch(cell) is not None


def _rows(table: Table) -> list[Row]:
    """Every row at full width, with a cell that is merged downwards repeated in each of its rows."""
    width = max(map(len, table.rows), default=0)
    check_grid(len(table.rows), width)
    locators = table.row_locators + [table.locator] * (len(table.rows) - len(table.row_locators))
    rows = [
        Row(
            [*map(str.strip, cells), *[""] * (width - len(cells))],
            locators[at],
            table.secret or at in table.secret_rows,
        )
        for at, cells in enumerate(table.rows)
    ]
    for top, left, height, breadth in table.spans:
        if top < len(rows) and left < width:
            rows[top].merged |= breadth > 1
            for row in rows[top + 1 : top + height] if breadth == 1 else ():
                row.cells[left] = rows[top].cells[left]
    return rows


def _strip_edges(rows: list[Row], lexicon: Lexicon) -> list[int]:
    """An empty column parts two tables only where a header with a name column stands on each side of it."""
    width = len(rows[0].cells) if rows else 0
    used = [any(row.cells[column] for row in rows) for column in range(width)]
    starts = [column for column in range(width) if used[column] and (column == 0 or not used[column - 1])]
    edges = starts[:1]
    for start, end in pairwise([*starts[1:], width]):
        parts = (row.cells[start:end] for row in rows[: 3 * _HEADER_SEARCH])
        if any(_is_header(cells, lexicon) and name_column(cells, lexicon) is not None for cells in parts):
            edges.append(start)
    return [*edges, width]


def _stacked(rows: list[Row], lexicon: Lexicon) -> list[Grid]:
    filled = [(row, at > 0 and not rows[at - 1].filled) for at, row in enumerate(rows) if row.filled]
    first = _first_header([row for row, _ in filled], lexicon)
    if first is None:
        titles = next((at for at, (row, _) in enumerate(filled[:4]) if len(row.filled) > 1), 0)
        return [Grid([row for row, _ in filled[:titles]], [], [row for row, _ in filled[titles:]])] if filled else []
    grids = [Grid([row for row, _ in filled[:first]], filled[first][0].cells)]
    _join_upper_header(grids[0], lexicon)
    for row, after_gap in filled[first + 1 :]:
        grid = grids[-1]
        after_title = bool(grid.rows) and len(grid.rows[-1].filled) == 1 < len(row.filled)
        if not grid.rows and _is_lower_header(grid.header, row, filled[first][0].merged, lexicon):
            grid.header = _joined(grid.header, row.cells, lexicon)
        elif not after_title and all(
            plain(cell) == plain(label) for cell, label in zip(row.cells, grid.header, strict=True)
        ):
            continue
        elif (
            (after_gap or after_title)
            and _is_header(row.cells, lexicon)
            and name_column(row.cells, lexicon) is not None
            and _is_more_than_a_kind(row, grid, lexicon)
        ):
            grids.append(Grid([grid.rows.pop()] if after_title else [], row.cells))
        else:
            grid.rows.append(row)
    return grids


def _is_more_than_a_kind(row: Row, grid: Grid, lexicon: Lexicon) -> bool:
    """Below a header, a row that opens with "Inn" is about an inn, unless it has some label too."""
    kind = lexicon.word(label_key(row.filled[0]))
    labels = (cell for cell in row.filled if cell in grid.header or is_attribute(cell, lexicon))
    return not (kind and kind.tag and not kind.plural) or any(labels)


def _first_header(rows: list[Row], lexicon: Lexicon) -> int | None:
    widest = max((len(row.filled) for row in rows[: 2 * _HEADER_SEARCH]), default=0)
    for at, row in enumerate(rows[:_HEADER_SEARCH]):
        if len(row.filled) >= min(2, widest) and _is_header(row.cells, lexicon):
            below = rows[at + 1] if at + 1 < len(rows) else None
            is_upper = below and name_column(row.cells, lexicon) is None and _names_columns(below, lexicon)
            is_title = below and widest == 1 and _is_header(below.cells, lexicon)
            if not is_upper and not is_title:
                return at
        elif len(row.filled) * 2 > widest > 1 and not (at + 1 < len(rows) and _names_columns(rows[at + 1], lexicon)):
            return at if _differs_from_body(row, rows[at + 1 : at + 20]) else None
    return None


def _names_columns(row: Row, lexicon: Lexicon) -> bool:
    return len(row.filled) > 1 and _is_header(row.cells, lexicon) and name_column(row.cells, lexicon) is not None


def _is_header(cells: list[str], lexicon: Lexicon) -> bool:
    filled = [cell for cell in cells if cell]
    if not filled or any(len(cell) > 60 for cell in filled) or sum(map(_is_amount, filled)) * 3 > len(filled):
        return False
    if label_key(filled[0]) in lexicon.words("name_columns") or role_of(filled[0], lexicon) == "count":
        return True
    if any(label_key(cell) in ("name", "description", "notes") for cell in filled) or label_key(filled[0]).endswith(
        " name"
    ):
        return True
    known = sum(is_attribute(cell, lexicon) for cell in filled[1:])
    kind = lexicon.word(label_key(filled[0])) or listed_kind(plain(filled[0]), lexicon)
    if kind:
        longest = 3 if kind.tag else 7  # a row may be about an "Inn", but hardly about a "Location"
        return known > 0 or all(len(cell.split()) <= longest and not _is_amount(cell) for cell in filled[1:])
    return (known + is_attribute(filled[0], lexicon)) * 2 > len(filled)


def _differs_from_body(row: Row, body: list[Row]) -> bool:
    """A header in unknown words still shows: it is short text above numbers or sentences, or it is bold."""
    if any(_is_amount(cell) or len(cell.split()) > 4 for cell in row.filled) or not body:
        return False
    if all(cell.startswith("**") for cell in row.filled):
        return True
    columns = ([below.cells[at] for below in body if below.cells[at]] for at, cell in enumerate(row.cells) if cell)
    return any(cells and all(is_number(cell) or len(cell.split()) > 5 for cell in cells) for cells in columns)


def _is_lower_header(header: list[str], row: Row, merged: bool, lexicon: Lexicon) -> bool:
    """The second row of a header has nothing of its own in the name column, and labels where the first has gaps."""
    first = next(at for at, cell in enumerate(header) if cell)
    fills_gaps = any(cell and not upper for upper, cell in zip(header, row.cells, strict=True))
    is_labels = len(row.filled) > 1 and not any(is_number(cell) or len(cell) > 30 for cell in row.filled)
    is_known = merged or any(is_attribute(cell, lexicon) for cell in row.filled)
    return row.cells[first] in ("", header[first]) and fills_gaps and is_labels and is_known


def _join_upper_header(grid: Grid, lexicon: Lexicon) -> None:
    upper = grid.above[-1] if grid.above else None
    is_banner = upper and (len(upper.filled) > 1 or not upper.cells[0]) and upper.merged
    if upper and (is_banner or (len(upper.filled) > 1 and any(map(lexicon.is_secret, upper.filled)))):
        grid.header = _joined(grid.above.pop().cells, grid.header, lexicon)


def _joined(upper: list[str], lower: list[str], lexicon: Lexicon) -> list[str]:
    """ "Crew" over "Min" is "Crew Min". A label that is known alone stands alone, unless the one above hides it."""
    labels = []
    banner = ""
    for top, label in zip(upper, lower, strict=True):
        banner = top or banner
        if not label or label == banner:
            labels.append(top)
        elif banner and lexicon.is_secret(banner):
            labels.append(f"{label} ({banner})")
        else:
            labels.append(label if is_attribute(label, lexicon) else f"{banner} {label}".strip())
    return labels


def _transposed(rows: list[Row], secret_columns: set[int], lexicon: Lexicon) -> Grid | None:
    """A table with the labels down its left side, and a thing in each column."""
    filled = [row for row in rows if row.filled]
    start = next((at for at, row in enumerate(filled[:4]) if len(row.filled) > 1), 0)
    body = filled[start:]
    if not 2 <= len(body) <= 200 or len(body[0].cells) < 3:
        return None
    labels = [row.cells[0] for row in body]
    across = sum(is_attribute(cell, lexicon) for cell in body[0].cells[1:] if cell)
    if across * 3 > len(body[0].filled) or sum(is_attribute(label, lexicon) for label in labels[1:]) * 2 < len(body):
        return None
    things = [
        Row([row.cells[at] for row in body], body[0].locator, body[0].secret or at in secret_columns)
        for at in range(1, len(body[0].cells))
    ]
    hidden = {at for at, row in enumerate(body) if row.secret}
    header = [labels[0] if name_column(labels, lexicon) is not None else "Name", *labels[1:]]
    return Grid(filled[:start], header, [thing for thing in things if thing.filled], hidden)
