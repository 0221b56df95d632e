"""Adds type templates to a world, keeps their old versions, and replays chunks from one version to the next."""

from __future__ import annotations

from lorefold.changes.editor import Editor
from lorefold.changes.merging import refit_fields
from lorefold.changes.plan import Plan
from lorefold.changes.review.reviews import new_review, open_review
from lorefold.verify.checks.fields import field_faults
from lorefold.world import layout
from lorefold.world.chunk import Chunk
from lorefold.world.disk.codec import copy_chunk
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store
from lorefold.world.templates.template import Template
from lorefold.world.templates.template_files import CORE_TYPES, template_texts, types_from
from lorefold.world.templates.template_form import snake_case

REPLAY = "replay"

_SCAFFOLD = """\
template:
  id: {id}
  version: "1.0"
  status: active                # active, draft or deprecated
  description: What one {words} is.
  tags: [{provenance}]
  cues: [{words}]               # words that name it in a folder, a title or a column
  entity:
    properties:                 # string, text, int, enum or time_ref; required, unique, secret
      - {{name: status, type: enum, values: [open, closed]}}
      - {{name: started_at, type: time_ref}}
      - {{name: ended_at, type: time_ref}}
    temporal: true              # it exists from its first time_ref to its second
  relations:
    - {{name: INVOLVES, to_type: [character, faction], cardinality: many}}
  rules:
    - no-anachronism-participation
  tools:
    - {{name: list_{id}, params: [filter_by, sort_by, limit]}}
"""
_EXTENSION = """\
template:
  id: {id}                      # a core type: what is here is added to it
  tags: [{provenance}]
  cues: []
  entity:
    properties: []              # as in {{name: renown, type: int}}
  relations: []                 # as in {{name: BORDERS, to_type: {id}}}
"""


def plan_new_type(store: Store, name: str) -> Plan:
    """A template to fill in; for a core type, one that extends it."""
    type_id = snake_case(name)
    form = _EXTENSION if type_id in CORE_TYPES else _SCAFFOLD
    if type_id in store.types and (path := store.types[type_id].path):
        raise LorefoldError(f"{path} defines {type_id} already.")
    return plan_add_type(
        store, form.format(id=type_id, words=type_id.replace("_", " "), provenance=layout.PROVENANCE), name
    )


def plan_add_type(store: Store, text: str, origin: str) -> Plan:
    """Checks a template and copies it into the world. A new version goes beside the old one."""
    alone = types_from({origin: text})
    if errors := [fault for fault in alone.faults if fault.is_error]:
        raise LorefoldError(str(errors[0]))
    if not alone.own:
        raise LorefoldError(f"{origin} is a draft for a core type, and would change nothing.")
    (template,) = alone.own
    same = store.types.versions.get((template.id, template.version))
    path = f"{layout.TYPES}/{template.id}.yaml"
    if template_texts(store.root).get(same.path if same else path) == text:
        return Plan(store.root, "types")
    if same or (template.core and store.has(path)):
        raise LorefoldError(
            f"{same.path if same else path} holds this version of {template.id}. Edit it, or raise `version`."
        )
    path = f"{layout.TYPES}/{template.id}-{template.version}.yaml" if store.has(path) else path
    editor = Editor(store, "types", f"added {path}")
    editor.write(path, text.encode())
    return editor.finish()


def plan_replay_reviews(store: Store, type_id: str | None = None) -> Plan:
    """Opens a review for each chunk that remembers another version of its template than the current one."""
    editor = Editor(store, "types", "offered chunks for replay")
    for template in (each for each in store.types.own if type_id in (None, each.id) and not each.core):
        for card in (card for card in store.catalog if card.type == template.id and not card.retired):
            chunk = store.load(card.path).chunk
            if chunk.template_version not in ("", template.version):
                question = f"Replay {chunk.name} from version {chunk.template_version} to {template.version}?"
                open_review(editor, new_review(REPLAY, [chunk.slug], question, _effects(chunk, template)))
    return editor.finish()


def replay(chunk: Chunk, template: Template) -> None:
    """Renames fields, and turns into facts those that the version no longer takes."""
    for spec in template.fields.values():
        if spec.former_name in chunk.fields and spec.name not in chunk.fields:
            chunk.fields[spec.name] = chunk.fields.pop(spec.former_name)
        if spec.kind == "int" and str(chunk.fields.get(spec.name, "")).isdecimal():
            chunk.fields[spec.name] = int(chunk.fields[spec.name])
        elif spec.kind != "int" and spec.name in chunk.fields:
            chunk.fields[spec.name] = str(chunk.fields[spec.name])
    refit_fields(chunk, template)
    chunk.template_version = template.version


def _effects(chunk: Chunk, template: Template) -> list[str]:
    after = copy_chunk(chunk)
    replay(after, template)
    renamed = {spec.former_name: spec.name for spec in template.fields.values() if spec.name in after.fields}
    gone = [name for name in chunk.fields if name not in after.fields]
    effects = [f"{name} becomes {renamed.get(name, 'a fact')}" for name in gone]
    effects += [f"first: {message}" for _, message in field_faults(after, template)]
    return effects or ["no field changes"]
