"""What git's index holds of a world: what is about to be committed, and what an unfinished merge began with."""

from __future__ import annotations

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lorefold.world import layout
from lorefold.world.disk.paths import stays_inside
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store

_REGULAR_FILE = b"100"


@contextmanager
def staged_store(root: Path) -> Iterator[Store]:
    """A temporary copy of the staged files. It has no cache, so every chunk's staged content is read."""
    blobs = _staged_blobs(root)
    if layout.PROFILE not in blobs:
        raise LorefoldError(f"The world at {root} is not in git's index. Run `git add` on it first.")
    read = [path for path in blobs if path.startswith(f"{layout.ENGINE}/") or _is_yaml(path)]
    contents = dict(zip(read, _contents(root, [blobs[path] for path in read]), strict=True))
    # Only a picture's presence is checked, so an empty file stands for it.
    contents.update((path, b"") for path in blobs if path.startswith(f"{layout.MEDIA}/"))
    with tempfile.TemporaryDirectory(prefix="lorefold-staged-") as folder:
        for path, content in contents.items():
            file = Path(folder, path)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        yield Store(Path(folder))


def merge_bases(root: Path) -> dict[str, bytes]:
    """Each file that git could not merge, as it was before the two sides parted. Empty where there is no git."""
    try:
        entries = (entry.partition(b"\t") for entry in _git(root, "ls-files", "--unmerged", "-z").split(b"\0")[:-1])
        blobs = {os.fsdecode(name): details.split()[1] for details, _, name in entries if details.endswith(b" 1")}
        return dict(zip(blobs, _contents(root, list(blobs.values())), strict=True)) if blobs else {}
    except LorefoldError:
        return {}


def _is_yaml(path: str) -> bool:
    return path.endswith(layout.YAML_SUFFIXES) and path.partition("/")[0] not in layout.NOT_CHUNK_FOLDERS


def _staged_blobs(root: Path) -> dict[str, bytes]:
    top = Path(os.fsdecode(_git(root, "rev-parse", "--show-toplevel").rstrip(b"\r\n"))).resolve()
    if not root.resolve().is_relative_to(top):
        raise LorefoldError(f"The world at {root} is not in the git repository at {top}.")
    folder = root.resolve().relative_to(top).as_posix()
    prefix = "" if folder == "." else f"{folder}/"
    # `git add -N` lists a file that will not be committed.
    promised = set(_git(top, "diff", "--name-only", "--no-renames", "-z", "--diff-filter=A", "--", folder).split(b"\0"))
    blobs = {}
    for entry in _git(top, "ls-files", "--stage", "-z", "--", folder).split(b"\0")[:-1]:
        details, _, name = entry.partition(b"\t")
        mode, blob, stage = details.split()
        path = os.fsdecode(name).removeprefix(prefix)
        if stage != b"0":
            raise LorefoldError(f"git has not finished merging {path}. Run `lorefold verify --fix`, then `git add`.")
        if mode.startswith(_REGULAR_FILE) and name not in promised and stays_inside(path):
            blobs[path] = blob
    return blobs


def _contents(root: Path, blobs: list[bytes]) -> Iterator[bytes]:
    output, at = _git(root, "cat-file", "--batch", given=b"".join(blob + b"\n" for blob in blobs)), 0
    for _ in blobs:
        start = output.index(b"\n", at) + 1
        if not (size := output[at:start].split()[-1]).isdigit():
            raise LorefoldError("git has lost a staged file's content. Run `git add` on the world again.")
        yield output[start : start + int(size)]
        at = start + int(size) + 1


def _git(folder: Path, *words: str, given: bytes = b"") -> bytes:
    # A hook in a linked work tree sets GIT_DIR, and git then takes its starting folder for the top of the work tree.
    start = None if "GIT_DIR" in os.environ else folder
    try:
        done = subprocess.run(["git", "--literal-pathspecs", *words], cwd=start, input=given, capture_output=True)
    except FileNotFoundError:
        raise LorefoldError("`--staged` needs git, which is not installed.") from None
    if done.returncode:
        raise LorefoldError(f"`--staged` could not ask git: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout
