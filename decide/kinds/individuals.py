"""Tells a named individual, who is a character, from a kind, which is a creature."""

from __future__ import annotations

import re

from lorefold.decide.lexicon import Lexicon
from lorefold.world.names import name_key

_BRACKETS = re.compile(r"(?<!\s)\s*\([^()]*\)")
_PLURAL_VERB = re.compile(r" (?:are|have|were|live|hunt|do|tend)\b")
_EPITHET = re.compile(r"\w,? [Tt]he [A-Z]|[\"“]\w")


def is_individual(name: str, text: str, lexicon: Lexicon) -> bool | None:
    """None where nothing tells. `text` is the stat block's own words, which say "the ogre" but not "the Theron"."""
    name = _BRACKETS.sub("", name).strip()
    words = [word for word in re.findall(r"[^\W\d_][\w'’-]*", name) if word.lower() not in lexicon.words("joiners")]
    if not words:
        return None
    either = "|".join(re.escape(word.removesuffix("s")) for word in words)
    uses = list(re.finditer(rf"(?:\b(the|an?|this|each|its|other) (?:[\w-]+ )??)?\b(?:{either})s?\b", text, re.I))
    as_kind = sum(bool(use[1]) or use[0].islower() for use in uses)
    as_name = sum(
        not use[1] and use[0][0].isupper() and not lexicon.word(use[0]) and not _is_plural(use, words) for use in uses
    )
    is_titled = (
        len(words) > 1 and name_key(words[0]) in lexicon.words("personal_titles") and not lexicon.word(words[-1])
    )
    if as_name > as_kind or is_titled or (_EPITHET.search(name) and " of the " not in name.lower()):
        return True
    return False if as_kind or lexicon.word(words[-1]) else None


def _is_plural(use: re.Match[str], words: list[str]) -> bool:
    has_plural_verb = _PLURAL_VERB.match(use.string, use.end()) is not None
    return has_plural_verb or (use[0].endswith("s") and use[0].lower() not in map(str.lower, words))
