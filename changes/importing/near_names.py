"""Finds the chunks whose names share a block with another name. A large world's blocks are kept in the cache."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from lorefold.decide import identity
from lorefold.decide.identity import PERSONAL_TYPES, Names, blocks_of
from lorefold.decide.lexicon import Lexicon
from lorefold.world.digest import digest
from lorefold.world.disk.cache import code_stamp
from lorefold.world.disk.card import Card, packed
from lorefold.world.disk.catalog import ByWord
from lorefold.world.disk.table import UNSTAMPED, Table
from lorefold.world.names import name_key
from lorefold.world.store import Store

WORTH_A_CACHE = 10_000  # names

_CACHE = "blocks"
_SCANS = 10  # the first few look-ups are quicker without a table of all names
_PERSON, _OTHER = "+", "-"


class NearNames:
    def __init__(self, store: Store, lexicon: Lexicon, names: Names) -> None:
        self._store = store
        self._lexicon = lexicon
        self._names = names
        self._look_ups = 0

    def cards_in(self, block: str) -> list[Card]:
        """In path order."""
        keys = set(self._by_block.get(block, ()))
        names = {key[1:] for key in keys}
        catalog = self._store.catalog
        self._look_ups += 1
        if self._look_ups <= _SCANS:
            named = catalog.where("name", names.__contains__)
        else:
            named = sorted({card for key in set(map(name_key, names)) for card in catalog.by_name.get(key, ())})
        return [card for card in named if _key_of(card.name, card.type) in keys]

    def expect(self, named: list[tuple[str, str]]) -> None:
        """Spares the next import the work for these names, each with its type, if they are many."""
        if len(named) >= WORTH_A_CACHE:
            self._table_of({_key_of(*pair) for pair in named})

    @cached_property
    def _by_block(self) -> ByWord[list[str]]:
        catalog = self._store.catalog
        table = self._table_of(set(map(_key_of, catalog.column("name"), catalog.column("type"))))
        return ByWord(table.values[0] if table else (), lambda rows: [table.paths[row] for row in rows])

    def _table_of(self, keys: set[str]) -> Table:
        """It has a row for each of these keys, and perhaps for others."""
        salt = digest(repr((code_stamp(identity.__file__), self._lexicon.packs, self._lexicon.types.own)))
        known = self._store.recall(_CACHE, salt)
        rows = {key: (key, UNSTAMPED, "", packed(self._blocks_of(key))) for key in keys.difference(known.paths)}
        if len(keys) < WORTH_A_CACHE:
            return known.updated(rows)
        self._store.remember(_CACHE, rows, salt)
        return self._store.recall(_CACHE, salt)

    def _blocks_of(self, key: str) -> Iterable[str]:
        return sorted(blocks_of(self._names.parse(key[1:], key[0] == _PERSON)))


def _key_of(name: str, type_id: str) -> str:
    return (_PERSON if type_id in PERSONAL_TYPES else _OTHER) + name
