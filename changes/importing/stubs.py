"""Stubs: chunks for things that a source links to and never describes. Each import guesses them anew."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from itertools import islice

from lorefold.changes.batch import Batch
from lorefold.changes.importing import questions
from lorefold.changes.importing.incoming import Incoming
from lorefold.changes.importing.run import Run
from lorefold.changes.importing.sayings import owner_of
from lorefold.changes.importing.stub_summary import MOST_READ, names_openly, stub_summary
from lorefold.changes.importing.things import is_guess
from lorefold.changes.importing.ties import Ties
from lorefold.changes.ledger.claims import (
    LINK,
    STUB_KIND,
    TAG,
    WEAK,
    Claims,
    claims_of,
    guessed_links,
    scalar_mark,
    set_scalar,
)
from lorefold.changes.ledger.entries import LedgerEntry
from lorefold.changes.lifecycle.links import add_link
from lorefold.changes.settings.rules import ImportRule, load_rules, matches
from lorefold.decide.identity import Match, Origin, Thing, Verdict, near_types
from lorefold.decide.identity.spelling import is_respelling
from lorefold.decide.kinds.weighing import guess_name
from lorefold.decide.lexicon import Kind
from lorefold.decide.ties.gazetteer import Context
from lorefold.decide.words.words import words_in
from lorefold.mappers.gathering import is_gathering
from lorefold.world.chunk import PLACE_TYPES, Alias, Chunk
from lorefold.world.links import linked_slugs, links_to
from lorefold.world.names import name_key, tag_of

_FEW_PAGES = 4


@dataclass(slots=True)
class _Mentions:
    """What the links of one batch say of one stub."""

    name: str
    stem: str = ""  # set if it is new
    expected_type: str = ""
    is_place: bool = False
    place: str = ""  # the slug of the place whose page lists it
    is_open: bool = False  # public text links to it; a tie is not enough, since its type may rest on secrets
    kind: Kind | None = None  # None if links that were not read may know better
    linkers: dict[str, str] = field(default_factory=dict)  # slug -> its item
    spellings: dict[str, None] = field(default_factory=dict)  # those of public links


class Stubs:
    def __init__(self, run: Run, batch: Batch, placed: list[Incoming]) -> None:
        self._run = run
        self._batch = batch
        self.ties = Ties(run, placed, self)
        self._being_read = {arrival.slug for arrival in placed}
        self._by_name: dict[str, str] = {}
        self._pages: dict[str, str] = {}
        self._dependent: dict[str, bool] = {}
        self._mentions: dict[str, _Mentions] = {}
        by_name = (rule for rule in load_rules(run.store) if rule.entity and not (rule.heading or rule.column))
        self._rules = [rule for rule in by_name if not rule.path and matches(rule.source, batch.source)]

    def is_skipped(self, name: str) -> bool:
        return any(rule.skip for rule in self._rules_for(name))

    def is_new(self, slug: str) -> bool:
        return slug in self._mentions and bool(self._mentions[slug].stem)

    def make(self, name: str, expected_type: str, is_place: bool) -> str:
        """The slug for a name that found nothing: a new stub's, unless it is a known thing by another spelling."""
        if (key := name_key(name)) not in self._by_name:
            self._by_name[key] = "" if self.is_skipped(name) else self._make(name, expected_type, is_place)
        return self._by_name[key]

    def page_for(self, stub: Thing) -> str:
        """The slug of what has since been described under a fuller name, or else the stub's own."""
        if stub.slug not in self._pages:
            match = self._run.pool.match(stub) if self._is_only_linked(stub) else None
            is_known = match and self._is_meant(stub, match) and _has_a_page(match.other)
            gives_way = is_known and self._run.is_untouched(stub.slug)
            self._pages[stub.slug] = match.other.slug if match and gives_way else stub.slug
        return self._pages[stub.slug]

    def depends_on_these_links(self, stub: Thing) -> bool:
        """Whether nothing but the links being read keeps the stub in the world."""
        if stub.slug not in self._dependent:
            is_own = self._is_only_linked(stub) and self._are_all_links_read(stub.slug)
            self._dependent[stub.slug] = is_own and self._run.is_untouched(stub.slug)
        return self._dependent[stub.slug]

    def mention(
        self, slug: str, origin: Incoming, name: str, spelling: str, expected_type: str, is_place: bool, secret: bool
    ) -> None:
        """`name` is what the link would call a new stub, and `spelling` how a public link has written that."""
        thing = self._run.things[slug]
        if (mentions := self._mentions.get(slug)) is None:
            is_respelt = name_key(name) == name_key(thing.name) and self._is_only_linked(thing)
            mentions = self._mentions[slug] = _Mentions(name if is_respelt else thing.name)
            mentions.kind = self._kind_of(mentions) if self._are_all_links_read(slug) else None
        mentions.linkers[origin.slug] = origin.item
        mentions.is_open |= not secret
        mentions.spellings.update({spelling: None} if spelling else {})
        if mentions.kind and (is_place > mentions.is_place or bool(expected_type) > bool(mentions.expected_type)):
            mentions.expected_type = mentions.expected_type or expected_type
            mentions.is_place |= is_place
            mentions.kind = self._kind_of(mentions)
        if mentions.kind and (mentions.stem or self._is_only_linked(thing)) and thing.weak_type:
            thing.type = mentions.kind.type

    def tie(self, slug: str, origin: Incoming) -> None:
        """Text that names a stub has a say in its summary, as a link has."""
        if self._run.things[slug].stub:
            self._mentions.setdefault(slug, _Mentions(self._run.things[slug].name)).linkers[origin.slug] = origin.item

    def locate(self, slug: str, place: str) -> None:
        if slug in self._mentions:
            self._mentions[slug].place = place

    def tag_for(self, slug: str) -> str:
        """The first tag of a stub that only links make, if they are being read."""
        kind = self._mentions[slug].kind if slug in self._mentions and slug not in self._being_read else None
        return self._tag_of(kind) if kind else ""

    def names(self) -> list[tuple[str, str]]:
        return [(slug, mentions.name) for slug, mentions in self._mentions.items()]

    def as_linked(self, thing: Thing) -> Thing | None:
        """A stub, or a thing whose page has gone, as the links will leave it. None if they no longer need it."""
        if (mentions := self._mentions.get(thing.slug)) is None or not mentions.linkers:
            return None if self._run.has_left(thing.slug) or self.depends_on_these_links(thing) else thing
        secret = not mentions.is_open and (thing.secret or bool(mentions.stem))
        return replace(thing, name=mentions.name, stub=True, secret=secret)

    def finish(self) -> None:
        """Writes the new stubs, now that all their mentions are known, and brings the others up to date."""
        run = self._run
        tied = {each for slug in run.unlinked for each in run.store.catalog.linkers.get(slug, ())}
        for slug in sorted((run.unlinked | tied) - self._mentions.keys()):
            if (thing := run.things.get(slug)) and thing.stub and run.is_live(slug):
                self._mentions[slug] = _Mentions(thing.name)
        for slug, mentions in self._mentions.items():
            entries = run.ledger.on(slug)
            if mentions.stem and run.things[slug].retired:
                run.ledger.add(LedgerEntry(self._batch.source, "", slug, mentions.name, run.ingest))
                continue
            if mentions.stem:
                self._write(slug, mentions)
            elif entries and all(entry.is_mention for entry in entries):
                self._renew(slug, mentions, entries)
            elif mentions.kind:  # its own page has gone, and it may be left as a stub
                for entry in (entry for entry in entries if entry.gone):
                    entry.claims[STUB_KIND] = f"{WEAK}{mentions.kind.type}/{self._tag_of(mentions.kind)}"
            for rule in self._rules_for(mentions.name):
                self._obey(rule, slug)
        self.ties.close()

    def _rules_for(self, name: str) -> list[ImportRule]:
        return [rule for rule in self._rules if matches(rule.entity, name)]

    def _make(self, name: str, expected_type: str, is_place: bool) -> str:
        mentions = _Mentions(name, "", expected_type, is_place)
        kind = mentions.kind = self._kind_of(mentions)
        origin = Origin(self._batch.source, "")
        thing = Thing(name, kind.type, kind=kind.tag, weak_type=True, stub=True, origins=[origin])
        match = self._run.pool.match(thing)
        if match and self._is_meant(thing, match):
            return match.other.slug
        mentions.stem = self._run.admit(thing, [kind.tag, self._run.store.types[kind.type].tag])
        self._mentions[thing.slug], self._pages[thing.slug] = mentions, thing.slug
        if match and match.verdict is Verdict.UNSURE:
            questions.ask_if_alias(self._run, thing, match)
        return thing.slug

    def _is_only_linked(self, thing: Thing) -> bool:
        entries = self._run.ledger.on(thing.slug) if thing.stub and thing.slug not in self._being_read else []
        return bool(entries) and not any(entry.item for entry in entries)

    def _is_meant(self, stub: Thing, match: Match) -> bool:
        """A link brings no text to mix up, so an author's short or loose spelling of their own page is enough."""
        other = match.other
        if match.verdict is not Verdict.UNSURE or not _has_a_page(other) or other.retired:
            return match.verdict is Verdict.SAME
        if other.secret or all(origin.source != self._batch.source for origin in other.origins):
            return False
        if match.is_variant and (stub.type == "lore" or near_types(stub.type, other.type)):
            return True
        return is_respelling(name_key(stub.name), name_key(other.name), words_in(self._run.lexicon).is_ordinary)

    def _are_all_links_read(self, slug: str) -> bool:
        run = self._run
        unread = (each for each in run.store.catalog.linkers.get(slug, ()) if each not in self._being_read)
        live = (each for each in unread if each != slug and run.is_live(each) and not run.has_left(each))
        return all(self._is_only_linked(run.things[each]) for each in live)

    def _kind_of(self, mentions: _Mentions) -> Kind:
        types, expected_type, is_place = self._run.store.types, mentions.expected_type, mentions.is_place
        for rule in self._rules_for(mentions.name):
            expected_type, is_place = rule.type or expected_type, is_place and not rule.type
        decided = self._batch.stub_types.get(name_key(mentions.name))
        kind = decided.answer if decided else guess_name(mentions.name, self._run.lexicon)
        if expected_type in types and expected_type != kind.type:
            keeps_guess = is_place and expected_type == "location" and kind.type in PLACE_TYPES
            kind = kind if keeps_guess else Kind(expected_type)
        elif is_place and not expected_type and kind.type not in PLACE_TYPES and kind.type != "vehicle":
            kind = Kind("location")
        # A name alone is too little for a type that demands fields, unless the link asks for that type.
        is_demanding = any(spec.required for spec in types[kind.type].fields.values())
        return Kind("lore") if is_demanding and kind.type != expected_type else kind

    def _tag_of(self, kind: Kind) -> str:
        return kind.tag or self._run.store.types[kind.type].tag

    def _linkers(self, slug: str, mentions: _Mentions) -> list[Chunk]:
        """Those that now point at it."""
        editor = self._run.editor
        earlier = (each for each in editor.store.catalog.linkers.get(slug, ()) if each not in mentions.linkers)
        still = (chunk for chunk in map(editor.peek, earlier) if chunk and _points_at(chunk, slug))
        found = [*filter(None, map(editor.peek, mentions.linkers)), *islice(still, MOST_READ)]
        return [chunk for chunk in found if not chunk.is_retired and chunk.slug != slug]

    def _summary(self, stub: Chunk, linkers: list[Chunk], fallback: str = "") -> str:
        run = self._run
        place = run.things.get(stub.location)
        where = place.name if place and (stub.secret or not place.secret) else ""
        return run.renames.applied(stub_summary(stub, linkers, run.lexicon, where, fallback), stub.slug, stub)

    def _write(self, slug: str, mentions: _Mentions) -> None:
        run, linkers = self._run, self._linkers(slug, mentions)
        kind = mentions.kind or Kind(run.things[slug].type)
        options = self._batch.options.of(next(iter(mentions.linkers.values()), ""))
        chunk = Chunk(kind.type, mentions.name, slug, stub=True, created_by=run.ingest, location=mentions.place)
        chunk.secret = not (mentions.is_open and any(names_openly(linker, slug) for linker in linkers))
        chunk.aliases = [Alias(name, "stub-creation", run.ingest) for name in _other_names(mentions)]
        chunk.tags = list(dict.fromkeys([self._tag_of(kind), *filter(None, map(tag_of, options.tags))]))
        chunk.summary = self._summary(chunk, linkers)
        chunk.era = options.era or run.store.profile.era
        chunk.canon_level = options.canon or run.store.profile.canon_level
        claims = {key: WEAK + mark for key, mark in claims_of(chunk).items()}
        self._follow_words(chunk, linkers, [claims])
        entry = LedgerEntry(self._batch.source, "", slug, chunk.name, run.ingest, claims=claims)
        if decided := self._batch.stub_types.get(name_key(chunk.name)):
            entry.typed, entry.rivals = decided.evidence, list(decided.rivals)
        run.editor.add(chunk, mentions.stem)
        run.ledger.add(entry)

    def _renew(self, slug: str, mentions: _Mentions, entries: list[LedgerEntry]) -> None:
        run, stub, linkers = self._run, self._run.editor.edit(slug), self._linkers(slug, mentions)
        if stub.stub and linkers:
            self._guess_again(stub, mentions, entries, linkers)
        if stub.stub and self._follow_words(stub, linkers, [entry.claims for entry in entries]):
            run.changed_ledgers.update(entry.source for entry in entries)

    def _guess_again(self, stub: Chunk, mentions: _Mentions, entries: list[LedgerEntry], linkers: list[Chunk]) -> None:
        """Only what is still as it was guessed. Running text that names the stub has its own say on the rest."""
        run, slug = self._run, stub.slug
        run.follow_renames(stub, entries)
        claimed = [entry.claims for entry in entries]

        def guess(key: str, value: object) -> bool:
            if (is_guessed := is_guess(key, getattr(stub, key), claimed)) and value != getattr(stub, key):
                set_scalar(stub, key, value)
                run.changed_ledgers.update(entry.source for entry in entries)
                for claims in (claims for claims in claimed if claims.get(key, "").startswith(WEAK)):
                    claims[key] = WEAK + scalar_mark(key, value)
                    if not value:
                        del claims[key]
            return is_guessed

        is_open = any(names_openly(linker, slug) for linker in linkers)
        is_bare = not (stub.facts or stub.passages) and is_guess("summary", stub.summary, claimed)
        comes_out = stub.secret and mentions.is_open and is_open and is_bare and guess("secret", False)
        is_named = any(entry.item for entry in entries)
        if not (is_open or stub.secret or is_named) and run.is_untouched(slug):
            stub.secret, claimed[0]["secret"] = True, WEAK + scalar_mark("secret", True)
            run.changed_ledgers.add(entries[0].source)
        was = stub.type
        if mentions.kind and not is_named and guess("type", mentions.kind.type):
            _retag(stub, entries[0], self._tag_of(mentions.kind))
            run.note_type(slug, was)
        if mentions.kind and not is_named:
            guess("name", mentions.name)
            if mentions.place and not (stub.location or any("location" in claims for claims in claimed)):
                stub.location, claimed[0]["location"] = mentions.place, WEAK + scalar_mark("location", mentions.place)
                run.changed_ledgers.add(entries[0].source)
            guess("location", mentions.place)
        guess("summary", self._summary(stub, linkers, stub.summary if is_named and not comes_out else ""))

    def _follow_words(self, stub: Chunk, linkers: list[Chunk], claimed: list[Claims]) -> bool:
        """Ties it to what its name, summary and facts name, and to the few pages that name it. True if that changed."""
        run, context = self._run, Context(Thing(stub.name, stub.type, stub.slug), self._run.lexicon)
        said = "\n".join([stub.summary, *(fact.text for fact in stub.facts if not fact.secret)])
        told = [chunk for chunk in linkers if stub.secret or names_openly(chunk, stub.slug)]
        near = {slug for chunk in told for slug in (chunk.slug, *chunk.characters, *chunk.related)}
        slugs = [chunk.subject or chunk.slug for chunk in _pages_to_cite(stub, told)]
        slugs = [*self.ties.in_text(said, context, near), *self.ties.in_name(context), *sorted(slugs)]
        was = {key for claims in claimed for key in guessed_links(claims)}
        given = {key for claims in claimed for key in claims} - was | {LINK + stub.location}
        now = dict.fromkeys(LINK + slug for slug in slugs if LINK + slug not in given)
        for key in was.difference(now):
            for claims in claimed:
                claims.pop(key, None)
            stub.characters = [slug for slug in stub.characters if LINK + slug != key]
            stub.related = [slug for slug in stub.related if LINK + slug != key]
        for slug in (slug for slug in slugs if LINK + slug in now and LINK + slug not in was):
            claimed[0][LINK + slug] = WEAK
            add_link(stub, slug, run.things[slug].type)
        return was != now.keys()

    def _obey(self, rule: ImportRule, slug: str) -> None:
        """A stub has no Draft for the rules to act on, so they act on its chunk."""
        stub = self._run.editor.edit(slug)
        if not stub.stub:
            return
        stub.era, stub.canon_level = rule.era or stub.era, rule.canon or stub.canon_level
        stub.secret = stub.secret if rule.secret is None else rule.secret
        was, stub.type = stub.type, rule.type or stub.type
        self._run.note_type(slug, was)


