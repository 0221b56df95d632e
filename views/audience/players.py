"""What the players know: which chunks they see, in which words, and under which slugs and picture names."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import PurePosixPath

from lorefold.views.audience.audience import Audience
from lorefold.views.audience.redaction import borne_out, redact
from lorefold.views.audience.summaries import summary_for
from lorefold.world.chunk import Chunk, Pin
from lorefold.world.digest import digest
from lorefold.world.disk.card import Card, card_of
from lorefold.world.errors import LorefoldError
from lorefold.world.layout import MEDIA
from lorefold.world.links import linked_slugs, text_links
from lorefold.world.names import name_key, slug_key, subject_of
from lorefold.world.store import Store
from lorefold.world.templates.template import KNOWLEDGE_TIERS
from lorefold.world.told.parts import chunk_of
from lorefold.world.told.record import Record, as_it_stands, first_session, known_parts, record_of
from lorefold.world.told.secrecy import secrets_around, with_secrets_marked
from lorefold.world.told.text_keys import text_key, words_in


class Players(Audience):
    """Chunks as they were revealed, less what is secret now. A slug's tag can be a spoiler, so theirs is the name."""

    players = True

    def __init__(self, store: Store, tier: str = "public", as_of: int | None = None) -> None:
        if tier not in KNOWLEDGE_TIERS:
            raise LorefoldError(f'"{tier}" is not a knowledge tier. Choose one of {", ".join(KNOWLEDGE_TIERS)}.')
        super().__init__(store)
        self.tier = tier
        self.as_of = as_of
        self._redacted: dict[str, Chunk] = {}
        self._chunks: dict[str, Chunk] = {}
        self._words: dict[str, str] = {}
        self._pictures: dict[str, str] = {}
        self._hidden_links: dict[str, set[str]] = {}

    @cached_property
    def records(self) -> dict[str, Record]:
        """By stored slug, for each chunk that is open to the players."""
        catalog = self.store.catalog
        if self.store.profile.players == "unmarked":
            return {slug: as_it_stands(self.store, self.present(slug), with_markers=True) for slug in catalog.by_slug}
        return {card.slug: record_of(self.store, catalog.by_slug[card.slug]) for card in catalog.where("revealed")}

    def after_session(self, session: int) -> Players:
        earlier = Players(self.store, self.tier, session)
        earlier.records = self.records
        return earlier

    def present(self, stored_slug: str) -> Chunk:
        """The game master's chunk, which is never to be shown."""
        return with_secrets_marked(self.store, self.store.chunk(stored_slug))

    @cached_property
    def told(self) -> dict[str, Chunk]:
        """By stored slug. A cluster needs its subject to be seen as well, since its name gives that away."""
        by_slug = self.store.catalog.by_slug
        told = {slug: chunk for slug, record in self.records.items() if (chunk := self._as_told(slug, record))}
        while orphans := [slug for slug, each in told.items() if each.subject in by_slug and each.subject not in told]:
            for slug in orphans:
                del told[slug]
        return told

    def _as_told(self, stored_slug: str, record: Record) -> Chunk | None:
        present, profile = self.present(stored_slug), self.store.profile
        template = self.store.types.get(present.type)
        if present.secret or (template and template.rules and not self.may_hear(template.tier_of(present))):
            return None
        secrets = secrets_around(self.store, present, frozenset(self._pages_that_hide(present)))
        told = chunk_of(secrets.taken_from(known_parts(record, self.as_of)), stored_slug)
        if not (told.name and told.type) or (self.as_of is not None and self.as_of < first_session(present)):
            return None
        told.era, told.canon_level = told.era or profile.era, told.canon_level or profile.canon_level
        told.revealed = present.revealed
        return told

    def _pages_that_hide(self, entry: Chunk) -> Iterator[str]:
        """Those whose hidden lists it was cut from. A cult's baker is tied to it only by standing on its page."""
        own = {slug for each in entry.passages if not each.secret for slug, _ in text_links(each.text)}
        for slug in set(linked_slugs(entry)) - own - {entry.subject}:
            card = self.store.catalog.by_slug.get(slug)
            if card and card.subject != entry.slug and not set(card.sources).isdisjoint(entry.sources):
                if slug not in self._hidden_links:
                    self._hidden_links[slug] = secrets_around(self.store, self.present(slug)).hidden_links
                if entry.slug in self._hidden_links[slug]:
                    yield slug

    @cached_property
    def cards(self) -> dict[str, Card]:
        """A chunk that the players know to be another is that other. Namesakes go by what is known of them."""
        cards: dict[str, Card] = {}
        namesakes: dict[str, int] = {}
        shown = (chunk for chunk in self.told.values() if chunk.superseded_by not in self.told)
        for told in sorted(shown, key=lambda c: (c.name, first_session(c), c.type, "" if c.stub else c.summary)):
            slug = stem = slug_key(subject_of(told.name))
            while slug in cards:
                namesakes[stem] = namesakes.get(stem, 1) + 1
                slug = f"{stem}-{namesakes[stem]}"
            cards[slug] = card_of(self.store.catalog.by_slug[told.slug].path, told)
        return cards

    @cached_property
    def _slugs(self) -> dict[str, str]:
        slugs = {card.slug: slug for slug, card in self.cards.items()}
        joined = {slug: told.superseded_by for slug, told in self.told.items() if slug not in slugs}
        while found := {slug: slugs[heir] for slug, heir in joined.items() if heir in slugs and slug not in slugs}:
            slugs |= found
        return slugs

    def slug_for(self, stored_slug: str) -> str | None:
        return self._slugs.get(stored_slug)

    @cached_property
    def fingerprint(self) -> str:
        types = [(template.id, template.default_tier, template.fields) for template in self.store.types.values()]
        return digest(repr([self.store.fingerprint, self.told, types]))

    def stamp(self, slug: str) -> str:
        chunk = self.chunk(slug)
        return digest(repr([chunk, [self.cards[link].name for link in linked_slugs(chunk) if link in self.cards]]))

    def chunk(self, slug: str) -> Chunk:
        if slug not in self._chunks:
            shown = self._redact(slug)
            chunk = self._chunks[slug] = replace(shown, summary=summary_for(shown, self))
            chunk.tags = borne_out(chunk)
        return self._chunks[slug]

    def _redact(self, slug: str) -> Chunk:
        if slug not in self._redacted:
            self._redacted[slug] = redact(self.told[self.cards[slug].slug], self)
        return self._redacted[slug]

    def find(self, wanted: str) -> str:
        """A hidden chunk or a secret alias gets the same answer as one that does not exist."""
        self.require_something()
        if wanted in self.cards:
            return wanted
        key = name_key(wanted)
        named = [slug for slug, card in self.cards.items() if name_key(card.name) == key]
        called = (slug for slug, card in self.cards.items() if key in card.name_keys)
        named = named or [slug for slug in called if key in (name_key(a.name) for a in self.chunk(slug).aliases)]
        if len(named) > 1:
            raise LorefoldError(f'"{wanted}" names {len(named)} chunks. Give one of: {", ".join(named[:8])}.')
        if slug := named[0] if named else self.slug_for(wanted):
            return slug
        raise LorefoldError(f'The players know of nothing called "{wanted}".')

    def backlinks(self, slug: str) -> list[str]:
        linking = self._linkers.get(slug, set()) - {slug}
        return sorted(source for source in linking if slug in linked_slugs(self._redact(source)))

    @cached_property
    def _linkers(self) -> dict[str | None, set[str]]:
        linkers: dict[str | None, set[str]] = {}
        for slug, card in self.cards.items():
            for link in card.links:
                linkers.setdefault(self.slug_for(link), set()).add(slug)
        return linkers

    def have_read(self, quote: str, slug: str) -> bool:
        """Whether a page that links to this chunk has these words of its own."""
        key = text_key(quote)
        return any(key in self._own_words(linker) for linker in self._linkers.get(slug, set()) - {slug})

    def have_read_of_both(self, slug: str, stored_slug: str) -> bool:
        """Whether a page that links to this chunk is the other one, or links to that too."""
        other = self.slug_for(stored_slug)
        pages = (self._linkers.get(slug, set()) - {slug}) & {other, *self._linkers.get(other, ())}
        return other is not None and any(not self.cards[page].stub for page in pages)

    def _own_words(self, slug: str) -> str:
        if slug not in self._words:
            told = self.told[self.cards[slug].slug]
            self._words[slug] = (
                "" if told.stub else words_in(replace(told, facts=[f for f in told.facts if not f.quote]))
            )
        return self._words[slug]

    def may_hear(self, tier: str) -> bool:
        return tier in KNOWLEDGE_TIERS and KNOWLEDGE_TIERS.index(tier) <= KNOWLEDGE_TIERS.index(self.tier)

    def sees_pin(self, pin: Pin) -> bool:
        """A note stays hidden if its words are the name of something secret, and of nothing that the players know."""
        if pin.target:
            return self.slug_for(pin.target) is not None
        named = self.store.catalog.by_name.get(name_key(pin.label), [])
        return not any(card.secret for card in named) or any(self.slug_for(card.slug) for card in named)

    def picture_path(self, path: str) -> str:
        """The players' name for a picture, since a file name can be a spoiler, or "" if they may not see it."""
        if not path.startswith(f"{MEDIA}/"):
            return ""
        charts = self._maps_by_picture.get(path, [])
        if charts and not any(chart.slug in self.told for chart in charts):
            self.withheld[path] = f"it is the picture of the map {charts[0].name}, which is not revealed"
            return ""
        shown = f"{MEDIA}/{digest(path, 12)}{PurePosixPath(path).suffix.lower()}"
        self._pictures[shown] = path
        return shown

    def stored_picture(self, path: str) -> str:
        return self._pictures.get(path, "")

    def hides_lettering(self, path: str) -> bool:
        """A map's words may name what is hidden. Its pins give back the names that the players know."""
        return any(chart.pins for chart in self._maps_by_picture.get(self.stored_picture(path), []))

    @cached_property
    def _maps_by_picture(self) -> dict[str, list[Chunk]]:
        maps: dict[str, list[Chunk]] = {}
        for card in self.store.catalog.where("type", "map".__eq__):
            chart = self.store.load(card.path).chunk
            for image in {chart.image, self.told.get(card.slug, chart).image}:
                maps.setdefault(image, []).append(chart)
        return maps
