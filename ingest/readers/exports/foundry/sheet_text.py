"""Finds what an author wrote on a sheet of any game system, each of which lays out its data in its own way."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lorefold.ingest.document import Block, Document
from lorefold.ingest.readers.exports.content import add_value, hidden, section
from lorefold.ingest.readers.exports.foundry.library import Library
from lorefold.ingest.readers.exports.foundry.storage import Entry
from lorefold.ingest.readers.format_words import format_words
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.world.names import label_of, name_key

_WRAPPERS = frozenset({"value", "text", "content", "public", "html", "full", "details", "data", "system"})
_SECRET_KEY = re.compile(r"(?:^|[^a-z])(?:[gd]m|keeper)|private|secret|hidden", re.I)
_MARKUP = re.compile(r"</(?:p|div|li|h\d)>")
_TAG = re.compile(r"<[^<>]*>")
_ID = re.compile(r"(?=\w{16}$)(?=.*[a-z].*[A-Z]|.*\d)\w+")
_SHORTEST_PROSE = 8  # words
_DEEPEST = 6


def add_sheet_text(document: Document, system: JsonValue, entry: Entry, library: Library) -> None:
    """Its description first, then the other prose as sections, and short answers such as an age as properties."""
    for label, blocks in prose_of(system, entry, library):
        document.blocks += section(label, blocks, all(block.secret for block in blocks))
    details = format_words(__file__, "sheet_details")
    for path, text in _strings(system, ()):
        label = _label(path)
        if name_key(label) in details and not _is_prose(text, label) and not _ID.fullmatch(text) and text != "0":
            add_value(document, label, library.blocks(entry, text), _is_secret(path))


def prose_of(system: JsonValue, entry: Entry, library: Library) -> list[tuple[str, list[Block]]]:
    """Each piece of prose under its label; a description has none, and comes first."""
    found: dict[str, tuple[str, list[Block]]] = {}
    for path, text in _strings(system, ()):
        label = _label(path)
        if text not in found and _is_prose(text, label) and (blocks := library.blocks(entry, text)):
            secret = _is_secret(path)
            title = "GM notes" if secret else "" if _is_description(label) else label
            found[text] = title, hidden(blocks, secret)
    return sorted(found.values(), key=lambda part: bool(part[0]))


def _strings(node: JsonValue, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    """Beside a biography's public part, its full text is private."""
    if node.text:
        yield path, node.text
    elif len(path) < _DEEPEST:
        skipped = format_words(__file__, "sheet_machinery")
        for key, value in [("value", member) for member in node] if node.is_list else node.pairs():
            if name_key(label_of(key)) not in skipped:
                is_full_story = key == "value" and bool(_TAG.sub("", node["public"].text).strip())
                yield from _strings(value, (*path, "private" if is_full_story else key))


def _label(path: tuple[str, ...]) -> str:
    return label_of(next((key for key in reversed(path) if key not in _WRAPPERS and not key.isdecimal()), ""))


def _is_description(label: str) -> bool:
    return name_key(label) in format_words(__file__, "sheet_descriptions")


def _is_prose(text: str, label: str) -> bool:
    spaces = text.count(" ")
    is_named_so = _is_description(label) or bool(_SECRET_KEY.search(label))
    return spaces >= _SHORTEST_PROSE or bool(_MARKUP.search(text)) or (spaces > 0 and is_named_so)


def _is_secret(path: tuple[str, ...]) -> bool:
    return any(_SECRET_KEY.search(label_of(key)) for key in path)
