"""A sentence as tokens, and the runs of capitals in it that may be names."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from lorefold.decide.words.words import Words
from lorefold.world.names import name_key

_TOKEN = re.compile(r"(?:[^\W\d_]\.){2,}|(?:Mrs?|Ms|Dr|Prof|St|Mt|Ft|Lt|Capt|Sgt)\.|\w+(?:['’-]\w+)*|--|\S")
_ELISION = re.compile(r"(?<!\w)([dl]|[dn]e?ll|[ds]all|all|sull|qu|un)['’](?=\w)", re.I)
_CONTRACTION = re.compile(r"['’](?:s|ll|d|ve|re|m)$")
_TAILS = "like|made|born|built|run|led|held|style|the|and|but|also|despite|who"  # the last few follow a lost dash
_ADJECTIVE_TAIL = re.compile(rf"(?<=\w\w)-(?=(?:[a-z]{{2,}}(?:ed|ing)|{_TAILS})\b(?!-))")
_OPENS_A_CLAUSE = frozenset('(=:"“‘«„.!?…•|>[—–-') | {"--"}
_LONGEST_NAME = 7
_NEVER_ON_A_SIGN = ("location", "region", "plane", "faction", "culture", "event", "conflict", "lore")


class Token(NamedTuple):
    """`text` and `end` leave out a possessive ending."""

    text: str
    key: str
    start: int
    end: int
    is_owner: bool

    @property
    def is_capital(self) -> bool:
        return self.text[0].isupper()

    @property
    def is_word(self) -> bool:
        return self.text[0].isalnum()


class Span(NamedTuple):
    """Tokens `start` up to `end`."""

    start: int
    end: int


def tokens_of(sentence: str, language: str) -> list[Token]:
    if language in ("fr", "it"):
        sentence = _ELISION.sub(r"\1 ", sentence)
    elif "-" in sentence:
        sentence = _ADJECTIVE_TAIL.sub("\N{HYPHEN}", sentence)  # which parts "Guild-owned"
    tokens = []
    for found in _TOKEN.finditer(sentence):
        text, key, is_owner = _word(found[0])
        start = found.start()
        tokens.append(Token(text, key, start, start + len(text), is_owner))
    return tokens


@lru_cache(maxsize=1 << 16)
def _word(written: str) -> tuple[str, str, bool]:
    text = _CONTRACTION.sub("", written)
    return text, name_key(text), len(written) - len(text) == 2 and written[-1] == "s"


def key_of(tokens: list[Token]) -> str:
    """The `name_key` of the words."""
    return " ".join([*(token.key + "s" * token.is_owner for token in tokens[:-1]), tokens[-1].key])


def opens_clause(tokens: list[Token], at: int) -> bool:
    """Whether the word would have its capital even if it were no name."""
    return at == 0 or tokens[at - 1].text in _OPENS_A_CLAUSE or (at == 1 and not tokens[0].text[0].isalpha())


def capital_runs(tokens: list[Token], words: Words) -> Iterator[Span]:
    at = 0
    while at < len(tokens):
        if not _is_part(tokens[at], words):
            at += 1
            continue
        start = at
        at += 1
        while (after := _continuation(tokens, start, at, words)) > at:
            at = after
        if at - start <= _LONGEST_NAME:
            yield Span(start, at)


def _is_part(token: Token, words: Words) -> bool:
    return token.is_capital and token.key not in words.function_words and len(token.text) > 1


def _continuation(tokens: list[Token], start: int, at: int, words: Words) -> int:
    """Where the name that has reached `at` goes on to, or `at` if it ends there."""
    if at >= len(tokens):
        return at
    lexicon, last, token = words.lexicon, tokens[at - 1], tokens[at]
    if _is_part(token, words):
        if token.text.isupper() != last.text.isupper() and len(token.text) > 3 and words.is_ordinary(token.text):
            return at
        is_other_noun = words.nouns_have_capitals and words.is_ordinary(token.text) and not lexicon.word(token.key)
        return at if is_other_noun and last.key not in lexicon.words("titles") else at + 1
    if token.text.isdecimal() and len(token.text) < 4 and at - start > 1 and lexicon.word(last.key):
        return at + 1
    if at - start == 1 and _is_lower_case_head(tokens, at, words):
        return at + 1
    if at - start == 1 and _is_a_signboard(tokens, at, words):
        return at + 2
    small = lexicon.words("name_joiners") | lexicon.words("surname_particles") | lexicon.words("articles")
    following = next((n for n in range(at, min(at + 3, len(tokens))) if tokens[n].key not in small), at)
    if following == at or last.is_owner or not _is_part(tokens[following], words):
        return at
    if token.key in lexicon.words("name_joiners"):
        # "Order of the Lamp" is one name, and "Mira of Thornhollow" two.
        has_the = start > 0 and tokens[start - 1].key == "the" and not words.is_invented(last.text)
        is_joined = (has_the or words.is_ordinary(last.text)) and last.key not in lexicon.words("bearings")
        is_joined = is_joined and (not words.nouns_have_capitals or bool(lexicon.word(last.key)))
    elif token.key == "the":
        is_joined = (
            at - start <= 1 + token.is_capital
            and not words.is_ordinary(last.text)
            and _is_epithet(tokens, start, following, words)
        )
    else:
        is_joined = token.key in lexicon.words("surname_particles") and not words.is_ordinary(last.text)
    return following + 1 if is_joined else at


def _is_lower_case_head(tokens: list[Token], at: int, words: Words) -> bool:
    """In "the Dun mountains" and "the Salt wars" the last word is part of the name."""
    kind = words.lexicon.word(tokens[at].key) if at > 1 and tokens[at - 2].key == "the" else None
    if kind is None or tokens[at - 1].is_owner or tokens[at - 1].key.endswith(("an", "ish", "ese")):
        return False
    return kind.type == "conflict" or (kind.type == "region" and kind.tag in words.lexicon.words("landforms"))


def _is_a_signboard(tokens: list[Token], at: int, words: Words) -> bool:
    """ "At the Boar and Barrel" and "the Rose and Crown Inn", but not "to the King and Queen"."""
    if at < 2 or at + 1 >= len(tokens) or tokens[at].text not in ("and", "&") or tokens[at - 2].key != "the":
        return False
    lexicon, pair = words.lexicon, (tokens[at - 1], tokens[at + 1])
    if not all(_is_part(token, words) and words.is_ordinary(token.text) for token in pair):
        return False
    if any(token.key in lexicon.words("bearings") or _type_of(token, words) in _NEVER_ON_A_SIGN for token in pair):
        return False
    if at + 2 < len(tokens) and _is_part(head := tokens[at + 2], words):
        return not head.key.endswith("s") and _type_of(head, words) in ("", "location")
    return at > 2 and tokens[at - 3].key in ("at", "in", "into", "inside", "outside", "called", "named")


def _type_of(token: Token, words: Words) -> str:
    kind = words.lexicon.word(token.key)
    return kind.type if kind else ""


def _is_epithet(tokens: list[Token], start: int, at: int, words: Words) -> bool:
    """ "Theron the Bold" and "Theron the Pale Scribe", but not "gave Theron the Tide Bell"."""
    last = at + (at + 1 < len(tokens) and _is_part(tokens[at + 1], words))
    is_whole = last + 1 == len(tokens) or not (_is_part(tokens[last + 1], words) or tokens[last + 1].key == "of")
    kind = words.lexicon.word(tokens[last].key)
    is_no_object = start == 0 or not tokens[start - 1].is_word or tokens[start - 1].key == "and"
    return is_whole and (is_no_object or (kind.type == "character" if kind else last == at))
