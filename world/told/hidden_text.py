"""What an import made of text that was hidden only afterwards: fields, other names, facts and a composed summary."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from lorefold.world.chunk import Passage
from lorefold.world.text import plain
from lorefold.world.told.text_keys import line_keys, text_key

_LABELLED = re.compile(r"([^:|]{1,40})[:|][:| ]*(.+)")
_THOUSANDS = re.compile(r"(?<=\d)[,. ](?=\d{3}\b)")
_FURTHER = re.compile(r"[(,;|]|(?<=[a-z]) \d")
_A_FEW = 5  # words


class _Stated(NamedTuple):
    """As in "Race: dwarf", a table row of those two cells, or "Dwarf" under the heading "Race". Each is a key."""

    label: str
    value: str
    head: str  # "rogue", of "Rogue 3 (Thief), retired"


class HiddenText:
    """Nothing counts as made from `hidden` that `staying` says too."""

    def __init__(self, hidden: list[Passage], staying: list[Passage]) -> None:
        self._hidden, self._staying = hidden, staying

    def states(self, value: object, label: str = "") -> bool:
        """A field may spell its value another way, so where no line has that, the label decides."""
        value_key, label_key = _key(str(value)), _key(label)
        has_value = [any(value_key.strip() and value_key in each.value for each in lines) for lines in self._stated]
        has_label = [any(label and label_key == each.label for each in lines) for lines in self._stated]
        return (has_value if any(has_value) else has_label) == [True, False]

    def names(self, name: str) -> bool:
        key = text_key(name)
        return key not in self._staying_words and any(key in text_key(each.text) for each in self._hidden)

    def gave(self, sentence: str) -> bool:
        """As "Race: vampire" gives "A vampire.", and "Drinks blood" gives "A smith who drinks blood."."""
        own = set(text_key(sentence).split())
        return any(words <= own or (len(own) > _A_FEW and own <= words) for words in self._wordings)

    @cached_property
    def _stated(self) -> tuple[list[_Stated], list[_Stated]]:
        return list(_stated_in(self._hidden)), list(_stated_in(self._staying))

    @cached_property
    def _staying_words(self) -> str:
        return "".join(text_key(each.text) for each in self._staying)

    @cached_property
    def _wordings(self) -> list[set[str]]:
        keys = {each.head for each in self._stated[0]}.union(*(line_keys(each.text) for each in self._hidden))
        return [words for key in keys if key not in self._staying_words and (words := set(key.split()) - {"is"})]


def _stated_in(passages: Iterable[Passage]) -> Iterator[_Stated]:
    for passage in passages:
        for line in (plain(line).strip("->| ") for line in passage.text.split("\n")):
            found = _LABELLED.match(line)
            label, value = found.groups() if found else (passage.section.rpartition(" / ")[2], line)
            if found or line.count(" ") <= _A_FEW:
                yield _Stated(_key(label), _key(value), _key(_FURTHER.split(value)[0]))


def _key(text: str) -> str:
    return text_key(_THOUSANDS.sub("", text))
