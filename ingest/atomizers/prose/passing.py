"""Names that have no page among an author's many, and that the notes say too little of to fill a chunk."""

from __future__ import annotations

from collections.abc import Iterable, Set

from lorefold.decide.kinds.clues import kind_of_name
from lorefold.decide.words.words import Words
from lorefold.ingest.atomizers.atomizer import SMALLEST_VAULT, Context
from lorefold.ingest.atomizers.prose.lines import is_recap
from lorefold.ingest.atomizers.prose.name import Name
from lorefold.ingest.atomizers.prose.occurrences import Occurrence
from lorefold.mappers.draft import Draft
from lorefold.world.chunk import PLACE_TYPES

_MET_ONCE = "metOnce"
_GLOSSES = frozenset("-–—(")
_TOO_PLAIN = ("", "room", "chamber")  # tags
_OF_THE_WORLD = ("deity", "plane", "location", "region", "faction", "character")


def has_pages_for_things(drafts: list[Draft], context: Context) -> bool:
    """Where there are only session notes, a passing mention is all that even an important thing may get."""
    pages = {draft.name for draft in drafts if draft.is_page and draft.shape != "prose" and not is_recap(draft)}
    unread = {each.name for known in context.known.values() for each in known if each.is_own and each.type != "session"}
    return len(pages | unread) >= SMALLEST_VAULT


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
    if kind := kind_of_name(seen.spelling, words.lexicon) or words.lexicon.word(seen.tokens[-1].key):
        return not all(plain) or kind.type == "plane" or (kind.tag not in _TOO_PLAIN and kind.type != "creature")
    if any(token.key in ("the", "of") for token in seen.tokens):
        return not all(plain)
    has_plain_surname = plain == [False, True] and not seen.key.endswith(("s", "ed", "ing"))
    return not seen.around.article and (has_plain_surname or not plain[-1])
