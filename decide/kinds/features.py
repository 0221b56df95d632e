"""The words that tell a thing's type, sorted into slots by where they stood. The model weighs a word by its slot."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence
from typing import NamedTuple

from lorefold.decide.decision import Hint
from lorefold.decide.lexicon import Lexicon
from lorefold.world.names import folded

Slots = dict[str, list[str]]

LINK = "@"  # stands for another thing's name
_WORD = re.compile(r"[a-z]+")
_TOKEN = re.compile(r"[a-z]+|['’]s\b|[,.:(@|]| - |\d+")
_NAME_ENDS = re.compile(r"(?<=\w)(?:,| \(| [-–—] |: )")
_INNER_CAPITAL = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z]{2})")
_DEFINITION = re.compile(r"(?:\b(?:is|was|are|were) (?:one of )?|^(?=an? )|, (?=an? ))(?:(?:an?|the) )?([a-z' -]+)")
_OPENING_PHRASE = re.compile(r"\W*(?:one of )?(?:(?:an?|the|his|her|their|our|@['’]s) )?([a-z' -]+)")
_PRONOUNS = {"he", "him", "his", "she", "her", "it", "its", "they", "their", "them", "you", "your", "we", "i"}
_PHRASE = r"((?:[a-z'-]+ ){0,3}?[a-z-]+)(?: of [^,.]{1,25}?)?"
_SAID_BEFORE = re.compile(
    rf"\b(?:an?|the|his|her|their|our) {_PHRASE}(?:,? (?:named|called|dubbed|known as|by the name of)(?: the)?|(,)) $"
)
_SAID_AFTER = re.compile(
    r"(?:(?: ?\(|(?:, who|, which)? (?:is|was|are|were) |,(?= (?:an?|the|\w+ of) )| (?=the ))|( ?[:|]| ?[-–—]+ ))[ *_]*"
)
_NO_MARKS = str.maketrans("", "", '*_"“”')
# The words before these tell of something else: "a shop run by X", unlike "the shop called X".
_PREPOSITIONS = ("by", "with", "from", "to", "for", "in", "at", "on", "about", "near", "and", "that", "but")
_LIST_JOINERS = (",", "and", "or")
_ARTICLES = ("the", "a", "an")
_OPENING_WORDS, _TEXT_WORDS, _NEAR_WORDS = 20, 200, 8
_SHORTEST_PART = 4


class Subject(NamedTuple):
    """What a thing's own entry shows. `labels` are its section titles and field names, and `text` is plain."""

    names: list[str]
    hints: list[Hint]
    fields: list[str]
    opening: str
    labels: Sequence[str] = ()
    text: str = ""


class Mention(NamedTuple):
    """One use of a name in another's text: the rest of its line, and the heading or field that it stands under."""

    before: str
    after: str
    label: str
    listed_with: tuple[str, ...] = ()  # the `name_key` of its neighbours in a list


def slots_of(subject: Subject, mentions: list[Mention], lexicon: Lexicon, known: Container[str]) -> Slots:
    """`known` are the words that the model has weights for."""
    slots = {"usual_type": ["any"]} | name_slots(subject.names[0], lexicon, known) | text_slots(subject, lexicon)
    for mention in mentions:
        for slot, words in mention_slots(mention, lexicon).items():
            slots.setdefault(slot, []).extend(words)
    return slots


def is_readable(subject: Subject, known: Container[str]) -> bool:
    """Whether it is in English, as far as can be told. Names do not count against it."""
    words = [word for word in subject.text[:400].split() if word.isalpha() and not word[0].isupper()]
    is_latin = bool(_WORD.search(folded(subject.names[0])))
    return is_latin and (len(words) < 4 or 2 * sum(word in known for word in words) > len(words))


def name_slots(name: str, lexicon: Lexicon, known: Container[str]) -> Slots:
    if not name:
        return {}
    main, *gloss = _NAME_ENDS.split(folded(_INNER_CAPITAL.sub(" ", name)), 1)
    words = _WORD.findall(re.sub(r"['’]s\b", "", main))
    has_article = len(words) > 1 and words[0] in _ARTICLES
    words = words[has_article:] or ["_"]
    joiners = lexicon.words("joiners")
    cut = lexicon.head_end(words)
    head = words[cut - 1]
    shape = "_".join(word if word in joiners else "word" if word in known else "name" for word in words[:4])
    marks = {
        "has_article": has_article,
        "has_owner": "'s " in main or "’s " in main,
        "has_number": any(map(str.isdigit, name)),
        "is_capitals": name.isupper(),
        "is_lower_case": name.islower(),
        "has_gloss": bool(gloss),
        "is_plural": head.endswith("s") and not head.endswith(("ss", "us", "is")),
    }
    slots = {
        "name_head": [head],
        "name_start": words[:1] if cut > 1 else [],
        "name_word": [*words[1 : cut - 1], *words[cut + 1 :], *_WORD.findall("".join(gloss))],
        "name_form": [shape, *(mark for mark, holds in marks.items() if holds)],
    }
    if gloss:
        slots["said_to_be"] = _opening_phrase(gloss[0], lexicon)[-1:]
    if head not in known:
        parts = (head[at:] for at in range(2, len(head) - _SHORTEST_PART + 1))
        slots["name_part"] = [part for part in parts if part in known][:1]
        slots["name_ending"] = [head[-1:], head[-2:], head[-3:]]
    return slots


