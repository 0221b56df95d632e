"""How much input is too much. Each limit sits far above any real campaign, and an environment variable raises it."""

from __future__ import annotations

import os
from typing import NamedTuple

from lorefold.world.errors import LorefoldError

MEGABYTE = 1 << 20
_MAY_SWELL_TO = 16 * MEGABYTE  # a small file of repetitive text may swell by any ratio


class InputError(LorefoldError):
    """One input cannot be read. It is reported as failed, with this reason, and the others go on."""


class Limit(NamedTuple):
    variable: str
    default: int
    what: str

    @property
    def value(self) -> int:
        given = os.environ.get(self.variable, "")
        if given and not given.isdecimal():
            raise LorefoldError(f"{self.variable} should be a whole number, not {given!r}.")
        return int(given) if given else self.default

    def check(self, amount: float) -> None:
        if amount > self.value:
            raise InputError(f"over the limit of {self.value:,} {self.what}; set {self.variable} to raise it")


FILE_MB = Limit("LOREFOLD_MAX_FILE_MB", 256, "MB for a file that is read whole")
ARCHIVE_MB = Limit("LOREFOLD_MAX_ARCHIVE_MB", 8192, "MB for an unpacked archive")
ARCHIVE_RATIO = Limit("LOREFOLD_MAX_ARCHIVE_RATIO", 200, "times that an archive may swell")
ARCHIVE_FILES = Limit("LOREFOLD_MAX_ARCHIVE_FILES", 500_000, "files in an archive")
ARCHIVE_DEPTH = Limit("LOREFOLD_MAX_ARCHIVE_DEPTH", 5, "archives within one another")
MEGAPIXELS = Limit("LOREFOLD_MAX_MEGAPIXELS", 500, "megapixels for a picture")
CELLS = Limit("LOREFOLD_MAX_CELLS", 5_000_000, "cells in one sheet or table")
COLUMNS = Limit("LOREFOLD_MAX_COLUMNS", 20_000, "columns in one sheet or table")
READ_SECONDS = Limit("LOREFOLD_MAX_READ_SECONDS", 30, "seconds for reading each 200 kB of a file")


def check_swelling(unpacked: int, packed: int) -> None:
    """Both are in bytes."""
    ARCHIVE_MB.check(unpacked / MEGABYTE)
    if unpacked > _MAY_SWELL_TO:
        ARCHIVE_RATIO.check(unpacked / max(packed, 1))


def check_grid(rows: int, columns: int) -> None:
    COLUMNS.check(columns)
    CELLS.check(rows * columns)
