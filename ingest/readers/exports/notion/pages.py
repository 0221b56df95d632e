"""One Notion page, from its Markdown or its HTML."""

from __future__ import annotations

import re
from collections.abc import Container
from typing import NamedTuple

from lorefold.ingest.document import Block, escape
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.documents.html_blocks import element_blocks
from lorefold.ingest.readers.documents.web.tree import classes_of, parse_html, text_of
from lorefold.ingest.readers.exports.content import from_markdown, one_line, pictures_near
from lorefold.ingest.readers.exports.notion.workspace import cell_as_markdown, link_to, title_of
from lorefold.mappers.refs import Ref
from lorefold.world.text import plain

_LINK = re.compile(r"(?<!!)\[((?:[^][\n]|\[[^][\n]*\]){0,300})\]\(((?:[^\s()]|\([^\s()]*\)){1,2000})\)")
_CALLOUT = re.compile(r"<aside>\s*+(?:<img[^<>]*>|[^\w\s*\[(\"“#-]{1,4})?\s*+((?:(?!</?aside>).)*)</aside>", re.S)
_ACCOUNT_ROWS = frozenset(f"property-row-{kind}" for kind in ("person", "created_by", "last_edited_by", "email"))
_CLOCK_ROWS = frozenset({"property-row-created_time", "property-row-last_edited_time"})


class Page(NamedTuple):
    """`values` are the properties of a database's row, as inline Markdown."""

    title: str
    values: dict[str, str]
    blocks: list[Block]


def from_markdown_file(item: Item, tree: Tree, columns: Container[str]) -> Page:
    """The file's name is cut short, so the title is the first line. A row's properties come next."""
    lines = item.text().split("\n")
    title, at = (plain(lines[0][2:]), 1) if lines[0].startswith("# ") else (title_of(item.stem), 0)
    while at < len(lines) and not lines[at].strip():
        at += 1
    values: dict[str, str] = {}
    label = ""
    while at < len(lines) and lines[at].strip():
        key, colon, value = lines[at].partition(": ")
        if colon and key in columns:
            label, values[key] = key, cell_as_markdown(value.strip())
        elif label:
            values[label] += f"\n{escape(lines[at])}"
        else:
            break
        at += 1
    body = _CALLOUT.sub(_as_quote, "\n" * at + "\n".join(lines[at:]))
    return Page(title, values, from_markdown(body, item, tree, _LINK, _refer))


def from_html_file(item: Item, tree: Tree) -> Page:
    root = parse_html(item.text())
    title, body, values = title_of(item.stem), root, {}
    for element in list(root.iter("h1", "div", "tr", "span", "img", "nav", "table")):
        classes = classes_of(element)
        if "page-title" in classes:
            title = text_of(element) or title
        elif "page-body" in classes:
            body = element
        elif {"icon", "table_of_contents"} & set(classes) or (element.tag, *classes) == ("table", "collection-content"):
            # Icons and menus go, and so does a database's table, since each row has a page.
            element.clear(keep_tail=True)  # type: ignore[call-arg]
        elif "selected-value" in classes and element.getnext() is not None:
            element.tail = ", "
    for row in root.iter("tr"):
        classes, label, cell = classes_of(row), row.find("th"), row.find("td")
        if "property-row" not in classes or label is None or cell is None:
            continue
        if (_ACCOUNT_ROWS | _CLOCK_ROWS).isdisjoint(classes):
            is_ticked = any("checkbox-on" in classes_of(part) for part in cell.iter("div", "input"))
            blocks = element_blocks(cell, link=link_to, picture=None, locate=lambda _: "")
            values[text_of(label)] = "Yes" if is_ticked else one_line(blocks, "\n").replace("]][[", "]], [[")
    return Page(
        title, values, element_blocks(body, link=link_to, picture=pictures_near(item, tree), locate=lambda _: "")
    )


def _refer(link: re.Match[str]) -> Ref | None:
    return link_to(link[2], plain(link[1]))


def _as_quote(callout: re.Match[str]) -> str:
    """It keeps its number of lines, so that the locators below it hold."""
    lines = [f"> {line}" for line in callout[1].strip().split("\n")]
    return "\n".join(lines) + "\n" * (callout[0].count("\n") + 1 - len(lines))
