"""Works values out from every chunk file, and keeps them for as long as the file stays the same."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from functools import cached_property, partial
from itertools import chain, filterfalse
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from lorefold.world.digest import digest
from lorefold.world.disk.cache import Cache
from lorefold.world.disk.card import card_of
from lorefold.world.disk.chunk_file import ChunkFile, parse_chunk
from lorefold.world.disk.files import WorldFiles
from lorefold.world.disk.listing import Listing, list_world
from lorefold.world.errors import LorefoldError
from lorefold.world.garbage import collector_paused
from lorefold.world.pool import Pool, in_batches

if TYPE_CHECKING:
    from concurrent.futures import Future

_CARDS = "cards"
_WORTH_A_WORKER = 1500  # files to parse
_BATCH = 50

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
        self._early: Pool[Any] | None = None
        self._listed: Future[list[Listing]] | None = None

    @cached_property
    def helper(self) -> Pool[Any]:
        """One worker, which starts when it is first given work."""
        return self._pool(1)

    @contextmanager
    def listing_ahead(self) -> Iterator[None]:
        """Has a worker list the world while this process does something else. It repays only a large world."""
        with self.helper as pool:
            if self.jobs > 1 and "_listing" not in vars(self):
                self._listed = pool.submit(_listing_at, [self._opened_ns])
            yield

    def _list(self, stamped: bool = True) -> Listing:
        if self._listed and not (self._listed.cancelled() or self._listed.exception()):
            return self._listed.result()[0]
        return super()._list(stamped)

    @contextmanager
    def ready_to_parse(self) -> Iterator[None]:
        """Where a large world has no cache, its workers start now, while this process does something else."""
        with self._pool(0 if self.cache.exists else len(self._listing.chunks) // _WORTH_A_WORKER) as pool:
            self._early = None if self.cache.exists else pool.started()
            try:
                yield
            finally:
                self._early = None

    def _pool(self, workers: int) -> Pool[Any]:
        return Pool(min(self.jobs - 1, workers), type(self), self.root)

    @cached_property
    def _cards(self) -> Mapping[str, Row]:
        return self.derive(_CARDS, "", _card_values)

    def cached_cards(self) -> Mapping[str, Row]:
        """As they were last saved. Loading them is the part of making the catalog that needs no listing."""
        return self.cache.section(_CARDS)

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
            rows: dict[str, Row | None] = dict.fromkeys(self._unlike(known))
            stale = [path for path in rows if path in stamps]
            for path in stale:
                if path in known and self._digest(path) == known[path][1]:
                    rows[path] = (stamps[path], known[path][1], known[path][2])
            cards = {}
            parsed = self._parsed([path for path in stale if not rows[path]], compute)
            for path, (found, card, values) in parsed.items():
                rows[path], cards[path] = (stamps[path], found, values), (stamps[path], found, card)
            self.cache.update(name, {path: row for path, row in rows.items() if row != known.get(path)}, salt)
            if name != _CARDS:  # so that no file is parsed a second time for its card
                self.cache.update(_CARDS, cards)
            return self.cache.section(name, salt)

    def _unlike(self, known: Mapping[str, Row]) -> list[str]:
        """The paths of the files that may have come, gone or changed since these rows were made."""
        stamps = self._listing.chunks
        paths = [path for path, row in known.items() if row[0] is None or row[0] != stamps.get(path)]
        has_new = len(known) - sum(path not in stamps for path in paths) < len(stamps)
        return [*paths, *filterfalse(known.__contains__, stamps)] if has_new else paths

    def _digest(self, path: str) -> str | None:
        try:
            return self._files[path].digest if path in self._files else digest(self._chunk_bytes(path))
        except LorefoldError:
            return None

    def _parsed(self, paths: list[str], compute: Compute) -> dict[str, _Parsed]:
        work, workers = partial(_parse, compute), (len(paths) - len(self._files)) // _WORTH_A_WORKER
        with nullcontext(self._early) if self._early else self._pool(workers) as pool:
            parsed = dict(chain.from_iterable(pool.share(work, self, in_batches(paths, _BATCH), 1)))
        # What a worker could not parse is tried here, where its fault is noted.
        return parsed | dict(work(self, [path for path in paths if path not in parsed]))

    def save_cache(self) -> None:
        """Keeps what has been derived for the next command. Reading alone never writes."""
        if self.exists:
            self.cache.save()


def _listing_at(files: CachedFiles, opened_ns: int) -> Listing:
    return list_world(files.root, opened_ns)


def _parse(compute: Compute, store: CachedFiles, paths: list[str]) -> list[tuple[str, _Parsed]]:
    """The chunks are let go, since a large world's would fill memory.

    Each step is taken for all the files before the next, which the processor's caches make a sixth quicker.
    """
    files = []
    for path in paths:
        try:
            files.append(store._files.get(path) or parse_chunk(path, store._chunk_bytes(path)))
        except LorefoldError as error:
            store._faults[path] = error
    digests = [file.digest for file in files]
    cards = [_card_values(file, store) for file in files]
    values = cards if compute is _card_values else [compute(file, store) for file in files]
    return list(zip([file.path for file in files], zip(digests, cards, values, strict=True), strict=True))


def _card_values(file: ChunkFile, _: object) -> tuple[Any, ...]:
    return tuple(card_of(file.path, file.chunk))
