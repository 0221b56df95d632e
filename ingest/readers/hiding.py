"""How formats say that text is not for players: by CSS, or by the name of a class or a style."""

from __future__ import annotations

import re

UNSHOWN_CSS = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_SECRET_NAME = re.compile(
    r"(?:[gd]m(?:['’]s)?[-_ ]?(?:(?:eyes[-_ ])?only|notes?|secrets?|info)|secrets?|spoilers?)"
    r"(?:[-_ ]?(?:text|box|block|char))?",  # Word adds "Char" to a paragraph style that is used on a few words
    re.I,
)


def is_secret_name(name: str) -> bool:
    """Whether a class, style or template is called as "gm-only", "DM Notes" or "Secret" is."""
    return _SECRET_NAME.fullmatch(name) is not None
