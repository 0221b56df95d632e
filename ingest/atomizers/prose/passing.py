"""Names that are real enough, but that a campaign's notes say too little of to fill a chunk."""

from __future__ import annotations

from collections.abc import Iterable, Set

from lorefold.decide.kinds.clues import kind_of_name
from lorefold.decide.words.words import Words
from lorefold.ingest.atomizers.atomizer import Context
from lorefold.ingest.atomizers.prose.name_groups import Name
from lorefold.ingest.atomizers.prose.occurrences import Occurrence
from lorefold.world.chunk import PLACE_TYPES

_MET_ONCE = "metOnce"
_GLOSSES = frozenset("-–—(")
_OF_THE_WORLD = ("deity", "plane", "location", "region", "faction", "character")


def held_back(names: Iterable[Name], items_read: Set[str], context: Context) -> set[Name]:
    """Each is remembered, so that it gets its chunk when a note that is read later names it again."""
    earlier = {key: item for key, item in context.memory.get(_MET_ONCE, {}).items() if item not in items_read}
    held = {name: name.sightings[0].line.draft.item for name in names if name.key not in earlier and _is_passing(name)}
    if held or _MET_ONCE in context.memory:
        context.memory[_MET_ONCE] = dict(sorted((earlier | {name.key: item for name, item in held.items()}).items()))
    return set(held)


def _is_passing(name: Name) -> bool:
    """Met once, with nothing in it or beside it to say what it is."""
    seen, *others = name.sightings
    return not (others or name.core != name.parts or _is_introduced(seen) or _speaks_for_itself(seen, name.words))


def _is_introduced(seen: Occurrence) -> bool:
    around = seen.around
    if seen.is_described or around.led_by("naming_words"):
        return True
    is_glossed = not around.before and (not _GLOSSES.isdisjoint(around.after[:1]) or around.followed_by("copulas"))
    is_a_place = not around.article and any(cue.kind.type in PLACE_TYPES and cue.weight >= 1 for cue in seen.cues)
    return (is_glossed or is_a_place) and any(seen.line.words.is_invented(token.text) for token in seen.tokens)


def _speaks_for_itself(seen: Occurrence, words: Words) -> bool:
    """ "Varn Bluff Museum" and "Mira Vane" do, but not "Left Room" or "Town Guards"."""
    if words.lexicon.table("well_known_names").get(seen.key) in _OF_THE_WORLD:
        return True
    if len(seen.tokens) == 1:
        return False
    plain = [words.is_ordinary(token.text) for token in seen.tokens]
    if kind := kind_of_name(seen.spelling, words.lexicon):
        return not all(plain) or (kind.tag not in ("", "room", "chamber") and kind.type != "creature")
    return not seen.around.article and (not plain[-1] or (not plain[0] and seen.tokens[1].key in ("the", "of")))
