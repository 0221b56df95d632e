"""Recall itself: shortlist from the index, rank, decide whether the world has an answer, and read only the best."""

from __future__ import annotations

import heapq
from dataclasses import replace
from functools import partial
from itertools import islice

from lorefold.views.audience.audience import NOTHING_REVEALED, Audience
from lorefold.views.recall.answer import Answer, Filters, Hit, labels_of
from lorefold.views.recall.index import SearchIndex, Zones, with_index
from lorefold.views.recall.languages import Language, language_of
from lorefold.views.recall.play import Lead, in_english, in_order_of_play, lead_for
from lorefold.views.recall.question import Question, read_question
from lorefold.views.recall.ranking import Score, fit, score
from lorefold.views.recall.terms import terms_in
from lorefold.views.show import entry_of
from lorefold.views.statements import Statement, statements_of
from lorefold.world.chunk import Chunk
from lorefold.world.errors import LorefoldError
from lorefold.world.text import clip

_SHORTLIST = 60
_LONGEST_NAME = 6
_LEAST_COVERED = 0.3
_LEAST_COVERED_OF_UNKNOWN_THING = 0.6
_FAR_BEHIND = 0.55
_AS_FULLY = 0.88
_STATEMENTS = 3
_STATEMENT_LENGTH = 400
_RECAP_STATEMENTS = 8
_REJECTED = ("disputed", "disproven")
_NO_FILTERS = Filters()
_LED = Score(0.0, 1.0, ("play",), off_topic=False)


def recall(
    audience: Audience,
    text: str,
    filters: Filters = _NO_FILTERS,
    *,
    limit: int = 5,
    hop: bool = False,
    unfinished: bool = False,
) -> Answer:
    """The best chunks for a question, or with no words, the first by name that pass the filters.

    `hop` adds chunks linked to the best ones. `unfinished` is for a search box: the last word may be half typed.
    """
    _check(audience, filters, limit)
    if audience.players and not audience.cards:
        return Answer(text, note=NOTHING_REVEALED)
    if not text.strip():
        admitted = (slug for slug in audience.cards if _admits(audience, filters, slug))
        first = heapq.nsmallest(limit, admitted, key=lambda slug: (audience.cards[slug].name.casefold(), slug))
        return Answer(text, [_heading(audience.chunk(slug)) for slug in first])

    def search(index: SearchIndex) -> tuple[Lead | None, Question, list[tuple[str, Score]], str]:
        language = language_of(text, index, len(audience.cards))
        english = in_english(text, language)
        lead = lead_for(audience, english, partial(_chunk_named, audience, index, language))
        if lead and not lead.slugs and lead.words and index.stand_together(terms_in(lead.words)):
            lead = None  # the session is a section of some longer note
        question = read_question(
            lead.words if lead else text, index, audience.store.types, len(audience.cards), language, unfinished
        )
        is_sought = lead is None or lead.goes_on
        ranked = _rank(audience, index, question, filters, max(limit, _SHORTLIST)) if is_sought else []
        return lead, question, ranked, english

    lead, question, ranked, english = with_index(audience, search)
    if lead and lead.goes_on and question.missing_names:
        lead = None
    if lead is None and _is_absent(question, ranked):
        near = ranked and not question.missing_names
        nearest = f" The nearest is {audience.cards[ranked[0][0]].name}." if near else ""
        return Answer(text, note=_absence(question, filters) + nearest)
    ranked = _earliest_first(audience, ranked, english) if question.asks_when else ranked
    found = {slug: _LED for slug in (lead.slugs if lead else ()) if _admits(audience, filters, slug)}
    found |= {slug: scored for slug, scored in _close_to_best(ranked) if slug not in found}
    said: set[str] = set()
    hits = [
        replace(_hit(audience, slug, question, said), score=scored.value, why=scored.why)
        for slug, scored in islice(found.items(), limit)
    ]
    linked = (
        [
            _hit(audience, slug, question, said, via)
            for slug, via in _one_hop(audience, question, hits, dict(ranked))[:limit]
        ]
        if hop
        else []
    )
    return Answer(text, hits, linked, (lead and lead.note) or _caveat(question))


