"""Writes generated files into a folder that may also hold other people's.

A manifest in the folder records what was written, so that only those files are ever replaced or removed.
"""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from lorefold.views.audience.audience import Audience
from lorefold.world import layout
from lorefold.world.digest import digest
from lorefold.world.errors import LorefoldError
from lorefold.world.names import slug_key

_REPLACED = f"{layout.ENGINE}/Replaced"
_FOUNDRYS_OWN = "packs/"  # Foundry rewrites a pack's files whenever it opens them
_FOREIGN = "not a plain file"  # stands in for a digest


@dataclass(slots=True)
class Written:
    """Paths within the output folder. `blocked` are those where someone else's file already stood."""

    written: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    blocked: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def check_destination(audience: Audience, out: Path) -> None:
    """Inside the world, output may not land among the chunks, the engine's files or the game master's wiki."""
    store = audience.store
    root, target = store.root.resolve(), out.resolve()
    if not target.is_relative_to(root):
        return
    own = {template.folder.partition("/")[0] for template in store.types.values()} | layout.NOT_CHUNK_FOLDERS
    own = (own | {layout.SCRATCH}) - (set() if audience.players else {layout.WIKI})
    if target == root or slug_key(target.relative_to(root).parts[0]) in map(slug_key, own):
        raise LorefoldError(f"{out} belongs to the world itself. Give --out a folder of its own.")


def refuse_players_folder(out: Path, one_file: bool) -> None:
    """The game master's secrets may not go where an earlier run put what the players read."""
    target = out.resolve()
    folders = [*([] if one_file else [target]), *target.parents]
    # The manifest of a single file has that file's suffix in its name, and does not speak for the folder.
    found = ((folder, manifest) for folder in folders for manifest in folder.glob(".lorefold-*.json"))
    places = [(folder, manifest) for folder, manifest in found if "." not in manifest.stem[1:]]
    for place, manifest in [(out, target.with_name(f".lorefold-{target.name}.json"))] * one_file + places:
        if _is_for_players(manifest):
            raise LorefoldError(
                f"{place} was written for the players, and this would put your secrets there. "
                "Add --players, or give --out another place. To do it on purpose, add --force."
            )


def _is_for_players(manifest: Path) -> bool:
    """The first release did not say, but its front page and its wiki pages show it."""
    try:
        content = json.loads(manifest.read_bytes())
        if "audience" in content:
            return bool(content["audience"] == "players")
        if "index.html" in content["files"]:
            return b"What the players know" in manifest.with_name("index.html").read_bytes()
        pages = (path for path in content["files"] if "Home.md" in content["files"] and "/" in path)
        page = next((path for path in pages if path.endswith(".md") and _stays_inside(path)), "")
        return bool(page) and b"editInstead" not in (manifest.parent / page).read_bytes()
    except (OSError, ValueError, KeyError, TypeError):
        return False


def write_folder(audience: Audience, folder: Path, kind: str, files: Mapping[str, bytes], force: bool) -> Written:
    """Makes the folder hold `files`, and none of those that an earlier run of this `kind` left there."""
    if folder.exists() and not folder.is_dir():
        raise LorefoldError(f"{folder} is a file. Give --out a folder.")
    manifest = folder / f".lorefold-{kind}.json"
    before = _read_manifest(manifest)
    digests = {path: digest(content) for path, content in files.items()}
    result = Written()
    for path in sorted(before.keys() - files.keys()):
        if (present := _digest_at(folder, path)) and present != _FOREIGN:
            _keep_if_edited(audience, folder, path, present != before[path], result)
            _remove(folder, path)
            result.removed.append(path)
    found = {path: _digest_at(folder, path) for path in files}
    for path, present in found.items():
        if present == _FOREIGN or (present not in (None, digests[path]) and path not in before):
            result.blocked.append(path)
            result.warnings.append(f"{folder / path} was not written by lorefold, so it was left as it is.")
            del digests[path]
    # Claimed first, so that a run which is cut short leaves no file that the next one would not clear away.
    _write_manifest(audience, manifest, {path: before.get(path, wanted) for path, wanted in digests.items()})
    for path, wanted in digests.items():
        if found[path] == wanted and not force:
            result.unchanged.append(path)
            continue
        _keep_if_edited(audience, folder, path, found[path] not in (None, wanted, before.get(path)), result)
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(files[path])
        result.written.append(path)
    _write_manifest(audience, manifest, digests)
    return result


def other_files(folder: Path, ours: Mapping[str, bytes]) -> list[str]:
    """What else would go along if the folder were handed out. Dot-files and dot-folders are not counted."""
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    shown = (path.as_posix() for path in paths if not any(part.startswith(".") for part in path.parts))
    return sorted(path for path in shown if path not in ours)


def _digest_at(folder: Path, path: str) -> str | None:
    """None where nothing stands. A link is never followed, since it may lead out of the folder."""
    parts = path.split("/")
    if any(os.path.islink(os.path.join(folder, *parts[:depth])) for depth in range(1, len(parts) + 1)):
        return _FOREIGN
    try:
        return digest((folder / path).read_bytes())
    except FileNotFoundError:
        return None
    except OSError:
        return _FOREIGN


def _keep_if_edited(audience: Audience, folder: Path, path: str, edited: bool, result: Written) -> None:
    if not edited or path.startswith(_FOUNDRYS_OWN):
        return
    file = folder / path
    content = file.read_bytes()
    copy = audience.store.root / _REPLACED / f"{digest(content, 6)}-{file.name}"
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_bytes(content)
    result.warnings.append(f"{file} had been edited, and the YAML wins. The edited copy is kept as {copy}.")


def _remove(folder: Path, path: str) -> None:
    (folder / path).unlink()
    with suppress(OSError):
        for parent in Path(path).parents[:-1]:
            (folder / parent).rmdir()


def _read_manifest(manifest: Path) -> dict[str, str]:
    try:
        files = json.loads(manifest.read_bytes())["files"]
        return {path: str(written) for path, written in files.items() if _stays_inside(path)}
    except FileNotFoundError:
        return {}
    except (ValueError, KeyError, TypeError, AttributeError):
        raise LorefoldError(
            f"{manifest} is damaged, so lorefold cannot tell which files it wrote. Give --out an empty folder."
        ) from None


def _stays_inside(path: str) -> bool:
    as_windows_reads_it = PureWindowsPath(path)
    return bool(path) and not as_windows_reads_it.anchor and ".." not in as_windows_reads_it.parts and "\0" not in path


def _write_manifest(audience: Audience, manifest: Path, files: dict[str, str]) -> None:
    reader = "players" if audience.players else "game master"
    content = json_bytes({"generator": "lorefold", "audience": reader, "files": dict(sorted(files.items()))})
    if not manifest.is_file() or manifest.read_bytes() != content:
        manifest.parent.mkdir(parents=True, exist_ok=True)
        draft = manifest.with_suffix(".tmp")
        draft.write_bytes(content)
        draft.replace(manifest)


def json_bytes(value: object) -> bytes:
    return (json.dumps(value, ensure_ascii=False, indent=2) + "\n").encode(errors="replace")
