"""Keeps paths inside the world, whatever a name or a link says."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from lorefold.world.errors import LorefoldError

# Windows drops a part's trailing dots and spaces, and reads `\` and `:` as separators.
_ESCAPE = re.compile(r"(?:^|/)(?:[. ]*|\.git|\.lorefold)(?:/|$)|\0" + (r"|[\\:]" if os.name == "nt" else ""), re.I)
_PLAIN_NAME = re.compile(r"\w[^\0\\:]*")


def stays_inside(path: str) -> bool:
    """Whether the text is a plain relative path, clear of git's folder and the scratch folder."""
    return not _ESCAPE.search(path)


def existing(root: Path, paths: Iterable[str]) -> set[str]:
    """Those at which there is something. Nothing is sought in a folder that is not there."""
    has_folder = cache(lambda folder: os.path.isdir(root / folder))
    return {path for path in paths if has_folder(path.rpartition("/")[0]) and os.path.lexists(f"{root}/{path}")}


def refuse_escapes(root: Path, paths: Iterable[str]) -> None:
    """Raises unless every path, with its folders' links followed, is in the world."""
    folders = set()
    for path in paths:
        folder, _, name = path.rpartition("/")
        is_beside_a_sound_one = bool(folder) and folder in folders and _PLAIN_NAME.fullmatch(name)
        if not is_beside_a_sound_one and not stays_inside(path):
            raise LorefoldError(f'"{path}" is not a path inside the world. Nothing was changed.')
        folders.add(folder)
    real_root = Path(os.path.realpath(root))
    for folder in sorted(folders):
        if not Path(os.path.realpath(root / folder)).is_relative_to(real_root):
            raise LorefoldError(f"{folder}/ is a link that leads outside the world. Nothing was changed.")
