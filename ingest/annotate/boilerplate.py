"""Finds a template's unfilled prompts and defaults in a source's pages, and takes them out.

A line is a prompt if a template file holds it, or if it recurs and speaks to the author. That many pages share a line
is no sign of it: so do true ones. A source remembers its prompts, so a page that is read alone later loses them too.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.document import Block, Document, Heading, ListItem, Paragraph, Rule, Table
from lorefold.mappers.draft import Notice
from lorefold.world.digest import digest
from lorefold.world.text import clip, plain

_LONGEST_PROMPT = 600
_INSTRUCTION_REPEATS = 3
_LONGEST_INSTRUCTION = 25  # words
_BLANK = re.compile(
    r"\[[^][]*\]|<[^<>]*>|\(e\.g\.[^()]*\)|\((?:brief|short|how|what) [^()]{20,}\)"
    r"|(?:your|add|insert|enter|put|write|\w+ goes) (?:\w+ ){0,2}here\W*"
)
_QUESTION = re.compile(
    r"(?:who|what|whe|why|how|which|is |are |do)(?=.*\b(?:this|these|they|their|them|its?|he|she|his|her)\b).*\?"
)
_STATES = re.compile(r"\b(?:is|are|was|were|has|have)\b")
_PUNCTUATION = " \t*_.:!-–—[]<>()"


@dataclass
class Tally:
    """`prompts` are the marks of templates' lines; `lines` counts the pages that have each line."""

    prompts: set[str] = field(default_factory=set)
    lines: Counter[str] = field(default_factory=Counter)


def tally_of(templates: Iterable[Document], pages: Iterable[Document]) -> Tally:
    tally = Tally()
    for template in templates:
        tally.prompts.update(_mark(line) for line in map(_line, _texts(template.blocks)) if line)
        tally.prompts.update(_mark(_property_line(prop.label, prop.value)) for prop in template.properties)
    for page in pages:
        texts = (*_texts(page.blocks), *(prop.value for prop in page.properties if len(prop.value) > 30))
        tally.lines.update({_line(text) for text in texts if "[[" not in text})
    return tally


def prompts_in(tally: Tally, lexicon: Lexicon) -> set[str]:
    openers = tuple(f"{word} " for word in lexicon.entries("prompt_openers"))
    italic = tuple(f"{mark}{word} " for word in lexicon.entries("italic_prompt_openers") for mark in "*_")
    repeated = (line for line, count in tally.lines.items() if count >= _INSTRUCTION_REPEATS)
    return tally.prompts | {_mark(line) for line in repeated if _is_prompt(line, openers, italic)}


def _is_prompt(line: str, openers: tuple[str, ...], italic: tuple[str, ...]) -> bool:
    """Only a prompt opens with "Describe". A rule or a quest may well open with "Add", but does not end in "here"."""
    if line.startswith("#"):
        return True  # a heading that recurs; it goes only where nothing is under it
    if line.startswith(italic):
        return not _STATES.search(line)  # "Link to the cult is suspected" asks for nothing
    words = line.rpartition(":** ")[2].strip("*_ ")
    if not 0 < words.count(" ") < _LONGEST_INSTRUCTION:
        return False
    return bool(words.startswith(openers) or _BLANK.fullmatch(words) or _QUESTION.fullmatch(words))


