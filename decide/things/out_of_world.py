"""Text that is about the game or the book rather than the world: rules, design talk and credits."""

from __future__ import annotations

import re

from lorefold.decide.lexicon import Lexicon
from lorefold.world.names import name_key, words_of

_DICE = re.compile(r"\b\d*[dDwW](?:4|6|8|10|12|20|100)\b|[+-]\d\b")
_RULES_SHARE = 0.045


def is_rules_text(text: str, lexicon: Lexicon) -> bool:
    words = words_of(text.lower())
    terms = lexicon.words("game_terms")
    count = sum(word in terms for word in words) + len(_DICE.findall(text))
    return count >= 2 and count > _RULES_SHARE * len(words)


def is_table_talk(sentence: str, lexicon: Lexicon) -> bool:
    words = words_of(sentence.lower())
    if "D&D" in sentence or "©" in sentence or not lexicon.words("table_words").isdisjoint(words):
        return True
    line = f" {' '.join(words)} "
    return any(f" {phrase} " in line for phrase in lexicon.words("table_phrases"))


def is_apparatus(heading: str, lexicon: Lexicon) -> bool:
    return name_key(heading).strip("0123456789 ") in lexicon.words("apparatus")
