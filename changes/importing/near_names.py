"""Finds the chunks whose names share a block with another name."""

from __future__ import annotations

from functools import cached_property
from itertools import filterfalse

from lorefold.decide import identity
from lorefold.decide.identity import PERSONAL_TYPES, Names, blocks_of
from lorefold.decide.lexicon import Lexicon
from lorefold.world.disk.card import Card
from lorefold.world.disk.stamps import code_stamp
from lorefold.world.lookup import Lookup, packed
from lorefold.world.store import Store

_CACHE = "blocks"
_PERSON, _OTHER = "+", "-"  # after a name in the cache


class NearNames:
    def __init__(self, store: Store, lexicon: Lexicon) -> None:
        self._store = store
        self._lexicon = lexicon

    def cards_in(self, block: str) -> list[Card]:
        """In path order."""
        found: list[Card] = self._by_block.get(block, [])
        return found

    @cached_property
    def _by_block(self) -> Lookup[Card]:
        salt = repr((code_stamp(identity.__file__), self._lexicon.packs, self._lexicon.types.own))
        cache, cards = self._store.cache, self._store.catalog.cards
        keys = [card.name + _PERSON if card.type in PERSONAL_TYPES else card.name + _OTHER for card in cards]
        names, new = Names(self._lexicon), filterfalse(cache.section(_CACHE, salt).__contains__, keys)
        cache.update(_CACHE, {key: packed(blocks_of(names.parse(key[:-1], key[-1] == _PERSON))) for key in new}, salt)
        return Lookup(cards, list(map(cache.section(_CACHE, salt).__getitem__, keys)))
