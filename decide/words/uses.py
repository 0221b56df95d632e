"""A sentence of running text, and one use of a name in it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache

from lorefold.decide.words.cues import STATED, Cue, Surroundings
from lorefold.decide.words.spans import Span, Token, tokens_of
from lorefold.decide.words.words import Words

_recent_tokens = lru_cache(maxsize=1024)(tokens_of)


@dataclass(slots=True, eq=False, kw_only=True)
class Sentence:
    """A book has tens of thousands, so its tokens are made only when they are wanted."""

    text: str
    words: Words
    is_aside: bool = False  # rules or table talk, which may name what is known but nothing new
    in_recap: bool = False
    emphasised: frozenset[str] = frozenset()  # in bold or italics, or linked under its own name
    links: tuple[tuple[str, bool], ...] = ()  # each link's words, and whether its target has another name

    @property
    def tokens(self) -> list[Token]:
        return _recent_tokens(self.text, self.words.lexicon.language)


@dataclass(eq=False)
class Use:
    line: Sentence
    span: Span
    tokens: list[Token]
    key: str
    is_sure: bool  # its capitals are not owed to its place in the sentence
    around: Surroundings

    @cached_property
    def cues(self) -> list[Cue]:
        return list(self.around.cues())

    @property
    def spelling(self) -> str:
        return self.line.text[self.tokens[0].start : self.tokens[-1].end]

    @property
    def is_described(self) -> bool:
        return any(cue.weight >= STATED for cue in self.cues)

    @property
    def is_one_of_many(self) -> bool:
        """ "a Red Wizard" and "2 Sabres" name a kind."""
        before, article = self.around.before, self.around.article
        return article in self.line.words.indefinite_articles or (not article and "".join(before[-1:]).isdecimal())
