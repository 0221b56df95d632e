"""Finds cards by slug and by name, and follows renames and successors."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import compress, repeat
from operator import contains
from typing import Any, Generic, TypeVar

from lorefold.world.disk.card import VALUE_NAMES, Card, packed, unpacked
from lorefold.world.disk.table import Table
from lorefold.world.errors import LorefoldError
from lorefold.world.names import name_key, slug_keys

T = TypeVar("T")

_SCANS = 10  # a table of a column costs about as much as this many scans of it


class Catalog:
    """Every readable chunk's card, in path order. `unreadable` holds the slugs of the files that have none.

    A card is made when it is first wanted, so a look-up costs little in a large world, and only iterating makes all.
    """

    def __init__(self, table: Table, unreadable: frozenset[str] = frozenset()) -> None:
        self.unreadable = unreadable
        self._table = table
        self._columns = dict(zip(VALUE_NAMES, table.values or repeat(()), strict=False), path=table.paths)
        self._as_they_are = [self._columns[name] for name in Card._fields[:-1]]
        self._made: dict[int, Card] = {}

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self._table)

    @cached_property
    def cards(self) -> list[Card]:
        rows = zip(*self._as_they_are, map(unpacked, self._columns["links"]), strict=True)
        cards = map(tuple.__new__, repeat(Card), rows)
        return list(map(self._made.setdefault, range(len(self)), cards))

    def column(self, name: str) -> Sequence[Any]:
        """One of the `VALUE_NAMES`, or the path, of every card."""
        return self._columns[name]

    def where(self, name: str, test: Callable[[Any], object] = bool) -> list[Card]:
        """The cards whose value in this column passes the test."""
        rows = list(compress(range(len(self)), map(test, self._columns[name])))
        return list(map(self.cards.__getitem__, rows)) if 2 * len(rows) > len(self) else self._cards_at(rows)

    def among(self, cards: Iterable[Card]) -> Catalog:
        """A catalog of only these."""
        return Catalog(Table().updated({card.path: self._table.row(card.path) for card in cards}))

    def _card_at(self, row: int) -> Card:
        if row not in self._made:
            values = [column[row] for column in self._as_they_are]
            self._made[row] = Card._make([*values, unpacked(self._columns["links"][row])])
        return self._made[row]

    def _cards_at(self, rows: Iterable[int]) -> list[Card]:
        return list(map(self._card_at, rows))

    @cached_property
    def by_slug(self) -> Mapping[str, Card]:
        return _ByKey(self._slug_rows, self._card_at)

    @cached_property
    def _slug_rows(self) -> dict[str, int]:
        """Where two files share a slug, the first that is named for it, so never a cloud drive's copy."""
        slugs, types, paths = (self._columns[name] for name in ("slug", "type", "path"))
        backwards = range(len(self) - 1, -1, -1)
        rows = dict(zip(reversed(slugs), backwards, strict=True))
        if len(rows) < len(self):
            named = (row for row in backwards if paths[row].lower().endswith(f"/{slugs[row]}.{types[row]}.yaml"))
            rows.update((slugs[row], row) for row in named)
        return rows

    @cached_property
    def by_name(self) -> Mapping[str, list[Card]]:
        """Under the `name_key` of each name and alias."""
        return ByWord(self._columns["name_keys"], self._cards_at)

    @cached_property
    def by_former_slug(self) -> dict[str, Card]:
        return {slug: card for card in reversed(self.where("former_slugs")) for slug in card.former_slugs}

    @cached_property
    def linkers(self) -> Mapping[str, list[str]]:
        """Under each slug that is pointed at, the slugs of the chunks that point at it."""
        slugs, owners = self._columns["slug"], self._slug_rows
        return ByWord(self._columns["links"], lambda rows: [slugs[row] for row in rows if owners[slugs[row]] == row])

    @cached_property
    def live_slugs(self) -> set[str]:
        retired = {card.slug for card in self.where("retired") if self.by_slug[card.slug] is card}
        return self._slug_rows.keys() - retired

    def linking_to(self, slugs: set[str]) -> list[Card]:
        """The cards that point at any of these."""
        return self.where("links", lambda links: not slugs.isdisjoint(unpacked(links))) if slugs else []

    def taken_slugs(self) -> set[str]:
        """The `slug_key` of every slug that is or was in use."""
        return slug_keys([*self.column("slug"), *self.by_former_slug, *self.unreadable])

    def follow(self, slug: str) -> Card | None:
        """The chunk that now stands for `slug`, after any renames and successors. It may be retired."""
        card = self.by_slug.get(slug) or self.by_former_slug.get(slug)
        seen = {slug}
        while card and card.superseded_by and card.superseded_by not in seen:
            seen.add(card.superseded_by)
            card = self.by_slug.get(card.superseded_by) or self.by_former_slug.get(card.superseded_by) or card
        return card

    def standing_for(self, slugs: set[str]) -> set[str]:
        """The slugs of the chunks that `follow` finds for these."""
        superseded = {card.slug for card in self.where("superseded_by")}
        moved = slugs.difference(self._slug_rows) | (slugs & superseded)
        return (slugs - moved) | {card.slug for slug in moved if (card := self.follow(slug))}

    def find(self, wanted: str) -> Card:
        """The chunk that a user means by a slug, or by a unique name or alias."""
        slug = wanted.rpartition("/")[2].lower()
        if card := self.by_slug.get(wanted) or self.by_slug.get(slug) or self.by_former_slug.get(slug):
            return card
        if slug in self.unreadable:
            raise LorefoldError(f"The file of {slug} cannot be read. `lorefold verify` says how to mend it.")
        key = name_key(wanted)
        named = self.by_name.get(key, [])
        named = [card for card in named if not card.retired] or named
        named = [card for card in named if name_key(card.name) == key] or named
        if len(named) == 1:
            return named[0]
        if named:
            slugs = ", ".join(card.slug for card in named[:8])
            raise LorefoldError(f'"{wanted}" names {len(named)} chunks. Give one of their slugs: {slugs}.')
        raise LorefoldError(f'No chunk is called "{wanted}".{self._suggestion(key)}')

    def _suggestion(self, key: str) -> str:
        from rapidfuzz import fuzz, process

        near = process.extractOne(key, list(self.by_name), scorer=fuzz.WRatio, score_cutoff=80)
        return f" Did you mean {self.by_name[near[0]][0].slug}?" if near else ""


