"""A card: the little that the index, link checks and name look-ups need to know of a chunk."""

from __future__ import annotations

from typing import NamedTuple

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
    name_keys: tuple[str, ...]


def card_of(path: str, chunk: Chunk) -> Card:
    aliases = tuple([alias.name for alias in chunk.aliases])
    return Card(
        path,
        chunk.slug,
        chunk.type,
        chunk.name,
        aliases,
        tuple(chunk.tags),
        chunk.canon_level,
        chunk.era,
        chunk.location,
        chunk.subject,
        tuple(chunk.former_slugs),
        chunk.superseded_by,
        tuple(chunk.sources),
        chunk.is_retired,
        chunk.stub,
        chunk.secret,
        chunk.revealed,
        tuple(linked_slugs(chunk)),
        tuple(dict.fromkeys(map(name_key, (chunk.name, *aliases)))),
    )
