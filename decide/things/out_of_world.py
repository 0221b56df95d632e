"""Text that is about the game or the book rather than the world: rules, design talk and credits."""

from __future__ import annotations

import re

from lorefold.decide.lexicon import Lexicon
from lorefold.world.names import name_key, words_of

DICE = re.compile(r"\b\d*[dDwW](?:4|6|8|10|12|20|100)\b|[+-]\d\b")
_COUNT = re.compile(r"\d\w*|[ivx]+|\w?")
_RULES_SHARE = 0.045


def is_rules_text(text: str, lexicon: Lexicon) -> bool:
    words = words_of(text.lower())
    terms = lexicon.words("game_terms")
    count = sum(word in terms for word in words) + len(DICE.findall(text))
    return count >= 2 and count > _RULES_SHARE * len(words)


def is_rules_term(key: str, lexicon: Lexicon) -> bool:
    """A word of the rules, or a spell or feature that the common games print."""
    is_spell = " " in key and lexicon.table("well_known_names").get(key) == "spell"  # one word may as well be a name
    return is_spell or key in lexicon.words("game_terms") or key in lexicon.words("rules_names")


def is_rules_name(key: str, lexicon: Lexicon) -> bool:
    """A spell or feature, which players also use as a verb: "Counterspelled", "Polymorphs"."""
    return not lexicon.words("rules_names").isdisjoint(key.removesuffix(ending) for ending in ("s", "d", "ed", "ing"))


def is_table_talk(sentence: str, lexicon: Lexicon) -> bool:
    words = words_of(sentence.lower())
    if "D&D" in sentence or "©" in sentence or not lexicon.words("table_words").isdisjoint(words):
        return True
    line = f" {' '.join(words)} "
    return any(f" {phrase} " in line for phrase in lexicon.words("table_phrases"))


def is_numbered_part(key: str, lexicon: Lexicon) -> bool:
    """ "Chapter Two" and "Appendix B" are, and "Book of Hours" is not."""
    first, second, *_ = *key.split(), "", ""
    return first in lexicon.words("part_words") and (
        bool(_COUNT.fullmatch(second)) or second in lexicon.words("numerals")
    )


def is_apparatus(heading: str, lexicon: Lexicon) -> bool:
    return name_key(heading).strip("0123456789 ") in lexicon.words("apparatus")
