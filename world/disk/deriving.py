"""Works values out from every chunk file, and keeps them for as long as the file stays the same."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Self

from lorefold.world.digest import digest
from lorefold.world.disk.cache import Cache
from lorefold.world.disk.card import card_of
from lorefold.world.disk.chunk_file import ChunkFile, parse_chunk
from lorefold.world.disk.files import WorldFiles
from lorefold.world.errors import LorefoldError
from lorefold.world.garbage import collector_paused
from lorefold.world.pool import Pool

_CARDS = "cards"
_WORTH_A_WORKER = 1500  # files to parse
_BATCH = 100

Compute = Callable[[ChunkFile, Any], tuple[Any, ...]]
Row = tuple[int | None, str, tuple[Any, ...]]  # a file's stamp, its digest, and what was worked out from it
_Parsed = tuple[str, tuple[Any, ...], tuple[Any, ...]]  # a file's digest, its card, and what else was worked out


class CachedFiles(WorldFiles):
    """With more `jobs` than one, it starts worker processes to parse a large world."""

    def __init__(self, root: Path, jobs: int = 1) -> None:
        super().__init__(root)
        self.jobs = jobs
        self.cache = Cache(self.root)
        self._faults: dict[str, LorefoldError] = {}

    @cached_property
    def _cards(self) -> Mapping[str, Row]:
        return self.derive(_CARDS, "", _card_values)

    def restamp(self, stamps: Mapping[str, int]) -> None:
        """Notes that files with the content that this store knows were written, so that none need be read again."""
        rows = self._cards
        self.cache.update(_CARDS, {path: (stamp, *rows[path][1:]) for path, stamp in stamps.items() if path in rows})

    def derive(self, name: str, salt: str, compute: Callable[[ChunkFile, Self], tuple[Any, ...]]) -> Mapping[str, Row]:
        """`compute(file, store)` for each readable chunk, taken from the cache where the file is unchanged.

        `compute` is a module-level function that returns plain values. `salt` stands for all else that they depend on.
        """
        with collector_paused():
            known, stamps = self.cache.section(name, salt), self._listing.chunks
            stale = [p for p, stamp in stamps.items() if stamp is None or p not in known or known[p][0] != stamp]
            rows: dict[str, Row | None] = dict.fromkeys([*(known.keys() - stamps.keys()), *stale])
            for path in stale:
                if path in known and self._digest(path) == known[path][1]:
                    rows[path] = (stamps[path], known[path][1], known[path][2])
            cards = {}
            for path, (found, card, values) in self._parsed([path for path in stale if not rows[path]], compute):
                rows[path], cards[path] = (stamps[path], found, values), (stamps[path], found, card)
            self.cache.update(name, {path: row for path, row in rows.items() if row != known.get(path)}, salt)
            if name != _CARDS:  # so that no file is parsed a second time for its card
                self.cache.update(_CARDS, cards)
            return self.cache.section(name, salt)

    def _digest(self, path: str) -> str | None:
        try:
            return self._files[path].digest if path in self._files else digest(self._chunk_bytes(path))
        except LorefoldError:
            return None

    def _parsed(self, paths: list[str], compute: Compute) -> Iterator[tuple[str, _Parsed]]:
        work, workers = partial(_parse, compute), (len(paths) - len(self._files)) // _WORTH_A_WORKER
        with Pool(min(self.jobs - 1, workers), type(self), self.root) as pool:
            outcomes = list(pool.share(work, self, list(paths), _BATCH))
        for path, outcome in zip(paths, outcomes, strict=True):
            # What a worker could not parse is tried here, where its fault is noted.
            if parsed := outcome or work(self, path):
                yield path, parsed

    def save_cache(self) -> None:
        """Keeps what has been derived for the next command. Reading alone never writes."""
        if self.exists:
            self.cache.save()


def _parse(compute: Compute, files: CachedFiles, path: str) -> _Parsed | None:
    """The chunk is let go, since a large world's would fill memory."""
    try:
        file = files._files.get(path) or parse_chunk(path, files._chunk_bytes(path))
    except LorefoldError as error:
        files._faults[path] = error
        return None
    card = _card_values(file, files)
    return file.digest, card, card if compute is _card_values else compute(file, files)


def _card_values(file: ChunkFile, _: object) -> tuple[Any, ...]:
    return tuple(card_of(file.path, file.chunk))
