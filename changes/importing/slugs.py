"""Gives every arrival its slug, before any reference is resolved: last time's, a known thing's, or a new one."""

from __future__ import annotations

from lorefold.changes.importing import questions
from lorefold.changes.importing.incoming import Incoming
from lorefold.changes.importing.run import Run
from lorefold.decide.identity import Match, Verdict
from lorefold.world.names import tag_of

_SHAPES = ("typed", "prose", "statblock", "list", "map")


def place_arrivals(run: Run, arrivals: list[Incoming]) -> list[Incoming]:
    """Those that belong in the world, in the order in which to merge them."""
    run.pool.expect(arrival.thing for arrival in arrivals)
    ordered = sorted(arrivals, key=_precedence)
    for arrival in ordered:
        if arrival.last:
            _place_as_before(run, arrival, arrival.last.slug)
    for arrival in ordered:
        if not arrival.last and (arrival.owner is None or run.is_live(arrival.owner.slug)):
            _place_anew(run, arrival)
    return [arrival for arrival in ordered if arrival.slug]


def _precedence(arrival: Incoming) -> tuple[object, ...]:
    """The first to come names the chunk: a public, surely typed page before a row, a pin or a passing mention."""
    candidate, thing = arrival.candidate, arrival.thing
    shape = _SHAPES.index(candidate.shape) if candidate.shape in _SHAPES else 0
    doubtful = (arrival.owner is not None, bool(candidate.withheld), thing.stub, candidate.chunk.secret)
    return (*doubtful, thing.weak_type, not candidate.is_page, shape, arrival.item)


def _place_as_before(run: Run, arrival: Incoming, slug: str) -> None:
    arrival.slug = slug
    if known := run.things.get(slug):
        run.pool.fuse(known, arrival.thing)


def _place_anew(run: Run, arrival: Incoming) -> None:
    thing = arrival.thing
    thing.subject = arrival.owner.slug if arrival.owner else ""
    match = run.pool.match(thing)
    if match and match.verdict is Verdict.SAME:
        arrival.slug, arrival.matched = match.other.slug, f"joined it: {'; '.join(match.reasons)}"
        run.pool.fuse(match.other, thing)
    elif arrival.candidate.withheld:
        questions.ask_to_admit(run, arrival)
    elif not (thing.stub and _adds_nothing(arrival) and match and run.pool.named(thing.name)):
        arrival.stem = run.admit(thing, _recall_tags(run, arrival, match))
        arrival.slug = thing.slug
        if match:
            arrival.matched = f"kept apart from {match.other.slug}: {'; '.join(match.reasons)}"
            if match.verdict is Verdict.UNSURE:
                questions.ask_if_same(run, thing, match)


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
