"""Mends every link and pin that points at a chunk which is gone or retired."""

from __future__ import annotations

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.arguments import find_live
from lorefold.changes.lifecycle.links import redirect
from lorefold.changes.plan import Plan
from lorefold.world.errors import LorefoldError
from lorefold.world.links import repoint
from lorefold.world.store import Store


def plan_relink(store: Store, dead: str, target: str = "") -> Plan:
    """With no `target` the links go: each keeps its words, and a pin becomes a note."""
    catalog = store.catalog
    if dead in catalog.live_slugs:
        raise LorefoldError(f"{dead} is in the world, so the links to it need no mending.")
    old, new = catalog.by_slug.get(dead), find_live(store, target) if target else None
    title = f"pointed the links to {dead} at {new.slug}" if new else f"removed the links to {dead}"
    editor = Editor(store, "relink", title)
    for chunk in map(editor.edit, live_linkers(store, dead)):
        # A relation that has ended may go on pointing at a retired chunk.
        past = [relation for relation in chunk.relations if old and relation.to == dead and relation.ended]
        chunk.relations = [relation for relation in chunk.relations if relation not in past]
        if old and new:
            redirect(chunk, old, new)
        else:
            heir = new.slug if new and new.slug != chunk.slug else None
            repoint(chunk, lambda slug: heir if slug == dead else slug)  # noqa: B023
        chunk.relations += past
    return editor.finish()


def live_linkers(store: Store, slug: str) -> list[str]:
    return [linker for linker in store.catalog.linkers.get(slug, ()) if linker in store.catalog.live_slugs]
