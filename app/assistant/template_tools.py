"""The one runner behind every template's tools. A tool's parameters say what it does."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial

from lorefold.assistant.tool import DEFAULT_ROWS, LIMIT, Arguments, Schema, Tool, carried_out, text
from lorefold.changes.lifecycle.instances import plan_instance
from lorefold.views.audience.audience import Audience
from lorefold.views.query import Query, query
from lorefold.world.chunk import Relation
from lorefold.world.templates.conditions import Condition, parse_condition
from lorefold.world.templates.template import FieldSpec, Template, ToolSpec
from lorefold.world.templates.template_form import CHUNK_KEYS

_RELATION: Schema = {
    "type": "object",
    "properties": {key: {"type": "string"} for key in ("type", "to", "validFrom", "validUntil")},
    "required": ["type", "to"],
}


def tools_of(template: Template) -> Iterator[Tool]:
    for spec in template.tools:
        params = {name: schema for name in spec.params if (schema := _schema_of(name, spec, template))}
        required = tuple(name for name in params if name == template.key_field)
        action = "Adds or updates one" if spec.write else "Gets one" if required else "Lists each"
        description = " ".join([f"{action} {template.id.replace('_', ' ')}.", template.description, *template.hints])
        yield Tool(
            spec.name, description, partial(_write if spec.write else _read, template), params, required, spec.write
        )


def _schema_of(param: str, spec: ToolSpec, template: Template) -> Schema | None:
    if param in template.fields:
        return _field_schema(template.fields[param])
    if param in CHUNK_KEYS or template.verb_for(param) is not None:
        return {"type": "string"}
    if spec.write:
        fields = {name: _field_schema(field) for name, field in template.fields.items()}
        return {
            "properties": {"type": "object", "properties": {key: {"type": "string"} for key in CHUNK_KEYS} | fields},
            "relations": {
                "type": "array",
                "items": _RELATION,
                "description": f"verbs: {', '.join(template.relations)}",
            },
        }.get(param)
    names = ", ".join((*template.fields, *template.relations))
    return {
        "filter_by": {
            "type": ["object", "string"],
            "additionalProperties": {"type": ["string", "number"]},
            "description": f"{{field: value}} or 'field > value', on: {names}",
        },
        "sort_by": text("a field; a leading - puts the largest or newest first"),
        "limit": LIMIT,
        "era": text("an era"),
    }.get(param)


def _field_schema(spec: FieldSpec) -> Schema:
    if spec.kind == "enum":
        return {"type": "string", "enum": list(spec.values)}
    return {"type": "integer"} if spec.kind == "int" else text(spec.wanted)


def _read(template: Template, audience: Audience, args: Arguments) -> Mapping[str, object]:
    given = args.get("filter_by", {})
    tests = [parse_condition(part) for part in given.split(" and ")] if isinstance(given, str) and given else []
    equal = {name: value for name, value in args.items() if name not in ("filter_by", "sort_by", "limit", "era")}
    tests += [
        Condition(name, "=", str(value)) for name, value in (equal | (given if isinstance(given, dict) else {})).items()
    ]
    sort, _, direction = args.get("sort_by", "name").partition(" ")
    wanted = Query(
        template.id,
        where=tuple(test for test in tests if template.verb_for(test.field) is None),
        related=tuple((verb, test.operand) for test in tests if (verb := template.verb_for(test.field)) is not None),
        era=args.get("era", ""),
        sort=sort.lstrip("-"),
        descending=sort.startswith("-") or direction.lower().startswith("desc"),
        limit=args.get("limit", DEFAULT_ROWS),
    )
    return query(audience, wanted).to_json()


def _write(template: Template, audience: Audience, args: Arguments) -> Mapping[str, object]:
    values = {**args.get("properties", {}), **{k: v for k, v in args.items() if k not in ("properties", "relations")}}
    relations = [
        Relation(r["type"], r["to"], r.get("validFrom", ""), r.get("validUntil", "")) for r in args.get("relations", ())
    ]
    verbs = {name: verb for name in values if (verb := template.verb_for(name)) is not None}
    relations += [Relation(verb or "RELATED_TO", str(values.pop(name))) for name, verb in verbs.items()]
    return carried_out(plan_instance(audience.store, template, values, relations))
