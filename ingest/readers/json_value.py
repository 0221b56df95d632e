"""Foreign JSON, read without trusting its shape."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator


class JsonValue:
    """Any parsed value. What is missing, or of another kind than was asked for, reads as empty."""

    __slots__ = ("value",)

    def __init__(self, value: object = None) -> None:
        self.value = value

    def __getitem__(self, path: str) -> JsonValue:
        """The value at a dotted path."""
        value = self.value
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return JsonValue(value)

    def __contains__(self, key: str) -> bool:
        return isinstance(self.value, dict) and key in self.value

    def __bool__(self) -> bool:
        return self.value not in (None, "", [], {})

    def __iter__(self) -> Iterator[JsonValue]:
        """The members of a list, or the values of an object."""
        members = self.value.values() if isinstance(self.value, dict) else self.value if self.is_list else ()
        return map(JsonValue, members)  # type: ignore[call-overload, no-any-return]

    def first(self, *paths: str) -> JsonValue:
        """The first of these values that is not empty; tools rename their keys between versions."""
        return next((value for path in paths if (value := self[path])), JsonValue())

    def first_text(self, *paths: str) -> str:
        return next((text for path in paths if (text := self[path].text)), "")

    def pairs(self) -> Iterator[tuple[str, JsonValue]]:
        if isinstance(self.value, dict):
            yield from ((str(key), JsonValue(value)) for key, value in self.value.items())

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list)

    @property
    def is_object(self) -> bool:
        return isinstance(self.value, dict)

    @property
    def text(self) -> str:
        """A string or a number, trimmed."""
        if isinstance(self.value, str):
            # JSON can spell half a surrogate pair, which no file can hold.
            return (self.value if self.value.isascii() else self.value.encode(errors="replace").decode()).strip()
        number = self.number
        return "" if number is None else str(self.value if number % 1 else int(number))

    @property
    def line(self) -> str:
        """A name or other short text, on one line."""
        return " ".join(self.text.split())

    @property
    def texts(self) -> list[str]:
        """A list of strings, or one string with commas."""
        parts = [member.text for member in self] if self.is_list else self.text.split(",")
        return [part.strip() for part in parts if part.strip()]

    @property
    def parsed(self) -> JsonValue:
        """The value itself, or the JSON that it spells out: tools often store one within a string."""
        if not isinstance(self.value, str):
            return self
        try:
            return JsonValue(json.loads(self.value, strict=False))
        except (ValueError, RecursionError):
            return JsonValue()

    @property
    def number(self) -> float | None:
        """A finite number, or text that spells one."""
        if isinstance(self.value, bool) or not isinstance(self.value, int | float | str):
            return None
        try:
            parsed = float(self.value)
        except (ValueError, OverflowError):
            return None
        return parsed if math.isfinite(parsed) else None

    @property
    def whole(self) -> int:
        return round(self.number or 0)

    @property
    def point(self) -> tuple[float, float] | None:
        """The first two numbers of a list, or the `x` and `y` of an object."""
        x, y = [*self.value[:2], None, None][:2] if isinstance(self.value, list) else (self["x"].value, self["y"].value)
        return point_of(x, y)

    @property
    def objects(self) -> list[JsonValue]:
        """Those members of a list that are objects."""
        return [member for member in self if member.is_object] if self.is_list else []

    @property
    def flag(self) -> bool:
        return self.value in (True, "1", "true")


def point_of(x: object, y: object) -> tuple[float, float] | None:
    """None unless both are numbers, or spell them."""
    across, down = JsonValue(x).number, JsonValue(y).number
    return None if across is None or down is None else (across, down)
