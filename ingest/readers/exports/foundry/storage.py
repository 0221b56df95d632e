"""The ways in which Foundry keeps its documents: NeDB, LevelDB, one file each, or packed into an Adventure."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.exports.accounting import reading_file
from lorefold.ingest.readers.exports.foundry.leveldb import live_values
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.mappers.draft import Notice
from lorefold.world.errors import LorefoldError
from lorefold.world.layout import YAML_SUFFIXES
from lorefold.world.yaml.read import load_yaml

CONTENT = ("folders", "journal", "actors", "items", "scenes", "tables")
# Accounts, chat and the state of play. These are never opened.
MACHINERY = frozenset({"users", "messages", "chat", "settings", "fog", "macros", "combat", "combats", "playlists"})

_CLASSES = frozenset({"Actor", "Item", "JournalEntry", "Scene", "RollTable", "Adventure", "Macro", "Playlist", "Cards"})
_LEVELDB_FILE = re.compile(r"\d{6,}\.(?:ldb|sst|log)")
_LEVELDB_KEY = re.compile(rb"![a-z.]+!\w")
_YAML_KEY = re.compile(r"^_key: ['\"]?!|^prototypeToken:|^_id: ['\"]?\w{16}\b", re.M)


class Entry(NamedTuple):
    """One top-level document, with its children inline. `kind` is its collection, such as `actors`."""

    kind: str
    body: JsonValue
    item: Item
    locator: str = ""
    in_adventure: bool = False

    @property
    def in_pack(self) -> bool:
        """Whether it is in a compendium, or in the files that one is built from. A world's own lie in `data`."""
        folders = self.item.folder.split("/")
        if self.in_adventure or "_key" in self.body or "packs" in folders:
            return True
        if is_leveldb(self.item):
            return folders[-1] not in CONTENT
        return self.item.stem not in CONTENT if self.item.suffix == ".db" else self.item.suffix in YAML_SUFFIXES

    @property
    def id(self) -> str:
        return self.body["_id"].text

    @property
    def name(self) -> str:
        return self.body["name"].text


def is_nedb(item: Item) -> bool:
    if item.suffix != ".db":
        return False
    if not item.start.lstrip().startswith("{"):  # its first line may be damaged
        return item.stem in CONTENT and '"_id"' in item.start and not item.head.startswith(b"SQLite")
    return item.stem in CONTENT or item.stem in MACHINERY or ('"_id"' in item.start and '"name"' in item.start)


def is_leveldb(item: Item) -> bool:
    return bool(_LEVELDB_FILE.fullmatch(item.name))


def holds_foundry_keys(item: Item) -> bool:
    return bool(_LEVELDB_KEY.search(item.head))


def is_document_file(item: Item) -> bool:
    if item.suffix in YAML_SUFFIXES:
        return "name:" in item.start and item.size < 1 << 24 and bool(_YAML_KEY.search(item.text()))
    if item.suffix != ".json":
        return False
    parsed = JsonValue(item.maybe_json)
    if not parsed:
        return item.name.startswith("fvtt-")
    body = next(iter(parsed)) if parsed.is_list else parsed
    is_marked = any(key in body for key in ("_id", "_stats", "prototypeToken", "flags", "effects"))
    return body["_key"].text.startswith("!") or ((is_marked or item.name.startswith("fvtt-")) and bool(_kind_of(body)))


def entries_of(items: list[Item], reading: Reading) -> Iterator[Entry]:
    """A world's own documents come first, then an Adventure's, then other packs', which may hold older copies."""
    folders: dict[str, list[Item]] = {}
    found: list[Entry] = []
    for item in items:
        if is_leveldb(item):
            folders.setdefault(item.folder, []).append(item)
            continue
        with reading_file(reading, item):
            if is_nedb(item) and item.stem not in MACHINERY:
                found += _nedb_entries(item, reading)
            elif is_document_file(item):
                found += _file_entries(item)
    for folder, files in folders.items():
        if folder.rpartition("/")[2] not in MACHINERY:
            found += _leveldb_entries(files, reading)
    for entry in sorted(found, key=lambda entry: (entry.in_pack, entry.kind != "adventures")):
        yield entry
        if entry.kind == "adventures":
            yield from (
                entry._replace(kind=kind, body=body, in_adventure=True) for kind in CONTENT for body in entry.body[kind]
            )


