"""A world's files, each listed and loaded once."""

from __future__ import annotations

import os
import time
from functools import cached_property
from pathlib import Path

from lorefold.world import layout
from lorefold.world.digest import digest
from lorefold.world.disk.chunk_file import ChunkFile, parse_chunk, slug_in
from lorefold.world.disk.listing import Listing, list_world, stamps_under
from lorefold.world.disk.reading import read_file
from lorefold.world.disk.stamps import stamp_of
from lorefold.world.errors import LorefoldError


class WorldFiles:
    def __init__(self, root: Path) -> None:
        self.root = Path(os.path.abspath(root))
        self._opened_ns = time.time_ns()
        self._files: dict[str, ChunkFile] = {}

    @cached_property
    def exists(self) -> bool:
        return self.has(layout.PROFILE)

    def has(self, path: str) -> bool:
        return os.path.isfile(f"{self.root}/{path}")

    def read_bytes(self, path: str) -> bytes | None:
        """Any file of the world, or None if it is not there."""
        try:
            return read_file(f"{self.root}/{path}")
        except (FileNotFoundError, NotADirectoryError):
            return None

    def stamp_at(self, path: str) -> int | None:
        try:
            return stamp_of(os.stat(f"{self.root}/{path}"), self._opened_ns)
        except OSError:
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
        listing = self._listing if "_listing" in vars(self) else self._list(stamped=False)
        return list(map(slug_in, listing.chunks))

    @property
    def stray_paths(self) -> list[str]:
        """YAML files and links that lie among the chunks, and are not read as chunks."""
        return sorted(self._listing.strays)

    @cached_property
    def _listing(self) -> Listing:
        return self._list()

    def _list(self, stamped: bool = True) -> Listing:
        return list_world(self.root, self._opened_ns if stamped else None)

    @cached_property
    def stamp(self) -> str | None:
        """Changes with any chunk, medium or file of the engine's. None if a change could go unseen."""
        stamps = self._listing.chunks | dict.fromkeys(self._listing.strays)
        try:
            for folder in (layout.ENGINE, layout.MEDIA):
                stamps.update(stamps_under(f"{self.root}/{folder}", self._opened_ns))
        except OSError:
            return None
        return None if None in stamps.values() else digest("\0".join(stamps)) + str(hash(tuple(stamps.values())))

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


def text_of(content: bytes) -> str:
    text = content.decode("utf-8-sig", "replace")
    return text.replace("\r\n", "\n") if "\r" in text else text
