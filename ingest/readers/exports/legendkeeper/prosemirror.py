"""LegendKeeper's rich text, a ProseMirror tree, as HTML."""

from __future__ import annotations

import html
import re
from collections.abc import Mapping

from lorefold.ingest.readers.exports.content import anchor
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.mappers.refs import by_id

_ELEMENTS = {
    "paragraph": "p", "bulletList": "ul", "taskList": "ul", "decisionList": "ul", "orderedList": "ol", "listItem": "li",
    "taskItem": "li", "decisionItem": "li", "blockquote": "blockquote", "panel": "blockquote", "table": "table",
    "tableRow": "tr", "tableCell": "td", "tableHeader": "th", "codeBlock": "pre",
}  # fmt: skip
_MARKS = {"strong": "b", "em": "i", "strike": "s"}
_RESOURCE = re.compile(r"lk://resources/(\w+)|^(\w+)$")


def resource_in(address: str) -> str:
    """The id in a pin's or link's address, which may also name one of the resource's tabs."""
    found = _RESOURCE.search(address)
    return (found[1] or found[2]) if found else ""


def to_html(node: JsonValue, names: Mapping[str, str]) -> str:
    """`names` gives each resource's name by id."""
    kind, attrs = node["type"].text, node["attrs"]
    if kind == "text":
        return _text(node)
    if kind == "mention":
        words = attrs.first_text("alias", "text") or names.get(attrs["id"].text, "")
        return anchor(by_id(attrs["id"].text, words)) if words else ""
    if kind in ("hardBreak", "rule"):
        return "<br>" if kind == "hardBreak" else "<hr>"
    if kind == "media":
        return f'<img src="{html.escape(attrs["url"].text)}">'
    if kind in ("emoji", "status"):
        return html.escape(attrs["text"].text)
    inside = "".join(to_html(child, names) for child in node["content"])
    if kind in ("expand", "nestedExpand") and attrs["title"].text:
        return f"<details><summary>{html.escape(attrs['title'].text)}</summary>{inside}</details>"
    if "secret" in attrs["extensionKey"].text or kind == "secret":
        return f'<div class="secret">{inside}</div>'
    element = f"h{min(max(int(attrs['level'].number or 2), 1), 6)}" if kind == "heading" else _ELEMENTS.get(kind, "div")
    return f"<{element}>{inside}</{element}>" if inside or element in ("td", "th") else ""


def _text(node: JsonValue) -> str:
    words = node["text"].value
    markup = html.escape(words) if isinstance(words, str) else ""
    for mark in node["marks"]:
        href = mark["attrs.href"].text
        if element := _MARKS.get(mark["type"].text):
            markup = f"<{element}>{markup}</{element}>"
        elif href:
            markup = f'<a href="{html.escape(href)}">{markup}</a>'
    return markup
