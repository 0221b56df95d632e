"""How each game's stat block is known. A system's name is that of its migration map."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.atomizers.statblocks.fields import Field

_OTHER_SIGNS = (
    "HD", "Hit Dice", "SIZ", "Toughness", "Stress", "Damage Inflicted", "Casting Time", "Casting time", "Stamina",
    "STAMINA", "Wounds", "WOUNDS", "Travel Pace",
)  # fmt: skip


class System(NamedTuple):
    """A run of fields is this system's if, for each of `needs`, it has one of those labels or roles."""

    name: str
    needs: tuple[tuple[str, ...], ...]


# The more telling signs come first.
_SYSTEMS = (
    System("daggerheart", (("difficulty",), ("thresholds", "stress"), ("hit_points",))),
    System("call-of-cthulhu", (("siz",), ("pow",))),
    System("savage-worlds", (("attributes",), ("parry",), ("toughness",))),
    System("fate", (("high concept", "aspects"), ("stress",), ("skills", "approaches", "stunts"))),
    System("cypher", (("health",), ("damage inflicted",))),
    System("pathfinder1", (("armor_class",), ("hit_points",), ("base atk", "base attack", "cmb", "init"), ("fort",))),
    System("pathfinder1", (("armor_class",), ("hit dice",), ("initiative",), ("saves", "fort"))),
    System("pathfinder2", (("armor_class",), ("hit_points",), ("fort",))),
    System(
        "osr", (("armor_class",), ("hd", "hit dice"), ("ml", "morale", "thac0", "mv", "att", "#at", "save as", "move"))
    ),
    System("osr", (("ac",), ("hd",))),
    System("osr", (("ac",), ("hp",), ("lv", "ml"))),
    System("dnd5e", (("armor_class",), ("hit_points",), ("speed", "scores", "challenge", "attacks", "type line"))),
    System("cairn", (("hit_points",), ("wil",))),
    System("dungeon-world", (("hit_points",), ("instinct",))),
    System("osr", (("hit_points",), ("morale",))),
    System("osr", (("armor_class",), ("hd", "hit dice"), ("speed", "attacks"))),
    System("dnd5e", (("creature capacity", "cargo capacity"), ("travel pace",))),
    System("troika", (("skill",), ("stamina",), ("initiative", "init"))),
    System("mothership", (("combat",), ("instinct",), ("wounds",))),
    System("gurps", (("hit_points",), ("dx",), ("iq",))),
)


# So little is a stat block only if it attacks, or among creatures or people. Elsewhere it may be a door.
_HOME_MADE = (System("home-made", (("hit_points",), ("armor_class", "scores", "str"))),)


def system_of(fields: list[Field], among_beings: bool) -> str:
    """Empty if the fields are too few to be a stat block."""
    attacks = any(" to hit" in field.value for field in fields)
    systems = _SYSTEMS + _HOME_MADE if among_beings or attacks else _SYSTEMS
    present = {word for field in fields for word in (field.role, field.label.lower())}
    present.update(
        word for field in fields if field.role == "scores" for word in field.value.lower().replace(":", " ").split()
    )
    return next((system.name for system in systems if all(present.intersection(need) for need in system.needs)), "")


@lru_cache(maxsize=16)
def signs(lexicon: Lexicon) -> re.Pattern[str]:
    """Words of which every stat block has one, as they are printed. Text without any needs no closer look."""
    return re.compile(f"(?:{_any_of(_sign_words(lexicon))})(?![a-zA-Z])")


def _sign_words(lexicon: Lexicon) -> list[str]:
    labels = [*lexicon.entries("stat_hit_points"), *_OTHER_SIGNS]
    spellings = {form for label in labels for form in (label, label.title(), label.capitalize(), label.upper())}
    return sorted({*spellings, "hp"})


def _any_of(words: list[str]) -> str:
    """Those with one first letter are grouped, or every letter of a text would be tried against every word."""
    groups = groupby(words, itemgetter(0))
    return "|".join(f"{re.escape(first)}(?:{'|'.join(re.escape(w[1:]) for w in group)})" for first, group in groups)
