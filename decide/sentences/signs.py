"""The signs by which a sentence is weighed: how it opens, where the thing's name stands, its words and its place."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator
from itertools import chain, compress
from typing import Any

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import Statement
from lorefold.decide.sentences.topic import Topic
from lorefold.decide.sentences.wording import is_facet, is_listed, is_scrawl, leans_back
from lorefold.world.names import name_key

# A function that gives some signs, and its arguments. Sentences share most groups, so each need be weighed only once.
Group = tuple[Any, ...]

_TOKEN = re.compile(r"[^\W_]+|[^\w\s]")
_ASCII_TOKEN = re.compile(r"[A-Za-z0-9]+|[^_\t-\r\x1c- ]")  # the same, and quicker
_SIGNS = {"“": '"', "”": '"', "’": "'", "–": "-", "—": "-", "。": "."}
_OWN, _NAME = "@", "Name"
_GROUPS = {
    **dict.fromkeys(("character", "deity"), "person"),
    **dict.fromkeys(("faction", "culture", "creature"), "group"),
    **dict.fromkeys(("spell", "item"), "gear"),
    **dict.fromkeys(("lore", "event", "quest", "conflict"), "story"),
    "session": "session",
    "": "unknown",
}
_LISTS_OF_TITLES = ("summary_labels", "describing_labels", "lead_topics", "rules_labels")
# What every language's vocabulary has, so that a sentence in another language can be weighed by the same signs.
_CLASSES = ("copulas", "indefinite_articles", "articles", "personal_pronouns", "function_words")
_READ = 320  # letters
_MOST_KEPT = 1 << 16


class _Shapes(dict[str, str]):
    """What each word is to a sentence's shape: itself if it is a small word, else a name, a kind, or its ending."""

    def __init__(self, lexicon: Lexicon, common: Container[str], is_english: bool) -> None:
        self._lexicon, self._common, self._is_english = lexicon, common, is_english

    def __missing__(self, token: str) -> str:
        if len(self) > _MOST_KEPT:
            self.clear()
        shape = self[token] = self._shape(token)
        return shape

    def _shape(self, token: str) -> str:
        lexicon, word = self._lexicon, token.lower()
        if not token[0].isalpha():
            return "0" if token[0].isdigit() else _SIGNS.get(token, token if token.isascii() else "§")
        if self._is_english and (word in lexicon.words("function_words") or word in lexicon.words("finite_verbs")):
            return word
        key = name_key(word) or word
        if not self._is_english and (small := next((name for name in _CLASSES if key in lexicon.words(name)), "")):
            return small
        kind = lexicon.word(word)
        capital = "C" * (token[0].isupper() and self._is_english)
        if (kind and not kind.plural) or key in lexicon.words("peoples"):
            return f"{capital}kind"
        if not self._is_english:
            return "word"
        if word not in self._common:
            return _NAME if capital else "rare" if len(word) > 1 else word
        return capital + next((f"-{end}" for end in ("ed", "ing", "ly", "s") if word.endswith(end)), "word")


