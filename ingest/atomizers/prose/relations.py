"""Relations that a sentence states in so many words: "Mira lives in Thornhollow"."""

from __future__ import annotations

from typing import NamedTuple

from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.atomizers.prose.occurrences import Occurrence
from lorefold.mappers.draft import LOCATION
from lorefold.world.chunk import PLACE_TYPES

_LONGEST_GAP = 10  # tokens between two names
_PEOPLE = frozenset({"character", "faction", "deity", "creature", "culture"})
_SETTLED = PLACE_TYPES | {"character", "faction"}  # "Mira, a smith in Dun"
# What a relation may point at; one that is not listed points at people.
_OBJECTS = {
    LOCATION: PLACE_TYPES,
    "HAS_CAPITAL": PLACE_TYPES,
    "COMES_FROM": PLACE_TYPES,
    "PART_OF": PLACE_TYPES | {"faction"},
    "MEMBER_OF": frozenset({"faction"}),
    "WORSHIPS": frozenset({"deity"}),
    "OPPOSES": _PEOPLE | PLACE_TYPES,
    "ALLIED_WITH": _PEOPLE | PLACE_TYPES,
}


class Stated(NamedTuple):
    role: str
    is_reversed: bool  # the second name is the one that has the relation
    confidence: float


def relation_before(seen: Occurrence, start: int) -> Stated | None:
    """What the words from token `start` up to the name say of whatever stands before them."""
    line = seen.line
    lexicon = line.words.lexicon
    if seen.span.start - start > _LONGEST_GAP:
        return None
    gap = [token.key for token in line.tokens[start : seen.span.start]]
    if gap and gap[-1] in line.words.articles:
        gap.pop()
    spoilers = lexicon.words("relation_spoilers")
    if seen.around.is_owner or line.fact.status == "hearsay" or line.text.endswith("?"):
        return None
    if any(token.key in spoilers for token in line.tokens[max(0, start - _LONGEST_GAP) : seen.span.start]):
        return None
    for length in (3, 2, 1):
        if len(gap) >= length and (role := lexicon.table("relation_phrases").get(" ".join(gap[-length:]))):
            fillers = gap[:-length]
            stated = Stated(role.strip("< "), role.startswith("<"), 0.9 if len(fillers) < 3 else 0.7)
            return stated if _only_describes(fillers, lexicon) else None
    is_placed = gap[-1:] == ["in"] and len(gap) > 2 and (kind := lexicon.head(gap[:-1])) and kind.type in _SETTLED
    return Stated(LOCATION, False, 0.8) if is_placed and _only_describes(gap[:-1], lexicon) else None


def fits(role: str, object_type: str) -> bool:
    return object_type in _OBJECTS.get(role, _PEOPLE)


def _only_describes(fillers: list[str], lexicon: Lexicon) -> bool:
    """ "X is a gruff smith who lives in Y" is still about X, and "X met a smith who lives in Y" is not."""
    words = [word for word in fillers if word[0].isalnum()]
    openers = lexicon.words("copulas") | lexicon.words("articles") | lexicon.words("relative_words")
    stays = lexicon.words("joiners").difference(lexicon.words("articles")).isdisjoint(words)
    return not words or (stays and words[0] in openers)
