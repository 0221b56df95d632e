"""Pairs each arrival with what its source said of the same thing last time, wherever it has moved."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from lorefold.changes.batch import Batch
from lorefold.changes.importing.incoming import Incoming
from lorefold.changes.importing.renamed import Resemblance, are_near, linked_names, resemblances
from lorefold.changes.importing.run import Run
from lorefold.changes.importing.things import text_of
from lorefold.changes.ledger.claims import bare, scalar_mark
from lorefold.changes.ledger.entries import GONE, ITEM, LedgerEntry, follow_moves
from lorefold.mappers.gathering import is_gathering
from lorefold.world.names import name_key

_COMMON = 8  # a value that more entries share than this tells nothing about which is which
_MOSTLY = 0.5


class Recognised(NamedTuple):
    arrivals: list[Incoming]  # without the pages that have been emptied
    missing: list[LedgerEntry]  # what the source no longer gives
    renamed: list[Resemblance]  # the new things that some of those may have become


def recognise(run: Run, batch: Batch, arrivals: list[Incoming], withdrawn: set[str]) -> Recognised:
    """Sets each arrival's `last`."""
    looked_at = withdrawn | {item.path for item in batch.items if item.status == "imported"}
    looked_at |= {arrival.item for arrival in arrivals}
    handles = [GONE, *(ITEM + item for item in looked_at)] if run.ledger.knows(batch.source) else []
    found = {entry for handle in handles for entry in run.ledger.find(batch.source, handle)}
    found = {entry for entry in found if entry.gone or entry.row not in batch.standing_rows}
    entries = list(map(run.ledger.opened, run.ledger.in_order(found)))
    _follow_hand_renames(run, entries)
    written = {entry.item for entry in entries if entry.is_page and not entry.is_stub and text_of(entry.claims)}
    arrivals = [arrival for arrival in arrivals if not (arrival.item in written and _is_blank_page(arrival))]
    pairing = _Pairing(arrivals, entries)
    pairing.by(lambda a: a.origin.source_id and (a.item, a.origin.source_id), lambda e: (e.item, e.source_id))
    pairing.by(lambda a: a.origin.source_id, lambda e: e.source_id)
    pairing.by(lambda a: a.origin.is_page and not a.owner and a.item, lambda e: e.is_page and e.item)
    pairing.by(
        lambda a: (a.item, _name(a), a.origin.text, a.spot), lambda e: (e.item, _name(e), text_of(e.claims), e.spot)
    )
    pairing.by(lambda a: (a.item, _name(a), a.origin.text), lambda e: (e.item, _name(e), text_of(e.claims)))
    pairing.by_likeness(same_name=True)
    pairing.by(lambda a: a.spot and (a.item, _name(a), a.spot), lambda e: (e.item, _name(e), e.spot))
    pairing.by(lambda a: (a.item, _name(a), a.origin.section), lambda e: (e.item, _name(e), e.section))
    pairing.by(lambda a: (a.item, _name(a)), lambda e: (e.item, _name(e)))
    pairing.by(lambda a: (_name(a), scalar_mark("type", a.thing.type)), lambda e: (_name(e), _type_mark(e)))
    pairing.by(lambda a: a.origin.is_page and _name(a), lambda e: e.is_page and _name(e))
    if pairing.arrivals and pairing.entries:
        pairing.still_linked = set[str]().union(*map(linked_names, arrivals))
    pairing.by_likeness(same_name=False)
    _pair_rows(pairing, {a.last.item: a.item for a in arrivals if a.last and a.last.item in withdrawn})
    # What only changed its place in the source, as a bullet that got a note, has not been renamed.
    staying = {_name(arrival) for arrival in arrivals if not arrival.thing.stub}
    lost = [entry for entry in pairing.entries if _name(entry) not in staying]
    renamed = resemblances(run, list(pairing.arrivals), lost, [arrival for arrival in arrivals if arrival.last])
    for each in renamed:
        rivals = (other for other in renamed if other is not each and other[:2] == each[:2])
        is_sure = each.sure and pairing.may_rename(each.arrival, each.entry)
        if is_sure and not any(other.arrival is each.arrival or other.entry is each.entry for other in rivals):
            pairing.pair_if_free(each.arrival, each.entry)
    cards = run.store.catalog.by_slug
    pairing.by(
        lambda a: a.owner and a.owner.last and (a.owner.last.slug, a.thing.name.rpartition(": ")[2]),
        lambda e: e.is_cluster and e.slug in cards and (cards[e.slug].subject, e.name.rpartition(": ")[2]),
    )
    described = {_name(arrival) for arrival in arrivals if arrival.last and not arrival.thing.stub}
    for arrival in (arrival for arrival in arrivals if arrival.thing.stub and _name(arrival) in described):
        # A note has been renamed to what was only mentioned, so the mention is placed anew.
        if arrival.last and (card := cards.get(arrival.last.slug)) and card.stub:
            pairing.entries[arrival.last], arrival.last = None, None
    doubtful = [each for each in renamed if each.entry in pairing.entries and each.arrival in pairing.arrivals]
    return Recognised(arrivals, list(pairing.entries), doubtful)


