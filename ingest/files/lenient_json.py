"""Data as people type and paste it: JSON with comments and trailing commas, and anything within a Markdown fence."""

from __future__ import annotations

import re
from typing import Any

_DEEPEST = 200
_FENCE = re.compile(r"\A```\w*$|^```\s*\Z", re.M)


def load_loose_json(text: str) -> Any:
    """JSON as it is typed by hand, with comments, bare keys and trailing commas. None if it is broken."""
    import pyjson5

    try:
        return pyjson5.decode(text, maxdepth=_DEEPEST)
    except (pyjson5.Json5Exception, RecursionError):
        return None


def without_fence(text: str) -> str:
    """A file that was copied out of a chat or a note may still have its Markdown fence."""
    return _FENCE.sub("", text) if text.startswith("```") else text
