"""Where the site's pages stand, and the header and navigation around each."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from urllib.parse import quote

from lorefold.views.publishing.edition import Edition
from lorefold.views.show import Entry, entry_of
from lorefold.world.chunk import Chunk
from lorefold.world.names import subject_of, tag_of

UP = "../"
_POLICY = "default-src 'none'; img-src 'self' file:; script-src 'self' file:; style-src 'self' file: 'unsafe-inline'"


class Site:
    """Every page but the front one is a folder deep, so `root` is the way back up."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.groups = edition.by_type()
        stems = edition.stems(lambda chunk: subject_of(chunk.name).lower(), ["index"])
        self.paths = {
            slug: f"{self._folder(chunk.type)}/{stems[slug].replace(' ', '')}.html"
            for slug, chunk in edition.chunks.items()
        }
        self._entries: dict[str, Entry] = {}
        self.pinned_on: dict[str, dict[str, int]] = {}
        for chunk in self.groups.get("map", []):
            for position, pin in enumerate(chunk.pins):
                self.pinned_on.setdefault(pin.target, {}).setdefault(chunk.slug, position)

    def _folder(self, type_id: str) -> str:
        return tag_of(self.edition.group_of(type_id))

    def entry(self, chunk: Chunk) -> Entry:
        if chunk.slug not in self._entries:
            self._entries[chunk.slug] = entry_of(self.edition.audience, chunk)
        return self._entries[chunk.slug]

    def list_path(self, type_id: str) -> str:
        return f"{self._folder(type_id)}/index.html"

    def list_href(self, type_id: str, root: str = UP) -> str:
        return root + quote(self.list_path(type_id))

    def href(self, slug: str, root: str = UP) -> str:
        return root + quote(self.paths[slug])

    def media(self, path: str, root: str = UP) -> str:
        return root + quote(path)

    def link(self, slug: str, words: str = "", root: str = UP) -> str:
        """`words` are HTML."""
        return f'<a href="{self.href(slug, root)}">{words or escape(self.edition.chunks[slug].name)}</a>'

    def page(self, title: str, content: str, type_id: str = "", root: str = UP) -> str:
        world = escape(self.edition.title)
        navigation = "".join(
            f'<a href="{self.list_href(other, root)}"{" aria-current=true" * (other == type_id)}>'
            f"{escape(self.edition.group_of(other))} <span>{len(chunks):,}</span></a>"
            for other, chunks in self.groups.items()
        )
        return f"""<!doctype html>
<html lang="en" data-root="{root}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="generator" content="lorefold">
<title>{f"{escape(title)} · " * bool(title)}{world}</title>
<link rel="stylesheet" href="{root}assets/site.css">
<script src="{root}assets/site.js"></script>
</head>
<body>
<header class="top">
<a class="world" href="{root}index.html">{world}</a>
<div class="search" role="search">
<input type="search" id="search" placeholder="Search" aria-label="Search" autocomplete="off">
<ol id="results" aria-live="polite" hidden></ol>
</div>
<button id="theme" type="button" aria-label="Switch between light and dark" title="Light or dark"></button>
</header>
<nav class="kinds" aria-label="Kinds of page">{navigation}</nav>
<main>
{content}
</main>
</body>
</html>
"""


def badges(labels: Iterable[str]) -> str:
    return "".join(f' <span class="badge {label}">{label}</span>' for label in labels)
