"""The warnings that need the ledger or the sources, which `verify/` cannot see."""

from __future__ import annotations

from collections.abc import Iterator

from lorefold.changes.batch import in_scope
from lorefold.changes.ledger.sources import Source, sources_on_record
from lorefold.changes.review.stranded import stranded_edits
from lorefold.ingest.files.freshness import digest_or_nothing, learn_digests, overlook_line_ends, remember_digests
from lorefold.ingest.files.inventory import take_inventory
from lorefold.ingest.items import Item
from lorefold.verify.finding import Finding, Repair
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store
from lorefold.world.text import and_more


def source_findings(store: Store) -> list[Finding]:
    """Call it after `verify_world`, or a world that has no cache is parsed twice."""
    try:
        return [*_stranded(store), *(f for source in sources_on_record(store).values() for f in _stale(store, source))]
    except LorefoldError:  # a damaged profile or record has a finding of its own, or stops the next import
        return []


def _stranded(store: Store) -> Iterator[Finding]:
    for slug, left in stranded_edits(store):
        file = store.file(slug)
        message = (
            f"This changed after it was combined into {left.superseded_by}. `verify --fix` moves the change there."
        )
        yield Finding(
            "stranded-edit", file.path, file.outline.line_of("supersededBy"), message, Repair("carry", certain=True)
        )


def _stale(store: Store, source: Source) -> Iterator[Finding]:
    if source.location is None or not source.is_reachable:
        return
    scopes = source.scopes or ("",)
    inventory = take_inventory(source.location, store.root, scopes)
    tree = inventory.tree(source.name)
    learn_digests(store, tree)
    overlook_line_ends(store, tree, source.items)
    on_record = ((before, tree.by_path.get(path)) for path, before in source.items.items())
    remember_digests(store, tree, [was for was, item in on_record if item and was.digest == digest_or_nothing(item)])
    changed = [path for path in source.items if path not in tree and source.yields.get(path)]
    changed += [item.path for item in tree if in_scope(item.path, scopes) and _has_changed(item, source)]
    if changed and inventory.items:
        which = f"{min(changed)}{and_more(len(changed) - 1)}"
        message = f"The source {source.name} has changed since its last sync: {which}. Run `lorefold sync`."
        yield Finding("stale-source", f"{source.folder}/source.jsonl", 1, message)


def _has_changed(item: Item, source: Source) -> bool:
    """A file that a sync only skipped or failed is not on record, so of new files only notes and tables count."""
    if before := source.items.get(item.path):
        return before.status != "skipped" and before.digest not in ("", digest_or_nothing(item))
    return item.suffix in (".md", ".txt", ".csv") and item.size > 0 and not item.is_hidden
