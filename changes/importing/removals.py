"""What follows when a source stops saying something."""

from __future__ import annotations

from lorefold.changes.history.withdrawal import delete_unneeded, is_untouched
from lorefold.changes.importing import questions
from lorefold.changes.importing.incoming import Incoming
from lorefold.changes.importing.run import Run
from lorefold.changes.importing.things import text_of
from lorefold.changes.ledger.entries import LedgerEntry


def settle_missing(run: Run, missing: list[LedgerEntry], placed: list[Incoming]) -> None:
    """A thing that vanished stays, and a review asks about it.

    Only what the import made for its own sake goes unasked, and only if untouched: a stub that nothing mentions any
    more, and a cluster whose section left a page that is still there.
    """
    standing = {arrival.slug for arrival in placed}
    needless = {slug for slug in run.unlinked if (on := run.ledger.on(slug)) and not any(entry.item for entry in on)}
    missing = [entry for entry in missing if not entry.gone]
    items = {arrival.item for arrival in placed}
    unsaid = {entry for entry in missing if entry.shape == "prose" and entry.item in items}
    for entry in missing:
        chunk = run.editor.peek(entry.slug)
        if chunk and chunk.stub and all(each in unsaid or not each.item for each in run.ledger.on(entry.slug)):
            needless.add(entry.slug)
        if entry.is_cluster and chunk and chunk.subject in standing and run.ledger.on(entry.slug) == [entry]:
            needless.add(entry.slug)
    untouched = {slug for slug in needless if is_untouched(run.editor, slug, run.ledger.on(slug))}
    deleted = delete_unneeded(run.editor, untouched)
    for slug in deleted:
        run.things[slug].retired = True
        for entry in list(run.ledger.on(slug)):
            if entry in missing or not entry.item:
                run.ledger.remove(entry)
    missing = [entry for entry in missing if entry.slug not in deleted]
    for entry in missing:
        entry.gone = True
    asked = [entry for entry in missing if run.is_live(entry.slug) and not _is_still_told(run, entry)]
    owners = {entry.slug for entry in asked}
    questions.ask_about_removals(
        run, [e for e in asked if not e.is_cluster or run.things[e.slug].subject not in owners]
    )
    run.unlinked.clear()


def _is_still_told(run: Run, entry: LedgerEntry) -> bool:
    """The thing is still given elsewhere, with all that this entry said of it, as when a file's copy is deleted."""
    others = [other for other in run.ledger.on(entry.slug) if not other.gone and other.item]
    if not any(key.startswith(("fact:", "passage:", "fields.")) for key in entry.claims):
        return bool(others)
    own = (text_of(other.claims) for other in others if other.source == entry.source)
    return text_of(entry.claims) <= frozenset[str]().union(*own)
