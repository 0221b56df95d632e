"""Writes a chunk's recall surface, which is its summary and key facts, and keeps the text that these leave out."""

from __future__ import annotations

import re
from itertools import chain, islice
from typing import NamedTuple

from lorefold.decide.lexicon import Lexicon
from lorefold.mappers.candidate import Candidate
from lorefold.mappers.draft import LOCATION, Draft
from lorefold.mappers.facts import MOST_FACTS, choose_facts, fact_of, holds_all, worth_lending
from lorefold.mappers.migration import Migration, label_key
from lorefold.mappers.properties import Migrated, as_passages
from lorefold.mappers.sessions import cast_of
from lorefold.mappers.statements import Statement
from lorefold.mappers.summary import (
    TOLD_TYPES,
    authors_summary,
    composed_summary,
    fitting,
    is_bare_kind,
    opening_of,
    summary_from,
)
from lorefold.mappers.topic import Topic
from lorefold.mappers.wording import is_prose, is_scrawl
from lorefold.world.chunk import SUMMARY_LIMIT, Chunk, Fact
from lorefold.world.names import name_key
from lorefold.world.text import as_sentence, clip, plain

_ONLY_A_KIND = re.compile(r"An? (?:\S+|piece of lore)\.")
_FEW_FACTS = 6
_FEW_LINES = 4
_ROOM_FOR_PROPERTIES = 8


class Text(NamedTuple):
    """`statements` are those of the Draft's passages, and `public` all that a summary may be taken from."""

    draft: Draft
    statements: list[Statement]
    public: list[Statement]
    lexicon: Lexicon


def write_surface(candidate: Candidate, text: Text, migrated: Migrated, kinds: list[str], what: str = "") -> None:
    """`what` says what the chunk is, where neither its text nor its type and fields can."""
    chunk, (draft, statements, public, lexicon) = candidate.chunk, text
    topic = Topic([draft.name, *(alias.name for alias in chunk.aliases if not alias.secret)], lexicon, chunk.type)
    if draft.stub and draft.shape == "prose":
        draft.facts = worth_lending(draft.facts, topic)
    told, says_what = ([], True) if draft.summary else _told(public, topic, migrated, bool(kinds or what))
    composed = what or composed_summary(chunk, kinds, _place_of(draft))
    opener = what or ("" if says_what else _opener(chunk, kinds if draft.is_page else [], told))
    if chunk.type == "session" and not says_what:
        told = told if told and _sets_the_scene(told[0], topic) else []
        if cast := cast_of(draft):
            opener = composed = f"{composed.removesuffix('.')}, featuring {cast}."
    elif not (told or draft.summary or draft.stub) and _ONLY_A_KIND.fullmatch(composed):
        told = _first_sentence(public, topic, draft)
        opener = _opener(chunk, kinds, told)
    own_words = plain(draft.summary) or " ".join(as_sentence(statement.value) for statement in told)
    candidate.summary_composed = not own_words or draft.summary_composed
    if not own_words:
        chunk.summary = clip(composed, SUMMARY_LIMIT)
    else:
        is_room = opener and len(opener) + len(own_words) < SUMMARY_LIMIT
        chunk.summary = f"{opener} {own_words}" if is_room else clip(own_words, SUMMARY_LIMIT)

    migrated.spare_facts = [f for f in migrated.spare_facts if f.text.partition(": ")[2] not in chunk.summary]
    others = [
        statement
        for statement in statements
        if (statement.hedge or statement not in told)
        and statement.text not in draft.lent
        and not (statement.label and not statement.hedge and label_key(statement.label) in migrated.settled)
        and not is_bare_kind(statement.text, lexicon)
    ]
    said = own_words if chunk.type == "session" else chunk.summary
    room = MOST_FACTS - len(draft.facts) - min(len(migrated.facts), _ROOM_FOR_PROPERTIES)
    chosen = choose_facts(
        others, room, topic, [said, chunk.name, *(fact.text for fact in draft.facts if not fact.secret)]
    )
    kept = told + [statement for statement in chosen if statement not in told]
    if draft.lent or len(own_words) > SUMMARY_LIMIT or not holds_all(draft.passages, kept):
        chunk.passages = draft.passages
    facts = {(fact.text, fact.secret): fact for fact in (*map(fact_of, chosen), *draft.facts)}
    chunk.facts = list(facts.values())
    if not candidate.summary_composed and (draft.summary or not chunk.passages) and (own_words, False) not in facts:
        candidate.summary_fact = Fact(own_words, locator=told[0].passage.locator if told else draft.locator)


