"""JSON, JSON lines and YAML that no tool's own reader has claimed."""

from __future__ import annotations

from typing import Any

from lorefold.ingest.document import Data, Document, Reading
from lorefold.ingest.files.lenient_json import load_loose_json, without_fence
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import CELLS
from lorefold.ingest.readers.tables.values import load_as_written, load_json_lines
from lorefold.ingest.readers.unclaimed.built import repeats_pages
from lorefold.world.layout import YAML_SUFFIXES

JSON_LINES_SUFFIXES = (".jsonl", ".ndjson")


def is_json(item: Item) -> bool:
    """A broken `.json` file is claimed too, so that the report can say where it breaks."""
    return not is_json_lines(item) and (item.suffix == ".json" or bool(item.maybe_json))


def is_json_lines(item: Item) -> bool:
    if item.suffix in JSON_LINES_SUFFIXES:
        return True
    lines = item.start.split("\n", 2)
    is_lined = len(lines) > 1 and lines[0].rstrip().endswith("}") and all(line.startswith('{"') for line in lines[:2])
    return is_lined and item.maybe_json is None


def is_yaml(item: Item) -> bool:
    return item.suffix in YAML_SUFFIXES


def read_json(item: Item, tree: Tree) -> Reading:
    value = item.maybe_json or load_loose_json(without_fence(item.text()))
    return _reading(item, tree, item.json() if value is None and item.start.strip() else value)


def read_json_lines(item: Item, tree: Tree) -> Reading:
    return _reading(item, tree, item.maybe_json or load_json_lines(without_fence(item.text())))


def read_yaml(item: Item, tree: Tree) -> Reading:
    return _reading(item, tree, load_as_written(without_fence(item.text())))


def _reading(item: Item, tree: Tree, value: Any) -> Reading:
    if not value:
        return Reading(skipped={item.path: "it is empty"})
    CELLS.check(_cells_in(value))
    if repeats_pages(value, tree):
        return Reading(skipped={item.path: "an index that only repeats the pages beside it"})
    return Reading([Document(item.stem, item.path, blocks=[Data(value)], role="page", shape="list")])


def _cells_in(value: Any) -> int:
    """Counted only up to the limit, since YAML aliases can make a small file hold any number."""
    count, most, pending = 0, CELLS.value, [value]
    while pending and count <= most:
        parts = pending.pop()
        parts = parts.values() if isinstance(parts, dict) else parts if isinstance(parts, list) else ()
        inner = [part for part in parts if isinstance(part, dict | list)]
        count += max(len(parts) - len(inner), 1)
        pending += inner
    return count
