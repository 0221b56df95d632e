"""What a note hides from its readers: comments, spoilers and secret HTML. It is kept, as secret text."""

from __future__ import annotations

import re

from lorefold.decide.lexicon import default_lexicon
from lorefold.world.text import holds_any

# No span runs past another opening of its kind, so that many unclosed ones do not each search the whole note.
_SCRIPTS = re.compile(
    r"<%(?:(?!<%).)*?%>|<(script|style)\b(?:(?!<\1).)*?</\1>|#\+BEGIN_QUERY(?:(?!#\+BEGIN).)*?#\+END_QUERY"
    r"|^[ \t]*:LOGBOOK:(?:(?!:LOGBOOK).)*?:END:|%% ?Begin (Waypoint|Landmark) ?%%(?:(?!%% ?Begin).)*?%% ?End \2 ?%%",
    re.S | re.M | re.I,
)
_ASIDE = re.compile(
    r"^```.*?^```|`[^`\n]*`"
    r"|%%(?P<comment>.*?)(?:%%|\Z)|<!--(?P<html>.*?)(?:-->|\Z)"
    r"|(?<![|\w-])\|\|(?P<spoiler>[^\s|](?:[^|\n]*[^\s|])?)\|\|(?!\|)"
    r"|<details\b[^<>]*>\s*<summary\b[^<>]*>(?P<summary>[^\n]{0,500}?)</summary>"
    r"""|<(?P<tag>div|span|section|p|aside)\b[^<>]*\bclass=["'](?P<classes>[^"'<>]*)["'][^<>]*>""",
    re.S | re.M,
)
_TOOL_COMMENT = re.compile(
    r"\s*(?:kanban:|DATAVIEW|\w*Serialize|markdownlint|prettier-|more\s*$|toc\b|truncate|#+ Drawing"
    r"|(?:BEGIN|END)\b[ \w]*$)",
    re.I,
)
_LONE_TAG = re.compile(r"^[ \t]*</?(?!t[dhr]>|table>|details>|div>|section>|aside>|p>|span>)[a-z][\w-]*>[ \t]*$", re.M)
_HTML_HEADING = re.compile(r"^[ \t]*<h([1-6])\b[^>\n]*>(.*?)</h\1>[ \t]*$", re.M | re.I)
_ORG_MARK = re.compile(r"#\+(?:BEGIN|END)_\w+")


def _may_hide(text: str) -> bool:
    return holds_any(text, "<", "%%", "||", "+BEGIN", "LOGBOOK:")


def without_scripts(text: str) -> str:
    """The text less templating code, queries and styles. Line numbers hold."""
    if not _may_hide(text):
        return text
    text = _ORG_MARK.sub("", _SCRIPTS.sub(lambda script: "\n" * script[0].count("\n"), text))
    text = _LONE_TAG.sub("", text)
    return _HTML_HEADING.sub(lambda heading: f"{'#' * int(heading[1])} {heading[2]}", text)


def split_asides(text: str) -> tuple[str, list[tuple[int, str]]]:
    """The text less its asides, and each aside with its first line's number. Line numbers hold."""
    if not _may_hide(text):
        return text, []
    shown, asides = [], []
    at, line = 0, 1
    while found := _ASIDE.search(text, at):
        inside, end = _hidden_text(found, text)
        line += text.count("\n", at, found.start())
        breaks = text.count("\n", found.start(), end)
        shown += [text[at : found.start()], found[0] if inside is None else "\n" * breaks]
        if inside and inside.strip() and not _TOOL_COMMENT.match(inside):
            asides.append((line, inside))
        at, line = end, line + breaks
    return "".join([*shown, text[at:]]), asides


def _hidden_text(found: re.Match[str], text: str) -> tuple[str | None, int]:
    """What the match hides, or None if it hides nothing, and where it ends."""
    is_secret = default_lexicon().is_secret
    if found["summary"] is not None and is_secret(re.sub(r"<[^<>]*>", "", found["summary"])):
        return _element(text, found.end(), "details")
    classes = (found["classes"] or "").split()
    if "revealed" not in classes and any(map(is_secret, classes)):
        return _element(text, found.end(), found["tag"])
    hidden = (found[name] for name in ("comment", "html", "spoiler"))
    return next((words for words in hidden if words is not None), None), found.end()


def _element(text: str, start: int, tag: str) -> tuple[str, int]:
    depth = 1
    for mark in re.compile(rf"<(/?){tag}\b[^<>]*>", re.I).finditer(text, start):
        depth += -1 if mark[1] else 1
        if depth == 0:
            return text[start : mark.start()], mark.end()
    return text[start:], len(text)