def _earliest_first(audience: Audience, ranked: list[tuple[str, Score]], text: str) -> list[tuple[str, Score]]:
    """Later notes repeat what once happened, so sessions that say it as fully as the best go in the order of play."""
    if not ranked or audience.cards[ranked[0][0]].type != "session":
        return ranked
    scores = dict(ranked)
    best = ranked[0][1]
    alike = [s for s, each in ranked if each.together >= _AS_FULLY * best.together and each.value > 0.8 * best.value]
    return list(({slug: scores[slug] for slug in in_order_of_play(audience, alike, text)} | scores).items())


def _close_to_best(ranked: list[tuple[str, Score]]) -> list[tuple[str, Score]]:
    on_topic = (entry for entry in ranked if ranked[0][1].off_topic or not entry[1].off_topic)
    return [entry for at, entry in enumerate(on_topic) if at < 3 or entry[1].value >= _FAR_BEHIND * ranked[0][1].value]


def _chunk_named(audience: Audience, index: SearchIndex, language: Language, words: str) -> str | None:
    """The chunk whose name or alias these words are, or are a part of."""
    question = read_question(words, index, audience.store.types, len(audience.cards), language)
    ranked = _rank(audience, index, question, _NO_FILTERS, _SHORTLIST)
    named = (
        slug for slug, scored in ranked[:5] if "name" in scored.why and scored.covered > _LEAST_COVERED_OF_UNKNOWN_THING
    )
    return (
        None
        if question.missing_names
        else next((slug for slug in named if audience.cards[slug].type != "session"), None)
    )


def _check(audience: Audience, filters: Filters, limit: int) -> None:
    if limit < 1:
        raise LorefoldError("The limit should be 1 or more.")
    if filters.sources and audience.players:
        raise LorefoldError("Players are not told of sources, so their view cannot be filtered by one.")
    for type_id in filters.types:
        if type_id.casefold() not in audience.store.types:
            raise LorefoldError(f'"{type_id}" is not a type. This world has: {", ".join(audience.store.types)}.')


def _admits(audience: Audience, filters: Filters, slug: str) -> bool:
    if filters.sources and not filters.admit_one_of(audience.store.citations(audience.cards[slug])):
        return False
    # A card has tags that players may not see.
    reread = audience.players and filters.tags
    return filters.admit(audience.cards[slug]) and (not reread or filters.admit(audience.chunk(slug)))


def _rank(
    audience: Audience, index: SearchIndex, question: Question, filters: Filters, length: int
) -> list[tuple[str, Score]]:
    def admitted(zones: Zones) -> bool:
        return _admits(audience, filters, zones.slug)

    sought = sorted({term for concept in question.concepts for term in concept.terms})
    if not sought:
        return []
    shortlist = dict(islice((match for match in index.matching(sought) if admitted(match[0])), length))
    terms = question.terms
    for start in range(len(terms)):
        for end in range(start + 1, min(start + _LONGEST_NAME, len(terms)) + 1):
            for zones in filter(admitted, index.named(" ".join(terms[start:end]), _SHORTLIST)):
                shortlist.setdefault(zones, 0.0)
    best = max(shortlist.values(), default=0.0) or 1.0
    ranked = []
    for zones, relevance in shortlist.items():
        slug = zones.slug
        scored = score(question, zones, audience.cards[slug], relevance / best, audience.store.profile.era)
        if scored.covered:
            ranked.append((slug, scored))
    return sorted(ranked, key=lambda entry: (-entry[1].value, entry[0]))


def _is_absent(question: Question, ranked: list[tuple[str, Score]]) -> bool:
    if not ranked or question.missing_names:
        return True
    if question.names and not question.unknown and "name" in ranked[0][1].why:
        return False
    unknown_thing = any(concept.thing == 1 for concept in question.unknown)
    least = _LEAST_COVERED_OF_UNKNOWN_THING if unknown_thing else _LEAST_COVERED
    return max(scored.covered for _, scored in ranked[:5]) < least


