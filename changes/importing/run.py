"""What the steps of one import share. Each costly part is built only when a step first asks for it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from lorefold.changes.editor import Editor
from lorefold.changes.importing.near_names import NearNames
from lorefold.changes.importing.things import Things
from lorefold.changes.ledger.ledger import Ledger
from lorefold.changes.plan import Review
from lorefold.changes.review.reviews import open_reviews
from lorefold.decide.identity import Names, Pool, Thing
from lorefold.decide.lexicon import Lexicon, world_lexicon
from lorefold.mappers.draft import Notice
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
    def __init__(self, editor: Editor, ingest: str) -> None:
        self.editor = editor
        self.store = editor.store
        self.ingest = ingest
        self.queued: list[tuple[float, Review]] = []  # guesses, of which only the strongest are asked
        self.unlinked: set[str] = set()  # chunks that lost a link to them, and may now be needless

    @cached_property
    def lexicon(self) -> Lexicon:
        return world_lexicon(self.store)

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self.store)

    @cached_property
    def _names(self) -> Names:
        return Names(self.lexicon)

    @cached_property
    def near_names(self) -> NearNames:
        return NearNames(self.store, self.lexicon, self._names)

    @cached_property
    def things(self) -> Things:
        return Things(self.store, self.ledger, self.near_names)

    @cached_property
    def pool(self) -> Pool:
        return Pool(self.lexicon, world=self.things, names=self._names)

    @cached_property
    def reviews(self) -> dict[str, list[Review]]:
        """Those that were open before this import, by slug."""
        by_slug: dict[str, list[Review]] = {}
        for review in open_reviews(self.store):
            for slug in review.slugs:
                by_slug.setdefault(slug, []).append(review)
        return by_slug

    @cached_property
    def _taken(self) -> _TakenSlugs:
        return _TakenSlugs(self.store.catalog.taken_slugs() | slug_keys(self.store.file_slugs), self.ledger)

    def admit(self, thing: Thing, tags: list[str]) -> str:
        """Gives a new thing its slug and makes it known. Returns its file's stem."""
        stem = free_stem(thing.name, tags, self._taken)
        thing.slug = stem.lower()
        self._taken.keys.add(slug_key(thing.slug))
        self.pool.add(thing)
        self.things.add(thing)
        return stem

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
