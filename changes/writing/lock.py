"""One writer at a time. The operating system holds the lock, so a killed writer never leaves it stuck."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lorefold.world.disk.scratch import make_scratch
from lorefold.world.errors import LorefoldError

WAIT_SECONDS = 30.0


class WorldLocked(LorefoldError):
    """Another writer kept the world for longer than this one would wait."""


@contextmanager
def world_lock(root: Path, command: str) -> Iterator[None]:
    from filelock import FileLock, Timeout

    scratch = make_scratch(root)
    # Windows lets nobody read a locked file, so the holder's name is kept beside it.
    lock, holder = FileLock(scratch / "lock"), scratch / "lock-holder"
    try:
        lock.acquire(timeout=_wait_seconds())
    except Timeout:
        raise WorldLocked(
            f"{root} is being changed by {_holder_in(holder)}. Nothing was changed; try again when it has finished."
        ) from None
    try:
        with suppress(OSError):  # recovery has to work on a full disk
            holder.unlink(missing_ok=True)
            holder.write_text(f"`lorefold {command}` (process {os.getpid()}, since {time.strftime('%X')})", "utf-8")
        yield
    finally:
        lock.release()


def _wait_seconds() -> float:
    try:
        return max(0.0, float(os.environ.get("LOREFOLD_WAIT") or WAIT_SECONDS))
    except ValueError:
        raise LorefoldError("LOREFOLD_WAIT should be a number of seconds.") from None


def _holder_in(file: Path) -> str:
    with suppress(OSError):
        if holder := file.read_text("utf-8", "replace")[:200]:
            return holder
    return "another lorefold"
