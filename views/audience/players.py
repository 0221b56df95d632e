"""What the players know: which chunks they see, and under which slugs and picture names."""

from __future__ import annotations

import html
from functools import cached_property
from pathlib import PurePosixPath

from lorefold.views.audience.audience import Audience, read_media
from lorefold.views.audience.redaction import redact
from lorefold.world.chunk import Chunk, Pin
from lorefold.world.digest import digest
from lorefold.world.disk.card import Card
from lorefold.world.errors import LorefoldError
from lorefold.world.layout import MEDIA
from lorefold.world.links import linked_slugs, references
from lorefold.world.names import name_key, slug_key, subject_of
from lorefold.world.store import Store
from lorefold.world.templates.template import KNOWLEDGE_TIERS


class Players(Audience):
    """Revealed chunks, less their secrets. A stored slug's tag can be a spoiler, so theirs is the name alone."""

    players = True

    def __init__(self, store: Store, tier: str = "public") -> None:
        if tier not in KNOWLEDGE_TIERS:
            raise LorefoldError(f'"{tier}" is not a knowledge tier. Choose one of {", ".join(KNOWLEDGE_TIERS)}.')
        super().__init__(store)
        self.tier = tier
        self._chunks: dict[str, Chunk] = {}
        self._targets: dict[str, set[str]] = {}
        self._pictures: dict[str, str] = {}

    @cached_property
    def cards(self) -> dict[str, Card]:
        cards: dict[str, Card] = {}
        namesakes: dict[str, int] = {}
        for card in sorted(filter(self._sees, self.store.catalog.by_slug.values())):
            slug = stem = slug_key(subject_of(card.name))
            while slug in cards:
                namesakes[stem] = namesakes.get(stem, 1) + 1
                slug = f"{stem}-{namesakes[stem]}"
            cards[slug] = card
        return cards

    def _sees(self, card: Card) -> bool:
        """A cluster needs its subject to be seen as well, since its name gives that away."""
        by_slug = self.store.catalog.by_slug
        seen = set()
        while self._is_open(card) and card.subject in by_slug and card.subject not in seen:
            seen.add(card.subject)
            card = by_slug[card.subject]
        template = self.store.types.get(card.type)
        if template and template.rules and not self.may_hear(template.tier_of(self.store.load(card.path).chunk)):
            return False
        return self._is_open(card)

    def _is_open(self, card: Card) -> bool:
        return not card.secret and (bool(card.revealed) or self.store.profile.players == "unmarked")

    @cached_property
    def _slugs(self) -> dict[str, str]:
        return {card.slug: slug for slug, card in self.cards.items()}

    @cached_property
    def fingerprint(self) -> str:
        types = [(template.id, template.default_tier, template.fields) for template in self.store.types.values()]
        return digest(repr([self.store.fingerprint, self.store.profile.players, types]))

    def stamp(self, slug: str) -> str:
        chunk = self.chunk(slug)
        return digest(repr([chunk, [self.cards[link].name for link in linked_slugs(chunk) if link in self.cards]]))

    def slug_for(self, stored_slug: str) -> str | None:
        return self._slugs.get(stored_slug)

    def chunk(self, slug: str) -> Chunk:
        if slug not in self._chunks:
            self._chunks[slug] = redact(super().chunk(slug), self)
        return self._chunks[slug]

    def find(self, wanted: str) -> str:
        """A hidden chunk or a secret alias gets the same answer as one that does not exist."""
        self.require_something()
        if wanted in self.cards:
            return wanted
        key = name_key(wanted)
        known = [self._slugs[card.slug] for card in self._named(wanted)]
        named = [slug for slug in known if name_key(self.cards[slug].name) == key]
        named = named or [slug for slug in known if key in (name_key(a.name) for a in self.chunk(slug).aliases)]
        if len(named) > 1:
            raise LorefoldError(f'"{wanted}" names {len(named)} chunks. Give one of: {", ".join(named[:8])}.')
        if slug := named[0] if named else self.slug_for(wanted):
            return slug
        raise LorefoldError(f'The players know of nothing called "{wanted}".')

    def _links_to(self, source: str, target: str) -> bool:
        if source not in self._targets:
            self._targets[source] = {reference.slug for reference in references(self.chunk(source))}
        return target in self._targets[source]

    def may_hear(self, tier: str) -> bool:
        return tier in KNOWLEDGE_TIERS and KNOWLEDGE_TIERS.index(tier) <= KNOWLEDGE_TIERS.index(self.tier)

    def names_only_hidden(self, words: str) -> bool:
        """Whether the words are the name of something hidden, and of nothing that the players know."""
        named = self.store.catalog.by_name.get(name_key(words), [])
        return bool(named) and not any(self.slug_for(card.slug) for card in named)

    def sees_pin(self, pin: Pin) -> bool:
        if pin.secret:
            return False
        return self.slug_for(pin.target) is not None if pin.target else not self.names_only_hidden(pin.label)

    def picture_path(self, path: str) -> str:
        """The players' name for a picture, since a file name can be a spoiler, or "" if they may not see it."""
        if not path.startswith(f"{MEDIA}/") or path in self._withheld_maps:
            return ""
        shown = f"{MEDIA}/{digest(path, 12)}{PurePosixPath(path).suffix.lower()}"
        self._pictures[shown] = path
        return shown

    def picture(self, path: str) -> bytes | None:
        """Only a picture of a chunk that this audience has already read."""
        return read_media(self.store, self._pictures[path]) if path in self._pictures else None

    @cached_property
    def _withheld_maps(self) -> set[str]:
        """Pictures that only hidden maps use, and drawings that spell out a hidden pin."""
        maps = [self.store.load(card.path).chunk for card in self.store.catalog if card.type == "map"]
        shown = {chunk.image for chunk in maps if self.slug_for(chunk.slug)}
        return {chunk.image for chunk in maps if chunk.image not in shown or self._spells_out_hidden_pin(chunk)}

    def _spells_out_hidden_pin(self, chunk: Chunk) -> bool:
        if not chunk.image.lower().endswith(".svg"):
            return False
        hidden = [pin for pin in chunk.pins if pin.label and not self.sees_pin(pin)]
        drawing = html.unescape((read_media(self.store, chunk.image) or b"").decode(errors="replace")).casefold()
        # A label may be split over several text spans, so its longest word is enough.
        return any(max(pin.label.casefold().split() or [""], key=len) in drawing for pin in hidden)
