"""Plans an import: finds each input's source, reads what has changed there, and hands it down for merging."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from operator import attrgetter
from pathlib import Path

from lorefold.changes.batch import REFUSED, Batch, ImportOptions, ItemsFailed, PlanCorrections, all_in_scope, in_scope
from lorefold.changes.editor import Editor
from lorefold.changes.ledger.sources import (
    Source,
    count_standing,
    identify_source,
    missing_chunks,
    needs_rereading,
    options_for,
    sources_on_record,
)
from lorefold.changes.plan import ItemResult, Plan
from lorefold.changes.settings.corrections import corrections_for
from lorefold.changes.settings.rules import add_rules, load_rules
from lorefold.ingest.files.freshness import (
    changed_items,
    digest_or_nothing,
    failed_before,
    learn_digests,
    overlook_line_ends,
    quick_to_read,
    remember_digests,
    remember_failures,
    settings_mark,
)
from lorefold.ingest.files.inventory import Inventory, pasted_inventory, take_inventory
from lorefold.ingest.items import Tree
from lorefold.ingest.report import save_report
from lorefold.ingest.request import NO_OCR, Request
from lorefold.world.chunk import CANON_LEVELS
from lorefold.world.digest import digest
from lorefold.world.errors import LorefoldError
from lorefold.world.garbage import collector_paused
from lorefold.world.layout import PICTURE_SUFFIXES
from lorefold.world.store import Store

_MOST_CHECKED = 5000  # chunks; finding the corrected types means reading the claims of each, at every sync
_WORTH_LISTING_AHEAD = 20_000  # items on record
_WORTH_WALKING_BESIDE = 30 << 20  # bytes of cache
_NEEDED_FOR_A_CHANGE = (
    "lorefold.ingest.steps.reading",
    "lorefold.changes.importing",
    "lorefold.ingest.steps.extraction",
)
_CORRECTED = "corrected"  # in a source's memory: a digest of the types that people had chosen when it was last read


@dataclass
class _Visit:
    """One source, and the part of it that this import looks at."""

    source: Source
    inventory: Inventory
    scopes: tuple[str, ...]


def plan_import(store: Store, inputs: Sequence[Path | bytes], request: Request, command: str = "import") -> Plan:
    """`inputs` are files, folders and zips, or pasted text as bytes."""
    _check_options(store, request.options)
    paths = [Path(os.path.abspath(path)) for path in inputs if isinstance(path, Path)]
    is_large = store.jobs > 1 and store.cache.size >= _WORTH_WALKING_BESIDE
    with store.helper if is_large else nullcontext() as pool:
        with collector_paused():
            loading = _loading(store)
            inventories = {path: take_inventory(path, store.root, pool=pool, meanwhile=loading) for path in paths}
            visits = _visits_to(store, inventories, request.source)
        visits += [_pasted_visit(store, text, request.source) for text in inputs if isinstance(text, bytes)]
        return _plan(store, visits, request, command, [])


def plan_sync(store: Store, request: Request, names: Sequence[str] = ()) -> Plan:
    """Imports every remembered source again, or the named ones. One that cannot be reached is skipped, not emptied."""
    sources = sources_on_record(store)
    if unknown := [name for name in names if name not in sources]:
        raise LorefoldError(f'No source is called "{unknown[0]}". `lorefold sources list` shows their names.')
    visits, absent = [], []
    for source in (sources[name] for name in names or sources):
        if source.location is None:
            continue
        scopes = tuple(source.scopes) or ("",)
        inventory = take_inventory(source.location, store.root, scopes) if source.location.exists() else Inventory()
        if inventory.items or inventory.problems:
            visits.append(_Visit(source, inventory, scopes))
        else:
            reason = f"nothing is at {source.location}; `lorefold sources move` can say where it went"
            absent.append(ItemResult(source.name, "", "", "skipped", reason))
    return _plan(store, visits, request, "sync", absent)


def plan_copy(
    store: Store,
    copy: Path,
    request: Request,
    scopes: tuple[str, ...] = ("",),
    corrections: PlanCorrections | None = None,
) -> Plan:
    """Imports a passing copy, such as an upload. Its source is known by name, and keeps any location that it had."""
    _check_options(store, request.options)
    source, _ = identify_source(store, None, request.source or copy.name, set)
    return _plan(
        store, [_Visit(source, take_inventory(copy, store.root, scopes), scopes)], request, "import", [], corrections
    )


def survey(store: Store, inputs: Sequence[Path | bytes], request: Request) -> list[ItemResult]:
    """Each item's format and shape, as an import would find them."""
    results = []
    for given in inputs:
        inventory = pasted_inventory(given) if isinstance(given, bytes) else take_inventory(given, store.root)
        visit = _Visit(Source("pasted" if isinstance(given, bytes) else given.resolve().name, None), inventory, ("",))
        batch = _batch(store, visit, request, {})
        results += _results(visit, batch, prefixed=len(inputs) > 1 and len(inventory.items) > 1)
    return results


