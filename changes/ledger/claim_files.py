"""One file of the ledger. A small change wants only a few of its lines, and a cached index says which."""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from functools import cache, cached_property
from io import BytesIO
from itertools import accumulate
from typing import Any
from zlib import crc32

from lorefold.changes.ledger.entries import LedgerEntry, closed_entries
from lorefold.changes.ledger.records import record_lines, sorted_text, to_bytes
from lorefold.changes.plan import StalePlan
from lorefold.world.digest import digest
from lorefold.world.disk.files import text_of
from lorefold.world.disk.stamps import code_stamp
from lorefold.world.store import Store

_CACHE = "ledger"


class ClaimFile:
    """Each of its records is handed out once. One that git has merged is not `is_tidy`, and may say a thing twice."""

    def __init__(self, store: Store, source: str, path: str) -> None:
        self.path = path
        self.taken: set[int] = set()
        self._source = source
        self._store = store
        section, stamp = f"{_CACHE} {path}", store.stamp_at(path)
        self._stamp = stamp
        known_stamp, self._digest, index = store.cache.section(section, _code()).get("index", (None, "", ()))
        if stamp is None or stamp != known_stamp:
            self._content = store.read_bytes(path) or b""
            was, self._digest = self._digest, digest(self._content)
            index = index if was == self._digest else self._index()
            store.cache.update(section, {"index": (stamp, self._digest, index)}, _code())
        self.is_tidy: bool = index[0]
        self._marks, self._rows, self._starts = (array("I", numbers) for numbers in index[1:])

    @cached_property
    def _content(self) -> bytes:
        content = self._store.read_bytes(self.path) or b""
        if self._store.stamp_at(self.path) != self._stamp and digest(content) != self._digest:
            raise StalePlan(self.path)
        return content

    @cached_property
    def lines(self) -> list[str]:
        return record_lines(text_of(self._content))

    def line(self, row: int) -> str:
        """One of the `lines`. Those of a tidy file are not all decoded for it."""
        if not self.is_tidy:
            return self.lines[row]
        return text_of(self._content[self._starts[row] : self._starts[row + 1]])[:-1]

    def rows_under(self, mark: int) -> list[int]:
        """Those not yet taken that have a handle with this `mark_of`."""
        start = bisect_left(self._marks, mark)
        if start == len(self._marks) or self._marks[start] != mark:
            return []
        return [row for row in self._rows[start : bisect_right(self._marks, mark, start)] if row not in self.taken]

    def rest(self) -> list[int]:
        return [row for row in range(len(self.lines)) if row not in self.taken]

    def entries_at(self, rows: list[int]) -> list[LedgerEntry]:
        return closed_entries(self._source, "\n".join(map(self.line, rows)), self.path)

    def _index(self) -> tuple[Any, ...]:
        """Whether it is tidy; the sorted marks of all handles; the row of each; and where each line starts.

        A dict would be slow to load.
        """
        text = text_of(self._content)
        entries = closed_entries(self._source, text, self.path)
        pairs = sorted({(mark_of(handle), row) for row, entry in enumerate(entries) for handle in entry.handles})
        is_tidy = len({entry.key for entry in entries}) == len(entries) and text == sorted_text(record_lines(text))
        starts = accumulate(map(len, BytesIO(self._content)), initial=0)
        columns = ([mark for mark, _ in pairs], [row for _, row in pairs], starts)
        return is_tidy, *(bytes(array("I", numbers)) for numbers in columns)


def mark_of(handle: str) -> int:
    """Where two handles share one, an entry is only parsed sooner than it need be."""
    return crc32(to_bytes(handle))


@cache
def _code() -> str:
    return code_stamp(__file__)
