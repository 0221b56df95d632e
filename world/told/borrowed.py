"""Facts that an import copied from another chunk's page, as a stub's are from the recaps that mention it.

Revealing the chunk must not publish lines of a page that is still hidden. So such a fact is recorded with its `quote`,
and players see it only while a page that they know has those words.
"""

from __future__ import annotations

from dataclasses import replace

from lorefold.world.chunk import Chunk
from lorefold.world.store import Store
from lorefold.world.told.parts import Part
from lorefold.world.told.secrecy import public_parts
from lorefold.world.told.text_keys import text_key, words_in


def parts_to_tell(store: Store, chunk: Chunk) -> list[Part]:
    quotes = _borrowed(store, chunk)
    return [
        Part(key, replace(value, quote=quotes[value.id]) if key == "keyFacts" and value.id in quotes else value)
        for key, value in public_parts(chunk)
    ]


def _borrowed(store: Store, chunk: Chunk) -> dict[str, str]:
    """A stub that was written up may still hold what the sessions said of it."""
    cited = {fact.handle: fact for fact in chunk.facts if fact.source}
    if not chunk.stub:
        cards = (store.catalog.by_slug[slug] for slug in store.catalog.linkers.get(chunk.slug, ()))
        sources = {fact.source for fact in cited.values()}
        sessions = (card for card in cards if card.type == "session" and not sources.isdisjoint(card.sources))
        recaps = "".join(words_in(store.chunk(card.slug)) for card in sessions if card.slug != chunk.slug)
        cited = {key: fact for key, fact in cited.items() if recaps and text_key(fact.quote or fact.text) in recaps}
    return {handle: fact.quote or fact.text for handle, fact in cited.items()}
