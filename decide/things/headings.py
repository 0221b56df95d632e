"""Tells a heading or label that names a thing from one that names a topic."""

from __future__ import annotations

import re
from collections import Counter
from functools import cached_property
from itertools import pairwise

from lorefold.decide.kinds.clues import kind_described, kind_of_name
from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.decide.things.labels import is_aspect
from lorefold.decide.things.out_of_world import is_apparatus, is_rules_text
from lorefold.decide.words.words import words_in
from lorefold.world.names import name_key
from lorefold.world.text import first_sentence

_KEY = re.compile(
    r"(?:(?:room|area|location|hex)\s+[A-Z]?\d+[a-z]?\s*[-–—:.)]?|[A-Z]?\d+(?:\.\d+)*[a-z]?[.):]?)\s+", re.I
)
_GLOSS = re.compile(r"(?<!\s)\s*\([^()]*\)|(?:,|\s[-–—]|:)\s.*")
_ORNAMENT = re.compile(r"^[^\w\"“'‘]+")
_WORD = re.compile(r"\w+(?:['’-]\w+)*")
_INNER_WORD = re.compile(r"(?<=[\w,] )\w+(?:['’-]\w+)*")
_LABEL = re.compile(r"^[^\n:.–—]{1,50}?(?:: | [-–—] |—)|^(?:[A-Z]\w+ ){1,4}(?=[A-Z])")
_LONGEST_NAME = 7
ENOUGH = 2.0
NEVER = -10.0


def is_room(title: str) -> bool:
    """ "Room 7 – Pantry" is a place, whatever it is called."""
    key = _KEY.match(title)
    return bool(key and key[0][:3].isalpha())


def bare_name(title: str) -> str:
    """Without a key number, a bracketed gloss or a subtitle."""
    keyless = title[key.end() :] if (key := _KEY.match(title)) else title
    return _ORNAMENT.sub("", _GLOSS.sub("", keyless)).strip(" -–—") or title


