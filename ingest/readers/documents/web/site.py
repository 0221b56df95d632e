"""The pages of a saved site: where their links lead, and which of them only redirect."""

from __future__ import annotations

import posixpath
import re
from collections import defaultdict
from functools import cached_property
from html import unescape
from urllib.parse import unquote
from weakref import WeakKeyDictionary

from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.addresses import PAGE_SUFFIXES
from lorefold.mappers.refs import Ref, by_path, if_known
from lorefold.world.names import name_key

_LARGEST_STUB = 3000  # bytes
_SAMPLE, _COMPARED, _FEWEST_SHARING = 30, 8, 3  # pages
_MOST = 0.75
_LARGEST_COMPARED = 500_000  # bytes
_TITLE = re.compile(r"<title\b[^<>]*>([^<]*)", re.I)
_TITLE_JOINT = re.compile(r"(?<!\s)\s+(?:[|—–·•«»-]|::)\s+")
_REFRESH = re.compile(r"<meta\b(?=[^<>]*refresh)[^<>]*?url\s*=\s*['\"]?([^'\"<>]+)", re.I)
_REDIRECT = re.compile(
    r"(?:>|^)\s*#?(?:REDIRECT|Redirect to):?\s*(?:</?[^a<>][^<>]*>\s*){0,4}<a\s[^<>]*?href=\"([^\"]+)"
)
_SCHEME = re.compile(r"[a-z][a-z+]+://|//|mailto:|javascript:|tel:", re.I)
_HOST = re.compile(r"https?://[^/]*", re.I)


class Site:
    def __init__(self, tree: Tree) -> None:
        pages = [item for item in tree if item.suffix in PAGE_SUFFIXES and not is_part_of_page(item)]
        self.paths = {item.path for item in pages}
        self._sample = pages[:: max(1, len(pages) // _SAMPLE)]
        self._names = _shared_titles(self._sample)
        self.redirects: dict[str, str] = {}
        self.redirects_to: dict[str, list[str]] = {}
        for item in pages:
            href = _redirect_in(item) if item.size < _LARGEST_STUB else ""
            if href and (target := self.page_at(href, item.folder)) != item.path:
                self.redirects[item.path] = target or href
                self.redirects_to.setdefault(target, []).append(item.path)

    def is_named(self, title: str, page: Item) -> bool:
        """Whether a title on this page is the whole site's. On the front page, or the page of that name, it is both."""
        own = name_key(title_in(page.path))
        return name_key(title) in self._names and own not in ("", name_key(title))

    def is_on_most_pages(self, texts: list[str]) -> bool:
        sharing = sum(all(text in source for text in texts) for source in self._sources)
        return sharing >= max(_FEWEST_SHARING, _MOST * len(self._sources))

    @cached_property
    def _sources(self) -> list[str]:
        pages = [page for page in self._sample if page.path not in self.redirects]
        return [unescape(_text_of(page)) for page in pages[:: max(1, len(pages) // _COMPARED)]]

    def page_at(self, href: str, folder: str) -> str:
        """The path of the page that a link means, with or without its suffix; empty if there is none."""
        target = href.partition("#")[0].partition("?")[0]
        if host := _HOST.match(target):
            # A site may link to itself by its whole address. One step alone could be any site's.
            steps = target[host.end() :].strip("/").split("/")
            tails = ("/" + "/".join(steps[at:]) for at in (0, 1) if len(steps) - at > 1)
            return next(filter(None, (self._page_at(tail, folder) for tail in tails)), "")
        if not target or _SCHEME.match(target):
            return ""
        # A host may serve the site under a folder that has the project's name.
        within = target[max(target.find("/", 1), 0) :] if target[0] == "/" else ""
        return self._page_at(target, folder) or (self._page_at(within, folder) if within.strip("/") else "")

    def _page_at(self, target: str, folder: str) -> str:
        for spelling in dict.fromkeys((unquote(target), target)):
            for base in _bases(folder, from_root=spelling.startswith("/")):
                path = posixpath.normpath(posixpath.join(base, spelling.lstrip("/")))
                for known in (path, f"{path}.html", f"{path}.htm", posixpath.normpath(f"{path}/index.html")):
                    if known in self.paths:
                        return known
        return ""

    def reference(self, href: str, words: str, page: Item, home: str) -> Ref | None:
        """`home` is the site's own address, where a browser has made every link absolute."""
        if not words or href.startswith("#"):
            return None
        href = href.removeprefix(home) if home else href
        if path := self.page_at(href, page.folder):
            path = self.redirects.get(path, path)
            return by_path(posixpath.splitext(path)[0], words) if path != page.path else None
        if _SCHEME.match(href):
            return None
        return if_known(title_in(href) or words, words).otherwise(if_known(words))


_sites: WeakKeyDictionary[Tree, Site] = WeakKeyDictionary()


def site_of(tree: Tree) -> Site:
    if tree not in _sites:
        _sites[tree] = Site(tree)
    return _sites[tree]


def title_in(address: str) -> str:
    """ "Mira Vane", from `/wiki/Mira_Vane` or `Mira_Vane/index.html`."""
    path = re.sub(r"(?:/?index)?\.x?html?$", "", unquote(address.partition("#")[0].partition("?")[0]))
    return path.rstrip("/.").rpartition("/")[2].replace("_", " ")


def title_parts(tab_title: str) -> list[str]:
    return _TITLE_JOINT.split(" ".join(tab_title.split()))


def _shared_titles(pages: list[Item]) -> set[str]:
    """The `name_key` of each part of a tab's title that most of these pages have."""
    sharing = defaultdict(set)
    for page in pages:
        title = _TITLE.search(_start_of(page))
        for part in title_parts(unescape(title[1])) if title else ():
            sharing[name_key(part)].add(title_in(page.path))
    return {key for key, names in sharing.items() if len(names) >= max(_FEWEST_SHARING, len(pages) / 2)}


def is_part_of_page(item: Item) -> bool:
    """A browser saves a page's frames and adverts in a folder beside it."""
    return item.folder.endswith(("_files", "-Dateien", "_fichiers"))


def _bases(folder: str, from_root: bool) -> list[str]:
    """The site's root may be any folder above the page."""
    names = folder.split("/")
    return ["/".join(names[:depth]) for depth in range(len(names) + 1)] if from_root else [folder]


def _redirect_in(item: Item) -> str:
    found = _REFRESH.search(_start_of(item)) or _REDIRECT.search(_start_of(item))
    return unescape(found[1].strip()) if found else ""


def _text_of(item: Item) -> str:
    return _start_of(item) and (item.text() if item.size < _LARGEST_COMPARED else "")


def _start_of(item: Item) -> str:
    try:
        return item.start
    except OSError:  # it fails with this reason when its own turn comes
        return ""
