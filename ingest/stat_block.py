"""A stat block of any game, as its source gives it. Readers fill one, and the stat block atomizer words it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

TRAITS = "Traits"
ACTIONS = "Actions"
BELONGINGS = "Belongings"  # what it carries, where the author described that
BEING = "being"  # a named individual or a kind of creature: the source does not say which
SIZE_CODES = {
    "t": "Tiny", "s": "Small", "m": "Medium", "l": "Large", "h": "Huge", "g": "Gargantuan", "c": "Colossal",
    "sm": "Small", "med": "Medium", "lg": "Large", "grg": "Gargantuan",
}  # fmt: skip


class Ability(NamedTuple):
    """A trait or action. `text` is inline Markdown, and `section` is the heading that it stands under."""

    name: str
    text: str = ""
    section: str = TRAITS


@dataclass(slots=True)
class StatBlock:
    """Each value as its source prints it, and empty where the source has none."""

    size: str = ""  # "Large", or a code such as "L" or "lg"
    kind: str = ""  # "humanoid (goblinoid)", or a whole line such as "Small fey, neutral" or "Ring, rare"
    alignment: str = ""  # in words, or a code such as "LE"
    armor_class: str = ""
    hit_points: str = ""
    challenge: str = ""  # "1/4 (50 XP)", or "0.25"
    level: str = ""
    threat: str = ""  # for a game that has neither challenge nor level
    speed: str = ""  # "30 ft., fly 60 ft."
    senses: str = ""
    languages: str = ""
    habitat: str = ""
    immunities: str = ""
    resistances: str = ""
    weaknesses: str = ""
    attacks: list[str] = field(default_factory=list)  # names alone, where a game gives its attacks no text
    abilities: list[Ability] = field(default_factory=list)
    numbers: list[tuple[str, str]] = field(default_factory=list)  # every other game number, with its label
    secret: bool = False  # players may know the thing, but not its sheet
    type: str = "creature"  # or "character", BEING or "item"; empty to leave the typing to others
    # What the tool suggests of a BEING: that there is only one of it, that it is some person, or that it is a kind.
    sheet: Literal["unique", "person", "monster", ""] = ""