def _kind_of(body: JsonValue) -> str:
    """By its key, or else by its shape."""
    if key := re.match(r"!([\w.]+)!", body["_key"].text):
        return key[1]
    has_rules = body["system"].is_object or body["data"].is_object
    shapes = (
        ("adventures", body["journal"].is_list and ("actors" in body or "scenes" in body)),
        ("scenes", "width" in body and any(body[key].is_list for key in ("walls", "tokens", "notes"))),
        ("journal", body["pages"].is_list),
        ("tables", body["results"].is_list),
        ("folders", body["type"].text in _CLASSES and not has_rules),
        ("machinery", "command" in body or "sounds" in body or "cards" in body),
        ("actors", has_rules and ("prototypeToken" in body or "token" in body or body["items"].is_list)),
        ("items", has_rules and "type" in body),
        ("journal", "content" in body and any(key in body for key in ("flags", "permission", "folder", "img"))),
    )
    return next((kind for kind, fits in shapes if fits), "") if "name" in body else ""


def _file_entries(item: Item) -> list[Entry]:
    try:
        parsed = JsonValue(item.json() if item.suffix == ".json" else load_yaml(item.text()))
    except LorefoldError as error:
        raise InputError(str(error)) from None
    return [Entry(_kind_of(body), body, item) for body in (parsed if parsed.is_list else [parsed])]


def _nedb_entries(item: Item, reading: Reading) -> list[Entry]:
    """The file only grows: a later line replaces or deletes an earlier one."""
    latest: dict[str, Entry] = {}
    damaged = []
    for number, line in enumerate(item.text().split("\n"), 1):
        body = JsonValue(line).parsed
        key = body["_id"].text or f"L{number}"
        if body["$$deleted"].flag:
            latest.pop(key, None)
        elif "name" in body:
            kind = item.stem if item.stem in CONTENT and item.folder.endswith("data") else _kind_of(body)
            latest[key] = Entry(kind, body, item, f"L{number}")
        elif line.strip() and not body.is_object:
            damaged.append(number)
    if damaged and not latest:
        raise InputError(f"line {damaged[0]}: not valid JSON")
    reading.notices += [
        Notice("damaged-entry", item.path, f"line {number} is not valid JSON, and was left out") for number in damaged
    ]
    return list(latest.values())


def _leveldb_entries(files: list[Item], reading: Reading) -> list[Entry]:
    """A parent lists only the ids of its children, which have keys such as `!journal.pages!JOURNAL.PAGE`."""
    entries = []
    children: dict[tuple[str, str], dict[str, Any]] = {}
    for key, (value, item) in live_values(files, lambda item, why: reading.failed.update({item.path: why})).items():
        path, _, ids = key.decode(errors="replace")[1:].partition("!")
        body = JsonValue(value.decode(errors="replace")).parsed.value
        if not isinstance(body, dict):
            reading.notices.append(Notice("damaged-entry", item.path, f"{path} {ids} is not valid JSON"))
        elif "." not in path:
            entries.append(Entry(path, JsonValue(body), item))
        elif path.count(".") == 1:
            parent, _, child = ids.partition(".")
            children.setdefault((path, parent), {})[child] = body
    for entry in entries:
        for field, listed in list(entry.body.pairs()):
            if (own := children.get((f"{entry.kind}.{field}", entry.id))) and isinstance(entry.body.value, dict):
                entry.body.value[field] = [own[child] for child in listed.texts if child in own]
    return entries
