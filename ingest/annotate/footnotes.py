"""Footnotes stand at the foot of a file, but belong to the text that cites them."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace

from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.annotate.secrecy import split_secret_lines
from lorefold.ingest.document import Block, Heading, ListItem, Paragraph, Table

_CITATION = re.compile(r"\[\^([^][\s]+)\]")
_DEFINITION = re.compile(rf"{_CITATION.pattern}:")


def with_footnotes_placed(blocks: list[Block], lexicon: Lexicon) -> list[Block]:
    """Each ends the section that first cites it. One that only secret text cites is secret."""
    notes = [(label, block) for block in blocks if (label := _label_of(block))]
    if not notes:
        return blocks
    _mark_secret(notes, blocks, lexicon)
    uses = Counter(label for label, _ in notes)
    # A book that numbers its notes anew on each page has them in place already.
    waiting = {label: note for label, note in notes if uses[label] == 1}
    placed: list[Block] = []
    due: list[Block] = []
    moved: set[int] = set()
    for block in blocks:
        if isinstance(block, Heading):
            placed += due
            due = []
        if id(block) in moved:
            if placed and isinstance(placed[-1], Heading) and block is blocks[-1]:
                placed.pop()  # "Footnotes", with nothing left under it
            continue
        placed.append(block)
        waiting.pop(_label_of(block), None)
        cited = [waiting.pop(label) for label in dict.fromkeys(_cited_in(block)) if label in waiting]
        due += cited
        moved.update(map(id, cited))
    return placed + due


def _mark_secret(notes: list[tuple[str, Block]], blocks: list[Block], lexicon: Lexicon) -> None:
    cited: dict[bool, set[str]] = {False: set(), True: set()}
    for block in split_secret_lines([replace(block) for block in blocks if not _label_of(block)], lexicon):
        cited[block.secret].update(_cited_in(block))
    for label, note in notes:  # a note may cite a later one
        if label in cited[True] and label not in cited[False]:
            note.secret = True
        cited[note.secret].update(other for other in _cited_in(note) if other != label)


def _label_of(block: Block) -> str:
    found = isinstance(block, Paragraph) and block.text.startswith("[^") and _DEFINITION.match(block.text)
    return found[1] if found else ""


def _cited_in(block: Block) -> list[str]:
    if isinstance(block, Table):
        return [label for row in block.rows for cell in row for label in _CITATION.findall(cell)]
    return _CITATION.findall(block.text) if isinstance(block, Heading | Paragraph | ListItem) else []
