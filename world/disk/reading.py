"""Reads small files by the thousand, with half the system calls of `open`."""

from __future__ import annotations

import os

_FLAGS = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_SMALL = 1 << 16


def read_start(file: str, size: int) -> bytes:
    handle = os.open(file, _FLAGS)
    try:
        return os.read(handle, size)
    except OSError as error:
        raise OSError(error.errno, error.strerror, file) from None
    finally:
        os.close(handle)


def read_file(file: str) -> bytes:
    handle = os.open(file, _FLAGS)
    try:
        content = os.read(handle, _SMALL)
        if not os.read(handle, 1):
            return content
        with open(handle, "rb", buffering=0, closefd=False) as rest:
            rest.seek(0)  # joining the parts would copy a large file once more
            return rest.read()
    except OSError as error:
        raise OSError(error.errno, error.strerror, file) from None
    finally:
        os.close(handle)
