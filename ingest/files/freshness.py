"""Works out which of a source's items must be read again. With none, an import ends before any reader is loaded."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import filterfalse, islice

from lorefold.changes.batch import BatchItem, ImportOptions, all_in_scope, in_scope
from lorefold.changes.ledger.sources import Source
from lorefold.changes.settings.rules import ImportRule
from lorefold.ingest.items import Item, Tree, wanted_mark
from lorefold.world import layout
from lorefold.world.digest import digest
from lorefold.world.disk.settings import settings_in
from lorefold.world.layout import PICTURE_SUFFIXES
from lorefold.world.store import Store

MOST_READ_AGAIN = 2000  # files
_MOST_BYTES_READ_AGAIN = 8 << 20
_MOSTLY = 0.75
_SMALL = 256 << 10  # bytes
_SLOW_SUFFIXES = PICTURE_SUFFIXES | {".pdf"}


def digest_or_nothing(item: Item) -> str:
    """An unreadable file has no digest; its reader reports why."""
    try:
        return item.digest
    except OSError:
        return ""


def learn_digests(store: Store, tree: Tree) -> list[Item]:
    """Spares hashing each item that is as it was when the last import hashed it. Returns the others."""
    known, others = store.cache.section(_cache_name(tree)), []
    for item in tree:
        if (row := known.get(item.path)) and row[0] == item.stamp:
            item.known_digest = row[1]
        else:
            others.append(item)
    if len(tree) - len(others) < len(known):
        store.cache.update(_cache_name(tree), dict.fromkeys(filterfalse(tree.by_path.__contains__, known)))
    return others


def overlook_line_ends(store: Store, tree: Tree, known: Mapping[str, BatchItem]) -> None:
    """A file that git has only given other line ends keeps the digest of its stored original."""
    for path, before in known.items():
        item = tree.by_path.get(path)
        if not item or before.digest in ("", item.known_digest) or digest_or_nothing(item) in ("", before.digest):
            continue
        if item.size <= _MOST_BYTES_READ_AGAIN and store.has(layout.original_path(before.digest)):
            unix = item.read_bytes().replace(b"\r\n", b"\n")
            if before.digest in (digest(unix), digest(unix.replace(b"\n", b"\r\n"))):
                item.known_digest = before.digest


def quick_to_read(tree: Tree, source: Source, scopes: tuple[str, ...]) -> set[str]:
    """The items to read again beside any that changed, since what one yields depends on the others.

    Slow files are left out, with the rest of any export that holds one. A very large source has none, nor has one
    that is much made of slow files, since the rest would read otherwise without them.
    """

    def formats(items: Iterable[Item]) -> Iterator[tuple[Item, str]]:
        for item in items:
            before = source.items.get(item.path)
            if before and before.format and before.shape != "media" and item.suffix not in _SLOW_SUFFIXES:
                yield item, before.format

    slow = {format for item, format in formats(tree.non_notes) if item.size > _SMALL}
    found = (item for item, format in formats(tree) if format not in slow and not item.is_hidden)
    quick = list(islice(found, MOST_READ_AGAIN + 1))
    if len(quick) > MOST_READ_AGAIN or sum(item.size for item in quick) > _MOST_BYTES_READ_AGAIN:
        return set()
    paths = [item.path for item in quick]
    return (
        all_in_scope(paths, scopes)
        if len(source.given_by(paths)) >= _MOSTLY * len(source.given_by(tree.by_path))
        else set()
    )


def failed_before(store: Store, tree: Tree, paths: set[str]) -> set[str]:
    """Those that are as they were when they last failed. They are tried again, but are no news to the others."""
    failed = store.cache.section(_cache_name(tree, "failed"))
    return {path for path in paths if path in failed and failed[path] == digest_or_nothing(tree.by_path[path])}


def remember_digests(store: Store, tree: Tree, items: Iterable[Item]) -> None:
    """Of those that have been hashed. They are saved only if the import is committed."""
    rows = {item.path: (item.stamp, item.known_digest) for item in items if item.stamp and item.known_digest}
    store.cache.update(_cache_name(tree), rows)


def remember_failures(store: Store, tree: Tree, results: Iterable[BatchItem]) -> None:
    store.cache.update(_cache_name(tree, "failed"), {r.path: r.digest for r in results if r.status == "failed"})


def _cache_name(tree: Tree, kind: str = "files") -> str:
    return f"{kind}-{digest(tree.name, 8)}"


def settings_mark(store: Store, options: ImportOptions, rules: list[ImportRule], *others: object) -> str:
    """Changes whenever something other than the files would change what they yield."""
    folders = (layout.TYPES, layout.MIGRATIONS, layout.VOCABULARY)
    paths = [path for folder in folders for path in settings_in(store, folder)]
    stated = [getattr(options, name) or None for name in ImportOptions.__slots__ if name != "within"]
    others += options.within
    return digest(
        repr((stated, [r.to_json() for r in rules], store.profile.systems, [store.read_text(p) for p in paths], others))
    )


def changed_items(
    tree: Tree, known: Mapping[str, BatchItem], scopes: tuple[str, ...], but: Set[str] = frozenset()
) -> set[str]:
    """Items in scope that are new, edited or failed last time, or that drew on a file which has changed.

    The items in `but` count as unchanged.
    """
    present, is_whole = tree.by_path, "" in scopes
    differing = all_in_scope(filterfalse(present.__contains__, known), scopes)
    for path, item in present.items():
        if (before := known.get(path)) is None:
            if not item.is_hidden and in_scope(path, scopes):
                differing.add(path)
        elif (is_whole or in_scope(path, scopes)) and before.digest != (item.known_digest or digest_or_nothing(item)):
            differing.add(path)
    differing -= but
    touched = differing | {wanted_mark(path) for path in differing}
    drawing = (before for before in known.values() if before.uses or before.status == "failed")
    stale = {before.path for before in drawing if before.status == "failed" or touched.intersection(before.uses)}
    return {path for path in differing | stale - but if path in present and in_scope(path, scopes)}