def _told(public: list[Statement], topic: Topic, migrated: Migrated, can_compose: bool) -> tuple[list[Statement], bool]:
    """The sentences to sum it up by, and whether they say what it is."""
    given = [each for each in public if each.passage is migrated.description]
    given = given if given and is_prose(given[0], topic.lexicon) else []
    own = authors_summary(public, topic)
    if given and migrated.is_summary:
        return fitting(given), True
    if own:
        return own, True
    opening = given[0] if given else opening_of(public, topic.names, topic.lexicon, topic.type)
    is_optional = can_compose and not given and topic.type not in TOLD_TYPES
    if opening is None or (is_optional and topic.is_passed_over_by(opening)):
        return [], False
    is_aside = opening.heading == opening.section and topic.is_under_another(opening)
    if is_optional and is_aside and not topic.is_subject_of(opening):
        return [], False
    if is_optional and opening.hedge:
        return [], False  # it stands among the facts, with its doubt
    says_what = (
        (bool(given) and topic.type != "character") or topic.is_defined_by(opening) or topic.is_described_by(opening)
    )
    return summary_from(opening, public, topic), says_what


def _first_sentence(public: list[Statement], topic: Topic, draft: Draft) -> list[Statement]:
    """One that is about the thing says more than "A place.", even if it does not say what the thing is."""
    whole = (each for each in public if len(each.words) > 4 and not (each.hedge or each.text in draft.lent))
    about = (each for each in whole if topic.is_subject_of(each) and topic.stands_alone(each))
    jotted = (each for each in public[:2] if len(public) <= _FEW_LINES and _is_caption(each, topic, draft))
    fit = (each for each in chain(about, jotted) if is_prose(each, topic.lexicon) and not topic.is_rules(each))
    return list(islice(fit, 1))


def _is_caption(statement: Statement, topic: Topic, draft: Draft) -> bool:
    """A few words that are all that a note says, as "Harbour Master's Aide" may be."""
    is_aside = (
        statement.is_item or statement.heading or statement.label or statement.hedge or statement.text in draft.lent
    )
    is_news = len(statement.words) > 1 and not topic.is_named_in(statement.words)
    return (
        is_news and not is_aside and not topic.is_instruction(statement) and not topic.lexicon.is_topic(statement.text)
    )


def _sets_the_scene(statement: Statement, topic: Topic) -> bool:
    """A recap's first line does so unless it is a jotting, such as "two days passed"."""
    is_whole = len(statement.words) > (3 if statement.text[-1] in ".!。" and not statement.is_item else 8)
    return (
        (is_whole or not statement.text.isascii()) and topic.stands_alone(statement) and not is_scrawl(statement.text)
    )


def _opener(chunk: Chunk, kinds: list[str], told: list[Statement]) -> str:
    """ "A dwarf smith.", to stand before a sentence that does not say so. It names no other chunk."""
    if chunk.type == "session":
        return ""
    telling = {"character": ("species", "occupation"), "deity": ("domains",)}.get(chunk.type, ())
    if any(name in chunk.fields for name in telling):
        return composed_summary(chunk, kinds)
    said = name_key(" ".join([chunk.name, *(statement.text for statement in told)]))
    is_news = kinds and chunk.type != "lore" and kinds[0].replace("-", " ") not in said
    return composed_summary(chunk, kinds) if is_news else ""


def _place_of(draft: Draft) -> str:
    return next((link.ref.words for link in draft.links if link.role == LOCATION and not link.secret), "")


def add_property_facts(chunk: Chunk, migrated: Migrated, migration: Migration) -> None:
    """Properties fill what room is left among the facts, and the rest are listed in a passage."""
    if not (migrated.facts or migrated.spare_facts or migrated.details or migrated.stats):
        return
    room = max(_ROOM_FOR_PROPERTIES, MOST_FACTS - len(chunk.facts))
    if len(migrated.facts) <= room + 2:
        room += 2
    known = {fact.text.casefold() for fact in chunk.facts}
    filled = {as_sentence(value) for value in chunk.fields.values() if isinstance(value, str) and value[0:1].isalpha()}
    filled.add(as_sentence(chunk.name))
    migrated.spare_facts = [fact for fact in migrated.spare_facts if fact.text.partition(": ")[2] not in filled]
    chunk.facts += [fact for fact, _ in migrated.facts[:room] if fact.text.casefold() not in known]
    details = [*(prop for _, prop in migrated.facts[room:]), *migrated.details]
    chunk.passages += as_passages(details, "Details", migration) + migrated.stats
    known.update(fact.text.casefold() for fact in chunk.facts)
    spare = {fact.text: fact for fact in migrated.spare_facts if fact.text.casefold() not in known}
    chunk.facts += list(spare.values())[: max(2, _FEW_FACTS - len(chunk.facts))]
