"""What the words around a name say that it is."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from lorefold.decide.lexicon import Kind
from lorefold.decide.words.spans import Span, Token
from lorefold.decide.words.words import Words

STATED = 4.0  # the text says outright what the thing is
TELLING = 1.5  # as much as "X said" shows
_LONGEST_PHRASE = 7

# The list that holds the words before a name, what they suggest, and how strongly.
_LEADERS = (
    ("deity_leaders", "deity", 2.5),
    ("vehicle_leaders", "vehicle", 2.0),
    ("faction_leaders", "faction", 1.2),
    ("person_leaders", "character", 1.5),
    ("place_leaders", "location", 1.2),
)
_LEADER_SHARES = {"from": 0.6, "of": 0.85, "by": 2.8}  # "a gift from X" proves little, and "run by X" much
_VERBS = (("place_verbs", "location", 1.0), ("person_verbs", "character", 1.5))


class Cue(NamedTuple):
    kind: Kind
    weight: float


@lru_cache(maxsize=1 << 10)
def _leading_phrases(*words: str) -> list[tuple[int, str]]:
    return [(length, " ".join(words[-length:])) for length in range(len(words), 0, -1)]


class Surroundings:
    """The words on both sides of one mention. `before` ends ahead of any article."""

    def __init__(self, tokens: list[Token], span: Span, words: Words) -> None:
        self.lexicon = words.lexicon
        self.words = words
        before = [token.key for token in tokens[max(0, span.start - 12) : span.start] if token.text not in "\"“‘'«„"]
        self.article = before.pop() if before and before[-1] in words.articles else ""
        self.is_definite = bool(self.article) and self.article not in words.indefinite_articles
        self.before = before
        self._leading = _leading_phrases(*before[-3:])
        self.after = [token.key for token in tokens[span.end : span.end + 12] if token.text not in "\"”’'»“"]
        self.is_owner = tokens[span.end - 1].is_owner

    def led_by(self, list_name: str) -> int:
        """The length of the longest phrase of that list that ends just before the name, or 0."""
        phrases = self.lexicon.words(list_name)
        for length, phrase in self._leading:
            if phrase in phrases:
                return length
        return 0

    def followed_by(self, list_name: str) -> bool:
        phrases = self.lexicon.words(list_name)
        after = self.after[1:] if self.after[:1] in (["then"], ["also"], [","]) and len(self.after) > 1 else self.after
        if self.after[:1] == [","] and after[0] not in ("who", "where"):
            return False
        return any(" ".join(after[:n]) in phrases for n in (1, 2))

    def cues(self) -> Iterator[Cue]:
        if self.is_owner:
            yield Cue(Kind("character"), 0.0 if self.article else 0.6)
            return
        if stated := self._kind_before() or self._kind_after():
            yield Cue(stated._replace(plural=False), STATED)
        leaders = [(self.led_by(name), type_id, weight) for name, type_id, weight in _LEADERS]
        length, type_id, weight = max(leaders, key=lambda leader: leader[0])
        if length:
            yield Cue(Kind(type_id), self._for_article(type_id, weight) * _LEADER_SHARES.get(self.before[-1], 1.0))
        elif self.before[-1:] == ["to"] and not self.lexicon.words("motion_words").isdisjoint(self.before[-7:]):
            yield Cue(Kind("location"), 1.0)
        elif self.article and self.led_by("event_leaders"):
            yield Cue(Kind("event"), 1.5)
        if self.is_definite and not length and self.followed_by("plural_verbs"):
            yield Cue(Kind("faction"), 1.5)
        for name, type_id, weight in _VERBS:
            if self.followed_by(name) and not (length and type_id == "character" and self.after[0] != ","):
                yield Cue(Kind(type_id), self._for_article(type_id, weight))

        if not self.before and not self.article and self._acts():
            yield Cue(Kind("character"), 0.7)

    def _acts(self) -> bool:
        """Whether what follows is shaped like an English verb, and is not one that places do."""
        word = self.after[0] if self.after and self.lexicon.language == "en" else ""
        is_verb = word.endswith(("s", "ed")) and word not in self.words.function_words and not self.lexicon.word(word)
        return is_verb and not self.followed_by("place_verbs")

    def _for_article(self, type_id: str, weight: float) -> float:
        """Groups act as people do, but a person seldom takes "the", and a group seldom lacks it."""
        is_unlikely = type_id == ("character" if self.article else "faction")
        return weight / 3 if is_unlikely else weight

    def _kind_before(self) -> Kind | None:
        """ "the centaur X", "the town of X", "a gang known as X", "the god of war, X"."""
        before, lexicon = self.before, self.lexicon
        if not before:
            return None
        if naming := self.led_by("naming_words"):
            return self._last_phrase([word for word in before[:-naming] if word != ","])
        if before[-1] == ",":
            is_closed = not self.after or not self.after[0][0].isalnum()
            return self._last_phrase(before[:-1]) if is_closed else None
        if before[-1] in lexicon.words("name_joiners"):
            kind = lexicon.head(before[:-1])
            return kind if kind and not self.article and before[-2] in lexicon.words("named_with_of") else None
        kind = None if self.article else self._noun(before)
        # "A charm" is a thing, but "to charm X" is not.
        is_noun = lexicon.language != "en" or not lexicon.words("determiners").isdisjoint(before[-4:-1])
        is_noun = is_noun and before[-1] not in lexicon.words("person_verbs") and before[-2:-1] not in (["to"], ["and"])
        return kind if kind and is_noun and not kind.plural and kind.type != "lore" else None

    def _last_phrase(self, words: list[str]) -> Kind | None:
        """The head of the noun phrase that `words` end in, where "god of war" is a god."""
        joiners = self.lexicon.words("name_joiners")
        for at in range(len(words) - 2, max(0, len(words) - 7), -1):
            if words[at] in joiners and (kind := self._noun(words[:at])):
                return kind
        return self._noun(words) if words else None

    def _kind_after(self) -> Kind | None:
        """ "X, a halfling", "X is a walled town", "X the smith"."""
        after, lexicon = self.after, self.lexicon
        articles = self.words.articles
        if len(after) < 2:
            return None
        if after[0] in lexicon.words("copulas"):
            is_subject = not self.before or self.before[-1] not in lexicon.words("joiners")
            start = next((at for at in (1, 2) if after[at : at + 1] and after[at] in articles), 0)
            return self._first_phrase(after[start + 1 :]) if start and is_subject else None
        if after[0] in (",", "(", "-", "–", "—", "--", "."):
            is_fronted = len(self.before) <= 3 and bool(self.led_by("place_leaders"))  # "In X, a smith ..."
            is_bare = after[1] not in articles and not self._noun(after[1:2])
            return None if is_fronted or is_bare else self._first_phrase(after[1 + (after[1] in articles) :])
        kind = self._first_phrase(after[1:3]) if after[0] == "the" and not self.led_by("place_leaders") else None
        return kind if kind and kind.type == "character" else None

    def _first_phrase(self, words: list[str]) -> Kind | None:
        stops = self.lexicon.words("phrase_ends") | self.lexicon.words("function_words")
        found = None
        for at, word in enumerate(words[:_LONGEST_PHRASE]):
            kind = self._noun(words[: at + 1])
            if word in self.lexicon.words("naming_words"):
                return None  # "in Dun, a smith named Theron"
            if not kind and (word in stops or not word[0].isalnum() or (found and word.endswith(("ed", "ing")))):
                break
            found = kind
            if kind and self.lexicon.language != "en":
                break
        return found if found and not found.plural else None

    def _noun(self, words: list[str]) -> Kind | None:
        """A named elf or wolf is an individual, and so a character."""
        kind = self.lexicon.head(words)
        if words[-1] in self.lexicon.words("peoples") or (kind and kind.type == "creature" and not kind.plural):
            return Kind("character", kind.tag if kind else "")
        return kind
