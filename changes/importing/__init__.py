"""Merges what was read from sources into the world: identity, slugs, references, the three-way merge, the ledger."""

from __future__ import annotations

from dataclasses import replace

from lorefold.changes.batch import Batch
from lorefold.changes.editor import Editor
from lorefold.changes.history.history import change_id
from lorefold.changes.importing import questions, removals
from lorefold.changes.importing.applying import apply_arrival
from lorefold.changes.importing.incoming import Incoming, arrivals_of
from lorefold.changes.importing.originals import (
    keep_media,
    keep_originals,
    record_source,
    silenced_items,
    vanished_items,
)
from lorefold.changes.importing.previous import recognise
from lorefold.changes.importing.references import ReferenceWriter
from lorefold.changes.importing.resolving import Resolver
from lorefold.changes.importing.run import Run
from lorefold.changes.importing.selection import select
from lorefold.changes.importing.slugs import place_arrivals
from lorefold.changes.ledger.sources import Source, options_over, save_source, sources_on_record
from lorefold.world.text import count_of


def merge_batches(editor: Editor, batches: list[Batch]) -> None:
    """Fills the editor's plan. With nothing changed it adds no file, and reads no claims.

    The batches' candidates are used up: their chunks become the world's.
    """
    known = dict(sources_on_record(editor.store))
    run = Run(editor, _ingest_id(editor, batches))
    seen: set[str] = set()
    for batch in batches:
        last = known.get(batch.source) or Source(batch.source)
        batch = replace(batch, options=options_over(batch.options, last.options))
        editor.plan.notices += batch.notices
        source = known[batch.source] = _merge_batch(run, batch, last)
        seen |= source.given_by([item.path for item in batch.items])
    questions.ask_queued(run)
    changed = {change.after.slug for change in editor.finish().chunks if change.after}
    editor.plan.unchanged = len(editor.store.catalog.standing_for(seen) - changed)
    if not editor.plan.is_empty:
        editor.plan.ingest = run.ingest
        names = [batch.source for batch in batches]
        editor.plan.title = editor.plan.title or (
            ", ".join(names) if len(names) < 4 else count_of(len(names), "source")
        )


def _merge_batch(run: Run, batch: Batch, last: Source) -> Source:
    vanished = vanished_items(batch, last)
    withdrawn = vanished | silenced_items(batch, last)
    has_news = bool(batch.candidates or withdrawn) or any(item.status == "imported" for item in batch.looked_at)
    if not has_news:
        source = record_source(batch, last, vanished)
        # A file that was only skipped is no change, and must not become one in history.
        if last.items and (source.location, source.options) != (last.location, last.options):
            save_source(run.editor, source)
        return source
    arrivals = arrivals_of(batch, has_past=bool(last.items))
    missing = recognise(run, batch, arrivals, withdrawn)
    arrivals, left_out = select(run, batch, arrivals)
    placed = place_arrivals(run, arrivals)
    waiting = _merge_arrivals(run, batch, last, placed, left_out)
    removals.settle_missing(run, missing, placed)
    yields = run.ledger.yields(batch.source, {entry.item for entry in missing})
    source = record_source(batch, last, vanished, yields)
    source.reread(waiting)
    keep_originals(run.editor, batch)
    run.ledger.save(run.editor, batch.source)
    save_source(run.editor, source, {*vanished, *waiting, *yields, *(item.path for item in batch.looked_at)})
    return source


def _merge_arrivals(run: Run, batch: Batch, last: Source, placed: list[Incoming], left_out: list[Incoming]) -> set[str]:
    """Returns the items that must be read again, because a chunk of theirs cannot be read just now."""
    resolver = Resolver(run, batch, last, placed, left_out)
    wiring = ReferenceWriter(run, batch, last, resolver)
    waiting = {arrival.item for arrival in placed if run.is_broken(arrival.slug)}
    for item in sorted(waiting):
        run.notice("unreadable-chunk", item, "its chunk cannot be read, so its changes wait; see `lorefold verify`")
    live = [arrival for arrival in placed if run.is_live(arrival.slug)]
    for arrival in live:
        wiring.locate(arrival)
    for arrival in live:
        wiring.wire(arrival)
        keep_media(run.editor, arrival.candidate)
    for arrival in live:
        apply_arrival(run, arrival)
    resolver.stubs.finish()
    questions.ask_about_guesses(run, live)
    return waiting


def _ingest_id(editor: Editor, batches: list[Batch]) -> str:
    read = (f"{batch.source}/{item.path} {item.digest}" for batch in batches for item in batch.looked_at)
    unread = "".join([item.digest for batch in batches for item in batch.items if item.status == "unchanged"])
    return change_id(editor.store, "\n".join(sorted(read)) + unread)
