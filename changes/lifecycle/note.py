"""Adds a fact from play."""

from __future__ import annotations

from collections.abc import Sequence

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.arguments import find_live, given_words
from lorefold.changes.lifecycle.facts import add_fact, mark_secret
from lorefold.changes.lifecycle.links import add_link
from lorefold.changes.lifecycle.reveal_parts import Within, reveal_parts
from lorefold.changes.plan import Plan
from lorefold.world.chunk import FACT_STATUSES, Fact
from lorefold.world.errors import LorefoldError
from lorefold.world.names import name_key
from lorefold.world.store import Store
from lorefold.world.text import plain


def plan_note(
    store: Store,
    name: str,
    text: str,
    *,
    status: str = "authoritative",
    reason: str = "",
    session: int | str = "",
    secret: bool = False,
    section: str = "",
    speaker: str = "",
    about: Sequence[str] = (),
    reveal: bool = False,
) -> Plan:
    """The named chunk owns the fact. Those that it is also `about` get a link to the owner, and no copy.

    Players learn it at the next reveal, or at once with `reveal`. A public fact entered again as secret becomes secret.
    """
    if secret and reveal:
        raise LorefoldError("A note is either secret or revealed. Leave out --secret or --reveal.")
    if status not in FACT_STATUSES:
        raise LorefoldError(f'"{status}" is no status. Use one of: {", ".join(FACT_STATUSES)}.')
    owner, words = find_live(store, name), given_words(plain(text), "note")
    editor = Editor(store, "note", f"added a {'secret ' * secret}{'revealed ' * reveal}fact to {owner.slug}")
    chunk = editor.edit(owner.slug)
    same = [held for held in chunk.facts if name_key(held.text) == name_key(words)]
    fact = next((held for held in same if held.status == status and (secret or not held.secret)), None)
    if fact is None and reveal and same and all(held.secret for held in same):
        fact = same[0]
    if fact is None:
        reason = reason or ("" if status == "authoritative" else "noted in play")
        fact = add_fact(chunk, Fact(words, "", status, reason, speaker=speaker, section=section, session=session))
    for held in (*same, fact) if secret else ():
        mark_secret(chunk, held)
    if reveal:
        reveal_parts(editor, owner.slug, Within(facts=[fact.handle]), session if type(session) is int else None, True)
        if chunk.secret:
            editor.remark(owner.slug, f"{owner.slug} is marked secret, so the players see none of it.")
    for other in about:
        add_link(editor.edit(find_live(store, other).slug), owner.slug, owner.type, secret or owner.secret)
    return editor.finish()
