"""Adds or updates one instance of a template, as a template's write tool does."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.fields import set_field
from lorefold.changes.lifecycle.links import add_link
from lorefold.changes.plan import Plan
from lorefold.decide.kinds.weighing import guess_name
from lorefold.decide.lexicon import world_lexicon
from lorefold.mappers.foreign_ids import foreign_name
from lorefold.world.chunk import SUMMARY_LIMIT, Chunk, Relation
from lorefold.world.errors import LorefoldError
from lorefold.world.names import name_key
from lorefold.world.store import Store
from lorefold.world.templates.template import CARDINALITIES, Template
from lorefold.world.text import clip, plain, with_article


def plan_instance(
    store: Store, template: Template, values: Mapping[str, object], relations: Sequence[Relation]
) -> Plan:
    """`values` are fields, `name` and `summary`. A relation's `to` is a slug, a name or a foreign id."""
    texts = {name: plain(str(value)) for name, value in values.items() if value is not None}
    editor = Editor(store, "log")
    if slug := _existing(store, template, texts):
        chunk = editor.edit(slug)
    elif template.status == "deprecated":
        raise LorefoldError(f"{template.id} is deprecated, so it takes no new chunks.")
    elif name := texts.get("name") or texts.get(template.key_field, ""):
        chunk = _add(editor, name, template.id, f"{with_article(template.id.replace('_', ' '), capital=True)}.")
    else:
        raise LorefoldError(f"{with_article(template.id, capital=True)} needs a name.")
    editor.plan.title = f"logged {chunk.slug}"
    chunk.summary = clip(texts.get("summary") or chunk.summary, SUMMARY_LIMIT)
    for name, text in texts.items():
        if name not in ("name", "summary"):
            _set_field(chunk, store.types.of(chunk) or template, name, text)
    held = len(chunk.relations)
    chunk.aliases += template.key_aliases(chunk)
    for relation in relations:
        relation.type = relation.type.upper()
        relation.to, target_type = _target(editor, chunk, template, relation)
        if relation not in chunk.relations:
            _supersede(chunk.relations[:held], template, relation)
            chunk.relations.append(relation)
            add_link(chunk, relation.to, target_type)
    return editor.finish()


def _supersede(earlier: list[Relation], template: Template, new: Relation) -> None:
    """Where only one relation of a verb may stand, a new one ends the old."""
    if (spec := template.relations.get(new.type)) and CARDINALITIES[spec.cardinality][1] == 1 and not new.ended:
        for old in (old for old in earlier if old.type == new.type and not old.ended):
            old.superseded_by = new.to


def _existing(store: Store, template: Template, texts: Mapping[str, str]) -> str:
    key = template.key_field if template.key_field in texts else ""
    for card in store.catalog:
        if card.type == template.id and not card.retired:
            held = str(store.chunk(card.slug).fields.get(key, "")) if key else card.name
            if name_key(held) == name_key(texts.get(key or "name", "")):
                return card.slug
    return ""


def _add(editor: Editor, name: str, type_id: str, summary: str) -> Chunk:
    profile, tag = editor.store.profile, editor.store.types[type_id].tag
    chunk = Chunk(type_id, name, summary=summary, tags=[tag], canon_level=profile.canon_level, era=profile.era)
    editor.create(chunk, [tag])
    return chunk


def _set_field(chunk: Chunk, template: Template, name: str, text: str) -> None:
    if (spec := template.fields.get(name)) is None:
        raise LorefoldError(
            f"{with_article(template.id, capital=True)} has no field {name}. It has: {', '.join(template.fields)}."
        )
    set_field(chunk, template, spec, text)


def _target(editor: Editor, chunk: Chunk, template: Template, relation: Relation) -> tuple[str, str]:
    """The slug and type of the chunk that the relation means, which is a new stub if the world has none."""
    store, lexicon = editor.store, world_lexicon(editor.store)
    name, kind = foreign_name(relation.to, lexicon)
    if relation.to in store.catalog.by_slug or name_key(name) in store.catalog.by_name:
        named = [card for card in store.catalog.by_name.get(name_key(name), []) if card.type == kind]
        card = named[0] if len(named) == 1 else store.catalog.find(relation.to if not kind else name)
        return (store.catalog.follow(card.slug) or card).slug, card.type
    allowed = (
        [each for each in spec.targets if each in store.types]
        if (spec := template.relations.get(relation.type))
        else []
    )
    allowed = ["lore"] if spec and spec.awaits_types(store.types) else allowed
    guessed = guess_name(name, lexicon).type
    type_id = kind or (guessed if guessed in allowed or not allowed else allowed[0])
    stub = _add(editor, name, type_id, clip(f"Mentioned in {chunk.name}.", SUMMARY_LIMIT))
    stub.stub = True
    return stub.slug, type_id
