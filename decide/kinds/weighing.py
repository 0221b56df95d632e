"""Clues to a type that the vocabulary gives. They settle what the author stated, and name the kind that recalls it."""

from __future__ import annotations

import math
import re
import sys
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from lorefold.decide.decision import Decision, Feature, Hint, Reason
from lorefold.decide.kinds.clues import kind_described, kind_of_name
from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import name_key

_WEIGHTS = {
    "user": 1000.0,
    "declared": 14.0,
    "system": 10.0,
    "list": 7.0,
    "folder": 6.0,
    "heading": 5.0,
    "tag": 4.5,
    "context": 3.5,
    "description": 3.5,
    "fields": 2.4,
    "name": 2.5,
    "fallback": 0.6,
}
_STATES = 4.5  # a clue of this weight is the author's own word
# A folder called "Places" also holds rivers, and one called "Lore" holds anything.
_ALSO_FITS = {
    "location": {"region": 0.75, "plane": 0.75},
    "region": {"location": 0.7, "plane": 0.6},
    "character": {"deity": 0.5},
    "item": {"vehicle": 0.6},
    "event": {"conflict": 0.75},
    "faction": {"culture": 0.5},
}
_LORE_SHARE = _UNPLAIN_SHARE = 0.4
_STATED_CONFIDENCE = 0.9
_AND = re.compile(r"[,&+]|\sand\s", re.I)
_OF_ITSELF = ("declared", "description", "context", "name", "tag")
_OF_FILING = ("folder", "heading", "list", "tag")
_TAG_ORDER = ("user", "declared", "description", "system", "context", "name", "list", "heading", "folder", "tag")


class Clue(NamedTuple):
    basis: str
    kind: Kind
    weight: float
    words: str
    is_above: bool = False  # a folder that holds the thing's folder, as "Places" does "Places/Dun/Mira"

    @property
    def types(self) -> dict[str, float]:
        """The types that it speaks for, each with its share of the weight."""
        if (self.kind.tag and not self.is_above) or self.basis in ("user", "declared"):
            return {self.kind.type: 1.0}
        return {self.kind.type: 1.0} | _ALSO_FITS.get(self.kind.type, {})

    @property
    def is_sure(self) -> bool:
        return self.weight >= _WEIGHTS[self.basis]

    @property
    def is_vague(self) -> bool:
        return self.kind.type == "lore" and not self.kind.tag and self.basis not in ("user", "declared")


class Typing(NamedTuple):
    """`tags` are the kinds of the chosen type that the evidence named, best first."""

    decision: Decision[str]
    tags: list[str]


def guess_name(name: str, lexicon: Lexicon) -> Kind:
    """The likeliest type of something known by its name alone."""
    if kind := kind_of_name(name, lexicon):
        return kind._replace(plural=False)
    words = name.split()
    is_personal = 2 <= len(words) <= 3 and all(word[0].isupper() and not word.isupper() for word in words)
    is_personal = is_personal and words[0] != "The" and "'s " not in name and not lexicon.is_topic(words[-1])
    return Kind("character" if is_personal else "lore")


def weigh_type(names: list[str], hints: list[Hint], fields: Iterable[str], opening: str, lexicon: Lexicon) -> Typing:
    """By the vocabulary alone, which is quick and serves every language."""
    clues = clues_to(names, hints, fields, opening, lexicon)
    decision = weigh_clues(names[0], clues, lexicon)
    return Typing(decision, kinds_named(decision.answer, clues, lexicon))


def clues_to(names: list[str], hints: list[Hint], fields: Iterable[str], opening: str, lexicon: Lexicon) -> list[Clue]:
    """`names` are its name and aliases, `fields` the fields that its properties fill, `opening` its first sentence."""
    clues = [*_hint_clues(tuple(hints), lexicon), *_field_clues(fields, lexicon)]
    if opening and (described := kind_described(opening, names, lexicon)):
        kind, is_sure = described
        clues.append(Clue("description", kind, _WEIGHTS["description"] * (1 if is_sure else 0.45), opening[:60]))
    if named := kind_of_name(names[0], lexicon):
        if named.type == "faction" and named.tag in ("house", "clan", "family"):  # so "Houses" holds no buildings
            clues = [c._replace(kind=named) if c.kind.tag == "house" and c.basis != "user" else c for c in clues]
        if _is_no_person(names[0], named, lexicon):  # people are filed with their companies and shops
            clues = [
                c._replace(kind=named) if c.kind.type == "character" and c.basis in _OF_FILING else c for c in clues
            ]
        # "Session 12" is one, whatever it is filed under.
        clues.append(Clue("name", named, _WEIGHTS["name"] * (3 if named.type == "session" else 1), names[0]))
    if any(c.basis == "description" and c.kind.type == "deity" and c.is_sure for c in clues):  # filed with people
        clues = [
            c._replace(kind=Kind("deity")) if c.kind[:2] == ("character", "") and c.basis == "folder" else c
            for c in clues
        ]
    return _narrowed(clues)


