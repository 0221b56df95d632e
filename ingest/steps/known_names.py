"""The names that the world and the source have, for atomizers to recognise. They are worked out only if one asks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Set
from functools import cached_property

from lorefold.ingest.atomizers.atomizer import KnownName
from lorefold.ingest.items import PICTURE_SUFFIXES, Tree
from lorefold.world.names import name_key
from lorefold.world.store import Store


class FileNames(Set[str]):
    """The `name_key` of each file name in a source, but for pictures."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree

    def __contains__(self, key: object) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[str]:
        """Each is worked out as it is wanted."""
        seen = set()
        for item in self._tree:
            if item.suffix not in PICTURE_SUFFIXES and (key := name_key(item.stem)) not in seen:
                seen.add(key)
                yield key

    def __len__(self) -> int:
        return len(self._keys)

    @cached_property
    def _keys(self) -> frozenset[str]:
        return frozenset(iter(self))


class KnownNames(Mapping[str, list[KnownName]]):
    """What the items being read gave last time is left out, or a second reading would differ from the first."""

    def __init__(self, store: Store, source: str, being_read: set[str]) -> None:
        self._prefix = f"{source}/"
        self._store = store
        self._being_read = being_read

    def __getitem__(self, key: str) -> list[KnownName]:
        return self._by_key[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_key)

    def __len__(self) -> int:
        return len(self._by_key)

    @cached_property
    def _by_key(self) -> dict[str, list[KnownName]]:
        known: dict[str, list[KnownName]] = {}
        for card in self._store.catalog:
            is_echo = self._being_read.issuperset(card.sources) and (card.stub or bool(card.sources))
            if not (card.retired or card.subject or is_echo):
                is_own = not card.stub and bool(card.sources) and all(s.startswith(self._prefix) for s in card.sources)
                for spelling in (card.name, *card.aliases):
                    known.setdefault(name_key(spelling), []).append(KnownName(spelling, card.name, card.type, is_own))
        return known