class _ByKey(Mapping[str, Card]):
    def __init__(self, rows: dict[str, int], card_at: Callable[[int], Card]) -> None:
        self._rows = rows
        self._card_at = card_at

    def __getitem__(self, key: str) -> Card:
        return self._card_at(self._rows[key])

    def __contains__(self, key: object) -> bool:
        return key in self._rows

    def get(self, key: str, default: Any = None) -> Any:
        return self._card_at(self._rows[key]) if key in self._rows else default

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)


class ByWord(Mapping[str, T], Generic[T]):
    """Looks words up in a column of `packed` ones: at first by scanning it, and then through a table."""

    def __init__(self, column: Sequence[str], value_of: Callable[[list[int]], T]) -> None:
        self._column = column
        self._value_of = value_of
        self._scanned: dict[str, list[int]] = {}

    def __getitem__(self, word: str) -> T:
        if rows := self._rows_with(word):
            return self._value_of(rows)
        raise KeyError(word)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and bool(self._rows_with(word))

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def get(self, word: str, default: Any = None) -> Any:
        return self._value_of(rows) if (rows := self._rows_with(word)) else default

    def _rows_with(self, word: str) -> list[int] | None:
        if word and len(self._scanned) < _SCANS and word not in self._scanned:
            found = map(contains, self._column, repeat(packed([word])))
            self._scanned[word] = list(compress(range(len(self._column)), found))
        return self._scanned[word] if word in self._scanned else self._rows.get(word)

    @cached_property
    def _rows(self) -> dict[str, list[int]]:
        rows: dict[str, list[int]] = {}
        for row, words in enumerate(self._column):
            for word in unpacked(words):
                rows.setdefault(word, []).append(row)
        return rows