def _narrowed(clues: list[Clue]) -> list[Clue]:
    """Any place is filed under "Locations", so that agrees with "a continent", if no clue names another sort."""
    sorts = [c for c in clues if c.kind.type == "plane" or (c.kind.tag and c.basis in _OF_ITSELF)]
    sorts = [c for c in sorts if c.kind.type in PLACE_TYPES]
    is_plain = any(c.basis in _OF_ITSELF and (c.is_sure or c.basis == "tag") for c in sorts)
    if not is_plain or len({c.kind.type for c in sorts}) > 1:
        return clues
    any_place, sort = ("location", ""), Kind(sorts[0].kind.type)
    return [c._replace(kind=sort) if c.kind[:2] == any_place and c.basis in _OF_FILING else c for c in clues]


def _is_no_person(name: str, named: Kind, lexicon: Lexicon) -> bool:
    """ "Vane Family" and "Circle of Thorns" are none, but Mira Court may be one woman."""
    words = name_key(name).split()
    is_a_group = named.type == "faction" and ("of" in words or name.startswith(("The ", "House ")))
    is_plain = is_a_group or named.tag in lexicon.words("no_surnames")
    return named.type in ("faction", "location") and len(words) > 1 and is_plain and "," not in name


def weigh_clues(name: str, clues: list[Clue], lexicon: Lexicon) -> Decision[str]:
    if not clues:
        return Decision(guess_name(name, lexicon).type, 0.3)
    ranked = sorted(_scores(clues).items(), key=lambda score: -score[1])
    winner, best = ranked[0]
    near = _ALSO_FITS.get(winner, {})
    rival = next((score for type_id, score in ranked[1:] if type_id not in near), 0.0)
    confidence = round(min(0.99, (best - rival / 2) / (best + 1.5)), 2)
    reasons = (
        Reason(Feature(sys.intern(f"{clue.basis}_says_{clue.kind.type}"), 1.0, clue.words), clue.weight)
        for clue in sorted(clues, key=lambda clue: -clue.weight)
    )
    return Decision(winner, max(confidence, _STATED_CONFIDENCE * is_stated(winner, clues)), tuple(reasons))


def is_stated(type_id: str, clues: list[Clue]) -> bool:
    """Whether the author, or the author's tool, said so: by a type, a folder, a list's title or a tag."""
    if type_id == "item" and any(clue.basis == "name" and clue.kind.type == "location" for clue in clues):
        clues = [clue for clue in clues if clue.basis != "list"]  # a list of gear may run on into places
    stating = [
        clue
        for clue in clues
        if clue.weight >= _STATES and not (clue.is_above or (clue.is_vague and clue.basis in ("folder", "tag")))
    ]
    # Tags for several types say what a note touches on, and leave open which of them it is.
    if all(clue.basis == "tag" for clue in stating):
        return bool(stating) and all(type_id in clue.types for clue in stating)
    return any(type_id in clue.types for clue in stating)


def kinds_named(type_id: str, clues: list[Clue], lexicon: Lexicon) -> list[str]:
    """The tags of that type among the clues, best first."""
    tagged = [clue for clue in clues if clue.kind.type == type_id and clue.kind.tag and clue.basis in _TAG_ORDER]
    tagged = [clue for clue in tagged if not (clue.is_above and type_id in PLACE_TYPES)]  # an inn in "Cities/Dun"
    broad = lexicon.words("broad_kinds")
    tagged.sort(key=lambda c: (c.weight < 2, c.kind.tag in broad, _TAG_ORDER.index(c.basis), -c.weight))
    return list(dict.fromkeys(clue.kind.tag for clue in tagged))


