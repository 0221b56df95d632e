"""Finds a place for each thing that was given none, now that every name in the batch's text is a link."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from lorefold.changes.importing.contents import contents_of, own_places
from lorefold.changes.importing.incoming import Incoming
from lorefold.changes.importing.run import Run
from lorefold.changes.importing.stubs import Stubs
from lorefold.decide.identity import Thing
from lorefold.decide.ties.gazetteer import Context
from lorefold.decide.ties.placing import Width, is_named_for_its_place, is_too_small, width_of
from lorefold.world.chunk import PLACE_TYPES, Chunk, Passage
from lorefold.world.told.secrecy import lies_under

_SETTLED_TYPES = frozenset({"location", "region", "character", "faction"})
_MOST_COMPARED = 30

Clues = dict[str, list[str]]  # the places that each slug may lie in


class Locator:
    def __init__(self, run: Run, arrivals: list[Incoming], stubs: Stubs) -> None:
        self._run, self._arrivals, self._stubs = run, arrivals, stubs
        self._first = {each.slug: each for each in reversed(arrivals)}
        self._things: dict[str, Thing | None] = {}

    def clues(self, placed: Iterable[str]) -> Iterator[Clues]:
        """For those that are not `placed`, from the surest kind of clue to the least sure.

        None comes from a third page, which players who know the thing and the place may not have read.
        """
        slugs = {*self._first, *(slug for slug, _ in self._stubs.names())}.difference(placed)
        things = [thing for thing in map(self.thing_at, sorted(slugs)) if thing and thing.type in _SETTLED_TYPES]
        if not things:
            return
        listed: Clues = {}
        for slug, chunk, language in self._pages():
            if (place := self.thing_at(slug)) and place.type in PLACE_TYPES and not chunk.secret:
                lexicon = self._run.lexicon.for_language(language)
                for passage in (each for each in self._open_passages(slug, chunk) if "[[" in each.text):
                    for held in contents_of(place, passage, self.thing_at, lexicon):
                        listed.setdefault(held, []).append(slug)
        yield {thing.slug: self._by_own_text(thing) for thing in things if thing.slug in self._first}
        yield listed
        yield {thing.slug: self._by_name(thing) for thing in things if " " in thing.name}

    def is_too_small(self, place: str, slug: str) -> bool:
        """May be asked while links are still being read, and so keeps no answer."""
        inner = self._thing_at(slug)
        outer = self._thing_at(place) if inner and inner.type in PLACE_TYPES else None
        return bool(inner and outer and is_too_small(outer, inner, self._run.lexicon))

    def not_wider(self, slugs: list[str]) -> list[str]:
        """Those of the places that are not plainly wider than another, as a kingdom is than a town."""
        if len(slugs) < 2:
            return slugs
        places, lexicon = list(filter(None, map(self.thing_at, slugs[:_MOST_COMPARED]))), self._run.lexicon
        widths = {place.slug: width_of(place, lexicon) for place in places}
        least = min(filter(None, widths.values()), default=Width.UNKNOWN)
        return [slug for slug in widths if widths[slug] in (Width.UNKNOWN, least)] or slugs

    def thing_at(self, slug: str) -> Thing | None:
        """A cached method would make a cycle, and keep every arrival in memory while the collector is paused."""
        if slug not in self._things:
            self._things[slug] = self._thing_at(slug)
        return self._things[slug]

    def _thing_at(self, slug: str) -> Thing | None:
        """With its first tag for its kind, which is the same whether it is new or not."""
        if not self._run.is_live(slug):
            return None
        thing, card = self._run.things[slug], self._run.store.catalog.by_slug.get(slug)
        if thing.type not in PLACE_TYPES:
            return thing
        tags = self._first[slug].candidate.chunk.tags if slug in self._first else card.tags if card else ()
        return replace(thing, kind=self._stubs.tag_for(slug) or next(iter(tags), ""))

    def _pages(self) -> Iterator[tuple[str, Chunk, str]]:
        """Those being read, and those unchanged that may have given one of them the place that it has."""
        catalog = self._run.store.catalog
        yield from (((a.owner or a).slug, a.candidate.chunk, a.candidate.language) for a in self._arrivals)
        unread = {catalog.by_slug[slug].location for slug in self._first.keys() & catalog.by_slug.keys()}
        for slug in sorted(unread.difference(self._first)):
            if page := self._run.editor.peek(slug):
                yield page.subject or slug, page, ""

    def _open_passages(self, slug: str, chunk: Chunk) -> list[Passage]:
        held = self._run.editor.peek(slug) if slug in self._run.store.catalog.by_slug else None
        hidden = held.secret_sections if held else ()
        return [each for each in chunk.passages if not (each.secret or (hidden and lies_under(each.section, hidden)))]

    def _by_own_text(self, thing: Thing) -> list[str]:
        candidate = self._first[thing.slug].candidate
        chunk, lexicon = candidate.chunk, self._run.lexicon.for_language(candidate.language)
        if candidate.is_finished:
            return []
        passages = self._open_passages(thing.slug, chunk)
        is_hidden = len(passages) < sum(not each.secret for each in chunk.passages)
        summary = "" if is_hidden else chunk.summary
        return own_places(thing, summary, passages, self.thing_at, lexicon)

    def _by_name(self, thing: Thing) -> list[str]:
        lexicon, ties = self._run.lexicon, self._stubs.ties
        context, (first, _, kind) = Context(thing, lexicon), thing.name.rpartition(" ")
        short = [ties.place_called(first, context)] if thing.type == "location" and lexicon.word(kind) else []
        named = map(self.thing_at, dict.fromkeys(filter(None, (*ties.in_name(context), *short))))
        places = (place for place in named if place and place.type in PLACE_TYPES)
        return [place.slug for place in places if is_named_for_its_place(thing, place, lexicon)]
