"""Brings recall's index up to date in the background, so that a large world's first search holds no page up."""

from __future__ import annotations

from contextlib import suppress
from threading import Thread

from lorefold.views.audience.audience import audience_of
from lorefold.views.recall import recall
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store

MANY_CHUNKS = 2000  # fewer are left to the next search


class Indexer:
    """Its thread may be cut off at exit: the index is only a cache, and is written in one transaction."""

    def __init__(self) -> None:
        self._thread: Thread | None = None

    @property
    def is_busy(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def follow(self, before: Store | None, after: Store) -> None:
        known = before.digests if before else {}
        if sum(known.get(path) != digest for path, digest in after.digests.items()) >= MANY_CHUNKS:
            self._thread = Thread(target=_index, args=(after.reopened(), self._thread), daemon=True)
            self._thread.start()


def _index(store: Store, earlier: Thread | None) -> None:
    if earlier:
        earlier.join()
    with suppress(LorefoldError, OSError):  # the next search meets the same fault, and reports it
        recall(audience_of(store), "index")
