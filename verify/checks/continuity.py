"""Sweeps for breaks in continuity that can be told for certain."""

from __future__ import annotations

from collections.abc import Iterator

from lorefold.verify.finding import Finding
from lorefold.world.chunk import Chunk
from lorefold.world.dates import read_date
from lorefold.world.disk.chunk_file import ChunkFile
from lorefold.world.store import Store
from lorefold.world.time_ref import Calendar, Time, era_key, parse_time

_HAPPENINGS = ("event", "conflict")
_TAKING_ONE = ("RULED_BY", "LED_BY", "OWNED_BY", "HAS_CAPITAL", "CAPITAL_OF", "BORN_IN")


def sweep_nesting(store: Store) -> Iterator[Finding]:
    """Each ring of places is reported once, at its first file."""
    cards = {card.slug: card for card in store.catalog.where("location") if not card.retired}
    walked: set[str] = set()
    for slug in cards:
        path = []
        while slug in cards and slug not in walked:
            walked.add(slug)
            path.append(slug)
            slug = cards[slug].location
        if slug in path:
            ring = [cards[each] for each in path[path.index(slug) :]]
            at = ring.index(min(ring, key=lambda card: card.path))
            names = " in ".join(card.name for card in (*ring[at:], *ring[: at + 1]))
            line = store.load(ring[at].path).outline.line_of("location")
            message = f"{ring[at].name} lies inside itself: {names}. Correct or remove one `location`."
            yield Finding("place-in-itself", ring[at].path, line, message)


def check_era(file: ChunkFile, store: Store) -> Iterator[Finding]:
    chunk = file.chunk
    if chunk.type not in _HAPPENINGS or chunk.is_retired:
        return
    calendar, era = Calendar(store.profile.eras), Time(era_key(chunk.era), ())
    for name in ("date", "start"):
        named = _era_in(str(chunk.fields.get(name, "")))
        if _are_eras(named, era.era, store) and calendar.compare(Time(named, ()), era):
            message = f'Its {name}, "{chunk.fields[name]}", is outside its era, {chunk.era}. Correct one of them.'
            yield Finding("anachronism", file.path, file.outline.line_of("fields", name), message)


def _era_in(text: str) -> str:
    if (date := read_date(text)) and date.start.era:
        return date.start.era_key
    return time.era if (time := parse_time(text)) else ""


def _are_eras(one: str, other: str, store: Store) -> bool:
    """ "Third Age" and "4th of May" have a number each, and only the first is an era."""
    listed = set(map(era_key, store.profile.eras))
    return {one, other} <= listed or one.split()[1:] == other.split()[1:] != []


def check_rival_relations(file: ChunkFile, _store: Store) -> Iterator[Finding]:
    chunk = file.chunk
    for verb in _TAKING_ONE if len(chunk.relations) > 1 and not chunk.is_retired else ():
        if len(live := _live_relations(chunk, verb)) > 1 and not _are_joint(chunk, live):
            targets = " and ".join(chunk.relations[at].to for at in live)
            message = f"{verb} takes one value at a time, and has {targets}. End the earlier with `validUntil`."
            yield Finding("rival-relations", file.path, file.outline.line_of("relations", live[-1]), message)


def _live_relations(chunk: Chunk, verb: str) -> list[int]:
    """A secret one may well be the truth behind a public one."""
    relations = enumerate(chunk.relations)
    live = {r.to: at for at, r in relations if r.type == verb and not (r.ended or r.disputes or r.secret)}
    return list(live.values())


def _are_joint(chunk: Chunk, live: list[int]) -> bool:
    """Two who began together rule together, as do those whom one imported line names."""
    starts = {chunk.relations[at].valid_from for at in live}
    return len(starts) == 1 and (starts != {""} or bool(chunk.created_by))
