"""How much more evidence than usual a name needs in one text, in log-odds."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from lorefold.decide.words.uses import Sentence

_LONG_TEXT = 300  # sentences
_LONG_TALK = 1000  # sentences
_MANY_FILES = 40
_KNOWN_SHARE = 0.7  # of the words, in a language that there is a pack for


class Wariness(NamedTuple):
    within_a_sentence: float
    at_its_start: float


def wariness(lines: Sequence[Sentence], is_marked_up: bool, files: int, is_spoken: bool, has_pages: bool) -> Wariness:
    """`is_marked_up` is true where the author keeps a page for each thing, or links, and so has said what matters."""
    # Among many pages, a name that has none is seldom worth a file, and is wrong one time in four.
    more = 0.85 * (is_marked_up and files >= _MANY_FILES)
    known = [line.words.zipf(token.text) > 2 for line in lines[:60] for token in line.tokens if token.text.islower()]
    is_unknown = sum(known) < _KNOWN_SHARE * len(known)
    if is_unknown and has_pages:
        bar = math.inf  # no name can be told from the declined forms of those that have pages
    elif is_spoken and len(lines) > _LONG_TALK:
        bar = 1.5  # hours at a table stray to real people, shops and films
    elif lines[0].in_recap:
        bar = 0.75 * is_marked_up + more  # play brings up things faster than pages are written
    elif is_marked_up or sum(line.is_aside for line in lines) > len(lines) / 3:
        bar = 1.5 + more  # a rule book is full of capitals that name nothing
    else:
        bar = 0.75 * (len(lines) > _LONG_TEXT)  # there, a name that is dropped once is not worth a file
    at_its_start = 0.0 if lines[0].words.nouns_have_capitals else 0.5
    # In an unknown language, every word that opens a sentence looks made up.
    return Wariness(bar, bar + (2.0 if is_unknown else at_its_start))
