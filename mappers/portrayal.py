"""The phrase by which a sentence says, in passing, what a name is: "a night guard named Tom", "Dun, a walled town,"."""

from __future__ import annotations

import re

from lorefold.decide.lexicon import Lexicon
from lorefold.mappers.statements import words_in
from lorefold.mappers.wording import has_verb
from lorefold.world.text import with_article

_LAST_PHRASE = r"\b(an?|the|his|her|their) ((?:(?!(?:an?|the) )[\w'’-]+ ){0,5}?[\w'’-]+(?: of (?:the )?[\w'’-]+)?)"
_NAMED = re.compile(
    rf"{_LAST_PHRASE},? (?:named|called|dubbed|known (?:\w+ )?as|by the name(?: of)?) [\"“]?(?:the )?$", re.I
)
_BEFORE_A_COMMA = re.compile(rf"{_LAST_PHRASE}, $", re.I)
_BEFORE_OF = re.compile(r"\b(the) ((?:(?!(?:an?|the) )[\w'’-]+ ){0,2}?\w+) of $", re.I)
_JUST_BEFORE = re.compile(r"\b(an?|[Tt]he) ((?:[a-z-]+ )?[a-z-]+) $")  # "the old dragon Orm"
_STATED = re.compile(r"(The) ((?:[a-z-]+ )?[a-z-]+)(?:['’]s name)? (?:is|was) (?:named |called )?")
_KIND_AFTER = re.compile(r" ([a-z]+)\b")
_AFTER = re.compile(r"(?:,| [-–—]|—| \()\s*(?:(?:who|which) (?:is|was) )?([^,;()–—]+?)\s*(?:([,;)–—])|[.!]?$)")


def phrase_for(before: str, after: str, lexicon: Lexicon) -> str:
    """`before` and `after` are the rest of the name's sentence. Empty if it only uses the name."""
    return _following(before, after, lexicon) or _leading(before[-100:], after, lexicon)


def _following(before: str, after: str, lexicon: Lexicon) -> str:
    found = None if before.endswith(", ") else _AFTER.match(after)
    if not found or len(words := words_in(found[1])) < 2 or has_verb(words, lexicon):
        return ""
    if not found[2] and _is_lead_in(before, lexicon):
        return ""  # "Under Mira, the guild grew"
    if words[0] == "another":
        return with_article(found[1].partition(" ")[2])
    if words[0] in lexicon.words("articles") or words[:2] == ["one", "of"]:
        is_next_in_a_list = after[found.end() :].startswith((" and ", " or ")) and found[1].istitle()
        return "" if is_next_in_a_list else found[1]
    is_role = words[1] in ("of", "to") and (lexicon.word(words[0]) or words[0] in lexicon.words("role_nouns"))
    return found[1] if is_role and found[1][0].islower() else ""


def _leading(before: str, after: str, lexicon: Lexicon) -> str:
    if after.startswith(("'", "’")):
        return ""
    if found := _NAMED.search(before):
        is_noun = lexicon.words("function_words").isdisjoint(set(words_in(found[2])) - {"of", "the"})
        return with_article(found[2]) if is_noun else ""
    if (found := _BEFORE_OF.search(before)) and words_in(found[2])[-1] in lexicon.words("named_with_of"):
        return with_article(found[2] if " " in found[2] else found[2].lower())
    if (found := _STATED.fullmatch(before) or _JUST_BEFORE.search(before)) and _is_kind(found[2], lexicon):
        return with_article(found[2])
    found = _KIND_AFTER.match(after) if before.lower().endswith("the ") else None
    if found and found[1] in lexicon.words("kinds_after_a_name"):
        return with_article(found[1])
    found = _BEFORE_A_COMMA.search(before) if after[:1] in (",", ".", "") else None
    if not found or found[1].lower() not in lexicon.words("articles") or after.startswith((", and ", ", or ")):
        return ""
    return found[0][:-2] if _is_kind(found[2].partition(" of ")[0], lexicon) else ""


def _is_kind(phrase: str, lexicon: Lexicon) -> bool:
    words = words_in(phrase)
    kind = lexicon.head(words)
    is_kind = (kind and not kind.plural) or not lexicon.words("peoples").isdisjoint(words[-1:])
    return bool(is_kind) and lexicon.words("function_words").isdisjoint(words)


def _is_lead_in(before: str, lexicon: Lexicon) -> bool:
    """Whether the name ends a phrase that only leads up to the sentence's subject."""
    opener = "".join(words_in(before.rpartition(", ")[2])[:1])
    is_subject = opener in lexicon.words("determiners") | lexicon.words("third_person") | {"we", "i", "you"}
    return opener.endswith("ing") or (opener in lexicon.words("function_words") and not is_subject)
