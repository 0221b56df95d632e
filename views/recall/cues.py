"""Loads `cues.yaml`, with every word as its index term."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from lorefold.views.recall.terms import terms_in
from lorefold.world.names import folded
from lorefold.world.yaml.read import load_yaml

MOODS = ("belief", "former", "secret", "past", "present")


@dataclass(frozen=True, slots=True)
class Cues:
    """`grammar` holds whole words, since the stem of "is" or "its" may be another word's."""

    grammar: frozenset[str]
    articles: frozenset[str]
    having: frozenset[str]
    auxiliaries: frozenset[str]
    framing: frozenset[str]
    domains: dict[str, list[str]]
    moods: dict[str, list[list[str]]]
    alike: dict[str, list[str]]
    idioms: re.Pattern[str]
    meanings: dict[str, str]
    which_session: list[str]
    of_play: frozenset[str]
    recounting: frozenset[str]
    dating: frozenset[str]
    who: frozenset[str]
    meeting: frozenset[str]
    preparing: frozenset[str]
    open: frozenset[str]
    closed: frozenset[str]


@cache
def load_cues() -> Cues:
    data = load_yaml(Path(__file__).with_name("cues.yaml").read_text(encoding="utf-8"))
    alike: dict[str, list[str]] = {}
    for line in map(terms_in, data["alike"]):
        for term in line:
            alike.setdefault(term, []).extend(other for other in line if other != term)
    meanings = {idiom: word for word, idioms in data["idioms"].items() for idiom in idioms}
    return Cues(
        grammar=frozenset(map(folded, data["grammar"].split())),
        articles=frozenset(data["articles"].split()),
        having=frozenset(terms_in(data["having"])),
        auxiliaries=frozenset(data["auxiliaries"].split()),
        framing=frozenset(terms_in(data["framing"])),
        domains={term: types for words, types in data["domains"].items() for term in terms_in(words)},
        moods={mood: [terms_in(phrase) for phrase in data[mood]] for mood in MOODS},
        alike=alike,
        idioms=re.compile(rf"\b(?:{'|'.join(meanings)})\b", re.I | re.A),
        meanings=meanings,
        which_session=data["which_session"],
        **{name: frozenset(terms_in(words)) for name, words in data["play"].items()},
    )
