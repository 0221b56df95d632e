"""The cache: `.lorefold/cache.sqlite`, which keeps what was costly to work out, in named sections.

It is only ever a short cut. What is missing, damaged, or written by other code or for another folder is passed over
without a word, so each value must say what it was worked out from.
"""

from __future__ import annotations

import marshal
import os
import sqlite3
import sys
from collections.abc import Mapping
from contextlib import closing, suppress
from functools import cached_property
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
CREATE TABLE IF NOT EXISTS entries (
    section TEXT, salt TEXT, key BLOB, value BLOB, checksum INTEGER, PRIMARY KEY (section, salt, key)
);
"""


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
        query = "SELECT value, checksum FROM entries WHERE section = ? AND salt = ?"
        try:
            with closing(sqlite3.connect(f"{self._file.as_uri()}?mode=ro", _WAIT_SECONDS, uri=True)) as database:
                rows = database.execute(query, (name, self._salted(salt)))
                return dict([marshal.loads(value) for value, checksum in rows if crc32(value) == checksum])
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
        except (sqlite3.DatabaseError, ValueError) as error:
            return getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY"
        self._sections = {name: section._replace(unsaved={}) for name, section in self._sections.items()}
        return True

    def _salted(self, salt: str) -> str:
        return digest(self._owner + salt, 8)

    @cached_property
    def _owner(self) -> str:
        world_package = os.path.dirname(__file__)
        return f"{sys.version} {os.stat(self._root).st_ino} {code_stamp(world_package)}"


def _write(database: sqlite3.Connection, name: str, salt: str, changes: Mapping[str, Any]) -> None:
    database.execute("DELETE FROM entries WHERE section = ? AND (salt < ? OR salt > ?)", (name, salt, salt))
    gone = [(name, salt, _key(key)) for key, value in changes.items() if value is None]
    database.executemany("DELETE FROM entries WHERE section = ? AND salt = ? AND key = ?", gone)
    values = ((_key(key), marshal.dumps((key, value))) for key, value in sorted(changes.items()) if value is not None)
    rows = ((name, salt, key, value, crc32(value)) for key, value in values)
    database.executemany("REPLACE INTO entries VALUES (?, ?, ?, ?, ?)", rows)


def _key(key: str) -> bytes:
    return key.encode("utf-8", "surrogatepass")
