"""CSV and TSV, with any separator."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from lorefold.ingest.document import Reading
from lorefold.ingest.files.lenient_json import without_fence
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.format_words import format_words
from lorefold.ingest.readers.tables.cells import sheet_document, table_of
from lorefold.mappers.draft import Notice
from lorefold.world.names import name_key

SUFFIXES = (".csv", ".tsv", ".tab", ".psv")

_SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*', re.I)
_FORMULA_GUARD = re.compile(r"'+[=+\-@\t\r]")
_SAMPLE_LINES = 500
_LARGEST_CELL = 2**31 - 1


def is_csv(item: Item) -> bool:
    """A file with another suffix has to show a header with a name column, and rows that match it."""
    if item.suffix in SUFFIXES:
        return item.start.count("\0") < 5 and not item.head.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))
    first = item.start.partition("\n")[0]
    if first.startswith(("|", "#", "{", "[", "<")) or not any(separator in first for separator in _SEPARATORS):
        return False
    lines = item.start.splitlines(keepends=True)[:_SAMPLE_LINES]
    rows = [cells for _, cells in _rows(lines, _separator(lines), []) if cells]
    is_regular = len(rows) > 1 and len({len(cells) for cells in rows[: max(2, len(rows) - 1)]}) == 1
    return is_regular and len(rows[0]) > 1 and any(map(_heads_names, rows[0]))


def _heads_names(label: str) -> bool:
    words = name_key(label).split()
    return 0 < len(words) <= 3 and words[-1].removesuffix("s") in format_words(__file__, "name_headers")


def is_tsv(item: Item) -> bool:
    return item.suffix in (".tsv", ".tab") and is_csv(item)


def read_csv(item: Item, tree: Tree) -> Reading:
    broken: list[int] = []
    table = table_of(delimited_rows(item.text(), broken), "L")
    if not any(map(any, table.rows)):
        return Reading(skipped={item.path: "it is empty"})
    text = "A quotation mark is never closed, so the line was read as it stands."
    notices = [Notice("unclosed-quote", item.path, text, f"L{number}") for number in broken]
    return Reading([sheet_document(item, table)], notices)


def delimited_rows(text: str, broken: list[int]) -> Iterator[tuple[int, list[str]]]:
    """Each row with its line number. The lines that have an unclosed quotation mark are added to `broken`."""
    lines = [f"{line}\n" for line in without_fence(text).split("\n")]
    if declared := _DECLARED.fullmatch(lines[0].strip("\n")):
        lines[0] = "\n"
    rows = _rows(lines, declared[1] if declared else _separator(lines), broken)
    return ((number, list(map(_unguarded, cells))) for number, cells in rows)


def _separator(lines: list[str]) -> str:
    """The one that puts the most lines into rows of one width. Titles, and what quoted cells hold, do not sway it."""
    sample = lines[:_SAMPLE_LINES]

    def regularity(separator: str) -> tuple[int, int]:
        widths: Counter[int] = Counter()
        for (start, cells), (end, _) in pairwise([*_rows(sample, separator, []), (len(sample) + 1, [])]):
            widths[len(cells)] += end - start if len(cells) > 1 and any(cells) else 0
        return max(widths.values(), default=0), -_SEPARATORS.index(separator)

    best = max(_SEPARATORS, key=regularity)
    filled = sum(bool(line.strip()) for line in sample)
    is_one_column = regularity(best)[0] * 4 < filled and not any('"' in line for line in sample)
    return "\t" if is_one_column and best not in lines[0] else best


def _rows(lines: list[str], separator: str, broken: list[int]) -> Iterator[tuple[int, list[str]]]:
    """Each row with its line number. A stray quotation mark spoils only its own line, not all that follow."""
    csv.field_size_limit(_LARGEST_CELL)
    at = 0
    while at < len(lines):
        start = at
        remaining = (lines[index] for index in range(start, len(lines)))
        reader = csv.reader(remaining, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                yield at + 1, cells
                at = start + reader.line_num
        except csv.Error:
            if lines[at].count('"') % 2:
                broken.append(at + 1)
            yield at + 1, _loose_cells(lines[at].rstrip("\n"), separator)
            at += 1


def _loose_cells(line: str, separator: str) -> list[str]:
    mark = re.escape(separator)
    cells = re.finditer(rf'(?:^|{mark})(?: *"((?:[^"]|"")*+)" *(?={mark}|$)|([^{mark}]*))', line)
    return [cell[2] if cell[1] is None else cell[1].replace('""', '"') for cell in cells]


def _unguarded(cell: str) -> str:
    """An apostrophe before "=" or "-" only keeps a spreadsheet from running the cell as a formula."""
    return cell[1:] if _FORMULA_GUARD.match(cell) else cell
