"""A world, as a program sees it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from lorefold.changes.batch import ImportOptions
from lorefold.changes.new_world import plan_init
from lorefold.changes.plan import Plan
from lorefold.changes.writing.commit import commit
from lorefold.changes.writing.recovery import recover
from lorefold.ingest.pipeline import plan_import, plan_sync
from lorefold.ingest.request import Request
from lorefold.verify.finding import Finding
from lorefold.views.audience.audience import audience_of
from lorefold.views.recall import recall
from lorefold.world.chunk import Chunk
from lorefold.world.errors import LorefoldError
from lorefold.world.profile import Profile
from lorefold.world.store import Store


class World:
    """Each call reads the folder afresh, so it sees what other programs and people have changed."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(os.path.abspath(path))

    def __repr__(self) -> str:
        return f"World({str(self.path)!r})"

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> World:
        """The world in this folder. Raises LorefoldError if there is none."""
        world = cls(path)
        world._store()
        return world

    @classmethod
    def create(cls, path: str | os.PathLike[str], *, name: str = "", era: str = "present") -> World:
        """Makes an empty world. Raises LorefoldError if the folder holds one already."""
        world = cls(path)
        commit(plan_init(Store(world.path, Profile(name or world.path.name, era=era))))
        return world

    def plan_import(
        self,
        *inputs: str | os.PathLike[str] | bytes,
        source: str | None = None,
        type: str | None = None,
        era: str | None = None,
        canon: str | None = None,
        tags: Iterable[str] = (),
        keep_stats: bool | None = None,
        only: Iterable[str] = (),
        exclude: Iterable[str] = (),
        under: str | None = None,
    ) -> Plan:
        """What importing these paths, or this text given as bytes, would change. Nothing is written."""
        options = ImportOptions(type, era, canon, _all(tags), keep_stats, _all(only), _all(exclude), under)
        given = [entry if isinstance(entry, bytes) else Path(entry) for entry in inputs]
        return plan_import(self._store(), given, Request(source, options))

    def plan_sync(self) -> Plan:
        """What importing every remembered source again would change."""
        return plan_sync(self._store(), Request())

    def apply(self, plan: Plan) -> Plan:
        """Carries the plan out, whole or not at all. Raises LorefoldError if its files have changed since."""
        if plan.root != self.path:
            raise LorefoldError(f"This plan was made for the world at {plan.root}, not for {self.path}.")
        return commit(plan)

    def verify(self) -> list[Finding]:
        from lorefold.ingest.checks import all_findings

        store = self._store()
        return all_findings(store)

    def chunk(self, name: str) -> Chunk:
        """The chunk with this slug, or with this unique name or alias. Changing it changes no file."""
        store = self._store()
        return store.load(store.catalog.find(name).path).chunk

    def chunks(self, type: str | None = None) -> Iterator[Chunk]:
        """Every chunk, or those of one type, retired ones included."""
        store = self._store()
        return (store.load(card.path).chunk for card in store.catalog if type in (None, card.type))

    def recall(self, question: str, *, players: bool = False) -> list[dict[str, Any]]:
        """The best few chunks for a question, as `lorefold recall --json` gives its `results`."""
        return [hit.to_json() for hit in recall(audience_of(self._store(), players), question).results]

    def _store(self) -> Store:
        recover(self.path)
        store = Store(self.path)
        if not store.exists:
            raise LorefoldError(f"There is no world at {self.path}. `World.create` makes one.")
        return store


def _all(words: Iterable[str]) -> tuple[str, ...]:
    return (words,) if isinstance(words, str) else tuple(words)