def text_slots(subject: Subject, lexicon: Lexicon) -> Slots:
    text, opening = folded(subject.text), folded(subject.opening)
    own = set(_WORD.findall(folded(subject.names[0]))) - lexicon.words("stopwords") - {"a", "an"}
    words = _WORD.findall(text)[:_TEXT_WORDS]
    if not (words or subject.labels):  # a stub has only a sentence that mentions it
        return {}
    first = _WORD.findall(opening)[:_OPENING_WORDS] or words[:_OPENING_WORDS]
    return {
        "defined_as": _definition(opening or text[:200], lexicon)[-1:],
        "opening_word": [word for word in first if word not in own],
        "text_word": list(dict.fromkeys(word for word in words if word not in own)),
        "label_word": list(dict.fromkeys(_WORD.findall(folded(" ".join(subject.labels)))))[:40],
    }


def _definition(opening: str, lexicon: Lexicon) -> list[str]:
    """The noun phrase in "X is a walled town on the coast"."""
    found = _DEFINITION.search(opening[:160])
    return _noun_phrase(found[1], lexicon) if found else []


def _noun_phrase(text: str, lexicon: Lexicon) -> list[str]:
    words = _WORD.findall(text)[:7]
    stops, joiners = lexicon.words("phrase_ends"), lexicon.words("joiners")
    for at, word in enumerate(words):
        is_verb = at and word.endswith(("ed", "ing")) and (lexicon.word(words[at - 1]) or at + 1 == len(words))
        is_verb = is_verb or (at and word.endswith("ed") and words[at + 1] in joiners)
        if word in joiners or is_verb or (word in stops and (word != "and" or lexicon.word(words[at - 1]))):
            return words[:at]
    return words


def mention_slots(mention: Mention, lexicon: Lexicon) -> Slots:
    ahead, behind = (folded(text).translate(_NO_MARKS) for text in (mention.before, mention.after))
    is_listed = _WORD.findall(ahead.rpartition(":")[2]) in ([], ["the"], ["and"])
    leading = _TOKEN.findall(ahead)
    while leading[-2:-1] == [LINK] and leading[-1] in _LIST_JOINERS:  # "rode to A, B and X" tells of each
        del leading[-2:]
    # A pronoun ahead of the name stands for someone else.
    before = [LINK if word in _PRONOUNS else word for word in ["^", *leading][-_NEAR_WORDS:]]
    after = [*_TOKEN.findall(behind), "$"][:_NEAR_WORDS]
    article = before.pop() if before[-1] in _ARTICLES else "no"
    before, after = [_plain(token) for token in before], [_plain(token) for token in after]
    return {
        "before_mention": before[-1:],
        "before_preposition" if before[-1] in _PREPOSITIONS else "leading_to_mention": before[-3:-1],
        "after_mention": after[:1],
        "following_mention": after[1:4],
        "near_mention": [*before[:-3], *after[4:]],
        "said_to_be": _said_to_be(ahead, behind, is_listed, lexicon)[-1:],
        "listed_under": _WORD.findall(folded(mention.label))[-4:] if is_listed else [],
        "mention_form": [f"{article}_article", f"{before[-1]}~{after[0]}", "~".join(before[-2:]) + "~~"],
    }


def _said_to_be(before: str, after: str, is_listed: bool, lexicon: Lexicon) -> list[str]:
    """The noun phrase in "a smith named X", "the god of war, X", "X, a walled town" or "- X: a walled town"."""
    if (found := _SAID_BEFORE.search(before[-70:])) and not (found[2] and after[:2].strip().isalpha()):
        return _noun_phrase(found[1], lexicon)
    if (found := _SAID_AFTER.match(after)) and (is_listed or not found[1]) and not before.endswith(" by "):
        return _opening_phrase(after[found.end() :], lexicon)
    return []


def _opening_phrase(text: str, lexicon: Lexicon) -> list[str]:
    found = _OPENING_PHRASE.match(text)
    return _noun_phrase(found[1], lexicon) if found else []


def _plain(token: str) -> str:
    return "0" if token[0].isdigit() else token.strip().replace("’", "'")