def _scores(clues: list[Clue]) -> dict[str, float]:
    """Each basis votes once for a type, with its strongest clue."""
    strongest: dict[tuple[str, str], float] = {}
    for clue in clues:
        for type_id, share in clue.types.items():
            weight = clue.weight * (_LORE_SHARE if clue.is_vague else share) + (0.01 if clue.kind.tag else 0)
            strongest[clue.basis, type_id] = max(strongest.get((clue.basis, type_id), 0.0), weight)
    scores: dict[str, float] = {}
    for (_, type_id), weight in strongest.items():
        scores[type_id] = scores.get(type_id, 0.0) + weight
    return scores


@lru_cache(maxsize=1 << 12)
def _hint_clues(hints: tuple[Hint, ...], lexicon: Lexicon) -> tuple[Clue, ...]:
    clues = []
    nearer: dict[str, int] = {}
    own_folder = next((words for basis, words in reversed(hints) if basis == "folder"), "")
    for basis, words in reversed(hints):
        type_id, _, tag = words.partition("/")
        if basis in ("folder", "fallback") and name_key(words) in lexicon.words("container_folders"):
            continue
        if (tag or basis == "user") and type_id in lexicon.types:
            kind, is_plain = Kind(type_id, tag), True
        elif exact := lexicon.word(words):
            # A folder called "Capital" or "Priory" holds what lies there, and one called "Towns" holds towns.
            kind, is_plain = exact, basis != "folder" or exact.plural or not exact.tag or exact.type != "location"
        elif basis != "tag" and (mixed := _mixed_kinds(words, lexicon)):
            clues += [Clue(basis, kind, _WEIGHTS[basis] * _UNPLAIN_SHARE, words) for kind in mixed]
            continue
        elif basis != "tag" and (titled := lexicon.category(words)) and (titled.plural or basis != "folder"):
            # "Minor NPCs" is a category; "The Far Isles" may be only a name.
            kind, is_plain = (
                titled,
                (titled.plural and not titled.tag) or basis not in ("folder", "heading", "fallback"),
            )
            is_plain = is_plain or len(name_key(words).strip("0123456789 ").split()) == 1
        else:
            continue
        if basis == "folder" and _only_groups(kind, words, hints, lexicon):
            continue
        weight = _WEIGHTS[basis] * (1 if is_plain else _UNPLAIN_SHARE)
        if basis == "tag" and kind.tag:
            weight /= 2  # it may say what the thing is about, not what it is
        if basis in ("folder", "heading", "list", "fallback"):
            weight *= 0.6 ** nearer.get(basis, 0)
            nearer[basis] = nearer.get(basis, 0) + is_plain
        clues.append(Clue(basis, kind, weight, words, basis == "folder" and words != own_folder))
    return tuple(clues)


def _only_groups(kind: Kind, folder: str, hints: tuple[Hint, ...], lexicon: Lexicon) -> bool:
    """ "NPCs/Marsh" and "Characters/Vampires" hold people, and "Rules/Wizard" holds no wizards."""
    above = (words for basis, words in hints[: hints.index(Hint("folder", folder))] if basis == "folder")
    outer = next((each for words in reversed(list(above)) if (each := lexicon.category(words)) and each.plural), None)
    if outer is None or not kind.tag or outer.type == kind.type:
        return False
    if outer.type == "character":
        return kind.type == "creature" or (kind.type in ("location", "region") and not kind.plural)
    return outer.tag == "rules" and kind.type == "character"


def _mixed_kinds(title: str, lexicon: Lexicon) -> list[Kind]:
    """ "People and Places" holds both, and so states the type of neither."""
    kinds = (lexicon.category(part) for part in _AND.split(title))
    types = list(dict.fromkeys(kind.type for kind in kinds if kind and kind.plural and kind.type != "lore"))
    is_mixed = any(other not in _ALSO_FITS.get(types[0], {}) for other in types[1:])
    return [Kind(type_id) for type_id in types] if is_mixed else []


def _field_clues(fields: Iterable[str], lexicon: Lexicon) -> Iterator[Clue]:
    for name in fields:
        owners = [template.id for template in lexicon.types.values() if template.core and name in template.fields]
        if 0 < len(owners) <= 3 and name not in ("number", "date", "kind", "width", "height"):
            owners.sort(key=lambda type_id: type_id not in ("location", "creature"))
            for rank, type_id in enumerate(owners):
                yield Clue("fields", Kind(type_id), _WEIGHTS["fields"] / math.sqrt(len(owners)) - rank * 0.2, name)
