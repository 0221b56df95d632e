"""What an import made of text that was hidden only afterwards: fields, other names, facts and a composed summary."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from lorefold.world.chunk import Passage
from lorefold.world.text import plain
from lorefold.world.told.text_keys import line_keys, text_key

_NEXT_LABEL = re.compile(r" [|·•] (?=[^:|]{1,40}:)")
_LABELLED = re.compile(r"([^:|]{1,40})[:|][:| ]*(.+)")
_THOUSANDS = re.compile(r"(?<=\d)[,. ](?=\d{3}\b)")
_NEXT_VALUE = re.compile(r"[(,;|]|(?<=[a-z]) (?=\d)")
_A_FEW = 5  # words


class _Stated(NamedTuple):
    """As in "Race: dwarf", a table row of those two cells, or "Dwarf" under the heading "Race". All are keys."""

    label: str
    values: tuple[str, ...]  # the whole, and its parts: "rogue" of "Rogue 3 (Thief), retired"


class HiddenText:
    """Nothing counts as made from `hidden` that `staying` says too."""

    def __init__(self, hidden: list[Passage], staying: list[Passage]) -> None:
        self._hidden, self._staying = hidden, staying

    def states(self, value: object, field: str = "") -> bool:
        """A field may spell its value another way, as with "Alignment: CE", so a line with its name counts too."""
        key, name = _key(str(value)), _key(field)
        labels = {each.label for each in self._stated if key in each.values or (field and each.label == name)}
        return bool(labels) and not any(key in each.values and each.label in labels for each in self._still_stated)

    def names(self, name: str) -> bool:
        key = text_key(name)
        return key not in self._staying_words and any(key in text_key(each.text) for each in self._hidden)

    def gave(self, sentence: str) -> bool:
        """As "Race: vampire" gives "A vampire.", and "Drinks blood" gives "A smith who drinks blood."."""
        own = set(text_key(sentence).split())
        return any(words <= own or (len(own) > _A_FEW and own <= words) for words in self._wordings)

    @cached_property
    def _stated(self) -> list[_Stated]:
        return list(_stated_in(self._hidden))

    @cached_property
    def _still_stated(self) -> list[_Stated]:
        return list(_stated_in(self._staying))

    @cached_property
    def _staying_words(self) -> str:
        return "".join(text_key(each.text) for each in self._staying)

    @cached_property
    def _wordings(self) -> list[set[str]]:
        values = {each.values[1] for each in self._stated if self.states(each.values[1])}
        lines = {key for each in self._hidden for key in line_keys(each.text) if key not in self._staying_words}
        return [words for key in values | lines if (words := set(key.split()) - {"is"})]


def _stated_in(passages: Iterable[Passage]) -> Iterator[_Stated]:
    for passage in passages:
        parts = (part for written in passage.text.split("\n") for part in _NEXT_LABEL.split(plain(written)))
        for line in (_THOUSANDS.sub("", part.strip("->| ")) for part in parts):
            found = _LABELLED.match(line)
            label, value = found.groups() if found else (passage.section.rpartition(" / ")[2], line)
            if found or (line and line.count(" ") <= _A_FEW):
                yield _Stated(text_key(label), tuple(map(text_key, (value, *_NEXT_VALUE.split(value)))))


def _key(text: str) -> str:
    return text_key(_THOUSANDS.sub("", text))
