"""The world as cited Markdown pages, which open as an Obsidian vault."""

from __future__ import annotations

from pathlib import Path

from lorefold.views.audience.audience import Audience
from lorefold.views.publishing.edition import Edition
from lorefold.views.publishing.output import check_destination
from lorefold.views.publishing.publication import Publication, publish
from lorefold.views.wiki.contents import render_wiki
from lorefold.world.errors import LorefoldError
from lorefold.world.layout import WIKI


def write_wiki(audience: Audience, out: Path | None = None, force: bool = False) -> Publication:
    """Writes to the world's `Wiki/` unless `out` is given, as it must be for players."""
    if out is None and audience.players:
        raise LorefoldError(f"`wiki --players` needs --out, because {WIKI}/ is the game master's and holds secrets.")
    out = out or audience.store.root / WIKI
    check_destination(audience, out)
    audience.require_something()
    edition = Edition(audience, audience.chunks())
    return publish(edition, render_wiki(edition), out, "wiki", force=force)
