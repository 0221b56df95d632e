"""What is known of many files, held by column, since a column loads and scans many times as quickly as its rows."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress
from operator import ne
from typing import Any

# A file's path, its stamp, its content's digest, and then any values.
Row = tuple[Any, ...]
Changes = Mapping[str, Row | None]

UNSTAMPED = -1  # for a file that had no stamp to trust; no hash is ever -1

_OWN_COLUMNS = 3
_FEW = 50  # more changes than this are quicker made by sorting anew


class Table:
    """One row a file, in path order. It never changes. `recent` is how it differs from its saved `base`."""

    def __init__(self, columns: Sequence[Sequence[Any]] = (), base: str = "", recent: Changes | None = None) -> None:
        self.columns = columns or [()] * _OWN_COLUMNS
        self.paths: Sequence[str] = self.columns[0]
        self.stamps: Sequence[int] = self.columns[1]
        self.digests: Sequence[str] = self.columns[2]
        self.values = self.columns[_OWN_COLUMNS:]
        self.base = base
        self.recent = recent or {}

    def __len__(self) -> int:
        return len(self.paths)

    def __iter__(self) -> Iterator[Row]:
        return zip(*self.columns, strict=True)

    def __contains__(self, path: str) -> bool:
        at = bisect_left(self.paths, path)
        return at < len(self.paths) and self.paths[at] == path

    def row(self, path: str) -> Row | None:
        at = bisect_left(self.paths, path)
        if at == len(self.paths) or self.paths[at] != path:
            return None
        return tuple([column[at] for column in self.columns])

    def differences(self, stamps: Mapping[str, int | None]) -> tuple[list[str], list[str]]:
        """Of the files that now have these stamps, those that are new or may have changed; and the paths that went."""
        suspect = list(compress(self.paths, map(ne, self.stamps, map(stamps.get, self.paths))))
        gone = [path for path in suspect if path not in stamps]
        new = sorted(stamps.keys() - self.paths) if len(self) - len(gone) < len(stamps) else []
        return [path for path in suspect if path in stamps] + new, gone

    def updated(self, changes: Changes) -> Table:
        """With these rows put in, or for None taken out."""
        if not changes:
            return self
        columns = self._spliced(changes) if len(changes) <= _FEW < len(self) else self._sorted(changes)
        return Table(columns, self.base, {**self.recent, **changes} if self.base else None)

    def restamped(self, stamps: Mapping[str, int]) -> Table:
        columns = [self.paths, list(map(stamps.get, self.paths, self.stamps)), *self.columns[2:]]
        recent = {path: row and (path, stamps.get(path, row[1]), *row[2:]) for path, row in self.recent.items()}
        return Table(columns, self.base, recent)

    def _sorted(self, changes: Changes) -> list[Sequence[Any]]:
        rows = {**dict(zip(self.paths, self, strict=True)), **changes}
        return list(zip(*filter(None, map(rows.get, sorted(rows))), strict=True))

    def _spliced(self, changes: Changes) -> list[Sequence[Any]]:
        columns: list[Any] = list(self.columns)
        for path, row in changes.items():
            at = bisect_left(columns[0], path)
            end = at + (at < len(columns[0]) and columns[0][at] == path)
            for number, column in enumerate(columns):
                cell = [row[number]] if row else []
                if list(column[at:end]) != cell or any(type(column[at]) is not type(value) for value in cell):
                    columns[number] = list(column) if column is self.columns[number] else column
                    columns[number][at:end] = cell
        return columns
