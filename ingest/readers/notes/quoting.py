"""Finds the block that a note quotes by its id: Logseq's `((id))`, or Obsidian's `![[Note#^id]]`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from weakref import WeakKeyDictionary

from lorefold.ingest.document import Block, Document, Heading, ListItem, Paragraph
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.locators import line_range
from lorefold.ingest.readers.notes.inline import BLOCK_ID, Quotation
from lorefold.world.text import plain

_OUTLINE_ID = re.compile(rf"id:: ({BLOCK_ID})")
_LONGEST_LABEL = 50

_owners: WeakKeyDictionary[Tree, dict[str, str]] = WeakKeyDictionary()


def quotation(note: str, block_id: str, near: Item, tree: Tree, read: Callable[[Item], Document]) -> Quotation | None:
    if re.fullmatch(BLOCK_ID, block_id):
        item = tree.get(_owners_in(tree).get(block_id, ""))
    else:
        item = tree.find(f"{note.removesuffix('.md')}.md", near) if note else tree.get(near.path)
    text = item.text() if item else ""
    mark = re.search(rf"(?:id:: |(?<!\S)\^){re.escape(block_id)}[ \t]*$", text, re.M)
    if not (item and mark):
        return None
    source, line = read(item), text.count("\n", 0, mark.start()) + 1
    above = [block for block in source.blocks if (line_range(block.locator) or (0,))[0] <= line]
    if above and above[-1].hidden:  # a comment on the same line is not what is quoted
        above = [block for block in above if not block.hidden or block.locator != f"L{line}"]
    if not (above and isinstance(block := above[-1], Heading | Paragraph | ListItem) and plain(block.text)):
        return None
    holders = list(_holders(above))
    flags = [prop.label for prop in source.properties if prop.value.lower() in ("true", "yes")]
    flags += [prop.value for prop in source.properties if prop.label.lower() == "visibility"]
    names = (*source.folders, source.file_name, *source.tags, *flags, *(n for held in holders for n in _names(held)))
    return Quotation(item.path, plain(block.text), names, source.secret or any(held.secret for held in holders))


def _holders(blocks: list[Block]) -> Iterator[Block]:
    """The last block, and the entries, lone labels and headings that it stands under."""
    last = blocks[-1]
    yield last
    depth, level = last.depth if isinstance(last, ListItem) else 0, 7
    for block in reversed(blocks[:-1]):
        if isinstance(block, Heading) and block.level < level:
            depth, level = 0, block.level
            yield block
        elif isinstance(block, ListItem) and block.depth < depth:
            depth = block.depth
            yield block
        elif isinstance(block, Paragraph) and level == 7 and len(block.text) < _LONGEST_LABEL and not block.secret:
            yield block


def _names(block: Block) -> tuple[str, ...]:
    text = plain(block.text) if isinstance(block, Heading | Paragraph | ListItem) else ""
    labels = [label for label in re.split(r"[:.()]", text) if 0 < len(label) < _LONGEST_LABEL]
    return (*block.container, *block.tags, *labels)


def _owners_in(tree: Tree) -> dict[str, str]:
    """The path of the note that holds each id. Logseq keeps old copies of its pages in `logseq/`."""
    if tree not in _owners:
        notes = (
            item for item in tree if item.suffix == ".md" and not item.is_hidden and "logseq/bak/" not in item.path
        )
        _owners[tree] = {found: item.path for item in notes for found in _OUTLINE_ID.findall(item.text())}
    return _owners[tree]
