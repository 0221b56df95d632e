"""What an import keeps besides chunks: originals, media, and the record of its source."""

from __future__ import annotations

from dataclasses import replace

from lorefold.changes.batch import SKIPPED_BY_RULE, Batch, BatchItem, all_in_scope, in_scope
from lorefold.changes.editor import Editor
from lorefold.changes.ledger.sources import Source
from lorefold.changes.plan import Copy
from lorefold.mappers.candidate import Candidate
from lorefold.world import layout
from lorefold.world.disk.paths import existing

_VERSION = 6  # characters of a digest
_MOST_VERSIONS = 50


def keep_originals(editor: Editor, batch: Batch) -> None:
    copies = {layout.original_path(copy.digest): copy for copy in batch.originals.values()}
    held = existing(editor.store.root, copies)
    editor.plan.files.update((path, copy) for path, copy in copies.items() if path not in held)


def keep_media(editor: Editor, candidate: Candidate) -> None:
    for attachment in candidate.media:
        editor.keep(
            attachment.path, Copy(attachment.file, attachment.digest) if attachment.file else attachment.content
        )


def vanished_items(batch: Batch, last: Source) -> set[str]:
    """Items that the source had, in a place that was looked at, and has no more. Pasted text never vanishes."""
    if batch.location is None and "" not in batch.scopes:
        return set()
    return all_in_scope(last.items.keys() - [item.path for item in batch.items], batch.scopes)


def silenced_items(batch: Batch, last: Source) -> set[str]:
    """Items that gave something last time and are now skipped, such as an emptied note or a map's older save."""
    skipped = (item.path for item in batch.items if item.status == "skipped" and item.reason != SKIPPED_BY_RULE)
    return {path for path in skipped if last.yields.get(path)}


def is_older_version(item: BatchItem, last: Source) -> bool:
    """Whether the item is again as it was before some later change, as in a copy of the source that is behind."""
    before = last.items.get(item.path)
    return before is not None and item.digest[:_VERSION] in before.earlier.split()


def without_version(item: BatchItem) -> BatchItem:
    """The item once its present version is accepted as the latest."""
    return replace(item, earlier=" ".join(each for each in item.earlier.split() if each != item.digest[:_VERSION]))


def _versions(before: BatchItem | None, item: BatchItem) -> str:
    if before is None:
        return ""
    replaced = [before.digest[:_VERSION]] if before.digest not in ("", item.digest) else []
    return " ".join(list(dict.fromkeys([*before.earlier.split(), *replaced]))[-_MOST_VERSIONS:])


def record_source(batch: Batch, last: Source, vanished: set[str], yields: dict[str, list[str]] | None = None) -> Source:
    """The source as this batch leaves it. An item that failed keeps its last record, and so is tried again.

    `yields` are the slugs of the items for which they may have changed.
    """
    items = last.items.copy()
    for path in vanished:
        del items[path]
    for item in batch.looked_at:
        if item.status != "failed":
            items[item.path] = replace(item, earlier=_versions(items.get(item.path), item))
        elif item.path in items:
            items[item.path] = replace(items[item.path], digest="")
    scopes = sorted({*last.scopes, *batch.scopes})
    scopes = [scope for scope in scopes if not any(other != scope and in_scope(scope, (other,)) for other in scopes)]
    source = Source(
        batch.source, batch.location or last.location, tuple(scopes), batch.options, batch.memory or last.memory, items
    )
    archives = {path: copy.digest for path, copy in batch.originals.items() if path not in items}
    source.originals = dict(sorted({**last.originals, **archives}.items()))
    source.yields = last.yields | (yields or {})
    return source
