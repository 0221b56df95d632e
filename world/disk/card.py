"""A card: the little that the index, link checks and name look-ups need to know of a chunk."""

from __future__ import annotations

from sys import intern
from typing import NamedTuple

from lorefold.world.chunk import Chunk
from lorefold.world.layout import PROVENANCE
from lorefold.world.links import linked_slugs
from lorefold.world.lookup import packed, unpacked
from lorefold.world.names import name_key

_LINKS_A_LINE = 200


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
    packed_links: str
    packed_name_keys: str
    index_line: str

    @property
    def links(self) -> tuple[str, ...]:
        return tuple(unpacked(self.packed_links))

    @property
    def name_keys(self) -> list[str]:
        return unpacked(self.packed_name_keys)


def card_of(path: str, chunk: Chunk) -> Card:
    aliases = tuple([alias.name for alias in chunk.aliases])
    links = linked_slugs(chunk)
    return Card(
        path,
        chunk.slug,
        intern(chunk.type),  # what most cards have in common is then cached, and loaded, only once
        chunk.name,
        aliases,
        tuple(map(intern, chunk.tags)),
        intern(chunk.canon_level),
        intern(chunk.era),
        chunk.location,
        chunk.subject,
        tuple(chunk.former_slugs),
        chunk.superseded_by,
        tuple(chunk.sources),
        chunk.is_retired,
        chunk.stub,
        chunk.secret,
        chunk.revealed,
        packed(links),
        packed(dict.fromkeys(map(name_key, (chunk.name, *aliases)))),
        _index_line(path, chunk, aliases, links),
    )


def _index_line(path: str, chunk: Chunk, aliases: tuple[str, ...], links: tuple[str, ...]) -> str:
    also = f" | aliases: {'; '.join(aliases)}" if aliases else ""
    tags = ", ".join([tag for tag in chunk.tags if tag != PROVENANCE])
    marks = " | stub" * chunk.stub + " | secret" * chunk.secret + " | retired" * chunk.is_retired
    linked = f" | links: {', '.join(links[:_LINKS_A_LINE])}" if links else ""
    more = f" and {len(links) - _LINKS_A_LINE} more" if len(links) > _LINKS_A_LINE else ""
    standing = f"tags: {tags} | {chunk.canon_level} | {chunk.era}{marks}"
    return one_line(f"- `{path}` | {chunk.name}{also} | {standing}{linked}{more}")


def one_line(text: str) -> str:
    return text if text.isprintable() else " ".join(text.split())
