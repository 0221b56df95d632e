"""Finds, adds and hides a chunk's facts."""

from __future__ import annotations

from lorefold.world.chunk import Chunk, Fact, fact_id
from lorefold.world.errors import LorefoldError
from lorefold.world.names import name_key
from lorefold.world.text import clip, plain, sentences
from lorefold.world.told.text_keys import blocks_of

_MOST_LISTED = 20


def find_fact(chunk: Chunk, wanted: str, told: Chunk | None = None) -> Fact:
    """By its id, its whole text or some of its words. One that stands comes before one that is disproven.

    A sentence that only the summary or a passage has becomes a fact. It may stand only in `told`, as players have it.
    """
    key = name_key(wanted)
    found = [fact for fact in chunk.facts if fact.handle == wanted or name_key(fact.text) == key]
    found = found or [fact for fact in chunk.facts if key and key in name_key(fact.text)]
    found = [fact for fact in found if fact.status != "disproven"] or found
    for text in filter(None, (chunk, told)):
        if key and not found:
            found = [fact for sentence, fact in _sentences_of(text).items() if key in name_key(sentence)]
            if len(found) == 1:
                return add_fact(chunk, found[0])
    if len(found) != 1:
        listed = "".join(f"\n  {fact.handle}  {clip(fact.text, 90)}" for fact in (found or chunk.facts)[:_MOST_LISTED])
        raise LorefoldError(f'{"Several facts" if found else "No fact"} of {chunk.slug} matched "{wanted}".{listed}')
    return found[0]


def _sentences_of(chunk: Chunk) -> dict[str, Fact]:
    said = {text: Fact(text) for text in (*sentences(chunk.summary), *(fact.text for fact in chunk.facts))}
    for passage in chunk.passages:
        texts = (text for block in blocks_of(passage.text) for text in sentences(plain(block).lstrip("->+ ")))
        said |= {text: Fact(text, section=passage.section, secret=passage.secret) for text in texts}
    return said


def add_fact(chunk: Chunk, fact: Fact) -> Fact:
    """Appends it, under its own id if that is free in the chunk."""
    taken = {held.handle for held in chunk.facts}
    if not fact.id or fact.id in taken:
        fact.id = fact_id(fact.text, taken)
    chunk.facts.append(fact)
    return fact


def mark_secret(chunk: Chunk, fact: Fact) -> None:
    fact.secret = True
    if not chunk.secret:
        strike_from_summary(chunk, fact.text)


def strike_from_summary(chunk: Chunk, text: str, instead: str = "") -> None:
    """Takes out each sentence of the summary that `text` holds."""
    held = f" {name_key(text)} "
    own = sentences(chunk.summary)
    kept = [sentence for sentence in own if f" {name_key(sentence)} " not in held]
    if len(kept) < len(own):
        chunk.summary = " ".join(kept) or instead or f"{chunk.name}."
