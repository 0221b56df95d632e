"""Remembers what was worked out from each chunk file, for as long as the file stays the same.

A cache is only ever a short cut. One that is missing, damaged, or written by other code or for another folder is
passed over without a word.
"""

from __future__ import annotations

import gc
import marshal
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from lorefold.world.digest import digest
from lorefold.world.disk.scratch import make_scratch
from lorefold.world.disk.table import Table
from lorefold.world.errors import LorefoldError
from lorefold.world.layout import SCRATCH

_ROWS_A_RECENT_ONE = 100
_LONGEST_HEADER = 200
_SECOND = 1_000_000_000
_FINE_TICK = _SECOND // 20
_COARSE_TICK = 3 * _SECOND


def stamp_of(status: os.stat_result, opened_ns: int) -> int | None:
    """A number that changes with the file. None if it is so new that a second edit could get the same times."""
    modified, changed = status.st_mtime_ns, status.st_ctime_ns
    horizon = opened_ns - (_FINE_TICK if modified % _SECOND else _COARSE_TICK)
    if modified >= horizon or changed >= horizon:
        return None
    return hash((modified, changed, status.st_size, status.st_ino))


def stamp_as_written(file: str) -> int | None:
    """For a file that this process made a moment ago. Nobody edits one within a fine tick of its making."""
    status = os.stat(file)
    return stamp_of(status, max(status.st_mtime_ns, status.st_ctime_ns) + _FINE_TICK + 1)


def code_stamp(module_file: str) -> str:
    """Changes whenever the code beside a module does, so that no release trusts another's results."""
    with os.scandir(os.path.dirname(module_file)) as entries:
        sources = [entry for entry in entries if entry.name.endswith(".py")]
        return repr(sorted((entry.name, entry.stat().st_mtime_ns, entry.stat().st_size) for entry in sources))


def read_cache(root: Path, name: str, salt: str) -> Table:
    header, columns = _read(root, f"{name}.cache", salt)
    if columns is None:
        return Table()
    return Table(columns, base=header).updated(_read(root, f"{name}.recent", header)[1] or {})


def cache_size(root: Path, name: str) -> int:
    try:
        return os.stat(root / SCRATCH / f"{name}.cache").st_size
    except OSError:
        return 0


def write_cache(root: Path, name: str, salt: str, table: Table) -> None:
    """A few changes to a large table go in a small file beside it. Gives up quietly on a read-only or full disk."""
    if table.base and len(table.recent) * _ROWS_A_RECENT_ONE < len(table) and cache_size(root, name):
        _write(root, f"{name}.recent", table.base, table.recent)
    else:
        _write(root, f"{name}.cache", salt, table.columns)


def _read(root: Path, name: str, salt: str) -> tuple[str, Any]:
    with suppress(OSError, ValueError, EOFError, TypeError), open(root / SCRATCH / name, "rb") as stream:
        header = stream.readline(_LONGEST_HEADER).rstrip()
        body = stream.read(os.fstat(stream.fileno()).st_size)
        if header == _header(root, salt, body):
            return header.decode(), marshal.loads(body)
    return "", None


def _write(root: Path, name: str, salt: str, value: Any) -> None:
    draft = root / SCRATCH / f"{name}.{os.getpid()}.draft"
    try:
        make_scratch(root)
        body = marshal.dumps(value)
        with open(draft, "xb") as stream:
            stream.writelines((_header(root, salt, body), b"\n", body))
        os.replace(draft, root / SCRATCH / name)
    except (OSError, LorefoldError):
        with suppress(OSError):
            draft.unlink()


def _header(root: Path, salt: str, body: bytes) -> bytes:
    owner = digest(f"{sys.version} {os.stat(root).st_ino} {code_stamp(__file__)} {salt}")
    return f"{owner} {len(body)} {zlib.crc32(body)}".encode()


@contextmanager
def collector_paused() -> Iterator[None]:
    """Reading a world makes millions of objects and no cycles; looking for cycles would double the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on and not gc.get_freeze_count():
            # This counts them all as old, so that the collector does not start by going through them three times.
            gc.freeze()
            gc.unfreeze()
        if was_on:
            gc.enable()
