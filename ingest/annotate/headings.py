"""Finds and ranks the headings of a book whose format does not mark them, or sets them all alike."""

from __future__ import annotations

import re
from itertools import pairwise

from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.document import Block, Heading, ListItem, Paragraph, Table
from lorefold.world.text import plain

_BARE_HEADING = re.compile(r"[^\W\d_a-z][^\n.!?,;:*\[\d]{2,50}")


def nest_under_categories(blocks: list[Block], lexicon: Lexicon) -> None:
    """ "Monsters" with "Ash Hound" just below it is the higher heading, although both are set alike."""
    category_level = 0
    for heading, below in pairwise([*blocks, None]):
        if not isinstance(heading, Heading):
            continue
        kind = lexicon.category(plain(heading.text))
        is_bare = isinstance(below, Heading) and below.level == heading.level
        is_category = bool(kind and kind.plural and lexicon.word(plain(heading.text)))
        is_sibling = heading.level == category_level and (is_bare or is_category)
        if 0 < category_level <= heading.level and not is_sibling:
            heading.level = min(heading.level + 1, 6)
        else:
            category_level = heading.level if is_bare and kind and kind.plural else 0


def find_bare_headings(blocks: list[Block], lexicon: Lexicon) -> None:
    """Plain text has no heading marks: a short line that stands alone above a longer one is a heading."""
    if any(isinstance(block, Heading) for block in blocks):
        return
    for at, (block, below) in enumerate(pairwise(blocks)):
        if not (isinstance(block, Paragraph) and _BARE_HEADING.fullmatch(block.text) and len(block.text.split()) < 7):
            continue
        if at == 0 and isinstance(below, Paragraph) and len(below.text) <= 60:
            blocks[at] = Heading(1, block.text, block.locator, block.secret)
        elif isinstance(below, ListItem | Table) or (isinstance(below, Paragraph) and len(below.text) > 60):
            blocks[at] = Heading(2 if block.text.isupper() else 3, block.text, block.locator, block.secret)
    level = 0
    for at, (block, below) in enumerate(pairwise(blocks)):
        level = block.level if isinstance(block, Heading) else level
        # "River craft:" above a list stands beside the heading before it, not under it.
        if not (level > 1 and isinstance(block, Paragraph) and isinstance(below, ListItem)):
            continue
        if _BARE_HEADING.fullmatch(block.text[:-1]) and block.text[-1] == ":" and lexicon.category(block.text):
            blocks[at] = Heading(level, block.text[:-1], block.locator, block.secret)
