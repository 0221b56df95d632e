"""Files that a program built from others of the same source: a search index, or a note as a web page.

They are known by what they say, whatever built them and wherever it put them.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import unescape
from itertools import islice

from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.addresses import MARKDOWN_SUFFIXES, PAGE_SUFFIXES, page_behind

_ADDRESS = re.compile(r"(?!.*\. )[^\n<>]*(?:/[^\n<>/]*|\.(?:mdx?|html?)(?:#\S*)?)")
_MARKUP = re.compile(r"<[^<>]*>|\]\([^()]*\)")
_WORD = re.compile(r"[^\W\d_]{3,}")
_PANEL_TITLES = re.compile(r"Interactive Graph|Graph View|Table [Oo]f Contents|Backlinks")  # much of a short page
_MOST_VALUES = 3000
_FEWEST_PAGES, _PAGES_COMPARED = 3, 12
_OF_AN_INDEX, _OF_A_PAGE = 0.8, 0.9  # the share of its words that its pages, or its note, must have too


def repeats_pages(data: object, tree: Tree) -> bool:
    """Whether its entries give the addresses of pages, and say next to nothing that those do not."""
    said: dict[Item | None, list[str]] = {}
    for page, text in islice(_texts(data, tree), _MOST_VALUES):
        said.setdefault(page, []).extend(_words(_MARKUP.sub(" ", unescape(text))))
    apart = len(said.pop(None, ()))
    if len(said) < _FEWEST_PAGES or apart > (1 - _OF_AN_INDEX) * (apart + sum(map(len, said.values()))):
        return False
    pages = [page for page in said if page][:: -(-len(said) // _PAGES_COMPARED)]
    shared = sum(_shared(said[page], page, tree) for page in pages)
    return shared >= _OF_AN_INDEX * sum(len(said[page]) for page in pages) > 0


def note_behind(page: Item, text: str, tree: Tree) -> Item | None:
    """The Markdown note from which a web page with this text was made."""
    note = page_behind(page.path, tree) if tree.count(MARKDOWN_SUFFIXES) else None
    words = _words(_PANEL_TITLES.sub("", text)) if note else []
    return note if note and words and _shared(words, note, tree) >= _OF_A_PAGE * len(words) else None


def _texts(data: object, tree: Tree) -> Iterator[tuple[Item | None, str]]:
    """Each text but an address or an id, with the page that its entry names by a value or by its key."""
    pending: list[tuple[Item | None, object]] = [(None, data)]
    for _ in range(20 * _MOST_VALUES):
        if not pending:
            return
        page, value = pending.pop()
        if isinstance(value, dict):
            page = next(filter(None, (_page_at(inner, tree) for inner in value.values())), page)
            entries = islice(value.items(), _MOST_VALUES)
            pending += [(_page_at(key, tree) or page, inner) for key, inner in entries]
        elif isinstance(value, list):
            pending += [(page, inner) for inner in value[:_MOST_VALUES]]
        elif isinstance(value, str) and (" " in value or value.isalpha()) and not _page_at(value, tree):
            yield page, value


def _page_at(value: object, tree: Tree) -> Item | None:
    is_address = isinstance(value, str) and len(value) < 200 and _ADDRESS.fullmatch(value)
    return page_behind(str(value), tree, MARKDOWN_SUFFIXES + PAGE_SUFFIXES) if is_address else None


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def _shared(words: list[str], page: Item, tree: Tree) -> int:
    tree.get(page.path)  # if that changes or goes, this is read again
    try:
        known = set(_words(f"{page.path} {unescape(page.text())}"))
    except (OSError, InputError):
        return 0
    return sum(word in known for word in words)
