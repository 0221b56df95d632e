"""The rows of a delimited table of places, by the labels of its header."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from lorefold.ingest.items import Item
from lorefold.ingest.limits import check_grid
from lorefold.ingest.readers.format_words import format_words
from lorefold.ingest.readers.tables.delimited import delimited_rows
from lorefold.world.names import name_key

_ROWS_ABOVE = 8  # titles and remarks that may stand above the header
_NUMBER = re.compile(r"[-+−]?\d{1,3}(?:[,.'’ \u202f]\d{3})+(?:[.,]\d+)?|[-+−]?\d+(?:[.,]\d+)?")
_GROUPING = re.compile(r"[,'’ \u202f]")


def header_of(item: Item) -> list[str]:
    rows = _from_header(item.start)
    return rows[0][1] if rows else []


def rows_of(item: Item) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row's locator and cells. A cell under no label, or a repeated one, goes under its column's number."""
    (_, header), *rows = _from_header(item.text())
    check_grid(len(rows), len(header))
    numbers = [cell for _, cells in rows for cell in cells if _NUMBER.fullmatch(cell)]
    has_decimal_comma = _shows_decimals(",", numbers) > _shows_decimals(".", numbers)
    for number, cells in rows:
        row: dict[str, str] = {}
        for column, cell in enumerate(cells):
            label = header[column] if column < len(header) else ""
            row[label if label and label not in row else f"Column {column + 1}"] = _plain(cell, has_decimal_comma)
        if cells != header and name_key(cells[0]) not in format_words(__file__, "total_rows"):
            yield f"row {number}", row


def _from_header(text: str) -> list[tuple[int, list[str]]]:
    rows = [(number, [cell.strip() for cell in cells]) for number, cells in delimited_rows(text, []) if any(cells)]
    first = next((at for at, (_, cells) in enumerate(rows[:_ROWS_ABOVE]) if sum(map(bool, cells)) > 2), 0)
    return rows[first:]


def _shows_decimals(mark: str, numbers: list[str]) -> int:
    """How many numbers have this mark where it cannot part thousands."""
    shape = re.compile(rf"[{mark}](?:\d{{1,2}}|\d{{4,}})$|(?:^\D?0|\d{{4}})[{mark}]")
    return sum(bool(shape.search(number)) for number in numbers)


def _plain(cell: str, has_decimal_comma: bool) -> str:
    """A number with a decimal point and no grouping, however the table spells it."""
    digits = unicodedata.normalize("NFKC", cell) if "．" in cell else cell
    if not _NUMBER.fullmatch(digits):
        return cell
    pointed = digits.replace(".", "").replace(",", ".") if has_decimal_comma else digits
    return _GROUPING.sub("", pointed).replace("−", "-")
