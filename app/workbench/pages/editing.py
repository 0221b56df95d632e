"""Corrections to one chunk or to many, and notes from play."""

from __future__ import annotations

from collections.abc import Sequence

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.arguments import find_live
from lorefold.changes.lifecycle.combine import combine
from lorefold.changes.lifecycle.edit import Edits, plan_edit, plan_retire_all, plan_retype_all
from lorefold.changes.lifecycle.edit_fact import plan_delete_fact, plan_edit_fact
from lorefold.changes.lifecycle.note import plan_note
from lorefold.changes.lifecycle.rename import plan_rename
from lorefold.changes.lifecycle.selection import Selection, described, select
from lorefold.changes.plan import Plan
from lorefold.changes.review.alike import chunks_like
from lorefold.workbench.open_world import Snapshot
from lorefold.workbench.routing import PageRequest, changing, offer
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store

_MOST_ALIKE = 20  # each is named, so that nothing is changed unseen


def chosen(asked: PageRequest) -> Selection:
    if not (slugs := asked.texts("slugs") or list(filter(None, [asked.text("slug")]))):
        raise LorefoldError("No chunk was chosen.")
    return Selection(slugs)


def with_alike(plan: Plan, store: Store, slugs: Sequence[str], type_id: str) -> Plan:
    """Offers the same type for the chunks that are like these, as a button in place of a command."""
    plan.notices = [notice for notice in plan.notices if notice.code != "alike"]
    found = {card.slug: card.name for slug in slugs[:_MOST_ALIKE] for card in chunks_like(store, slug, type_id)}
    if alike := [slug for slug in found if slug not in slugs][:_MOST_ALIKE]:
        question = f"These may be of type {type_id} too: {', '.join(found[slug] for slug in alike)}."
        offer(plan, question, "Change them too", "retype", {"slugs": alike, "type": type_id})
    return plan


def _edit(world: Snapshot, asked: PageRequest) -> Plan:
    edits = Edits(
        asked.text("summary") if asked.has("summary") else None,
        {field.text("name"): field.text("value") for field in asked.each("fields")},
        asked.text("place") if asked.has("place") else None,
        *map(asked.texts, ("addAliases", "removeAliases", "addTags", "removeTags")),
    )
    return plan_edit(world.store, chosen(asked), edits)


def _retype(world: Snapshot, asked: PageRequest) -> Plan:
    selection, type_id = chosen(asked), asked.text("type")
    return with_alike(plan_retype_all(world.store, selection, type_id), world.store, selection.names, type_id)


def _combine(world: Snapshot, asked: PageRequest) -> Plan:
    kept = find_live(world.store, asked.text("into"))
    if not (others := [card for card in select(world.store, chosen(asked)) if card.slug != kept.slug]):
        raise LorefoldError(f"{kept.name} cannot be combined with itself.")
    editor = Editor(world.store, "combine", f"combined {described(others)} into {kept.slug}")
    for card in others:
        combine(editor, card.slug, kept.slug)
    return editor.finish()


def _edit_fact(world: Snapshot, asked: PageRequest) -> Plan:
    return plan_edit_fact(
        world.store,
        asked.text("slug"),
        asked.text("fact"),
        text=asked.text("text") if asked.has("text") else None,
        secret=asked.flag("secret") if asked.has("secret") else None,
        session=asked.label("session") if asked.has("session") else None,
    )


def _note(world: Snapshot, asked: PageRequest) -> Plan:
    return plan_note(
        world.store,
        asked.text("slug"),
        asked.text("text"),
        status=asked.text("status") or "authoritative",
        session=asked.label("session"),
        secret=asked.flag("secret"),
        reveal=asked.flag("reveal"),
    )


ROUTES = [
    changing("edit", _edit),
    changing("rename", lambda world, asked: plan_rename(world.store, asked.text("slug"), asked.text("name"))),
    changing("retype", _retype),
    changing("combine", _combine),
    changing("retire", lambda world, asked: plan_retire_all(world.store, chosen(asked), asked.text("reason"))),
    changing("facts/edit", _edit_fact),
    changing(
        "facts/delete", lambda world, asked: plan_delete_fact(world.store, asked.text("slug"), asked.text("fact"))
    ),
    changing("note", _note),
]
