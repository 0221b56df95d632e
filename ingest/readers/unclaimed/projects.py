"""A site builder's theme, manual and output, and other folders that a program keeps among the author's notes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any
from weakref import WeakKeyDictionary

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.reader import GENERAL, Bundle, BundleReader
from lorefold.ingest.readers.unclaimed.programs import any_of, programs
from lorefold.mappers.draft import Property

_ON_A_TIMELINE = ("range", "box", "point", "background")  # how Obsidian's timeline plug-ins draw a dated note
_START = re.compile(r"^start-?date:", re.I | re.M)

_settings: WeakKeyDictionary[Tree, re.Pattern[str] | None] = WeakKeyDictionary()


def program_settings(properties: list[Property], item: Item, tree: Tree) -> list[Property]:
    """Those that a site builder in this source, or a timeline, takes for its own.

    Elsewhere a `weight` is that of a thing.
    """
    if tree not in _settings:
        projects = (each for each in programs()["projects"].values() if "front_matter" in each and _roots(each, tree))
        patterns = [key if ":" in key else f"{key}[:.]*" for project in projects for key in project["front_matter"]]
        _settings[tree] = any_of(patterns) if patterns else None
    own = _settings[tree]
    found = [prop for prop in properties if own.match(f"{prop.label}: {prop.value}".lower())] if own else []
    looks = [prop for prop in properties if prop.value in _ON_A_TIMELINE and prop.label == "type"]
    return found + looks if looks and _START.search(item.start) else found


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
