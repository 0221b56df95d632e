"""Turns a candidate's links, pins and mentions into its chunk's references."""

from __future__ import annotations

from dataclasses import replace
from itertools import repeat

from lorefold.changes.batch import Batch
from lorefold.changes.importing.incoming import Incoming
from lorefold.changes.importing.locating import Locator
from lorefold.changes.importing.resolving import PERHAPS_A_PLACE, PINNED, PLACE, Resolver
from lorefold.changes.importing.run import Run
from lorefold.changes.ledger.claims import POINTS_AT, cited_parts
from lorefold.changes.ledger.sources import Source
from lorefold.decide.ties.gazetteer import Context
from lorefold.mappers.candidate import Candidate
from lorefold.mappers.draft import A_GUESS, LOCATION, RELATED, SUBJECT, DraftPin, Link
from lorefold.mappers.refs import Ref, if_known
from lorefold.world.chunk import PLACE_TYPES, Fact, Passage, Pin, Relation
from lorefold.world.errors import LorefoldError
from lorefold.world.links import rewrite_text_links
from lorefold.world.names import name_key, tag_of

_VERBS = {LOCATION: "LOCATED_IN", SUBJECT: "ABOUT", RELATED: "RELATED_TO"}
_PLACELESS_TYPES = ("plane", "spell", "language")
_NEVER_GUESSED = ("session", "deity", "spell", "language")  # these lie nowhere, wherever they are filed
_DEPTH = 30


