"""Where a text's opening says that its subject is: "a district of Dun", "an inn in the east of [[the Vale]]"."""

from __future__ import annotations

import re

from lorefold.decide.kinds.clues import kind_of_name
from lorefold.mappers.draft import LOCATION, Link
from lorefold.mappers.refs import Ref, if_known, refs_in
from lorefold.mappers.statements import Statement, words_in
from lorefold.mappers.topic import Topic
from lorefold.mappers.wording import phrases
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import name_key
from lorefold.world.text import plain

_PLACED_TYPES = frozenset({"location", "region", "character", "faction", "event", "conflict"})
_SENTENCES_TRIED = 4
_NAME = r"[A-ZÀ-Þ][\w'’-]*(?: (?:of (?:the )?)?[A-ZÀ-Þ][\w'’-]*)*"
_PREPOSITION = re.compile(r"\b(?i:(in|within|inside|on|at|of)) (?:the )?(?:(?:north|south|east|west|centr)\w* )?")


def place_in_text(public: list[Statement], topic: Topic) -> Link | None:
    if topic.type not in _PLACED_TYPES:
        return None
    for statement in public[:_SENTENCES_TRIED]:
        if statement.hedge or statement.is_quoted or statement.label:
            continue
        for found in _PREPOSITION.finditer(statement.text, 0, 240):
            is_there = _puts_it_there(statement, found, topic)
            ref = _named_at(statement.text[found.end() :], statement.passage.text) if is_there else None
            if ref and not _is_no_place(ref, topic):
                # "Of" may as well lead to a parent or a guild, so it makes no stub a place.
                is_sure = topic.type in PLACE_TYPES or found[1].lower() in ("in", "within", "inside")
                return Link(LOCATION, ref._replace(type="location") if is_sure else if_known(_name_of(ref)))
    return None


def _named_at(text: str, markdown: str) -> Ref | None:
    """The link or name that opens the text, unless it only owns what follows, as in "Dun's shadow"."""
    linked = {plain(ref.words).removeprefix("the "): ref for ref in refs_in(markdown[:1200])}
    for words in sorted(linked, key=len, reverse=True):
        rest = text.removeprefix(words)
        if rest != text and not rest[:1].isalnum():
            return None if rest.startswith(("'s", "’s")) else linked[words]
    name = re.match(_NAME, text)
    return if_known(name[0]) if name and not name[0].endswith(("'s", "’s")) else None


def _puts_it_there(statement: Statement, found: re.Match[str], topic: Topic) -> bool:
    lexicon, preposition = topic.lexicon, found[1].lower()
    before = words_in(statement.text[: found.start()])
    verbs = phrases(lexicon, "placing_verbs")
    verb = max(at for at in range(len(before)) if verbs.length_at(before, at)) if verbs.are_in(before) else None
    if not lexicon.words("displacing_words").isdisjoint(before[max((verb or 0) - 2, 0) :]) or not before:
        return False
    if preposition == "of" and not _is_part(before, topic):
        return False
    if verb is not None and (verb == 0 or topic.is_subject_of(statement)):
        return True
    is_said_of_it = topic.is_defined_by(statement) or topic.is_described_by(statement)
    return is_said_of_it and len(before) < 18 and (topic.type in PLACE_TYPES or preposition != "on")


def _is_part(before: list[str], topic: Topic) -> bool:
    """ "A quarter of", "in the east of" and "the reeve of" lead to where it is, and "east of" does not."""
    lexicon, last = topic.lexicon, before[-1]
    if last in lexicon.words("bearings"):
        return "in" in before[-4:-1]
    kind = lexicon.word(last)
    if last in lexicon.words("part_nouns") or (kind and kind.type in PLACE_TYPES):
        return topic.type in PLACE_TYPES or not {"in", "on", "at", "within"}.isdisjoint(before[-5:])
    return bool(kind and kind.type == topic.type == "character")


def _is_no_place(ref: Ref, topic: Topic) -> bool:
    name = _name_of(ref)
    kind = kind_of_name(name, topic.lexicon)
    return name_key(name) in map(name_key, topic.names) or bool(kind and kind.type not in PLACE_TYPES)


def _name_of(ref: Ref) -> str:
    return ref.ways[0][1].rpartition("/")[2] if ref.ways and ref.ways[0][0] != "id" else ref.words
