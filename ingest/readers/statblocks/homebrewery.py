"""Homebrewery and GM Binder documents: Markdown, once their layout is taken out."""

from __future__ import annotations

import re

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.hiding import UNSHOWN_CSS, is_secret_name
from lorefold.ingest.readers.notes.markdown import read_note
from lorefold.world.text import holds_any

SUFFIXES = (".md", ".markdown", ".txt")

_SIGNS = re.compile(
    r"^(?:\\(?:page|column)\w*\s*$|\{\{(?:monster|note|descriptive|wide|pageNumber)\b|```metadata"
    r"|___\s*\n> ?## )|\.phb\b",
    re.M,
)
_FURNITURE = re.compile(
    r"\s*(?:\\(?:page|column)\w*(?:\{.*\})?|:+|\{\{(?:pageNumber|footnote|watercolor|watermark|imageMask|logo)[^{}]*\}\}"
    r"|<div class=.(?:pageNumber|footnote)[^<>]*>[^<>]*</div>)\s*"
)
_DIV = re.compile(r"^[ \t]*</?div([^<>\n]*)>[ \t]*$", re.M)
_UNSEEN = re.compile(r"<style\b.*?(?:</style>|\Z)|^```(?:metadata|css)\n.*?^```$|</?(?:code|pre)\b[^<>]*>", re.S | re.M)
_BLOCK_START = re.compile(r"\s*\{\{([^\s{}]*)[^{}]*")
_SPAN = re.compile(r"\{\{([^\s{}]*+) ?([^{}]*)\}\}")
_INJECTED_STYLE = re.compile(r"\{[\w-]+:[^{}]*\}")
_USE = re.compile(r"\$\[([^][\n]+)\]")
_VARIABLE = re.compile(
    r"^\$?\[(?P<set>[^][\n]+)\]:(?P<block>.*(?:\n(?!\$?\[[^][\n]+\]:)[ \t]*\S.*)*)"
    r"|\$\[(?P<name>[^][\n]+)\](?:\((?P<inline>(?:[^()\n]|\([^()\n]*\))+)\))?",
    re.M,
)
_LONGEST_VALUE, _MOST_PRINTED = 100_000, 20_000_000  # characters
_BOXES = ("monster", "note", "descriptive", "quote")


def is_homebrewery(item: Item) -> bool:
    start = item.start
    is_possible = holds_any(start, "\\page", "{{", "___", ".phb", "```metadata")
    return item.suffix in SUFFIXES and is_possible and _SIGNS.search(start) is not None


def read_homebrewery(item: Item, tree: Tree) -> Reading:
    reading = read_note(item, tree, as_markdown(with_variables(item.text())))
    for document in reading.documents[:1]:
        if "\\page" in item.text():
            document.role = "text"  # a book, even where it lies among notes
    return reading


def with_variables(brew: str) -> str:
    """`[x]: value` defines, `$[x]` prints, and `$[x](value)` does both. A use before any definition takes the last."""
    printed = set(re.findall(r"\$\[([^][\n]+)\]", brew))
    values = {found["name"] or found["set"]: _value(found) for found in _VARIABLE.finditer(brew) if _value(found)}
    room = _MOST_PRINTED

    def shown(found: re.Match[str]) -> str:
        nonlocal room
        name = found["name"] or found["set"]
        if found["set"] and name not in printed:
            return found[0]  # the address of a link or a picture
        if value := _value(found):
            values[name] = _USE.sub(lambda use: values.get(use[1], use[0]), value)[:_LONGEST_VALUE]
        if found["set"]:
            return "\n" * found[0].count("\n")
        room -= len(text := values.get(name, found[0]))
        if room < 0:
            raise InputError("its variables expand without end")
        return text

    return _VARIABLE.sub(shown, brew) if printed else brew


def _value(variable: re.Match[str]) -> str:
    return (variable["block"] or variable["inline"] or "").strip()


def as_markdown(brew: str) -> str:
    """Every line keeps its number. A `{{monster ... }}` or other box becomes a quotation, as in the older syntax."""
    brew = _UNSEEN.sub(lambda unseen: "\n" * unseen[0].count("\n"), brew)
    if not any(map(_hides, _DIV.findall(brew))):  # else the note's reader needs them all, to see where that one ends
        brew = _DIV.sub("", brew)
    lines = []
    open_blocks: list[bool] = []
    hidden_at = 0  # the depth of the open block that hides its text
    for line in brew.split("\n"):
        if opening := _BLOCK_START.fullmatch(line):
            open_blocks.append(any(box in opening[1].split(",") for box in _BOXES))
            starts_hiding = not hidden_at and _hides(opening[1])
            hidden_at = len(open_blocks) if starts_hiding else hidden_at
            lines.append("%% begin secret %%" * starts_hiding)
        elif line.strip() == "}}":
            ends_hiding = 0 < hidden_at == len(open_blocks)
            hidden_at = 0 if ends_hiding else hidden_at
            del open_blocks[-1:]
            lines.append("%% end secret %%" * ends_hiding)
        else:
            text = "" if _FURNITURE.fullmatch(line) else _INJECTED_STYLE.sub("", _SPAN.sub(_span, line))
            text = re.sub(r"(?<=\*) ?:: ?", " ", text).replace(" :: ", ": ")
            lines.append(f"> {text}" if any(open_blocks[:8]) else text)
    return "\n".join(lines)


def _span(found: re.Match[str]) -> str:
    return f"%%{found[2]}%%" if _hides(found[1]) else found[2]


def _hides(looks: str) -> bool:
    """Of the classes and styles after `{{`, or of a tag's attributes."""
    return bool(UNSHOWN_CSS.search(looks)) or any(map(is_secret_name, re.findall(r"[\w-]+", looks)))
