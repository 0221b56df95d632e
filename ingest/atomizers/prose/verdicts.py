"""A first idea of each name's type, by which sentences and relations are given to it."""

from __future__ import annotations

from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

from lorefold.decide.lexicon import Kind
from lorefold.ingest.atomizers.prose.kinds import kind_guessed, kind_shown
from lorefold.ingest.atomizers.prose.name import Name
from lorefold.ingest.atomizers.prose.name_groups import NameGroups
from lorefold.world.chunk import PLACE_TYPES


class Verdict(NamedTuple):
    kind: Kind
    is_guess: bool  # nothing but the name's shape gave its type


def verdicts_on(groups: NameGroups) -> dict[Name, Verdict]:
    names = [name for name in groups.names if name.sightings]
    kinds = {name: kind for name in names if (kind := kind_shown(name))}
    for name, companions in _companions(groups).items():
        shared = Counter(kinds[other].type for other in companions if other in kinds).most_common(1)
        if name not in kinds and shared:
            kinds[name] = Kind(shared[0][0])
    bare = Counter(kind.type for name, kind in kinds.items() if len(name.parts) == 1)
    usual = "location" if sum(bare[place] for place in PLACE_TYPES) > 2 * bare["character"] + 1 else "character"
    return {name: Verdict(kinds.get(name) or kind_guessed(name, usual), name not in kinds) for name in names}


def _companions(groups: NameGroups) -> dict[Name, list[Name]]:
    """Names in one list, as in "Mira, Theron and Odile", are of one type."""
    lists: list[list[Name]] = [[]]
    for first, second in pairwise(groups.sightings):
        gap = [token.key for token in first.line.tokens[first.span.end : second.span.start]]
        links = first.line.words.lexicon.words("conjunctions") | {","}
        if first.line is second.line and gap and links.issuperset(gap):
            lists[-1] += [groups.name_of(first), groups.name_of(second)]
        elif lists[-1]:
            lists.append([])
    companions: dict[Name, list[Name]] = defaultdict(list)
    for members in lists:
        for name in members:
            companions[name] += members[:20]
    return companions
