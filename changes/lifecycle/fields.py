"""Sets a chunk's fields, and keeps them as hidden as its template had them."""

from __future__ import annotations

from lorefold.changes.lifecycle.facts import add_fact
from lorefold.changes.merging import field_fact
from lorefold.mappers.field_values import convert
from lorefold.world.chunk import Chunk
from lorefold.world.errors import LorefoldError
from lorefold.world.names import name_key
from lorefold.world.templates.template import FieldSpec, Template


def set_field(chunk: Chunk, template: Template, spec: FieldSpec, text: str) -> None:
    """A secret field's value is a secret fact."""
    value, is_whole = convert(" ".join(text.split()), spec) or ("", False)
    if not is_whole:
        wanted = "a short text" if spec.kind == "string" else spec.wanted
        raise LorefoldError(f'`{spec.name}` should be {wanted}, not "{text}".')
    if spec.secret:
        clear_field(chunk, template, spec.name)
        add_fact(chunk, field_fact(spec.name, value)).secret = True
    else:
        chunk.fields[spec.name] = value


def clear_field(chunk: Chunk, template: Template, name: str) -> None:
    chunk.fields.pop(name, None)
    if (held := template.secret_values(chunk).get(name)) is not None:
        stated = name_key(field_fact(name, held).text)
        chunk.facts = [fact for fact in chunk.facts if name_key(fact.text) != stated]


def mark_what_tiers_hid(chunk: Chunk, old: Template, heir: Chunk, new: Template) -> None:
    """`chunk` is about to become `heir`, or part of it. What only its old template kept from players becomes secret."""
    chunk.secret = chunk.secret or old.tier_of(chunk) not in ("public", new.tier_of(heir))
    for name in list(chunk.fields):
        if old.tier_of_field(name) not in ("public", new.tier_of_field(name) if name in new.fields else ""):
            add_fact(chunk, field_fact(name, chunk.fields.pop(name))).secret = True
