"""Steps 1 to 4 for one source: its changed items in, Candidates out. The result is the same with any number of jobs."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from typing import TypeVar

from lorefold.changes.batch import Batch, BatchItem
from lorefold.ingest.annotate.boilerplate import prompts_in
from lorefold.ingest.atomizers import prose
from lorefold.ingest.items import PICTURE_SUFFIXES
from lorefold.ingest.request import Request
from lorefold.ingest.steps.reading import Unit, bundle_units, file_units, is_leftover, read_units
from lorefold.ingest.steps.source_run import SourceRun, SourceSettings
from lorefold.ingest.steps.workers import Worker, workers_for
from lorefold.mappers.candidate import Candidate
from lorefold.mappers.draft import Draft, Notice

Placed = TypeVar("Placed", Draft, Candidate, Notice)

_MANY_DRAFTS = 500


def extract(
    setup: SourceSettings, batch: Batch, request: Request, wanted: set[str], in_use: set[str]
) -> dict[str, BatchItem]:
    """Fills the batch's candidates and notices. `in_use` are items that unchanged ones draw on."""
    share = SourceRun(setup, request.progress)
    bundles = bundle_units(setup.tree)
    bundled = {item.path for unit in bundles for item in unit.items}
    loose = [item for item in setup.tree if item.path in wanted and item.path not in bundled and not item.is_hidden]
    for item in (item for item in loose if share.ruling.skips(item.path)):
        share.take(Unit(None, [item]))
    paths = [item.path for item in loose if item.path not in share.results]

    def in_order(values: Iterable[Placed]) -> list[Placed]:
        return sorted(values, key=lambda value: "" if value.item in bundled else value.item)

    with workers_for(setup, [path for path in paths if path.endswith(".md")], request.jobs) as workers:
        elsewhere = {path for worker in workers for path in worker.paths}
        bundles = [unit for unit in bundles if any(item.path in wanted for item in unit.items)]
        prompts = _read(share, workers, bundles, [path for path in paths if path not in elsewhere], in_use, request)
        drafts = share.draft(prompts)
        # Names in running text are weighed against all drafts, so then every share hands its own in.
        is_joint = _reads_mentions(share, workers, drafts) or bool(request.assist or "assist" in setup.memory)
        for worker in workers:
            worker.tell(is_joint)
        candidates = [] if is_joint else share.format(drafts)
        for work, results, notices in (worker.hear() for worker in workers):
            (drafts if is_joint else candidates).extend(work)
            share.results.update(results)
            share.context.notices += notices
    if is_joint:
        drafts = _with_mentions(in_order(drafts), share, request)
        if len(drafts) >= _MANY_DRAFTS:
            prose.forget_frequencies()  # their chunks will need the room
        candidates = share.format(drafts)
    batch.candidates, batch.notices = in_order(candidates), in_order(share.context.notices)
    _mark_attachments(share, in_use)
    return share.results


def _read(
    share: SourceRun, workers: list[Worker], bundles: list[Unit], paths: list[str], in_use: set[str], request: Request
) -> list[str]:
    """Reads this process's share, and returns the template prompts that all shares together have found."""
    tree = share.setup.tree
    leftovers = []
    total = len(bundles) + len(paths) + sum(len(worker.paths) for worker in workers)
    for done, unit in enumerate(chain(read_units(bundles, tree, 1), file_units(tree, paths, request.jobs))):
        # The workers keep pace with this process, so its progress stands for theirs.
        request.progress("Reading", done * total // (len(bundles) + len(paths)), total)
        if is_leftover(unit):
            leftovers.append(unit)
        else:
            share.take(unit)
    heard = [worker.hear() for worker in workers]
    used = in_use.union(*(result.uses for result in share.results.values()), *(uses for _, uses in heard))
    unused = [unit for unit in leftovers if unit.items[0].path not in used]
    for unit in chain(read_units(unused, tree, request.jobs), (u for u in leftovers if u.items[0].path in used)):
        share.take(unit)
    memory = share.setup.memory
    found = prompts_in([share.tally(), *(tally for tally, _ in heard)], share.context.lexicon)
    prompts = memory["prompts"] = sorted(found.union(memory.get("prompts", ())))
    for worker in workers:
        worker.tell(prompts)
    return prompts


def _reads_mentions(share: SourceRun, workers: list[Worker], drafts: list[Draft]) -> bool:
    counts = [prose.count_linked(drafts), *(worker.hear() for worker in workers)]
    share.context.linked_pages = sum(linked for linked, _ in counts), sum(pages for _, pages in counts)
    for worker in workers:
        worker.tell(share.context.linked_pages)
    answers = [prose.reads_mentions(drafts, share.context), *(worker.hear() for worker in workers)]
    return any(answers)


def _with_mentions(drafts: list[Draft], share: SourceRun, request: Request) -> list[Draft]:
    drafts += prose.find_mentions(drafts, share.context)
    if request.assist or "assist" in share.context.memory:
        from lorefold.ingest.assist import Endpoint, propose

        drafts += propose(drafts, share.context, Endpoint(*request.assist) if request.assist else None)
    return drafts


def _mark_attachments(share: SourceRun, in_use: set[str]) -> None:
    """A picture or settings file that another item drew on was used, though no reader took it for its own."""
    for path in in_use.union(*(result.uses for result in share.results.values())):
        item, result = share.setup.tree.get(path), share.results.get(path)
        if item and result is None and item.is_hidden:
            share.result_for(item, "settings")
        elif item and result and result.status == "skipped" and _is_attachment(item.suffix, result, share):
            result.format, result.shape = result.format or "attachment", "media"
            share.settle(path, "imported", "")


def _is_attachment(suffix: str, result: BatchItem, share: SourceRun) -> bool:
    return (suffix in PICTURE_SUFFIXES or not result.format) and not share.ruling.skips(result.path)