class ReferenceWriter:
    def __init__(self, run: Run, batch: Batch, last: Source, resolver: Resolver, arrivals: list[Incoming]) -> None:
        self._run = run
        self._resolver = resolver
        self._options = batch.options
        scopes = ("", *(scope for scope, _ in batch.options.within))
        self._under = {batch.options.of(scope).under: _place_above(run, batch, last, scope) for scope in scopes}
        self._placed_anew = {arrival.slug for arrival in arrivals if arrival.last and "location" in arrival.last.claims}
        self._places: dict[Incoming, list[tuple[Link, str]]] = {}
        self._unfound: dict[Incoming, list[Link]] = {}
        self._linked: dict[Incoming, list[str]] = {}
        self._parents: dict[str, str] = {}
        self._ties = resolver.stubs.ties
        self._locator = Locator(run, arrivals, resolver.stubs)

    def locate(self, arrival: Incoming) -> None:
        """Resolves its places. All are located before any is wired, so that it is known which place holds which."""
        links = [link for link in arrival.candidate.links if link.role == LOCATION]
        for link in links:
            is_loose = link.ref.target.startswith("maybe:")
            if self._would_reveal(arrival, link) or (
                is_loose and not self._resolver.knows(link.ref, arrival, link.secret)
            ):
                self._unfound.setdefault(arrival, []).append(link)
            elif slug := self._follow(arrival, link, PERHAPS_A_PLACE if is_loose and link.is_inferred else PLACE):
                self._put(arrival, link, slug)

    def locate_others(self, arrivals: list[Incoming]) -> None:
        """What has no place of its own takes one from linked text. Clues that disagree give none."""
        things, cards = self._run.things, self._run.store.catalog.by_slug
        first = {each.slug: each for each in reversed(arrivals)}
        for clues in self._locator.clues(self._parents):
            for slug in sorted(slug for slug, places in clues.items() if places and slug not in self._parents):
                fit = [place for place in dict.fromkeys(clues[slug]) if not self._is_within(place, slug)]
                place, *others = self._locator.not_wider(self._innermost(fit)) or ["", ""]
                if others or (things[place].secret and not things[slug].secret):
                    continue
                if (arrival := first.get(slug)) is None:
                    self._resolver.stubs.locate(slug, place)
                    self._parents[slug] = place
                elif slug in self._placed_anew or not (slug in cards and cards[slug].location and not cards[slug].stub):
                    link = Link(LOCATION, if_known(things[place].name), confidence=A_GUESS, is_inferred=True)
                    arrival.candidate.links.append(link)
                    self._put(arrival, link, place)

    def _locate_loosely(self, arrival: Incoming, context: Context) -> None:
        """Finds the places that were given by another form of their name, or among other words."""
        for link in self._unfound.pop(arrival, ()):
            slug = self._ties.place_called(link.ref.words, context)
            if slug and not self._would_reveal(arrival, replace(link, ref=if_known(self._run.things[slug].name))):
                self._resolver.stubs.tie(slug, arrival)
                self._put(arrival, link, slug)
            else:
                _keep_words(arrival.candidate, link)

    def _would_reveal(self, arrival: Incoming, link: Link) -> bool:
        """A name that was only guessed from a folder or a title must not lead from a public chunk to a secret."""
        is_public = not (link.secret or arrival.candidate.chunk.secret)
        return link.confidence == A_GUESS and link.is_inferred and is_public and not self._resolver.is_open(link.ref)

    def _put(self, arrival: Incoming, link: Link, slug: str) -> None:
        is_placeless = arrival.candidate.chunk.type in _NEVER_GUESSED
        if link.is_guess and (is_placeless or self._locator.is_too_small(slug, arrival.slug)):
            link.role = RELATED
            self._name_place(arrival.candidate, [replace(link, role=LOCATION)])
        self._places.setdefault(arrival, []).append((link, slug))
        if self._can_hold(link, slug) and not self._is_within(slug, arrival.slug):
            self._parents.setdefault(arrival.slug, slug)

    def wire(self, arrival: Incoming) -> None:
        chunk = arrival.candidate.chunk
        given = filter(None, map(tag_of, self._options.of(arrival.item).tags))
        chunk.tags = list(dict.fromkeys((*chunk.tags, *given)))
        chunk.subject = arrival.owner.slug if arrival.owner else ""
        linked = self._linked[arrival] = []
        for link in arrival.candidate.links:
            is_followed = link.role != LOCATION and not self._would_reveal(arrival, link)
            if is_followed and (slug := self._follow(arrival, link)):
                linked += self._wire_link(arrival, link, slug)
        for passage in chunk.passages:
            if "[[" in passage.text:
                linked += self._wire_passage(arrival, passage)
        chunk.pins = [self._pin(arrival, pin) for pin in arrival.candidate.pins]

    def tie(self, arrival: Incoming) -> None:
        """Links it to the others that it names. All are wired first, so that every stub is known."""
        arrival.thing.slug = arrival.slug
        context = Context(arrival.thing, self._run.lexicon.for_language(arrival.candidate.language))
        self._locate_loosely(arrival, context)
        if not arrival.candidate.is_finished:
            places = (slug for link, slug in self._places.get(arrival, ()) if not (link.secret or link.is_inferred))
            linked = self._linked[arrival]
            linked += self._tie(arrival, context, {*linked, *places, arrival.candidate.chunk.subject})

    def finish(self, arrival: Incoming) -> None:
        """Chooses its place, and fills its link lists."""
        chunk = arrival.candidate.chunk
        linked = self._wire_places(arrival) + self._linked.pop(arrival)
        linked += [c.slug for c in arrival.clusters if self._run.is_live(c.slug) and not c.candidate.chunk.secret]
        things = self._run.things
        for slug in dict.fromkeys(linked):
            if slug not in (chunk.location, chunk.subject):
                (chunk.characters if things[slug].type == "character" else chunk.related).append(slug)

    def _tie(self, arrival: Incoming, context: Context, near: set[str]) -> list[str]:
        """Returns the slugs for the link lists. A stub's own ties wait for its summary."""
        candidate, is_stub, found = arrival.candidate, context.own.stub, []
        chunk, spare = candidate.chunk, [] if is_stub else candidate.spare_passages
        for passage, is_spare in [*zip(chunk.passages, repeat(False)), *zip(spare, repeat(True))]:
            slugs = self._ties.link(passage, context, near)
            if is_spare and near.issuperset(slugs):
                continue
            if is_spare:
                chunk.passages = [*chunk.passages, passage]
            for slug in slugs:
                self._resolver.stubs.tie(slug, arrival)
            if passage.secret:
                arrival.mentions += tuple(slugs)
            else:
                near.update(slugs)
                found += slugs
        candidate.spare_passages = []
        in_name = [] if is_stub else self._ties.in_name(context)
        for slug in in_name:
            self._resolver.stubs.tie(slug, arrival)
        return found + in_name

    def _follow(self, arrival: Incoming, link: Link, wanted: str = "") -> str:
        secret = link.secret or arrival.candidate.chunk.secret
        slug = self._resolver.resolve(link.ref, arrival, secret, wanted or ("" if link.role == RELATED else link.role))
        if slug is None:
            self._report_dropped(arrival, link.ref, arrival.candidate.locator)
            _keep_words(arrival.candidate, link)
        if not slug or slug == arrival.slug:
            return ""
        if link.restates:
            arrival.candidate.chunk.facts = [f for f in arrival.candidate.chunk.facts if f.text != link.restates]
        return slug

    def _wire_places(self, arrival: Incoming) -> list[str]:
        chunk, places = arrival.candidate.chunk, self._places.pop(arrival, [])
        fit = [slug for link, slug in places if self._can_hold(link, slug) and not self._is_within(slug, arrival.slug)]
        if stated := [slug for link, slug in places if slug in fit and not link.confidence]:
            fit = [slug for slug in fit if any(self._is_within(slug, each) for each in stated)]
        under = self._under[self._options.of(arrival.item).under]
        if fit:
            chunk.location = self._locator.not_wider(self._innermost(fit) or fit)[0]
        elif under and not arrival.owner and chunk.type not in _PLACELESS_TYPES:
            stands_elsewhere = (held := self._run.editor.peek(arrival.slug)) and held.location and not arrival.last
            if not stands_elsewhere and not self._is_within(under, arrival.slug):
                chunk.location = under
        self._name_place(arrival.candidate, [link for link, _ in places if not link.secret])
        others = [(link, slug) for link, slug in places if slug != chunk.location]
        others = [each for each in others if not (each[0].is_filing and self._is_within(chunk.location, each[1]))]
        for link, slug in others:  # what is filed under a guild or a pantheon is not located in it
            is_place = link.role == LOCATION and self._run.things[slug].type in (*PLACE_TYPES, "vehicle")
            link.role = LOCATION if is_place and not (link.is_inferred and chunk.location) else RELATED
        return [each for link, slug in others for each in self._wire_link(arrival, link, slug)]

    def _name_place(self, candidate: Candidate, resolved: list[Link]) -> None:
        """A composed summary was given the words of a place before it was known whether they name one."""
        chunk = candidate.chunk
        guessed = (link for link in candidate.links if link.confidence or link.is_guess)
        tails = [f" in {link.ref.words}." for link in (*guessed, *resolved) if link.role == LOCATION]
        if candidate.summary_composed and (tail := next(filter(chunk.summary.endswith, tails), "")):
            place = self._run.things.get(chunk.location)
            is_open = place and (chunk.secret or not place.secret)
            chunk.summary = chunk.summary.removesuffix(tail) + (f" in {place.name}." if is_open else ".")

    def _wire_link(self, arrival: Incoming, link: Link, slug: str) -> list[str]:
        """Returns the slug if the link lists should show it."""
        chunk = arrival.candidate.chunk
        if link.role == SUBJECT and not link.secret and chunk.subject in ("", slug):
            chunk.subject = slug
        elif link.role != RELATED or link.secret or link.properties or link.valid_from or link.valid_until:
            verb = _VERBS.get(link.role, link.role)
            relation = Relation(verb, slug, link.valid_from, link.valid_until, link.confidence, dict(link.properties))
            relation.secret = link.secret
            chunk.relations.append(relation)
        return [] if link.secret or link.valid_until else [slug]

    def _wire_passage(self, arrival: Incoming, passage: Passage) -> list[str]:
        found: list[str] = []
        secret = passage.secret or arrival.candidate.chunk.secret
        settled = self._resolver.settled[secret]

        def retarget(target: str, words: str) -> str | None:
            slug = settled.get(target) or self._resolver.resolve(Ref(target, words), arrival, secret)
            if slug is None:
                self._report_dropped(arrival, Ref(target, words), passage.locator)
            if not slug or slug == arrival.slug:
                return None
            found.append(slug)
            return slug

        passage.text = rewrite_text_links(passage.text, retarget)
        if passage.secret:
            arrival.mentions += tuple(found)
        return [] if passage.secret else found

    def _pin(self, arrival: Incoming, pin: DraftPin) -> Pin:
        secret = pin.secret or arrival.candidate.chunk.secret
        slug = self._resolver.resolve(pin.ref, arrival, secret, PINNED) if pin.ref else ""
        thing = self._run.things.get(slug or "")
        if pin.ref and (slug is None or (thing and self._resolver.stubs.is_new(thing.slug))):
            which = f'The pin "{pin.label}"' if pin.label else f"The unlabelled pin at {pin.x}, {pin.y}"
            outcome = "a stub stands in for it" if slug else "it is kept as a note"
            text = f"{which} points at {_wanted(pin.ref)}, which the source lacks; {outcome}"
            self._run.notice("pin-target-missing", arrival.item, text)
        label = pin.label or (
            thing.name if thing and (secret or not thing.secret) else pin.ref.words if pin.ref else ""
        )
        return Pin(label, pin.x, pin.y, slug or "", pin.kind, note=not slug, secret=pin.secret)

    def _report_dropped(self, arrival: Incoming, ref: Ref, locator: str) -> None:
        if any(scheme in ("id", "path") for scheme, _ in ref.ways):
            text = f"The link to {_wanted(ref)} leads nowhere; its words are kept"
            self._run.notice("dropped-link", arrival.item, text, locator)

    def _can_hold(self, link: Link, slug: str) -> bool:
        return link.role == LOCATION and not (link.secret or link.valid_until) and self._is_place(slug)

    def _is_place(self, slug: str) -> bool:
        return self._run.things[slug].type in PLACE_TYPES

    def _innermost(self, places: list[str]) -> list[str]:
        few = places[:_DEPTH]
        return [each for each in few if not any(other != each and self._is_within(other, each) for other in few)]

    def _is_within(self, inner: str, outer: str) -> bool:
        cards = self._run.store.catalog.by_slug
        for _ in range(_DEPTH):
            if inner == outer or not inner:
                break
            stays = inner in cards and inner not in self._placed_anew
            inner = self._parents.get(inner) or (cards[inner].location if stays else "")
        return inner == outer


