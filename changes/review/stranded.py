"""Finds what one clone did to a chunk that another had meanwhile combined into a third."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from lorefold.changes.editor import Editor
from lorefold.changes.history.history import past_changes, steps_of
from lorefold.changes.ledger.claims import ALIASES, FACTS, PASSAGES
from lorefold.changes.lifecycle.facts import add_fact
from lorefold.changes.lifecycle.links import add_link
from lorefold.world.chunk import Alias, Chunk
from lorefold.world.disk.chunk_file import parse_chunk
from lorefold.world.disk.codec import copy_chunk
from lorefold.world.errors import LorefoldError
from lorefold.world.links import repoint
from lorefold.world.store import Store

_CARRIED = (FACTS, PASSAGES, ALIASES)


def stranded_edits(store: Store) -> Iterator[tuple[str, Chunk]]:
    """The slug of each combined chunk whose text has changed since, and the chunk as the combining left it."""
    cards = store.catalog.where("superseded_by")
    waiting = {slug: card for card in cards for slug in (card.slug, *card.former_slugs)}
    for change in reversed(past_changes(store)) if waiting else ():
        if change.command not in ("combine", "review") or waiting.keys().isdisjoint(change.updated):
            continue
        for step in steps_of(store, change)[0]:
            with suppress(LorefoldError):
                left = parse_chunk(step.path, step.after or b"").chunk
                card = waiting.pop(left.slug, None) if left.superseded_by and not left.retired else None
                if card and _text_of(left) != _text_of(store.chunk(card.slug)):
                    yield card.slug, left


def _text_of(chunk: Chunk) -> list[str]:
    return [part.mark(member) for part in _CARRIED for member in part.of(chunk)]


def carry_over(editor: Editor, slug: str, left: Chunk) -> str:
    """Makes the same edits to the successor, and returns its slug. `left` is as `stranded_edits` gives it."""
    catalog = editor.store.catalog
    heir = (catalog.follow(slug) or catalog.by_slug[slug]).slug
    old, kept, edited = editor.edit(slug), editor.edit(heir), copy_chunk(editor.edit(slug))
    repoint(edited, lambda link: card.slug if (card := catalog.follow(link)) and not card.retired else None)
    named = {alias.name for alias in kept.aliases}
    edited.aliases = [a for a in (*edited.aliases, Alias(edited.name, "rename")) if a.name not in (kept.name, *named)]
    for part in _CARRIED:
        was, now = (set(map(part.mark, part.of(chunk))) for chunk in (left, edited))
        part.of(kept)[:] = [member for member in part.of(kept) if part.mark(member) not in was - now]
        held = was.union(map(part.mark, part.of(kept)))
        for member in (member for member in part.of(edited) if part.mark(member) not in held):
            member.secret = member.secret or (old.secret and not kept.secret)
            if part is FACTS:
                add_fact(kept, member)
            else:
                part.of(kept).append(member)
        part.of(old)[:] = part.of(left)
    for link in sorted({*edited.characters, *edited.related} - {*left.characters, *left.related}):
        add_link(kept, link, catalog.by_slug[link].type, old.secret)
    kept.secret_sections = list(dict.fromkeys((*kept.secret_sections, *old.secret_sections)))
    return heir
