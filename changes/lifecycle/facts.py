"""Finds, adds and hides a chunk's facts."""

from __future__ import annotations

from lorefold.world.chunk import Chunk, Fact, fact_id
from lorefold.world.errors import LorefoldError
from lorefold.world.names import name_key
from lorefold.world.text import clip, sentences

_MOST_LISTED = 20


def find_fact(chunk: Chunk, wanted: str) -> Fact:
    """One that stands comes before one that is disproven. A sentence that only the summary has becomes a fact."""
    found = facts_matching(chunk, wanted)
    found = [fact for fact in found if fact.status != "disproven"] or found
    said = [line for line in sentences(chunk.summary) if name_key(wanted) in name_key(line)]
    return add_fact(chunk, Fact(said[0])) if not found and len(said) == 1 else only_fact(chunk, wanted, found)


def facts_matching(chunk: Chunk, wanted: str) -> list[Fact]:
    """By id or by their whole text, or else by some of their words."""
    key = name_key(wanted)
    found = [fact for fact in chunk.facts if fact.handle == wanted or name_key(fact.text) == key]
    return found or [fact for fact in chunk.facts if key and key in name_key(fact.text)]


def only_fact(chunk: Chunk, wanted: str, found: list[Fact]) -> Fact:
    """Raises, with a list to choose from, unless just one was found."""
    if len(found) != 1:
        listed = "".join(f"\n  {fact.handle}  {clip(fact.text, 90)}" for fact in (found or chunk.facts)[:_MOST_LISTED])
        raise LorefoldError(f'{"Several facts" if found else "No fact"} of {chunk.slug} matched "{wanted}".{listed}')
    return found[0]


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