class Boilerplate:
    def __init__(self, prompts: Iterable[str], lexicon: Lexicon) -> None:
        self.prompts = set(prompts)
        self.lexicon = lexicon

    def strip(self, page: Document) -> list[Notice]:
        if self._is_origin(page):
            return []
        dropped: list[str] = []
        kept: list[Block] = []
        for block in page.blocks:
            if isinstance(block, Paragraph | ListItem):
                block.text = self._filled_lines(block.text, page.name, dropped)
            elif isinstance(block, Table) and self.prompts:
                self._strip_rows(block, dropped)
            if _has_content(block):
                kept.append(block)
        page.blocks = self._without_bare_titles(kept)
        for prop in page.properties if self.prompts else ():
            marks = {_mark(_property_line(prop.label, prop.value)), _mark(_line(prop.value))}
            prop.is_default = prop.label.lower() != "type" and "[[" not in prop.value and bool(marks & self.prompts)
        return [Notice("dropped-template", page.item, clip(plain(line), 80)) for line in dropped]

    def _is_origin(self, page: Document) -> bool:
        """A template is often a copy of a finished page, and then its sample text names that page."""
        if not self.prompts or self.lexicon.word(page.name):
            return False
        named = (text for text in _texts(page.blocks) if page.name in text and text.count(" ") > _LONGEST_INSTRUCTION)
        return any(_mark(_line(text)) in self.prompts for text in named)

    def _filled_lines(self, text: str, name: str, dropped: list[str]) -> str:
        if "\n" not in text and not self._is_unfilled(text, name):
            return text
        lines = [text] if "\n" not in text or self._is_unfilled(text, name) else text.split("\n")
        unfilled = [line for line in lines if self._is_unfilled(line, name)]
        dropped += unfilled
        return "\n".join(line for line in lines if line not in unfilled) if unfilled else text

    def _is_unfilled(self, text: str, name: str) -> bool:
        line = _line(text)
        if not line:
            return False
        if len(line) < 90:
            bare = line.strip(_PUNCTUATION)
            if bare in self.lexicon.words("placeholders") or bare.startswith("lorem ipsum"):
                return True
            # A script can put the page's own name into its prompt.
            if self.prompts and bare.startswith("description of ") and name.lower() in bare:
                return True
        return bool(self.prompts) and _mark(line) in self.prompts

    def _strip_rows(self, table: Table, dropped: list[str]) -> None:
        """A header that came from the template stays while any row under it was filled in."""
        lines = [_row_line(row) for row in table.rows]
        unfilled = {at for at, line in enumerate(lines) if line and _mark(line) in self.prompts}
        if unfilled - {0} and not (table.spans or table.secret_rows):
            dropped += [lines[at] for at in sorted(unfilled)]
            table.row_locators = [row for at, row in enumerate(table.row_locators) if at == 0 or at not in unfilled]
            table.rows = [row for at, row in enumerate(table.rows) if at == 0 or at not in unfilled]
        if 0 in unfilled and not any(any(row[1:]) for row in table.rows[1:]):
            table.rows = []

    def _without_bare_titles(self, blocks: list[Block]) -> list[Block]:
        """Drops a template's headings that have nothing left under them."""
        kept: list[Block] = []
        below: Block | None = None
        for block in reversed(blocks):
            if isinstance(block, Heading):
                is_bare = below is None or (isinstance(below, Heading) and below.level <= block.level)
                if is_bare and self.prompts and _mark(_heading_line(block)) in self.prompts:
                    continue
            kept.append(block)
            below = below if isinstance(block, Rule) else block
        return kept[::-1]


def _has_content(block: Block) -> bool:
    return bool(block.text if isinstance(block, Paragraph | ListItem) else not isinstance(block, Table) or block.rows)


@lru_cache(maxsize=256)  # a page's lines are asked for twice
def _line(text: str) -> str:
    return " ".join(text.lower().split()) if len(text) < _LONGEST_PROMPT else ""


def _property_line(label: str, value: str) -> str:
    return _line(f"{label}:: {value}")


def _row_line(row: list[str]) -> str:
    return _line("|".join(row)) if any(row) else ""


def _heading_line(heading: Heading) -> str:
    return f"# {_line(heading.text)}"


def _texts(blocks: list[Block]) -> Iterator[str]:
    for block in blocks:
        if isinstance(block, Paragraph | ListItem):
            yield block.text
            if "\n" in block.text:
                yield from (line for line in block.text.split("\n") if line[:1].isupper() or line[:1] == "*")
        elif isinstance(block, Heading):
            yield _heading_line(block)
        elif isinstance(block, Table):
            yield from map(_row_line, block.rows)


@lru_cache(maxsize=1 << 10)
def _mark(line: str) -> str:
    return digest(line, 12)
