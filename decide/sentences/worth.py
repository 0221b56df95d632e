"""The learned model of sentences: integer weights that `training/sentences.py` writes."""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.signs import Group, Signs, spelt_out
from lorefold.decide.sentences.statement import Statement
from lorefold.decide.sentences.topic import Topic
from lorefold.decide.sentences.wording import has_game_numbers, is_prose, says_nothing

TABLE = Path(__file__).with_name("weights.txt")
UNIT = 100  # a score of this much is one unit of log-odds
PROPERTY = -1  # as a position in the text
_RULED_TYPES = ("spell", "item", "lore", "")  # dice say what these are, but not who a person is
_MOST_KEPT = 1 << 15
_LANE = 20  # bits; the three weights of a sign are packed into one integer, so that one sum serves them all
_HALF = 1 << _LANE - 1
_START = _HALF + (_HALF << _LANE) + (_HALF << 2 * _LANE)


class Worth(NamedTuple):
    """Log-odds in hundredths, so 0 is an even chance, 100 about three in four, and -100 one in four."""

    defines: int  # it tells a stranger what the thing is
    matters: int  # it does so, or is at least about the thing and important
    stands: int  # it bears on the thing, and is understood without the text around it


WORTHLESS = Worth(-10 * UNIT, -10 * UNIT, -10 * UNIT)


def worth_of(statement: Statement, topic: Topic, position: int = 0) -> Worth:
    """`position` counts sentences from the top of the thing's own text."""
    if not may_be_said(statement, topic):
        return WORTHLESS
    words, groups = _signs(topic.lexicon).grouped(statement, topic, position)
    packed = _START + sum(map(_weights().get, words, repeat(0))) + sum(map(_weight_of, groups))
    rest, defines = divmod(packed, 1 << _LANE)
    stands, matters = divmod(rest, 1 << _LANE)
    return Worth(defines - _HALF, matters - _HALF, stands - _HALF)


def total(worth: Worth) -> int:
    """Orders the sentences for a summary."""
    return 2 * (worth.defines + worth.matters) + worth.stands


def is_common_word(word: str) -> bool:
    """Whether many authors write it in small letters."""
    return word in _weights()


def may_be_said(statement: Statement, topic: Topic) -> bool:
    """No weight may pass what is no prose, game numbers, advice, or a "he" that would be misread."""
    lexicon, words = topic.lexicon, statement.words
    if not words or says_nothing(words, lexicon) or not is_prose(statement, lexicon):
        return False
    if topic.type not in _RULED_TYPES and has_game_numbers(statement, lexicon):
        return False
    if words[0] in lexicon.words("instruction_verbs") and not lexicon.words("the_table").isdisjoint(words):
        return False
    is_astray = words[0] in lexicon.words("personal_pronouns") and (statement.rank or not statement.label)
    return not is_astray or lexicon.language != "en" or topic.is_subject_of(statement)


class _GroupWeights(dict[Group, int]):
    def __missing__(self, group: Group) -> int:
        if len(self) > _MOST_KEPT:
            self.clear()
        weight = self[group] = sum(map(_weights().get, spelt_out(group), repeat(0)))
        return weight


_weight_of = _GroupWeights().__getitem__


@lru_cache(maxsize=32)
def _signs(lexicon: Lexicon) -> Signs:
    return Signs(lexicon, _weights())


@cache
def _weights() -> dict[str, int]:
    """A common word is a sign by itself. Every other sign has a space in it."""
    rows = (line.split("\t") for line in TABLE.read_text(encoding="utf-8").splitlines()[1:])
    return {sign: int(a) + (int(b) << _LANE) + (int(c) << 2 * _LANE) for sign, a, b, c in rows}
