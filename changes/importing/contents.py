"""What a place's own page lists as lying in it: the links under "Districts" or "Its people are:"."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import SECTION_JOINER
from lorefold.decide.ties.whereabouts import types_held
from lorefold.world.chunk import Chunk
from lorefold.world.text import plain

_ENTRY = re.compile(r"(?:[-*+] |\d+[.)] )?[*_]*(?:The )?\[\[([^][|]+)\|[^][]*\]\][*_]*(?:$|:|\s+[-–—(]|—|,)", re.M)
_LONGEST_LABEL = 80  # characters


def contents_of(place: Chunk, lexicon: Lexicon) -> Iterator[tuple[str, frozenset[str], str]]:
    """Each slug that opens a line of a public list, with the types that the list's title is for, and its section."""
    for passage in () if place.secret else place.passages:
        if passage.secret or "[[" not in passage.text:
            continue
        title = passage.section.rpartition(SECTION_JOINER)[2]
        for line in passage.text.split("\n"):
            if entry := _ENTRY.match(line):
                if types := types_held(title, lexicon):
                    yield entry[1], types, passage.section
            elif line and not line.startswith((" ", "\t", "- ", "* ")):
                is_title = line.rstrip("*_").endswith(":") or (line.startswith("**") and line.endswith("**"))
                title = plain(line) if is_title and len(line) < _LONGEST_LABEL else title if line[-1] != ":" else ""
