"""Makes a Document of a book's blocks: its name, its role and what its folders say of it."""

from __future__ import annotations

from itertools import pairwise

from lorefold.decide.lexicon import default_lexicon
from lorefold.ingest.document import Block, Document, Heading, ListItem, Paragraph, Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.notes import placement
from lorefold.ingest.readers.notes.markdown import find_bare_headings
from lorefold.world.text import plain

_LONGEST_PAGE = 12_000  # characters


def reading_of(blocks: list[Block], item: Item, tree: Tree, title: str = "") -> Reading:
    if not blocks:
        return Reading(skipped={item.path: "it holds no text"})
    _nest_under_categories(blocks)
    find_bare_headings(blocks)
    title = title or _bare_first_heading(blocks)
    document = Document("", item=item.path, blocks=blocks)
    placement.place_in_folders(item, tree, document)
    document.name = placement.title_of(item, title, document)
    if is_filed_by_kind(document) and is_about_one_thing(blocks):
        document.role = "page"
    return Reading([document])


def _bare_first_heading(blocks: list[Block]) -> str:
    """With another of its rank straight below it, it can only be the title."""
    first, second, *_ = (*blocks[:2], None)
    is_bare = isinstance(first, Heading) and isinstance(second, Heading) and first.level == second.level
    return plain(first.text) if is_bare and isinstance(first, Heading) else ""


def _nest_under_categories(blocks: list[Block]) -> None:
    """ "Monsters" with "Ash Hound" just below it is the higher heading, although both are set alike."""
    category_level = 0
    for heading, below in pairwise([*blocks, None]):
        if not isinstance(heading, Heading):
            continue
        kind = default_lexicon().category(plain(heading.text))
        is_bare = isinstance(below, Heading) and below.level == heading.level
        is_category = bool(kind and kind.plural and default_lexicon().word(plain(heading.text)))
        is_sibling = heading.level == category_level and (is_bare or is_category)
        if 0 < category_level <= heading.level and not is_sibling:
            heading.level = min(heading.level + 1, 6)
        else:
            category_level = heading.level if is_bare and kind and kind.plural else 0


def is_filed_by_kind(document: Document) -> bool:
    return any(hint.basis == "folder" and default_lexicon().category(hint.words) for hint in document.hints)


def is_about_one_thing(blocks: list[Block]) -> bool:
    """Short, or with headings that name aspects ("History") rather than things."""
    size = sum(len(block.text) for block in blocks if isinstance(block, Paragraph | ListItem))
    headings = [plain(block.text) for block in blocks if isinstance(block, Heading)]
    named = sum(not default_lexicon().is_topic(heading) for heading in headings)
    return size < _LONGEST_PAGE and (size < 1500 or named < 3 or named < len(headings) / 2)
