"""Reads a world from disk. A Store is a snapshot: it lists and loads files once, so open a new one after a change."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

from lorefold.world import layout
from lorefold.world.cache import cache_size, collector_paused, read_cache, write_cache
from lorefold.world.card import Card, CardValues, card_values
from lorefold.world.catalog import Catalog
from lorefold.world.chunk import Chunk
from lorefold.world.chunk_file import ChunkFile, parse_chunk, slug_in
from lorefold.world.digest import digest
from lorefold.world.errors import LorefoldError
from lorefold.world.forking import meanwhile, shared_map
from lorefold.world.listing import Listing, changed_folders, holds_just, is_chunk_path, list_world
from lorefold.world.profile import Profile, parse_profile
from lorefold.world.reading import read_file
from lorefold.world.table import UNSTAMPED, Changes, Row, Table
from lorefold.world.template import Types
from lorefold.world.template_files import load_types, template_texts, types_from

_CARDS = "cards"
_MANY_TO_PARSE = 300  # with fewer, a child costs more than it saves
_MANY_TO_HASH = 2000
_LARGE_CACHE = 1 << 20
_A_MOMENT_NS = 5_000_000_000

Compute = Callable[[ChunkFile], tuple[Any, ...]]
_Derived = tuple[Any, ...]  # a file's digest, and then its values


class _Cached(NamedTuple):
    salt: str
    table: Table
    saved: bool


class Store:
    """A folder that holds no world yet reads as an empty one, with `new_profile` or a default profile.

    With more `jobs` than one, it may fork children to read a large world.
    """

    def __init__(self, root: Path, new_profile: Profile | None = None, jobs: int = 1) -> None:
        self.jobs = jobs
        self.root = Path(os.path.abspath(root))
        self._new_profile = new_profile
        self._opened_ns = time.time_ns()
        self._files: dict[str, ChunkFile] = {}
        self._faults: dict[str, LorefoldError] = {}
        self._coming_listing: Callable[[], Listing] | None = None
        self._caches: dict[str, _Cached] = {}
        self._parsed_cards: dict[str, _Derived] = {}

    @cached_property
    def exists(self) -> bool:
        return self.has(layout.PROFILE)

    @cached_property
    def profile(self) -> Profile:
        if (text := self.read_text(layout.PROFILE)) is not None:
            return parse_profile(text)
        named_after = self.root.parent if self.root.name == layout.DEFAULT_FOLDER else self.root
        return self._new_profile or Profile(name=named_after.name or "World")

    @cached_property
    def types(self) -> Types:
        return load_types(self.root)

    def has(self, path: str) -> bool:
        return os.path.isfile(f"{self.root}/{path}")

    def read_bytes(self, path: str) -> bytes | None:
        """Any file of the world, or None if it is not there."""
        try:
            return read_file(f"{self.root}/{path}")
        except (FileNotFoundError, NotADirectoryError):
            return None

    def read_text(self, path: str) -> str | None:
        content = self.read_bytes(path)
        return None if content is None else text_of(content)

    def names_in(self, folder: str) -> list[str]:
        """The sorted names in one folder of the world; a missing folder is an empty one."""
        try:
            return sorted(os.listdir(self.root / folder))
        except (FileNotFoundError, NotADirectoryError):
            return []

    @cached_property
    def chunk_paths(self) -> list[str]:
        """Every `*.*.yaml` outside the engine's own folders, readable or not."""
        return sorted(self._listing.chunks)

    @cached_property
    def file_slugs(self) -> list[str]:
        """The slug for which each chunk file is named."""
        return list(map(slug_in, self._listing.chunks))

    def lacking(self, slugs: set[str]) -> set[str]:
        """Those for which no file is named, nor any chunk that has been read."""
        if "catalog" in vars(self):
            slugs = slugs.difference(self.catalog.column("slug"))
        return slugs and slugs.difference(self.file_slugs)

    @property
    def stray_paths(self) -> list[str]:
        """YAML files and links that lie among the chunks, and are not read as chunks."""
        return sorted(self._listing.strays)

    @cached_property
    def _listing(self) -> Listing:
        return self._coming_listing() if self._coming_listing else list_world(self.root, self._opened_ns, self.jobs)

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

    def load(self, path: str) -> ChunkFile:
        """Raises YamlError, ChunkError or SchemaTooNew for a file that is no chunk."""
        if path not in self._files:
            self._files[path] = parse_chunk(path, self._chunk_bytes(path))
        return self._files[path]

    def _chunk_bytes(self, path: str) -> bytes:
        try:
            content = self.read_bytes(path)
        except OSError as error:
            raise LorefoldError(f"{path} cannot be read: {error.strerror}.") from None
        if content is None:
            raise LorefoldError(f"{path} was removed while lorefold was reading the world. Try again.")
        return content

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

    @cached_property
    def _cards(self) -> Table:
        return self.derive(_CARDS, "", _card_values)

    @cached_property
    def catalog(self) -> Catalog:
        """Prefer cards to `files()`: a large world has them without parsing its chunks."""
        return Catalog(self._cards, frozenset(map(slug_in, self._faults)))

    @property
    def unreadable(self) -> dict[str, LorefoldError]:
        readable = self._cards
        return {path: self._faults[path] for path in sorted(self._faults) if path not in readable}

    @cached_property
    def digests(self) -> dict[str, str]:
        """The digest of each readable chunk's file, by path."""
        return dict(zip(self._cards.paths, self._cards.digests, strict=True))

    @cached_property
    def fingerprint(self) -> str:
        """Changes with the path or the content of any readable chunk."""
        return digest("".join(self._cards.paths) + "".join(self._cards.digests))

    def file(self, slug: str) -> ChunkFile:
        return self.load(self.catalog.by_slug[slug].path)

    def chunk(self, slug: str) -> Chunk:
        return self.file(slug).chunk

    def citations(self, card: Card) -> tuple[str, ...]:
        """Where a chunk came from. One that was written by hand may say so only in its facts and passages."""
        if card.sources:
            return card.sources
        chunk = self.load(card.path).chunk
        return (*(fact.source for fact in chunk.facts), *(passage.source for passage in chunk.passages))

    def files(self) -> Iterator[ChunkFile]:
        return (self.load(card.path) for card in self.catalog)

    def reopened(self) -> Store:
        """A fresh look at the disk, which parses only the chunks that differ from what this store knows."""
        store = Store(self.root, self._new_profile, self.jobs)
        store._caches = self._caches.copy()
        return store

    def rechecked(self) -> Store:
        """As `reopened`, but a large world that was read a moment ago is not listed again if no folder has changed.

        A folder tells of every file that came, went or was replaced in it, and so of all that lorefold writes. It does
        not tell of an edit in place, which then counts as made a moment later, and is seen by the next command.
        """
        store = self.reopened()
        is_fresh = self.is_large and "_cards" in vars(self) and time.time_ns() - self._opened_ns < _A_MOMENT_NS
        if is_fresh and not changed_folders(self.root, self._listing):
            store._listing, store._cards, store._faults = self._listing, self._cards, self._faults.copy()
        return store

    def restamp(self, stamps: Mapping[str, int]) -> None:
        """Notes that files with the content that this store knows were written, so that none need be read again."""
        self._caches[_CARDS] = _Cached("", self._cards.restamped(stamps), saved=False)

    def is_on_disk(self) -> bool:
        """Whether the disk has these chunk files and no others, going by their names alone."""
        return holds_just(self.root, self._listing, changed_folders(self.root, self._listing))

    def with_changes(self, chunks: Mapping[str, ChunkFile | None], files: Mapping[str, object]) -> Store:
        """The world as it would be with these chunk files and other files written, or with None deleted."""
        return _ChangedStore(self, chunks, files)


