"""Corrects or deletes one fact. Unlike a retcon, this says that the record was wrong, not that the story changed."""

from __future__ import annotations

from lorefold.changes.editor import Editor
from lorefold.changes.ledger.claims import cited_parts
from lorefold.changes.lifecycle.arguments import find_live, given_words
from lorefold.changes.lifecycle.facts import find_fact, strike_from_summary
from lorefold.changes.plan import Plan
from lorefold.world.chunk import Passage
from lorefold.world.store import Store
from lorefold.world.text import plain
from lorefold.world.told.text_keys import text_key


def plan_edit_fact(
    store: Store,
    name: str,
    fact: str,
    *,
    text: str | None = None,
    secret: bool | None = None,
    session: int | str | None = None,
) -> Plan:
    """`fact` is an id, or words that only one fact has. None leaves a value as it is."""
    editor = Editor(store, "edit")
    chunk = editor.edit(find_live(store, name).slug)
    found = find_fact(chunk, given_words(fact, "fact"))
    editor.plan.title = f"edited the fact {found.handle} of {chunk.slug}"
    if secret and not chunk.secret:
        strike_from_summary(chunk, found.text)
    if text is not None and (words := given_words(plain(text), "fact")) != found.text:
        chunk.summary = words if chunk.summary == found.text else chunk.summary
        # Its id and first words stay, so that the next import knows it again, and text that repeats it stays hidden.
        keeps_words = bool(found.source or found.secret or secret)
        found.id, found.quote, found.text = found.handle, found.quote or found.text * keeps_words, words
    found.secret = found.secret if secret is None else secret
    found.session = found.session if session is None else session
    return editor.finish()


def plan_delete_fact(store: Store, name: str, fact: str) -> Plan:
    editor = Editor(store, "edit")
    chunk = editor.edit(find_live(store, name).slug)
    found = find_fact(chunk, given_words(fact, "fact"))
    editor.plan.title = f"deleted the fact {found.handle} of {chunk.slug}"
    chunk.facts = [other for other in chunk.facts if other is not found]
    for other in chunk.facts:
        other.disputes = "" if other.disputes == found.handle else other.disputes
        other.superseded_by = "" if other.superseded_by == found.handle else other.superseded_by
    strike_from_summary(chunk, found.text)
    wordings = [text_key(text) for text in (found.text, found.quote) if text]
    repeats = [p for p in cited_parts(chunk) if not p.secret and any(words in text_key(p.text) for words in wordings)]
    for part in repeats:
        part.secret = found.secret  # it was the secret fact that kept these words from the players
    if any(isinstance(part, Passage) for part in repeats):
        outcome = "is now secret" if found.secret else "was left as it is"
        editor.remark(chunk.slug, f"A passage of {chunk.slug} still says so. It is the author's text, and {outcome}.")
    return editor.finish()
