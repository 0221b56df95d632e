"""The `.lorefold/` folder, which holds the lock, the journal and the cache."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from lorefold.world.errors import LorefoldError
from lorefold.world.layout import SCRATCH


def make_scratch(root: Path) -> Path:
    scratch = root / SCRATCH
    if scratch.is_symlink():
        raise LorefoldError(f"{scratch} is a link, and lorefold writes nothing outside the world. Delete the link.")
    scratch.mkdir(parents=True, exist_ok=True)
    # It ignores itself, since the world's `.gitignore` may be the user's own.
    with suppress(OSError), open(scratch / ".gitignore", "xb") as stream:
        stream.write(b"*\n")
    return scratch
