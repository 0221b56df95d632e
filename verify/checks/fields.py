"""Checks a chunk's fields against the version of its template that it remembers, and against that template's rules."""

from __future__ import annotations

from collections.abc import Iterator

from lorefold.verify.finding import Finding
from lorefold.world.chunk import Chunk
from lorefold.world.disk.chunk_file import ChunkFile
from lorefold.world.store import Store
from lorefold.world.templates.template import Template
from lorefold.world.text import with_article
from lorefold.world.time_ref import Calendar


def check_fields(file: ChunkFile, store: Store) -> Iterator[Finding]:
    if (template := store.types.of(file.chunk)) is None:
        return
    faults = list(field_faults(file.chunk, template))
    if template.rules and not file.chunk.is_retired:
        faults += _rule_faults(file.chunk, template, Calendar(store.profile.eras))
    for name, message in faults:
        yield Finding("rule-violation", file.path, file.outline.line_of("fields", name), message, about=name)


def check_version(file: ChunkFile, store: Store) -> Iterator[Finding]:
    chunk = file.chunk
    current = store.types.get(chunk.type) if chunk.template_version and not chunk.is_retired else None
    if current and not current.core and chunk.template_version != current.version:
        message = (
            f"This is version {chunk.template_version} of {chunk.type}, and the template is at {current.version}. "
            "`lorefold types replay` offers the change for review."
        )
        yield Finding("outdated-template", file.path, file.outline.line_of("templateVersion"), message)


def field_faults(chunk: Chunk, template: Template) -> Iterator[tuple[str, str]]:
    """Each field that is unknown, of the wrong kind or missing, and how to mend it."""
    if template.core and not chunk.fields:
        return
    what = with_article(template.id if template.core else f"{template.id} (version {template.version})", capital=True)
    for name, value in chunk.fields.items():
        if (spec := template.fields.get(name)) is None:
            known = ", ".join(template.fields) or "none"
            yield (
                name,
                f"{what} has no field `{name}` (it has: {known}). State it under `keyFacts` instead.",
            )
        elif not spec.accepts(value):
            yield name, f"`{name}` should be {spec.wanted}. Correct it, or state it under `keyFacts` instead."
    if not (template.core or chunk.stub or chunk.is_retired):
        for spec in template.fields.values():
            if spec.required and spec.name not in chunk.fields and spec.name not in template.secret_values(chunk):
                where = f'as the secret fact "{spec.name}: …"' if spec.secret else "under `fields`"
                yield spec.name, f"{what} needs the field `{spec.name}`. Add it {where}."


def _rule_faults(chunk: Chunk, template: Template, calendar: Calendar) -> Iterator[tuple[str, str]]:
    values = {**template.secret_values(chunk), **chunk.fields, "name": chunk.name, "summary": chunk.summary}
    kinds = template.kinds
    for rule in template.rules if not chunk.stub else ():
        if all(condition.holds(values, kinds, calendar) for condition in rule.when):
            for condition in rule.require:
                if condition.holds(values, kinds, calendar) is False:
                    advice = rule.message or "Correct the field, or the template."
                    yield condition.field, f"The rule {rule.name} asks for `{condition}`. {advice}"
