"""The world's chunks as identity sees them. Each is worked out when first wanted, since a small import wants few."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from lorefold.changes.importing.near_names import NearNames
from lorefold.changes.ledger.claims import WEAK, Claims, bare, scalar_mark
from lorefold.changes.ledger.entries import LedgerEntry
from lorefold.changes.ledger.ledger import Ledger
from lorefold.changes.lifecycle.retire import LEFT_ITS_SOURCE
from lorefold.decide.identity import Origin, Thing
from lorefold.world.disk.card import Card
from lorefold.world.disk.chunk_file import slug_in
from lorefold.world.names import name_key
from lorefold.world.store import Store


class Things(Mapping[str, Thing]):
    """Every chunk that is not superseded, by slug. Those that this import makes join it."""

    def __init__(self, store: Store, ledger: Ledger, near_names: NearNames) -> None:
        self._store = store
        self._near_names = near_names
        self._ledger = ledger
        # Links to a chunk that a hand edit has broken stay, and its file's name tells its type.
        types = {slug_in(path): path.rsplit(".", 2)[1] for path in store.unreadable}
        self._broken = [Thing(slug, type_id, slug) for slug, type_id in types.items() if not self._card(slug)]
        self._made = {thing.slug: thing for thing in self._broken}
        self._added: list[str] = []

    def __getitem__(self, slug: str) -> Thing:
        return self._made.get(slug) or self.get(slug) or self._made[slug]

    def get(self, slug: str, default: Any = None) -> Any:
        if slug not in self._made and (card := self._card(slug)):
            self._made[slug] = self._thing_of(card)
        return self._made.get(slug, default)

    def __iter__(self) -> Iterator[str]:
        held = self._broken + self._of(self._store.catalog.cards)
        return iter([*(thing.slug for thing in held), *self._added])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def add(self, thing: Thing) -> None:
        self._made[thing.slug] = thing
        self._added.append(thing.slug)

    def has_any(self) -> bool:
        """Whether the world had any before this import."""
        return len(self._store.catalog) > 0

    def in_block(self, block: str) -> list[Thing]:
        """Those of them whose names have this among their `blocks_of`, but for clusters."""
        return self._of([card for card in self._near_names.cards_in(block) if not card.subject])

    def going_by(self, key: str) -> list[Thing]:
        """Those of them that may have a name or alias with this key."""
        cards = self._store.catalog.by_name.get(key)
        return self._broken_by_name.get(key, []) + (self._of(cards) if cards else [])

    @cached_property
    def _broken_by_name(self) -> dict[str, list[Thing]]:
        named: dict[str, list[Thing]] = {}
        for thing in self._broken:
            named.setdefault(name_key(thing.name), []).append(thing)
        return named

    def _of(self, cards: list[Card]) -> list[Thing]:
        return [self[card.slug] for card in cards if self._card(card.slug) is card]

    def _card(self, slug: str) -> Card | None:
        card = self._store.catalog.by_slug.get(slug)
        if card is None or card.superseded_by:
            return None
        # One that only followed its source out of the world does not stand in the way of its return.
        return None if card.retired and self._store.chunk(slug).retired.startswith(LEFT_ITS_SOURCE) else card

    def _thing_of(self, card: Card) -> Thing:
        entries = self._ledger.on(card.slug)
        place = self._store.catalog.follow(card.location) if card.location else None
        # A secret alias must neither fuse public text with its owner nor lead a public link there.
        aliases = (
            [alias.name for alias in self._store.chunk(card.slug).aliases if not alias.secret] if card.aliases else []
        )
        return Thing(
            card.name,
            card.type,
            card.slug,
            aliases,
            place=place.name if place else "",
            era="" if card.era == self._store.profile.era else card.era,
            shown_era="" if card.stub else card.era,
            kind=card.slug.rpartition("-")[2],
            subject=card.subject,
            image=self._store.chunk(card.slug).image if card.type == "map" else "",
            weak_type=is_guess("type", card.type, [entry.claims for entry in entries]) or (card.stub and not entries),
            stub=card.stub,
            retired=card.retired,
            secret=card.secret,
            origins=[origin_of(entry) for entry in entries if not entry.gone],
        )


def is_guess(key: str, value: object, claimed: list[Claims]) -> bool:
    """Whether imports gave this value, and each only for want of a better."""
    mark = scalar_mark(key, value)
    marks = [claims[key] for claims in claimed if bare(claims.get(key, "")) == mark and key in claims]
    return bool(marks) and all(each.startswith(WEAK) for each in marks)


def origin_of(entry: LedgerEntry) -> Origin:
    return Origin(
        entry.source, entry.item, entry.source_id, entry.is_page, entry.shape, entry.section, text=text_of(entry.claims)
    )


def text_of(claims: Claims) -> frozenset[str]:
    """The marks of what was said of a thing, apart from its name."""
    said = ("fact:", "passage:", "fields.", "summary")
    return frozenset(bare(mark) for key, mark in claims.items() if key.startswith(said) and mark[0] != WEAK)
