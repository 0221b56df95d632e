"""Finds the lines of an item that a chunk came from."""

from __future__ import annotations

import json
from bisect import bisect, bisect_left

from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.annotate.annotate import annotate
from lorefold.ingest.atomizers.rendering import render_blocks
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.locators import line_range
from lorefold.ingest.steps.reading import Task, TaskRunner
from lorefold.workbench.routing import Json
from lorefold.world.chunk import Chunk
from lorefold.world.layout import PICTURE_SUFFIXES
from lorefold.world.text import clip

_MARKED_UP = (".html", ".htm", ".rtf")
_MOST_LINES = 40
_LONGEST_LINE = 700
_WORDS_SOUGHT = 40  # characters


class SourceText:
    """An item's own lines; or for one that is not plain to read, such as a PDF, the text that its reader found."""

    def __init__(self, tree: Tree, path: str, lexicon: Lexicon) -> None:
        self.path = path
        item = tree.get(path)
        self._is_verbatim = item is not None and _is_plain(item)
        try:
            text = "" if item is None else item.text() if self._is_verbatim else _as_read(tree, item, lexicon)
        except InputError:  # the plan gives the reason
            text = ""
        numbered = [
            (number, line) for number, line in enumerate(text.replace("\r\n", "\n").split("\n"), 1) if line.strip()
        ]
        self._numbers = [number for number, _ in numbered]
        self._lines = [line for _, line in numbered]
        self._folded = "\n".join(self._lines).casefold()

    def opening(self) -> list[Json]:
        return self._shown(range(len(self._lines)), set())

    def excerpt(self, chunk: Chunk, citation: str, is_alone: bool) -> list[Json]:
        """The lines that its facts and passages cite, or failing those, the ones that hold its words."""
        marked = self._cited(chunk, citation) or self._found(chunk)
        if is_alone and (len(self._lines) <= _MOST_LINES or not marked):
            return self._shown(range(len(self._lines)), marked)
        near = {line for at in marked for line in (at - 1, at, at + 1) if 0 <= line < len(self._lines)}
        return self._shown(sorted(near), marked)

    def _cited(self, chunk: Chunk, citation: str) -> set[int]:
        places = [(fact.source, fact.locator) for fact in chunk.facts]
        places += [(passage.source, passage.locator) for passage in chunk.passages]
        ranges = (line_range(place) for source, place in places if self._is_verbatim and source == citation)
        spans = filter(None, ranges)
        return {
            at for first, last in spans for at in range(bisect_left(self._numbers, first), bisect(self._numbers, last))
        }

    def _found(self, chunk: Chunk) -> set[int]:
        said = [fact.quote or fact.text for fact in chunk.facts[:_MOST_LINES]]
        lines = {self._line_with(words[:_WORDS_SOUGHT].rstrip(".")) for words in (chunk.summary, *said)} - {-1}
        return lines or {self._line_with(chunk.name)} - {-1}

    def _line_with(self, words: str) -> int:
        at = self._folded.find(words.casefold()) if words else -1
        return at if at < 0 else self._folded.count("\n", 0, at)

    def _shown(self, lines: range | list[int], marked: set[int]) -> list[Json]:
        """Only the file's own lines have numbers."""
        return [
            {
                "number": self._numbers[at] if self._is_verbatim else None,
                "text": _shortened(self._lines[at]),
                "marked": at in marked,
                "afterGap": at != lines[0] and at - 1 not in lines,
            }
            for at in lines[:_MOST_LINES]
        ]


def _shortened(line: str) -> str:
    return line if len(line) <= _LONGEST_LINE else clip(line, _LONGEST_LINE)


def _is_plain(item: Item) -> bool:
    is_binary = item.head.startswith((b"%PDF", b"PK\3\4")) or "\0" in item.start
    return not (is_binary or item.suffix in PICTURE_SUFFIXES or item.suffix in _MARKED_UP or _is_packed_json(item))


def _is_packed_json(item: Item) -> bool:
    return "\n" not in item.start.rstrip() and item.maybe_json is not None


def _as_read(tree: Tree, item: Item, lexicon: Lexicon) -> str:
    if _is_packed_json(item):
        return json.dumps(item.maybe_json, indent=1, ensure_ascii=False)
    if item.suffix in PICTURE_SUFFIXES:
        return ""
    units = list(TaskRunner(tree).read([Task((item.path,))]))
    for unit in units:
        annotate(unit.reading, tree, lexicon)  # which gives a document its name, and opens a tabletop's journals
    documents = (document for unit in units for document in unit.reading.documents if document.item == item.path)
    return "\n\n".join(f"# {document.name}\n\n{render_blocks(document.blocks)}" for document in documents)
