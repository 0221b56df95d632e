"""JSON Canvas, as Obsidian saves it."""

from __future__ import annotations

import posixpath

from lorefold.ingest.document import Image, Paragraph, Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.boards.board import Arrow, Card, box_of, read_board
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.notes.markdown import parse_blocks
from lorefold.ingest.readers.reader import FileReader
from lorefold.mappers.refs import by_name
from lorefold.world.layout import PICTURE_SUFFIXES


def _is_canvas(item: Item) -> bool:
    if item.suffix == ".canvas":
        return bool(item.start.strip())
    return '"fromNode"' in item.start and "nodes" in JsonValue(item.maybe_json)


def _read(item: Item, tree: Tree) -> Reading:
    canvas = JsonValue(item.json())
    nodes = list(canvas["nodes"])
    groups = [(node["label"].text, box_of(node)) for node in nodes if node["type"].text == "group"]
    cards = {node["id"].text: _card(node, item, tree) for node in nodes if node["type"].text != "group"}
    return read_board(item, item.stem, cards, groups, [_arrow(edge) for edge in canvas["edges"]])


def _card(node: JsonValue, item: Item, tree: Tree) -> Card:
    card = Card(box_of(node), parse_blocks(node["text"].text, item, tree))
    path, suffix = posixpath.splitext(node["file"].text)
    if suffix.lower() in PICTURE_SUFFIXES:
        card.blocks.append(Image(tree.attach(path + suffix, item), src=path + suffix))
    elif suffix.lower() == ".md":
        card.shows = by_name(path, path.rpartition("/")[2])
    elif url := node["url"].text:
        card.blocks.append(Paragraph(url))
    return card


def _arrow(edge: JsonValue) -> Arrow:
    """Unless an edge says otherwise, only its `to` end has a head."""
    has_tail, has_head = edge["fromEnd"].text == "arrow", edge["toEnd"].text != "none"
    start, end = edge["fromNode"].text, edge["toNode"].text
    return Arrow(
        *((end, start) if has_tail and not has_head else (start, end)), edge["label"].text, has_tail != has_head
    )


CANVAS = FileReader("canvas", (".canvas", ".json"), _is_canvas, _read)
