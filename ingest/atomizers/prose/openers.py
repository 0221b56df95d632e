"""Entities that a paragraph or bullet declares by how it opens: in bold, before a dash, or alone above its details."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from lorefold.decide.lexicon import Kind
from lorefold.decide.things.headings import ENOUGH, HeadingScorer, bare_name
from lorefold.ingest.atomizers.prose.outline import text_of
from lorefold.ingest.document import Block, ListItem, Paragraph
from lorefold.world.names import name_key
from lorefold.world.text import plain, with_capital

_BOLD = re.compile(r"((?:The |A )?)(\*\*\*?|__)([^*_\n]{2,80}?)([:.]?)\2\s*([:.]|[-–—]+(?=\s))?\s*(.*)", re.S)
_DASHED = re.compile(r"([^\W\d_][^\n:!?;]{1,60}?)(?:\s[-–—]{1,2}\s|\s?—\s?|(:)\s)\s*(\S.*)", re.S)
_FEWEST_WORDS = 3
_MOST_REPEATS = 2  # a name that opens more blocks than this is a speaker or a field


class Entry(NamedTuple):
    name: str
    blocks: list[Block]
    opener: Paragraph | ListItem


class _Opening(NamedTuple):
    name: str
    body: str  # Markdown
    is_subject: bool = False  # the name is part of the first sentence
    doubt: float = 0.0


def cut_entries(
    blocks: list[Block], judge: HeadingScorer, listed: Kind | None, is_story: bool
) -> Iterator[Entry | Block]:
    """The blocks in order, with those that declare an entity gathered. A story keeps all but its cast lists."""
    openings = [_opening(block) for block in blocks]
    repeats = Counter(opening.name for opening in openings if opening)
    at = 0
    while at < len(blocks):
        block, opening = blocks[at], openings[at]
        end = at + 1
        if opening and isinstance(block, Paragraph | ListItem) and repeats[opening.name] <= _MOST_REPEATS:
            end = _end_of_entry(blocks, openings, at)
            own = [*([_unbulleted(block, opening.body)] if opening.body else []), *blocks[at + 1 : end]]
            if (listed or not is_story) and _declares(opening, text_of(own), judge, listed):
                yield Entry(opening.name, own, block)
                at = end
                continue
        yield block
        at += 1


def _opening(block: Block) -> _Opening | None:
    if not isinstance(block, Paragraph | ListItem):
        return None
    if bold := _BOLD.fullmatch(block.text):
        article, _, name, inner_mark, outer_mark, rest = bold.groups()
        name = plain(name if article == "A " else article + name)
        if not inner_mark and not outer_mark and (rest[:1].islower() or rest[:1] in (",", "(")):
            return _Opening(name, block.text, is_subject=True, doubt=-1.25)
        return _Opening(name, rest)
    if dashed := _DASHED.fullmatch(block.text):
        return _Opening(plain(dashed[1]), dashed[3], doubt=1.0 if dashed[2] else 0.0)
    if isinstance(block, ListItem) and len(block.text) < 60 and not block.text.endswith("."):
        return _Opening(plain(block.text).rstrip(":"), "")
    return None


def _end_of_entry(blocks: list[Block], openings: list[_Opening | None], start: int) -> int:
    """A bullet takes its sub-bullets; a paragraph the bullets below it; a name alone on its line, the text too."""
    first, opening = blocks[start], openings[start]
    depth = first.depth if isinstance(first, ListItem) else -1
    is_title = isinstance(first, Paragraph) and opening is not None and not opening.body
    for at in range(start + 1, len(blocks)):
        block, other = blocks[at], openings[at]
        is_below = isinstance(block, ListItem) and block.depth > depth
        if not is_below and not (is_title and (other is None or other.body)):
            return at
    return len(blocks)


def _declares(opening: _Opening, body: str, judge: HeadingScorer, listed: Kind | None) -> bool:
    if len(body.split()) < (_FEWEST_WORDS if opening.body else 1):
        return False
    words = bare_name(opening.name).split()
    is_clause = any(word.islower() and name_key(word) not in judge.words.function_words for word in words[1:-1])
    if is_clause or ("," in opening.name and not opening.is_subject and opening.name.split(",")[1][:2].islower()):
        return False
    return judge.weigh(opening.name, body, listed) - opening.doubt * (not listed) >= ENOUGH


def _unbulleted(block: Paragraph | ListItem, text: str) -> Paragraph:
    text = with_capital(text)
    return replace(block, text=text) if isinstance(block, Paragraph) else Paragraph(text, block.locator, block.secret)