class _ChangedStore(Store):
    def __init__(self, base: Store, chunks: Mapping[str, ChunkFile | None], files: Mapping[str, object]) -> None:
        super().__init__(base.root, base.profile, base.jobs)
        self._base = base
        self.is_large = False  # its listing is made from its base's
        self._caches = base._caches.copy()
        self._files = {path: file for path, file in chunks.items() if file}
        self._changed = {**files, **{path: file.content if file else None for path, file in chunks.items()}}

    def has(self, path: str) -> bool:
        return self._changed[path] is not None if path in self._changed else self._base.has(path)

    def read_bytes(self, path: str) -> bytes | None:
        if path not in self._changed:
            return self._base.read_bytes(path)
        content = self._changed[path]
        return content if isinstance(content, bytes) else None

    @cached_property
    def types(self) -> Types:
        changed = [path for path in self._changed if path.startswith(f"{layout.TYPES}/")]
        if not changed:
            return self._base.types
        texts = {**template_texts(self.root), **{path: self.read_text(path) for path in changed}}
        return types_from({path: text for path, text in texts.items() if text is not None})

    @cached_property
    def _listing(self) -> Listing:
        base = self._base._listing
        chunks = base.chunks.copy()
        for path in self._changed:
            chunks.pop(path, None)
        chunks.update((path, None) for path, new in self._changed.items() if new is not None and is_chunk_path(path))
        return Listing(chunks, [path for path in base.strays if path not in self._changed], base.folders)

    @cached_property
    def _cards(self) -> Table:
        self._caches[_CARDS] = _Cached("", self._base._cards, saved=False)
        return self.derive(_CARDS, "", _card_values)


def _card_values(file: ChunkFile) -> CardValues:
    return file.card or card_values(file.chunk)


def text_of(content: bytes) -> str:
    text = content.decode("utf-8-sig", "replace")
    return text.replace("\r\n", "\n") if "\r" in text else text


def is_world(folder: Path) -> bool:
    return (folder / layout.PROFILE).is_file() or (folder / layout.JOURNAL).is_file()


def find_world(start: Path) -> Path | None:
    """The nearest folder at or above `start` that is a world, or the `lorefold-world/` in one."""
    for folder in (start, *start.parents):
        for candidate in (folder, folder / layout.DEFAULT_FOLDER):
            if is_world(candidate):
                return candidate
    return None
