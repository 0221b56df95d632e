"""Which source some dropped files are. A browser does not say where they lie, so there is only their name to go by."""

from __future__ import annotations

import os
import re
from itertools import count
from pathlib import Path
from typing import NamedTuple

from lorefold.changes.batch import in_scope
from lorefold.changes.ledger.sources import Source
from lorefold.ingest.files.freshness import digest_or_nothing
from lorefold.ingest.files.inventory import Inventory
from lorefold.workbench.routing import Json
from lorefold.world.errors import LorefoldError

LOOSE = "Dropped files"


class Drop(NamedTuple):
    """The source that some dropped files are, where they lie for now, and which parts of the source they stand for."""

    source: str
    copy: Path
    scopes: tuple[str, ...]


def drop_of(folder: Path, known: dict[str, Source], name: str = "") -> Drop:
    """One folder or file is a source of its own name, and several are part of a shared one.

    The same things dropped next week thus come to the same source, and update it.
    """
    names = tuple(sorted(os.listdir(folder)))
    if not names:
        raise LorefoldError("There is nothing to import: no file arrived.")
    holder = known.get(name or (names[0] if names[0] in known else LOOSE))
    is_part = holder is not None and names[0] in holder.scopes
    if len(names) > 1 or is_part:
        return Drop(name or LOOSE, folder, names)
    return Drop(name or names[0], folder / names[0], ("",))


def namesakes(drop: Drop, inventory: Inventory, known: dict[str, Source]) -> Json | None:
    """What else the drop could be called, if it would replace a source and lacks most of that source's files."""
    items = known[drop.source].items.values() if drop.source in known else ()
    had = {
        item.digest for item in items if item.digest and item.status != "skipped" and in_scope(item.path, drop.scopes)
    }
    if not had or 2 * len(had.intersection(map(digest_or_nothing, inventory.items))) > len(had):
        return None
    numbered = (f"{drop.source} {number}" for number in count(2))
    return {
        "free": next(name for name in numbered if name not in known),
        "known": [name for name in known if re.fullmatch(rf"{re.escape(drop.source)} \d+", name)],
    }
