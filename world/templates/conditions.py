"""The small language that queries and templates' rules share: `fee_gp > 0`, `status in done, failed`, `completed_at`.

A condition is matched by pattern and compared by value. It is never evaluated as code.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from lorefold.world.errors import LorefoldError
from lorefold.world.names import name_key
from lorefold.world.time_ref import Calendar, parse_time

_CONDITION = re.compile(r"\s*([\w-]+)\s*(?:(>=|<=|!=|==|=|<|>|~|(?<=\s)in\s)\s*(\S.*))?", re.S)
_NUMBER = re.compile(r"(-?\d+(?:\.\d+)?)(?:/([1-9]\d*))?")
_ORDERS = {"=": (0,), "!=": (-1, 1, None), "<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1)}


class Condition(NamedTuple):
    """With no operator it asks only that the field has a value. `operand` is a value, or another field's name."""

    field: str
    operator: str = ""
    operand: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, self))

    def holds(self, values: Mapping[str, object], kinds: Mapping[str, str], calendar: Calendar) -> bool | None:
        """None if a value that it compares is missing. `kinds` gives each field's kind."""
        value = values.get(self.field)
        if not self.operator:
            return value not in (None, "")
        operand = values.get(self.operand) if self.operand in kinds and self.operator != "~" else self.operand
        if value is None or operand is None:
            return None
        if self.operator == "~":
            return name_key(str(operand)) in name_key(str(value))
        times = calendar if kinds.get(self.field) == "time_ref" else None
        if self.operator == "in":
            return any(_order(value, choice.strip(), times) == 0 for choice in str(operand).split(","))
        return _order(value, operand, times) in _ORDERS[self.operator]


def parse_condition(text: str) -> Condition:
    found = _CONDITION.fullmatch(text)
    if not found:
        raise LorefoldError(f'"{text}" is no condition. Write a field, one of = != < <= > >= ~ in, and a value.')
    return Condition(found[1], (found[2] or "").strip().replace("==", "="), (found[3] or "").strip().strip("\"'"))


def number_in(value: object) -> float | None:
    """A whole, decimal or fractional number, such as a challenge of "1/4"."""
    number = _NUMBER.fullmatch(str(value))
    return float(number[1]) / int(number[2] or 1) if number else None


def _order(value: object, operand: object, calendar: Calendar | None) -> int | None:
    if calendar and (time := parse_time(str(value))) and (other := parse_time(str(operand))):
        return calendar.compare(time, other)
    ours, theirs = number_in(value), number_in(operand)
    if ours is not None and theirs is not None:
        return (ours > theirs) - (ours < theirs)
    if (ours is None) != (theirs is None):
        return None
    word, other_word = name_key(str(value)), name_key(str(operand))
    return (word > other_word) - (word < other_word)
