"""All of a world's names, to be found in running text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from lorefold.decide.identity import Names, Thing
from lorefold.decide.lexicon import Lexicon
from lorefold.decide.ties.spellings import WORD, Fit, Spelling, bare_words, in_any_number, spellings_of
from lorefold.decide.ties.usage import Usage
from lorefold.world.names import folded

# Links, code, addresses and tags are left as they are.
_MARKUP = re.compile(r"\[\[[^][]*\]\]|\[[^][]*\]\([^()]*\)|```.*?```|`[^`\n]*`|<[^<>\n]*>|#[^\W\d][\w/-]*", re.S)
_MARKUP_OR_ADDRESS = re.compile(rf"{_MARKUP.pattern}|[a-z]{{4,8}}://\S+", re.S)  # many times as slow
_MASK = "\0"
_GAPS = (" ", "-", "'", "’")
_CROWDED = 200  # things; a word that more of them have is not worth looking for

Words = tuple[str, ...]


class Context(NamedTuple):
    """`own` is the thing whose text it is, which is never found in it."""

    own: Thing
    lexicon: Lexicon
    heading: str = ""


class Named(NamedTuple):
    """`things` are those that the words fit equally well."""

    start: int
    end: int
    things: list[Thing]
    fit: Fit


class Gazetteer:
    """`slugs` are filed under their names' keywords. `thing_at` is asked only about what a text may speak of."""

    def __init__(
        self, slugs: Mapping[str, list[str]], thing_at: Callable[[str], Thing | None], lexicon: Lexicon
    ) -> None:
        self._thing_at, self._lexicon, self._names = thing_at, lexicon, Names(lexicon)
        self._slugs = slugs
        self._looked_up = set(lexicon.words("function_words"))
        self._keywords: set[str] = set()  # among those
        self._of_thing: dict[str, list[Spelling]] = {}
        self._with_word: dict[str, dict[Words, list[Spelling]]] = {}

    def named_in(self, text: str, context: Context) -> Iterator[Named]:
        """In order, the longest name at each place."""
        untouched = _MARKUP_OR_ADDRESS if "://" in text else _MARKUP
        own, rest = context.own, untouched.sub(_MASK, text)
        rest = rest if text == own.name else rest.replace(own.name, _MASK)
        present = set(bare_words(rest))
        self._keywords.update(word for word in present - self._looked_up if self._slugs_with(word))
        self._looked_up |= present
        if not (keywords := present & self._keywords):
            return
        present.update(bare_words(own.name))
        found: dict[Words, list[Spelling]] = {}
        for keyword in sorted(keywords):
            found.update(each for each in self._spellings_with(keyword).items() if present.issuperset(each[0]))
        if found:
            found.setdefault(tuple(bare_words(own.name)), [Spelling((), Fit.WHOLE, own)])
            yield from _scan(untouched.sub(lambda part: _MASK * len(part[0]), text), found, context)

    def _slugs_with(self, word: str) -> list[str]:
        slugs = sorted({slug for form in in_any_number(word) for slug in self._slugs.get(form, ())})
        return slugs if len(slugs) <= _CROWDED else []

    def _spellings_with(self, word: str) -> dict[Words, list[Spelling]]:
        if (found := self._with_word.get(word)) is None:
            found = self._with_word[word] = {}
            for slug in self._slugs_with(word):
                for spelling in (each for each in self._spellings_of(slug) if word in each.words):
                    found.setdefault(spelling.words, []).append(spelling)
        return found

    def _spellings_of(self, slug: str) -> list[Spelling]:
        if slug not in self._of_thing:
            thing = self._thing_at(slug)
            spellings = sorted(spellings_of(thing, self._names, self._lexicon), key=lambda s: -s.fit) if thing else []
            self._of_thing[slug] = list({each.words: each for each in spellings}.values())
        return self._of_thing[slug]


def _scan(text: str, spellings: dict[Words, list[Spelling]], context: Context) -> Iterator[Named]:
    starting: dict[str, list[Words]] = {}
    for words in sorted(filter(None, spellings), key=len, reverse=True):
        starting.setdefault(words[0], []).append(words)
    tokens = list(WORD.finditer(text))
    keys = bare_words(text) if text.isascii() else [folded(token[0]) for token in tokens]
    whole_name = len(keys) - (keys[0] == "the") if text == context.own.name else 0
    reached = 0
    for at in [at for at, key in enumerate(keys) if key in starting]:
        for words in starting[keys[at]] if at >= reached else ():
            end, options = at + len(words), spellings[words]
            is_there = tuple(keys[at:end]) == words and _are_joined(tokens[at:end], options[0].thing.name)
            if not is_there or 0 < whole_name <= len(words):
                continue
            if (named := _meant(text, tokens[at].start(), tokens[end - 1].end(), options, context)) is not None:
                yield from [named] if named.things else ()
                reached = end
                break


def _meant(text: str, start: int, end: int, options: list[Spelling], context: Context) -> Named | None:
    """It has no things if the words mean the one whose text it is."""
    own = [each.fit for each in options if each.thing.slug == context.own.slug]
    # A session or map may be named for a town, a quest for its hero, and a secret thing for a public one.
    options = [each for each in options if each.thing.type not in ("session", "map", "quest")] or options
    options = [each for each in options if not each.thing.secret] or options
    closest = min(each.fit for each in options)
    if own and (own[0] <= closest or own[0] is Fit.SHORT):
        return Named(start, end, [], closest)
    usage = Usage(text, start, end, context.heading, context.lexicon)
    things = [each.thing for each in options if each.fit == closest and usage.means(each)]
    end += text.startswith(")", end) and "(" in text[start:end]
    return Named(start, end, things, closest) if things else None


def _are_joined(tokens: list[re.Match[str]], name: str) -> bool:
    gaps = (one.string[one.end() : other.start()] for one, other in pairwise(tokens))
    return all(gap in _GAPS or gap in name for gap in gaps)
