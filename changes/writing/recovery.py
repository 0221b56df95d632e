"""Makes a world whole again after a change was cut short."""

from __future__ import annotations

import os
from pathlib import Path

from lorefold.world.layout import JOURNAL


def recover(root: Path) -> str | None:
    """Waits for a change that is being written, or takes back one that was cut short and returns a sentence on it."""
    if not os.path.lexists(root / JOURNAL):
        return None
    from lorefold.changes.writing.journal import roll_back
    from lorefold.changes.writing.lock import world_lock

    with world_lock(root, "recovery"):
        if not os.path.lexists(root / JOURNAL):
            return None
        edited = roll_back(root)
    kept = f" Edits made since were kept, in {', '.join(edited)}." if edited else ""
    return f"The last change was cut short, and has been taken back. Run its command again.{kept}"
