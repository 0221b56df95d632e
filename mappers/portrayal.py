"""The phrase by which a sentence says, in passing, what a name is: "a night guard named Tom", "Dun, a walled town,"."""

from __future__ import annotations

import re
from itertools import takewhile

from lorefold.decide.kinds.definitions import kind_after_name
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.clauses import is_an_adverb
from lorefold.decide.sentences.statement import words_in
from lorefold.decide.sentences.wording import has_verb
from lorefold.decide.sentences.worth import is_common_word
from lorefold.world.text import with_article

_LAST_PHRASE = r"\b(an?|the|his|her|their) ((?:(?!(?:an?|the) )[\w'’-]+ ){0,5}?[\w'’-]+(?: of (?:the )?[\w'’-]+)?)"
_NAMED = re.compile(
    rf"{_LAST_PHRASE},? (?:named|called|dubbed|known (?:\w+ )?as|by the name(?: of)?|who['’]?se? name (?:is|was))"
    r" [\"“]?(?:the )?$",
    re.I,
)
_BEFORE_A_COMMA = re.compile(rf"{_LAST_PHRASE}, $", re.I)
_BEFORE_OF = re.compile(r"\b(the) ((?:(?!(?:an?|the) )[\w'’-]+ ){0,2}?\w+) of $", re.I)
_JUST_BEFORE = re.compile(r"\b(an?|[Tt]he) ((?:[a-z-]+ )?[a-z-]+) $")  # "the old dragon Orm"
_STATED = re.compile(r"(The|Its|Their) ((?:[a-z-]+ )?[a-z-]+)(?:['’]s name)? (?:is|was) (?:named |called )?")
_AFTER = re.compile(
    r"(?:[,:]| [-–—]|—| \(|(?= an? [a-z]))\s*(?:(?:who|which) (?:is|was) )?([^,;()–—]+?)\s*(?:([,;)–—])|[.!]?$)"
)
_NAME = r"[A-Z][\w'’-]*(?: (?:(?:of|the|van|von|de) )?[A-Z][\w'’-]*)*"
_TOGETHER_WITH = re.compile(rf"(?:He|She) \w+ the {_NAME} with ")  # "She founded the Grey Hand with her son"
_OWNED = re.compile(  # "her brother Col", "Mira's old ship, the Gull", "Mira's father's name was Col"
    rf"(?:\b(?P<pronoun>[Hh]is|[Hh]er|[Tt]heir)|(?P<owner>{_NAME}?)['’]s) (?P<role>(?:[a-z-]+ ){{0,2}}[a-z-]+)"
    r"(?:['’]s name (?:is|was)| is| was| named| called|,| -)? (?:the )?$"
)
_ONE_OF_SEVERAL = re.compile(
    rf"\b(\w+) ((?:[a-z-]+ |{_NAME} )?[a-z]+)(?:(?:[,:]| named| called| [-–—])? | \()(?:{_NAME}(?:, and|,| and) )*$"
)
_HEADS = {"run": "keeper", "owned": "owner", "led": "leader", "ruled": "ruler", "founded": "founder"}
_IN_CHARGE = re.compile(rf"({_NAME}),? (?:(?:which )?(?:is|was) )?({'|'.join(_HEADS)}) by $")
_SUBJECT = re.compile(rf"(?:The )?({_NAME}) [^A-Z]*")
_LIST_GOES_ON = re.compile(r" (?:and|or|the) ")
_FURTHER_CLAUSE = re.compile(r" (?:he|she|they|we|i|it|you) ", re.I)


def phrase_for(before: str, after: str, lexicon: Lexicon, speaking_of: str = "") -> str:
    """`before` and `after` are the rest of the name's sentence. Empty if it only uses the name.

    `speaking_of` is the name of the person whom "his" or "her" stands for, if the sentence names nobody else.
    """
    if after.startswith(("'", "’")):
        return ""
    before = before[-160:]
    phrases = [_following(before, after, lexicon), _owned(before, after, lexicon, speaking_of)]
    return next(filter(None, phrases), "") or _leading(before, after, lexicon) or _one_of_several(before, lexicon)


