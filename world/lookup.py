"""Finds values by any of their keys. Most commands ask too little to repay the making of an index."""

from __future__ import annotations

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from operator import countOf
from typing import Any, TypeVar

T = TypeVar("T")

GAP = "\0"
_SEARCHES = 30  # these cost about as much as the index
_IN_VAIN = 4  # searches; then a set of all keys spares any more such


def packed(keys: Iterable[str]) -> str:
    """As one text, which is several times as quick to load and to search."""
    return GAP.join(("", *keys, ""))


def unpacked(text: str) -> list[str]:
    return text.split(GAP)[1:-1]


class Lookup(Mapping[str, list[T]]):
    """`keys` has those of each value, `packed`. The first few look-ups search them all, and later ones use an index."""

    def __init__(self, values: Sequence[T], keys: Sequence[str]) -> None:
        self._values = values
        self._keys = keys
        self._found: dict[str, list[T]] = {}
        self._is_whole = False

    def get(self, key: str, default: Any = None) -> Any:
        if not (self._is_whole or key in self._found):
            if countOf(self._found.values(), []) >= _IN_VAIN and key not in self._all_keys:
                return default
            if len(self._found) < _SEARCHES:
                self._found[key] = list(self._search(packed([key])))
            else:
                self._index()
        return self._found.get(key) or default

    def __getitem__(self, key: str) -> list[T]:
        found: list[T] | None = self.get(key)
        if found is None:
            raise KeyError(key)
        return found

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and self.get(key) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self._index())

    def __len__(self) -> int:
        return len(self._index())

    def _search(self, wanted: str) -> Iterator[T]:
        start = 0
        while (at := self._text.find(wanted, start)) >= 0:
            number = bisect(self._ends, at)
            start = self._ends[number]
            if at + len(wanted) <= start:
                yield self._values[number]

    @cached_property
    def _text(self) -> str:
        return "".join(self._keys)

    @cached_property
    def _ends(self) -> list[int]:
        return list(accumulate(map(len, self._keys)))

    @cached_property
    def _all_keys(self) -> set[str]:
        return set(self._text.split(GAP))

    def _index(self) -> dict[str, list[T]]:
        if not self._is_whole:
            found = defaultdict(list)
            for value, keys in zip(self._values, self._keys, strict=True):
                for key in unpacked(keys):
                    found[key].append(value)
            self._found, self._is_whole = found, True
        return self._found
