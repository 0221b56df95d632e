"""Waits for a world's sources to change. It polls, which works alike on every system and on network drives."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from lorefold.changes.ledger.sources import known_sources
from lorefold.world.store import Store

_POLL_SECONDS = 0.7


def source_changes(root: Path) -> Iterator[None]:
    """Yields once at the start, and again whenever the sources have changed and then stayed still for a moment."""
    handled = None
    while True:
        locations = [source.location for source in known_sources(Store(root)).values() if source.location]
        previous = handled
        while True:
            current = _stamps(locations, root)
            if handled is None or (current == previous != handled):
                break
            previous = current
            time.sleep(_POLL_SECONDS)
        handled = current
        yield


def _stamps(locations: list[Path], world: Path) -> dict[str, tuple[int, int]]:
    stamps = {}
    for location in locations:
        paths = [str(location)] if location.is_file() else []
        for folder, folders, files in os.walk(location):
            folders[:] = [name for name in folders if name != ".git" and Path(folder, name) != world]
            paths += [os.path.join(folder, name) for name in files]
        for path in paths:
            with suppress(OSError):
                status = os.lstat(path)
                stamps[path] = (status.st_mtime_ns, status.st_size)
    return stamps