def is_role(word: str, lexicon: Lexicon) -> bool:
    return bool(lexicon.word(word)) or word in lexicon.words("role_nouns") or word in lexicon.words("relatives")


def opens_with_a_role(phrase: str, lexicon: Lexicon) -> bool:
    """As "minor god of luck" does, and "area 24" and "in whose inn we slept" do not."""
    words = words_in(phrase)[:3]
    if any(map(str.isdigit, "".join(words))) or {*words[:1]} & lexicon.words("function_words") - {"a", "an", "the"}:
        return False
    return any(is_role(word, lexicon) for word in words)


def _following(before: str, after: str, lexicon: Lexicon) -> str:
    found = _AFTER.match(after)
    phrase = found[1] if found else ""
    if has_verb(words_in(phrase), lexicon):
        phrase = _FURTHER_CLAUSE.split(phrase)[0]  # "an old friend he has not seen"
    if not found or len(words := words_in(phrase)) < 2 or has_verb(words, lexicon):
        return ""
    if phrase != found[1] and words[-1] in lexicon.words("function_words"):
        return ""
    if not phrase[0].isalnum() or "other" in words[:2] or "as" in words[:3]:
        return ""  # "one gave his name as Col, the other as Nan"
    names_a_kind = any(is_role(word, lexicon) or word in lexicon.words("peoples") for word in words[:5])
    if len(words) == 2 and found[2] == "," and not names_a_kind and phrase.islower():
        return ""  # "Col, a huge, slow man"
    if after[:2] == " a" and (not names_a_kind or (before and before[-2:] != ", ")):
        return ""  # "we gave Mira a horse"
    if (before.endswith((", ", ", the ")) or after[0] == ":") and not (
        names_a_kind and phrase.partition(" ")[2][:1].islower()
    ):
        return ""  # the next in a list
    if not found[2] and after[0] == "," and _is_lead_in(before, lexicon):
        return ""  # "Under Mira, the guild grew"
    if words[0] == "another":
        return "" if words[1] in lexicon.words("function_words") else with_article(phrase.partition(" ")[2])
    if words[0] in lexicon.words("articles") or words[:2] == ["one", "of"]:
        is_next_in_a_list = phrase.partition(" ")[2][:1].isupper() and _LIST_GOES_ON.match(after, found.end())
        return "" if is_next_in_a_list else phrase
    if len(words) < 6 and "s" in words[1:-1] and phrase[0].isupper() and is_role(words[-1], lexicon):
        return phrase  # "Col, Mira's brother"
    end = next((at for at, word in enumerate(words[:4]) if word in ("of", "to")), 0)
    is_noun = lexicon.words("function_words").isdisjoint(words[:end]) and (end < 2 or not words[0].endswith("ing"))
    return phrase if end and is_role(words[end - 1], lexicon) and is_noun and phrase[0].islower() else ""


def _owned(before: str, after: str, lexicon: Lexicon, speaking_of: str) -> str:
    found = _OWNED.search(before)
    words = words_in(found["role"]) if found else []
    if (
        not (found and words)
        or not is_role(words[-1], lexicon)
        or not lexicon.words("function_words").isdisjoint(words)
    ):
        return ""
    if ((kind := lexicon.word(words[-1])) and kind.plural) or (before.endswith(", ") and after[:1] not in ",."):
        return ""
    earlier = before[: found.start()]
    subject = _SUBJECT.fullmatch(earlier) if (found["pronoun"] or "").lower() != "their" else None
    is_named = (
        subject and subject[1].lower() not in lexicon.words("function_words") and not is_common_word(subject[1].lower())
    )
    is_its_own = earlier[1:] == earlier[1:].lower() or _TOGETHER_WITH.fullmatch(earlier)
    owner = found["owner"] or (subject[1] if subject and is_named else speaking_of if is_its_own else "")
    return f"{found['role']} of {owner}" if owner else ""


