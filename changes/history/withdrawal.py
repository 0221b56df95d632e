"""Takes back what imports brought, and leaves what a person added, edited or linked to."""

from __future__ import annotations

from collections.abc import Iterable

from lorefold.changes.editor import Editor
from lorefold.changes.ledger.claims import TAG, Claims, claims_of, identity_of, scalar_mark, statements_of
from lorefold.changes.ledger.entries import LedgerEntry
from lorefold.changes.merging import Merger, Offer
from lorefold.world.chunk import Chunk
from lorefold.world.disk.chunk_file import render_chunk
from lorefold.world.layout import PROVENANCE
from lorefold.world.links import references


def hand_edits(editor: Editor, chunk: Chunk, claimed: Iterable[Claims]) -> list[str]:
    """The keys of the chunk's values that no import gave."""
    profile = editor.store.profile
    given = {identity_of(TAG + PROVENANCE, "")}.union(*map(statements_of, claimed))
    given |= {identity_of(key, scalar_mark(key, getattr(profile, key))) for key in ("era", "canon_level")}
    return [key for key, mark in claims_of(chunk).items() if identity_of(key, mark) not in given]


def is_untouched(editor: Editor, slug: str, entries: Iterable[LedgerEntry]) -> bool:
    """Whether the chunk holds nothing but what these entries claim: no edit, no rename, not even a comment."""
    chunk = editor.peek(slug)
    if chunk is None or chunk.is_retired or chunk.former_slugs or not chunk.created_by:
        return False
    if chunk.extra or any(part.extra for part in chunk.parts()) or any(fact.history for fact in chunk.facts):
        return False
    if slug in editor.store.catalog.by_slug:
        file = editor.store.file(slug)
        if b"#" in file.content and file.content.count(b"#") != render_chunk(file.chunk).count(b"#"):
            return False
    return not hand_edits(editor, chunk, (entry.claims for entry in entries))


def withdraw_claims(editor: Editor, slug: str, claims: Claims, others: list[Claims]) -> None:
    """Takes out each claimed value that is as the import left it, unless another claim keeps it alive."""
    Merger(editor.store, editor.edit(slug), claims, others, lambda _inner, _outer: False).merge(Offer(Chunk("", "")))


def delete_unneeded(editor: Editor, slugs: set[str]) -> set[str]:
    """Deletes those of the chunks that nothing else points at, and returns their slugs."""
    if not slugs:
        return set()
    links = {card.slug: card.links for card in editor.store.catalog}
    for change in editor.changes():
        links.pop(change.before.chunk.slug if change.before else "", None)
        if change.after:
            links[change.after.slug] = tuple(reference.slug for reference in references(change.after))
    doomed = set(slugs)
    needed = [target for slug, targets in links.items() if slug not in doomed for target in targets]
    while needed:
        if (slug := needed.pop()) in doomed:
            doomed.remove(slug)
            needed += links.get(slug, ())
    for slug in sorted(doomed):
        editor.delete(slug)
    return doomed
