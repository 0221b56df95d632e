"""Takes what was read of a source to Candidates. A step that fails for one item fails that item alone."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import Any, TypeVar

from lorefold.changes.batch import SKIPPED_BY_RULE, BatchItem, ImportOptions
from lorefold.changes.history.edited_items import EditedItems
from lorefold.changes.plan import Progress
from lorefold.changes.settings.rules import ImportRule
from lorefold.decide.lexicon import world_lexicon
from lorefold.ingest.annotate.annotate import annotate
from lorefold.ingest.annotate.boilerplate import Boilerplate, Tally, tally_of
from lorefold.ingest.annotate.user_rules import UserRules
from lorefold.ingest.atomizers.atomize import atomize
from lorefold.ingest.atomizers.atomizer import Context, FileNames
from lorefold.ingest.atomizers.lists.data import open_data
from lorefold.ingest.document import Document, Reading
from lorefold.ingest.files.freshness import digest_or_nothing
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.steps.formatting import Formatted, formatter_for, weigh_drafts
from lorefold.ingest.steps.known_names import KnownNames
from lorefold.ingest.steps.reading import TaskRunner, Unit, failure_reason
from lorefold.mappers.candidate import Candidate
from lorefold.mappers.draft import Draft, Notice
from lorefold.mappers.formatting import Formatter
from lorefold.mappers.typing import Entry
from lorefold.world.pool import Pool
from lorefold.world.store import Store

T = TypeVar("T")
Placed = TypeVar("Placed", Draft, Candidate, Notice)


@dataclass(frozen=True)
class SourceSettings:
    """What the reading of one source works from. `citations` are those of the items being read."""

    store: Store
    tree: Tree
    options: ImportOptions
    rules: list[ImportRule]
    corrections: Mapping[str, str]
    memory: dict[str, Any]
    citations: set[str]
    runner: TaskRunner
    changed: Callable[[list[Draft]], list[Draft]] = list  # leaves out those whose chunks stand as they are


@dataclass
class SourceRun:
    setup: SourceSettings
    progress: Progress
    results: dict[str, BatchItem] = field(default_factory=dict)
    documents: list[Document] = field(default_factory=list)
    bundled: set[str] = field(default_factory=set)  # the items of exports that span several files

    def __post_init__(self) -> None:
        store, tree = self.setup.store, self.setup.tree
        self.ruling = UserRules(self.setup.rules, tree.name, self.setup.options)
        self.context = Context(
            world_lexicon(store),
            tree.name,
            known=KnownNames(store, tree.name, self.setup.citations),
            notes=FileNames(tree),
            edited=EditedItems(store, tree.name),
            corrections=self.setup.corrections,
            memory=self.setup.memory,
        )

    def in_order(self, values: Iterable[Placed]) -> list[Placed]:
        return sorted(values, key=lambda value: "" if value.item in self.bundled else value.item)

    def result_for(self, item: Item, format: str) -> BatchItem:
        return self.results.setdefault(item.path, BatchItem(item.path, digest_or_nothing(item), format))

    def settle(self, path: str, status: str, reason: str) -> None:
        self.results[path].status, self.results[path].reason = status, reason

    def take(self, unit: Unit) -> None:
        """Accounts for each item that was read, and keeps its documents."""
        reading = self._annotated(unit)
        self.context.notices += reading.notices
        speaking = {document.item for document in reading.documents}
        for item in map(self.setup.tree.by_path.__getitem__, unit.paths):
            item.known_digest = item.known_digest or unit.digests.get(item.path, "")
            self.result_for(item, unit.format)
            if self.ruling.skips(item.path):
                self.settle(item.path, "skipped", SKIPPED_BY_RULE)
            elif item.path in reading.failed:
                self.settle(item.path, "failed", reading.failed[item.path])
            elif not speaking or (item.path in reading.skipped and item.path not in speaking):
                self.settle(item.path, "skipped", reading.skipped.get(item.path, "nothing in it names an entity"))
        # One item of a bundle carries what the whole drew on: a change there has all of them read again.
        first = self.results[unit.paths[0]]
        first.uses = sorted(unit.uses | set(unit.paths[1:]))
        for document in _drain(reading.documents):
            document.item = document.item if document.item in self.results else first.path
            if self.results[document.item].status != "skipped":
                self.documents.append(document)

    def _annotated(self, unit: Unit) -> Reading:
        try:
            annotate(unit.reading, self.setup.tree, self.context.lexicon)
            open_data(unit.reading, self.context.lexicon)
        except Exception as error:
            return Reading(failed=dict.fromkeys(unit.paths, failure_reason(error)))
        return unit.reading

    def tally(self) -> Tally:
        """Sets templates aside, and counts the lines that may be their prompts."""
        templates = [document for document in self.documents if document.shape == "template"]
        self.documents = [document for document in self.documents if document.shape != "template"]
        for path in {template.item for template in templates} - {document.item for document in self.documents}:
            self.settle(path, "skipped", "a template for other notes")
        return tally_of(templates, filter(_may_have_prompts, self.documents))

    def draft(self, prompts: list[str]) -> list[Draft]:
        boilerplate = Boilerplate(prompts, self.context.lexicon)
        drafts: list[Draft] = []
        reasons: dict[str, str] = {}
        total = len(self.documents)
        for done, document in enumerate(_drain(self.documents)):
            self.progress("Splitting", done, total)
            result = self.results[document.item]
            try:
                if _may_have_prompts(document):
                    self.context.notices += boilerplate.strip(document)
                for part in self.ruling.shape_document(document):
                    found, shape, reason = atomize(part, self.context)
                    drafts += found
                    result.shape = shape if shape == "map" or not result.shape else result.shape
                    reasons[result.path] = "" if found else reasons.get(result.path, reason)
            except Exception as error:
                self.settle(result.path, "failed", failure_reason(error))
        for path, reason in reasons.items():
            if reason and self.results[path].status == "imported":
                self.settle(path, "skipped", reason)
        return [draft for draft in drafts if self.results[draft.item].status != "failed"]

    def extended(self, drafts: list[Draft], find_more: Callable[[list[Draft], Context], list[Draft]]) -> list[Draft]:
        """Takes a step that looks at all Drafts together. If it raises, each item is tried alone to find the cause."""
        try:
            return drafts + find_more(drafts, self.context)
        except Exception as error:
            cause = failure_reason(error)
        for path, own in groupby(drafts, attrgetter("item")):
            try:
                find_more(deepcopy(list(own)), replace(self.context, notices=[]))
            except Exception as error:
                self.settle(path, "failed", failure_reason(error))
        sound = [draft for draft in drafts if self.results[draft.item].status != "failed"]
        if len(sound) < len(drafts):
            return self.extended(sound, find_more)
        self.context.notices.append(Notice("step-failed", "", f"names in running text were not sought: {cause}"))
        return drafts

    @cached_property
    def formatter(self) -> Formatter:
        return formatter_for(self.setup.store)

    def entries(self, drafts: list[Draft], pool: Pool[Any]) -> list[Entry]:
        """What each Draft that is let in shows of its type."""
        reads, entries = [], []
        for draft in drafts:
            try:
                if self._admits(draft):
                    reads.append(self.formatter.read(draft))
            except Exception as error:
                self.settle(draft.item, "failed", f"{draft.name}: {failure_reason(error)}")
        for read, entry in zip(reads, weigh_drafts(pool, self.formatter, self.ruling, reads), strict=True):
            if isinstance(entry, str):
                self.settle(read.draft.item, "failed", f"{read.draft.name}: {entry}")
            else:
                entries.append(entry)
        return [entry for entry in entries if self.results[entry.read.draft.item].status != "failed"]

    def candidates(self, formatted: Iterable[Formatted], total: int) -> list[Candidate]:
        candidates = []
        for done, (item, candidate, notices, failure) in enumerate(formatted):
            self.progress("Formatting", done, total)
            self.context.notices += notices
            if candidate:
                candidates.append(candidate)
            else:
                self.settle(item, "failed", failure)
        return [candidate for candidate in candidates if self.results[candidate.item].status != "failed"]

    def _admits(self, draft: Draft) -> bool:
        if reason := self._lacks_type(draft):
            self.settle(draft.item, "skipped", reason)
        return not reason and self.ruling.keeps(draft)

    def _lacks_type(self, draft: Draft) -> str:
        for wanted in (hint.words for hint in draft.hints if hint.basis == "user"):
            template = self.setup.store.types.get(wanted)
            if template is None and not self.context.lexicon.word(wanted):
                return f"it needs the type {wanted}; add its template with `lorefold types add FILE`, then sync"
            if template and template.status == "deprecated":
                return f"the type {wanted} is deprecated, and takes no new chunks"
        return ""


def _may_have_prompts(document: Document) -> bool:
    return document.role == "page" and not document.shape


def _drain(values: list[T]) -> Iterator[T]:
    """Each value in order, letting go of it so that a large source is not held twice."""
    values.reverse()
    while values:
        yield values.pop()
