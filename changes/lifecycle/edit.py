"""Corrects chunks: their summary, fields, aliases, tags and place. A later import leaves these as they were set."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.arguments import find_live, given_words
from lorefold.changes.lifecycle.fields import clear_field, set_field
from lorefold.changes.lifecycle.retire import retire
from lorefold.changes.lifecycle.retype import retype
from lorefold.changes.lifecycle.selection import Selection, described, select
from lorefold.changes.plan import Plan
from lorefold.mappers.migration import label_key
from lorefold.world.chunk import PLACE_TYPES, SUMMARY_LIMIT, Alias, Chunk
from lorefold.world.errors import LorefoldError
from lorefold.world.names import name_key, tag_of
from lorefold.world.store import Store
from lorefold.world.templates.template import Template
from lorefold.world.text import plain


@dataclass(frozen=True, slots=True)
class Edits:
    """None leaves a value as it is. An empty `place` or field value takes it away."""

    summary: str | None = None
    fields: Mapping[str, str] = field(default_factory=dict)
    place: str | None = None
    add_aliases: Sequence[str] = ()
    remove_aliases: Sequence[str] = ()
    add_tags: Sequence[str] = ()
    remove_tags: Sequence[str] = ()


def plan_edit(store: Store, selection: Selection, edits: Edits) -> Plan:
    cards = select(store, selection)
    if len(cards) > 1 and (edits.summary is not None or edits.add_aliases or edits.remove_aliases):
        raise LorefoldError(f"A summary or an alias is for one chunk, and {len(cards):,} were chosen.")
    editor = Editor(store, "edit", f"edited {described(cards)}")
    place = _place_called(store, edits.place) if edits.place else ""
    for card in cards:
        chunk = editor.edit(card.slug)
        if edits.summary is not None:
            _set_summary(chunk, edits.summary)
        for label, value in edits.fields.items():
            _set_field(chunk, editor.template_of(card.slug), label, value)
        # A folder's own place is often among those that are put in it.
        if edits.place is not None and not (card.slug == place and len(cards) > 1):
            _set_place(editor, chunk, place)
        _set_aliases(chunk, edits.add_aliases, edits.remove_aliases)
        _set_tags(chunk, edits.add_tags, edits.remove_tags)
    return editor.finish()


def plan_retype_all(store: Store, selection: Selection, type_id: str) -> Plan:
    cards = select(store, selection)
    editor = Editor(store, "retype", f"changed the type of {described(cards)} to {type_id.lower()}")
    for card in cards:
        retype(editor, card.slug, type_id.lower())
    return editor.finish()


def plan_retire_all(store: Store, selection: Selection, reason: str = "", successor: str = "") -> Plan:
    heir = find_live(store, successor).slug if successor else ""
    cards = [card for card in select(store, selection) if card.slug != heir]
    editor = Editor(store, "retire", f"retired {described(cards)}")
    for card in cards:
        retire(editor, card.slug, reason, heir)
    return editor.finish()


def _set_summary(chunk: Chunk, text: str) -> None:
    summary = given_words(plain(text), "summary")
    if len(summary) > SUMMARY_LIMIT:
        raise LorefoldError(f"A summary holds {SUMMARY_LIMIT} characters at most, and this has {len(summary):,}.")
    chunk.summary, chunk.stub = summary, False


def _set_field(chunk: Chunk, template: Template, label: str, text: str) -> None:
    spec = next((spec for name, spec in template.fields.items() if label_key(name) == label_key(label)), None)
    if not text.strip() and (spec or label in chunk.fields):
        clear_field(chunk, template, spec.name if spec else label)
        return
    if spec is None:
        has = ", ".join(template.fields) or "none"
        raise LorefoldError(f"{chunk.slug} is a {chunk.type}, which has no field {label}. Its fields are: {has}.")
    set_field(chunk, template, spec, text)


def _place_called(store: Store, wanted: str) -> str:
    card = find_live(store, wanted)
    if card.type not in PLACE_TYPES:
        raise LorefoldError(f"{card.slug} is a {card.type}, not a place.")
    return card.slug


def _set_place(editor: Editor, chunk: Chunk, place: str) -> None:
    seen: set[str] = set()
    above = editor.peek(place)
    while above and above.slug not in seen:
        if above.slug == chunk.slug:
            raise LorefoldError(f"{chunk.slug} cannot lie in {place}, which lies in it.")
        seen.add(above.slug)
        above = editor.peek(above.location)
    chunk.location = place
    chunk.related = [slug for slug in chunk.related if slug != place]


def _set_aliases(chunk: Chunk, added: Sequence[str], removed: Sequence[str]) -> None:
    for name in removed:
        kept = [alias for alias in chunk.aliases if name_key(alias.name) != name_key(name)]
        if len(kept) == len(chunk.aliases):
            raise LorefoldError(f'{chunk.slug} has no alias "{name}".')
        chunk.aliases = kept
    for name in (given_words(name, "alias") for name in added):
        if name_key(name) not in map(name_key, (chunk.name, *(alias.name for alias in chunk.aliases))):
            chunk.aliases.append(Alias(name, "hand-edited"))


def _set_tags(chunk: Chunk, added: Sequence[str], removed: Sequence[str]) -> None:
    tags = dict.fromkeys([*chunk.tags, *(given_words(tag_of(tag), "tag") for tag in added)])
    chunk.tags = [tag for tag in tags if tag not in map(tag_of, removed)]
