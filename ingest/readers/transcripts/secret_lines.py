"""The lines that a transcript kept as a Markdown note sets apart for the game master."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lorefold.ingest.readers.hiding import is_secret_name
from lorefold.ingest.readers.notes.front_matter import split_front_matter
from lorefold.ingest.readers.notes.hidden_text import is_secret_marker

_HEADING = re.compile(r"(#{1,6}) +(.*?):?")
_CALLOUT = re.compile(r"> ?\[!([\w -]+)\][-+]?(.*)")


def is_secret_note(text: str) -> bool:
    """By `secret: true` in its front matter, or by a tag or other value such as `gm-only`."""
    entries, _ = split_front_matter(text)
    return any(
        is_secret_marker(entry.key) if value.lower() in ("true", "yes") else is_secret_name(value.lstrip("#"))
        for entry in entries
        for value in entry.values
    )


def secrecy_of(lines: list[str]) -> Iterator[bool]:
    """For each line, whether it stands under a secret heading or in a secret callout."""
    secret_level, in_callout = 0, False
    for line in lines:
        if (heading := _HEADING.fullmatch(line)) and not 0 < secret_level < len(heading[1]):
            secret_level = len(heading[1]) * is_secret_name(heading[2])
        callout = _CALLOUT.match(line)
        opens = callout is not None and any(map(is_secret_marker, callout.groups()))
        in_callout = opens or (in_callout and line.startswith(">"))
        yield in_callout or secret_level > 0
