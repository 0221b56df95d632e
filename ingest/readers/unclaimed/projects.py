"""A site builder's theme, manual and output, and other folders that a program keeps among the author's notes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.reader import GENERAL, Bundle, BundleReader
from lorefold.ingest.readers.unclaimed.programs import any_of, programs


def _gather(tree: Tree) -> Iterator[Bundle]:
    """Each file is a bundle of its own, whose `root` holds the reason: none draws on another."""
    for program, project in programs()["projects"].items():
        for root in _roots(project, tree):
            files = {item.path.removeprefix(root): item for item in tree.under(root[:-1]) if not item.is_hidden}
            if set(project.get("beside", ())) <= {path.partition("/")[0] for path in files}:
                yield from _bundles(program, project, files)


def _roots(project: dict[str, Any], tree: Tree) -> list[str]:
    """Each ends in a slash, unless it is the source's own."""
    within = f"{project['within']}/" if "within" in project else ""
    folders = (item.path.removesuffix(item.name) for name in project["marks"] for item in tree.named(name))
    return sorted({folder.removesuffix(within) for folder in folders if f"/{folder}".endswith(f"/{within}")})


def _bundles(program: str, project: dict[str, Any], files: dict[str, Item]) -> Iterator[Bundle]:
    own, built, stock = any_of(project["own"]), any_of(project.get("built", ())), project.get("stock", {})
    rest = {}
    for path, item in files.items():
        if own.match(path) or (path in stock and stock[path] in item.start):
            yield Bundle(f"it is part of {program}", [item])
        else:
            rest[path] = item
    if any(item.suffix == ".md" and "/" in path and not built.match(path) for path, item in rest.items()):
        # An author may keep notes of their own in a folder called "public".
        made = (item for path, item in rest.items() if built.match(path) and item.suffix in (".html", ".json", ".xml"))
        yield from (Bundle(f"{program.partition(',')[0]} built it from the notes", [item]) for item in made)


def _read(bundle: Bundle, tree: Tree) -> Reading:
    return Reading(skipped={item.path: bundle.root for item in bundle.items})


PROJECT = BundleReader("program", _gather, _read, GENERAL)
