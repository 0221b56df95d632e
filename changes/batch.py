"""The Batch: all that was read from one source, as `ingest` hands it down for merging."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lorefold.changes.plan import Copy

if TYPE_CHECKING:
    from lorefold.decide.decision import Decision
    from lorefold.decide.lexicon import Kind
    from lorefold.mappers.candidate import Candidate
    from lorefold.mappers.draft import Notice

SKIPPED_BY_RULE = "an import rule skips it"
REFUSED = "refused"  # in a source's memory: item -> [place, reason] for each thing that a template turned away


@dataclass(frozen=True, slots=True)
class ImportOptions:
    """What the user asked for. A source remembers these; None and empty mean "as last time"."""

    type: str | None = None
    era: str | None = None
    canon: str | None = None
    tags: tuple[str, ...] = ()
    keep_stats: bool | None = None
    only: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    under: str | None = None
    within: tuple[tuple[str, ImportOptions], ...] = ()  # those given for one file or folder, outermost first

    @property
    def stated(self) -> dict[str, Any]:
        """Those that were given, but for `within`."""
        values = {name: getattr(self, name) for name in self.__slots__ if name != "within"}
        return {name: value for name, value in values.items() if value not in (None, ())}

    def of(self, item: str) -> ImportOptions:
        """Those that hold for one item."""
        options = self
        for scope, own in self.within:
            if in_scope(item, (scope,)):
                options = replace(options, **own.stated)
        return options


@dataclass(frozen=True, slots=True)
class PlanCorrections:
    """What a person changed on seeing a plan, by the slugs in that plan. Each binds to its one thing, for good."""

    types: Mapping[str, str] = field(default_factory=dict)
    skipped: frozenset[str] = frozenset()  # a chunk that the world has already is only left as it is, this once


@dataclass(slots=True)
class BatchItem:
    """One input file. An `unchanged` one was not read again, and its claims stand as they are."""

    path: str
    digest: str
    format: str = ""
    shape: str = ""
    status: str = "imported"
    reason: str = ""
    uses: list[str] = field(default_factory=list)  # other items that reading it drew on
    earlier: str = ""  # the starts of the digests that it had before, oldest first, with spaces between

    def as_unread(self) -> BatchItem:
        """How it stands in an import that has no need to read it again."""
        status = "skipped" if self.status == "skipped" else "unchanged"
        return BatchItem(self.path, self.digest, self.format, self.shape, status, self.reason, self.uses, self.earlier)


@dataclass(slots=True)
class Batch:
    source: str
    location: Path | None  # None for pasted text
    options: ImportOptions
    items: list[BatchItem] = field(default_factory=list)
    scopes: tuple[str, ...] = ("",)  # the paths within the source that were looked at; only there can items vanish
    candidates: list[Candidate] = field(default_factory=list)
    originals: dict[str, Copy] = field(default_factory=dict)  # item or archive path -> what `Sources/` keeps
    notices: list[Notice] = field(default_factory=list)
    memory: dict[str, Any] = field(default_factory=dict)  # JSON that the next reading of this source gets back
    unchanged: set[str] = field(default_factory=set)  # items that were read again only because others had changed
    rows: dict[tuple[str, str], str] = field(default_factory=dict)  # a mark for each item and locator of a long list
    standing_rows: set[str] = field(default_factory=set)  # the marks of the rows that are unchanged, and were left out
    corrected_types: dict[str, str] = field(default_factory=dict)  # by `name_key`: those that a person has chosen
    is_corrected: bool = False  # they are not as they were when the source was last read
    stub_types: dict[str, Decision[Kind]] = field(default_factory=dict)  # by the `name_key` of a link's target

    @property
    def looked_at(self) -> list[BatchItem]:
        """All but the unchanged items."""
        return [item for item in self.items if item.status != "unchanged"]

    def fail(self, read: dict[str, BatchItem], reasons: dict[tuple[str, str], str]) -> None:
        """Leaves out the items that could not be read, or that `ItemsFailed` has named."""
        for path, item in read.items():
            if reason := reasons.get((self.source, path)):
                item.status, item.reason = "failed", reason
            if item.status == "failed":
                self.unchanged.discard(path)
        self.candidates = [each for each in self.candidates if (self.source, each.item) not in reasons]

    def citation(self, item: str) -> str:
        """How chunks name an item: the source's name, then the path. A source that is one file is named once."""
        names_itself = item.partition("/")[0] == self.source and not (self.location and self.location.is_dir())
        return item if names_itself else f"{self.source}/{item}"


class ItemsFailed(Exception):
    """Some items could not be merged, and the plan must be made again without them."""

    def __init__(self, reasons: dict[tuple[str, str], str]) -> None:
        super().__init__(*reasons.values())
        self.reasons = reasons  # by source and item


def all_in_scope(paths: Iterable[str], scopes: tuple[str, ...]) -> set[str]:
    return set(paths) if "" in scopes else {path for path in paths if in_scope(path, scopes)}


def in_scope(path: str, scopes: tuple[str, ...]) -> bool:
    return "" in scopes or any(path == scope or path.startswith(f"{scope}/") for scope in scopes)
