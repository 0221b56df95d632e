"""The last step of an import, which leaves no reference that `verify` would refuse."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from itertools import filterfalse

from lorefold.changes.importing.run import Run
from lorefold.changes.lifecycle.links import relist
from lorefold.changes.plan import ChunkChange
from lorefold.world.chunk import Chunk
from lorefold.world.layout import MEDIA
from lorefold.world.links import linked_slugs, repoint

_MEDIA_LINK = re.compile(rf"!?\[([^][]*)\]\(<?({MEDIA}/[^)>\n\"]*[^)>\s\"])[^)\n]*\)")


def settle_references(run: Run) -> None:
    _follow_types(run)
    is_settled = cache(lambda slug: run.is_live(slug) or run.is_broken(slug))
    for change in run.editor.changes():
        if change.after and not change.after.is_retired:
            _drop_unsettled(run, change, change.after, is_settled)


def _follow_types(run: Run) -> None:
    """Reports each type that changed, and moves the links to it to the list that now suits."""
    editor, cards = run.editor, run.store.catalog.by_slug
    retyped = {slug: chunk for slug, was in run.retyped.items() if (chunk := editor.peek(slug)) and chunk.type != was}
    for slug, chunk in retyped.items():
        if slug in cards and not (cards[slug].stub and not chunk.stub):
            run.notice("type-changed", "", f"{chunk.name} is now of type {chunk.type}, and was {cards[slug].type}")
        for linker in filter(editor.peek, run.store.catalog.linkers.get(slug, ())):
            editor.edit(linker)
    for chunk in (change.after for change in editor.changes() if change.after) if retyped else ():
        for slug in [slug for slug in (*chunk.characters, *chunk.related) if slug in retyped]:
            relist(chunk, slug, retyped[slug].type)


def _drop_unsettled(run: Run, change: ChunkChange, chunk: Chunk, is_settled: Callable[[str], bool]) -> None:
    """The words stay and the link goes. One that was there before the import is a person's to mend."""
    had = linked_slugs(change.before.chunk) if change.before else ()
    # Taking a link off its words can leave another, where brackets were nested.
    while loose := set(filterfalse(is_settled, linked_slugs(chunk))).difference(had):
        repoint(chunk, lambda slug: None if slug in loose else slug)
        run.notice("dropped-link", next(iter(chunk.sources), ""), "A link leads nowhere; its words are kept")
        had += tuple(loose)

    def if_stored(link: re.Match[str]) -> str:
        was_there = change.before and link[2].encode() in change.before.content
        return link[0] if was_there or link[2] in run.editor.plan.files or run.store.has(link[2]) else link[1]

    for passage in (passage for passage in chunk.passages if f"{MEDIA}/" in passage.text):
        passage.text = _MEDIA_LINK.sub(if_stored, passage.text)
