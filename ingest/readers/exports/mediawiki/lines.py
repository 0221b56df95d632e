"""The part of wikitext that goes by lines: paragraphs, lists, and emphasis, which ends with its line."""

from __future__ import annotations

import re
from itertools import groupby

_MARKERS = re.compile(r"[*#:;]+")
_QUOTES = re.compile(r"'{2,5}")
_BLOCK = re.compile(r"\s*<(?:h\d|table|div|blockquote|hr|ul|ol)\b")
_LINK_TRAIL = re.compile(r"</a>([a-z]+)")


def as_blocks(text: str) -> str:
    """The HTML has no line breaks left, so that it can stand within a line of other wikitext."""
    parts = []
    for kind, group in groupby(_LINK_TRAIL.sub(r"\1</a>", text).split("\n"), _kind_of):
        lines = [with_emphasis(line) for line in group]
        if kind == "list":
            parts.append(_as_list(lines))
        elif kind == "text":
            parts.append(f"<p>{' '.join(lines)}</p>")
        else:
            parts += [f"<div>{line}</div>" for line in lines if line.strip()]
    return "".join(parts)


def with_emphasis(line: str) -> str:
    open_tags: list[str] = []

    def toggle(quotes: re.Match[str]) -> str:
        wanted = {2: ["i"], 3: ["b"], 4: ["b"], 5: ["b", "i"]}[len(quotes[0])]
        closing = [tag for tag in reversed(open_tags) if tag in wanted]
        opening = [tag for tag in wanted if tag not in open_tags]
        open_tags[:] = [tag for tag in open_tags if tag not in closing] + opening
        apostrophe = "'" if len(quotes[0]) == 4 else ""
        return apostrophe + "".join(f"</{tag}>" for tag in closing) + "".join(f"<{tag}>" for tag in opening)

    return _QUOTES.sub(toggle, line) + "".join(f"</{tag}>" for tag in reversed(open_tags))


def _kind_of(line: str) -> str:
    if _MARKERS.match(line):
        return "list"
    return "text" if line.strip() and not _BLOCK.match(line) else "block"


def _as_list(lines: list[str]) -> str:
    elements = {"*": ("ul", "li"), "#": ("ol", "li"), ";": ("dl", "dt"), ":": ("dl", "dd")}
    parts: list[str] = []
    open_lists: list[str] = []
    for line in lines:
        text = line.lstrip("*#:;")
        markers = line[: len(line) - len(text)][:8]
        wanted = [elements[marker][0] for marker in markers]
        while open_lists != wanted[: len(open_lists)]:
            parts.append(f"</{open_lists.pop()}>")
        parts += [f"<{element}>" for element in wanted[len(open_lists) :]]
        open_lists, entry = wanted, elements[markers[-1]][1]
        term, colon, meaning = text.partition(" : ") if entry == "dt" else (text, "", "")
        parts.append(f"<{entry}>{term.strip()}</{entry}>" + (f"<dd>{meaning.strip()}</dd>" if colon else ""))
    return "".join(parts) + "".join(f"</{element}>" for element in reversed(open_lists))
