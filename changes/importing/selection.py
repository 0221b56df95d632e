"""Takes part of a source: `--only` and `--exclude` choose by name, type or containing place."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from fnmatch import fnmatchcase

from lorefold.changes.batch import Batch
from lorefold.changes.importing.incoming import Incoming
from lorefold.changes.importing.run import Run
from lorefold.world.errors import LorefoldError
from lorefold.world.names import name_key
from lorefold.world.text import count_of

EVERYTHING = "*"
_DEPTH = 30


def select(run: Run, batch: Batch, arrivals: list[Incoming]) -> tuple[list[Incoming], list[Incoming]]:
    """Those to take, and those to leave out."""
    by_options: dict[tuple[tuple[str, ...], tuple[str, ...]], list[Incoming]] = {}
    for arrival in arrivals:
        options = batch.options.of(arrival.item)
        by_options.setdefault((options.only, options.exclude), []).append(arrival)
    wanted = {each for words, own in by_options.items() for each in _chosen(run, batch, own, *words)}
    if count := len(arrivals) - len(wanted):
        run.notice("left-out", batch.source, f"{count_of(count, 'thing')} left out by --only or --exclude")
    return [a for a in arrivals if a in wanted], [a for a in arrivals if a not in wanted]


def _chosen(
    run: Run, batch: Batch, arrivals: list[Incoming], only: Sequence[str], exclude: Sequence[str]
) -> Collection[Incoming]:
    only = [word for word in only if word != EVERYTHING]
    if not only and not exclude:
        return arrivals
    chooser = _Chooser(run, arrivals)
    hits = {word: {a for a in arrivals if chooser.fits(a.owner or a, word)} for word in (*only, *exclude)}
    is_first = not run.ledger.knows(batch.source)
    idle = [word for word, found in hits.items() if not found and word] if is_first and arrivals else []
    if only and set(only) <= set(idle):
        raise LorefoldError(f'--only "{only[0]}" fits no name, type or place in {batch.source}. Nothing was imported.')
    for word in idle:
        run.notice("unused-filter", batch.source, f'"{word}" fits no name, type or place in {batch.source}')
    wanted = set[Incoming]().union(*(hits[word] for word in only)) if only else set(arrivals)
    return wanted.difference(*(hits[word] for word in exclude))


class _Chooser:
    def __init__(self, run: Run, arrivals: list[Incoming]) -> None:
        self._run = run
        things = [*run.things.values(), *(arrival.thing for arrival in arrivals)]
        self._places = {name_key(thing.name): thing.place for thing in things if thing.place}

    def fits(self, arrival: Incoming, word: str) -> bool:
        thing = arrival.thing
        kind = self._run.lexicon.word(word)
        if kind and (kind.tag in arrival.candidate.chunk.tags if kind.tag else kind.type == thing.type):
            return True
        names = [thing.name, *thing.aliases, *arrival.candidate.section, *self._places_around(thing.place)]
        if "*" in word or "?" in word:
            return any(fnmatchcase(name.casefold(), word.casefold()) for name in names)
        return name_key(word) in map(name_key, names)

    def _places_around(self, place: str) -> list[str]:
        places: list[str] = []
        while place and len(places) < _DEPTH:
            places.append(place)
            place = self._places.get(name_key(place), "")
        return places
