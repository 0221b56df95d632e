"""The summary of a session whose author wrote none: the few clauses that tell what the party did."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace
from itertools import accumulate, islice
from math import log2

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.clauses import first_clauses
from lorefold.decide.sentences.statement import SECTION_JOINER, Statement, words_in
from lorefold.decide.sentences.topic import TOLD_TYPES, Topic
from lorefold.decide.sentences.wording import is_listed, is_prose, is_scrawl, leans_back, phrases
from lorefold.decide.sentences.worth import is_common_word, may_be_said, worth_of
from lorefold.world.text import as_sentence

_MOST_EVENTS = 3
_MOST_TRIED = 600  # sentences
_LONGEST_EVENT = 140  # characters
_NEAR_THE_TOP = 10  # sentences
_NEARLY = 60
_HEAVIEST_NAME = 3
_BY_THE_PARTY = 2
_WORTH_TELLING = 4
_SCENE_SETTING = re.compile(
    r"(?:After|As|When|Once|While|Upon|On|In|At|With|Back|Finally|Eventually|Later|Meanwhile|Today)\b[^,]{0,80}, "
)
_NAME = re.compile(r"(?<= )[A-Z][^\W\d_]{2,}")
_VERB_ENDINGS = ("s", "es", "d", "ed")
_POINTS_BACK = frozenset({"he", "she", "him", "his", "her", "it", "them"})


def main_events(statements: list[Statement], topic: Topic, room: int) -> list[Statement]:
    """In the order of play, and in `room` characters. A story without deeds is told by its opening.

    Each deed is the weightiest that is not about the same things as those chosen before.
    """
    story = [each for each in statements if not is_beside_the_story(each, topic)]
    if all(each.is_quoted for each in story):  # then the quotation is the story, and no speech within it
        story = [replace(each, is_quoted=each.text[0] in '"“') for each in story]
    tried = story[:: -(-len(story) // _MOST_TRIED) or 1]
    uses = Counter(name.lower() for each in tried for name in _NAME.findall(each.text))
    names = {name: min(log2(count + 1), _HEAVIEST_NAME) for name, count in uses.items()}
    names |= {word: _HEAVIEST_NAME for word in topic.own_words if len(word) > 3 and not topic.lexicon.word(word)}
    deeds = dict(filter(None, (_deed_in(each, topic.lexicon) for each in tried)))

    def weight(deed: Statement) -> float:
        return deeds[deed] + sum(sorted(names.get(word, 0) for word in set(deed.words[1:]))[-2:])

    chosen: list[Statement] = []
    for _ in range(_MOST_EVENTS):
        left = room - sum(len(each.text) + 2 for each in chosen) - 2
        best = max((each for each in deeds if each not in chosen and len(each.text) < left), key=weight, default=None)
        if best and weight(best) >= _WORTH_TELLING:
            chosen.append(best)
            names |= dict.fromkeys(best.words, 0)
    told = [each for each in deeds if each in chosen]
    if len(told) > 1:
        return told
    lines = islice((each for each in story if _is_a_line_of_it(each, topic)), _NEAR_THE_TOP)
    stands = {each: worth_of(each, topic).stands for each in lines}
    least = 0 if told else min(0, max(stands.values(), default=0)) - _NEARLY
    opening = [each for each in stands if stands[each] > least][:_MOST_EVENTS]
    is_there = all(any(deed.words[-3:] == each.words[-3:] for each in opening) for deed in told)
    return _as_many_as_fit(opening if is_there else [*opening[:1], *told], room) or told


def _is_a_line_of_it(statement: Statement, topic: Topic) -> bool:
    is_plain = not (statement.label or statement.hedge or statement.is_quoted or statement.depth or statement.is_title)
    return is_plain and len(statement.words) > 2 and statement.text[0] != "[" and may_be_said(statement, topic)


def _as_many_as_fit(statements: list[Statement], room: int) -> list[Statement]:
    ends = accumulate(len(each.text) + 2 for each in statements)
    return [each for each, end in zip(statements, ends, strict=True) if end < room]


def is_beside_the_story(statement: Statement, topic: Topic) -> bool:
    """A list of who was there or what they found, or a part on the session before or on plans for the next."""
    lexicon = topic.lexicon
    titles = (*statement.passage.section.split(SECTION_JOINER), statement.heading, statement.label)
    if any(title and is_listed(title, "other_session_labels", lexicon) for title in titles):
        return True
    is_entry = statement.is_item and lexicon.words("words_for_the_party").isdisjoint(statement.words[:2])
    listed = lexicon.category(statement.heading) if is_entry else None
    return bool(listed and listed.plural and listed.type not in TOLD_TYPES)


def _deed_in(statement: Statement, lexicon: Lexicon) -> tuple[Statement, int] | None:
    """Its main clause and a weight, if that says that the party or someone with a name moved the story on."""
    text = statement.value
    text = text[found.end() :] if (found := _SCENE_SETTING.match(text)) else text
    words = words_in(text[:80])
    if statement.hedge or statement.is_quoted or not words:
        return None
    article = words[0] == "the"
    party = phrases(lexicon, "words_for_the_party").length_at(words, article)
    capitals = next((at for at, word in enumerate(text.split()[:5]) if not word[0].isupper()), 0)
    is_named = capitals > article and (article or not is_common_word(words[0]))
    subject = party + article if party else capitals * is_named
    if not subject or not (weight := _weight_of_verb(words[subject : subject + 4], lexicon)):
        return None
    text = text if len(text) <= _LONGEST_EVENT else first_clauses(text, _LONGEST_EVENT)
    deed = replace(statement, text=as_sentence(text.rstrip("!")), label="", rank=0)
    if len(deed.words) < subject + 3 or not _POINTS_BACK.isdisjoint(deed.words[: subject + 4]):
        return None
    if not is_prose(deed, lexicon) or is_scrawl(text) or leans_back(deed.words, lexicon):
        return None
    return deed, weight + _BY_THE_PARTY * bool(party) - bool(statement.depth)


def _weight_of_verb(words: list[str], lexicon: Lexicon) -> int:
    for word in words:
        forms = (word, *map(word.removesuffix, _VERB_ENDINGS))
        if weight := next(filter(None, map(lexicon.table("weighty_deeds").get, forms)), ""):
            return int(weight)
        if not (word.endswith("ly") or word in lexicon.words("before_a_deed")):
            break
    return 0
