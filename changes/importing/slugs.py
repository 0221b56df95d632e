"""Gives every arrival its slug, before any reference is resolved: last time's, a known thing's, or a new one."""

from __future__ import annotations

from lorefold.changes.batch import Batch
from lorefold.changes.importing import questions
from lorefold.changes.importing.incoming import Incoming
from lorefold.changes.importing.run import Run
from lorefold.changes.ledger.claims import WEAK, bare, scalar_mark
from lorefold.changes.ledger.entries import NAME, LedgerEntry
from lorefold.decide.identity import Match, Verdict
from lorefold.world.names import name_key, tag_of

_SHAPES = ("typed", "prose", "statblock", "list", "map")


def place_arrivals(run: Run, batch: Batch, arrivals: list[Incoming]) -> list[Incoming]:
    """Those that belong in the world, in the order in which to merge them."""
    run.pool.expect(arrival.thing for arrival in arrivals)
    ordered = sorted(arrivals, key=_precedence)
    unmet = {arrival.last for arrival in arrivals if arrival.last}
    run.each(lambda arrival: _place_as_before(run, arrival, unmet), (a for a in ordered if a.last))
    run.each(lambda arrival: _place_anew(run, batch, arrival), (a for a in ordered if not a.last))
    return [arrival for arrival in ordered if arrival.slug]


def _precedence(arrival: Incoming) -> tuple[object, ...]:
    """The first to come names the chunk: a public, surely typed page before a row, a pin or a passing mention."""
    candidate, thing = arrival.candidate, arrival.thing
    shape = _SHAPES.index(candidate.shape) if candidate.shape in _SHAPES else 0
    thin = (arrival.owner is not None, bool(candidate.withheld), thing.stub, arrival.is_pin)
    return (*thin, thing.secret, thing.weak_type, not candidate.is_page, shape, arrival.item)


def _place_as_before(run: Run, arrival: Incoming, unmet: set[LedgerEntry]) -> None:
    arrival.slug = arrival.last.slug if arrival.last else ""
    if known := run.things.get(arrival.slug):
        thing, entries = arrival.thing, run.ledger.on(arrival.slug)
        mark = scalar_mark("type", known.type)
        typed_by = {entry for entry in entries if entry.claims.get("type") in (mark, WEAK + mark)}
        # Links are written before chunks are merged, and must see the type that the merge will give.
        if typed_by and unmet.issuperset(entries) and (known.type == thing.type or known.slug not in run.combined):
            known.type, known.kind, known.weak_type = thing.type, thing.kind, thing.weak_type
        known.stub = known.stub or (thing.stub and unmet.issuperset(entries))
        run.pool.fuse(known, thing)
    unmet.discard(arrival.last)


def _place_anew(run: Run, batch: Batch, arrival: Incoming) -> None:
    thing = arrival.thing
    if arrival.owner and not run.is_live(arrival.owner.slug):
        return
    thing.subject = arrival.owner.slug if arrival.owner else ""
    match = run.pool.match(thing)
    if match and match.verdict is Verdict.SAME:
        arrival.slug, arrival.matched = match.other.slug, f"joined it: {'; '.join(match.reasons)}"
        run.pool.fuse(match.other, thing)
        if match.other.retired and not thing.stub:
            run.notice("retired", arrival.item, f"{match.other.slug} is retired, so what is said of it stays out")
    elif slug := _deleted_namesake(run, arrival):
        arrival.slug = slug
    elif arrival.candidate.withheld:
        if arrival.item not in batch.unchanged:
            questions.ask_to_admit(run, arrival)
    elif not (thing.stub and _adds_nothing(arrival) and match and run.pool.named(thing.name)):
        arrival.stem = run.admit(thing, _recall_tags(run, arrival, match))
        arrival.slug = thing.slug
        if match:
            arrival.matched = f"kept apart from {match.other.slug}: {'; '.join(match.reasons)}"
            if match.verdict is Verdict.UNSURE:
                questions.ask_if_same(run, thing, match)


def _deleted_namesake(run: Run, arrival: Incoming) -> str:
    """The slug of the source's thing of this name and type that a person deleted or skipped, if there is one."""
    thing = arrival.thing
    for entry in (
        run.ledger.find(arrival.source, NAME + name_key(thing.name)) if run.ledger.knows(arrival.source) else ()
    ):
        if run.things.get(entry.slug) is None and entry.slug not in run.store.catalog.by_slug and not entry.gone:
            mark = run.ledger.opened(entry).claims.get("type", WEAK)
            if thing.stub or thing.weak_type or mark.startswith(WEAK) or bare(mark) == scalar_mark("type", thing.type):
                return "" if entry.item == arrival.item else entry.slug
    return ""


def _adds_nothing(arrival: Incoming) -> bool:
    candidate = arrival.candidate
    return not (arrival.origin.text or candidate.source_id or candidate.position or candidate.links)


def _recall_tags(run: Run, arrival: Incoming, match: Match | None) -> list[str]:
    """Its own tags, and for a namesake also words that tell it apart: its place, its era, its folder."""
    thing = arrival.thing
    tags = arrival.candidate.recall_tags or [run.store.types[thing.type].tag]
    if match is None or arrival.candidate.chunk.secret:
        return tags
    is_open = not any(link.secret for link in arrival.candidate.links)
    telling = [thing.place if is_open else "", thing.era]
    return [tags[0], *(tag_of(words).removeprefix("the-") for words in telling if words), *tags[1:]]
