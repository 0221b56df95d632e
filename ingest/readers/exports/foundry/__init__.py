"""Foundry Virtual Tabletop: worlds, modules, packs and single exported documents."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from lorefold.ingest.document import Document, Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.exports.accounting import account_for_rest, is_packaging, own_files, reading_entry
from lorefold.ingest.readers.exports.foundry import journals, scenes, sheets, storage
from lorefold.ingest.readers.exports.foundry.library import Library, is_published
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.reader import Bundle, BundleReader

_READ: dict[str, Callable[[storage.Entry, Library], list[Document]]] = {
    "journal": journals.read_journal,
    "actors": sheets.read_actor,
    "items": sheets.read_item,
    "tables": sheets.read_table,
    "adventures": sheets.read_adventure,
    "scenes": scenes.read_scene,
}
_BOOK_SIZE = 30  # entries
_RULE_BOOK = "a compendium copied from the game's books; to have it in the world, import it on its own"
_MANIFESTS = ("world.json", "module.json", "system.json")
_MANIFEST_KEYS = ("coreVersion", "compatibility", "minimumCoreVersion", "compatibleCoreVersion", "packs", "system")


def gather(tree: Tree) -> Iterator[Bundle]:
    """One bundle for each manifest, and one for all documents that have none."""
    taken: set[str] = set()
    roots = {item.folder for name in _MANIFESTS for item in tree.named(name) if _is_manifest(item)}
    for root in sorted(roots, key=lambda root: (-len(root), root)):
        items = [item for item in own_files(tree, root) if item.path not in taken]
        taken.update(item.path for item in items)
        yield Bundle(root, items)
    if tree.non_notes and (
        loose := _without_manifest([item for item in tree if item.path not in taken and not item.is_hidden])
    ):
        yield Bundle("", loose)


def read(bundle: Bundle, tree: Tree) -> Reading:
    reading = Reading()
    entries = list(storage.entries_of(bundle.items, reading))
    rule_books = _rule_books(entries)
    library = Library((entry for entry in entries if _pack_of(entry) not in rule_books), tree)
    for entry in library.entries:
        with reading_entry(reading, entry.item, entry.name):
            reading.documents += _READ[entry.kind](entry, library)
    read_from = {document.item for document in reading.documents} | reading.failed.keys()
    reasons = {
        entry.item.path: "folders, which only sort other entries" for entry in entries if entry.kind == "folders"
    }
    reasons |= {entry.item.path: "its entries have no text" for entry in library.entries}
    reasons |= {entry.item.path: "a copy of entries that were read from another file" for entry in library.copies}
    reasons |= {entry.item.path: _RULE_BOOK for entry in entries if _pack_of(entry) in rule_books}
    reading.skipped = {path: reason for path, reason in reasons.items() if path not in read_from}
    return account_for_rest(reading, bundle, tree, "Foundry")


def _rule_books(entries: list[storage.Entry]) -> set[str]:
    """The large packs of a played world that hold the game's published spells, gear and monsters."""
    packs: dict[str, list[bool]] = {}
    for entry in entries:
        packs.setdefault(_pack_of(entry), []).append(is_published(entry.body) and not entry.in_adventure)
    if not packs.pop("", None):
        return set()
    return {pack for pack, copied in packs.items() if sum(copied) >= max(_BOOK_SIZE, 0.8 * len(copied))}


def _pack_of(entry: storage.Entry) -> str:
    """Empty for a world's own documents."""
    return "" if not entry.in_pack else entry.item.path if entry.item.suffix == ".db" else entry.item.folder


def _is_manifest(item: Item) -> bool:
    manifest = JsonValue(item.maybe_json)
    return "title" in manifest and bool(manifest.first("id", "name")) and any(key in manifest for key in _MANIFEST_KEYS)


def _without_manifest(items: list[Item]) -> list[Item]:
    databases = {item.folder for item in items if storage.is_leveldb(item) and storage.holds_foundry_keys(item)}
    nedb = {item.folder for item in items if storage.is_nedb(item)}
    roots = {folder.rpartition("/")[0] for folder in nedb | databases}
    roots |= {root.rpartition("/")[0] for root in roots if root.rpartition("/")[2] in ("data", "packs")}
    return [
        item
        for item in items
        if item.folder in databases
        or (item.folder in nedb and item.suffix == ".db")
        or (item.folder in roots and is_packaging(item))
        or storage.is_document_file(item)
    ]


READER = BundleReader("foundry", gather, read)
