"""Gets written files onto the disk, so that a power cut cannot take them back."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from pathlib import Path

_ONE_BY_ONE = 64


def flush_files(root: Path, paths: list[str]) -> None:
    """A few files are flushed singly. Thousands are flushed with one call, where the system has one."""
    if len(paths) <= _ONE_BY_ONE or not _flush_drive(root):
        _flush_singly(root, paths)


def _flush_singly(root: Path, paths: list[str]) -> None:
    for path in paths:
        with suppress(FileNotFoundError, PermissionError), open(root / path, "r+b") as stream:
            os.fsync(stream.fileno())
    for folder in {path.rpartition("/")[0] for path in paths}:
        flush_folder(root / folder)


def flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some network drives cannot flush a folder
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _flush_drive(root: Path) -> bool:
    if sys.platform == "linux":
        import ctypes

        handle = os.open(root, os.O_RDONLY)
        try:
            return bool(ctypes.CDLL(None).syncfs(handle) == 0)
        finally:
            os.close(handle)
    if hasattr(os, "sync"):
        os.sync()
    return hasattr(os, "sync")
