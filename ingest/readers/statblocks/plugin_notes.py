"""Notes for Obsidian's Fantasy Statblocks plug-in whose block is their front matter, or starts from another block."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

from lorefold.ingest.document import Code, Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.notes.markdown import read_note
from lorefold.ingest.readers.tables.values import listed, load_as_written
from lorefold.world.names import name_key

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)---[ \t]*(?:\n|$)", re.S)
_SIGN = re.compile(r"""^statblock: *["']?true\b""", re.M)
_ENTRY_START = re.compile(r"^(?=\w)", re.M)
_KEYS_OF_NOTE = ("tags:", "tag:", "aliases:", "alias:", "image:", "title:", "cssclass", "statblock:")
_FENCE = re.compile(r"^(?:```|~~~)statblock[ \t]*\n(.*?)^(?:```|~~~)", re.M | re.S)
_INHERITS = re.compile(r"^(?:monster|creature|extends):", re.M)
_BASE_KEYS = ("monster", "creature", "extends")
_NOT_INHERITED = ("name", "image", "description", *_BASE_KEYS)
_LONGEST_CHAIN = 8


def is_stat_block_note(item: Item) -> bool:
    if item.suffix != ".md" or "statblock" not in item.start:
        return False
    is_header = item.start.startswith("---") and bool(_SIGN.search(item.start))
    return is_header or any(map(_INHERITS.search, _FENCE.findall(item.text())))


def read_stat_block_note(item: Item, tree: Tree) -> Reading:
    """Each block comes as a fence that holds all its values. One with no name of its own only shows its base."""
    reading = read_note(item, tree, _with_header_as_fence(item.text()))
    for fence in (block for note in reading.documents for block in note.blocks if isinstance(block, Code)):
        values = _values(fence.text) if fence.language == "statblock" else {}
        if values.get("name") and values["name"] not in _bases(values) and _bases(values):
            fence.text = json.dumps(_inherited(values, tree), ensure_ascii=False, default=str)
    return reading


def _with_header_as_fence(text: str) -> str:
    header = _FRONT_MATTER.match(text)
    if header is None or not _SIGN.search(header[1]):
        return text
    entries = _ENTRY_START.split(header[1])
    own = "".join(entry for entry in entries if entry.startswith(_KEYS_OF_NOTE) and not _SIGN.match(entry))
    block = "".join(entry for entry in entries if not entry.startswith(_KEYS_OF_NOTE))
    kept = f"---\n{own}---\n" if own else ""
    return f"{kept}```statblock\n{block}```\n{text[header.end() :]}"


def _values(text: str) -> dict[str, Any]:
    """The atomizer reports a block that is not valid YAML."""
    with suppress(InputError):
        return {key: value.value for key, value in JsonValue(load_as_written(text)).pairs()}
    return {}


def _bases(values: dict[str, Any]) -> list[str]:
    return [str(name) for key in _BASE_KEYS for name in listed(values.get(key))]


def _inherited(values: dict[str, Any], tree: Tree, depth: int = 0) -> dict[str, Any]:
    """A base fills the gaps. `traits+` adds to a list, and `traits-` takes from it."""
    merged: dict[str, Any] = {}
    for name in _bases(values)[:_LONGEST_CHAIN] if depth < _LONGEST_CHAIN else ():
        if found := _bestiary(tree).get(name_key(name)):
            tree.get(found[0].path)
            base = _inherited(found[1], tree, depth + len(_bases(values)))
            merged |= {key: value for key, value in base.items() if key not in _NOT_INHERITED}
        else:
            tree.find(f"{name}.md")  # so that its arrival is noticed
    for key, value in sorted(values.items(), key=lambda pair: pair[0][-1:] in "+-"):
        if key.endswith(("+", "-")):
            names = [JsonValue(own)["name"].text or own for own in listed(value)]
            kept = [own for own in listed(merged.get(key[:-1])) if (JsonValue(own)["name"].text or own) not in names]
            merged[key[:-1]] = kept + (listed(value) if key.endswith("+") else [])
        else:
            merged[key] = value
    return merged


@lru_cache(maxsize=1)
def _bestiary(tree: Tree) -> dict[str, tuple[Item, dict[str, Any]]]:
    """Every named block of the vault."""
    found: dict[str, tuple[Item, dict[str, Any]]] = {}
    for item in (item for item in tree if item.suffix == ".md" and not item.is_hidden):
        with suppress(InputError, OSError):  # that note fails by itself
            text = item.text()
            for values in map(_values, _FENCE.findall(_with_header_as_fence(text)) if "statblock" in text else ()):
                if values.get("name") and values["name"] not in _bases(values):
                    found.setdefault(name_key(str(values["name"])), (item, values))
    return found
