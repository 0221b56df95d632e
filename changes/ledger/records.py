"""The engine's own bookkeeping files: JSON, one record a line, which git can merge and may give other line ends."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import repeat
from operator import contains
from typing import Any, TypeVar

from lorefold.changes.editor import Editor
from lorefold.world import layout
from lorefold.world.disk.conflicts import CONFLICT_MARKS
from lorefold.world.errors import LorefoldError, SchemaTooNew
from lorefold.world.store import Store

LEDGER = f"{layout.ENGINE}/Ledger"
HISTORY = f"{layout.ENGINE}/History"
REVIEWS = f"{layout.ENGINE}/Reviews"
VERSION = 1

T = TypeVar("T")
Record = dict[str, Any]

line_of = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"), default=str).encode


def to_bytes(text: str) -> bytes:
    # A file name that is not valid Unicode comes out as a JSON escape, and reads back as it was.
    return text.encode("utf-8", "backslashreplace")


def render_records(records: Iterable[Record]) -> bytes | None:
    """None if there are no records, so that the file is removed."""
    return to_bytes("".join(f"{line_of(record)}\n" for record in records)) or None


def record_lines(text: str) -> list[str]:
    """Both sides of an unsettled git conflict are read, as a union merge would have left them."""
    return [line for line in text.split("\n") if line[:1] == "{" or _holds_record(line)]


def _holds_record(line: str) -> bool:
    return bool(line.strip()) and not line.startswith(CONFLICT_MARKS)


def parse_records(text: str, path: str) -> Iterator[Record]:
    """One for each of the `record_lines`."""
    with suppress(ValueError):
        # All lines at once take half the time; one at a time, a fault gets its line number.
        records: list[Record] = json.loads("[" + text.rstrip("\n").replace("\n", ",") + "]")
        is_plain = set(map(type, records)) <= {dict} and not any(map(contains, records, repeat("version")))
        if len(records) == text.count("\n") + (text[-1:] != "\n") and is_plain:
            return iter(records)
    return _parse_singly(text, path)


def _parse_singly(text: str, path: str) -> Iterator[Record]:
    for number, line in enumerate(text.split("\n"), 1):
        if not _holds_record(line):
            continue
        try:
            record = json.loads(line)
        except ValueError:
            record = None
        if not isinstance(record, dict):
            raise damaged(f"{path}, line {number}")
        if isinstance(version := record.get("version"), int) and version > VERSION:
            raise SchemaTooNew(f"{path} has version {version}, and this lorefold reads up to {VERSION}. Upgrade it.")
        yield record


def has_kinds(record: Record, model: object) -> bool:
    """Whether each value is of the same kind as the model's attribute of that name, where it has one."""
    return all(isinstance(value, type(getattr(model, key, value))) for key, value in record.items())


def read_records(store: Store, path: str) -> Iterator[Record]:
    return parse_records(store.read_text(path) or "", path)


def shard_paths(store: Store, folder: str, kind: str) -> list[str]:
    names = store.names_in(folder)
    return [f"{folder}/{name}" for name in names if name.startswith(f"{kind}-") and name.endswith(".jsonl")]


def read_shards(store: Store, folder: str, kind: str) -> Iterator[Record]:
    for path in shard_paths(store, folder, kind):
        yield from read_records(store, path)


def shard_names(folder: str, kind: str, count: int) -> list[str]:
    return [f"{folder}/{kind}-{number:x}.jsonl" for number in range(count)]


def by_shard(folder: str, kind: str, count: int, keyed: Iterable[tuple[str, T]]) -> dict[str, list[T]]:
    """Spreads values over `count` files by their keys, so that a small change rewrites little."""
    shards: list[list[T]] = [[] for _ in range(count)]
    for key, value in keyed:
        shards[zlib.crc32(to_bytes(key)) % count].append(value)
    return dict(zip(shard_names(folder, kind, count), shards, strict=True))


def sorted_text(lines: list[str]) -> str:
    return "\n".join([*sorted(lines), ""])


def write_text(editor: Editor, path: str, content: bytes | None) -> None:
    """Leaves a file alone if only its line ends would change."""
    held = editor.read(path)
    if held is None or (held != content and held.replace(b"\r\n", b"\n") != content):
        editor.write(path, content)


def compact(record: Record) -> Record:
    return {key: value for key, value in record.items() if value}


def damaged(where: str) -> LorefoldError:
    return LorefoldError(f"{where}: this record of lorefold's is damaged. Restore the file from git or a backup.")
