"""Spares a sync the rows of a long list that have not changed. Their entries stand, as an unchanged file's do."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container

from lorefold.changes.batch import Batch
from lorefold.changes.ledger.entries import ITEM
from lorefold.changes.ledger.ledger import Ledger
from lorefold.mappers.draft import Draft
from lorefold.world.digest import digest
from lorefold.world.store import Store

LONG = 2000  # rows


def changed_drafts(store: Store, batch: Batch, edited: Container[str], drafts: list[Draft]) -> list[Draft]:
    """Also fills the batch's `rows` and `standing_rows`. Only in `edited` items can a row be left out."""
    rows = [draft for draft in drafts if draft.shape == "list"]
    long = {item for item, count in Counter(draft.item for draft in rows).items() if count >= LONG}
    at_place = Counter((draft.item, draft.locator) for draft in drafts if draft.item in long)
    for draft in (draft for draft in rows if at_place[draft.item, draft.locator] == 1):
        batch.rows[draft.item, draft.locator] = _mark_of(draft)
    if not (items := [item for item in sorted(long) if item in edited]):
        return drafts
    ledger, now = Ledger(store), Counter(batch.rows.values())
    entries = (entry for item in items for entry in ledger.find(batch.source, ITEM + item))
    was = Counter(entry.row for entry in entries if not (entry.gone or entry.is_cluster))
    batch.standing_rows = {mark for mark, count in now.items() if was[mark] == count}
    return [draft for draft in drafts if batch.rows.get((draft.item, draft.locator)) not in batch.standing_rows]


def _mark_of(draft: Draft) -> str:
    """The same wherever in its file the row stands."""
    lent, draft.lent = draft.lent, set()  # a set has no settled order
    mark = digest(repr((draft, sorted(lent))).replace(repr(draft.locator), ""), 12)
    draft.lent = lent
    return mark