def _check_options(store: Store, options: ImportOptions) -> None:
    for flag, value, choices in (("type", options.type, store.types), ("canon level", options.canon, CANON_LEVELS)):
        if value and value not in choices:
            raise LorefoldError(f"There is no {flag} {value!r}. Choose one of {', '.join(choices)}.")


def _digests(inventory: Inventory) -> set[str]:
    return {digest_or_nothing(item) for item in inventory.items if not item.is_hidden}


def _loading(store: Store) -> Iterator[object]:
    """Loads, a step at a time, what an import into a large world will most likely need."""
    yield sources_on_record(store)
    yield store.cached_cards()
    yield from map(import_module, _NEEDED_FOR_A_CHANGE)


def _visits_to(store: Store, inventories: dict[Path, Inventory], name: str | None) -> list[_Visit]:
    if name and len(inventories) > 1:
        return [_joint_visit(store, inventories, name)]
    visits: dict[Path | None, _Visit] = {}
    for path, inventory in inventories.items():
        source, scope = identify_source(store, path, name, lambda: _digests(inventory))  # noqa: B023
        if earlier := visits.get(source.location):
            earlier.scopes += (scope,)
            continue
        taken = {visit.source.name for visit in visits.values()}
        if source.name in taken:
            source = replace(source, name=f"{path.parent.name}-{source.name}-{len(taken) + 1}")
        whole = take_inventory(source.location, store.root) if scope and source.location else inventory
        visits[source.location] = _Visit(source, whole, (scope,))
    return list(visits.values())


def _pasted_visit(store: Store, content: bytes, name: str | None) -> _Visit:
    """Text pasted under a source's name replaces what was pasted there before; without one, each paste stands alone."""
    inventory = pasted_inventory(content, "pasted.txt" if name else f"pasted-{digest(content, 6)}.txt")
    source, _ = identify_source(store, None, name, lambda: _digests(inventory))
    return _Visit(source, inventory, tuple(item.path for item in inventory.items) or ("",))


def _joint_visit(store: Store, inventories: dict[Path, Inventory], name: str) -> _Visit:
    """Several paths under one name are one source, which lies in the folder that holds them all."""
    if len({path.anchor for path in inventories}) > 1:
        raise LorefoldError(
            f"The parts of the source {name} must lie on one drive. Import each under a name of its own."
        )
    folder = Path(os.path.commonpath([path.parent for path in inventories]))
    source, within = identify_source(store, folder, name, lambda: set().union(*map(_digests, inventories.values())))
    scopes = tuple(Path(within, path.relative_to(folder)).as_posix() for path in inventories)
    return _Visit(source, take_inventory(source.location or folder, store.root, scopes), scopes)


def _plan(
    store: Store,
    visits: list[_Visit],
    request: Request,
    command: str,
    items: list[ItemResult],
    corrections: PlanCorrections | None = None,
) -> Plan:
    names = ", ".join(visit.source.name for visit in visits)
    if errors := [fault for fault in store.types.faults if fault.is_error]:
        raise LorefoldError(f"{errors[0]} Nothing is imported while a template is broken.")

    def merge(batches: list[Batch]) -> Editor:
        editor = Editor(store, command, f"{command} {names}")
        add_rules(editor, list(request.rules))
        if batches:
            from lorefold.changes.importing import merge_batches

            request.progress("Merging", 0, 0)
            with collector_paused():
                merge_batches(editor, batches, corrections)
        return editor

    failures: dict[tuple[str, str], str] = {}
    is_large = sum(len(visit.source.items) for visit in visits) >= _WORTH_LISTING_AHEAD
    with _without_cycle_collection(), store.listing_ahead() if is_large else nullcontext():
        while True:  # merging uses up what was read, so after a failure there it is read again
            batches = [_batch(store, visit, request, failures) for visit in visits]
            try:
                editor = _merged(store, visits, batches, merge)
                break
            except ItemsFailed as failed:
                if failed.reasons.keys() <= failures.keys():
                    raise
                failures |= failed.reasons
    plan = editor.finish()
    plan.keep_alive += visits
    plan.items = items
    for visit, batch in zip(visits, batches, strict=True):
        plan.notices += missing_chunks(store, visit.source, (item.path for item in batch.items))
        plan.items += _results(visit, batch, prefixed=len(visits) > 1 and len(visit.inventory.items) > 1)
    if plan.ingest:
        save_report(plan)
    return plan