def _is_blank_page(arrival: Incoming) -> bool:
    """A cloud drive can cut a note to nothing, so that counts as its removal and not as an edit."""
    return arrival.origin.is_page and arrival.thing.stub and not arrival.origin.text


def _pair_rows(pairing: _Pairing, renamed: dict[str, str]) -> None:
    """By ids that count only within a file. A file's new name may be in its sections, so then those are left out."""

    def ours(arrival: Incoming) -> str:
        return _row_id(arrival.item, arrival.origin.source_id, arrival.candidate.other_ids)

    def theirs(entry: LedgerEntry) -> str:
        return "" if entry.gone else _row_id(entry.item, entry.source_id, entry.other_ids)

    pairing.by(lambda a: ours(a) and (a.item, ours(a)), lambda e: (e.item, theirs(e)))
    pairing.by(
        lambda a: ours(a) and (a.item, ours(a).rpartition("#")[2], scalar_mark("type", a.thing.type)),
        lambda e: (renamed.get(e.item), theirs(e).rpartition("#")[2], _type_mark(e)),
    )


def _name(holder: Incoming | LedgerEntry) -> tuple[str, bool]:
    if isinstance(holder, LedgerEntry):
        return name_key(holder.name), holder.is_cluster
    return name_key(holder.thing.name), holder.owner is not None


def _row_id(item: str, source_id: str, other_ids: Iterable[str] = ()) -> str:
    """An id that counts only within its file, less that file's path."""
    prefix = f"{item}#"
    return next((each.removeprefix(prefix) for each in (source_id, *other_ids) if each.startswith(prefix)), "")


def _type_mark(entry: LedgerEntry) -> str:
    return bare(entry.claims.get("type", ""))


