"""The note or web page that a site's address or slug stands for."""

from __future__ import annotations

import re
from urllib.parse import unquote
from weakref import WeakKeyDictionary

from lorefold.ingest.items import Item, Tree
from lorefold.world.names import name_key

MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdx")
PAGE_SUFFIXES = (".html", ".htm", ".xhtml")

_ENDING = re.compile(r"(?:(?:^|/)_?index)?\.(?:mdx?|markdown|x?html?)$|/$")
_LONGEST = 300  # characters

_pages: WeakKeyDictionary[Tree, dict[str, list[Item]]] = WeakKeyDictionary()


def page_behind(address: str, tree: Tree, suffixes: tuple[str, ...] = MARKDOWN_SUFFIXES) -> Item | None:
    """`/npcs/mira-vane/` finds `NPCs/Mira Vane.md`. Of several, it is the one whose folders are most alike."""
    if len(address) > _LONGEST:
        return None
    steps = _steps(unquote(address.partition("#")[0].partition("?")[0]))
    found = (item for item in _by_last_step(tree).get(steps[-1], ()) if item.suffix in suffixes)
    return max(found, key=lambda item: len(set(_steps(item.path)).intersection(steps)), default=None)


def _steps(path: str) -> list[str]:
    return [name_key(step) for step in _ENDING.sub("", path).split("/")]


def _by_last_step(tree: Tree) -> dict[str, list[Item]]:
    if tree not in _pages:
        pages = _pages[tree] = {}
        for item in tree:
            if item.suffix in MARKDOWN_SUFFIXES + PAGE_SUFFIXES and not item.is_hidden:
                pages.setdefault(_steps(item.path)[-1], []).append(item)
        pages.pop("", None)
    return _pages[tree]
