"""Looks after remembered sources: says where one went, forgets one, or lets it bring a deleted chunk back."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from lorefold.changes.editor import Editor
from lorefold.changes.ledger.claims import targets_of
from lorefold.changes.ledger.entries import LedgerEntry, yields_of
from lorefold.changes.ledger.ledger import Ledger
from lorefold.changes.ledger.sources import Source, drop_source, known_sources, save_source
from lorefold.changes.plan import Plan
from lorefold.changes.review.reviews import RENAMED, open_reviews, withdraw_review
from lorefold.world.errors import LorefoldError
from lorefold.world.names import name_key
from lorefold.world.store import Store


def plan_move(store: Store, name: str, path: Path) -> Plan:
    source = _source_called(store, name)
    if not path.exists():
        raise LorefoldError(f"There is nothing at {path}.")
    source.location = Path(os.path.abspath(path))
    editor = Editor(store, "sources", f"moved the source {name} to {source.location.name}")
    save_source(editor, source)
    return editor.finish()


def plan_forget(store: Store, name: str) -> Plan:
    """Its chunks stay, and count from now on as a person's own."""
    editor = Editor(store, "sources", f"forgot the source {name}")
    drop_source(editor, _source_called(store, name))
    for review in open_reviews(store):
        if review.kind in ("removed", RENAMED) and review.detail.get("source") == name:
            withdraw_review(editor, review)
    return editor.finish()


def plan_restore(store: Store, wanted: Iterable[str] = ()) -> Plan:
    """Forgets that these chunks, or all that a person deleted, were ever imported, so the next sync makes them anew."""
    ledger, sources = Ledger(store), known_sources(store)
    slugs = _chosen(left_out(store, ledger), list(wanted))
    editor = Editor(
        store,
        "sources",
        f"the next sync will restore {', '.join(sorted(slugs)[:3])}{', ...' if len(slugs) > 3 else ''}",
    )
    touched = set()
    for entry in list(ledger):
        linking = [key for key, mark in entry.claims.items() if targets_of({key: mark}) & slugs]
        if entry.slug in slugs:
            ledger.remove(entry)
        for key in linking:
            if not key.startswith("pin:"):
                del entry.claims[key]
        if linking or entry.slug in slugs:
            sources[entry.source].reread(list(sources[entry.source].items) if entry.source not in touched else ())
            touched.add(entry.source)
    for name in sorted(touched):
        sources[name].yields = yields_of(ledger.of_source(name))
        ledger.save(editor, name)
        save_source(editor, sources[name])
    return editor.finish()


def left_out(store: Store, ledger: Ledger | None = None) -> list[LedgerEntry]:
    """The entries whose chunks a person has deleted, or skipped in a plan."""
    broken = store.catalog.unreadable
    return [
        e
        for e in ledger or Ledger(store)
        if e.slug not in store.catalog.by_slug and e.slug not in broken and not e.gone
    ]


def _chosen(deleted: list[LedgerEntry], wanted: list[str]) -> set[str]:
    slugs = set() if wanted else {entry.slug for entry in deleted}
    for word in wanted:
        if not (found := {e.slug for e in deleted if word == e.slug or name_key(word) == name_key(e.name)}):
            raise LorefoldError(f'No source gave a chunk "{word}" that has since been deleted.')
        slugs |= found
    return slugs


def _source_called(store: Store, name: str) -> Source:
    if (source := known_sources(store).get(name)) is None:
        raise LorefoldError(f'No source is called "{name}". `lorefold sources list` shows their names.')
    return source
