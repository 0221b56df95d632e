"""An import's plan as the page shows it: each item, its chunks, and the text that they came from."""

from __future__ import annotations

import os
from collections import Counter
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from lorefold.changes.batch import Batch
from lorefold.changes.ledger.sources import Source, known_sources
from lorefold.changes.plan import ChunkChange, ItemResult, Plan
from lorefold.ingest.files.inventory import Inventory, take_inventory
from lorefold.ingest.pipeline import plan_copy
from lorefold.ingest.report import COUNTED, Report
from lorefold.ingest.request import Request
from lorefold.workbench.excerpts import SourceText
from lorefold.workbench.routing import PAGE_SIZE, Json, PageRequest
from lorefold.workbench.shown import in_full
from lorefold.world.chunk import Chunk
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store

LOOSE = "Dropped files"
_STATUS_ORDER = {"failed": 0, "imported": 1, "skipped": 2}


class Drop(NamedTuple):
    """The source that some dropped files are, where they lie for now, and which parts of the source they stand for."""

    source: str
    copy: Path
    scopes: tuple[str, ...]


def drop_of(folder: Path, known: dict[str, Source], name: str = "") -> Drop:
    """One folder or file is a source of its own name, and several are part of a shared one.

    The same things dropped next week thus come to the same source, and update it.
    """
    names = tuple(sorted(os.listdir(folder)))
    if not names:
        raise LorefoldError("There is nothing to import: no file arrived.")
    holder = known.get(name or (names[0] if names[0] in known else LOOSE))
    is_part = holder is not None and names[0] in holder.scopes
    if len(names) > 1 or is_part:
        return Drop(name or LOOSE, folder, names)
    return Drop(name or names[0], folder / names[0], ("",))


class Preview:
    def __init__(self, root: Path, folder: Path, request: Request) -> None:
        store = Store(root)
        known = known_sources(store)
        self.drop = drop_of(folder, known, request.source or "")
        self.is_known = self.drop.source in known
        location = known[self.drop.source].location if self.is_known else None
        self._citation = Batch(self.drop.source, location, request.options).citation
        rules = tuple(replace(rule, source=self.drop.source) for rule in request.rules)
        named = replace(request, source=self.drop.source, rules=rules)
        self.plan: Plan = plan_copy(store, self.drop.copy, named, self.drop.scopes)
        self._text: SourceText | None = None

    def summary(self) -> Json:
        report = Report(self.plan)
        dropped = {title: list(report.counted(code).items()) for code, title in COUNTED.items()}
        return {
            **self.plan.to_json(),
            "items": Counter(item.status for item in self.plan.items),
            "source": self.drop.source,
            "known": self.is_known,
            "empty": self.plan.is_empty,
            "dropsStats": bool(report.counted("dropped-stat")),
            "types": report.created_by_type,
            "dropped": [
                {"title": title, "total": len(rows), "rows": [(text, len(met)) for text, met in rows[:PAGE_SIZE]]}
                for title, rows in dropped.items()
                if rows
            ],
            "notices": [notice._asdict() for notice in report.to_look_at[:PAGE_SIZE]],
        }

    def items(self, asked: PageRequest) -> Json:
        """Those whose path, or one of whose chunks' names, holds `q`. Failures come first."""

        def fits(item: ItemResult) -> bool:
            names = (change.after.name for change in self._yields.get(item.path, ()) if change.after)
            return any(wanted in words.casefold() for words in (item.path, *names))

        def shown(item: ItemResult) -> Json:
            return {**item._asdict(), "chunks": len(self._yields.get(item.path, ()))}

        wanted = asked.text("q").casefold()
        items = sorted(filter(fits, self.plan.items), key=lambda item: _STATUS_ORDER.get(item.status, 3))
        return asked.page(items, shown)

    def item(self, asked: PageRequest) -> Json:
        path = asked.text("path")
        text = self._text_of(path)
        changes = [(change.after, change.before is None) for change in self._yields.get(path, ()) if change.after]

        def shown(change: tuple[Chunk, bool]) -> Json:
            chunk, is_new = change
            excerpt = text.excerpt(chunk, self._citation(path), is_alone=len(changes) == 1)
            return {
                **in_full(chunk),
                "new": is_new,
                "correctable": not (chunk.subject or chunk.stub),
                "excerpt": excerpt,
            }

        notices = dict.fromkeys(
            (COUNTED.get(n.code, "Needs a look"), n.text) for n in self.plan.notices if n.item == path
        )
        ordered = sorted(changes, key=lambda change: (change[0].stub, bool(change[0].subject)))
        return {**asked.page(ordered, shown), "notices": list(notices)[:PAGE_SIZE], "opening": text.opening()}

    @cached_property
    def _yields(self) -> dict[str, list[ChunkChange]]:
        paths = {self._citation(item.path): item.path for item in self.plan.items}
        yields: dict[str, list[ChunkChange]] = {}
        for change in self.plan.chunks:
            for citation in change.after.sources if change.after else ():
                if citation in paths:
                    yields.setdefault(paths[citation], []).append(change)
        return yields

    @cached_property
    def _inventory(self) -> Inventory:
        return take_inventory(self.drop.copy, scopes=self.drop.scopes)

    def _text_of(self, path: str) -> SourceText:
        if self._text is None or self._text.path != path:
            self._text = SourceText(self._inventory.tree(self.drop.source), path)
        return self._text