class _Pairing:
    """Each rule pairs what it can of those that are left."""

    def __init__(self, arrivals: list[Incoming], entries: list[LedgerEntry]) -> None:
        self.arrivals = dict.fromkeys(arrivals if entries else ())
        self.entries = dict.fromkeys(entries)
        self.still_linked: set[str] = set()  # the keys of the names that the source links to

    def by(self, ours: Callable[[Incoming], Hashable], theirs: Callable[[LedgerEntry], Hashable]) -> None:
        waiting: dict[Hashable, list[LedgerEntry]] = {}
        for entry in reversed(self.entries):
            waiting.setdefault(theirs(entry), []).append(entry)
        for arrival in list(self.arrivals):
            if (key := ours(arrival)) and (found := waiting.get(key)) and _may_be(arrival, found[-1]):
                self._pair(arrival, found.pop())

    def by_likeness(self, same_name: bool) -> None:
        """Pairs those that say mostly the same: an edited namesake, or a row or file with a new name."""
        texts = {entry: text_of(entry.claims) for entry in self.entries}
        holders: dict[str, list[LedgerEntry]] = {}
        for entry, text in texts.items():
            for mark in sorted(text):
                holders.setdefault(mark, []).append(entry)
        scored = []
        for arrival in self.arrivals:
            telling = (holders.get(mark, ()) for mark in sorted(arrival.origin.text))
            for entry, count in Counter(e for found in telling if len(found) <= _COMMON for e in found).items():
                share = len(texts[entry] & arrival.origin.text) / max(len(texts[entry]), len(arrival.origin.text))
                if same_name:
                    fits = _name(arrival) == _name(entry)
                else:
                    fits = _is_renamed(arrival, entry, share, count) and (share == 1 or self.may_rename(arrival, entry))
                if (
                    fits
                    and _may_be(arrival, entry)
                    and (not same_name or arrival.item == entry.item or share > _MOSTLY)
                ):
                    scored.append((share, arrival, entry))
        for _, arrival, entry in sorted(scored, key=lambda score: -score[0]):
            self.pair_if_free(arrival, entry)

    def may_rename(self, arrival: Incoming, entry: LedgerEntry) -> bool:
        """Links that still use the old name speak against a rename, unless it only mends the spelling."""
        return name_key(entry.name) not in self.still_linked or are_near(arrival.thing.name, entry.name)

    def pair_if_free(self, arrival: Incoming, entry: LedgerEntry) -> None:
        if arrival in self.arrivals and entry in self.entries and _may_be(arrival, entry):
            self._pair(arrival, entry)

    def _pair(self, arrival: Incoming, entry: LedgerEntry) -> None:
        arrival.last = entry
        del self.arrivals[arrival], self.entries[entry]


def _may_be(arrival: Incoming, entry: LedgerEntry) -> bool:
    is_gathered, was_gathered = is_gathering(arrival.thing.name), is_gathering(entry.name)
    if is_gathered != was_gathered and (was_gathered or entry.is_page or entry.shape != "typed"):
        return False  # a note that joins or leaves the shared chunk moves, and renames nothing
    if arrival.thing.stub != entry.is_mention and not (arrival.origin.is_page and entry.is_page):
        return False
    if arrival.item != entry.item and _row_id(entry.item, entry.source_id):
        return True
    ids_differ = arrival.origin.source_id and entry.source_id and arrival.origin.source_id != entry.source_id
    # Some tools number their rows afresh in each export.
    return not ids_differ or (_name(arrival) == _name(entry) and arrival.origin.text == text_of(entry.claims))


def _is_renamed(arrival: Incoming, entry: LedgerEntry, share: float, shared: int) -> bool:
    """One value in common could be chance, unless it is all that either says or the names are near."""
    from rapidfuzz import fuzz

    if (arrival.owner is not None) != entry.is_cluster or entry.gone:
        return False
    near = fuzz.WRatio(name_key(arrival.thing.name), name_key(entry.name)) >= 85
    wording = {bare(mark) for key, mark in entry.claims.items() if key.startswith(("passage:", "summary"))}
    if near:
        return share >= 0.25
    return share >= _MOSTLY and (bool(wording & arrival.origin.text) or (share == 1 and shared > 1))


def _follow_hand_renames(run: Run, entries: list[LedgerEntry]) -> None:
    """A chunk whose slug a person changed in an editor still cites its item, and nothing else claims it."""
    catalog = run.store.catalog
    lost = [entry for entry in entries if entry.slug not in catalog.by_slug and entry.slug not in catalog.unreadable]
    if not lost:
        return
    strays: dict[str, list[str]] = {}
    for card in catalog:
        if not card.superseded_by and not run.ledger.on(card.slug):
            for citation in card.sources:
                strays.setdefault(citation, []).append(card.slug)
    lost_in = Counter(entry.citation for entry in lost)
    moves = {}
    for entry in lost:
        found = strays.get(entry.citation, [])
        if len(found) > 1 or lost_in[entry.citation] > 1:
            found = [slug for slug in found if name_key(catalog.by_slug[slug].name) == name_key(entry.name)]
        if len(found) == 1:
            moves[entry.slug] = found[0]
    for entry in list(run.ledger) if moves else ():
        run.ledger.remove(entry)
        run.ledger.add(follow_moves(entry, moves))
