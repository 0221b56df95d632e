"""Reads a world from disk. A Store is a snapshot: it lists and loads files once, so open a new one after a change."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import repeat
from operator import itemgetter
from pathlib import Path

from lorefold.world import layout
from lorefold.world.chunk import Chunk
from lorefold.world.digest import digest
from lorefold.world.disk.card import Card
from lorefold.world.disk.catalog import Catalog
from lorefold.world.disk.chunk_file import ChunkFile, slug_in
from lorefold.world.disk.deriving import CachedFiles, Row
from lorefold.world.disk.listing import Listing, changed_folders, holds_just, is_chunk_path
from lorefold.world.errors import LorefoldError
from lorefold.world.garbage import collector_paused
from lorefold.world.profile import Profile, parse_profile
from lorefold.world.templates.template import Types
from lorefold.world.templates.template_files import load_types, template_texts, types_from

_LARGE = 10_000  # chunks
# Windows may leave the times of a folder as they were.
_A_MOMENT_NS = 0 if os.name == "nt" else 5_000_000_000


class Store(CachedFiles):
    """A folder that holds no world yet reads as an empty one, with `new_profile` or a default profile."""

    def __init__(self, root: Path, new_profile: Profile | None = None, jobs: int = 1) -> None:
        super().__init__(root, jobs)
        self._new_profile = new_profile

    @cached_property
    def profile(self) -> Profile:
        if (text := self.read_text(layout.PROFILE)) is not None:
            return parse_profile(text)
        named_after = self.root.parent if self.root.name == layout.DEFAULT_FOLDER else self.root
        return self._new_profile or Profile(name=named_after.name or "World")

    @cached_property
    def types(self) -> Types:
        return load_types(self.root)

    def lacking(self, slugs: set[str]) -> set[str]:
        """Those for which no file is named, nor any chunk that has been read."""
        if "catalog" in vars(self):
            slugs = slugs.difference(self.catalog.column("slug"))
        return slugs and slugs.difference(self.file_slugs)

    @cached_property
    def catalog(self) -> Catalog:
        """Prefer cards to `files()`: a large world has them without parsing its chunks."""
        with collector_paused():
            cards = list(map(tuple.__new__, repeat(Card), map(itemgetter(2), self._cards.values())))
        return Catalog(cards, frozenset(map(slug_in, self._faults)))

    @property
    def unreadable(self) -> dict[str, LorefoldError]:
        readable = self._cards
        return {path: self._faults[path] for path in sorted(self._faults) if path not in readable}

    @cached_property
    def digests(self) -> dict[str, str]:
        """The digest of each readable chunk's file, by path."""
        return {path: found for path, (_, found, _) in self._cards.items()}

    @cached_property
    def fingerprint(self) -> str:
        """Changes with the path or the content of any readable chunk."""
        paths = sorted(self._cards)
        return digest("".join(paths) + "".join([self._cards[path][1] for path in paths]))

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
        store.cache = self.cache.copy()
        return store

    @property
    def is_large(self) -> bool:
        return len(self._listing.chunks) >= _LARGE

    def rechecked(self) -> Store:
        """As `reopened`, but a large world that was read a moment ago is not listed again if no folder has changed.

        A folder tells of every file that came, went or was replaced in it, and so of all that lorefold writes. It does
        not tell of an edit in place, which then counts as made a moment later, and is seen by the next command.
        """
        store = self.reopened()
        is_fresh = "_cards" in vars(self) and self.is_large and time.time_ns() - self._opened_ns < _A_MOMENT_NS
        if is_fresh and not changed_folders(self.root, self._listing):
            store._listing, store._cards, store._faults = self._listing, self._cards, self._faults.copy()
            store.catalog = self.catalog
        return store

    def is_on_disk(self) -> bool:
        """Whether the disk has these chunk files and no others, going by their names alone."""
        return holds_just(self.root, self._listing, changed_folders(self.root, self._listing))

    def with_changes(self, chunks: Mapping[str, ChunkFile | None], files: Mapping[str, object]) -> Store:
        """The world as it would be with these chunk files and other files written, or with None deleted."""
        return _ChangedStore(self, chunks, files)


class _ChangedStore(Store):
    def __init__(self, base: Store, chunks: Mapping[str, ChunkFile | None], files: Mapping[str, object]) -> None:
        super().__init__(base.root, base.profile)
        self._base = base
        self._files = {path: file for path, file in chunks.items() if file}
        self._changed = {**files, **chunks}

    def has(self, path: str) -> bool:
        return self._changed[path] is not None if path in self._changed else self._base.has(path)

    def stamp_at(self, path: str) -> int | None:
        return None if path in self._changed else self._base.stamp_at(path)

    def read_bytes(self, path: str) -> bytes | None:
        if path not in self._changed:
            return self._base.read_bytes(path)
        content = self._changed[path]
        return content.content if isinstance(content, ChunkFile) else content if isinstance(content, bytes) else None

    @cached_property
    def types(self) -> Types:
        changed = [path for path in self._changed if path.startswith(f"{layout.TYPES}/")]
        if not changed:
            return self._base.types
        texts = {**template_texts(self.root), **{path: self.read_text(path) for path in changed}}
        return types_from({path: text for path, text in texts.items() if text is not None})

    def _list(self, stamped: bool = True) -> Listing:
        base = self._base._listing
        chunks = base.chunks.copy()
        for path in self._changed:
            chunks.pop(path, None)
        chunks.update((path, None) for path, new in self._changed.items() if new is not None and is_chunk_path(path))
        return Listing(chunks, [path for path in base.strays if path not in self._changed], base.folders)

    @cached_property
    def _cards(self) -> Mapping[str, Row]:
        _ = self._base._cards
        self.cache = self._base.cache.copy()
        return super()._cards

    @cached_property
    def catalog(self) -> Catalog:
        """Only the cards that may differ from the base's are made anew."""
        rows, base = self._cards, self._base.catalog
        paths = {*self._changed, *self._base._faults}
        cards = [card for card in base if card.path not in paths]
        cards += [Card._make(rows[path][2]) for path in paths if path in rows]
        return Catalog(cards, frozenset(map(slug_in, self._faults)))

    def _unlike(self, known: Mapping[str, Row]) -> list[str]:
        is_bases = known is self._base._cards
        return [*self._changed, *self._base._faults] if is_bases else super()._unlike(known)


def is_world(folder: Path) -> bool:
    return (folder / layout.PROFILE).is_file() or (folder / layout.JOURNAL).is_file()


def find_world(start: Path) -> Path | None:
    """The nearest folder at or above `start` that is a world, or the `lorefold-world/` in one."""
    for folder in (start, *start.parents):
        for candidate in (folder, folder / layout.DEFAULT_FOLDER):
            if is_world(candidate):
                return candidate
    return None
