"""The Plan: a change as a value. A dry run prints one, and `commit` carries one out."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from lorefold.world.chunk import Chunk
from lorefold.world.disk.chunk_file import ChunkFile
from lorefold.world.errors import LorefoldError
from lorefold.world.pickling import pickled_by_position
from lorefold.world.profile import Profile
from lorefold.world.store import Store

if TYPE_CHECKING:
    from lorefold.mappers.draft import Notice

Progress = Callable[[str, int, int], None]  # takes a step's name, how much of it is done, and its total


class StalePlan(LorefoldError):
    """A file is no longer as it was when the plan was made."""

    def __init__(self, path: str) -> None:
        super().__init__(f"{path} changed while lorefold was working. Nothing was changed; run the command again.")
        self.path = path


@pickled_by_position
@dataclass(slots=True)
class ChunkChange:
    """One chunk file made (`before` is None), edited, moved (`path` differs) or deleted (`after` is None)."""

    path: str
    before: ChunkFile | None
    after: Chunk | None
    content: bytes | None = None  # exact bytes to store, as for an undo; else `after` is rendered


class Copy(NamedTuple):
    """A file to copy into the world without holding it in memory. It must still have this digest."""

    file: str
    digest: str


class ItemResult(NamedTuple):
    """What became of one input: `imported`, `unchanged`, `skipped` or `failed`."""

    path: str
    format: str
    shape: str
    status: str
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Review:
    """A doubt for a person to settle. Its id comes from its content, so a settled doubt is never raised again."""

    id: str
    kind: str  # duplicate, conflict, type, alias, removed, candidate, ...
    slugs: tuple[str, ...]
    question: str
    evidence: tuple[str, ...] = ()
    detail: dict[str, Any] = field(default_factory=dict)  # what each answer needs in order to be carried out


@dataclass(slots=True)
class Plan:
    """Everything that one command would change. The index and the history record are added when it is committed."""

    root: Path
    command: str  # as in "import" or "rename"
    title: str = ""  # one line for `history`
    ingest: str | None = None  # its id in history; an import sets it, and other plans get one when committed
    chunks: list[ChunkChange] = field(default_factory=list)
    files: dict[str, bytes | Copy | None] = field(default_factory=dict)  # all other files; None deletes one
    expects: dict[str, str | None] = field(default_factory=dict)  # digest of each of `files` as read; None if absent
    reviews: list[Review] = field(default_factory=list)  # those that it opens, for display; `files` stores them
    items: list[ItemResult] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    unchanged: int = 0  # chunks that the input touched and that stay as they are
    keep_alive: list[object] = field(default_factory=list)  # owners of temporary files that a Copy points into
    new_profile: Profile | None = None  # for a world that this plan makes
    basis: Store | None = field(default=None, repr=False, compare=False)  # what it was made from; saves reading again
    recorded: bool = True  # whether history lists it
    undoes: str = ""  # the id of the change that it takes back
    details: dict[str, Any] = field(default_factory=dict)  # a command's own keys for its JSON

    @property
    def created(self) -> list[Chunk]:
        return [change.after for change in self.chunks if change.after and not change.before]

    @property
    def updated(self) -> list[Chunk]:
        return [change.after for change in self.chunks if change.after and change.before]

    @property
    def deleted(self) -> list[Chunk]:
        return [change.before.chunk for change in self.chunks if change.before and not change.after]

    @property
    def is_empty(self) -> bool:
        return not (self.chunks or self.files)

    def to_json(self) -> dict[str, Any]:
        return {
            "ingest": self.ingest,
            "created": len(self.created),
            "updated": len(self.updated),
            "deleted": len(self.deleted),
            "unchanged": self.unchanged,
            "review": len(self.reviews),
            "items": [item._asdict() for item in self.items],
            **self.details,
        }
