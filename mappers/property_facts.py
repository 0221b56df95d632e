"""Which properties become key facts. The rest are listed in a passage."""

from __future__ import annotations

from lorefold.decide.sentences.statement import words_in
from lorefold.decide.sentences.topic import Topic
from lorefold.decide.sentences.worth import PROPERTY, is_common_word
from lorefold.mappers.candidate import Candidate
from lorefold.mappers.draft import Draft
from lorefold.mappers.facts import (
    MOST_FACTS,
    is_new,
    worth_alone,
)
from lorefold.mappers.migration import Migration
from lorefold.mappers.properties import Migrated, as_passages
from lorefold.world.chunk import Fact
from lorefold.world.text import as_sentence

ROOM_FOR_PROPERTIES = 8
_FEW_FACTS = 6
_FEW_WORDS = 6
_BOOKKEEPING = -50  # a property that is worth less


def set_aside_bookkeeping(draft: Draft, migrated: Migrated, topic: Topic) -> None:
    """A note's properties serve its author's tools as often as they tell of the thing."""
    is_a_note = draft.is_page and draft.shape == "typed" and not (draft.was_exported or draft.source_id)
    if not is_a_note or topic.type == "session" or not topic.lexicon.types[topic.type].core:
        return
    for fact, prop in list(migrated.facts):
        if not fact.secret and worth_alone(fact.text, topic, PROPERTY).stands < _BOOKKEEPING:
            migrated.facts.remove((fact, prop))
            migrated.details.append(prop)


def add_property_facts(candidate: Candidate, migrated: Migrated, migration: Migration) -> None:
    chunk = candidate.chunk
    if not (migrated.facts or migrated.spare_facts or migrated.details or migrated.stats):
        return
    room = max(ROOM_FOR_PROPERTIES, MOST_FACTS - len(chunk.facts))
    said = [set(words_in(text)) for text in (chunk.summary, *(fact.text for fact in chunk.facts if not fact.secret))]

    def is_said(fact: Fact) -> bool:
        label, words = map(words_in, fact.text.partition(": ")[::2])
        if len(words) > _FEW_WORDS:
            return not is_new(words, said)
        is_a_kind = candidate.is_page and bool(words) and all(map(is_common_word, words))  # "Class: rogue"
        is_in_name = bool(words) and {*label, *words_in(chunk.name)}.issuperset(words)  # "Family: Vane family"
        is_the_summary = bool(words) and words == words_in(chunk.summary)[1:]  # "Type: tower shield"
        return is_in_name or is_the_summary or (is_a_kind and any(each >= set(words) for each in said))

    judged = [(fact, prop, is_said(fact)) for fact, prop in migrated.facts]
    migrated.details += [prop for _, prop, is_repeat in judged if is_repeat]
    migrated.facts = [(fact, prop) for fact, prop, is_repeat in judged if not is_repeat]
    if len(migrated.facts) <= room + 2:
        room += 2
    known = {fact.text.casefold() for fact in chunk.facts}
    known.update(as_sentence(f"{name}: {value}").casefold() for name, value in chunk.fields.items())
    filled = {as_sentence(value) for value in chunk.fields.values() if isinstance(value, str) and value[0:1].isalpha()}
    migrated.spare_facts = [
        fact for fact in migrated.spare_facts if fact.text.partition(": ")[2] not in filled and not is_said(fact)
    ]
    chunk.facts += [fact for fact, _ in migrated.facts[:room] if fact.text.casefold() not in known]
    details = [*(prop for _, prop in migrated.facts[room:]), *migrated.details]
    chunk.passages += as_passages(details, "Details", migration) + migrated.stats
    known.update(fact.text.casefold() for fact in chunk.facts)
    spare = {fact.text: fact for fact in migrated.spare_facts if fact.text.casefold() not in known}
    chunk.facts += list(spare.values())[: max(2, _FEW_FACTS - len(chunk.facts))]
