"""Marks a chunk or one fact as no longer true. The old claim stays, with the reason and its successor."""

from __future__ import annotations

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.arguments import find_live, given_words
from lorefold.changes.lifecycle.facts import add_fact, find_fact, strike_from_summary
from lorefold.changes.lifecycle.retire import retire
from lorefold.changes.plan import Plan
from lorefold.world.chunk import SUMMARY_LIMIT, Fact
from lorefold.world.names import name_key
from lorefold.world.store import Store
from lorefold.world.text import clip, plain

_NO_REASON = "retconned"


def plan_retcon(store: Store, name: str, reason: str = "", successor: str = "") -> Plan:
    slug = store.catalog.find(name).slug
    editor = Editor(store, "retcon", f"retconned {slug}")
    for chunk in retire(editor, slug, reason or _NO_REASON, find_live(store, successor).slug if successor else ""):
        chunk.canon_level = "retconned"
    return editor.finish()


def plan_retcon_fact(
    store: Store, name: str, fact: str, reason: str = "", now: str = "", session: int | str = ""
) -> Plan:
    """`fact` is an id, or words that only one fact has. `now` is what is true instead."""
    slug = find_live(store, name).slug
    editor = Editor(store, "retcon")
    editor.plan.title = f"retconned the fact {_retcon_fact(editor, slug, fact, reason, now, session).id} of {slug}"
    return editor.finish()


def _retcon_fact(
    editor: Editor, slug: str, fact: str, reason: str = "", now: str = "", session: int | str = ""
) -> Fact:
    chunk = editor.edit(slug)
    old = find_fact(chunk, given_words(fact, "fact"))
    if old.status == "disproven" and (old.superseded_by or not now):
        return old
    was = {"status": old.status, "reason": old.reason, "until": session and f"session {session}"}
    old.history = [*old.history, {key: value for key, value in was.items() if value}]
    old.id, old.status, old.reason = old.handle, "disproven", reason.strip() or _NO_REASON
    if now:
        new = Fact(given_words(plain(now), "new fact"), section=old.section, session=session, secret=old.secret)
        old.superseded_by = add_fact(chunk, new).id
    strike_from_summary(chunk, old.text, "" if old.secret else clip(plain(now), SUMMARY_LIMIT))
    if any(name_key(old.text) in name_key(plain(passage.text)) for passage in chunk.passages):
        editor.remark(slug, f"A passage of {slug} still says so. It is the author's text, and was left as it is.")
    return old
