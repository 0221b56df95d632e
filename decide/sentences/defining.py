"""Sentences that say by their very form what a thing is, and the openings of longer ones that do."""

from __future__ import annotations

import re
from dataclasses import replace

from lorefold.decide.hearsay import hedge_of, may_hedge
from lorefold.decide.identity import near_types
from lorefold.decide.kinds.clues import kind_described
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.clauses import clause_cuts, first_clauses
from lorefold.decide.sentences.statement import Statement, words_in
from lorefold.decide.sentences.topic import Topic
from lorefold.decide.sentences.wording import LONGEST_TIDY, has_verb, is_prose
from lorefold.decide.sentences.worth import Worth, worth_of
from lorefold.world.chunk import SUMMARY_LIMIT

SURELY_DEFINES = 20
_TOP = 3  # sentences
_INDEFINITE = ("A ", "An ")
_IS_A = re.compile(
    r"((?:[\w'’-]+ ){0,5}?[\w'’-]+)(?: ?[(—,][^()—]{1,80}?[)—,])? ?"
    r"\b(?:is|are|was|were) (?:\w+ly |now |once )?(?:an?|the|one of|(?:[A-Z]\w* )*\w+['’]s) "
)


def is_definition(statement: Statement, topic: Topic) -> bool:
    """As "Wyrms are a race of…" and "Nature: A floating city" are."""
    value, lexicon = statement.value, topic.lexicon
    if len(statement.words) < 4 or statement.is_quoted or statement.depth or not is_prose(statement, lexicon):
        return False
    if found := _IS_A.match(value):
        others = set(words_in(found[1])) - topic.name_words
        is_plain = others.isdisjoint({"s", "of", *lexicon.words("third_person")}) and topic.is_subject_of(statement)
        return is_plain or found[1].removeprefix("The ") == topic.names[0].removeprefix("The ")
    is_own = value.startswith(_INDEFINITE) and not (statement.rank or topic.is_under_another(statement))
    described = kind_described(value, [], lexicon) if is_own and topic.type != "character" else None
    return bool(described and described[1] and near_types(described[0].type, topic.type))


def defining_openings(statements: list[Statement], topic: Topic) -> dict[Statement, Worth]:
    """A sentence that is too long, or goes on to a rumour or a list, may still open by saying what the thing is."""
    found = {}
    for at, statement in enumerate(statements[:_TOP]):
        if not (cut := _opening(statement, topic.lexicon)):
            continue
        opening = replace(statement, text=f"{cut}.", hedge=None)
        worth = worth_of(opening, topic, at)
        is_a_phrase = cut.startswith(_INDEFINITE) or not has_verb(opening.words, topic.lexicon)
        is_likely = worth.defines > 0 and (is_a_phrase or not statement.hedge)
        if is_likely or is_definition(opening, topic):
            # A whole sentence that surely says what it is goes before the first half of a rumour.
            most = SURELY_DEFINES + 1 if statement.hedge else worth.defines
            fits = not statement.hedge and LONGEST_TIDY < len(statement.text) < SUMMARY_LIMIT
            found[statement if fits else opening] = worth._replace(defines=min(worth.defines, most))
    return found


def _opening(statement: Statement, lexicon: Lexicon) -> str:
    text = statement.text
    if statement.hedge:
        cuts = clause_cuts(text) if may_hedge(text, lexicon) else []  # else it stands under "Rumours"
        return next((cut for cut in reversed(cuts) if not hedge_of(cut, lexicon)), "")
    if len(text) > LONGEST_TIDY:
        return first_clauses(text, LONGEST_TIDY)
    return text.partition(":")[0] if ":" in text and text.startswith(_INDEFINITE) and not statement.label else ""
