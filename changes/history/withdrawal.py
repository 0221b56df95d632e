"""Takes back what imports brought, and leaves what a person added, edited or linked to."""

from __future__ import annotations

from collections.abc import Iterable

from lorefold.changes.editor import Editor
from lorefold.changes.ledger.claims import (
    FACTS,
    PASSAGES,
    TAG,
    Claims,
    bare,
    claims_of,
    identity_of,
    scalar_mark,
    statements_of,
)
from lorefold.changes.ledger.entries import LedgerEntry
from lorefold.changes.ledger.ledger import Ledger
from lorefold.changes.lifecycle.retire import LEFT_ITS_SOURCE
from lorefold.changes.merging import Merger, MergeState, Offer
from lorefold.world.chunk import Chunk
from lorefold.world.disk.chunk_file import render_chunk
from lorefold.world.layout import PROVENANCE
from lorefold.world.links import references, repoint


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
    standing = MergeState(editor.edit(slug), claims, others)
    Merger(editor.store, standing, lambda _inner, _outer: False).merge(Offer(Chunk("", "")))


def withdraw_entry(editor: Editor, ledger: Ledger, entry: LedgerEntry) -> None:
    """Takes out one item's part in a chunk that others describe too."""
    ledger.remove(entry)
    chunk, others = editor.edit(entry.slug), ledger.on(entry.slug)
    # What a person noted on a secret chunk has no mark of its own.
    is_noted = any(not fact.source for fact in chunk.facts)
    claims = {key: mark for key, mark in entry.claims.items() if key != "secret" or not is_noted}
    withdraw_claims(editor, entry.slug, claims, [other.claims for other in others])
    if all(other.citation != entry.citation for other in others):
        chunk.sources = [citation for citation in chunk.sources if citation != entry.citation]
        _cite_others(chunk, entry.citation, others)
    if not entry.is_mention and all(other.is_mention for other in others):
        chunk.stub = True


def _cite_others(chunk: Chunk, citation: str, others: list[LedgerEntry]) -> None:
    citing = {bare(mark): other.citation for other in reversed(others) for mark in other.claims.values()}
    for kind in (FACTS, PASSAGES):
        for part in (part for part in kind.of(chunk) if part.source == citation):
            part.source = citing.get(kind.mark(part), citation)


def delete_unneeded(editor: Editor, slugs: set[str]) -> set[str]:
    """Deletes those of the chunks that nothing else points at, and returns their slugs."""
    if not slugs:
        return set()
    links = {card.slug: card.links for card in editor.store.catalog}
    for change in editor.changes():
        links.pop(change.before.chunk.slug if change.before else "", None)
        if change.after:
            links[change.after.slug] = tuple(reference.slug for reference in references(change.after))
    # What has only followed its source out of the world keeps nothing alive.
    lapsed = [slug for slug, targets in links.items() if not slugs.isdisjoint(targets) and _has_lapsed(editor, slug)]
    doomed, passive = set(slugs), slugs.union(lapsed)
    needed = [target for slug, targets in links.items() if slug not in passive for target in targets]
    while needed:
        if (slug := needed.pop()) in doomed:
            doomed.remove(slug)
            needed += links.get(slug, ())
    for chunk in (editor.edit(slug) for slug in lapsed if not doomed.isdisjoint(links[slug])):
        repoint(chunk, lambda slug: None if slug in doomed else slug)
        chunk.superseded_by = "" if chunk.superseded_by in doomed else chunk.superseded_by
    for slug in sorted(doomed):
        editor.delete(slug)
    return doomed


def _has_lapsed(editor: Editor, slug: str) -> bool:
    chunk = editor.peek(slug)
    return chunk is not None and chunk.retired.startswith(LEFT_ITS_SOURCE)
