"""Merges what was read from sources into the world: identity, slugs, references, the three-way merge, the ledger."""

from __future__ import annotations

from functools import partial

from lorefold.changes.batch import Batch, PlanCorrections
from lorefold.changes.editor import Editor
from lorefold.changes.history.history import change_id
from lorefold.changes.importing import questions
from lorefold.changes.importing.applying import apply_arrival, follow_arrival
from lorefold.changes.importing.incoming import Incoming, arrivals_of
from lorefold.changes.importing.loose_ends import settle_references
from lorefold.changes.importing.originals import (
    is_older_version,
    keep_media,
    keep_originals,
    record_source,
    silenced_items,
    vanished_items,
    without_version,
)
from lorefold.changes.importing.previous import recognise
from lorefold.changes.importing.references import ReferenceWriter
from lorefold.changes.importing.removals import Removals
from lorefold.changes.importing.resolving import Resolver
from lorefold.changes.importing.run import Run
from lorefold.changes.importing.selection import select
from lorefold.changes.importing.slugs import place_arrivals
from lorefold.changes.importing.stubs import Stubs
from lorefold.changes.ledger.sources import Source, save_source, sources_on_record
from lorefold.changes.lifecycle.retype import retype
from lorefold.world.text import count_of


def merge_batches(editor: Editor, batches: list[Batch], corrections: PlanCorrections | None = None) -> None:
    """Fills the editor's plan. With nothing changed it adds no file, and reads no claims. May raise ItemsFailed.

    The batches' candidates are used up: their chunks become the world's.
    """
    known = dict(sources_on_record(editor.store))
    run = Run(editor, _ingest_id(editor, batches), corrections or PlanCorrections())
    seen: set[str] = set()
    notices = editor.plan.notices
    for batch in batches:
        start = len(notices)
        notices += batch.notices
        last = known.get(batch.source) or Source(batch.source)
        source = known[batch.source] = _merge_batch(run, batch, last, is_final=batch is batches[-1])
        notices[start:] = [notice for notice in notices[start:] if notice.item not in batch.unchanged]
        seen |= source.given_by([item.path for item in batch.items])
    settle_references(run)
    for slug in filter(editor.peek, run.corrections.types):
        retype(editor, slug, run.corrections.types[slug])
    questions.ask_queued(run)
    changed = {change.after.slug for change in editor.finish().chunks if change.after}
    editor.plan.unchanged = len(editor.store.catalog.standing_for(seen) - changed)
    if not editor.plan.is_empty:
        editor.plan.ingest = run.ingest
        names = [batch.source for batch in batches]
        editor.plan.title = editor.plan.title or (
            ", ".join(names) if len(names) < 4 else count_of(len(names), "source")
        )


def _merge_batch(run: Run, batch: Batch, last: Source, is_final: bool) -> Source:
    vanished = vanished_items(batch, last)
    withdrawn = vanished | silenced_items(batch, last)
    read = {item.path for item in batch.items if item.status == "imported"}.union(c.item for c in batch.candidates)
    if not (withdrawn or read - batch.unchanged or batch.is_corrected):
        source = record_source(batch, last, vanished)
        # A file that was only skipped is no change, and must not become one in history.
        if last.items and (source.location, source.options) != (last.location, last.options):
            save_source(run.editor, source)
        return source
    arrivals, missing, renamed = recognise(run, batch, arrivals_of(batch, has_past=bool(last.items)), withdrawn)
    arrivals, left_out = select(run, batch, arrivals)
    older = {item.path for item in batch.looked_at if is_older_version(item, last)}
    held = questions.ask_about_older_versions(run, batch, older, arrivals)
    placed = place_arrivals(run, batch, arrivals)
    removals = Removals(run, batch, missing, placed)
    live = [a for a in placed if run.is_live(a.slug) and a not in held and a.slug not in run.corrections.skipped]
    waiting = _waiting_items(run, placed)
    stubs = _wire(run, batch, last, Resolver(run, batch, last, placed, left_out, missing), live)
    if is_final:
        del run.pool  # no more names will be matched, and the ledger needs the room
    _apply(run, batch, placed, live, removals, stubs)
    removals.settle(renamed)
    yields = run.ledger.yields(batch.source, {entry.item for entry in missing})
    source = record_source(batch, last, vanished, yields)
    for path in (older - {arrival.item for arrival in held}) & source.items.keys():
        source.items[path] = without_version(source.items[path])
    source.reread(waiting)
    keep_originals(run.editor, batch)
    for name in sorted({batch.source, *run.changed_ledgers}):
        run.ledger.save(run.editor, name)
    save_source(run.editor, source, {*vanished, *waiting, *yields, *(item.path for item in batch.looked_at)})
    return source


def _waiting_items(run: Run, placed: list[Incoming]) -> set[str]:
    """Those that must be read again, because a chunk of theirs cannot be read just now."""
    waiting = {arrival.item for arrival in placed if run.is_broken(arrival.slug)}
    for item in sorted(waiting):
        run.notice("unreadable-chunk", item, "its chunk cannot be read, so its changes wait; see `lorefold verify`")
    return waiting


def _wire(run: Run, batch: Batch, last: Source, resolver: Resolver, live: list[Incoming]) -> Stubs:
    writer = ReferenceWriter(run, batch, last, resolver, live)
    run.each(writer.locate, live)
    run.each(writer.wire, live)
    run.each(writer.tie, live)
    writer.locate_others(live)
    run.each(writer.finish, live)
    return resolver.stubs


def _apply(
    run: Run, batch: Batch, placed: list[Incoming], live: list[Incoming], removals: Removals, stubs: Stubs
) -> None:
    run.each(lambda arrival: keep_media(run.editor, arrival.candidate), live)
    run.unmerged = {arrival.last for arrival in live if arrival.last}
    run.each(partial(apply_arrival, run), live)
    run.each(partial(follow_arrival, run), (a for a in placed if not (run.is_live(a.slug) or run.is_broken(a.slug))))
    removals.withdraw()
    stubs.finish()
    questions.ask_about_guesses(
        run, [arrival for arrival in live if arrival.stem or arrival.item not in batch.unchanged]
    )


def _ingest_id(editor: Editor, batches: list[Batch]) -> str:
    read = (f"{batch.source}/{item.path} {item.digest}" for batch in batches for item in batch.looked_at)
    unread = "".join([item.digest for batch in batches for item in batch.items if item.status == "unchanged"])
    return change_id(editor.store, "\n".join(sorted(read)) + unread)
