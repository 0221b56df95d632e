"""Ids of the form `<kind>_<name>`, by which graph-based lore engines refer to things."""

from __future__ import annotations

import re

from lorefold.decide.lexicon import Lexicon
from lorefold.mappers.refs import Ref, by_id, by_name

INSTANCES = "instances"  # the system of Drafts from instance files
_FOREIGN_ID = re.compile(r"[^\W_]+(?:_[^\W_]+)+")


def foreign_name(given: str, lexicon: Lexicon) -> tuple[str, str]:
    """`person_odile_farrow` is ("Odile Farrow", "character"). Anything else is a name, of no known type."""
    if not (_FOREIGN_ID.fullmatch(given) and given.islower()):
        return given, ""
    words = given.split("_")
    cut = next((n for n in (3, 2, 1) if n < len(words) and lexicon.word(" ".join(words[:n]))), 0)
    kind = lexicon.word(" ".join(words[:cut])) if cut else None
    small = lexicon.words("joiners")
    name = " ".join(word if at and word in small else word.capitalize() for at, word in enumerate(words[cut:]))
    return name, kind.type if kind else ""


def foreign_ref(given: str, lexicon: Lexicon, expected: str = "") -> Ref:
    """By the id, then by the name in it; a stub if neither is known."""
    name, type_id = foreign_name(given, lexicon)
    return by_id(given, name, type_id or expected).otherwise(by_name(name))
