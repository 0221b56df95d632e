"""The cache: `.lorefold/cache.sqlite`, which keeps what was costly to work out, in named sections.

It is only ever a short cut. What is missing, damaged, or written by other code or for another folder is passed over
without a word, so each value must say what it was worked out from.

A row holds all the values whose keys share a folder and the letter after it. With a row for each value, a large world
takes twice as long to open.
"""

from __future__ import annotations

import marshal
import os
import sqlite3
import sys
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from lorefold.world.digest import digest
from lorefold.world.disk.scratch import make_scratch
from lorefold.world.disk.stamps import code_stamp
from lorefold.world.errors import LorefoldError
from lorefold.world.layout import SCRATCH

_WAIT_SECONDS = 2
_SCHEMA = """
PRAGMA synchronous = OFF;
PRAGMA journal_mode = MEMORY;
CREATE TABLE IF NOT EXISTS bundles (
    section TEXT, salt TEXT, start BLOB, checksum INTEGER, content BLOB, PRIMARY KEY (section, salt, start)
);
"""
_BUNDLES = "SELECT content, checksum FROM bundles WHERE section = ? AND salt = ?"


class _Section(NamedTuple):
    salt: str
    values: Mapping[str, Any]
    unsaved: Mapping[str, Any]


class Cache:
    """Values are plain tuples, lists, dicts, strings and numbers. Nothing is written until `save`."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._file = root / SCRATCH / "cache.sqlite"
        self._sections: dict[str, _Section] = {}

    @property
    def exists(self) -> bool:
        return self._file.exists()

    @property
    def size(self) -> int:
        """In bytes."""
        try:
            return self._file.stat().st_size
        except OSError:
            return 0

    def copy(self) -> Cache:
        copy = Cache(self._root)
        copy._sections = self._sections.copy()
        return copy

    def section(self, name: str, salt: str = "") -> Mapping[str, Any]:
        """`salt` stands for all that every value depends on. Under a new one the section is empty."""
        if name not in self._sections or self._sections[name].salt != salt:
            self._sections[name] = _Section(salt, self._read(name, salt), {})
        return self._sections[name].values

    def update(self, name: str, changes: Mapping[str, Any], salt: str = "") -> None:
        """Sets these values, or for None takes them out."""
        if changes:
            values = {**self.section(name, salt), **changes}
            for key in (key for key, value in changes.items() if value is None):
                del values[key]
            self._sections[name] = _Section(salt, values, {**self._sections[name].unsaved, **changes})

    def save(self) -> None:
        """Gives up quietly on a read-only or full disk, or while another command is saving."""
        if not any(section.unsaved for section in self._sections.values()):
            return
        with suppress(OSError, LorefoldError, sqlite3.Error):
            make_scratch(self._root)
            if self._file.is_symlink() or not self._wrote():
                self._file.unlink()
                self._wrote()

    def _read(self, name: str, salt: str) -> dict[str, Any]:
        try:
            with closing(sqlite3.connect(f"{self._file.as_uri()}?mode=ro", _WAIT_SECONDS, uri=True)) as database:
                return _values_in(database.execute(f"{_BUNDLES} ORDER BY start", (name, self._salted(salt))))
        except (OSError, ValueError, TypeError, sqlite3.Error):
            return {}

    def _wrote(self) -> bool:
        """False if the file is damaged."""
        try:
            with closing(sqlite3.connect(self._file, _WAIT_SECONDS)) as database, database:
                database.executescript(_SCHEMA)
                for name, section in self._sections.items():
                    if section.unsaved:
                        _write(database, name, self._salted(section.salt), section.unsaved)
        except (sqlite3.DatabaseError, ValueError, TypeError) as error:
            return getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY"
        self._sections = {name: section._replace(unsaved={}) for name, section in self._sections.items()}
        return True

    def _salted(self, salt: str) -> str:
        return digest(self._owner + salt, 8)

    @cached_property
    def _owner(self) -> str:
        world_package = os.path.dirname(__file__)
        return f"{sys.version} {os.stat(self._root).st_ino} {code_stamp(world_package)}"


def _values_in(rows: Iterable[tuple[bytes, int]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for content, checksum in rows:
        if crc32(content) == checksum:
            values.update(marshal.loads(content))
    return values


def _write(database: sqlite3.Connection, name: str, salt: str, changes: Mapping[str, Any]) -> None:
    database.execute("DELETE FROM bundles WHERE section = ? AND (salt < ? OR salt > ?)", (name, salt, salt))
    for start, keys in groupby(sorted(changes), lambda key: key[: key.rfind("/") + 2]):
        place = (name, salt, start.encode("utf-8", "surrogatepass"))
        values = _values_in(database.execute(f"{_BUNDLES} AND start = ?", place))
        for key in keys:
            values[key] = changes[key]
            if changes[key] is None:
                del values[key]
        content = marshal.dumps(values)
        database.execute("REPLACE INTO bundles VALUES (?, ?, ?, ?, ?)", (*place, crc32(content), content))
