"""Sweeps over the files that are not readable chunks: broken ones, strays, the index and the engine's own."""

from __future__ import annotations

import os
from collections.abc import Iterator

from lorefold.verify.finding import Finding, Repair
from lorefold.world import layout
from lorefold.world.disk.conflicts import conflict_line, is_conflicted_copy
from lorefold.world.errors import ChunkError, ConflictMarkers, ProfileError, YamlError
from lorefold.world.index import index_changes
from lorefold.world.store import Store
from lorefold.world.text import and_more, with_capital
from lorefold.world.yaml.outline import Outline

_MERGED = (".yaml", ".jsonl")
_MARKERS = "git could not merge this file. Keep the lines that you want, and delete its conflict markers."


def sweep_unreadable(store: Store) -> Iterator[Finding]:
    for path, error in store.unreadable.items():
        if is_conflicted_copy(path):
            yield copy_finding("invalid-chunk", path)
        elif isinstance(error, ConflictMarkers):
            message = f"{_MARKERS} If the two sides only add things, `verify --fix` keeps both."
            yield Finding("invalid-chunk", path, error.line, message, Repair("unite"))
        elif isinstance(error, YamlError):
            advice = "Check the indentation, and put text that holds `: ` or opens with a sign in quotes"
            cause = error.cause if "UTF-8" in error.cause else f"not valid YAML: {error.cause.rstrip('.')}. {advice}"
            yield Finding("invalid-chunk", path, error.line, f"This is {cause}.")
        elif isinstance(error, ChunkError):
            line = Outline(store.read_text(path) or "").line_of(*error.where)
            keys = [part for part in error.where if isinstance(part, str)]
            what = f"`{keys[-1]}`" if keys else "The file"
            if keys and keys[-1] != error.where[-1]:
                what = f"This entry of {what}"
            yield Finding("invalid-chunk", path, line, f"{what} {error.cause}.")
        else:
            yield Finding("invalid-chunk", path, 1, f"This file cannot be used: {str(error).rstrip('.')}.")


def copy_finding(code: str, path: str, line: int = 1, original: str = "another file") -> Finding:
    message = f"This is a cloud drive's conflicted copy of {original}. Move what you want to keep there, and delete it."
    return Finding(code, path, line, message, about="copy")


def sweep_strays(store: Store) -> Iterator[Finding]:
    domains = tuple(f"{template.folder}/" for template in store.types.values())
    for path in store.stray_paths:
        if (store.root / path).is_symlink() and path.startswith(domains):
            yield Finding("misplaced-file", path, 1, "lorefold does not follow links. Put the file itself here.")
        elif path.startswith(domains):
            message = "This file is not read as a chunk. Name it <Subject>-<tag>.<type>.yaml, or move it elsewhere."
            yield Finding("misplaced-file", path, 1, message)


def sweep_index(store: Store) -> Iterator[Finding]:
    for path, page in index_changes(store, store).items():
        line, fault = _drift(store.read_bytes(path), page)
        yield Finding("index-drift", path, line, f"{fault} Run `lorefold index`.", Repair("index", certain=True))


def _drift(held: bytes | None, page: bytes | None) -> tuple[int, str]:
    if held is None or page is None:
        return 1, "The index is missing." if held is None else "This page of the index is no longer needed."
    if line := conflict_line(held):
        return line, "git could not merge the index."
    have, want = held.splitlines(), page.splitlines()
    listed = {line.split(b"`")[1] for line in have if line.startswith(b"- `")}
    on_disk = {line.split(b"`")[1] for line in want if line.startswith(b"- `")}
    line = next((n for n, pair in enumerate(zip(have, want, strict=False), 1) if pair[0] != pair[1]), len(have) or 1)
    for paths, fault in ((on_disk - listed, "lacks"), (listed - on_disk, "still lists")):
        if paths:
            more = and_more(len(paths) - 1)
            return line, f"The index {fault} {min(paths).decode(errors='replace')}{more}."
    return line, "The index no longer matches the chunks."


def sweep_engine(store: Store) -> Iterator[Finding]:
    """The ledger, the review queue and the rest are merged by git and copied by cloud drives like any other file."""
    for folder, _, names in os.walk(store.root / layout.ENGINE):
        prefix = os.path.relpath(folder, store.root).replace(os.sep, "/")
        for path in (f"{prefix}/{name}" for name in names):
            if "conflict" in path.lower() and is_conflicted_copy(path):
                yield copy_finding("misplaced-file", path)
            elif (
                prefix != layout.INDEX_FOLDER
                and path.endswith(_MERGED)
                and (line := conflict_line(store.read_bytes(path) or b""))
            ):
                yield Finding("invalid-chunk", path, line, _MARKERS, Repair("unite", certain=path.endswith(".jsonl")))


def profile_fault(store: Store) -> Finding | None:
    """Nothing else can be checked in a world whose profile cannot be read."""
    if line := conflict_line(store.read_bytes(layout.PROFILE) or b""):
        return Finding("invalid-chunk", layout.PROFILE, line, _MARKERS)
    try:
        _ = store.profile
    except ProfileError as error:
        return Finding("invalid-chunk", layout.PROFILE, error.line, f"{with_capital(error.cause)}.")
    return None


def sweep_profile(store: Store) -> Iterator[Finding]:
    if layout.PROVENANCE not in store.profile.tags:
        line = Outline(store.read_text(layout.PROFILE) or "").line_of("tags")
        message = f"The World Profile lacks the tag {layout.PROVENANCE}. Add it to `tags`."
        yield Finding("missing-provenance", layout.PROFILE, line, message)
