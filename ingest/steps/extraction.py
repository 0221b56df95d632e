"""Steps 1 to 4 for one source: its changed items in, Candidates out. The result is the same with any number of jobs."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import filterfalse

from lorefold.changes.batch import Batch, BatchItem
from lorefold.ingest.annotate.boilerplate import prompts_in
from lorefold.ingest.atomizers import prose
from lorefold.ingest.atomizers.languages import settle_languages
from lorefold.ingest.readers.transcripts import timed_lines
from lorefold.ingest.request import Request
from lorefold.ingest.steps.copies import skip_copies
from lorefold.ingest.steps.formatting import format_drafts, formatting_pool, workers_for
from lorefold.ingest.steps.reading import OCR_CACHE, Task, Unit, bundle_tasks
from lorefold.ingest.steps.source_run import SourceRun, SourceSettings
from lorefold.mappers.draft import Draft
from lorefold.mappers.typing import type_source
from lorefold.world.chunk import Passage
from lorefold.world.layout import PICTURE_SUFFIXES

_MANY_DRAFTS = 500
_MOST_TIMED_LINES = 500  # in a passage that is searched for new names


def extract(
    setup: SourceSettings, batch: Batch, request: Request, wanted: set[str], in_use: set[str]
) -> dict[str, BatchItem]:
    """Fills the batch's candidates and notices. `in_use` are items that unchanged ones draw on."""
    run = SourceRun(setup, request.progress)
    read_items(run, request, wanted, in_use)
    with formatting_pool(setup.store, run.ruling) as pool:
        pool.hire(workers_for(len(run.documents), 0, request.jobs))  # they start while this process splits
        drafts = drafts_of(run, request, wanted)
        letters = sum(len(passage.text) for draft in drafts for passage in draft.passages)
        pool.hire(workers_for(len(drafts), letters, request.jobs))
        entries = run.entries(drafts, pool)
        typings, batch.stub_types = type_source(entries, run.context.lexicon, batch.corrected_types)
        typed = [(entry.read.draft, typing) for entry, typing in zip(entries, typings, strict=True)]
        del drafts, entries  # so that each Draft is let go once it is formatted
        formatted = format_drafts(pool, run.formatter, run.ruling, typed)
        batch.candidates = run.in_order(run.candidates(formatted, len(typings)))
    batch.notices = run.in_order(run.context.notices)
    _mark_attachments(run, in_use)
    return run.results


def read_items(run: SourceRun, request: Request, wanted: set[str], in_use: set[str]) -> None:
    setup = run.setup
    bundles = bundle_tasks(setup.tree)
    run.bundled = {path for task in bundles for path in task.paths}
    loose = [i.path for i in setup.tree if i.path in wanted and i.path not in run.bundled and not i.is_hidden]
    for path in filter(run.ruling.skips, loose):
        run.take(Unit((path,)))
    tasks = [task for task in bundles if not wanted.isdisjoint(task.paths)]
    _read(run, tasks + [Task((path,)) for path in loose if path not in run.results], in_use, request)
    setup.runner.close()
    skip_copies(run)


def drafts_of(run: SourceRun, request: Request, wanted: set[str]) -> list[Draft]:
    """Cuts the Documents that were read into things."""
    setup = run.setup
    found = prompts_in(run.tally(), run.context.lexicon)
    is_whole = all(item.path in wanted for item in setup.tree if not item.is_hidden)
    setup.memory["prompts"] = sorted(found.union(() if is_whole else setup.memory.get("prompts", ())))
    settle_languages(run.documents, run.context, is_whole)
    drafts = run.in_order(run.draft(setup.memory["prompts"]))
    if prose.reads_mentions(drafts, run.context) or request.assist or "assist" in setup.memory:
        drafts = _with_mentions(drafts, run, request)
        if len(drafts) >= _MANY_DRAFTS:
            prose.forget_frequencies()  # their chunks will need the room
    return setup.changed(drafts)


def _read(run: SourceRun, tasks: list[Task], in_use: set[str], request: Request) -> None:
    cache, runner = run.setup.store.cache, run.setup.runner
    leftovers = []
    for done, unit in enumerate(runner.read(tasks)):
        request.progress("Reading", done, len(tasks))
        if unit.is_leftover:
            leftovers.append(unit)
        else:
            run.take(unit)
            cache.update(OCR_CACHE, unit.lettering)
    used = in_use.union(*(result.uses for result in run.results.values()))
    unused = [Task(unit.paths) for unit in leftovers if unit.paths[0] not in used]
    for done, unit in enumerate(runner.read(unused, leftovers=True)):
        request.progress("Reading pictures", done, len(unused))
        run.take(unit)
        cache.update(OCR_CACHE, unit.lettering)
    for unit in (unit for unit in leftovers if unit.paths[0] in used):
        run.take(unit)


def _with_mentions(drafts: list[Draft], run: SourceRun, request: Request) -> list[Draft]:
    with _long_captions_aside(drafts, run):
        drafts = run.extended(drafts, prose.find_mentions)
    if request.assist or "assist" in run.context.memory:
        from lorefold.ingest.assist import Endpoint, propose

        drafts += propose(drafts, run.context, Endpoint(*request.assist) if request.assist else None)
    return drafts


@contextmanager
def _long_captions_aside(drafts: list[Draft], run: SourceRun) -> Iterator[None]:
    """Hours of speech take long to search, and beside notes add only mishearings. Merging links their known names."""
    held = [(draft, draft.passages) for draft in drafts if any(map(_is_long_captions, draft.passages))]
    if held and run.context.notes.has_notes_beside_speech():
        for draft, passages in held:
            draft.passages = list(filterfalse(_is_long_captions, passages))
    yield
    for draft, passages in held:
        draft.passages = passages


def _is_long_captions(passage: Passage) -> bool:
    return passage.text.count("\n") >= _MOST_TIMED_LINES and timed_lines(passage.text) > _MOST_TIMED_LINES


def _mark_attachments(run: SourceRun, in_use: set[str]) -> None:
    """A picture or settings file that another item drew on was used, though no reader took it for its own."""
    for path in in_use.union(*(result.uses for result in run.results.values())):
        item, result = run.setup.tree.get(path), run.results.get(path)
        if item and result is None and item.is_hidden:
            run.result_for(item, "settings")
        elif item and result and result.status == "skipped" and _is_attachment(item.suffix, result, run):
            result.format, result.shape = result.format or "attachment", "media"
            run.settle(path, "imported", "")


def _is_attachment(suffix: str, result: BatchItem, run: SourceRun) -> bool:
    return (suffix in PICTURE_SUFFIXES or not result.format) and not run.ruling.skips(result.path)
