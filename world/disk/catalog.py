"""Finds cards by slug and by name, and follows renames and successors."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from functools import cached_property
from itertools import compress
from operator import attrgetter
from typing import Any

from lorefold.world.disk.card import Card
from lorefold.world.errors import LorefoldError
from lorefold.world.lookup import Lookup
from lorefold.world.names import name_key, slug_key, slug_keys


class Catalog:
    """Every readable chunk's card, in path order. `unreadable` holds the slugs of the files that have none."""

    def __init__(self, cards: Iterable[Card], unreadable: frozenset[str] = frozenset()) -> None:
        self.cards = sorted(cards, key=attrgetter("path"))
        self.unreadable = unreadable

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def column(self, name: str) -> list[Any]:
        """One field of every card."""
        return list(map(attrgetter(name), self.cards))

    def where(self, name: str, test: Callable[[Any], object] = bool) -> list[Card]:
        """The cards whose value of this field passes the test."""
        return list(compress(self.cards, map(test, self.column(name))))

    def at(self, paths: Iterable[str]) -> list[Card]:
        """The cards of those paths that have one."""
        places = ((path, bisect_left(self.cards, path, key=attrgetter("path"))) for path in paths)
        return [card for path, place in places for card in self.cards[place : place + 1] if card.path == path]

    def among(self, cards: Iterable[Card]) -> Catalog:
        """A catalog of only these."""
        return Catalog(set(cards))

    @cached_property
    def by_slug(self) -> dict[str, Card]:
        """Where two files share a slug, the first that is named for it, so never a cloud drive's copy."""
        cards = {card.slug: card for card in reversed(self.cards)}
        if len(cards) < len(self):
            named = (c for c in reversed(self.cards) if c.path.lower().endswith(f"/{c.slug}.{c.type}.yaml"))
            cards.update((card.slug, card) for card in named)
        return cards

    @cached_property
    def by_name(self) -> Mapping[str, list[Card]]:
        """Under the `name_key` of each name and alias."""
        return Lookup(self.cards, self.column("packed_name_keys"))

    @cached_property
    def by_former_slug(self) -> dict[str, Card]:
        return {slug: card for card in reversed(self.where("former_slugs")) for slug in card.former_slugs}

    @cached_property
    def linkers(self) -> Mapping[str, list[str]]:
        """Under each slug that is pointed at, the slugs of the chunks that point at it."""
        owners = self if len(self.by_slug) == len(self) else Catalog(self.by_slug.values())
        return Lookup(owners.column("slug"), owners.column("packed_links"))

    @cached_property
    def live_slugs(self) -> set[str]:
        return {slug for slug, card in self.by_slug.items() if not card.retired}

    def linking_to(self, slugs: set[str]) -> list[Card]:
        """The cards that point at any of these."""
        return [card for card in self.cards if not slugs.isdisjoint(card.links)] if slugs else []

    @property
    def slug_keys(self) -> Set[str]:
        """The `slug_key` of each card's slug. In most worlds every slug is its own."""
        slugs = "\0".join(self.by_slug)
        return self.by_slug.keys() if slug_key(slugs) == slugs else slug_keys(self.by_slug)

    def taken_slugs(self) -> set[str]:
        """The `slug_key` of every slug that is or was in use."""
        return slug_keys([*self.by_former_slug, *self.unreadable]).union(self.slug_keys)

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
        moved = slugs.difference(self.by_slug) | (slugs & superseded)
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
