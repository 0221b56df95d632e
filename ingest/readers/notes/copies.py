"""Files that only repeat others of the same source. They are reported, and not read as twins."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.reader import Bundle, BundleReader
from lorefold.mappers.draft import Notice
from lorefold.world import layout
from lorefold.world.layout import PICTURE_SUFFIXES

NOT_READ_BACK = "written by lorefold, so not read back; to read it, import it alone"

# As Dropbox, Nextcloud, Obsidian Sync, Seafile, Google Drive, Syncthing, ownCloud and git's merge tools name them.
_CONFLICT = re.compile(
    r" ?[(\[][^][()]*(?:conflicted copy|sfconflict|konflikt stehende kopie"
    r"|copie en conflit|copia en conflicto)[^][()]*[)\]]"
    r"| ?[(\[]conflict(?: \d[^][()]*)?[)\]]|\.sync-conflict-[\w-]+"
    r"|_conflict-\d[\d-]+|_(?:BACKUP|BASE|LOCAL|REMOTE)_\d+$",
    re.I,
)
_MANIFEST = re.compile(r"\.lorefold-[\w-]+\.json")
_NO_MATERIAL = re.compile(r"(?:readme|licen[sc]e)\b|[^.]*$", re.I)


def _original(item: Item) -> str:
    return item.path.removesuffix(item.name) + _CONFLICT.sub("", item.stem) + item.name[len(item.stem) :]


def _gather_conflicts(tree: Tree) -> Iterator[Bundle]:
    for item in tree:
        if ("fl" in item.name or "_" in item.name) and _CONFLICT.search(item.stem) and _original(item) in tree:
            yield Bundle(item.folder, [item])


def _report_conflict(bundle: Bundle, tree: Tree) -> Reading:
    (copy,) = bundle.items
    original = _original(copy)
    tree.get(original)  # if that goes, the copy is read
    text = f"a conflicted copy of {original}; move what you want from it into that file, and delete it"
    return Reading(skipped={copy.path: text}, notices=[Notice("conflicted-copy", copy.path, text)])


def _gather_output(tree: Tree) -> Iterator[Bundle]:
    """A world, wiki or export that lies among other material was made from it. One that is given alone is read."""
    folders = dict(_output_folders(tree))
    if not folders:
        return
    made = {item.path for items in folders.values() for item in items}
    others = [item.path for item in tree if item.path not in made and is_material(item)]
    for root, items in folders.items():
        # At the top of a source, an export with a few new notes is a vault that has been moved into.
        is_among_others = any(not p.startswith(f"{root}/") for p in others) if root else 4 * len(others) > len(items)
        if items and is_among_others:
            yield Bundle(root, items)


def _output_folders(tree: Tree) -> Iterator[tuple[str, list[Item]]]:
    for item in tree.non_notes:
        if item.path.endswith(f"/{layout.PROFILE}"):
            root = item.path.removesuffix(f"/{layout.PROFILE}")
            yield root, [each for each in tree.under(root) if not each.is_hidden]
        elif _MANIFEST.fullmatch(item.name) and isinstance(item.maybe_json, dict):
            paths = (f"{item.folder}/{path}".lstrip("/") for path in item.maybe_json.get("files") or ())
            yield item.folder, [tree.by_path[path] for path in paths if path in tree]


def is_material(item: Item) -> bool:
    return not (item.is_hidden or item.suffix in PICTURE_SUFFIXES or _NO_MATERIAL.match(item.name))


def _report_output(bundle: Bundle, tree: Tree) -> Reading:
    notice = Notice("own-output", bundle.root or bundle.items[0].path, NOT_READ_BACK)
    return Reading(skipped=dict.fromkeys((item.path for item in bundle.items), NOT_READ_BACK), notices=[notice])


CONFLICTED_COPY = BundleReader("copy", _gather_conflicts, _report_conflict, rank=1)
OWN_OUTPUT = BundleReader("lorefold", _gather_output, _report_output, rank=1)
