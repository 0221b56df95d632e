"""What the steps of one import share. Each costly part is built only when a step first asks for it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse

from lorefold.changes.batch import ItemsFailed, PlanCorrections
from lorefold.changes.editor import Editor
from lorefold.changes.history.withdrawal import is_untouched
from lorefold.changes.importing.incoming import Incoming
from lorefold.changes.importing.near_names import NearNames
from lorefold.changes.importing.things import Things
from lorefold.changes.ledger.claims import bare, scalar_mark
from lorefold.changes.ledger.entries import LedgerEntry
from lorefold.changes.ledger.ledger import Ledger
from lorefold.changes.lifecycle.old_names import Renames
from lorefold.changes.plan import Review
from lorefold.changes.review.reviews import open_reviews
from lorefold.decide.identity import Pool, Thing
from lorefold.decide.lexicon import Lexicon, world_lexicon
from lorefold.mappers.draft import Notice
from lorefold.world.chunk import Chunk
from lorefold.world.errors import LorefoldError
from lorefold.world.names import free_stem, slug_key, slug_keys

_DEPTH = 30


@dataclass
class _TakenSlugs:
    """A chunk that a person deleted is still in the ledger, and its slug is kept for it."""

    keys: set[str]
    ledger: Ledger

    def __contains__(self, key: object) -> bool:
        return key in self.keys or self.ledger.claims_slug(str(key))


class Run:
    def __init__(self, editor: Editor, ingest: str, corrections: PlanCorrections) -> None:
        self.corrections = corrections
        self.editor = editor
        self.store = editor.store
        self.ingest = ingest
        self.queued: list[tuple[float, Review]] = []  # guesses, of which only the strongest are asked
        self.unlinked: set[str] = set()  # chunks that lost a link to them, and may now be needless
        self.leaving: dict[LedgerEntry, None] = {}  # entries that are withdrawn once the batch is merged
        self.unmerged: set[LedgerEntry] = set()  # the last entries of the arrivals that are yet to be merged
        self.changed_ledgers: set[str] = set()  # the sources whose entries have changed
        self.retyped: dict[str, str] = {}  # slug -> the type that it had

    @cached_property
    def lexicon(self) -> Lexicon:
        return world_lexicon(self.store)

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self.store)

    @cached_property
    def things(self) -> Things:
        return Things(self.store, self.ledger, NearNames(self.store, self.lexicon))

    @cached_property
    def pool(self) -> Pool:
        return Pool(self.lexicon, world=self.things)

    @cached_property
    def reviews(self) -> dict[str, list[Review]]:
        """Those that were open before this import, by slug."""
        by_slug: dict[str, list[Review]] = {}
        for review in open_reviews(self.store):
            for slug in review.slugs:
                by_slug.setdefault(slug, []).append(review)
        return by_slug

    @cached_property
    def renames(self) -> Renames:
        return Renames(self.store)

    @cached_property
    def combined(self) -> set[str]:
        """The chunks into which a person has folded another, and so has chosen the name and type of."""
        catalog = self.store.catalog
        folded = (card for card in catalog.where("superseded_by") if not self.store.chunk(card.slug).retired)
        return {heir.slug for card in folded if not card.stub and (heir := catalog.follow(card.slug))}

    @cached_property
    def _taken(self) -> _TakenSlugs:
        keys = self.store.catalog.taken_slugs()
        keys.update(slug_keys(list(filterfalse(keys.__contains__, self.store.file_slugs))))
        return _TakenSlugs(keys, self.ledger)

    def admit(self, thing: Thing, tags: list[str]) -> str:
        """Gives a new thing its slug and makes it known. Returns its file's stem."""
        stem = free_stem(thing.name, tags, self._taken)
        thing.slug = stem.lower()
        self._taken.keys.add(slug_key(thing.slug))
        self.pool.add(thing)
        self.things.add(thing)
        thing.retired = thing.slug in self.corrections.skipped  # so the ledger has it, and no chunk or link is made
        return stem

    def each(self, step: Callable[[Incoming], object], arrivals: Iterable[Incoming]) -> None:
        """Takes one step for every arrival, and then raises for all that could not take it."""
        failures = {}
        for arrival in arrivals:
            try:
                step(arrival)
            except (LorefoldError, OSError):
                raise
            except Exception as error:
                cause = f"{type(error).__name__}: {error}"
                failures[arrival.source, arrival.item] = f"{arrival.thing.name} could not be merged ({cause})"
        if failures:
            raise ItemsFailed(failures)

    def note_type(self, slug: str, was: str) -> None:
        """Follows up any change of a chunk's type."""
        if (chunk := self.editor.edit(slug)).type != was:
            self.editor.move(slug)
            self.things[slug].type = chunk.type
            self.retyped.setdefault(slug, was)

    def follow_renames(self, chunk: Chunk, entries: Iterable[LedgerEntry]) -> None:
        """A summary in which `rename` has only changed a name is still the source's."""
        if marks := {scalar_mark("summary", wording) for wording in self.renames.earlier_summaries(chunk)}:
            for claims in (entry.claims for entry in entries):
                if (mark := bare(claims.get("summary", ""))) in marks:
                    claims["summary"] = claims["summary"].replace(mark, scalar_mark("summary", chunk.summary))

    def is_untouched(self, slug: str) -> bool:
        if (chunk := self.editor.peek(slug)) is None:
            return False
        self.follow_renames(chunk, entries := self.ledger.on(slug))
        return is_untouched(self.editor, slug, entries)

    def has_left(self, slug: str) -> bool:
        """Whether every item that gave the chunk has stopped doing so."""
        entries = self.ledger.on(slug)
        return bool(entries) and all(entry.gone for entry in entries)

    def is_live(self, slug: str) -> bool:
        return (thing := self.things.get(slug)) is not None and not thing.retired and not self.is_broken(slug)

    def is_broken(self, slug: str) -> bool:
        return slug in self.store.catalog.unreadable and slug not in self.store.catalog.by_slug

    def lies_within(self, inner: str, outer: str) -> bool:
        for _ in range(_DEPTH):
            if inner == outer or not inner:
                break
            inner = chunk.location if (chunk := self.editor.peek(inner)) else ""
        return inner == outer

    def notice(self, code: str, item: str, text: str, locator: str = "") -> None:
        self.editor.plan.notices.append(Notice(code, item, text, locator))
