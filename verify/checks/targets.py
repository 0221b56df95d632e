"""Says what became of a link's target, and which chunk should stand in its place."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.disk.card import Card
from lorefold.world.disk.catalog import Catalog
from lorefold.world.disk.chunk_file import slug_in
from lorefold.world.names import name_key, slug_key

_FUZZY_COMPARISONS = 5_000_000  # a world with thousands of broken links gets near matches for the first of them
_FUZZY_SCORE = 85


class Verdict(NamedTuple):
    """`cause` is renamed, combined, retired, missing or untargeted. `suggestion` is a live slug, or empty."""

    cause: str
    suggestion: str = ""
    certain: bool = False

    def explain(self, slug: str) -> str:
        return {
            "renamed": f"{slug}, which is now {self.suggestion}",
            "combined": f"{slug}, which was superseded by {self.suggestion}",
            "retired": f"{slug}, which is retired",
            "missing": f"{slug}, which is no chunk of this world",
            "untargeted": "nothing",
        }[self.cause]


class Targets:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._near: dict[str, list[Card]] = {}

    @cached_property
    def live(self) -> set[str]:
        """A file that cannot be read counts as live: it has a finding of its own, and links to it are not at fault."""
        return self._catalog.live_slugs | self._catalog.unreadable

    def judge(self, slug: str, words: str = "", place: bool = False) -> Verdict:
        """For a slug that is not live. `words` are what the link or pin shows; `place` prefers a place."""
        catalog = self._catalog
        known = catalog.follow(slug) or catalog.follow(self._other_spellings.get(slug_key(slug), ""))
        if slug and known and not known.retired:
            return Verdict("combined" if slug in catalog.by_slug else "renamed", known.slug, certain=True)
        cause = "untargeted" if not slug else "retired" if slug in catalog.by_slug else "missing"
        names = [words, known.name] if slug and known else [words, slug, slug.rpartition("-")[0]]
        return Verdict(cause, self._likeliest([name_key(name) for name in names if name], place))

    @cached_property
    def _other_spellings(self) -> dict[str, str]:
        # A file's name still holds the old slug after a person has changed `slug` by hand.
        by_file = {slug_key(slug_in(card.path)): card.slug for card in self._catalog}
        return by_file | {slug_key(slug): slug for slug in self._catalog.by_slug}

    def _likeliest(self, keys: list[str], place: bool) -> str:
        for find in (self._named, self._nearly_named):
            for key in keys:
                if cards := [card for card in find(key) if not card.retired]:
                    return min(cards, key=lambda card: (place and card.type not in PLACE_TYPES, card.stub)).slug
        return ""

    def _named(self, key: str) -> list[Card]:
        return self._catalog.by_name.get(key, [])

    def _nearly_named(self, key: str) -> list[Card]:
        if key not in self._near and len(self._near) * len(self._catalog) < _FUZZY_COMPARISONS:
            from rapidfuzz import fuzz, process

            near = process.extract(key, self._names, scorer=fuzz.ratio, score_cutoff=_FUZZY_SCORE, limit=3)
            self._near[key] = [card for name, *_ in near for card in self._named(name)]
        return self._near.get(key, [])

    @cached_property
    def _names(self) -> list[str]:
        return list(self._catalog.by_name)
