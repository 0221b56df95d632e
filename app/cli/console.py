"""Everything that the command line prints. Results go to stdout; progress and warnings go to stderr."""

from __future__ import annotations

import json
import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

_QUIET_SECONDS = 0.4
_REDRAW_SECONDS = 0.1
# Imported text must not be able to drive the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: str = "") -> None:
    print(_CONTROL.sub("\ufffd", text))


def warn(text: str) -> None:
    print("lorefold: " + _CONTROL.sub("\ufffd", text), file=sys.stderr)


def print_json(value: Any) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2))


def print_table(rows: Sequence[Sequence[object]], indent: str = "") -> None:
    """Rows in aligned columns. The last column may run as long as it likes."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [min(60, max(map(len, column))) for column in zip(*cells, strict=True)]
    for row in cells:
        say((indent + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))).rstrip())


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """Yields `report(step, done, total)`. A bar appears only on a terminal, once the work is taking a while."""
    next_drawing, on_terminal = time.monotonic() + _QUIET_SECONDS, sys.stderr.isatty()
    with ExitStack() as stack:
        shown: list[Any] = []
        last_step = ""

        def report(step: str, done: int, total: int) -> None:
            nonlocal next_drawing, last_step
            if not on_terminal or (time.monotonic() < next_drawing and not (shown and step != last_step)):
                return
            next_drawing, last_step = time.monotonic() + _REDRAW_SECONDS, step
            if not shown:
                from rich.console import Console
                from rich.progress import Progress

                bar = stack.enter_context(Progress(console=Console(stderr=True), transient=True, auto_refresh=False))
                shown.extend((bar, bar.add_task(step)))
            shown[0].update(shown[1], description=step, completed=done, total=total or None, refresh=True)

        yield report
