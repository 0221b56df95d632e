"""Works values out from every chunk file, and keeps them for as long as the file stays the same."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

from lorefold.world.digest import digest
from lorefold.world.disk.cache import cache_size, collector_paused, read_cache, write_cache
from lorefold.world.disk.card import CardValues, card_values
from lorefold.world.disk.chunk_file import ChunkFile, parse_chunk
from lorefold.world.disk.files import WorldFiles
from lorefold.world.disk.listing import Listing, list_world
from lorefold.world.disk.table import UNSTAMPED, Changes, Row, Table
from lorefold.world.errors import LorefoldError
from lorefold.world.forking import meanwhile, shared_map

_CARDS = "cards"
_MANY_TO_PARSE = 300  # with fewer, a child costs more than it saves
_MANY_TO_HASH = 2000
_LARGE_CACHE = 1 << 20

Compute = Callable[[ChunkFile], tuple[Any, ...]]
_Derived = tuple[Any, ...]  # a file's digest, and then its values


class _Cached(NamedTuple):
    salt: str
    table: Table
    saved: bool


class CachedFiles(WorldFiles):
    def __init__(self, root: Path, jobs: int = 1) -> None:
        super().__init__(root, jobs)
        self._faults: dict[str, LorefoldError] = {}
        self._coming_listing: Callable[[], Listing] | None = None
        self._caches: dict[str, _Cached] = {}
        self._parsed_cards: dict[str, _Derived] = {}

    @cached_property
    def _cards(self) -> Table:
        return self.derive(_CARDS, "", _card_values)

    def _start_from(self, cards: Table) -> None:
        self._caches[_CARDS] = _Cached("", cards, saved=False)

    def restamp(self, stamps: Mapping[str, int]) -> None:
        """Notes that files with the content that this store knows were written, so that none need be read again."""
        self._start_from(self._cards.restamped(stamps))

    def _list(self) -> Listing:
        return self._coming_listing() if self._coming_listing else super()._list()

    @cached_property
    def is_large(self) -> bool:
        """Whether it had thousands of chunks when it was last read."""
        return cache_size(self.root, _CARDS) >= _LARGE_CACHE

    @contextmanager
    def listed_meanwhile(self, jobs: int = 1) -> Iterator[None]:
        """Has children list a large world's files while the block does other work."""
        if self.jobs < 2 or not self.is_large or self._coming_listing or "_listing" in vars(self):
            yield
            return
        with meanwhile(partial(list_world, self.root, self._opened_ns, jobs)) as self._coming_listing:
            try:
                yield
            finally:
                self._coming_listing = None

    def _read_cache(self, name: str, salt: str) -> Table:
        with self.listed_meanwhile(self.jobs):
            table = read_cache(self.root, name, salt)
            _ = self._listing
        return table

    def derive(self, name: str, salt: str, compute: Compute) -> Table:
        """`compute(file)` for each readable chunk, taken from the cache of this name where the file is unchanged.

        `compute` returns a tuple of plain tuples, strings and numbers. `salt` stands for all else that they depend on.
        """
        with collector_paused():
            held = self._caches.get(name)
            if not held or held.salt != salt:
                held = _Cached(salt, self._read_cache(name, salt), saved=True)
            stale, gone = held.table.differences(self._listing.chunks)
            changes = {**dict.fromkeys(gone), **self._renewed(held.table, stale, compute)}
            self._caches[name] = _Cached(salt, held.table.updated(changes), held.saved and not changes)
        return self._caches[name].table

    def _renewed(self, known: Table, stale: list[str], compute: Compute) -> Changes:
        """The rows of these files that differ from the known ones."""
        last = {path: row for path in stale if (row := known.row(path))} if known else {}
        found = self._still_valid(stale, last, compute)
        unparsed = [path for path in stale if path not in found]
        jobs = self.jobs if len(unparsed) > len(self._files) else 1
        parsed = shared_map(lambda path: self._parse(path, compute), unparsed, jobs, _MANY_TO_PARSE)
        for path, outcome in zip(unparsed, parsed, strict=True):
            if outcome := outcome or self._parse(path, compute):  # a child's note of the fault stays with it
                self._parsed_cards[path], found[path] = outcome
        stamps = self._listing.chunks
        rows = {path: (path, stamps[path] or UNSTAMPED, *values) for path, values in found.items()}
        return {path: row for path in stale if (row := rows.get(path)) != last.get(path)}

    def _still_valid(self, stale: list[str], last: dict[str, Row], compute: Compute) -> dict[str, _Derived]:
        """For those that have new times and the same content, or whose cards came with other work."""
        cards = self._parsed_cards if compute is _card_values else {}
        ready = {path: cards[path] for path in stale if path in cards} if cards else {}
        doubtful = [path for path in last if path not in ready and path not in self._files]
        digests = zip(doubtful, shared_map(self._digest, doubtful, self.jobs, _MANY_TO_HASH), strict=True)
        return ready | {path: last[path][2:] for path, found in digests if found == last[path][2]}

    def _digest(self, path: str) -> str | None:
        try:
            return digest(self._chunk_bytes(path))
        except LorefoldError:
            return None

    def _parse(self, path: str, compute: Compute) -> tuple[_Derived, _Derived] | None:
        """For its card, and for `compute`. The chunk is let go, since a large world's would fill memory."""
        try:
            file = self._files.get(path) or parse_chunk(path, self._chunk_bytes(path))
        except LorefoldError as error:
            self._faults[path] = error
            return None
        card = (file.digest, *_card_values(file))
        return card, card if compute is _card_values else (file.digest, *compute(file))

    def recall(self, name: str, salt: str = "") -> Table:
        """What was remembered under this name, of things other than chunk files."""
        if name not in self._caches or self._caches[name].salt != salt:
            self._caches[name] = _Cached(salt, read_cache(self.root, name, salt), saved=True)
        return self._caches[name].table

    def remember(self, name: str, changes: Changes, salt: str = "") -> None:
        if changes:
            self._caches[name] = _Cached(salt, self.recall(name, salt).updated(changes), saved=False)

    def save_cache(self) -> None:
        """Keeps what has been derived for the next command. Reading alone never writes."""
        for name, (salt, table, saved) in self._caches.items():
            if self.exists and not saved:
                write_cache(self.root, name, salt, table)


def _card_values(file: ChunkFile) -> CardValues:
    return file.card or card_values(file.chunk)
