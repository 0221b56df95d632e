"""Finds public text that may give a secret away. Only the game master can judge, so these are warnings."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from lorefold.views.publishing.edition import Edition
from lorefold.world.chunk import Chunk
from lorefold.world.disk.card import Card
from lorefold.world.links import references
from lorefold.world.names import name_key, words_of
from lorefold.world.text import plain

_LONGEST_NAME = 5


def spoiler_warnings(edition: Edition) -> Iterator[str]:
    """For a players' edition: pages that name a secret chunk or alias, or what one of their own secrets names."""
    audience = edition.audience
    by_name = audience.store.catalog.by_name
    for slug, shown in edition.chunks.items():
        card = audience.cards[slug]
        stored = audience.store.load(card.path).chunk
        public = _public_text(shown)
        named = dict(_named_in(public, by_name))
        in_secrets = {reference.slug for reference in references(stored) if reference.secret}
        in_secrets.update(other.slug for _, cards in _named_in(_secret_text(stored), by_name) for other in cards)
        for words, cards in named.items():
            if all(other.secret for other in cards):
                yield f'{shown.name}: its public text names "{words}", which is secret.'
            elif any(other.slug in in_secrets - {card.slug, card.subject} for other in cards):
                yield f'{shown.name}: its public text and one of its secrets both name "{words}".'
        for alias in stored.aliases:
            if alias.secret and re.search(rf"(?<!\w){re.escape(alias.name)}(?!\w)", public, re.I):
                yield f'{shown.name}: its public text uses its secret name "{alias.name}".'


def _public_text(chunk: Chunk) -> str:
    texts = [chunk.summary, *(fact.text for fact in chunk.facts), *map(str, chunk.fields.values())]
    return "\n".join([*texts, *(plain(passage.text) for passage in chunk.passages)])


def _secret_text(chunk: Chunk) -> str:
    facts = [fact.text for fact in chunk.facts if fact.secret]
    return "\n".join([*facts, *(plain(passage.text) for passage in chunk.passages if passage.secret)])


def _named_in(text: str, by_name: Mapping[str, list[Card]]) -> Iterator[tuple[str, list[Card]]]:
    """The longest name that starts at each word which is not in lower case."""
    words = words_of(re.sub(r"['’]s\b", "", text))
    start = 0
    while start < len(words):
        lengths = () if words[start].islower() or words[start] == "The" else range(_LONGEST_NAME, 0, -1)
        runs = (words[start : start + length] for length in lengths)
        name = next((run for run in runs if name_key(" ".join(run)) in by_name), [])
        if name:
            yield " ".join(name), by_name[name_key(" ".join(name))]
        start += len(name) or 1
