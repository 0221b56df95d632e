"""Turns what a person typed after `import` into the inputs that they meant."""

from __future__ import annotations

import os
import sys
from glob import glob
from pathlib import Path

from lorefold.cli.console import warn
from lorefold.cli.mistakes import did_you_mean
from lorefold.world.errors import LorefoldError


def inputs_of(words: list[str]) -> list[Path | bytes]:
    whole = " ".join(words)
    if not all(map(_matches, words)) and _matches(whole):  # a path with spaces, typed without quotes
        words = [whole]
    given = dict.fromkeys(path for word in words for path in _existing(word))
    return [_pasted() if path == "-" else Path(path) for path in given]


def folder_of(word: str) -> Path:
    folder = Path(_existing(word)[0])
    if not folder.is_dir():
        raise LorefoldError(f"{folder} is not a folder. To bring in a file or a zip, use `lorefold import`.")
    return folder


def _matches(word: str) -> list[str]:
    """Windows shells leave `*.md` and `~` to the program, and `cmd` leaves single quotes on."""
    path = os.path.expanduser(word)
    for each in (path, path.strip("'")):
        if each == "-" or os.path.exists(each):
            return [each]
    return sorted(glob(path)) if "*" in path else []


def _existing(word: str) -> list[str]:
    if found := _matches(word):
        return found
    if word.startswith(("http://", "https://", "www.")):
        raise LorefoldError(f"{word} is on the web, and lorefold works offline. Download or export it first.")
    path = Path(os.path.abspath(os.path.expanduser(word)))
    while not os.path.exists(path.parent) and path.parent != path:
        path = path.parent
    guess = did_you_mean(path.name, os.listdir(path.parent)) if os.path.isdir(path.parent) else ""
    raise LorefoldError(
        f'There is no "{path.name or path}" in {path.parent}.{guess}\n'
        "Put quotes around a path that has spaces in it, or drag the file or folder onto this window."
    )


def _pasted() -> bytes:
    if sys.stdin.isatty():
        warn(f"Paste the text. Then, on a new line, press {'Ctrl-Z and Enter' if os.name == 'nt' else 'Ctrl-D'}.")
    return sys.stdin.buffer.read()
