"""Passages as plain sentences, from which a summary and key facts are chosen."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from lorefold.decide.hearsay import Hedge, hedge_of, may_hedge
from lorefold.decide.lexicon import Lexicon
from lorefold.world.chunk import Passage
from lorefold.world.names import name_key
from lorefold.world.text import plain, sentences

SECTION_JOINER = " / "

_CODE = re.compile(r"```.*?```", re.S)
_ITEM_START = re.compile(r"^([ ]*)(?:-|\d+[.)]) ", re.M)
_LABELLED = re.compile(r"[*_]{0,3}[^\W\d_][\w '’()/&-]{0,30}[*_]{0,3}:[*_]{0,3} ")
_BOLD_LINE = re.compile(r"\*\*[^*]+\*\*:?")
_SHORT_ITEM = 40


@dataclass(slots=True, eq=False)
class Statement:
    text: str
    passage: Passage
    rank: int  # its place in its paragraph or list; a first sentence says the most
    is_item: bool = False
    is_labelled: bool = False  # "Race: dwarf"
    is_quoted: bool = False
    hedge: Hedge | None = None

    @property
    def section(self) -> str:
        return self.passage.section.rpartition(SECTION_JOINER)[2]


def statements_of(passages: list[Passage], lexicon: Lexicon) -> list[Statement]:
    found: list[Statement] = []
    for passage in passages:
        text = _CODE.sub("", passage.text) if "```" in passage.text else passage.text
        doubt = _doubt_of(passage.section, lexicon) if passage.section else None
        for block in text.split("\n\n"):
            found += _block_statements(block.strip("\n"), passage, doubt, lexicon)
    return found


@lru_cache(maxsize=1 << 10)
def _doubt_of(section: str, lexicon: Lexicon) -> Hedge | None:
    """All that stands under a heading such as "Rumours" or "Local legends" is hearsay."""
    heading = section.rpartition(SECTION_JOINER)[2]
    kind = lexicon.category(heading)
    words = name_key(heading).split()
    if not (kind and kind.plural and kind.type == "lore") or lexicon.words("fact_topics").intersection(words):
        return None
    told = {found.tag for word in words if (found := lexicon.word(word))}
    level = "rumor" if "rumor" in told else "myth" if told & {"myth", "legend"} else ""
    return Hedge("hearsay", f'listed under "{heading}"', level) if level else None


def _block_statements(block: str, passage: Passage, doubt: Hedge | None, lexicon: Lexicon) -> Iterator[Statement]:
    is_quoted = block.startswith("> ")
    if is_quoted:
        block = block[2:].replace("\n> ", "\n")
    if not block or block.startswith(("| ", "![")) or _BOLD_LINE.fullmatch(block):
        return
    is_list = not block[0].isalpha() and bool(_ITEM_START.match(block))
    for position, (depth, unit) in enumerate(_items(block, passage) if is_list else _lines(block)):
        if "|" in unit and " | " in unit:  # a strip of badges, not a sentence
            continue
        words = plain(unit)
        is_labelled, is_speech = bool(_LABELLED.match(unit)), is_quoted or unit.startswith(('"', "“"))
        is_doubtful = may_hedge(words, lexicon)
        for rank, sentence in enumerate(sentences(words), position + depth):
            hedge = (is_doubtful and hedge_of(sentence, lexicon)) or doubt
            yield Statement(sentence, passage, rank, is_list, is_labelled, is_speech, hedge)


def _items(block: str, passage: Passage) -> list[tuple[int, str]]:
    """Each bullet and its depth. A few words a bullet under a heading make one statement: "Allies: Mira, Theron"."""
    parts = _ITEM_START.split(block)
    items = [(len(indent), text.strip()) for indent, text in zip(parts[1::2], parts[2::2], strict=True)]
    words = [plain(text) for _, text in items]
    is_terse = all(len(item) < _SHORT_ITEM and ":" not in item and item[-1:] not in ".!?" for item in words)
    if passage.section and is_terse and len(items) <= 8 and block == passage.text:
        return [(0, f"{passage.section.rpartition(SECTION_JOINER)[2]}: {'; '.join(words)}")]
    return items


def _lines(block: str) -> list[tuple[int, str]]:
    """A paragraph is one unit, unless its lines are fields or notes of their own rather than wrapped prose."""
    if "\n" not in block:
        return [(0, block)]
    units: list[str] = []
    previous = ""
    for line in block.split("\n"):
        starts_anew = _LABELLED.match(line) or (len(plain(previous)) < 50 and not line[:1].islower())
        if units and not starts_anew:
            units[-1] += f" {line}"
        else:
            units.append(line)
        previous = line
    return [(0, unit) for unit in units]
