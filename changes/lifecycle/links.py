"""Edits to a chunk's links that several commands share."""

from __future__ import annotations

from lorefold.world.chunk import Chunk, Relation
from lorefold.world.disk.card import Card
from lorefold.world.links import repoint, rewrite_text_links

RELATED_TO = "RELATED_TO"
LOCATED_IN = "LOCATED_IN"


def add_link(chunk: Chunk, slug: str, target_type: str, secret: bool = False) -> None:
    """Link lists are public, so a secret link is a relation."""
    if slug in (chunk.slug, chunk.location, *chunk.characters, *chunk.related):
        return
    if not secret:
        (chunk.characters if target_type == "character" else chunk.related).append(slug)
    elif all(relation.to != slug for relation in chunk.relations):
        chunk.relations.append(Relation(RELATED_TO, slug, secret=True))


def redirect(chunk: Chunk, old: Card | Chunk, new: Card | Chunk) -> None:
    """Points the chunk's links and pins at `new` in place of `old`, without telling players that the two are one."""
    if old.secret and not new.secret and not chunk.secret:
        _conceal_links(chunk, old.slug)
    if chunk.slug == new.slug:
        repoint(chunk, lambda slug: None if slug == old.slug else slug)
        return
    listed = old.slug in (*chunk.characters, *chunk.related)
    repoint(chunk, lambda slug: new.slug if slug == old.slug else slug)
    chunk.relations = [
        relation
        for at, relation in enumerate(chunk.relations)
        if relation.to != new.slug or relation not in chunk.relations[:at]
    ]
    if listed and old.type != new.type:
        relist(chunk, new.slug, new.type)


def relist(chunk: Chunk, slug: str, type_id: str) -> None:
    """Moves a link to the list that suits its target's type."""
    right, wrong = (chunk.characters, chunk.related) if type_id == "character" else (chunk.related, chunk.characters)
    if slug in wrong:
        wrong.remove(slug)
        if slug not in right:
            right.append(slug)


def _conceal_links(chunk: Chunk, slug: str) -> None:
    if chunk.subject == slug:
        chunk.secret = True
        return
    if chunk.location == slug:
        chunk.location = ""
        chunk.relations.append(Relation(LOCATED_IN, slug))
    in_text = False
    for passage in (passage for passage in chunk.passages if not passage.secret):
        unlinked = rewrite_text_links(passage.text, lambda to, _: None if to.rpartition("/")[2] == slug else to)
        in_text, passage.text = in_text or unlinked != passage.text, unlinked
    if in_text or slug in (*chunk.characters, *chunk.related):
        chunk.characters = [other for other in chunk.characters if other != slug]
        chunk.related = [other for other in chunk.related if other != slug]
        add_link(chunk, slug, "", secret=True)
    for relation in chunk.relations:
        relation.secret = relation.secret or relation.to == slug
    for pin in chunk.pins:
        pin.secret = pin.secret or pin.target == slug
