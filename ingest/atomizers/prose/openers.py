"""Entities that a paragraph or bullet declares by how it opens: in bold, before a dash, or alone above its details."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from lorefold.decide.decision import Decision
from lorefold.decide.things.labels import opens_abilities
from lorefold.decide.things.titles import Form, Standing, Title
from lorefold.ingest.atomizers.judging import Judge, text_of
from lorefold.ingest.document import Block, ListItem, Paragraph
from lorefold.world.text import plain, with_capital

_BOLD = re.compile(r"((?:The |A )?)(\*\*\*?|__)([^*_\n]{2,80}?)([:.]?)\2\s*([:.]|[-–—]+(?=\s))?\s*(.*)", re.S)
_DASHED = re.compile(r"([^\W\d_](?:\([^()\n]{0,60}\)|[^\n:!?;(]){1,60}?)(?:\s[-–—]{1,2}\s|\s?—\s?|:\s)\s*(\S.*)", re.S)
_FEWEST_WORDS = 3


class Entry(NamedTuple):
    name: str
    blocks: list[Block]
    opener: Paragraph | ListItem
    why: Decision[bool]


class _Opening(NamedTuple):
    name: str
    body: str  # Markdown
    form: Form


def cut_entries(blocks: list[Block], judge: Judge, standing: Standing) -> Iterator[Entry | Block]:
    """The blocks in order, with those that declare an entity gathered."""
    openings = [_opening(block) for block in blocks]
    runs = _sibling_runs(blocks)
    entries: dict[int, tuple[Entry, int]] = {}
    reached = 0
    for at, block in enumerate(blocks):
        if at < reached:
            continue
        above = blocks[at - 1] if at and isinstance(block, ListItem) else None
        if at in runs and not (isinstance(above, Paragraph) and opens_abilities(above.text, judge.scorer.lexicon)):
            entries |= _entries(runs[at], blocks, openings, judge, standing)
        part, reached = entries.get(at, (block, 0))
        yield part


def _sibling_runs(blocks: list[Block]) -> dict[int, list[int]]:
    """The paragraphs are siblings, and so are the bullets under one block. Each run is found by its first place."""
    runs: dict[tuple[int, bool], list[int]] = defaultdict(list)
    above = [(-1, -1)]  # the depth and place of each block that may hold the next
    for at, block in enumerate(blocks):
        if isinstance(block, ListItem):
            above = [holder for holder in above if holder[0] < max(0, block.depth)]
            runs[above[-1][1], True].append(at)
            above.append((block.depth, at))
        elif isinstance(block, Paragraph):
            runs[-1, False].append(at)
            above = [(-1, at)]
    return {run[0]: run for run in runs.values()}


def _entries(
    run: list[int], blocks: list[Block], openings: list[_Opening | None], judge: Judge, standing: Standing
) -> Iterator[tuple[int, tuple[Entry, int]]]:
    """For each of these siblings that declares a thing: its place, its entry, and where that ends."""
    found = []
    for at in run:
        if (opening := openings[at]) and isinstance(block := blocks[at], Paragraph | ListItem):
            end = _end_of_entry(blocks, openings, at)
            own = [*([_unbulleted(block, opening.body)] if opening.body else []), *blocks[at + 1 : end]]
            title = Title(opening.name, text_of(own), opening.form)
            if len(title.body.split()) >= (_FEWEST_WORDS if opening.body else 1):
                found.append((title, block, own, at, end))
    decisions = judge([each[:2] for each in found], standing._replace(untitled=1 - len(found) / len(run)))
    for (title, block, own, at, end), why in zip(found, decisions, strict=True):
        if why.answer:
            yield at, (Entry(title.text, own, block, why), end)


def _opening(block: Block) -> _Opening | None:
    if not isinstance(block, Paragraph | ListItem):
        return None
    if bold := _BOLD.fullmatch(block.text):
        article, _, name, inner_mark, outer_mark, rest = bold.groups()
        name = plain(name if article == "A " else article + name)
        if not inner_mark and not outer_mark and (rest[:1].islower() or rest[:1] in (",", "(")):
            return _Opening(name, block.text, "subject")
        return _Opening(name, rest, "bold")
    if (dashed := _DASHED.fullmatch(block.text)) and not _is_clause(plain(dashed[1])):
        return _Opening(plain(dashed[1]), dashed[2], "line")
    if isinstance(block, ListItem) and len(block.text) < 60 and not block.text.endswith("."):
        return _Opening(plain(block.text).rstrip(":"), "", "bare")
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


def _is_clause(words: str) -> bool:
    """A dash in a sentence is no sign of a name before it."""
    return (
        words.partition(", ")[2][:1].islower()
        or sum(word.islower() and len(word) > 3 for word in words.split()[1:-1]) > 0
    )


def _unbulleted(block: Paragraph | ListItem, text: str) -> Paragraph:
    text = with_capital(text)
    return replace(block, text=text) if isinstance(block, Paragraph) else Paragraph(text, block.locator, block.secret)
