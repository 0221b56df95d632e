"""The names that the world has, for atomizers to recognise. They are worked out only if one asks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property

from lorefold.ingest.atomizers.atomizer import KnownName
from lorefold.world.names import name_key
from lorefold.world.store import Store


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
