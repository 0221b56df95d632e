"""Just enough English grammar to cut a sentence short, and to tell a jotting that has left its subject out."""

from __future__ import annotations

import re
from typing import Literal

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import words_in
from lorefold.decide.sentences.wording import LONGEST_TIDY, has_verb, is_closed
from lorefold.decide.sentences.worth import is_common_word

_FURTHER_CLAUSE = re.compile(
    r",? (?:who|whom|whose|which|that|where|though|although|but|while|and)\b"
    r"| (?:said|rumou?red|believed|thought|reputed) to\b|[,;]\s| [-–—] |—"
)
_LEADS_TO_A_VERB = re.compile(
    r"\b(?:is|be|been|was|are|were|once|often|never|not|long|also|still|now|sometimes|always|even|\w+ly)$"
)
_SURELY_FURTHER = re.compile(r", (?:who|whom|whose|which|where|though|although|but|while|and)\b|;\s| [-–—] |—")
_LEFT_OPEN = re.compile(r"\b(?:that|who|which)(?:,|$)")
_SUBJECT = re.compile(r""",["”]? (?:[A-Z]|(?:the|this|an?|he|she|it|they|you|we|his|her|its|their)\b)""")


def first_clauses(text: str, limit: int) -> str:
    """As much of a sentence as fits and still ends where a clause does. Empty if no clause ends in time."""
    cuts = (text[: found.start()] for found in _SURELY_FURTHER.finditer(text, 0, limit + 10))
    whole = [cut for cut in cuts if len(cut) < limit and cut.count(" ") > 4 and is_closed(cut)]
    return whole[-1] if whole else ""


def clause_cuts(text: str) -> list[str]:
    """ "A tall knight" and "A tall knight of Dun who rides alone", of a sentence that goes on ", said to be cursed"."""
    ends = ((text[: found.start()], found[0]) for found in _FURTHER_CLAUSE.finditer(text, 0, LONGEST_TIDY))
    cuts = (cut for cut, following in ends if not (following.endswith(" to") and _LEADS_TO_A_VERB.search(cut)))
    return [cut for cut in cuts if cut.count(" ") > 1 and is_closed(cut) and not _LEFT_OPEN.search(cut)]


def missing_subject(text: str, lexicon: Lexicon) -> Literal["participle", "verb", ""]:
    """How it opens, if the thing itself is understood: "Last seen in Dun", or "Owes the guild money"."""
    words = words_in(text[:60])
    if words and (words[0] in lexicon.words("leading_adverbs") or is_an_adverb(words[0])):
        words = words[1:]
    if lexicon.language != "en" or len(words) < 2 or ": " in text[:36]:
        return ""
    verb, following = words[:2]
    if words[:3] == ["used", "to", "be"]:
        return "verb"
    if verb in lexicon.words("finite_verbs"):
        is_question = text.endswith("?") or following in ("he", "she", "it", "they", "you", "we", "this", "there")
        return "" if is_question or verb in ("are", "were", "have", "do") else "verb"
    if following in lexicon.words("finite_verbs") or not is_common_word(verb) or lexicon.word(verb):
        return ""
    has_object = (
        following in lexicon.words("determiners") or following in ("us", "him", "them") or following[0].isdigit()
    )
    if verb in lexicon.words("participles") or (verb.endswith("ed") and len(verb) > 3):
        if _goes_on_to_a_subject(text, lexicon):
            return ""
        is_passive = following in lexicon.words("after_participles") and verb not in lexicon.words("never_passive")
        is_active = verb.endswith("ed") and (has_object or following in lexicon.words("after_participles"))
        return "participle" if is_passive else "verb" if is_active else ""
    if verb in lexicon.words("past_verbs"):
        return "verb"
    stems = (verb[:-1], verb[:-2]) if verb.endswith("s") and not verb.endswith("ss") else ()
    is_verb = any(is_common_word(f"{stem}ing") for stem in stems)
    return "verb" if is_verb and (has_object or following in ("to", "as", "with", "in", "at", "under", "for")) else ""


def _goes_on_to_a_subject(text: str, lexicon: Lexicon) -> bool:
    """As "Built on stilts, the town is dry" does."""
    words = words_in(text)
    return bool(_SUBJECT.search(text)) or has_verb(words, lexicon) or not {"lies", "stands", "sits"}.isdisjoint(words)


def is_an_adverb(word: str) -> bool:
    """As "formerly" is, and "Emily" is not."""
    return word.endswith("ly") and is_common_word(word.lower())
