"""Tells a map's place names from its other writing: scale, compass, key, credits and remarks."""

from __future__ import annotations

import re

from lorefold.decide.lexicon import Lexicon
from lorefold.world.names import name_key

_LONGEST_NAME = 7  # words
_DIGITS = re.compile(r"\d+")
_CREDIT = re.compile(r"©|\(c\)|@\w|://|\w\.(?:com|org|net|io)\b", re.I)


def is_scale_or_compass(text: str, lexicon: Lexicon) -> bool:
    """Writing that names nothing: "500 km", "N", "0412", "Pop. 260", an arrow."""
    if not any(map(str.isalpha, text)):
        return True
    rest = name_key(_DIGITS.sub(" ", text))
    if rest in lexicon.words("map_furniture") or (len(rest) == 1 and rest.isascii()):
        return True
    measures = lexicon.words("map_units") | {"scale", "in", "one", "per", "inch", "x", "pop", "population", "elev"}
    return measures.issuperset(rest.split())


def is_legend_heading(text: str, lexicon: Lexicon) -> bool:
    return name_key(text) in lexicon.words("map_legends")


def is_remark(text: str, lexicon: Lexicon) -> bool:
    """A credit or a sentence, which is worth keeping but names no place."""
    key = f"{name_key(text)} "
    if _CREDIT.search(text) or any(key.startswith(f"{credit} ") for credit in lexicon.words("map_credits")):
        return True
    length = len(text.split())
    return length > _LONGEST_NAME or (length > 2 and text.endswith((".", "!", "?")))
