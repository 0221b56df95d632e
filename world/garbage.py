"""Pauses Python's search for garbage cycles."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Reading a world makes millions of objects and no cycles; looking for cycles would double the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on and not gc.get_freeze_count():
            # This counts them all as old, so that the collector does not start by going through them three times.
            gc.freeze()
            gc.unfreeze()
        if was_on:
            gc.enable()
