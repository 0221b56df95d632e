"""A static site that works from a folder, with no server: a page for each chunk and each type, and search."""

from __future__ import annotations

import json
from dataclasses import replace
from html import escape
from pathlib import Path

from lorefold.views.exports.site.article import article
from lorefold.views.exports.site.frame import Site, badges
from lorefold.views.markup import label_of
from lorefold.views.publishing.edition import Edition
from lorefold.views.publishing.pictures import is_picture
from lorefold.views.recall.answer import labels_of
from lorefold.views.statements import statements_of
from lorefold.world.chunk import Chunk
from lorefold.world.disk.codec import chunk_to_data
from lorefold.world.layout import SITE_CHUNKS
from lorefold.world.text import clip, count_of

_ON_THE_FRONT_PAGE = 6
_MAPS_ON_THE_FRONT_PAGE = 4


def render(edition: Edition) -> dict[str, bytes]:
    site = Site(edition)
    pages = {"index.html": site.page("", _front_page(site), root="")}
    for type_id, chunks in site.groups.items():
        pages[site.list_path(type_id)] = site.page(edition.group_of(type_id), _list_page(site, chunks), type_id)
        pages |= {site.paths[chunk.slug]: site.page(chunk.name, article(site, chunk), chunk.type) for chunk in chunks}
    pages["assets/search-index.js"] = _search_index(site)
    pages[SITE_CHUNKS] = _chunks(edition)
    assets = {f"assets/{name}": Path(__file__).with_name(name).read_bytes() for name in ("site.css", "site.js")}
    return {path: text.encode(errors="replace") for path, text in pages.items()} | assets | edition.media


def _front_page(site: Site) -> str:
    edition = site.edition
    audience = "What the players know" if edition.audience.players else "The game master's edition, secrets included"
    pictured = (c for c in site.groups.get("map", []) if is_picture(c.image) and edition.use_media(c.image))
    maps = "".join(
        f'<a href="{site.href(chunk.slug, "")}"><img src="{site.media(chunk.image, "")}" alt="" loading="lazy">'
        f"<span>{escape(chunk.name)}</span></a>"
        for chunk in sorted(pictured, key=lambda chunk: -len(chunk.pins))[:_MAPS_ON_THE_FRONT_PAGE]
    )
    groups = "".join(_group_card(site, type_id, chunks) for type_id, chunks in site.groups.items())
    return (
        f'<h1>{escape(edition.title)}</h1><p class="lead">{audience}: {count_of(len(edition.chunks), "page")}.</p>'
        + (f'<div class="gallery">{maps}</div>' if maps else "")
        + f'<div class="groups">{groups}</div>'
    )


def _group_card(site: Site, type_id: str, chunks: list[Chunk]) -> str:
    """Leads with the chunks that most others link to."""
    best = sorted(chunks, key=lambda chunk: (chunk.stub, -len(site.entry(chunk).backlinks)))[:_ON_THE_FRONT_PAGE]
    links = "".join(f"<li>{site.link(chunk.slug, root='')}</li>" for chunk in best)
    href = site.list_href(type_id, "")
    more = f'<a class="more" href="{href}">All {len(chunks):,}</a>' if len(chunks) > len(best) else ""
    title = escape(site.edition.group_of(type_id))
    return f'<section><h2><a href="{href}">{title}</a></h2><ul>{links}</ul>{more}</section>'


def _list_page(site: Site, chunks: list[Chunk]) -> str:
    rows = "".join(
        f"<li>{site.link(chunk.slug)}{badges(labels_of(chunk))}<p>{escape(clip(chunk.summary, 180))}</p></li>"
        for chunk in chunks
        if not chunk.stub
    )
    stubs = "".join(f"<li>{site.link(chunk.slug)}</li>" for chunk in chunks if chunk.stub)
    mentioned = f'<h2>Only mentioned</h2><ul class="chips">{stubs}</ul>' if stubs else ""
    return f'<h1>{escape(site.edition.group_of(chunks[0].type))}</h1><ul class="entries">{rows}</ul>{mentioned}'


def _chunks(edition: Edition) -> str:
    """What the pages show, in the form from which an import reads the site back."""
    chunks = [replace(chunk, sources=[], created_by="") for chunk in edition.chunks.values()]
    return json.dumps(list(map(chunk_to_data, chunks)), ensure_ascii=False, separators=(",", ":"), default=str)


def _search_index(site: Site) -> str:
    """A script and not JSON, because a page opened from a folder may not fetch."""
    entries = [
        {
            "href": site.href(chunk.slug, ""),
            "name": chunk.name,
            "kind": label_of(chunk.type),
            "aliases": [alias.name for alias in chunk.aliases],
            "text": " ".join(s.text for s in statements_of(site.edition.audience, chunk) if s.status != "disproven"),
        }
        for chunk in site.edition.chunks.values()
    ]
    return f"window.searchIndex = {json.dumps(entries, ensure_ascii=False, separators=(',', ':'))};\n"
