"""The sources that a world remembers: where each is, how it was imported, and what its files were last time."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain, compress, count
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from lorefold.changes.batch import BatchItem, ImportOptions, in_scope
from lorefold.changes.editor import Editor
from lorefold.changes.ledger.records import (
    LEDGER,
    VERSION,
    Record,
    by_shard,
    compact,
    damaged,
    line_of,
    read_records,
    read_shards,
    record_lines,
    render_records,
    sorted_text,
    to_bytes,
    write_text,
)
from lorefold.world.digest import digest
from lorefold.world.disk.catalog import Catalog
from lorefold.world.disk.files import text_of
from lorefold.world.garbage import collector_paused
from lorefold.world.names import subject_of
from lorefold.world.store import Store

if TYPE_CHECKING:
    from lorefold.mappers.draft import Notice

PASTED = "pasted"
_ITEM_SHARDS = 2
_MOSTLY, _FEW_SHARED = 0.75, 2
_FEW_ITEMS, _MANY_ITEMS = 100, 1000
_ITEM_KEYS = (*BatchItem.__slots__, "slugs")
_item_values = attrgetter(*BatchItem.__slots__)


@dataclass(slots=True)
class Source:
    """An item whose `digest` is empty is read again by the next import."""

    name: str
    location: Path | None = None
    scopes: tuple[str, ...] = ()
    options: ImportOptions = field(default_factory=ImportOptions)
    memory: dict[str, Any] = field(default_factory=dict)
    items: dict[str, BatchItem] = field(default_factory=dict)
    yields: dict[str, list[str]] = field(default_factory=dict)  # item -> the slugs that it gave, as they were then
    originals: dict[str, str] = field(default_factory=dict)  # archive or other path -> digest, where no item has it
    is_moved: bool = False  # `location` is not yet the one on record

    @property
    def folder(self) -> str:
        return ledger_folder(self.name)

    @property
    def is_reachable(self) -> bool:
        return self.location is not None and self.location.exists()

    def given_by(self, paths: Iterable[str]) -> set[str]:
        """The slugs of what these items describe; a stub that they only link to is not among them."""
        return set(chain.from_iterable(filter(None, map(self.yields.get, paths))))

    def reread(self, paths: Iterable[str]) -> None:
        """Has the next import read these items, although their bytes are the same."""
        for path in paths:
            if item := self.items.get(path):
                self.items[path] = replace(item, digest="")


def ledger_folder(source_name: str) -> str:
    return f"{LEDGER}/{subject_of(source_name).lower()}-{digest(source_name, 4)}"


def known_sources(store: Store) -> dict[str, Source]:
    """By name. It reads no claims."""
    with collector_paused():
        found = [_read_source(store, f"{LEDGER}/{name}") for name in store.names_in(LEDGER)]
    return dict(sorted((source.name, source) for source in found if source))


def sources_on_record(store: Store) -> Mapping[str, Source]:
    """As `known_sources`, but read only once for each store, so they must not be changed."""
    if store not in _on_record:
        _on_record[store] = known_sources(store)
    return _on_record[store]


_on_record: WeakKeyDictionary[Store, dict[str, Source]] = WeakKeyDictionary()


def identify_source(
    store: Store, path: Path | None, name: str | None, digests: Callable[[], set[str]]
) -> tuple[Source, str]:
    """The known or new source that `path` belongs to, and the scope of `path` within it.

    `digests` gives those of the files at `path`; it is called only to know a source that may have moved.
    """
    known = sources_on_record(store)
    if path is None:
        name = name or _free_name(PASTED, (source.name for source in known.values() if source.location))
        return known.get(name) or Source(name), ""
    path = Path(os.path.abspath(path))
    eligible = [source for source in known.values() if name in (None, source.name)]
    holders = [(scope, source) for source in eligible if (scope := _scope_in(source, path)) is not None]
    if holders:
        scope, source = min(holders, key=lambda holder: len(holder[0]))
        return source, scope
    found = known.get(name) if name else _moved_source(eligible, path, digests)
    if found:
        return replace(found, location=path, is_moved=True), ""
    return Source(name or _free_name(path.name or "source", known), path), ""


def needs_rereading(source: Source) -> set[str]:
    """Items to read again although their bytes are the same, as after an undo or a restore."""
    return {path for path, item in source.items.items() if not item.digest}


def missing_chunks(store: Store, source: Source, paths: Iterable[str]) -> list[Notice]:
    """A notice for each chunk that these items gave and the world no longer has. It reads no claims."""
    absent = store.lacking(set(chain.from_iterable(source.yields.values())))
    if not absent:
        return []
    from lorefold.mappers.draft import Notice

    notices = []
    for path in paths:
        for slug in source.yields.get(path, ()):
            if slug in absent and not store.catalog.follow(slug) and not _has_stray(store, source, path):
                text = f"{slug} was deleted or skipped, and stays out; `lorefold sources restore {slug}` brings it back"
                notices.append(Notice("deleted-chunk", path, text))
    return notices


def count_standing(store: Store, slugs: set[str]) -> int:
    """How many chunks the world still has of these. It reads none if each is on disk under its slug."""
    absent = store.lacking(slugs)
    return len((slugs - absent) | {card.slug for slug in absent if (card := store.catalog.follow(slug))})


def _has_stray(store: Store, source: Source, path: str) -> bool:
    """Whether an item's one chunk is still there, under a slug that a person changed in an editor."""
    return len(source.yields[path]) == 1 and f"{source.name}/{path}" in _citations(store.catalog)


