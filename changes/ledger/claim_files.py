"""A large file of the ledger, of which a small change wants only a few lines. A cached index says which."""

from __future__ import annotations

import zlib
from array import array
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache, cached_property

from lorefold.changes.ledger.records import record_lines, to_bytes
from lorefold.world.digest import digest
from lorefold.world.disk.cache import code_stamp
from lorefold.world.disk.files import text_of
from lorefold.world.disk.table import UNSTAMPED
from lorefold.world.store import Store

WORTH_AN_INDEX = 1 << 19  # bytes

_CACHE = "ledger"
_ROW_BITS = 32
_ROW_MASK = (1 << _ROW_BITS) - 1


def hash_of(handle: str) -> int:
    return zlib.crc32(to_bytes(handle))


def remember_index(store: Store, path: str, content: bytes, hashes: Iterable[Iterable[int]]) -> None:
    """`hashes` are those of the handles by which each record can be found."""
    index = sorted([each << _ROW_BITS | row for row, own in enumerate(hashes) for each in own])
    store.remember(_CACHE, {path: (path, UNSTAMPED, _mark(content), array("Q", index).tobytes())})


class ClaimFile:
    """Each of its records is handed out once."""

    def __init__(self, path: str, content: bytes, index: bytes) -> None:
        self.path = path
        self.content = content
        self.taken: set[int] = set()
        self._index = array("Q", index)

    @classmethod
    def indexed(cls, store: Store, path: str, content: bytes) -> ClaimFile | None:
        """None unless an index of this very content is at hand."""
        row = store.recall(_CACHE).row(path) if len(content) >= WORTH_AN_INDEX else None
        return cls(path, content, row[3]) if row and row[2] == _mark(content) else None

    @cached_property
    def lines(self) -> list[str]:
        return record_lines(text_of(self.content))

    def rows_under(self, handle_hash: int) -> list[int]:
        """Those not yet taken. A hash may also lead to a record that does not have the handle."""
        start = bisect_left(self._index, handle_hash << _ROW_BITS)
        if start == len(self._index) or self._index[start] >> _ROW_BITS != handle_hash:
            return []
        end = bisect_left(self._index, (handle_hash + 1) << _ROW_BITS, start)
        return [row for each in self._index[start:end] if (row := each & _ROW_MASK) not in self.taken]

    def rest(self) -> list[tuple[str, list[int]]]:
        """Each record that was not taken, with its hashes."""
        hashes: list[list[int]] = [[] for _ in self.lines]
        for each in self._index:
            hashes[each & _ROW_MASK].append(each >> _ROW_BITS)
        return [pair for row, pair in enumerate(zip(self.lines, hashes, strict=True)) if row not in self.taken]


def _mark(content: bytes) -> str:
    return digest(content) + _code_mark()


@cache
def _code_mark() -> str:
    return digest(code_stamp(__file__))
