"""One file of the ledger. A small change wants only a few of its lines, and a cached index says which."""

from __future__ import annotations

from functools import cache, cached_property

from lorefold.changes.ledger.entries import LedgerEntry, closed_entries
from lorefold.changes.ledger.records import record_lines, sorted_text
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
        self._content = store.read_bytes(path) or b""
        mark, index = digest(self._content), store.cache.section(_CACHE, _code()).get(path)
        if index is None or index[0] != mark:
            index = (mark, *self._index())
            store.cache.update(_CACHE, {path: index}, _code())
        self.is_tidy: bool = index[1]
        self._rows: dict[str, list[int]] = index[2]

    @cached_property
    def lines(self) -> list[str]:
        return record_lines(text_of(self._content))

    def rows_under(self, handle: str) -> list[int]:
        """Those not yet taken."""
        return [row for row in self._rows.get(handle, ()) if row not in self.taken]

    def rest(self) -> list[int]:
        return [row for row in range(len(self.lines)) if row not in self.taken]

    def entries_at(self, rows: list[int]) -> list[LedgerEntry]:
        return closed_entries(self._source, "\n".join(self.lines[row] for row in rows), self.path)

    def _index(self) -> tuple[bool, dict[str, list[int]]]:
        text = text_of(self._content)
        entries = closed_entries(self._source, text, self.path)
        rows: dict[str, list[int]] = {}
        for row, entry in enumerate(entries):
            for handle in entry.handles:
                rows.setdefault(handle, []).append(row)
        return len({entry.key for entry in entries}) == len(entries) and text == sorted_text(self.lines), rows


@cache
def _code() -> str:
    return code_stamp(__file__)
