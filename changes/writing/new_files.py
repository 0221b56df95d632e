"""Writes one new file, so that a kill leaves it absent, empty or whole."""

from __future__ import annotations

import os
import shutil
import time
from pathlib import Path

from lorefold.changes.plan import Copy, StalePlan
from lorefold.world.digest import digest, digest_file
from lorefold.world.disk.reading import read_start

ONE_PAGE = 4096  # a kill cannot tear a write this small, so it needs no temporary file
_NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
_RETRY_PAUSES = (0.05, 0.2, 0.5, 1.0) if os.name == "nt" else ()


def write_new_file(target: str, content: bytes | Copy, draft: str) -> None:
    if isinstance(content, bytes) and len(content) <= ONE_PAGE:
        _create(target, content)
        return
    if isinstance(content, bytes):
        _create(draft, content)
    else:
        start = read_start(content.file, ONE_PAGE + 1)
        if len(start) <= ONE_PAGE and digest(start) == content.digest:
            _create(target, start)
            return
        shutil.copyfile(content.file, draft)
        if digest_file(draft) != content.digest:
            raise StalePlan(content.file)
    if os.path.lexists(target):
        raise FileExistsError(target)
    replace_file(draft, target)


def _create(file: str, content: bytes) -> None:
    handle = os.open(file, _NEW_FILE, 0o666)
    try:
        try:
            written = os.write(handle, content)
            while written < len(content):
                written += os.write(handle, memoryview(content)[written:])
        finally:
            os.close(handle)
    except BaseException:
        os.unlink(file)
        raise


def replace_file(source: str | Path, target: str | Path) -> None:
    """Windows refuses while a virus scanner or a cloud drive has the file open, which is seldom for long."""
    for pause in _RETRY_PAUSES:
        try:
            return os.replace(source, target)
        except PermissionError:
            time.sleep(pause)
    return os.replace(source, target)
