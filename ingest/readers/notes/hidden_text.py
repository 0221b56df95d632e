"""What a note hides from its readers: comments, spoilers and secret HTML. It is kept, as secret text."""

from __future__ import annotations

import re
from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple

from lorefold.ingest.document import Block
from lorefold.ingest.locators import line_range
from lorefold.ingest.readers.format_words import format_words
from lorefold.world.names import name_key
from lorefold.world.text import holds_any

# No span runs past another opening of its kind, so that many unclosed ones do not each search the whole note.
_SCRIPTS = re.compile(
    r"<%(?:(?!<%).)*?%>|<(script|style)\b(?:(?!<\1).)*?</\1>|#\+BEGIN_QUERY(?:(?!#\+BEGIN).)*?#\+END_QUERY"
    r"|^[ \t]*:LOGBOOK:(?:(?!:LOGBOOK).)*?:END:|%% ?Begin (Waypoint|Landmark) ?%%(?:(?!%% ?Begin).)*?%% ?End \2 ?%%",
    re.S | re.M | re.I,
)
_HOLDERS = "div|span|section|p|aside|blockquote|details|ul|ol|li|table|h[1-6]|b|i|em|strong|small|font|a"
_KEPT_BACK = r"(?i:(?:export[-_ ])?(?:ignore|private|secrets?|hidden|hide|[gd]m(?:[-_ ]?only)?))"
_ASIDE = re.compile(
    r"^```.*?^```|`[^`\n]*`"
    rf"|(?:%%|<!--) *(?i:begin|start)[-_ ]{_KEPT_BACK} *(?:%%|-->)(?P<fenced>.*?)"
    rf"(?:(?:%%|<!--) *(?i:end)[-_ ]{_KEPT_BACK} *(?:%%|-->)|\Z)"
    r"|%%(?P<comment>.*?)(?:%%|\Z)|<!--(?P<html>.*?)(?:-->|\Z)"
    r"|(?<![|\w-])\|\|(?P<spoiler>[^\s|](?:[^|\n]*[^\s|])?)\|\|(?!\|)"
    r"|<details\b[^<>]*>\s*<summary\b[^<>]*>(?P<summary>[^\n]{0,500}?)</summary>"
    rf"|<(?:{_HOLDERS})(?P<attributes>\s[^<>]*)>",
    re.S | re.M,
)
_COMMENTS = ("fenced", "comment", "html", "spoiler")
_ELEMENT_TAG = re.compile(rf"<(/?)({_HOLDERS})\b[^<>]*>", re.I)
_CLASSES = re.compile(r"""\bclass=["']([^"']*)""")
_UNSHOWN = re.compile(
    r"""display\s*:\s*none|visibility\s*:\s*hidden|^(?:[^"']|"[^"]*"|'[^']*')*?\shidden(?![\w-])""", re.I
)
_COMMENT_MARK = re.compile("%%|<!--|-->")
_TOOL_COMMENT = re.compile(
    r"\s*(?:kanban:|DATAVIEW|\w*Serialize|markdownlint|prettier-|more\s*$|toc\b|truncate|#+ Drawing"
    r"|TIMELINE (?:BEGIN|END)\b|(?:BEGIN|END)\b[ \w]*$)",
    re.I,
)
_LONE_TAG = re.compile(rf"^[ \t]*</?(?!(?:t[dhr]|{_HOLDERS})>)[a-z][\w-]*>[ \t]*$", re.M)
_HTML_HEADING = re.compile(
    r"^[ \t]*<h([1-6])\b(?![^>\n]*(?:hidden|none|secret))[^>\n]*>(.*?)</h\1>[ \t]*$", re.M | re.I
)
_ORG_MARK = re.compile(r"#\+(?:BEGIN|END)_\w+")


class Element(NamedTuple):
    """A toggle, or an element with classes, and the lines that it covers."""

    names: tuple[str, ...]
    first: int
    last: int


def enclose(blocks: list[Block], elements: list[Element]) -> None:
    """Gives each block the names of the elements that share a line with it."""
    ranges = [line_range(block.locator) or (0, 0) for block in blocks]
    for name in dict.fromkeys(name for element in elements for name in element.names):
        covered = [(element.first, element.last) for element in elements if name in element.names]
        reach = list(accumulate((last for _, last in covered), max))
        for block, (first, last) in zip(blocks, ranges, strict=True):
            if (begun := bisect_left(covered, (last + 1, 0))) and reach[begun - 1] >= first:
                block.container += (name,)


def is_secret_marker(name: str) -> bool:
    return name_key(name) in format_words(__file__, "secret_markers")


def _may_hide(text: str) -> bool:
    return holds_any(text, "<", "%%", "||", "+BEGIN", "LOGBOOK:")


def without_scripts(text: str) -> str:
    """The text less templating code, queries and styles. Line numbers hold."""
    if not _may_hide(text):
        return text
    text = _ORG_MARK.sub("", _SCRIPTS.sub(lambda script: "\n" * script[0].count("\n"), text))
    text = _LONE_TAG.sub("", text)
    return _HTML_HEADING.sub(lambda heading: f"{'#' * int(heading[1])} {heading[2]}", text)


def split_asides(text: str) -> tuple[str, list[tuple[int, str]], list[Element]]:
    """The text less its asides; each aside with its first line's number; and the named elements. Line numbers hold."""
    if not _may_hide(text):
        return text, [], []
    shown, asides, elements = [], [], []
    ends = _element_ends(text)
    at, line = 0, 1
    while found := _ASIDE.search(text, at):  # no match is empty, so `at` grows
        line += text.count("\n", at, found.start())
        inside, end = next((found[name] for name in _COMMENTS if found[name] is not None), None), found.end()
        if names := _names(found):
            close, after = ends.get(found.start(), (len(text), len(text)))
            if any(map(is_secret_marker, names)):
                inside, end = text[found.end() : close], max(after, end)
            else:
                elements.append(Element(names, line, line + text.count("\n", found.start(), close)))
        breaks = text.count("\n", found.start(), end)
        shown += [text[at : found.start()], found[0] if inside is None else "\n" * breaks]
        if inside and inside.strip() and not _TOOL_COMMENT.match(inside):
            asides.append((line, _COMMENT_MARK.sub("", inside)))
        at, line = end, line + breaks
    return "".join([*shown, text[at:]]), asides, elements


def _names(found: re.Match[str]) -> tuple[str, ...]:
    if found["summary"] is not None:
        return (re.sub(r"<[^<>]*>", "", found["summary"]),)
    attributes = found["attributes"] or ""
    if _UNSHOWN.search(attributes):
        return ("hidden",)
    classes = " ".join(_CLASSES.findall(attributes)).split()
    return () if "revealed" in classes else tuple(classes)


def _element_ends(text: str) -> dict[int, tuple[int, int]]:
    """By where an element starts, the start and end of its closing tag."""
    ends = {}
    opened: dict[str, list[int]] = {}
    for tag in _ELEMENT_TAG.finditer(text):
        starts = opened.setdefault(tag[2].lower(), [])
        if not tag[1]:
            starts.append(tag.start())
        elif starts:
            ends[starts.pop()] = tag.span()
    return ends