def _leading(before: str, after: str, lexicon: Lexicon) -> str:
    if found := _NAMED.search(before):
        small = lexicon.words("function_words") - {"of", "the"}
        noun = " ".join(takewhile(lambda word: word.lower() not in small, found[2].split()))  # "a smith there named"
        return _a_kind(noun, lexicon) if noun == found[2] or _is_kind(noun, lexicon) else ""
    if (found := _BEFORE_OF.search(before)) and words_in(found[2])[-1] in lexicon.words("named_with_of"):
        return with_article(found[2] if " " in found[2] else found[2].lower())
    if (found := _STATED.fullmatch(before) or _JUST_BEFORE.search(before)) and _is_kind(found[2], lexicon):
        is_of_another = found[1] in ("a", "an") and before[: found.start()].endswith(", ")  # "Col, a smith Nan"
        return "" if is_of_another else with_article(found[2])
    if (found := _IN_CHARGE.search(before)) and not _only_opens(found[1], lexicon):
        return f"the {_HEADS[found[2]]} of {found[1]}"
    if noun := kind_after_name(before, after, lexicon):
        return _a_kind(noun, lexicon)
    found = _BEFORE_A_COMMA.search(before) if after[:1] in (",", ".", "") else None
    if not found or found[1].lower() not in lexicon.words("articles") or after.startswith((", and ", ", or ")):
        return ""
    return found[0][:-2] if _is_kind(found[2].partition(" of ")[0], lexicon) else ""


def _a_kind(noun: str, lexicon: Lexicon) -> str:
    """Nothing for a plural, as in "came to the docks, called the Grey Hands"."""
    kind = lexicon.head(words_in(noun.partition(" of ")[0]))
    return "" if kind and kind.plural else with_article(noun)


def _only_opens(name: str, lexicon: Lexicon) -> bool:
    """As "It" and "Formerly" do, which have a capital because a sentence starts with them."""
    return is_an_adverb(name) or lexicon.words("function_words").issuperset(words_in(name))


def _one_of_several(before: str, lexicon: Lexicon) -> str:
    found = _ONE_OF_SEVERAL.search(before)
    if not found:
        return ""
    words = words_in(found[2])
    kind, one = lexicon.head(words), words[-1].removesuffix("s")
    is_kind = is_role(one, lexicon) or one in lexicon.words("peoples")
    is_plural = (kind and kind.plural) or (is_kind and one != words[-1])
    is_counted = found[1].isdecimal() or found[1].lower() in lexicon.words("counts")
    is_plural = is_plural or (is_counted and one != words[-1] and before.startswith(" (", found.end(2)))
    if not is_plural or words[0] in lexicon.words("function_words"):
        return ""
    if is_counted:
        return f"one of {found[1].lower()} {found[2]}"
    return f"one of the {found[2]}" if len(words) > 1 and one != words[-1] and before[found.end(2)] != "," else ""


def _is_kind(phrase: str, lexicon: Lexicon) -> bool:
    words = words_in(phrase)
    kind = lexicon.head(words)
    is_kind = (kind and not kind.plural) or not lexicon.words("peoples").isdisjoint(words[-1:])
    is_kind = is_kind or (len(words) > 1 and _is_a_doer(words[-1]))
    return bool(is_kind) and lexicon.words("function_words").isdisjoint(words)


def _is_a_doer(word: str) -> bool:
    """As a manager is one who is managing."""
    return word.endswith(("er", "or")) and len(word) > 6 and is_common_word(f"{word[:-2]}ing")


def _is_lead_in(before: str, lexicon: Lexicon) -> bool:
    """Whether the name ends a phrase that only leads up to the sentence's subject."""
    if has_verb(words_in(before), lexicon):
        return False
    opener = "".join(words_in(before.rpartition(", ")[2])[:1])
    is_subject = opener in lexicon.words("determiners") | lexicon.words("third_person") | {"we", "i", "you"}
    return opener.endswith("ing") or (opener in lexicon.words("function_words") and not is_subject)