@lru_cache(maxsize=1)
def _citations(catalog: Catalog) -> set[str]:
    return {citation for card in catalog for citation in card.sources}


def options_for(source: Source, given: ImportOptions, scopes: tuple[str, ...]) -> ImportOptions:
    """What was asked for now, and for the rest what was asked for last time. What is given for a part stays there."""
    if all(in_scope(scope, scopes) for scope in source.scopes):
        return replace(source.options, **given.stated)
    within = dict(source.options.within)
    for scope in scopes if given.stated else ():
        within[scope] = replace(within.get(scope, ImportOptions()), **given.stated)
    return replace(source.options, within=tuple(sorted(within.items())))


def save_source(editor: Editor, source: Source, touched: Collection[str] | None = None) -> None:
    """`touched` are the only items whose records can differ from those on file, if that is known."""
    record = {
        "version": VERSION,
        "name": source.name,
        "path": _path_hint(source.location, editor.store.root) if source.location else "",
        "scopes": source.scopes,
        "options": source.options.stated,
        "within": {scope: options.stated for scope, options in source.options.within},
        "originals": source.originals,
    }
    write_text(editor, f"{source.folder}/source.jsonl", render_records([compact(record)]))
    write_text(editor, f"{source.folder}/memory.jsonl", render_records([{"of": source.memory}] * bool(source.memory)))
    is_patch = touched is not None and len(touched) <= _FEW_ITEMS and len(source.items) >= _MANY_ITEMS
    paths = touched if touched is not None and is_patch else source.items
    for shard, own in by_shard(source.folder, "items", _ITEM_SHARDS, ((path, path) for path in paths)).items():
        if is_patch and not own:
            continue
        lines = _other_lines(editor, shard, own) if is_patch else []
        lines += [_item_line(source.items[path], source.yields.get(path)) for path in own if path in source.items]
        write_text(editor, shard, to_bytes(sorted_text(lines)) or None)


def _other_lines(editor: Editor, shard: str, paths: list[str]) -> list[str]:
    starts = tuple(line_of({"path": path})[:-1] for path in paths)
    return [line for line in record_lines(text_of(editor.read(shard) or b"")) if not line.startswith(starts)]


