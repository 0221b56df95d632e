"""Data as people type and paste it: JSON with comments and trailing commas, and anything within a Markdown fence."""

from __future__ import annotations

import json
import re
from typing import Any

_JSON_STRING = r'("(?:[^"\\]|\\.)*+"?)'
_JSON_COMMENT = re.compile(rf"{_JSON_STRING}|//[^\n]*|/\*.*?(?:\*/|\Z)", re.S)
_JSON_COMMA = re.compile(rf"{_JSON_STRING}|,(?=\s*[]}}])", re.S)
_FENCE = re.compile(r"\A```\w*$|^```\s*\Z", re.M)


def load_loose_json(text: str) -> Any:
    """JSON as it is typed by hand, with comments and trailing commas. None if it is broken in any other way."""
    for slack in (_JSON_COMMENT, _JSON_COMMA):
        text = slack.sub(lambda found: found[1] or "", text)
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return None


def without_fence(text: str) -> str:
    """A file that was copied out of a chat or a note may still have its Markdown fence."""
    return _FENCE.sub("", text) if text.startswith("```") else text
