"""Whether words that spell a thing's name are meant as that name."""

from __future__ import annotations

import re
from functools import cached_property

from lorefold.decide.identity import PERSONAL_TYPES
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.ties.spellings import WORD, Fit, Spelling, bare_words
from lorefold.decide.words.words import words_in

_OPENS = re.compile(r"(?:^|[.!?:;|(=>\"“‘«„•—–]|\s-|^\W*\d*)[\s*_\[]*$")
_LABELS = re.compile(r"[*_]*(?: \([^()]*\))?(?::|\.[*_])")
_WORD_BEFORE = re.compile(r"(?<![^\W_])([^\W_]+)([ '’-])$")
_WORD_AFTER = re.compile(r"([ '’-])([^\W_]+)")
_CONTRACTIONS = ("s", "ll", "d")
_MODIFIERS = ("ly", "ing", "ed")
_KINDS_OF_BEING = ("creature", "culture")
_REACH = 60  # characters
_UNCOMMON, _EVERYDAY = 4.0, 5.0  # on the Zipf scale


class Usage:
    """One place in a text."""

    def __init__(self, text: str, start: int, end: int, heading: str, lexicon: Lexicon) -> None:
        self._heading = heading
        self._lexicon, self._words = lexicon, words_in(lexicon)
        self._written = WORD.findall(text, start, end)
        self._before = text[max(0, start - _REACH) : start].rpartition("\n")[2]
        self._after = text[end : end + _REACH].partition("\n")[0]
        before, after = _WORD_BEFORE.search(self._before), _WORD_AFTER.match(self._after)
        self._previous, self._next = before[1] if before else "", after[2] if after else ""
        self._gaps = before[2] if before else " ", after[1] if after else " "

    def means(self, spelling: Spelling) -> bool:
        thing, is_phrase = spelling.thing, len(spelling.words) > 1
        is_topic = self._lexicon.is_topic(" ".join(spelling.words))
        if self._is_part_of_a_word or is_topic or (thing.secret and not self._has_capital):
            return False
        if thing.type == "spell":
            return self._is_cast or (is_phrase and self._has_capital and not self._is_label)
        if thing.type == "session":
            return spelling.words[-1].isdecimal() or (is_phrase and self._is_distinct and self._has_capital)
        if spelling.fit >= Fit.SHORT:
            return self._is_short_for(spelling)
        return self._is_phrase_for(spelling) if is_phrase else self._is_word_for(spelling)

    def _is_phrase_for(self, spelling: Spelling) -> bool:
        """In small letters, "the sly maiden" is still the inn, but "the dining room" is any."""
        type_id, (first, *_, last), words = spelling.thing.type, spelling.words, self._words
        if type_id in ("creature", "item") and self._is_in_a_longer_name:
            return self._is_distinct
        if type_id in _KINDS_OF_BEING or self._has_telling_capital or self._is_distinct:
            return True
        is_general = self._lexicon.word(" ".join(spelling.words)) or (
            type_id == "location" and (first.endswith("ing") or words.zipf(first) > _EVERYDAY)
        )
        is_cut = not words.function_words.isdisjoint((first, last))
        return not (is_general or is_cut or type_id in ("character", "lore", "quest", "event"))

    def _is_word_for(self, spelling: Spelling) -> bool:
        """An everyday word needs a capital that says something, unless it is a creature's, such as "hag"."""
        thing, (word,), words = spelling.thing, spelling.words, self._words
        if self._is_in_a_longer_name and (thing.type == "character" or not self._is_distinct):
            return False
        is_before_a_link = word in self._lexicon.words("titles") and self._after.startswith(" \0")  # "King [[Orr]]"
        kind, own = self._lexicon.word(word), self._lexicon.word(thing.name)
        if is_before_a_link or (kind and not (own and own.tag == kind.tag)):  # "the university" is any
            return False
        if self._is_distinct:
            return self._has_capital or words.is_invented(word) or not (len(word) < 4 or word.endswith(_MODIFIERS))
        if thing.type in _KINDS_OF_BEING and max(words.zipf(word), words.zipf(thing.name.split()[0])) < _UNCOMMON:
            return True
        if word in words.function_words or self._is_label or spelling.fit is not Fit.WHOLE:
            return False
        if self._has_telling_capital:
            return thing.type not in ("lore", "quest")
        acts = self._has_capital and (self._next == "s" or self._next.endswith(("s", "ed"))) and self._next.islower()
        return acts and thing.type == "character" and words.zipf(word) < _EVERYDAY and not self._lexicon.word(word)

    def _is_short_for(self, spelling: Spelling) -> bool:
        thing, first = spelling.thing, spelling.words[0]
        if self._is_in_a_longer_name or not (self._has_capital or self._words.is_invented(spelling.words[-1])):
            return False
        if first in self._lexicon.words("titles") and len(spelling.words) > 1:
            return self._written[-1][0].isupper() or self._is_distinct
        if thing.type in PERSONAL_TYPES:
            titles = self._lexicon.words("titles")
            has_other_title = self._previous.lower() in titles and not titles.isdisjoint(bare_words(thing.name))
            # "The Vane family" and "Lady Vane" are not Lord Aldo Vane.
            if self._has_article or (spelling.fit is Fit.SURNAME and (has_other_title or not self._has_capital)):
                return False
            if spelling.fit is Fit.SHORT and self._has_telling_capital and not self._lexicon.word(first):
                return self._is_distinct or self._words.zipf(first) < _UNCOMMON
        return self._is_distinct or (thing.type == "faction" and self._has_telling_capital)

    @cached_property
    def _is_distinct(self) -> bool:
        return not all(len(word) < 3 or self._words.is_ordinary(word) for word in self._written)

    @cached_property
    def _has_capital(self) -> bool:
        return not all(word[0].islower() for word in self._written if word[0].isalpha())

    @cached_property
    def _has_telling_capital(self) -> bool:
        """One that neither the start of a sentence nor the language would give to any word."""
        words = self._written[1:] if _OPENS.search(self._before) else self._written
        is_plain = self._words.nouns_have_capitals and len(self._written) == 1
        return not is_plain and any(word[0].isupper() and not word.isupper() for word in words)

    @property
    def _has_article(self) -> bool:
        return self._previous.lower() in self._words.articles | self._words.indefinite_articles

    @property
    def _is_label(self) -> bool:
        return bool(_OPENS.search(self._before) and _LABELS.match(self._after))

    @property
    def _is_part_of_a_word(self) -> bool:
        before, after = self._gaps
        is_elided = len(self._previous) < 5 and self._previous.islower() and self._has_capital
        return (before in "'’" and not is_elided) or (after in "'’" and self._next not in _CONTRACTIONS)

    @cached_property
    def _is_in_a_longer_name(self) -> bool:
        """As "Mira" is in "Mira Voss", but not in "Captain Mira" or "Then Mira"."""
        words, previous, following = self._words, self._previous, self._next
        if self._gaps[0] == "-" or (self._gaps[1] == "-" and not self._has_capital):
            return True
        if not self._has_capital or words.nouns_have_capitals:
            return False
        if following[:1].isupper() and following.lower() not in words.function_words:
            return True
        if not previous[:1].isupper() or previous.lower() in words.function_words:
            return False
        kind = self._lexicon.word(previous)
        is_title = previous.lower() in self._lexicon.words("titles") or bool(kind and kind.type in PERSONAL_TYPES)
        opens = _OPENS.search(self._before[: -len(previous) - 1]) and words.is_ordinary(previous) and not kind
        return not ((is_title or opens) and self._is_distinct)

    @property
    def _is_cast(self) -> bool:
        """Spells have the names of everyday things, and of the traits that are named after them."""
        cues = self._lexicon.words("casting_words")
        is_marked = self._before.endswith(("*", "_")) and self._after.startswith(("*", "_")) and not self._has_capital
        is_listed = self._has_capital or len(self._written) > 1
        near = [*bare_words(self._before)[0 if is_listed else -2 :], *bare_words(self._after)[:1]]
        if not any(map(str.isalpha, self._before + self._after)):
            near = bare_words(self._heading)
        return (is_marked or not cues.isdisjoint(near)) and not (self._is_label or self._is_in_a_longer_name)
