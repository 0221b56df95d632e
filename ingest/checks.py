"""All of a world's findings: the sweeps', and the warnings that need the ledger or the sources."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import astuple

from lorefold import changes, verify
from lorefold.changes.batch import in_scope
from lorefold.changes.ledger.sources import Source, sources_on_record
from lorefold.ingest.files.freshness import digest_or_nothing, learn_digests, overlook_line_ends, remember_digests
from lorefold.ingest.files.inventory import take_inventory
from lorefold.ingest.items import Item
from lorefold.verify.finding import Finding, Repair, finding_from
from lorefold.world.disk.stamps import code_stamp
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store
from lorefold.world.text import and_more

_CACHE = "findings"


def all_findings(store: Store, staged: Store | None = None) -> list[Finding]:
    """The sweeps look at `staged` if it is given. They are spared while no file of the world has changed."""
    with store.ready_to_parse():
        stale: list[Finding] = []
        with suppress(LorefoldError):  # a damaged profile or record has a finding of its own, or stops the next import
            stale = [finding for source in sources_on_record(store).values() for finding in _stale(store, source)]
        return _own_findings(store, staged) + stale


def _own_findings(store: Store, staged: Store | None) -> list[Finding]:
    mark = None if staged else store.stamp
    salt = mark and mark + code_stamp(verify.__file__) + code_stamp(changes.__file__)
    if salt and (known := store.cache.section(_CACHE, salt).get("all")) is not None:
        return list(map(finding_from, known))
    from lorefold.verify.sweeps import verify_world

    findings = verify_world(staged or store)
    with suppress(LorefoldError):
        findings += _stranded(store)
        if salt and not store.unreadable:  # another program may only have had a file open
            store.cache.update(_CACHE, {"all": list(map(astuple, findings))}, salt)
    return findings


def _stranded(store: Store) -> Iterator[Finding]:
    from lorefold.changes.review.stranded import stranded_edits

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
    unknown = learn_digests(store, tree)
    overlook_line_ends(store, tree, source.items)
    remember_digests(store, tree, unknown)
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
