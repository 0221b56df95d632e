"""Makes a Reading of a book's blocks."""

from __future__ import annotations

from lorefold.ingest.document import Block, Reading, whole_file
from lorefold.ingest.items import Item, Tree


def reading_of(blocks: list[Block], item: Item, tree: Tree, title: str = "") -> Reading:
    if not blocks:
        return Reading(skipped={item.path: "it holds no text"})
    document = whole_file(item)
    document.name, document.blocks = title, blocks
    return Reading([document])
