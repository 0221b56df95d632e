"""A chunk taken apart into the values that can be told to players one at a time, and put together again.

Parts are made from a list of what may be told, so a key that is added to chunks later stays hidden.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from lorefold.world.chunk import Alias, Chunk, Fact, Passage, Pin, Relation
from lorefold.world.disk.codec import CHUNK
from lorefold.world.layout import PROVENANCE

_SINGLE = (
    *("type", "name", "summary", "canonLevel", "era", "setting", "stub"),
    *("subject", "location", "image", "templateVersion"),
)


class Part(NamedTuple):
    """`key` is as in a chunk's file. `value` is its value, one member of its list, or a field's name and value."""

    key: str
    value: Any

    @property
    def identity(self) -> str:
        """Equal for two parts that read the same."""
        return f"{self.key} {replace(self.value, id='', quote='') if self.key == 'keyFacts' else self.value!r}"

    @property
    def slot(self) -> str:
        """Equal for two parts of which a chunk can hold only one, such as two summaries."""
        if self.key == "fields":
            return f"fields {self.value[0]}"
        return self.key if self.key in _SINGLE else self.identity

    @property
    def is_single(self) -> bool:
        return self.key in _SINGLE or self.key == "fields"

    @property
    def is_marker(self) -> bool:
        """Whether it is a note or a token on a map. Revealing the map does not tell these."""
        return self.key == "pins" and (not self.value.target or self.value.kind == "token")


def parts_of(chunk: Chunk) -> Iterator[Part]:
    """All that is not marked secret, less sources, quotes, reasons and the game master's other notes."""
    yield from (Part(key, value) for key in _SINGLE if (value := getattr(chunk, CHUNK.keys[key][0])))
    yield from retirement_of(chunk)
    yield from (Part("aliases", Alias(alias.name)) for alias in chunk.aliases if not alias.secret)
    yield from (Part("fields", field) for field in chunk.fields.items())
    yield from (Part("tags", tag) for tag in chunk.tags if tag != PROVENANCE)
    yield from (Part("keyFacts", fact) for fact in _facts(chunk))
    yield from (Part("characters", slug) for slug in chunk.characters)
    yield from (Part("relatedLore", slug) for slug in chunk.related)
    for r in chunk.relations:
        if not r.secret:
            yield Part("relations", Relation(r.type, r.to, r.valid_from, r.valid_until or "an unknown time" * r.ended))
    yield from (
        Part("pins", Pin(p.label, p.x, p.y, p.target, p.kind, not p.target)) for p in chunk.pins if not p.secret
    )
    yield from (Part("passages", Passage(p.text, p.section)) for p in chunk.passages if not p.secret)


def retirement_of(chunk: Chunk) -> Iterator[Part]:
    if chunk.retired or chunk.superseded_by:
        yield Part("retired", "no longer in play")
    if chunk.superseded_by:
        yield Part("supersededBy", chunk.superseded_by)


def _facts(chunk: Chunk) -> Iterator[Fact]:
    """A fact that a secret overturned stands as it stood, since to call it disproven would hint at the secret."""
    secret = {fact.handle for fact in chunk.facts if fact.secret}
    for fact in chunk.facts:
        status = fact.status
        if fact.superseded_by in secret:
            status = str(fact.history[-1].get("status", "")) if fact.history else ""
        if status and not fact.secret:
            rival = "" if fact.disputes in secret else fact.disputes
            yield Fact(fact.text, fact.handle, status, section=fact.section, session=fact.session, disputes=rival)


def chunk_of(parts: Iterable[Part], slug: str = "") -> Chunk:
    """Of two parts for one slot, the first is taken."""
    chunk, filled = Chunk("", "", slug), set()
    for part in parts:
        if (slot := part.slot) in filled:
            continue
        filled.add(slot)
        name = CHUNK.keys[part.key][0]
        if isinstance(held := getattr(chunk, name), list):
            held.append(part.value)
        elif isinstance(held, dict):
            held.update([part.value])
        else:
            setattr(chunk, name, part.value)
    return chunk
