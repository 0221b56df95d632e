"""An import's plan as the page shows it: each item, its chunks, and the text that they came from."""

from __future__ import annotations

import secrets
from collections import Counter
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path

from lorefold.changes.batch import Batch, PlanCorrections
from lorefold.changes.ledger.sources import known_sources
from lorefold.changes.plan import ItemResult, Plan
from lorefold.decide.lexicon import world_lexicon
from lorefold.ingest.files.inventory import Inventory, take_inventory
from lorefold.ingest.pipeline import plan_copy
from lorefold.ingest.report import COUNTED, Report
from lorefold.ingest.request import Request
from lorefold.workbench.drops import drop_of, namesakes
from lorefold.workbench.excerpts import SourceText
from lorefold.workbench.planned import PlannedChunks
from lorefold.workbench.routing import PAGE_SIZE, Json, PageRequest
from lorefold.world.chunk import Chunk
from lorefold.world.links import linked_slugs
from lorefold.world.store import Store

_STATUS_ORDER = {"failed": 0, "imported": 1, "skipped": 2}


class Preview:
    def __init__(self, root: Path, folder: Path, request: Request, corrections: PlanCorrections) -> None:
        self.id = secrets.token_hex(4)
        self._store = store = Store(root)
        known = known_sources(store)
        self.drop = drop_of(folder, known, request.source or "")
        self.is_known = self.drop.source in known
        self._namesakes = namesakes(self.drop, self._inventory, known) if self.is_known else None
        location = known[self.drop.source].location if self.is_known else None
        self._citation = Batch(self.drop.source, location, request.options).citation
        rules = tuple(replace(rule, source=self.drop.source) for rule in request.rules)
        named = replace(request, source=self.drop.source, rules=rules)
        self.plan: Plan = plan_copy(store, self.drop.copy, named, self.drop.scopes, corrections)
        self._chunks = PlannedChunks(store, self.plan, self.drop.source, set(corrections.types))
        self._paths = {self._citation(item.path): item.path for item in self.plan.items}
        self._text_of = lru_cache(PAGE_SIZE)(self._read)

    def summary(self) -> Json:
        report = Report(self.plan)
        dropped = {title: list(report.counted(code).items()) for code, title in COUNTED.items()}
        return {
            **self.plan.to_json(),
            "id": self.id,
            "items": Counter(item.status for item in self.plan.items),
            "source": self.drop.source,
            "known": self.is_known,
            "namesakes": self._namesakes,
            "empty": self.plan.is_empty,
            "groups": {name: len(chunks) for name, chunks in self._chunks.groups.items()},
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
        """Those whose path, or one of whose chunks' names, holds `q`. Failures come first, and then the doubtful."""

        def fits(item: ItemResult) -> bool:
            names = (chunk.name for chunk in self._yields.get(item.path, ()))
            return any(wanted in words.casefold() for words in (item.path, *names))

        def doubts(item: ItemResult) -> int:
            return sum(chunk.slug in self._chunks.doubts for chunk in self._yields.get(item.path, ()))

        def shown(item: ItemResult) -> Json:
            return {**item._asdict(), "chunks": len(self._yields.get(item.path, ())), "doubts": doubts(item)}

        wanted = asked.text("q").casefold()
        items = sorted(filter(fits, self.plan.items), key=lambda it: (_STATUS_ORDER.get(it.status, 3), -doubts(it)))
        return asked.page(items, shown)

    def item(self, asked: PageRequest) -> Json:
        path = asked.text("path")
        chunks, doubts = self._yields.get(path, []), self._chunks.doubts
        notices = dict.fromkeys(
            (COUNTED.get(n.code, "Needs a look"), n.text) for n in self.plan.notices if n.item == path
        )
        ordered = sorted(chunks, key=lambda chunk: (chunk.slug not in doubts, chunk.stub, bool(chunk.subject)))
        return {
            **asked.page(ordered, lambda chunk: self._beside_its_text(chunk, path)),
            "notices": list(notices)[:PAGE_SIZE],
            "opening": self._text_of(path).opening(),
            "lists": self._chunks.lists.get(path, []),
        }

    def group(self, asked: PageRequest) -> Json:
        def shown(chunk: Chunk) -> Json:
            paths = (self._paths[citation] for citation in chunk.sources if citation in self._paths)
            return self._beside_its_text(chunk, next(paths, "") or self._mentioned_in.get(chunk.slug, ""))

        return asked.page(self._chunks.groups.get(asked.text("name"), []), shown)

    def _beside_its_text(self, chunk: Chunk, path: str) -> Json:
        is_alone = [each.slug for each in self._yields.get(path, ())] == [chunk.slug]
        excerpt = self._text_of(path).excerpt(chunk, self._citation(path), is_alone) if path else []
        return {**self._chunks.shown(chunk), "item": path, "excerpt": excerpt}

    @cached_property
    def _yields(self) -> dict[str, list[Chunk]]:
        yields: dict[str, list[Chunk]] = {}
        for chunk in (change.after for change in self.plan.chunks if change.after):
            for citation in filter(self._paths.__contains__, chunk.sources):
                yields.setdefault(self._paths[citation], []).append(chunk)
        return yields

    @cached_property
    def _mentioned_in(self) -> dict[str, str]:
        """A stub has no item of its own, so it is shown beside one that links to it."""
        return {slug: path for path, chunks in self._yields.items() for chunk in chunks for slug in linked_slugs(chunk)}

    @cached_property
    def _inventory(self) -> Inventory:
        return take_inventory(self.drop.copy, scopes=self.drop.scopes)

    def _read(self, path: str) -> SourceText:
        return SourceText(self._inventory.tree(self.drop.source), path, world_lexicon(self._store))
