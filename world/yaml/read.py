"""Reads YAML 1.2 quickly and safely."""

from __future__ import annotations

import re
from typing import Any

import yaml_rs

from lorefold.world.errors import YamlError

MAX_DEPTH = 200
MAX_ALIASED_VALUES = 1_000_000
MAX_ALIASED_CHARACTERS = 64_000_000

# The native parser recurses, and limits only brackets, so deep blocks are refused before they overflow the stack.
_DEEP_BLOCK = re.compile(rf"^(?:[ ]|[-?:][ \t]){{{2 * MAX_DEPTH}}}", re.M)
_LONG_LEAD = re.compile(rf"\n[-?: \t]{{{2 * MAX_DEPTH}}}")  # much quicker, and misses none of those
_ANCHOR = re.compile(r"&(?<![^\s,\[{]&)\S")
_PLACE = re.compile(r"at line (\d+)")


def load_yaml(text: str) -> Any:
    """One document's value. Dates stay text; duplicate keys and alias bombs raise YamlError."""
    text = text.removeprefix("\ufeff")
    _refuse_deep_nesting(text)
    try:
        return yaml_rs.loads(text, parse_datetime=False, alias_limits=_alias_limits(text))
    except (ValueError, TypeError) as error:
        raise _explain(str(error), text) from None


def _refuse_deep_nesting(text: str) -> None:
    if _LONG_LEAD.search("\n" + text) and (deep := _DEEP_BLOCK.search(text)):
        raise YamlError(f"nested more than {MAX_DEPTH} levels deep", text.count("\n", 0, deep.start()) + 1)


def _alias_limits(text: str) -> yaml_rs.AliasLimits | None:
    """The parser counts the values that aliases repeat, but not their length."""
    if "&" not in text or "*" not in text or not _ANCHOR.search(text):
        return None
    unexpanded = yaml_rs.loads(text.replace("*", "x").replace("<<", "xx"), parse_datetime=False)
    return yaml_rs.AliasLimits(min(MAX_ALIASED_VALUES, MAX_ALIASED_CHARACTERS // max(1, _longest_text(unexpanded))))


def _longest_text(value: Any) -> int:
    if isinstance(value, dict | list):
        return max(map(_longest_text, [*value, *value.values()] if isinstance(value, dict) else value), default=0)
    return len(str(value))


def _explain(message: str, text: str) -> YamlError:
    cause = message.strip().rpartition("\n")[2]
    cause = "its aliases expand without end" if "alias replay" in cause else cause
    cause = "nested too deeply" if "recursion limit" in cause else cause
    if place := _PLACE.search(message):
        return YamlError(cause, int(place[1]))
    if key := re.search(r"duplicate mapping key: '(.*)'", message):
        uses = list(re.finditer(rf"^([ -]*){re.escape(key[1])}\s*:", text, re.M))
        least = min((len(use[1]) for use in uses), default=0)
        outermost = [use for use in uses if len(use[1]) == least]
        if outermost:
            return YamlError(cause, text.count("\n", 0, outermost[-1].start()) + 1)
    return YamlError(cause)
