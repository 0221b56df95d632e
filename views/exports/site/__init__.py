"""A static site that works from a folder, with no server: a page for each chunk and each type, and search."""

from __future__ import annotations

import json
from dataclasses import replace
from pathlib import Path

from lorefold.views.exports.site.site import Site
from lorefold.views.markup import media_of
from lorefold.views.publishing.edition import Edition
from lorefold.views.statements import statements_of
from lorefold.world.disk.codec import chunk_to_data
from lorefold.world.layout import SITE_CHUNKS
from lorefold.world.names import label_of

_ASSETS = ("site.css", "site.js", "search.js", "map.js")


def render(edition: Edition) -> dict[str, bytes]:
    site = Site(edition)
    pages = {"index.html": site.page("front", root="")}
    pages |= {f"{name}.html": site.page(name, title, name, root="") for name, title in site.guides.items()}
    for type_id, chunks in site.contents.groups.items():
        pages[site.list_path(type_id)] = site.page("list", edition.group_of(type_id), type_id, chunks=chunks)
    for chunk in edition.chunks.values():
        pages[site.paths[chunk.slug]] = site.page(
            "article", chunk.name, chunk.type, article=site.contents.article(chunk)
        )
    pages["assets/search-index.js"] = _search_index(site)
    pages[SITE_CHUNKS] = _chunks(edition)
    assets = {f"assets/{name}": Path(__file__).with_name(name).read_bytes() for name in _ASSETS}
    return {path: text.encode(errors="replace") for path, text in pages.items()} | assets | edition.media


def _chunks(edition: Edition) -> str:
    """What the pages show, in the form from which an import reads the site back."""
    chunks = [replace(chunk, sources=[], created_by="") for chunk in edition.chunks.values()]
    text = json.dumps(list(map(chunk_to_data, chunks)), ensure_ascii=False, separators=(",", ":"), default=str)
    for path in {path for chunk in chunks for path in media_of(chunk)}:
        if edition.use_media(path) not in ("", path):
            text = text.replace(path, edition.use_media(path))
    return text


def _search_index(site: Site) -> str:
    """A script and not JSON, because a page opened from a folder may not fetch."""
    entries = [
        {
            "href": site.href(chunk.slug, ""),
            "name": chunk.name,
            "kind": label_of(chunk.type),
            "aliases": [alias.name for alias in chunk.aliases],
            "lines": [s.text for s in statements_of(site.edition.audience, chunk) if s.status != "disproven"],
        }
        for chunk in site.edition.chunks.values()
    ]
    return f"window.searchIndex = {json.dumps(entries, ensure_ascii=False, separators=(',', ':'))};\n"
