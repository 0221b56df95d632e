"""Tells the language of a question by its small words, and reads those as English, so that one set of cues serves."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from pathlib import Path

from lorefold.views.recall.cues import load_cues
from lorefold.views.recall.index import SearchIndex
from lorefold.views.recall.terms import term_of, words_in
from lorefold.world.names import folded
from lorefold.world.yaml.read import load_yaml

_ASKING = frozenset({"who", "what", "which", "where", "when", "why", "how", "tell"})
_TELLING = _ASKING | {"is", "last", "session"}
_COMMON_WORDS = 3
_WORD = re.compile(r"[\w'’]+")


@dataclass(frozen=True, slots=True)
class Language:
    """`meanings` gives the English for each folded small word."""

    stemmer: str
    meanings: dict[str, str] = field(default_factory=dict)
    joins: bool = False
    capital_nouns: bool = False
    implies_we: bool = False

    def meaning(self, word: str) -> str:
        return self.meanings.get(folded(word), word)

    def glossed(self, text: str) -> str:
        """With its small words in English, and all else as it stands."""
        return _WORD.sub(lambda word: self.meanings.get(folded("".join(words_in(word[0]))), word[0]), text)

    def common_nouns(self, words: list[str]) -> set[str]:
        """Where every noun has a capital, the lone ones after an article, which are therefore no names."""
        nouns = set()
        after_article = False
        for word, following in pairwise([*words, ""]) if self.capital_nouns else ():
            meaning = self.meanings.get(folded(word))
            if after_article and word.istitle() and not following.istitle():
                nouns.add(word)
            after_article = meaning in ("the", "which") or (after_article and not meaning and word.islower())
        return nouns


ENGLISH = Language("english")


def language_of(question: str, index: SearchIndex, size: int) -> Language:
    """English, unless it has more small words of another language. A bare name is not looked into."""
    words = [folded(word) for word in words_in(question)]
    if len(words) < 2 or words[0] in _ASKING or (question.istitle() and "?" not in question):
        return ENGLISH
    is_search = question.isascii() and "?" not in question and all(index.count(term_of(word)) for word in words)
    if is_search and 2 * index.count("the") > size:  # an English world's own words need no table
        return ENGLISH
    best, most = ENGLISH, sum(word in load_cues().grammar for word in words)
    for language in _languages():
        known = [language.meanings[word] for word in words if word in language.meanings]
        is_plain = len(known) > 1 and not _TELLING.isdisjoint(known)  # as "dove cage" and "war den" are not
        if len(known) > most and (is_plain or _is_written_in(language, index)):
            best, most = language, len(known)
    return best


def _is_written_in(language: Language, index: SearchIndex) -> bool:
    """Whether more chunks have some of its small words than have "the"."""
    english, grammar = index.count("the"), load_cues().grammar
    small = (word for word, meaning in language.meanings.items() if meaning in grammar and word not in grammar)
    return sum(index.count(term_of(word)) > english for word in small) >= _COMMON_WORDS


@cache
def _languages() -> list[Language]:
    data = load_yaml(Path(__file__).with_name("languages.yaml").read_text(encoding="utf-8"))
    languages = []
    for name, entry in data.items():
        lines = entry.pop("words").items()
        meanings = {word: meaning for meaning, line in lines for word in folded(line).replace("'", "").split()}
        languages.append(Language(entry.pop("stemmer", name), meanings, **entry))
    return languages
