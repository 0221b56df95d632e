"""How a Notion export names its files, and links between them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from urllib.parse import unquote

from lorefold.ingest.document import escape
from lorefold.ingest.items import Item
from lorefold.mappers.refs import Ref, by_id
from lorefold.world.names import name_key

_NAMED = re.compile(r"(.*?) ?([0-9a-f]{32})(_all)?")
_ID_TAIL = re.compile(r" ?[0-9a-f]{32}(?:_all)?$| [0-9a-f]{4}-[0-9a-f]{4}$")
_WRAPPER = re.compile(r".*\.zip|Export-[0-9a-f-]{36}.*|[0-9a-f-]{36}_Export.*|Private & Shared", re.I)
_LINKED_ID = re.compile(r"([0-9a-f]{32})(?:_all)?(?:\.(?:md|html|csv))?(?:[?#].*)?$")
_RELATION = re.compile(r"(?:^|(?<=\), ))(.{1,300}?) \(((?:[^\s()]|\([^\s()]*\)){0,2000}[0-9a-f]{32}[^\s()]{0,40})\)")

Place = tuple[str, ...]


def id_of(item: Item) -> str:
    """Empty for a file that Notion did not name."""
    is_named = len(item.name) > 32 and item.suffix in (".md", ".csv", ".html") and " " in item.stem
    named = _NAMED.fullmatch(item.stem) if is_named else None
    return named[2] if named else ""


def title_of(name: str) -> str:
    return _ID_TAIL.sub("", name).strip()


def place_of(item: Item) -> Place:
    """The titles above it. A large export is cut into parts, each of which repeats the folders that it needs."""
    return tuple(title_of(folder) for folder in item.folder.split("/") if folder and not _WRAPPER.fullmatch(folder))


def place_within(item: Item) -> Place:
    """Where its sub-pages or rows stand."""
    return (*place_of(item), title_of(item.stem))


def link_to(address: str, words: str) -> Ref | None:
    """A relative path and a notion.so address both end in the page's id."""
    found = _LINKED_ID.search(unquote(address))
    is_page = found and ("://" not in address or "notion." in address)
    return by_id(found[1], words or title_of(unquote(address).rpartition("/")[2])) if found and is_page else None


def cell_as_markdown(cell: str) -> str:
    """A relation reads `Name (address), Name (address)`."""
    refs = [link_to(found[2], found[1]) for found in _RELATION.finditer(cell)] if cell.endswith(")") else []
    return ", ".join(ref.markdown for ref in refs if ref) or escape(cell)


def holders(items: Iterable[Item]) -> dict[Place, Item]:
    """The page or database that each folder belongs to."""
    return {place_within(item): item for item in items}


def row_key(title: str) -> str:
    return name_key(title or "Untitled")
