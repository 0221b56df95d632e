"""Turns the first use of each name in a passage into a link."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from lorefold.mappers.refs import Ref

# Links, code, addresses and table rows are left as they are.
_UNTOUCHED = r"```.*?```|`[^`\n]*`|\[\[[^][]*\]\]|!?\[[^][]*\]\([^()]*\)|https?://\S+|^\|[^\n]*"
_WORD_OR_UNTOUCHED = re.compile(rf"{_UNTOUCHED}|(?P<word>[^\W_]+)", re.S | re.M)
_FIRST_WORD = re.compile(r"[^\W_]*")
_GOES_ON = re.compile(r"-?[^\W_]")


def link_names(markdown: str, refs: Mapping[str, Ref]) -> str:
    """`refs` are by spelling. A name that a line break has cut stays as it is."""
    lengths: dict[str, dict[int, None]] = {}  # by first word, longest first
    for spelling in sorted(refs, key=len, reverse=True):
        if first := _FIRST_WORD.match(spelling):
            lengths.setdefault(first[0], {})[len(spelling)] = None
    parts, linked = [], set()
    copied = reached = 0
    for found in _WORD_OR_UNTOUCHED.finditer(markdown):
        at = found.start()
        for length in lengths.get(found["word"], ()) if at >= reached else ():
            end = at + length
            if (spelling := markdown[at:end]) in refs and not _GOES_ON.match(markdown, end):
                reached = end
                if (ref := refs[spelling]).target not in linked and (place := _room_for_link(markdown, at, end)):
                    linked.add(ref.target)
                    parts += [markdown[copied : place[0]], ref._replace(words=spelling).markdown]
                    copied = place[1]
                break
    return "".join(parts) + markdown[copied:]


def with_links(markdown: str, links: Iterable[tuple[int, int, str]]) -> str:
    """Each link is a start, an end and a target. They are in order."""
    parts, copied = [], 0
    for start, end, target in links:
        if (place := _room_for_link(markdown, start, end)) and place[0] >= copied:
            bar = "\\|" if markdown.startswith("|", markdown.rfind("\n", 0, start) + 1) else "|"
            parts += [markdown[copied : place[0]], f"[[{target}{bar}{markdown[start:end]}]]"]
            copied = place[1]
    return "".join(parts) + markdown[copied:]


def _room_for_link(markdown: str, start: int, end: int) -> tuple[int, int] | None:
    """What a link replaces: "[Mira]" with its brackets. Beside a lone bracket or after "!" it would be misread."""
    if markdown[start - 1 : start] == "[" and markdown[end : end + 1] == "]":
        start, end = start - 1 - (markdown[start - 2 : start - 1] == "\\"), end + 1
    return None if markdown[start - 1 : start] in ("[", "!") or markdown[end : end + 1] == "]" else (start, end)
