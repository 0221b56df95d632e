"""What the readers of stat block files share."""

from __future__ import annotations

from lorefold.ingest.items import Item
from lorefold.ingest.readers.tables.values import in_words
from lorefold.ingest.tool_entry import ToolEntry
from lorefold.world.text import plain


def new_record(item: Item, name: object, system: str, locator: str) -> ToolEntry:
    return ToolEntry(plain(in_words(name)), item.path, locator, system=system, role="record", shape="statblock")