def _absence(question: Question, filters: Filters) -> str:
    missing = question.missing_names or [concept.word for concept in question.unknown]
    if missing:
        return f"Nothing in this world mentions {_listed(missing)}."
    return (
        "Nothing in this world answers that."
        if filters == _NO_FILTERS
        else "Nothing that passes the filters answers that."
    )


def _caveat(question: Question) -> str:
    unknown = [concept.word for concept in question.unknown]
    notes = [f"Nothing in this world mentions {_listed(unknown)}."] if unknown else []
    notes += [f'"{word}" was read as a name that is spelt almost the same.' for word in question.misspelt]
    return " ".join(notes)


def _listed(words: list[str]) -> str:
    return " or ".join(f'"{word}"' for word in words)


def _heading(chunk: Chunk) -> Hit:
    return Hit(chunk.slug, chunk.name, chunk.type, chunk.summary, labels_of(chunk), [])


def _hit(audience: Audience, slug: str, question: Question, said: set[str], via: str = "") -> Hit:
    """`said` holds the lines of earlier hits, which this one leaves out, and gains its own."""
    chunk = audience.chunk(slug)
    fresh = [each for each in statements_of(audience, chunk) if each.key not in said]
    statements = _evidence(question, chunk, fresh)
    said.update(each.key for each in (*statements, *(each for each in fresh if each.kind == "summary")))
    clipped = [replace(statement, text=clip(statement.text, _STATEMENT_LENGTH)) for statement in statements]
    return replace(_heading(chunk), statements=clipped, via=via)


def _evidence(question: Question, chunk: Chunk, statements: list[Statement]) -> list[Statement]:
    """The statements that bear on what is asked beyond the chunk's name, or else its first facts."""
    name = set(terms_in(chunk.name))
    asked = {"belief": "hearsay", "former": "disproven", "secret": "secret"}
    wanted = {asked[mood] for mood in question.moods & asked.keys()}
    concepts = [concept for concept in question.concepts if fit(concept, name) < 0.8]

    def bearing(statement: Statement) -> float:
        terms = set(terms_in(f"{statement.section} {statement.text}"))
        weight = sum(concept.weight * fit(concept, terms) for concept in concepts)
        if wanted.intersection(statement.labels):
            return 2 * weight + 1
        return weight * {"hearsay": 0.8, "disputed": 0.6, "disproven": 0.5}.get(statement.status, 1)

    weighed = sorted(((bearing(statement), statement) for statement in statements), key=lambda pair: -pair[0])
    chosen = [statement for weight, statement in weighed if weight and weight >= weighed[0][0] / 2]
    most = _RECAP_STATEMENTS if chunk.type == "session" and not question.concepts else _STATEMENTS
    untold = ("summary", "field", "link") if chunk.type == "session" else ("summary",)
    chosen = chosen or [s for s in statements if s.kind not in untold and s.status not in _REJECTED]
    chosen = chosen[:most] if "disproven" in wanted else sorted(chosen[:most], key=lambda s: s.status in _REJECTED)
    if chunk.retired:
        chosen.insert(0, Statement(f"Retired: {chunk.retired}", "field"))
    return chosen[:most]


def _one_hop(
    audience: Audience, question: Question, hits: list[Hit], scores: dict[str, Score]
) -> list[tuple[str, str]]:
    """Neighbours of the two best hits, each with its hit: first those that bear on the question, then by domain."""
    via: dict[str, str] = {}
    for hit in hits[:2]:
        entry = entry_of(audience, audience.chunk(hit.slug))
        for link in (*entry.links, *entry.clusters, *entry.backlinks):
            via.setdefault(link.slug, hit.slug)
    for hit in hits:
        via.pop(hit.slug, None)

    def promise(slug: str) -> tuple[float, float]:
        return -scores[slug].value if slug in scores else 0, -question.domains.get(audience.cards[slug].type, 0)

    return [(slug, via[slug]) for slug in sorted(via, key=promise)]
