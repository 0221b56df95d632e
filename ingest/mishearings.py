"""Suggests corrections: words in the world's transcripts that sound like a name which it knows."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from lorefold.changes.settings.corrections import load_corrections, transcript_chunks
from lorefold.decide.lexicon import world_lexicon
from lorefold.decide.words.spans import opens_clause, tokens_of
from lorefold.decide.words.words import Words, words_in
from lorefold.mappers.corrector import heard_key
from lorefold.world.store import Store
from lorefold.world.text import plain

_ALIKE = (("th|ph|v", "f"), ("c(?=[eiy])|z", "s"), ("ck|[cqg]", "k"), ("x", "ks"), ("d", "t"), ("b", "p"), ("y", "i"))
_SHORTEST_NAME = 4
_CLOSE = 66  # of 100
_CLOSE_FOR_ORDINARY_WORDS = 82
_SPEAKER = re.compile(r"^\*\*[^*\n]+\*\* – ", re.M)


class Suggestion(NamedTuple):
    heard: str
    meant: str
    source: str
    times: int


def suggest_corrections(store: Store) -> list[Suggestion]:
    """The most often heard come first."""
    heard = _heard(store)
    times = Counter[str]()
    for (_, words, _), count in heard.items():
        times[heard_key(words)] += count
    names = _names(store)
    settled = {heard_key(correction.heard) for correction in load_corrections(store)}
    settled |= {heard_key(name) for name, is_stub in names.items() if not is_stub}
    by_sound: dict[str, list[str]] = defaultdict(list)
    for name in names:
        by_sound[_consonants(name)].append(name)
    found = []
    for (source, words, bar), count in heard.items():
        key = heard_key(words)
        # A stub may itself be a mishearing, so it must be the commoner of the two.
        options = (n for n in by_sound.get(_consonants(words), ()) if not names[n] or times[heard_key(n)] > times[key])
        likeness, meant = max(((_likeness(words, name), name) for name in options), default=(0.0, ""))
        if likeness >= bar and key not in settled and key != f"{heard_key(meant)}s":
            found.append(Suggestion(words, meant, source, count))
    return sorted(found, key=lambda suggestion: (-suggestion.times, suggestion))


def _names(store: Store) -> dict[str, bool]:
    """Each name that someone might say, and whether only a stub has it."""
    names: dict[str, bool] = {}
    for card in store.catalog:
        if not (card.retired or card.subject) and card.type not in ("session", "map", "lore"):
            parts = card.name.split() if card.type == "character" else []
            for name in (card.name.removeprefix("The "), *card.aliases, *parts):
                if len(name) >= _SHORTEST_NAME:
                    names[name] = names.get(name, True) and card.stub
    return names


def _heard(store: Store) -> Counter[tuple[str, str, int]]:
    """How often each source has each word or pair of words, and how close to a name that must be to be suspect."""
    lexicon = world_lexicon(store)
    heard: Counter[tuple[str, str, int]] = Counter()
    for source, chunk in transcript_chunks(store):
        for passage in chunk.passages if chunk.type == "session" else ():
            text = plain(_SPEAKER.sub("", passage.text))
            words = words_in(lexicon.for_language(lexicon.language_of(text)))
            heard.update((source, phrase, bar) for phrase, bar in _suspects(text, words))
    return heard


def _suspects(text: str, words: Words) -> Iterator[tuple[str, int]]:
    tokens = tokens_of(text, words.lexicon.language)
    for at, token in enumerate(tokens):
        is_odd = "-" in token.text or not words.is_ordinary(token.text)
        if token.is_word and (is_odd or (token.is_capital and not opens_clause(tokens, at))):
            yield token.text, _CLOSE
    for first, second in pairwise(tokens):
        if first.is_word and second.is_word and first.key not in words.function_words and not first.is_owner:
            is_marked = first.is_capital and second.is_capital
            yield f"{first.text} {second.text}", _CLOSE if is_marked else _CLOSE_FOR_ORDINARY_WORDS


def _sound(words: str) -> str:
    from anyascii import anyascii

    sound = re.sub(r"[^a-z]", "", anyascii(words).lower())
    for spellings, letter in _ALIKE:
        sound = re.sub(spellings, letter, sound)
    return re.sub(r"(.)\1+", r"\1", sound)


def _consonants(words: str) -> str:
    return re.sub(r"[aeiouhw]", "", _sound(words))


def _likeness(heard: str, name: str) -> float:
    from rapidfuzz.fuzz import ratio

    return 0.0 if heard_key(heard) == heard_key(name) else ratio(_sound(heard), _sound(name))
