"""The open world. It is kept between requests, and opened anew when its files change."""

from __future__ import annotations

import asyncio
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from lorefold.changes.ledger.records import HISTORY
from lorefold.changes.plan import Review
from lorefold.changes.review.reviews import OPEN, open_reviews
from lorefold.changes.writing.recovery import recover
from lorefold.ingest.checks import all_findings
from lorefold.verify.finding import Finding
from lorefold.views.audience.audience import Audience, audience_of
from lorefold.views.audience.news import News, pending
from lorefold.views.audience.players import Players
from lorefold.workbench.indexer import Indexer
from lorefold.world import layout
from lorefold.world.disk.card import Card
from lorefold.world.store import Store
from lorefold.world.told.record import is_whole

T = TypeVar("T")

_ENGINE_PATHS = (HISTORY, OPEN, layout.PROFILE, layout.INDEX, layout.TYPES, layout.MEDIA)
_REST_PER_SCAN = 10  # so that watching a huge world takes only about a tenth of the time
_LONGEST_REST = 20.0  # seconds


class Snapshot:
    """The world at one moment, with what has been worked out from it."""

    def __init__(self, store: Store, version: int, indexer: Indexer) -> None:
        self.store = store
        self.indexer = indexer
        self.version = version
        self._audiences: dict[bool, Audience] = {}
        self._by_name: dict[bool, list[tuple[str, Card]]] = {}

    def audience(self, players: bool) -> Audience:
        if players not in self._audiences:
            self._audiences[players] = audience_of(self.store, players)
        return self._audiences[players]

    def by_name(self, players: bool) -> list[tuple[str, Card]]:
        """Each slug that the audience knows, with its card."""
        if players not in self._by_name:
            cards = self.audience(players).cards.items()
            self._by_name[players] = sorted(cards, key=lambda entry: (entry[1].name.casefold(), entry[0]))
        return self._by_name[players]

    def standing(self, slug: str) -> str:
        """What the players have of a chunk: `partial` is its name or single facts, and `waiting` an earlier text."""
        players = self.audience(players=True)
        assert isinstance(players, Players)
        if not players.slug_for(slug):
            return "hidden"
        return "waiting" if slug in self.waiting else "revealed" if is_whole(players.records[slug]) else "partial"

    @cached_property
    def waiting(self) -> dict[str, News]:
        return {news.slug: news for news in pending(self.store)}

    @cached_property
    def reviews(self) -> list[Review]:
        return open_reviews(self.store)

    @cached_property
    def findings(self) -> list[Finding]:
        findings = all_findings(self.store) if self.store.exists else []
        self.store.save_cache()
        return findings


class OpenWorld:
    """A Store is not for sharing between threads, so all work on it is done in turn, on one."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._worker = ThreadPoolExecutor(1, "world")
        self._indexer = Indexer()
        self._snapshot: Snapshot | None = None
        self._engine_times: list[int] = []
        self._next_scan = 0.0

    async def run(self, work: Callable[[Snapshot], T], *, afresh: bool = False) -> T:
        """With `afresh`, as for a change, every file is looked at first, however lately that was done."""
        return await asyncio.wrap_future(self._worker.submit(lambda: work(self._current(afresh))))

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _current(self, afresh: bool) -> Snapshot:
        """A command's change shows at once in the engine's files; an edit by hand takes a scan to find."""
        recover(self.root)
        held, times = self._snapshot, [_modified(self.root / path) for path in _ENGINE_PATHS]
        if held and times == self._engine_times and not afresh and time.monotonic() < self._next_scan:
            return held
        started = time.monotonic()
        store = held.store.reopened() if held else Store(self.root)
        contents = _contents(store)
        if not held:
            store.save_cache()
        if not held or times != self._engine_times or contents != _contents(held.store):
            self._indexer.follow(held.store if held else None, store)
            held = self._snapshot = Snapshot(store, held.version + 1 if held else 1, self._indexer)
        self._engine_times = times
        self._next_scan = time.monotonic() + min((time.monotonic() - started) * _REST_PER_SCAN, _LONGEST_REST)
        return held


def _contents(store: Store) -> object:
    return store.digests, {path: str(fault) for path, fault in store.unreadable.items()}, store.stray_paths


def _modified(path: Path) -> int:
    try:
        return os.stat(path).st_mtime_ns
    except OSError:
        return 0