@contextmanager
def _without_cycle_collection() -> Iterator[None]:
    """An import makes millions of objects and next to no cycles; looking for them would cost a fifth of its time."""
    thresholds = gc.get_threshold()
    gc.set_threshold(1_000_000, 50, 100)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def _merged(store: Store, visits: list[_Visit], batches: list[Batch], merge: Callable[[list[Batch]], Editor]) -> Editor:
    is_news = any(_is_news(batch, visit.source) for batch, visit in zip(batches, visits, strict=True))
    if is_news or any(batch.is_corrected for batch in batches):
        from lorefold.ingest.steps.conformance import merge_conforming

        editor = merge_conforming(store, batches, merge)
        if is_news or editor.finish().chunks:
            return editor
    editor = merge([])
    given = (v.source.given_by(item.path for item in b.items) for v, b in zip(visits, batches, strict=True))
    editor.plan.unchanged = count_standing(store, set[str]().union(*given))
    return editor


def _batch(store: Store, visit: _Visit, request: Request, failures: dict[tuple[str, str], str]) -> Batch:
    source, tree = visit.source, visit.inventory.tree(visit.source.name)
    options = options_for(source, request.options, visit.scopes)
    batch = Batch(source.name, source.location, options, scopes=visit.scopes, memory=dict(source.memory))
    rules = list(dict.fromkeys([*load_rules(store), *request.rules]))
    corrections = corrections_for(store, source.name)
    if request.ocr:
        batch.memory.pop(NO_OCR, None)
    elif request.ocr is not None:
        batch.memory[NO_OCR] = True
    settings = settings_mark(store, options, rules, sorted(corrections.items()), *batch.memory.keys() & {NO_OCR})
    is_afresh = request.reread or request.assist or settings != source.memory.get("settings")
    if all(in_scope(scope, visit.scopes) for scope in source.scopes):
        batch.memory["settings"] = settings  # only now has the whole source been read under them
    unknown = list(tree) if is_afresh else learn_digests(store, tree)
    overlook_line_ends(store, tree, source.items)
    changed = changed_items(tree, {} if is_afresh else source.items, visit.scopes)
    owed = {path for path in needs_rereading(source) if path in tree and in_scope(path, visit.scopes)}
    changed |= owed
    vanished = all_in_scope(source.items.keys() - tree.by_path.keys(), visit.scopes)
    quick = quick_to_read(tree, source, visit.scopes)
    if quick and sum(map(len, source.yields.values())) <= _MOST_CHECKED:
        _learn_corrected_types(store, batch)
    is_news = changed - failed_before(store, tree, changed) or vanished or batch.is_corrected
    batch.unchanged = quick - changed if is_news else set()
    wanted = changed | batch.unchanged
    kept = [item for path, item in source.items.items() if path in tree.by_path and path not in wanted]
    read = {}
    if wanted:
        from lorefold.ingest.steps.reading import runner_for

        with closing(runner_for(store, tree, batch.memory, request.jobs)) as runner:
            runner.start_for(wanted)
            from lorefold.changes.ledger.long_lists import changed_drafts
            from lorefold.ingest.steps.extraction import extract
            from lorefold.ingest.steps.source_run import SourceSettings

            citations = set(map(batch.citation, wanted | vanished))
            sift = partial(changed_drafts, store, batch, set() if is_afresh or batch.is_corrected else wanted - owed)
            setup = SourceSettings(store, tree, options, rules, corrections, batch.memory, citations, runner, sift)
            read = extract(setup, batch, request, wanted, {used for item in kept for used in item.uses})
        batch.fail(read, failures)
        failed = {path for path, item in read.items() if item.status == "failed"}
        is_due = is_afresh or owed or vanished or batch.is_corrected
        if failed and not (is_due or changed_items(tree, source.items, visit.scopes, but=failed)):
            # Only a damaged file had others read again, and nothing has come of it.
            read, batch.candidates = {path: read[path] for path in failed}, []
            kept = [item for path, item in source.items.items() if path in tree]
    kept = kept if "" in visit.scopes else [item for item in kept if in_scope(item.path, visit.scopes)]
    unread = [item.as_unread() for item in kept if item.path not in read]
    batch.items = sorted([*read.values(), *unread], key=attrgetter("path"))
    if wanted:
        remember_digests(store, tree, unknown)
        remember_failures(store, tree, read.values())
        _keep_originals(visit.inventory, tree, batch, changed)
    _keep_unreadable(visit, batch)
    return batch


