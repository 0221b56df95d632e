"""What follows when a source stops saying something."""

from __future__ import annotations

from contextlib import nullcontext

from lorefold.changes.batch import Batch
from lorefold.changes.history.withdrawal import delete_unneeded, withdraw_claims, withdraw_entry
from lorefold.changes.importing import questions
from lorefold.changes.importing.incoming import Incoming
from lorefold.changes.importing.renamed import Resemblance
from lorefold.changes.importing.run import Run
from lorefold.changes.importing.things import text_of
from lorefold.changes.ledger.claims import POINTS_AT, STUB_KIND, WEAK, bare, claims_of, list_of, targets_of
from lorefold.changes.ledger.entries import LedgerEntry
from lorefold.changes.lifecycle.reveal_records import taking_back
from lorefold.mappers.gathering import is_gathering


class Removals:
    """A thing that vanished stays, and a review asks about it.

    No question is needed for what the source still describes elsewhere, which is only an edit, nor for what the import
    made for its own sake and nobody has touched: a stub, a cluster, or a thing that it once saw in an unchanged file.
    """

    def __init__(self, run: Run, batch: Batch, missing: list[LedgerEntry], placed: list[Incoming]) -> None:
        self._run = run
        self._batch = batch
        self._speaking = {arrival.item for arrival in placed}
        self._gathered = {a.item for a in placed if not a.last and is_gathering(a.thing.name)}
        self._hidden = {a.item for a in placed if a.thing.secret and a.origin.is_page}
        self._arriving: dict[str, list[Incoming]] = {}
        for arrival in placed:
            self._arriving.setdefault(arrival.slug, []).append(arrival)
        self._missing = [entry for entry in missing if not entry.gone]
        for entry in self._missing:
            entry.gone = True
        self._missing = [entry for entry in self._missing if run.is_live(entry.slug)]
        unnamed = {entry.slug for entry in self._missing if entry.is_mention and not self._is_given(entry.slug)}
        for entry in list(self._missing):
            if entry.is_mention and entry.slug in unnamed:
                self._leave_to_links(entry)
            elif entry.is_mention or self._is_told_elsewhere(entry):
                run.leaving[entry] = None
        for slug, (first, *_) in self._arriving.items():
            if not first.stem and run.is_live(slug) and not (first.thing.stub and first.thing.secret):
                run.leaving.update(dict.fromkeys(entry for entry in run.ledger.on(slug) if not entry.item))

    def withdraw(self) -> None:
        """Takes out what the replaced entries said, once the arrivals have said what they do."""
        run = self._run
        for entry in run.leaving:
            run.unlinked |= targets_of(entry.claims)
            run.changed_ledgers.add(entry.source)
            is_hidden = entry.item in self._hidden and entry.source == self._batch.source
            with taking_back(run.editor, entry.slug) if is_hidden else nullcontext():
                withdraw_entry(run.editor, run.ledger, entry)

    def settle(self, renamed: list[Resemblance]) -> None:
        run = self._run
        missing = [entry for entry in self._missing if entry.gone and entry not in run.leaving]
        needless = {slug for slug in run.unlinked if (on := run.ledger.on(slug)) and not any(e.item for e in on)}
        needless |= {entry.slug for entry in missing if self._was_own_idea(entry)}
        deleted = delete_unneeded(run.editor, set(filter(run.is_untouched, needless)))
        for slug in deleted:
            run.things[slug].retired = True
            for entry in run.ledger.on(slug):
                run.changed_ledgers.add(entry.source)
                run.ledger.remove(entry)
        asked = [entry for entry in missing if entry.slug not in deleted]
        for entry in asked:  # links that were not read again cannot say what stub they would make
            linkers = run.store.catalog.linkers.get(entry.slug, ())
            if any(each not in self._arriving and run.is_live(each) and not run.has_left(each) for each in linkers):
                thing = run.things[entry.slug]
                entry.claims.setdefault(STUB_KIND, f"{WEAK}{thing.type}/{thing.type}")
        owners = {entry.slug for entry in asked}
        asked = [entry for entry in asked if not entry.is_cluster or run.things[entry.slug].subject not in owners]
        explained = questions.ask_if_renamed(run, [each for each in renamed if each.entry.slug not in deleted])
        questions.ask_about_removals(run, [entry for entry in asked if entry not in explained])
        run.unlinked.clear()
        run.leaving.clear()

    def _is_given(self, slug: str) -> bool:
        return slug in self._arriving or any(not (e.gone and e.is_mention) for e in self._run.ledger.on(slug))

    def _leave_to_links(self, entry: LedgerEntry) -> None:
        """No text names the stub any more, so it lasts only as long as links do."""
        run, chunk = self._run, self._run.editor.edit(entry.slug)
        chunk.sources = [citation for citation in chunk.sources if citation != entry.citation]
        run.ledger.remove(entry)
        said = {key: entry.claims.pop(key) for key in list(entry.claims) if list_of(key) or POINTS_AT in key}
        withdraw_claims(run.editor, entry.slug, said, [other.claims for other in run.ledger.on(entry.slug)])
        run.unlinked |= targets_of(said)
        for other in [other for other in run.ledger.on(entry.slug) if not other.item and other.source == entry.source]:
            held = claims_of(chunk)  # several texts named it, and one entry is to claim what any of them gave
            entry.claims |= {key: mark for key, mark in other.claims.items() if bare(mark) == held.get(key)}
            run.ledger.remove(other)
        entry.item, entry.citation, entry.gone = "", "", False
        run.ledger.add(entry)
        run.unlinked.add(entry.slug)

    def _is_told_elsewhere(self, entry: LedgerEntry) -> bool:
        """As when a bullet gets a note of its own, or a file's copy is deleted."""
        arrivals = [arrival for arrival in self._arriving.get(entry.slug, ()) if not arrival.thing.stub]
        others = [other for other in self._run.ledger.on(entry.slug) if not other.gone and not other.is_mention]
        if not text_of(entry.claims):
            return entry.slug in self._arriving or bool(others)
        own = [a.origin.text for a in arrivals] + [text_of(e.claims) for e in others if e.source == entry.source]
        return bool(own) and (entry.item in self._speaking or text_of(entry.claims) <= frozenset[str]().union(*own))

    def _was_own_idea(self, entry: LedgerEntry) -> bool:
        if self._run.ledger.on(entry.slug) != [entry]:
            return False
        if entry.item in self._gathered:
            return True
        if entry.is_cluster:
            return self._run.things[entry.slug].subject in self._arriving
        return entry.item in self._speaking and entry.item in self._batch.unchanged
