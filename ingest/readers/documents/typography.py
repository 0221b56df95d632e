"""What typed text looks like when it stands for structure: bullets, headings and a table of contents."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import NamedTuple

from lorefold.ingest.document import Block, Heading, ListItem, Paragraph, Table
from lorefold.ingest.readers.documents.html_blocks import lines_of
from lorefold.ingest.readers.documents.spans import Span
from lorefold.ingest.readers.format_words import format_words
from lorefold.world.names import name_key
from lorefold.world.text import plain

_MARKER = re.compile(
    r"\s*(?:[•◦▪▫■□●○‣⁃∙·►▶➢➤✦✧❖◆◇♦\uf0a7\uf0b7\uf0d8\uf076\uf0fc]\s*|[-–−*]\s+|(\d{1,3})[.)]\s+)(?=\S)"
)
_LONGEST_PRICE_LIST = 40  # lines on a page
_LEADER = re.compile(r"(?:[.·…] ?){4}\s*(?:\d{1,4}|[ivx]{1,5})$")
_PAGE_NUMBER = re.compile(r"(?:^|[\s.])\d{1,4}(?:[,.;]|$)")
_LONGEST_HEADING = 90
_MOST_IN_A_CHEST = 12  # entries
_SHORTEST_LEGEND = 8  # entries


class Marker(NamedTuple):
    number: str  # as in "3."; empty for a bullet
    length: int


def marker_of(text: str) -> Marker | None:
    found = _MARKER.match(text)
    return Marker(f"{found[1]}." if found[1] else "", found.end()) if found else None


def without_start(spans: list[Span], length: int) -> list[Span]:
    kept = []
    for span in spans:
        if length < len(span.text):
            kept.append(Span(span.text[max(length, 0) :], span.style))
        length -= len(span.text)
    return kept


def could_be_heading(words: str) -> bool:
    """Short, with a word in it, and no sentence."""
    is_sentence = words.endswith((".", ",", ";", "。")) and not words.endswith("..")
    has_word = sum(map(str.isalpha, words)) > 1
    return len(words) <= _LONGEST_HEADING and words.count(" ") < 13 and has_word and not is_sentence


def ends_in_leader(words: str) -> bool:
    """As in "Saltmere . . . . 12"."""
    return bool(_LEADER.search(words[-24:]))


def are_page_references(lines: list[str]) -> bool:
    """Of lines that end in leaders. The numbers of a contents page rise, and an index outruns any price list."""
    numbers = [int(number[0]) for line in lines if (number := re.search(r"\d{1,4}$", line[-4:]))]
    falls = sum(later < earlier for earlier, later in pairwise(numbers))
    return len(lines) > _LONGEST_PRICE_LIST or falls <= len(numbers) // 12


def without_contents(blocks: list[Block]) -> list[Block]:
    """Drops a "Contents" heading with the page references under it, and lines that only repeat the headings."""
    titles = format_words(__file__, "contents_titles")
    headings = {name_key(block.text) for block in blocks if isinstance(block, Heading)}
    blocks = _without_legend([block for block in blocks if not _repeats(block, headings)])
    kept: list[Block] = []
    at = 0
    while at < len(blocks):
        block, end = blocks[at], at + 1
        is_title = isinstance(block, Heading | Paragraph) and len(block.text) < 30 and name_key(block.text) in titles
        while is_title and end < len(blocks) and _lists_pages(blocks[end]):
            end += 1
        if end > at + 1 and not _is_about_book(blocks[at + 1 : end], headings - titles):
            end = at + 1
        is_bare = is_title and (end == len(blocks) or isinstance(blocks[end], Heading))
        if end == at + 1 and not is_bare:
            kept.append(block)
        at = end
    return kept


def _without_legend(blocks: list[Block]) -> list[Block]:
    """A map's key may be given twice: as a numbered list, and as sections with those numbers.

    An entry of the list that says more than its section's heading moves to the end of that section.
    """
    sections: dict[str, int] = {}
    for at, block in enumerate(blocks):
        if isinstance(block, Heading) and (marker := marker_of(block.text)) and marker.number:
            sections.setdefault(marker.number, at)
    if len(sections) < _SHORTEST_LEGEND:
        return blocks
    first = min(sections.values())
    entries = {at: b for at, b in enumerate(blocks[:first]) if isinstance(b, ListItem) and b.number in sections}
    own = {at: (_words(entry), _words(blocks[sections[entry.number]])) for at, entry in entries.items()}
    repeated = {at for at, (listed, headed) in own.items() if listed & headed and not entries[at].secret}
    if len(repeated) < max(_SHORTEST_LEGEND, 0.8 * len(entries)):
        return blocks
    moved: dict[int, list[Block]] = {}
    for at in sorted(at for at in repeated if own[at][0] - own[at][1]):
        moved.setdefault(sections[entries[at].number], []).append(Paragraph(entries[at].text, entries[at].locator))
    kept: list[Block] = []
    waiting: list[Block] = []
    for at, block in enumerate(blocks):
        if isinstance(block, Heading):
            kept += waiting
            waiting = moved.get(at, [])
        kept += [block] * (at not in repeated)
    return kept + waiting


def _words(block: Block) -> set[str]:
    return set(name_key(plain(lines_of([block]))).split()) - {"the", "and", "of"}


def _repeats(block: Block, headings: set[str]) -> bool:
    lines = block.text.split("\n") if isinstance(block, Paragraph) else []
    return len(lines) > 3 and all(name_key(line) in headings for line in lines)


def _is_about_book(entries: list[Block], headings: set[str]) -> bool:
    """The contents of a chest end in numbers too, but they are few and name no heading."""
    text = lines_of(entries)
    words = f" {name_key(plain(text))} "
    return len(_PAGE_NUMBER.findall(text.replace("\n", ", "))) > _MOST_IN_A_CHEST or any(
        f" {heading} " in words for heading in headings
    )


def _lists_pages(block: Block) -> bool:
    if isinstance(block, Table):
        return sum(any(cell.strip("*").isdecimal() for cell in row[1:]) for row in block.rows) >= 0.8 * len(block.rows)
    if not isinstance(block, Heading | Paragraph | ListItem):
        return False
    lines = [plain(line) for line in block.text.split("\n")]
    references = sum(len(_PAGE_NUMBER.findall(line)) for line in lines)
    words = sum(len(re.findall(r"[^\W\d]+", line)) for line in lines)
    return lines[-1].rstrip(".")[-1:].isdecimal() and words <= 9 * references
