"""Scores a chunk for a question, from its index entry alone: domain, tags, names, statements, then canon and era."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass

from lorefold.views.recall.index import Zones
from lorefold.views.recall.question import Concept, Question
from lorefold.views.recall.terms import term_of, terms_in
from lorefold.world.disk.card import Card

# How much a word counts for, by where the chunk has it.
_ZONES = {"names": 1.0, "tags": 0.9, "summary": 0.95, "facts": 0.9, "text": 0.8, "secrets": 0.8, "hearsay": 0.7}
_DISPROVEN = 0.4
_ASKED_FOR = 1.2
_NAMED = 0.9
_NAMED_IN_PASSING = 0.25
_AS_GOOD = 0.85
_UNDATED = 0.65  # asked when, what has no date in its best lines
_DATED_TYPES = ("session", "event", "conflict")
_TIME = re.compile(r"\d\d|\b(?:ago|year|centuri|decad|era|age|dure|after|befor|everi|when)\b")  # as terms
_MOOD_ZONES = {"belief": "hearsay", "former": "former", "secret": "secrets"}


@dataclass(frozen=True, slots=True)
class Score:
    """`covered` is the share of the question that the chunk speaks of at all, and `why` names what counted.

    `off_topic` is set if the question has proper names, and the chunk has none of them.
    """

    value: float
    covered: float
    why: tuple[str, ...]
    off_topic: bool
    together: float = 0.0  # the share of the question that its best sentence holds


def fit(concept: Concept, terms: Collection[str]) -> float:
    return max((worth for term, worth in concept.terms.items() if term in terms), default=0.0)


def score(question: Question, zones: Zones, card: Card, relevance: float, present_era: str) -> Score:
    """`relevance` is the chunk's BM25 score as a share of the best."""
    concepts = [c for c in question.concepts if c.terms or c.types]
    total = sum(concept.weight for concept in concepts) or 1.0
    worth = _ZONES | {"former": _DISPROVEN} | {_MOOD_ZONES[m]: _ASKED_FOR for m in question.moods & _MOOD_ZONES.keys()}
    held = {zone: set(getattr(zones, zone).split()) for zone in worth}
    # A statement leaves out what its chunk is called and what kind of thing it is.
    given = [max(fit(c, held["names"]), 0.9 * fit(c, held["tags"]), 0.7 * (card.type in c.types)) for c in concepts]
    anywhere = [
        max(own, *(worth[zone] * fit(concept, terms) for zone, terms in held.items()))
        for concept, own in zip(concepts, given, strict=True)
    ]
    spread = sum(concept.weight * share for concept, share in zip(concepts, anywhere, strict=True)) / total
    together, line = _best_statement(concepts, given, zones, worth)
    together /= total
    named = _named(question, concepts, zones) / total
    domain = question.domains.get(card.type, 0.0)
    value = (1 + 0.2 * domain) * (
        spread + together + (_NAMED_IN_PASSING if question.seeks_another else _NAMED) * named + 0.6 * relevance
    )
    if question.asks_when and card.type not in _DATED_TYPES and not _TIME.search(line):
        value *= _UNDATED
    standing, reasons = _standing(question, card, held["tags"], present_era)
    tagged = any(fit(concept, held["tags"]) for concept in concepts)
    why = [reason for reason, counts in (("domain", domain), ("tag", tagged), ("name", named)) if counts]
    covered = sum(concept.weight for concept, share in zip(concepts, anywhere, strict=True) if share)
    unknown = sum(concept.weight * concept.thing for concept in question.unknown)
    off_topic = bool(question.names) and not any(fit(c, terms) for c in question.names for terms in held.values())
    return Score(value * standing, covered / (total + unknown), (*why, *reasons), off_topic, together)


def _best_statement(
    concepts: list[Concept], given: list[float], zones: Zones, worth: dict[str, float]
) -> tuple[float, str]:
    """The owner of a fact has the question's words in one sentence, where a passing mention has them scattered.

    Gives the best sentence's weight, and the sentences that come near it.
    """
    sought = {term for concept in concepts for term in concept.terms}
    best = sum(concept.weight * own for concept, own in zip(concepts, given, strict=True))
    found = [(best, "")]
    for zone in worth.keys() - {"names", "tags"}:
        for line in getattr(zones, zone).split("\n"):
            if terms := sought.intersection(line.split()):
                shares = (max(own, worth[zone] * fit(c, terms)) for c, own in zip(concepts, given, strict=True))
                found.append((sum(c.weight * share for c, share in zip(concepts, shares, strict=True)), line))
    best = max(found)[0]
    return best, "\n".join(line for value, line in found if value >= _AS_GOOD * best)


def _named(question: Question, concepts: list[Concept], zones: Zones) -> float:
    """The weight of the words that name the chunk, in full only where they give a whole name."""
    best = 0.0
    asked = {*question.terms, *(term for c in concepts for term, worth in c.terms.items() if worth > 0.8)}
    for position, line in enumerate(zones.names.split("\n")):
        if name := set(line.split()):
            whole = len(name & asked) / len(name)
            weight = sum(concept.weight * fit(concept, name & asked) for concept in concepts)
            best = max(best, weight * whole * (0.9 if position else 1))
    return best


def _standing(question: Question, card: Card, tags: set[str], present_era: str) -> tuple[float, list[str]]:
    moods = question.moods
    past = "past" in moods or "former" in moods
    era_terms = terms_in(card.era)
    names_era = card.era != present_era and bool(era_terms) and set(era_terms) <= set(question.terms)
    factors = {
        "canon": (card.canon_level == "canon", 1.05),
        "rumor": (card.canon_level in ("rumor", "myth"), 1.5 if "belief" in moods else 0.8),
        "retired": (card.retired, 1.2 if "former" in moods else 0.5),
        "stub": (card.stub, 0.7),
        "session": (card.type == "session" and not question.is_of_play, 0.8),  # it names much, and owns little
        "map": (card.type == "map" and "map" not in question.domains, 0.7),
        "history": (term_of("history") in tags, 1.1 if past else 0.9),
        "state": ("state" in tags and bool(moods & {"past", "present"}), 0.9 if past else 1.1),
        "era": (names_era, 1.2),
        "other era": (card.era != present_era and not names_era and not past, 0.92),
    }
    standing = 1.0
    for applies, factor in factors.values():
        standing *= factor if applies else 1
    return standing, [reason for reason, (applies, factor) in factors.items() if applies and factor > 1]
