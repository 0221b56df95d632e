"""Gives a chunk another type. Its slug stays, and fields that the new type lacks become facts."""

from __future__ import annotations

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.facts import add_fact
from lorefold.changes.lifecycle.fields import mark_what_tiers_hid
from lorefold.changes.lifecycle.links import relist
from lorefold.changes.merging import field_fact
from lorefold.changes.plan import Plan
from lorefold.changes.review.alike import offer_alike
from lorefold.world.store import Store


def plan_retype(store: Store, name: str, type_id: str) -> Plan:
    card = store.catalog.find(name)
    editor = Editor(store, "retype", f"changed the type of {card.slug} from {card.type} to {type_id.lower()}")
    retype(editor, card.slug, type_id.lower())
    offer_alike(editor, [(card.slug, type_id.lower())])
    return editor.finish()


def retype(editor: Editor, slug: str, type_id: str) -> None:
    types, chunk = editor.store.types, editor.edit(slug)
    new = types.called(type_id)
    if chunk.type == type_id:
        return
    if old := types.of(chunk):
        mark_what_tiers_hid(chunk, old, chunk, new)
        chunk.tags = list(dict.fromkeys(new.tag if tag in (old.id, old.tag) else tag for tag in chunk.tags))
    for name, value in list(chunk.fields.items()):
        spec = new.fields.get(name)
        if spec is None or spec.secret or not spec.accepts(value):
            add_fact(chunk, field_fact(name, chunk.fields.pop(name))).secret = bool(spec and spec.secret)
    chunk.type, chunk.template_version = type_id, "" if new.core else new.version
    editor.move(slug)
    for linker in editor.linking_to(slug):
        relist(editor.edit(linker), slug, type_id)