class HeadingScorer:
    """Weighs titles against the whole `text` that they stand in."""

    def __init__(self, text: str, lexicon: Lexicon) -> None:
        self.text = text
        self.lexicon = lexicon
        self.words = words_in(lexicon)

    def category(self, title: str) -> Kind | None:
        """What a heading such as "Notable Taverns" lists. "The Ashen Hills" is a name, and lists nothing."""
        first, _, rest = title.partition(" ")
        kind = self.lexicon.category(title) or (self.lexicon.word(first) if rest.islower() else None)
        if not kind or not kind.plural or kind.type in ("lore", "session") or title.endswith("!"):
            return None
        words = _WORD.findall(bare_name(title))
        if len(words) > 1 and kind.tag and not self.lexicon.word(title):
            is_name = _KEY.match(title) or self._is_used(" ".join(words))
            return None if is_name or not all(map(self.words.is_ordinary, words[:-1])) else kind
        return kind

    def weigh(self, title: str, body: str, listed: Kind | None = None) -> float:
        """How surely `title` names a thing that `body` describes; `ENOUGH` makes an entity, and `NEVER` a topic."""
        if is_room(title):
            return ENOUGH
        name = bare_name(title)
        words = _WORD.findall(name)
        is_keyed = bool(_KEY.match(title))
        if not self._is_shaped_like_a_name(title, words) or self._is_general(name, words, listed, is_keyed):
            return NEVER
        opening = first_sentence(body[:400].partition("\n")[0])
        named = self.kind_of(name)
        described = kind_described(opening, [name], self.lexicon) if opening else None
        is_thing = bool(named and named.type != "lore")
        evidence = [
            2.0 * bool(listed),
            max(map(self._strangeness, words)),
            2.0 * self._is_used(name),
            is_thing * (2.0 if len(words) > 1 or is_keyed else 1.0),
            1.5 * bool(described and described[1] and described[0].type != "lore"),
            0.75 * (name_key(name) in name_key(opening[: len(name) + 20])),
            0.75 * is_keyed,
            -1.5 * is_rules_text(body, self.lexicon) * (not listed and not is_keyed),
            -2.0 * self._has_lower_case_words(words) * (not listed and not is_thing),
        ]
        return sum(evidence)

    def kind_of(self, name: str) -> Kind | None:
        """By its head noun, which in a language of compounds may be the end of a word."""
        kind = kind_of_name(name, self.lexicon)
        if kind is None and self.words.nouns_have_capitals and (last := name_key(name).rpartition(" ")[2]):
            return next(filter(None, (self.lexicon.word(last[at:]) for at in range(4, len(last) - 3))), None)
        return kind

    def _is_shaped_like_a_name(self, title: str, words: list[str]) -> bool:
        if not 0 < len(words) <= _LONGEST_NAME or title.endswith(("?", "!", "…")) or len(title) > 90:
            return False
        if ", " in title and self.words.nouns_have_capitals:
            return False
        return not words[0][0].islower() and any(word[0].isalpha() and len(word) > 1 for word in words)

    def _is_general(self, name: str, words: list[str], listed: Kind | None, is_keyed: bool) -> bool:
        lexicon = self.lexicon
        keys = [name_key(word) for word in words]
        if (
            lexicon.is_topic(name)
            or (not is_keyed and is_aspect(name, lexicon))
            or lexicon.is_secret(name)
            or is_apparatus(name, lexicon)
        ):
            return True
        if name_key(name) in lexicon.words("game_terms") | lexicon.words("not_names") and not listed:
            return True
        if keys[0] in lexicon.words("part_words") and (len(keys) == 1 or len(keys[1]) < 5):
            return True
        if (kind := self.category(name)) and not is_keyed:
            return not (listed and kind.tag) or bool(lexicon.word(name) and not self._is_plural_entry(name, listed))
        if not lexicon.words("conjunctions").isdisjoint(keys) and not (listed or is_keyed):
            return True
        return self._is_a_phrase(words, keys, bool(listed or is_keyed)) and not self._is_used(name)

    def _is_a_phrase(self, words: list[str], keys: list[str], is_entry: bool) -> bool:
        """ "What Changed", "Life in Ulmara", "Crossing the Marsh", "Moral Leadership"."""
        lexicon, articles = self.lexicon, self.words.articles
        small = articles | lexicon.words("name_joiners") | lexicon.words("surname_particles")
        loose = [key for key in (keys[:1] if is_entry else keys) if key in self.words.function_words]
        is_doing = len(keys) > 2 and keys[0].endswith("ing") and keys[1] in self.words.function_words
        is_indefinite = len(keys) > 2 and keys[0] in self.words.indefinite_articles
        if is_doing or is_indefinite or not small.issuperset(loose):
            return True
        is_abstract = self.words.is_abstract(words[-1]) and all(map(self.words.is_ordinary, words))
        if is_abstract and keys[0] not in articles and small.isdisjoint(keys):
            return True
        if is_entry:
            return keys[-1] in lexicon.words("essay_words")
        return self._is_essay([key for key in keys if key not in articles])

    def _is_plural_entry(self, name: str, listed: Kind) -> bool:
        """ "Dragons" under "Creatures" is an entry, but "Taverns" under "Places" is a smaller category."""
        return listed.type in ("creature", "culture") and bool((kind := self.lexicon.word(name)) and kind.tag)

    def _is_essay(self, keys: list[str]) -> bool:
        """ "History of Ulmara" and "Ulmaran Politics" are about a thing, and are not it."""
        joiners = self.lexicon.words("name_joiners")
        head = keys[: next((at for at, key in enumerate(keys) if at and key in joiners), len(keys))]
        if not head or ((kind := self.lexicon.head(head)) and kind.type != "lore" and head[-1] != "world"):
            return False
        return head[-1] in self.lexicon.words("essay_words") or self.lexicon.is_topic(head[-1])

    def _has_lower_case_words(self, words: list[str]) -> bool:
        return any(word.islower() and name_key(word) not in self.words.function_words for word in words)

    def _strangeness(self, word: str) -> float:
        if self.words.is_ordinary(word) or word.lower() in self._inner_words:
            return 0.0
        return 2.0 if self.words.is_invented(word) else 1.25

    def _is_used(self, name: str) -> bool:
        """Whether the running text writes it with its capitals where no sentence starts."""
        words = _WORD.findall(name.title() if name.isupper() else name)
        if len(words) > 1 and name_key(words[0]) in self.lexicon.words("articles"):
            words = words[1:]
        if not words or (self.words.nouns_have_capitals and min(map(self.words.zipf, words)) > 0):
            return False
        if len(words) == 1:
            return self._inner_words[words[0]] > self._inner_words[words[0].lower()]
        return all(pair in self._pairs for pair in pairwise(words)) and words[-1][0].isupper()

    @cached_property
    def _running_text(self) -> str:
        """Without labels and short lines, whose capitals are a matter of style."""
        lines = (line for line in self.text.split("\n") if line.count(" ") > 6 or line.endswith("."))
        return "\n".join(_LABEL.sub("", line) for line in lines)

    @cached_property
    def _inner_words(self) -> Counter[str]:
        return Counter(_INNER_WORD.findall(self._running_text))

    @cached_property
    def _pairs(self) -> set[tuple[str, str]]:
        lines = map(_WORD.findall, self._running_text.split("\n"))
        return {pair for words in lines for pair in pairwise(words[1:])}
