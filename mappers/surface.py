"""Writes a chunk's recall surface, which is its summary and key facts, and keeps the text that these leave out."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import Statement, words_in
from lorefold.decide.sentences.topic import Topic
from lorefold.decide.sentences.worth import Worth, worth_of
from lorefold.mappers.candidate import Candidate
from lorefold.mappers.draft import Draft
from lorefold.mappers.facts import (
    MOST_FACTS,
    SOUND,
    choose_facts,
    fact_of,
    holds_all,
    is_new,
    recurring_labels,
    worth_alone,
    worth_lending,
)
from lorefold.mappers.migration import label_key
from lorefold.mappers.properties import Migrated
from lorefold.mappers.property_facts import ROOM_FOR_PROPERTIES, set_aside_bookkeeping
from lorefold.mappers.recap import is_beside_the_story
from lorefold.mappers.summary import weighed
from lorefold.mappers.summary_wording import write_summary
from lorefold.world.chunk import OUTLINE, SUMMARY_LIMIT, Fact

_CHOICE = 8
_MOST_TRIED = 40  # sentences, for the summary
_MOST_WEIGHED = 150  # and for facts, besides those that are hedged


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
    set_aside_bookkeeping(draft, migrated, topic)
    worths = _worths(public, topic)
    own_words, told = write_summary(candidate, draft, public, topic, worths, migrated, kinds, what)

    said = [own_words if chunk.type == "session" else chunk.summary, chunk.name]
    known = [set(words_in(text)) for text in said]
    migrated.spare_facts = list(_worth_keeping(migrated.spare_facts, statements, known, topic))
    others = {
        statement: worths.get(statement) or worth_of(statement, topic, at)
        for at, statement in enumerate(statements)
        if (statement.hedge or (statement not in told and (statement in worths or statement.passage.secret)))
        and statement.text not in draft.lent
        and not (chunk.type == "session" and not statement.hedge and is_beside_the_story(statement, topic))
        and not (statement.label and not statement.hedge and label_key(statement.label) in migrated.settled)
    }
    room = MOST_FACTS - len(draft.facts) - min(len(migrated.facts), ROOM_FOR_PROPERTIES)
    room *= not (draft.summary and draft.summary_composed and kinds == ["rules"])  # a sheet that is only stored
    said += [fact.text for fact in draft.facts if not fact.secret]
    chosen = choose_facts(others, room, topic, said, len(public))
    kept = told + [statement for statement in chosen if statement not in told]
    is_cut = draft.lent or OUTLINE in chunk.summary or len(own_words) > SUMMARY_LIMIT or len(kept) < len(statements)
    if is_cut or not holds_all(draft.passages, kept):
        chunk.passages = draft.passages
    facts = {(fact.text, fact.secret): fact for fact in (*map(fact_of, chosen), *draft.facts)}
    chunk.facts = list(facts.values())
    if not candidate.summary_composed and (draft.summary or not chunk.passages) and (own_words, False) not in facts:
        candidate.summary_fact = Fact(own_words, locator=told[0].passage.locator if told else draft.locator)


def _worth_keeping(
    labelled: list[Fact], statements: list[Statement], known: list[set[str]], topic: Topic
) -> Iterator[Fact]:
    """Each value once, if it stands alone and its label means one thing."""
    if not labelled or topic.type == "session":
        return
    parts = [fact.text.partition(": ")[::2] for fact in labelled]
    recurring = recurring_labels((each.label, each.heading) for each in statements) | recurring_labels(parts)
    recurring.update(each.label for each in statements if each.label and topic.is_under_a_name(each))
    for fact, (label, value) in zip(labelled, parts, strict=True):
        words = words_in(value)
        if label not in recurring and is_new(words, known) and worth_alone(fact.text, topic).stands > 0:
            known = known if fact.secret or len(words) < 3 else [*known, set(words)]
            yield fact


def _worths(public: list[Statement], topic: Topic) -> dict[Statement, Worth]:
    """Of the sentences from the top, until there is a summary and a choice of facts among them."""
    worths, sound, is_defined = {}, 0, False
    for statement, worth in islice(weighed(public, topic), _MOST_WEIGHED):
        worths[statement] = worth
        sound, is_defined = sound + (worth.stands >= SOUND), is_defined or worth.defines > 0
        if sound >= _CHOICE and (is_defined or len(worths) >= _MOST_TRIED):
            break
    return worths