class Signs:
    """`common` holds the words that many authors write in small letters."""

    def __init__(self, lexicon: Lexicon, common: Container[str]) -> None:
        self._lexicon = lexicon
        self._english, self._other = (_Shapes(lexicon, common, is_english) for is_english in (True, False))

    def of(self, statement: Statement, topic: Topic, position: int) -> list[str]:
        """`position` counts sentences from the top of the text, and is -1 for a property."""
        words, groups = self.grouped(statement, topic, position)
        return [*words, *chain.from_iterable(map(spelt_out, groups))]

    def in_any_language(self, statement: Statement, topic: Topic, position: int) -> list[str]:
        return list(chain.from_iterable(map(spelt_out, self._in_any_language(statement, topic, position))))

    def grouped(self, statement: Statement, topic: Topic, position: int) -> tuple[set[str], list[Group]]:
        """The words that are signs by themselves, and the other signs in groups."""
        text, lexicon = statement.text, self._lexicon
        if lexicon.language != "en" or not (text.isascii() or 3 * len(text.encode()) < 4 * len(text)):
            return set(), self._in_any_language(statement, topic, position)
        shapes, words = _shapes_of(statement.value, topic, self._english), statement.words[:40]
        groups = self._of_form(statement, shapes, topic, position, self._english)
        groups += (
            (_first_word, "".join(words[:1]), leans_back(words, lexicon), lexicon),
            (_first_shapes, *shapes[:3]),
            (_titles, statement.label, statement.heading, lexicon),
        )
        return set(words) - topic.own_words, groups

    def _in_any_language(self, statement: Statement, topic: Topic, position: int) -> list[Group]:
        shapes = _shapes_of(statement.value, topic, self._other)
        if len(statement.text) < len(statement.text.encode()) / 2 and len(shapes) < len(statement.value) / 3:
            shapes[1:1] = ["word"] * (len(statement.value) // 2)  # a script that has no spaces
        groups = self._of_form(statement, shapes, topic, position, self._other)
        groups.append((_kinds_of_titles, statement.label, statement.heading, self._lexicon))
        return [(_as_any, *group) for group in groups]

    def _of_form(
        self, statement: Statement, shapes: list[str], topic: Topic, position: int, table: _Shapes
    ) -> list[Group]:
        text, words, size, lexicon = statement.text, statement.words, len(shapes), self._lexicon
        label, heading = statement.label, statement.heading
        group = "mention" if topic.host else _GROUPS.get(topic.type, "place")
        place = f"in {_GROUPS.get(topic.host, 'place')}" if topic.host else min(position + 1, 40).bit_length()
        is_subject = topic.is_subject_of(statement)
        has_pronoun = not lexicon.words("third_person").isdisjoint(words[:3])
        groups: list[Group] = [
            (_standing, group, place, min(statement.rank, 3), bool(label), statement.is_item, is_subject, has_pronoun),
            (_length, size, len(text) // 120, shapes[-1] if len(text) < _READ else text[-1]),
            (_opening, group, *shapes[:2]),
            (_early, *shapes[1:6]),
            (_held, frozenset([shape for shape in shapes if len(shape) == 1 or shape == _NAME])),
            (
                _flags,
                group,
                statement.depth,
                statement.is_quoted,
                statement.has_children,
                statement.is_title,
                statement.hedge is not None,
                text[0].islower(),
                text.isupper() or is_scrawl(text),
                topic.is_under_another(statement),
                not is_subject and _OWN in shapes[:3],
                label and topic.is_in_title(label),
                heading and topic.is_in_title(heading),
            ),
        ]
        who = "mention" if topic.host else "own"
        if _OWN in shapes:
            at = shapes.index(_OWN)
            is_beside_kind = "kind" in "".join(shapes[max(0, at - 4) : at + 6])
            groups.append((_before_name, who, min(at, 8), is_beside_kind, *shapes[max(0, at - 2) : at]))
            groups.append((_after_name, who, *shapes[at + 1 : at + 4]))
        else:
            groups.append((_unnamed, group))
        for fits in {kind.type == (topic.type or kind.type) for kind in filter(None, map(lexicon.word, words[:10]))}:
            groups.append((_kind, who, fits))
        if previous := statement.previous:
            first = "".join(previous.words[:1])
            shape = _OWN if first in topic.own_words else table[first] if first else ""
            groups.append((_following, shape, previous.text[-1] == ".", bool(previous.label)))
        return groups


def spelt_out(group: Group) -> Iterable[str]:
    signs: Iterable[str] = group[0](*group[1:])
    return signs


def _shapes_of(text: str, topic: Topic, table: _Shapes) -> list[str]:
    """A name of several words has one shape."""
    own, shapes, last = topic.own_words, [], ""
    for token in (_ASCII_TOKEN if text.isascii() else _TOKEN).findall(text, 0, _READ):
        shape = _OWN if token.lower() in own or (not token.isascii() and name_key(token) in own) else table[token]
        if shape != last or shape not in (_OWN, _NAME):
            shapes.append(last := shape)
    return shapes or [""]


def _standing(
    group: str, place: str | int, rank: int, has_label: bool, is_item: bool, is_subject: bool, has_pronoun: bool
) -> Iterator[str]:
    yield from (f"of {group}", f"stands {place}", f"rank {rank} {has_label} {is_item}")
    yield f"{group} subject {is_subject} {has_pronoun}"


def _length(size: int, lines: int, last: str) -> Iterable[str]:
    return f"length {size if size < 7 else 4 + size.bit_length()} {lines}", f"ends {last} {size < 7}"


def _opening(group: str, *shapes: str) -> Iterable[str]:
    return f"opens {shapes[0]}", f"opens {' '.join(shapes)} …", f"{group} opens {shapes[0]}"


def _first_shapes(*shapes: str) -> Iterable[str]:
    return [f"opens {' '.join(shapes)}"]


def _first_word(word: str, leans: bool, lexicon: Lexicon) -> Iterable[str]:
    return (
        f"opens with {word}",
        *["leans back"] * leans,
        *["gives advice"] * (word in lexicon.words("instruction_verbs")),
    )


def _early(*shapes: str) -> Iterable[str]:
    return {f"early {shape}" for shape in shapes}


def _held(shapes: frozenset[str]) -> Iterable[str]:
    return [f"holds {shape}" for shape in shapes]


def _flags(group: str, *holding: object) -> Iterable[str]:
    names = (
        *("is nested", "is quoted", "leads bullets", "like a title", "is hedged", "small first letter"),
        *("shouted or scrawled", f"{group} under another", "names a namesake", "label names it", "heading names it"),
    )
    return compress(names, holding)


def _before_name(who: str, at: int, is_beside_kind: bool, *before: str) -> Iterator[str]:
    yield from (f"{who} name at {at.bit_length()}", f"{who} name after {' '.join(before[-1:])}")
    yield from (f"name after {' '.join(before)} …", *[f"{who} kind beside name"] * is_beside_kind)


def _after_name(who: str, *after: str) -> Iterator[str]:
    yield f"{who} name before {' '.join(after[:1])}"
    yield from (f"name before {' '.join(after[:2])} …", f"name before {' '.join(after)} ……")


def _unnamed(group: str) -> Iterable[str]:
    return [f"{group} not named"]


def _kind(who: str, fits: bool) -> Iterable[str]:
    return [f"{who} kind fits {fits}"]


def _following(shape: str, has_stop: bool, has_label: bool) -> Iterable[str]:
    return f"follows {shape}", f"follows a line that ends {has_stop} {has_label}"


def _titles(label: str, heading: str, lexicon: Lexicon) -> Iterator[str]:
    for role, title in (("label", label), ("heading", heading)):
        if not title:
            yield f"{role} is absent"
            continue
        yield f"{role} is an aspect {is_facet(title, lexicon)}"
        yield from (f"{role} is of {name}" for name in _LISTS_OF_TITLES if is_listed(title, name, lexicon))
        yield from (f"{role} word {word}" for word in name_key(title).split()[:4])


def _kinds_of_titles(label: str, heading: str, lexicon: Lexicon) -> Iterable[str]:
    return [sign for sign in _titles(label, heading, lexicon) if " is " in sign]


def _as_any(*group: Any) -> Iterable[str]:
    return [f"any: {sign}" for sign in spelt_out(group)]
