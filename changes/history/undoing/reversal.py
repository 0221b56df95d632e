"""Runs one chunk's edit backwards over what the chunk has become."""

from __future__ import annotations

from lorefold.changes.ledger.claims import (
    LINK,
    LISTS,
    TAG,
    ListPart,
    identity_of,
    scalar_keys,
    scalar_mark,
    scalar_of,
    set_scalar,
)
from lorefold.world.chunk import Chunk

_LIFECYCLE = ("slug", "retired", "superseded_by", "template_version", "was_secret")
_WORD_LISTS = {
    "tags": TAG,
    "characters": LINK,
    "related": LINK,
    "sources": "",
    "former_slugs": "",
    "secret_sections": "",
}


def reverse_edit(chunk: Chunk, before: Chunk, after: Chunk, upheld: set[str]) -> None:
    """Each value that is still as the edit left it goes back, unless a later claim, in `upheld`, says it too."""
    for key in scalar_keys(before, after):
        was, became = scalar_of(before, key), scalar_of(after, key)
        unveils = key == "secret" and not was and chunk.facts != after.facts
        is_upheld = identity_of(key, scalar_mark(key, became)) in upheld
        if was != became == scalar_of(chunk, key) and not unveils and not is_upheld:
            set_scalar(chunk, key, was)
    for name in _LIFECYCLE:
        if getattr(chunk, name) == getattr(after, name):
            setattr(chunk, name, getattr(before, name))
    if chunk.stub == after.stub and not upheld:
        chunk.stub = before.stub
    for name, prefix in _WORD_LISTS.items():
        held, old, new = (getattr(each, name) for each in (chunk, before, after))
        brought = {value for value in set(new) - set(old) if identity_of(prefix + value, "") not in upheld}
        taken = set(old) - set(new) - set(held)
        setattr(chunk, name, [v for v in held if v not in brought] + [v for v in old if v in taken])
    for part in LISTS.values():
        _reverse_members(part, chunk, before, after, upheld)


def _reverse_members(part: ListPart, chunk: Chunk, before: Chunk, after: Chunk, upheld: set[str]) -> None:
    old, new = ({part.mark(member): member for member in part.of(each)} for each in (before, after))
    present = {part.mark(member) for member in part.of(chunk)}
    # A value that the edit revised, and that was then edited or deleted, is a person's now.
    settled = {part.handle(member) for mark, member in new.items() if mark not in old and mark not in present}
    members = []
    for member in part.of(chunk):
        mark = part.mark(member)
        if mark in old:
            members.append(old[mark] if member == new.get(mark) else member)
        elif mark not in new or identity_of(f"{part.name}:", mark) in upheld or member.extra != new[mark].extra:
            members.append(member)
            settled.update([part.handle(member)] if mark in new else [])
    for position, (mark, member) in enumerate(old.items()):
        if mark not in new and mark not in present and part.handle(member) not in settled:
            members.insert(position, member)
    part.of(chunk)[:] = members
