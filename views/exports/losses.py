"""Counts what a format cannot hold, so that an export can say what it left out."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from lorefold.views.markup import media_of
from lorefold.views.publishing.edition import Edition
from lorefold.world.chunk import Chunk
from lorefold.world.links import text_links


def _reworded_links(chunk: Chunk, edition: Edition) -> int:
    links = (link for passage in chunk.passages for link in text_links(passage.text))
    return sum(slug in edition.chunks and words not in (slug, edition.chunks[slug].name) for slug, words in links)


FEATURES: dict[str, Callable[[Chunk, Edition], int]] = {
    "fact citations": lambda chunk, _: sum(bool(fact.source or fact.speaker or fact.reason) for fact in chunk.facts),
    "disproven facts": lambda chunk, _: sum(fact.status == "disproven" for fact in chunk.facts),
    "relation dates": lambda chunk, _: sum(bool(link.valid_from or link.valid_until) for link in chunk.relations),
    "links in text": lambda chunk, _: sum(len(text_links(passage.text)) for passage in chunk.passages),
    "links on words other than a name": _reworded_links,
    "passages": lambda chunk, _: len(chunk.passages),
    "pictures": lambda chunk, _: len(media_of(chunk)),
    "pins": lambda chunk, _: len(chunk.pins),
    "secret pins": lambda chunk, _: sum(pin.secret for pin in chunk.pins),
    "pins on maps with no picture": lambda chunk, _: 0 if chunk.image else len(chunk.pins),
}


def count_losses(edition: Edition, features: Iterable[str]) -> dict[str, int]:
    chunks = edition.chunks.values()
    return {feature: sum(FEATURES[feature](chunk, edition) for chunk in chunks) for feature in features}
