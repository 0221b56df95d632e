"""Ties each chunk to those that it names, once every name is known."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Set
from dataclasses import replace
from functools import cached_property
from posixpath import commonprefix
from typing import TYPE_CHECKING

from lorefold.changes.importing.incoming import Incoming
from lorefold.changes.importing.run import Run
from lorefold.changes.ledger.claims import ALIASES
from lorefold.decide.identity import Thing
from lorefold.decide.ties.gazetteer import Context, Gazetteer, Named
from lorefold.decide.ties.spellings import Fit, bare_words, keywords_of
from lorefold.decide.words.words import words_in
from lorefold.mappers.gathering import is_gathering
from lorefold.mappers.name_links import with_links
from lorefold.world.chunk import PLACE_TYPES, Alias, Passage
from lorefold.world.disk.card import Card
from lorefold.world.links import text_links
from lorefold.world.lookup import GAP, Lookup, packed

if TYPE_CHECKING:
    from lorefold.changes.importing.stubs import Stubs


class Ties:
    """Ask only when the batch's links have made their stubs. A tie makes none, and keeps none in the world.

    `near` are the slugs that the chunk links to already, which are the likeliest among namesakes.
    """

    def __init__(self, run: Run, placed: list[Incoming], stubs: Stubs) -> None:
        self._run, self._placed, self._stubs = run, placed, stubs

    def link(self, passage: Passage, context: Context, near: Set[str]) -> list[str]:
        """Links the first use of each name, and returns the slugs that the passage gains."""
        if not (found := list(self._named_in(passage.text, context._replace(heading=passage.section), near))):
            return []
        links: dict[str, tuple[int, int, str]] = {}
        had = {slug for slug, _ in text_links(passage.text)}
        for named, slug in (each for each in found if each[1] not in had):
            links.setdefault(slug, (named.start, named.end, slug))
        passage.text = with_links(passage.text, links.values())
        return list(links)

    def in_text(self, text: str, context: Context, near: Set[str] = frozenset()) -> list[str]:
        return [slug for _, slug in self._named_in(text, context, near)]

    def in_name(self, context: Context) -> list[str]:
        """ "Boots of Orr" speaks of Orr, but "Mira Dunn" of no other Dunn."""
        (own, lexicon, _), words = context, bare_words(context.own.name)
        is_phrase = any(sign in own.name for sign in "'’(") or not lexicon.words("joiners").isdisjoint(words[1:])
        is_title = own.type != "character" and ((len(words) > 2 and not own.stub) or any(map(lexicon.word, words)))
        found = self.in_text(own.name, context) if (is_phrase or is_title) and len(words) > 1 else []
        if own.type in ("event", "quest") and len(words) > 2:  # "Mira Arrives in Dun" names no Mira Arrives
            (first, *rest), is_ordinary = own.name.split(), words_in(lexicon).is_ordinary
            plainly = " ".join([first, *(word.lower() if is_ordinary(word) else word for word in rest)])
            found += self.in_text(plainly, context._replace(own=replace(own, name=plainly)))
        return [slug for slug in dict.fromkeys(found) if self._run.things[slug].type != "session"]

    def place_called(self, words: str, context: Context) -> str:
        """The place that the words name, with or without others around its name, as in "the town of Dun"."""
        found = self.in_text(f"in {words}", context)
        return next((slug for slug in found if self._run.things[slug].type in PLACE_TYPES), "")

    def close(self) -> None:
        """Lets go of the batch, which cycles would otherwise keep in memory while the commit needs the room."""
        vars(self).clear()

    def _named_in(self, text: str, context: Context, near: Set[str]) -> Iterator[tuple[Named, str]]:
        met: set[str] = set()
        for named in self._gazetteer.named_in(text, context):
            if slug := _likeliest(named, context.own, lambda slug: slug in met or slug in near):
                met.add(slug)
                yield named, slug

    @cached_property
    def _gazetteer(self) -> Gazetteer:
        names = [(each.slug, name) for each in self._placed for name in (each.thing.name, *each.thing.aliases)]
        names += self._stubs.names()
        cards = self._run.store.catalog.cards
        slugs = [slug for slug, _ in names] + [card.slug for card in cards]
        keywords = [*(packed(keywords_of(name)) for _, name in names), *map(_keywords_on, cards)]
        return Gazetteer(Lookup(slugs, keywords), self._thing_at, self._run.lexicon)

    @cached_property
    def _arriving(self) -> dict[str, list[Incoming]]:
        arriving: dict[str, list[Incoming]] = {}
        for arrival in self._placed:
            arriving.setdefault(arrival.slug, []).append(arrival)
        return arriving

    def _thing_at(self, slug: str) -> Thing | None:
        """None for one that no text would name."""
        run = self._run
        thing = run.things[slug] if run.is_live(slug) else None
        if thing is None or thing.subject or is_gathering(thing.name):
            return None
        if arrivals := self._arriving.get(slug):
            return self._once_merged(thing, arrivals)
        return self._stubs.as_linked(thing) if thing.stub or run.has_left(slug) else thing

    def _once_merged(self, thing: Thing, arrivals: list[Incoming]) -> Thing:
        """With the names and secrecy that this import gives it. No secret name may lead to a public thing."""
        first, cards = arrivals[0], self._run.store.catalog.by_slug
        claimed = {key for arrival in arrivals if arrival.last for key in arrival.last.claims}
        secret = first.thing.secret if "secret" in claimed else thing.secret
        held = self._run.store.chunk(thing.slug).aliases if thing.slug in cards and cards[thing.slug].aliases else []
        aliases = [alias for key, alias in ALIASES.keyed(held) if key not in claimed or alias.secret]
        for chunk in (each.candidate.chunk for each in arrivals if secret or not each.thing.secret):
            aliases += [Alias(chunk.name), *chunk.aliases]
        name = first.thing.name if first.last and first.last.name == thing.name else thing.name
        others = {alias.name for alias in aliases} - {alias.name for alias in aliases if alias.secret} - {name}
        return replace(thing, name=name, aliases=sorted(others), secret=secret)


def _keywords_on(card: Card) -> str:
    """Packed. Those of a plain name are its key's words, apart and run together, and need not be worked out again."""
    if card.aliases or "'" in card.name or "’" in card.name:
        return packed(word for name in (card.name, *card.aliases) for word in keywords_of(name))
    return card.packed_name_keys.replace(" ", GAP) + card.packed_name_keys[1:].replace(" ", "")


def _likeliest(named: Named, own: Thing, is_near: Callable[[str], bool]) -> str:
    """Of namesakes, the nearest. A first name that several share, with nothing to choose by, means none."""
    if len(named.things) == 1:
        return named.things[0].slug
    items = {origin.item for origin in own.origins}
    folders = own.origins[0].item.split("/") if own.origins else []

    def nearness(thing: Thing) -> tuple[object, ...]:
        is_here = thing.shares_place_with(own) or thing.place == own.name
        is_beside = not thing.stub and any(origin.item in items for origin in thing.origins)
        evidence = is_near(thing.slug), is_here, is_beside, not thing.stub
        if named.fit is not Fit.WHOLE:
            return evidence
        pages = [len(commonprefix([folders, origin.item.split("/")])) for origin in thing.origins if origin.is_page]
        return *evidence, thing.type != "lore", max(pages, default=-1), thing.slug if len(named.things) == 2 else ""

    best, second, *_ = sorted(named.things, key=nearness, reverse=True)
    return best.slug if nearness(best) > nearness(second) else ""