def drop_source(editor: Editor, source: Source) -> None:
    """Removes its records and its claims."""
    for name in editor.store.names_in(source.folder):
        editor.write(f"{source.folder}/{name}", None)


def _item_line(item: BatchItem, slugs: list[str] | None) -> str:
    values = (*_item_values(item), slugs)
    return line_of(dict(compress(zip(_ITEM_KEYS, values, strict=True), values)))


def _read_source(store: Store, folder: str) -> Source | None:
    heads = list(read_records(store, f"{folder}/source.jsonl"))
    if not heads:
        return None
    try:
        source = _source_of(heads, store.root)
        for record in read_records(store, f"{folder}/memory.jsonl"):
            source.memory = record["of"]
        for record in read_shards(store, folder, "items"):
            path, get = record["path"], record.get
            source.yields[path] = get("slugs", [])
            outcome = get("format", ""), get("shape", ""), get("status", "imported"), get("reason", "")
            item = BatchItem(path, get("digest", ""), *outcome, get("uses", []), get("earlier", ""))
            # Two clones each changed this item, and git kept both lines: only reading it again can tell.
            if (twin := source.items.setdefault(path, item)) is not item and twin != item:
                versions = (*twin.earlier.split(), *item.earlier.split())
                source.items[path] = replace(item, digest="", earlier=" ".join(dict.fromkeys(versions)))
    except (KeyError, TypeError, AttributeError):
        raise damaged(folder) from None
    return source


def _source_of(heads: list[Record], root: Path) -> Source:
    """There are several heads where git merged two clones' records; the one whose path leads somewhere wins."""
    head = max(heads, key=lambda head: "path" in head and (root / head["path"]).exists())
    within = {scope: _options_of(own) for each in heads for scope, own in each.get("within", {}).items()}
    options = replace(_options_of(head.get("options", {})), within=tuple(sorted(within.items())))
    location = Path(os.path.normpath(root / head["path"])) if "path" in head else None
    scopes = tuple(dict.fromkeys(scope for each in heads for scope in each.get("scopes", ())))
    return Source(head["name"], location, scopes, options, originals=head.get("originals", {}))


def _options_of(record: Record) -> ImportOptions:
    options: Record = {key: tuple(value) if isinstance(value, list) else value for key, value in record.items()}
    return ImportOptions(**options)


def _path_hint(location: Path, root: Path) -> str:
    try:
        return Path(os.path.relpath(location, root)).as_posix()
    except ValueError:  # on another Windows drive
        return location.as_posix()


def _scope_in(source: Source, path: Path) -> str | None:
    if source.location is None:
        return None
    for inner, outer in ((path, source.location), (path.resolve(), source.location.resolve())):
        if inner.is_relative_to(outer):
            return "/".join(inner.relative_to(outer).parts)
    return None


def _moved_source(sources: list[Source], path: Path, digests: Callable[[], set[str]]) -> Source | None:
    """A lost source that shares most files with `path`, or some and its name; or one of which `path` is a copy."""
    suspects = [s for s in sources if s.location and (s.location.name == path.name or not s.location.exists())]
    found = digests() if suspects else set()
    best, best_share = None, 0.0
    for source in suspects:
        had = {item.digest for item in source.items.values() if item.digest and item.status == "imported"}
        share = 1.0 if found and found <= set(source.originals.values()) else len(had & found) / max(len(had), 1)
        if source.is_reachable:  # two campaigns may well share a start page and a few templates
            is_same = (
                (share == 1 and len(had) != 1) or had == found or (share > _MOSTLY and len(had & found) > _FEW_SHARED)
            )
        else:
            is_same = share >= 0.5 or (source.location is not None and source.location.name == path.name)
        if is_same and share > best_share:
            best, best_share = source, share
    return best


def _free_name(name: str, taken: Iterable[str]) -> str:
    used = set(taken)
    numbered = (f"{name}-{number}" for number in count(2))
    return next(free for free in chain([name], numbered) if free not in used)