def _pages_to_cite(stub: Chunk, linkers: list[Chunk]) -> list[Chunk]:
    """Those whose text names it. Of many, only a few that are no sessions, and a session that its summary cites."""
    pages = [
        chunk
        for chunk in linkers
        if not (chunk.stub or is_gathering(chunk.name))
        and any(links_to(part.text, stub.slug) for part in chunk.passages if stub.secret or not part.secret)
    ]
    if len(pages) <= _FEW_PAGES:
        return pages
    things = [chunk for chunk in pages if chunk.type != "session"]
    sessions = (chunk for chunk in pages if chunk.type == "session" and owner_of(chunk) in stub.summary)
    cited = [chunk for chunk in sessions if re.search(rf"{re.escape(owner_of(chunk))}(?!\w)", stub.summary)]
    return cited + things * (len(things) <= _FEW_PAGES)


def _has_a_page(thing: Thing) -> bool:
    """Be it an empty one."""
    return not thing.stub or any(origin.is_page for origin in thing.origins)


def _points_at(chunk: Chunk, slug: str) -> bool:
    """A stub's ties only follow from what others say."""
    return slug in linked_slugs(replace(chunk, characters=[], related=[]) if chunk.stub else chunk)


def _other_names(mentions: _Mentions) -> list[str]:
    return list({name_key(s): s for s in mentions.spellings if name_key(s) != name_key(mentions.name)}.values())


def _retag(stub: Chunk, entry: LedgerEntry, tag: str) -> None:
    """The first tag that a stub is given is the word for its kind."""
    old = next((key for key in entry.claims if key.startswith(TAG)), "")
    if old and old != TAG + tag and old.removeprefix(TAG) in stub.tags:
        stub.tags = list(dict.fromkeys(tag if TAG + each == old else each for each in stub.tags))
        claims = {TAG + tag if key == old else key: mark for key, mark in entry.claims.items()}
        entry.claims.clear()  # in place, as the caller holds them
        entry.claims.update(claims)
