"""5etools entries that start as a `_copy` of another one in the same file, and change it with `_mod`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.tables.values import listed

_LONGEST_CHAIN = 8
_LONGEST_TEXT = 50_000  # characters; one replacement after another could double a text without end
_NOT_COPIED = ("fluff", "isNamedCreature", "isNpc", "altNames")


def with_copied(thing: dict[str, Any], siblings: Mapping[str, dict[str, Any]], depth: int = 0) -> dict[str, Any]:
    copy = JsonValue(thing)["_copy"]
    base = siblings.get(copy["name"].text)
    if base is None or base is thing or depth == _LONGEST_CHAIN:
        return dict(thing)
    copied = with_copied(base, siblings, depth + 1)
    values = {key: value for key, value in copied.items() if key not in _NOT_COPIED} | thing
    for target, changes in copy["_mod"].pairs():
        lists = [key for key, value in values.items() if "entries" in next(iter(JsonValue(value)), JsonValue())]
        for key in lists if target == "*" else [target]:
            for change in changes if changes.is_list else [changes]:
                values[key] = _changed(listed(values.get(key)), change) if change["mode"].text else None
    return values


def _changed(members: list[Any], change: JsonValue) -> list[Any]:
    mode, given = change["mode"].text, listed(change["items"].value)
    if mode == "replaceTxt":
        # The pattern is read as plain words: a file's own regular expression could run for ever.
        words = re.compile(re.escape(change["replace"].text), re.I if "i" in change["flags"].text else 0)
        return [_replaced(member, words, change["with"].text) for member in members] if words.pattern else members
    names = [name.text for name in (change["names"] if change["names"].is_list else [change.first("names", "replace")])]
    kept = [member for member in members if (JsonValue(member)["name"].text or member) not in filter(None, names)]
    if mode == "removeArr":
        return [member for member in kept if member not in given]
    return [*given, *kept] if mode == "prependArr" else [*kept, *(member for member in given if member not in kept)]


def _replaced(value: Any, words: re.Pattern[str], replacement: str) -> Any:
    if isinstance(value, str):
        parts = words.split(value)
        return replacement.join(parts) if len(value) + len(parts) * len(replacement) < _LONGEST_TEXT else value
    if isinstance(value, list):
        return [_replaced(part, words, replacement) for part in value]
    if isinstance(value, dict):
        return {key: part if key == "name" else _replaced(part, words, replacement) for key, part in value.items()}
    return value
