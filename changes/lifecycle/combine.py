"""Folds one chunk into another. The old file stays, with `supersededBy`."""

from __future__ import annotations

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.absorbing import absorb
from lorefold.changes.lifecycle.arguments import find_live
from lorefold.changes.lifecycle.fields import mark_what_tiers_hid
from lorefold.changes.lifecycle.links import redirect
from lorefold.changes.plan import Plan
from lorefold.world.disk.codec import copy_chunk
from lorefold.world.errors import LorefoldError
from lorefold.world.links import repoint
from lorefold.world.store import Store
from lorefold.world.told.secrecy import with_secrets_marked


def plan_combine(store: Store, name: str, into: str) -> Plan:
    slug, kept = find_live(store, name).slug, find_live(store, into).slug
    editor = Editor(store, "combine", f"combined {slug} into {kept}")
    combine(editor, slug, kept)
    return editor.finish()


def combine(editor: Editor, slug: str, into: str) -> None:
    """Either chunk may have been combined earlier in the same plan; its successor then stands for it."""
    if slug == into:
        raise LorefoldError(f"{slug} cannot be combined with itself.")
    slug, into = editor.successor_of(slug), editor.successor_of(into)
    if slug == into:
        return
    old, kept = editor.edit(slug), editor.edit(into)
    linkers, given, template = editor.linking_to(slug), copy_chunk(old), editor.template_of(into)
    if old.subject and old.subject != kept.subject:
        given.secret = with_secrets_marked(editor.store, old, editor.peek(old.subject)).secret
    if own_template := editor.store.types.of(old):
        mark_what_tiers_hid(given, own_template, kept, template)
    repoint(given, lambda target: target if target not in (slug, into) and _may_link(editor, target) else None)
    absorb(kept, given, template)
    for linker in linkers:
        if linker != slug:
            redirect(editor.edit(linker), given, kept)
    old.superseded_by, old.aliases = into, []


def _may_link(editor: Editor, slug: str) -> bool:
    """False for a link that is broken already; the retired file keeps it."""
    return editor.peek(slug) is not None
