"""Names what a list says of a page as that page is named, which may not be as its file is."""

from __future__ import annotations

from pathlib import PurePosixPath

from lorefold.ingest.atomizers.atomizer import Context
from lorefold.mappers.draft import Draft
from lorefold.world.names import name_key

_TITLES = "pageTitles"


def name_after_pages(drafts: list[Draft], context: Context) -> None:
    """Titles are remembered for when the list is read again without its pages."""
    if entries := [draft for draft in drafts if draft.stub and draft.shape == "list"]:
        wanted = {name_key(draft.name) for draft in entries}
        pages = ((name_key(PurePosixPath(draft.item).stem), draft.name) for draft in drafts if draft.is_page)
        titles = context.memory.get(_TITLES, {}) | {stem: name for stem, name in pages if stem in wanted}
        titles = {stem: name for stem, name in sorted(titles.items()) if stem != name_key(name)}
        if titles or _TITLES in context.memory:
            context.memory[_TITLES] = titles
        for draft in entries:
            draft.name = titles.get(name_key(draft.name), draft.name)
