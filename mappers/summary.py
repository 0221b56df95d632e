"""The summary: the author's own, else the sentence that says what the thing is, else one made from its fields."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import islice, takewhile

from lorefold.decide.lexicon import Lexicon
from lorefold.mappers.statements import SECTION_JOINER, Statement
from lorefold.mappers.topic import Topic
from lorefold.mappers.wording import is_listed, is_prose, says_nothing
from lorefold.world.chunk import SUMMARY_LIMIT, Chunk
from lorefold.world.names import name_key, phrase_key
from lorefold.world.text import as_sentence, with_article

_MOST_TRIED = 30
_NEAR_THE_TOP = 5
_SHORT_SUMMARY = 16
_LEAST_SCORE = 0.6
_UNBEATABLE = 4.5  # the lead names the thing and says what it is
_PLACE_NAME = re.compile(r"(?!(?:Unknown|None|Various|Anywhere)$)(?!.* (?:in|at|with|by) ).{1,80}")
_PLAIN_VALUE = re.compile(r"[^:|]{1,39}")
_GENERIC_NOUNS = {"lore": "piece of lore", "session": "session of play", "location": "place"}
TOLD_TYPES = ("lore", "session", "event", "quest", "conflict")  # their text tells of them without naming them


def authors_summary(statements: list[Statement], topic: Topic) -> list[Statement]:
    """As many sentences as fit of what is labelled a summary, wherever it stands."""
    lexicon = topic.lexicon
    for at, first in enumerate(statements):
        if not (first.label or (first.previous is None and first.heading)):
            continue
        is_labelled = is_listed(first.label, "summary_labels", lexicon) and not topic.is_under_another(first)
        above = first.passage.section.rpartition(SECTION_JOINER)[0]
        is_headed = is_listed(first.heading, "summary_labels", lexicon) and statements[0].passage.section.startswith(
            above
        )
        if is_labelled or (is_headed and (not first.label or first.label == first.heading)):
            run = [first, *takewhile(lambda each: each.rank, statements[at + 1 :])]
            if is_prose(first, topic.lexicon) and not says_nothing(first.words, lexicon):
                return fitting(run)
    return []


def fitting(run: list[Statement]) -> list[Statement]:
    length = len(run[0].value)
    for at, statement in enumerate(run[1:], 1):
        length += len(statement.text) + 1
        if length >= SUMMARY_LIMIT or statement.hedge:
            return run[:at]
    return run


def opening_of(statements: Iterable[Statement], names: list[str], lexicon: Lexicon, type: str = "") -> Statement | None:
    """The statement that best introduces the thing, if any does."""
    topic = Topic(names, lexicon, type)
    best, best_score, is_first = None, _LEAST_SCORE, True
    for position, statement in enumerate(islice(statements, _MOST_TRIED)):
        if statement.rank > 2 or not _may_open(statement, topic):
            continue
        score = _introduces(statement, topic, is_first, position < _NEAR_THE_TOP) + 1.5 * _is_in_lead(statement, topic)
        score += 0.8 * is_first + 0.3 * (statement.text[-1] in ".。") - 0.03 * position - 0.6 * statement.rank
        score -= 1.5 * statement.is_quoted + 1.5 * bool(statement.hedge) + 0.5 * (len(statement.text) > SUMMARY_LIMIT)
        is_first = is_first and statement.is_title
        if score > best_score:
            best, best_score = statement, score
        if best_score > _UNBEATABLE:
            break
    return best


def _may_open(statement: Statement, topic: Topic) -> bool:
    text, label, lexicon = statement.value, statement.label, topic.lexicon
    if label and not (is_listed(label, "describing_labels", lexicon) or topic.is_named_in(name_key(label).split())):
        return False
    if topic.type not in TOLD_TYPES and len(text) < 80:
        titles = {phrase_key(text), phrase_key(text.partition(" (")[0]) if text[-1] == ")" else ""}
        if not titles.isdisjoint(map(name_key, topic.names)):
            return False
    if len(text) < 30:  # a composed summary says more than a bare kind or a price
        is_price = text[:1].isdigit() and text.count(" ") < 2
        if (
            is_price
            or is_bare_kind(text, lexicon)
            or lexicon.is_topic(text)
            or name_key(text) in lexicon.words("peoples")
        ):
            return False
    return is_prose(statement, lexicon) and not says_nothing(statement.words, lexicon)


def _is_in_lead(statement: Statement, topic: Topic) -> bool:
    heading = statement.heading
    if not heading:
        return True
    is_listed_lead = any(is_listed(heading, name, topic.lexicon) for name in ("lead_topics", "describing_labels"))
    return is_listed_lead or topic.is_named_in(name_key(heading).split())


def _introduces(statement: Statement, topic: Topic, is_first: bool, is_early: bool) -> float:
    words = statement.words
    if topic.is_defined_by(statement):
        return 2.7 + 0.8 * topic.is_named_in(words[:5])
    is_description = topic.is_described_by(statement)
    if ">" in statement.text or "→" in statement.text:
        return -2
    if topic.is_instruction(statement) or (statement.is_title and not is_description):
        return -3
    if statement.depth or topic.is_rules(statement) or not (is_first or topic.stands_alone(statement)):
        return -2
    if is_description:
        return 2.2 if is_early else 0.6
    score = 0.8 * topic.is_subject_of(statement) + 0.5 * topic.is_named_in(words) + 0.7 * (topic.type in TOLD_TYPES)
    is_scrap = statement.text.isascii() and (statement.is_item or statement.text[-1] != ".")
    return score - 0.5 * topic.is_under_another(statement) - max(4 - len(words), 0) * is_scrap


def is_bare_kind(text: str, lexicon: Lexicon) -> bool:
    kind = lexicon.word(text) if len(text) < 30 else None
    return bool(kind and not kind.plural)


def summary_from(opening: Statement, statements: list[Statement], topic: Topic) -> list[Statement]:
    """The opening, with the next sentence or bullet if it says too little alone."""
    if len(opening.text) >= _SHORT_SUMMARY or opening.hedge:
        return [opening]
    following = next((each for each in statements if each.previous is opening), None)
    if not following or following.depth or (following.label and not following.rank) or following.is_title:
        return [opening]
    return (
        fitting([opening, following])
        if is_prose(following, topic.lexicon) and topic.stands_alone(following)
        else [opening]
    )


def composed_summary(chunk: Chunk, kinds: list[str], place: str = "") -> str:
    """For a thing that no sentence introduces, one made of its kind, fields and place: "A dwarf smith in Dun."."""
    fields = {name: str(value) for name, value in chunk.fields.items() if _PLAIN_VALUE.fullmatch(str(value))}
    noun = kinds[0].replace("-", " ") if kinds else _GENERIC_NOUNS.get(chunk.type, chunk.type.replace("_", " "))
    if noun == "rules":
        return "Rules of the game."
    if chunk.type == "session" and "number" in fields:
        return f"Notes from session {fields['number']}."
    if chunk.type == "character" and ("species" in fields or "occupation" in fields):
        trade = fields.get("occupation") or (noun if kinds else "")
        noun = " ".join(filter(None, (_common(fields.get("species", "")), _common(trade))))
    elif chunk.type == "creature":
        noun = " ".join(filter(None, (fields.get("size"), fields.get("creatureType", noun)))).lower()
    elif chunk.type == "item":
        noun = f"{fields.get('rarity', '').lower()} {noun}".strip()
    elif chunk.type == "deity" and "domains" in fields:
        noun = f"{noun} of {_common(fields['domains'])}"
    where = f" in {place}" if _PLACE_NAME.fullmatch(place) and chunk.type not in ("deity", "lore", "session") else ""
    return as_sentence(f"{with_article(noun, capital=True)}{where}")


def _common(words: str) -> str:
    """ "Wood Elf" as it reads in mid-sentence; a phrase that may hold a name keeps its capitals."""
    head = re.split(" (?:of|at|in|for|to|with|from) ", words)[0]
    return words if "'s" in head or head.isupper() else head.lower() + words[len(head) :]