def _learn_corrected_types(store: Store, batch: Batch) -> None:
    from lorefold.changes.ledger.corrected_types import types_set_by_hand

    batch.corrected_types = types_set_by_hand(store, batch.source)
    mark = digest(repr(sorted(batch.corrected_types.items())), 8) if batch.corrected_types else None
    batch.is_corrected = mark != batch.memory.pop(_CORRECTED, None)
    batch.memory |= {_CORRECTED: mark} if mark else {}


def _keep_unreadable(visit: _Visit, batch: Batch) -> None:
    """What lies in a folder or archive that could not be opened has not vanished."""
    closed = [problem.path.rstrip("/") for problem in visit.inventory.problems if problem.status == "failed"]
    if closed:
        listed = {item.path for item in batch.items}
        hidden = [item for path, item in visit.source.items.items() if path not in listed]
        is_whole = not visit.inventory.items
        batch.items += [replace(i, status="unchanged") for i in hidden if is_whole or in_scope(i.path, tuple(closed))]


def _keep_originals(inventory: Inventory, tree: Tree, batch: Batch, wanted: set[str]) -> None:
    for result in (result for result in batch.items if result.path in wanted):
        item = tree.get(result.path)
        is_kept_as_media = result.shape == "media" or (item is not None and item.suffix in PICTURE_SUFFIXES)
        if item and result.format and result.digest and not is_kept_as_media:
            path, original = inventory.original_of(item, result.digest)
            batch.originals[path] = original


def _is_news(batch: Batch, source: Source) -> bool:
    """Whether there is anything to merge or to remember. A source that has never yielded anything is not kept."""
    if not source.items:
        return bool(batch.candidates)
    for item in batch.looked_at:
        before = source.items.get(item.path)
        if (
            (item.status == "imported" and item.path not in batch.unchanged)
            or before is None
            or before.digest != item.digest
        ):
            return True
    if all_in_scope(source.items.keys() - [item.path for item in batch.items], batch.scopes):
        return True
    is_learnt = {**batch.memory, _CORRECTED: ""} != {**source.memory, _CORRECTED: ""}
    return is_learnt or batch.options != source.options or source.is_moved


def _results(visit: _Visit, batch: Batch, prefixed: bool) -> list[ItemResult]:
    items = (item.as_unread() if item.path in batch.unchanged else item for item in batch.items)
    results = list(map(ItemResult._make, map(attrgetter(*ItemResult._fields), items)))
    results += [problem for problem in visit.inventory.problems if in_scope(problem.path.rstrip("/"), visit.scopes)]
    for path, refusals in batch.memory.get(REFUSED, {}).items():
        if in_scope(path, visit.scopes):
            results += [ItemResult(f"{path}, {place}", "", "", "failed", reason) for place, reason in refusals]
    hidden = [item.path for item in visit.inventory.items if item.is_hidden]
    listed = {result.path for result in results} if hidden else set()
    unread = (path for path in hidden if path not in listed)
    for path in dict.fromkeys(_hidden_part(path) for path in unread if in_scope(path, visit.scopes)):
        results.append(ItemResult(path, "", "", "skipped", "hidden, and so a tool's own"))
    results.sort()
    return [result._replace(path=f"{batch.source}/{result.path}") for result in results] if prefixed else results


def _hidden_part(path: str) -> str:
    """The path down to its first hidden folder, which stands for all that is in it."""
    parts = path.split("/")
    depth = next(at for at, part in enumerate(parts, 1) if part.startswith("."))
    return "/".join(parts[:depth]) + ("/" if depth < len(parts) else "")
