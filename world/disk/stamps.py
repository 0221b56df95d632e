"""Stamps, which tell that a file has changed without reading it."""

from __future__ import annotations

import os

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
    """Changes whenever the code in or below a module's folder does, so that no release trusts another's results."""
    folders = os.walk(os.path.dirname(module_file))
    sources = sorted(os.path.join(folder, name) for folder, _, names in folders for name in names if name[-3:] == ".py")
    return repr([(status.st_mtime_ns, status.st_size) for status in map(os.stat, sources)])
