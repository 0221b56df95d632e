"""Pages whose words stand on other pages. Only prose is expanded: not boxes, navigation or Lua."""

from __future__ import annotations

import re
from collections.abc import Mapping

from lorefold.ingest.limits import InputError

_NOT_INCLUDED = re.compile(r"<noinclude>.*?(?:</noinclude>|\Z)|</?includeonly>|<!--.*?(?:-->|\Z)", re.S | re.I)
_ONLY_INCLUDED = re.compile(r"<onlyinclude>(.*?)(?:</onlyinclude>|\Z)", re.S | re.I)
_MACHINERY = re.compile(
    r"\{\{\s*(?:#(?!if(?:eq)?:)|(?:safe)?subst:|[^{}|]*box)|\{\||<(?:infobox|table|div)"
    r"|\bthis (?:article|page|section)",
    re.I,
)
_STYLED = re.compile(r"\b(?:class|style)\s*=", re.I)
_PARAMETER = re.compile(r"\{\{\{([^{}|]*)(?:\|((?:[^{}]|\{\{[^{}]*\}\})*))?\}\}\}")
_NESTED_DEFAULTS = 4
_LONGEST_TEMPLATE, _MOST_FILLED_IN = 20_000, 5_000_000  # characters


def included_part(wikitext: str) -> str:
    only = _ONLY_INCLUDED.findall(wikitext)
    return _NOT_INCLUDED.sub("", "".join(only) if only else wikitext).strip()


def is_prose(included: str) -> bool:
    is_plain = not (_MACHINERY.search(included) or _STYLED.search(included))
    return is_plain and 0 < len(included) < _LONGEST_TEMPLATE


def with_arguments(included: str, arguments: Mapping[str, str]) -> str:
    """`{{{1}}}` and `{{{name|default}}}` filled in, from the innermost outwards."""
    longest = max(map(len, arguments.values()), default=0)
    for _ in range(_NESTED_DEFAULTS):
        if included.count("{{{") * longest > _MOST_FILLED_IN:
            raise InputError("its templates expand without end")
        included = _PARAMETER.sub(lambda found: arguments.get(found[1].strip(), found[2] or ""), included)
    return included
