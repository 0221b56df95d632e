"""Finds the chunks whose names share a block with another name."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property

from lorefold.decide import identity
from lorefold.decide.identity import PERSONAL_TYPES, Names, blocks_of
from lorefold.decide.lexicon import Lexicon
from lorefold.world.disk.card import Card
from lorefold.world.disk.stamps import code_stamp
from lorefold.world.store import Store

_CACHE = "blocks"


class NearNames:
    def __init__(self, store: Store, lexicon: Lexicon, names: Names) -> None:
        self._store = store
        self._lexicon = lexicon
        self._names = names

    def cards_in(self, block: str) -> list[Card]:
        """In path order."""
        return self._by_block.get(block, [])

    @cached_property
    def _by_block(self) -> dict[str, list[Card]]:
        salt = repr((code_stamp(identity.__file__), self._lexicon.packs, self._lexicon.types.own))
        known, fresh = self._store.cache.section(_CACHE, salt), {}
        by_block = defaultdict(list)
        for card in self._store.catalog:
            is_person = card.type in PERSONAL_TYPES
            key = f"{is_person} {card.name}"
            if (blocks := known.get(key)) is None:
                blocks = fresh[key] = tuple(blocks_of(self._names.parse(card.name, is_person)))
            for block in blocks:
                by_block[block].append(card)
        self._store.cache.update(_CACHE, fresh, salt)
        return by_block
