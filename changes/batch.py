"""The Batch: all that was read from one source, as `ingest` hands it down for merging."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lorefold.changes.plan import Copy
from lorefold.mappers.candidate import Candidate
from lorefold.mappers.draft import Notice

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

    def as_unread(self) -> BatchItem:
        """How it stands in an import that has no need to read it again."""
        status = "skipped" if self.status == "skipped" else "unchanged"
        return BatchItem(self.path, self.digest, self.format, self.shape, status, self.reason, self.uses)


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

    @property
    def looked_at(self) -> list[BatchItem]:
        """All but the unchanged items."""
        return [item for item in self.items if item.status != "unchanged"]

    def citation(self, item: str) -> str:
        """How chunks name an item: the source's name, then the path. A source that is one file is named once."""
        names_itself = item.partition("/")[0] == self.source and not (self.location and self.location.is_dir())
        return item if names_itself else f"{self.source}/{item}"


def all_in_scope(paths: Iterable[str], scopes: tuple[str, ...]) -> set[str]:
    return set(paths) if "" in scopes else {path for path in paths if in_scope(path, scopes)}


def in_scope(path: str, scopes: tuple[str, ...]) -> bool:
    return "" in scopes or any(path == scope or path.startswith(f"{scope}/") for scope in scopes)
