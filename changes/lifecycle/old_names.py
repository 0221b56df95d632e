"""Keeps the names that a person has changed out of summaries."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lorefold.world.chunk import SUMMARY_LIMIT, Chunk
from lorefold.world.disk.card import Card
from lorefold.world.links import linked_slugs
from lorefold.world.store import Store
from lorefold.world.text import clip


def with_new_name(summary: str, old: str, new: str) -> str:
    """ "Sable Tower" is not Sable, and "Lady Sable" has the new name already."""
    if old not in summary:
        return summary
    either = "|".join(map(re.escape, sorted((old, new), key=len, reverse=True)))
    return clip(re.sub(rf"(?<!\w)(?:{either})(?!\w| [A-Z])", lambda _: new, summary), SUMMARY_LIMIT)


def may_use_new_name(chunk: Chunk, renamed: Card) -> bool:
    """A secret thing's new name is as secret as it is, and may be just what it was hiding."""
    return not renamed.secret or chunk.secret or renamed.slug in (chunk.slug, chunk.subject)


class Renames:
    """Those made with `lorefold rename`. Sources go on using the old names."""

    def __init__(self, store: Store) -> None:
        self._names: dict[str, list[tuple[str, Card]]] = {}
        for card in store.catalog.where("former_slugs"):
            aliases = store.chunk(card.slug).aliases
            self._names[card.slug] = [(a.name, card) for a in aliases if a.source == "rename" and not a.ingest]

    def applied(self, summary: str, slug: str, chunk: Chunk) -> str:
        """The summary of `chunk`, which has or will have this slug."""
        for old, card in self._of(slug, chunk):
            if card.slug == slug or may_use_new_name(chunk, card):
                summary = with_new_name(summary, old, card.name)
        return summary

    def earlier_summaries(self, chunk: Chunk) -> list[str]:
        """What its summary may have been before some of the renames."""
        wordings = [chunk.summary]
        for old, card in self._of(chunk.slug, chunk):
            if card.name in chunk.summary:
                wordings += [with_new_name(wording, card.name, old) for wording in wordings[:16]]
        return wordings[1:]

    def _of(self, slug: str, chunk: Chunk) -> Iterator[tuple[str, Card]]:
        if not self._names:
            return
        # A stub's summary quotes other chunks, and so may name anything.
        for each in self._names if chunk.stub else (slug, *linked_slugs(chunk)):
            yield from self._names.get(each, ())
