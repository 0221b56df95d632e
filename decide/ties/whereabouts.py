"""Whether a preposition leads to where the subject of a text is, and whether a list holds what lies in it."""

from __future__ import annotations

from enum import IntEnum
from functools import lru_cache

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import Statement, words_in
from lorefold.decide.sentences.topic import Topic
from lorefold.decide.sentences.wording import has_verb, phrases
from lorefold.decide.sentences.worth import worth_of
from lorefold.world.chunk import PLACE_TYPES

PLACED_TYPES = frozenset({"location", "region", "character", "faction", "event", "conflict", "item", "creature"})
_NEEDING_A_VERB = ("item", "creature")
_MAY_DEFINE = -80
_FURTHEST, _A_PHRASE = 18, 7  # words


class Lead(IntEnum):
    ELSEWHERE = 0
    THERE_IF_A_PLACE = 1
    TO_A_PLACE = 2


def lead_of(before: list[str], preposition: str, statement: Statement, topic: Topic) -> Lead:
    """`before` are the words of the statement up to the preposition."""
    lexicon = topic.lexicon
    verbs = phrases(lexicon, "placing_verbs")
    verb = max(at for at in range(len(before)) if verbs.length_at(before, at)) if verbs.are_in(before) else None
    for at in range(max(verb - 3, 1), verb) if verb else ():  # "A smith who now lives in" is "A smith now in"
        if verb and before[at] in lexicon.words("relative_words"):
            between = [word for word in before[at + 1 : verb] if word not in lexicon.words("copulas")]
            before, verb = [*before[:at], *between, *before[verb + 1 :]], None
    clause = before[max((verb or 0) - 2, 0) :]
    if not lexicon.words("displacing_words").isdisjoint(clause):
        return Lead.ELSEWHERE
    is_place = topic.type in PLACE_TYPES
    if preposition in lexicon.words("placing_prepositions"):
        is_inside = is_place or preposition in ("in", "within", "inside")
        lead = Lead.TO_A_PLACE if is_inside else Lead.THERE_IF_A_PLACE
    else:
        lead = _after_of(before, topic)
    if not lead:
        return lead
    if verb is not None and (verb == 0 or topic.is_subject_of(statement)):
        return lead
    is_near = len(before) < _FURTHEST and (is_place or preposition != "on") and topic.type not in _NEEDING_A_VERB
    return lead if is_near and _says_what_it_is(before, statement, topic) else Lead.ELSEWHERE


def _after_of(before: list[str], topic: Topic) -> Lead:
    """ "A quarter of", "at the top of" and "the reeve of" lead to where it is, and "east of" does not."""
    if not before:
        return Lead.ELSEWHERE
    lexicon, last, is_place = topic.lexicon, before[-1], topic.type in PLACE_TYPES
    prepositions = lexicon.words("placing_prepositions")
    kind = lexicon.word(last)
    if last in lexicon.words("bearings"):
        reach = 4 if before[-3:-2] == ["the"] else 3  # "in the far east"
        is_part = not {"in", "im"}.isdisjoint(before[-reach:-1])
    elif last in lexicon.words("part_nouns") or (kind and kind.type in PLACE_TYPES):
        is_part = is_place or topic.type == "character" or not prepositions.isdisjoint(before[-5:])
    else:
        is_office = topic.type in ("character", "faction") and prepositions.isdisjoint(before[-4:])
        is_spot = bool(prepositions.intersection(before[-4:-2]))
        return Lead.THERE_IF_A_PLACE if is_office or is_spot else Lead.ELSEWHERE
    return Lead.ELSEWHERE if not is_part else Lead.TO_A_PLACE if is_place else Lead.THERE_IF_A_PLACE


def _says_what_it_is(before: list[str], statement: Statement, topic: Topic) -> bool:
    """ "Mira is a smith in" and "Smith in" do. "Her portrait is in" speaks of something else."""
    lexicon = topic.lexicon
    verb = next((at for at, word in enumerate(before) if word in lexicon.words("copulas")), None)
    is_misspelt = verb == 1 and statement.previous is None and before[0][:2] == topic.names[0][:2].lower()
    if verb and not (is_misspelt or topic.is_named_in(before[:verb]) or (verb < 4 and topic.is_subject_of(statement))):
        return False
    is_phrase = len(before) < _A_PHRASE and not has_verb(before, lexicon)
    if is_phrase and statement.previous is None and not topic.is_under_another(statement):
        return True
    return worth_of(statement, topic).defines > _MAY_DEFINE


@lru_cache(maxsize=1 << 10)
def types_held(title: str, lexicon: Lexicon) -> frozenset[str]:
    """The types of those things under this title, on a place's page, that are in the place."""
    words = words_in(title)
    if not lexicon.words("beside_words").isdisjoint(words):
        return frozenset()
    if not lexicon.words("holding_words").isdisjoint(words):
        return frozenset({*PLACE_TYPES, "character"})
    kind = lexicon.category(title.rstrip(":"))
    if kind and kind.plural and kind.type in PLACE_TYPES:
        return frozenset(PLACE_TYPES)
    return frozenset({"character"} if kind and kind.plural and kind.type == "character" and not kind.tag else ())


def may_say_where(statement: Statement) -> bool:
    """Not if it is doubted or spoken. One with "here" in it sets the place that it names against this one."""
    return not (statement.hedge or statement.is_quoted or "here" in statement.words)
