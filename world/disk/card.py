"""A card: the little that the index, link checks and name look-ups need to know of a chunk."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from sys import intern
from typing import Any, NamedTuple

from lorefold.world.chunk import Chunk
from lorefold.world.links import linked_slugs
from lorefold.world.names import name_key


class Card(NamedTuple):
    """`links` holds every slug that the chunk points at. It and `aliases` include secret ones."""

    path: str
    slug: str
    type: str
    name: str
    aliases: tuple[str, ...]
    tags: tuple[str, ...]
    canon_level: str
    era: str
    location: str
    subject: str
    former_slugs: tuple[str, ...]
    superseded_by: str
    sources: tuple[str, ...]
    retired: bool
    stub: bool
    secret: bool
    revealed: bool | int
    links: tuple[str, ...]


# A card as the cache keeps it. Its `links` and `name_keys` are `packed`.
CardValues = tuple[Any, ...]
VALUE_NAMES = (*Card._fields[1:], "name_keys")
SEPARATOR = "\0"


def packed(words: Iterable[str]) -> str:
    """One string, in which `packed([word])` finds each of the words."""
    joined = SEPARATOR.join(words)
    return f"{SEPARATOR}{joined}{SEPARATOR}" if joined else ""


def unpacked(text: str) -> tuple[str, ...]:
    return tuple(text.split(SEPARATOR)[1:-1])


def card_values(chunk: Chunk) -> CardValues:
    """What many cards share is the same object in each, so that the cache holds it once."""
    aliases = tuple([alias.name for alias in chunk.aliases])
    return (
        chunk.slug,
        intern(chunk.type),
        chunk.name,
        aliases,
        _shared(tuple(chunk.tags)),
        intern(chunk.canon_level),
        intern(chunk.era),
        intern(chunk.location),
        chunk.subject,
        tuple(chunk.former_slugs),
        chunk.superseded_by,
        tuple(chunk.sources),
        chunk.is_retired,
        chunk.stub,
        chunk.secret,
        chunk.revealed,
        packed(linked_slugs(chunk)),
        packed(dict.fromkeys(map(name_key, (chunk.name, *aliases)))),
    )


@lru_cache(maxsize=1 << 12)
def _shared(tags: tuple[str, ...]) -> tuple[str, ...]:
    return tags
