"""The type of a mentioned thing, from its name and from all that is said around it."""

from __future__ import annotations

from collections import defaultdict

from lorefold.decide.kinds.clues import kind_of_name
from lorefold.decide.lexicon import Kind
from lorefold.decide.words.cues import STATED
from lorefold.decide.words.words import kind_by_ending
from lorefold.ingest.atomizers.prose.name import Name
from lorefold.ingest.atomizers.prose.occurrences import Occurrence
from lorefold.world.chunk import PLACE_TYPES

_SURE_VOTE = 1.0


def kind_shown(name: Name) -> Kind | None:
    if name.known and name.known.is_typed:
        return Kind(name.known.type)
    sightings = name.public or name.sightings
    if named := _kind_by_name(name, sightings):
        return named._replace(plural=False)
    cues = [cue for seen in sightings for cue in seen.cues]
    votes: dict[str, float] = defaultdict(float, character=sum(map(_is_followed_by_a_pronoun, sightings)))
    for cue in cues:
        votes["location" if cue.kind.type in PLACE_TYPES else cue.kind.type] += cue.weight
    votes["deity"] *= 2  # a god also says and does what people do
    if ending := kind_by_ending(name.key, name.words.lexicon) if len(name.parts) == 1 else None:
        votes["location"] += _SURE_VOTE * (votes["character"] < 0.7)
    type_id = max(votes, key=votes.__getitem__)
    if votes[type_id] < _SURE_VOTE:
        return None
    if type_id == "location" and votes[type_id] < STATED and name.spelling.isupper() and len(name.key) > 2:
        return Kind("faction")  # one is "in" an agency too
    family = PLACE_TYPES if type_id == "location" else {type_id}
    stated = (cue.kind for cue in cues if cue.weight >= STATED and cue.kind.type in family)
    fallback = ending if type_id == "location" else None
    return next(stated, fallback or Kind(type_id))


def _kind_by_name(name: Name, sightings: list[Occurrence]) -> Kind | None:
    lexicon = name.words.lexicon
    has_the = all(seen.around.article for seen in sightings)
    spellings = dict.fromkeys([name.spelling, *(seen.spelling for seen in sightings)])
    kinds = (kind_of_name(each.rstrip("0123456789 "), lexicon) for each in spellings if " " in each or has_the)
    kind = next(filter(None, kinds), None)
    if has_the and " " in name.spelling and (kind is None or kind.type in ("creature", "item", "character")):
        if name.parts[-1] in lexicon.words("collective_heads"):
            return Kind("faction")
        around = (word for seen in sightings for word in (*seen.around.before, *seen.around.after))
        if not lexicon.words("signboards").isdisjoint(around) and (kind is None or kind.type != "character"):
            return Kind("location", "tavern")  # inns are named after anything
    if kind and kind.type == "creature" and not kind.plural and not any(seen.is_one_of_many for seen in sightings):
        return Kind("character")  # "the Grey Wolf" is one being, and a creature is a kind
    return kind


def _is_followed_by_a_pronoun(seen: Occurrence) -> bool:
    is_subject = not seen.around.before and not seen.around.article
    return is_subject and not seen.line.words.lexicon.words("personal_pronouns").isdisjoint(seen.around.after[:6])


def kind_guessed(name: Name, usual: str) -> Kind:
    """By its shape alone: people go without "the", and groups are plural. `usual` is what most bare names here are."""
    with_article = sum(bool(seen.around.article) for seen in name.sightings)
    if name.spelling.isupper() and "." not in name.spelling:
        return Kind("faction")
    if with_article * 2 <= len(name.sightings):
        lead = name.votes(*PLACE_TYPES) - name.votes("character")
        is_plain = " " in name.spelling and all(map(name.words.is_ordinary, name.spelling.split()))
        is_personal = " " in name.spelling and not is_plain
        return Kind("location" if lead > 0 else "character" if lead < 0 or is_personal else usual)
    return Kind("faction" if name.key.endswith("s") or len(name.parts) == 1 else "location")