def _keep_words(candidate: Candidate, link: Link) -> None:
    """A place or relation that leads nowhere becomes a fact, unless the chunk's text names it already."""
    chunk, words = candidate.chunk, link.ref.words
    if not words or link.role == RELATED or (link.role == LOCATION and link.is_guess):
        return
    told = (chunk.name, chunk.summary, *(part.text for part in cited_parts(chunk)))
    if not any(words in text for text in told):
        label = _VERBS.get(link.role, link.role).replace("_", " ").capitalize()
        formerly = f" (until {link.valid_until})" if link.valid_until else ""
        chunk.facts = [*chunk.facts, Fact(f"{label}: {words}{formerly}.", secret=link.secret)]


def _wanted(ref: Ref) -> str:
    return f'"{ref.words or next((value for _, value in ref.ways), "")}"'


def _place_above(run: Run, batch: Batch, last: Source, scope: str) -> str:
    """What `--under` names. A remembered place may since have gone or gained a namesake, which must stop no sync."""
    if not (wanted := batch.options.of(scope).under):
        return ""
    try:
        return _place_called(run, wanted)
    except LorefoldError as error:
        if wanted != last.options.of(scope).under:
            raise
        used = {
            entry.claims.get("location", "").partition(POINTS_AT)[2] for entry in run.ledger.of_source(batch.source)
        }
        for card in run.store.catalog.by_name.get(name_key(wanted), ()):
            if card.slug in used and not card.retired:
                return card.slug
        run.notice("unused-filter", batch.source, f"{error} Import it again with another --under.")
        return ""


def _place_called(run: Run, wanted: str) -> str:
    try:
        card = run.store.catalog.find(wanted)
    except LorefoldError as error:
        raise LorefoldError(f"--under needs a place of the world. {error}") from None
    card = run.store.catalog.follow(card.slug) or card
    if card.retired or card.type not in PLACE_TYPES:
        raise LorefoldError(
            f"--under needs a place of the world, and {card.slug} is {'retired' if card.retired else 'none'}."
        )
    return card.slug
