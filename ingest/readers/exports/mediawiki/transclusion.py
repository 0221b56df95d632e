"""Pages whose words stand on other pages. Only prose is expanded: not boxes, navigation, logic or Lua."""

from __future__ import annotations

import re
from collections.abc import Mapping

_NOT_INCLUDED = re.compile(r"<noinclude>.*?(?:</noinclude>|\Z)|</?includeonly>|<!--.*?(?:-->|\Z)", re.S | re.I)
_ONLY_INCLUDED = re.compile(r"<onlyinclude>(.*?)(?:</onlyinclude>|\Z)", re.S | re.I)
_MACHINERY = re.compile(
    r"\{\{\s*(?:#|(?:safe)?subst:|[^{}|]*box)|\{\||<(?:infobox|table|div)|\bthis (?:article|page|section)", re.I
)
_STYLED = re.compile(r"\b(?:class|style)\s*=", re.I)
_PARAMETER = re.compile(r"\{\{\{([^{}|]*)(?:\|((?:[^{}]|\{\{[^{}]*\}\})*))?\}\}\}")
_NESTED_DEFAULTS = 4
_LONGEST_TEMPLATE = 20_000  # characters


def included_part(wikitext: str) -> str:
    only = _ONLY_INCLUDED.findall(wikitext)
    return _NOT_INCLUDED.sub("", "".join(only) if only else wikitext).strip()


def is_prose(included: str) -> bool:
    is_plain = not (_MACHINERY.search(included) or _STYLED.search(included))
    return is_plain and 0 < len(included) < _LONGEST_TEMPLATE


def with_arguments(included: str, arguments: Mapping[str, str]) -> str:
    """`{{{1}}}` and `{{{name|default}}}` filled in, from the innermost outwards."""
    for _ in range(_NESTED_DEFAULTS):
        included = _PARAMETER.sub(lambda found: arguments.get(found[1].strip(), found[2] or ""), included)
    return included
