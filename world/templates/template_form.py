"""Reads one template from its YAML, and checks it. Keys that only a graph database needs are passed over."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import Any

from lorefold.world import layout
from lorefold.world.errors import ChunkError, LorefoldError
from lorefold.world.templates import template as model
from lorefold.world.templates.conditions import Condition, parse_condition
from lorefold.world.templates.template import FieldSpec, RelationSpec, Rule, Template, ToolSpec
from lorefold.world.yaml.outline import Where

CHUNK_KEYS = ("name", "summary")  # a template may list them, but every chunk has them already
QUERY_PARAMS = ("filter_by", "sort_by", "limit", "era")
WRITE_PARAMS = ("properties", "relations")
_TYPE_ID = re.compile(r"[a-z][a-z0-9_-]{0,29}")
_IDENTIFIER = re.compile(r"[^\W\d][\w-]{0,63}")
_FOLDER = re.compile(r"\w(?:[\w -]*\w)?(?:/\w(?:[\w -]*\w)?)*")
_TARGETS = {"person": "character", "npc": "character", "pc": "character", "domain_entity": "custom", "any": "*"}
_CARDINALITY_WORDS = {
    "one": "exactly_one",
    "zero_or_one": "at_most_one",
    "optional": "at_most_one",
    "one_or_more": "at_least_one",
}


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|[\s-]+", "_", name).lower()


def template_from(data: Any, path: str = "") -> Template:
    """Raises ChunkError, whose `where` leads to the fault."""
    form = _Form(data, ()).part("template")
    type_id = form.text("id", _TYPE_ID, "lower-case letters, digits and _, 30 at most")
    entity, knowledge = form.part("entity"), form.part("npc_knowledge")
    fields = _fields(entity, knowledge)
    words = type_id.replace("-", "_").split("_")
    folder = form.text("folder", _FOLDER, "a folder's name", _plural("-".join(words).title()))
    if folder.partition("/")[0].lower() in map(str.lower, layout.NOT_CHUNK_FOLDERS):
        raise form.fault("is one of lorefold's own folders", "folder")
    times = [name for name, spec in fields.items() if spec.kind == "time_ref"] if entity.flag("temporal") else []
    return Template(
        type_id,
        folder,
        form.text("tag", default=words[-1]),
        version=form.text("version", re.compile(r"\d{1,6}(?:\.\d{1,6}){0,3}"), 'a number such as "1.0"', "1.0"),
        status=form.choice("status", model.STATUSES),
        description=form.text("description", default=""),
        path=path,
        lifespan=tuple(entity.texts("lifespan") or times[:2]),
        fields=fields,
        relations=_relations(form),
        cues=(
            *form.texts("cues"),
            *filter(None, [snake_case(entity.text("type_value", default="")).replace("_", " ")]),
        ),
        default_tier=knowledge.choice("default_tier", model.KNOWLEDGE_TIERS),
        tools=tuple(_tool(tool) for tool in form.parts("tools")),
        rules=tuple(_rules(form)),
        hints=tuple(form.texts("llm_hints")),
        columns=tuple(name for name in form.part("ui").texts("list_columns") if name in fields),
    )


class _Form:
    """One mapping of the file, which knows where it is."""

    def __init__(self, data: Any, where: Where) -> None:
        self.where = where
        if data is not None and not isinstance(data, dict):
            raise ChunkError(f"`{self._name}` should be `key: value` lines", where)
        self.data: dict[Any, Any] = data or {}

    @property
    def _name(self) -> str:
        return next((key for key in reversed(self.where) if isinstance(key, str)), "template")

    def fault(self, cause: str, key: str) -> ChunkError:
        return ChunkError(f"`{key}` {cause}", (*self.where, key))

    def part(self, key: str) -> _Form:
        return _Form(self.data.get(key), (*self.where, key))

    def entries(self, key: str) -> list[Any]:
        value = self.data.get(key)
        return value if isinstance(value, list) else [] if value is None else [value]

    def parts(self, key: str) -> Iterator[_Form]:
        return (_Form(entry, (*self.where, key, at)) for at, entry in enumerate(self.entries(key)))

    def texts(self, key: str) -> list[str]:
        """A line such as `- Ask: who?` loads as a mapping, and is put back together."""
        lines = (", ".join(f"{k}: {v}" for k, v in e.items()) if isinstance(e, dict) else e for e in self.entries(key))
        return [str(line).lower() if isinstance(line, bool) else str(line) for line in lines]

    def text(self, key: str, form: re.Pattern[str] | None = None, wanted: str = "", default: str | None = None) -> str:
        value = self.data.get(key)
        if value is None and default is None:
            raise self.fault(f"is missing from `{self._name}`", key)
        if value is not None and (isinstance(value, dict | list) or (form and not form.fullmatch(str(value)))):
            raise self.fault(f"should be {wanted or 'text'}", key)
        return str(default if value is None else value)

    def choice(self, key: str, choices: Collection[str]) -> str:
        value = self.text(key, default=next(iter(choices)))
        if (value := _CARDINALITY_WORDS.get(value, value)) not in choices:
            raise self.fault(f"is {value}, and should be one of: {', '.join(choices)}", key)
        return value

    def flag(self, key: str) -> bool:
        if not isinstance(value := self.data.get(key, False), bool):
            raise self.fault("should be true or false", key)
        return value


def _plural(name: str) -> str:
    if re.search(r"[^aeiou]y$", name):
        return f"{name[:-1]}ies"
    return name if name.endswith("s") else f"{name}s"


def _fields(entity: _Form, knowledge: _Form) -> dict[str, FieldSpec]:
    fields: dict[str, FieldSpec] = {}
    for entry in entity.parts("properties"):
        name, kind = entry.text("name", _IDENTIFIER, "one word"), entry.choice("type", model.FIELD_KINDS)
        flags = (entry.flag(key) for key in ("required", "unique", "secret", "stat"))
        if name in fields:
            raise entry.fault(f"repeats the field {name}", "name")
        if kind == "enum" and not entry.texts("values"):
            raise entry.fault("must list what an enum may be", "values")
        required, unique, secret, stat = flags
        values, former = tuple(entry.texts("values")), entry.text("was", default="")
        fields[name] = FieldSpec(name, kind, required, unique, secret, stat, values, former_name=former)
    for entry in knowledge.parts("field_overrides"):
        if (name := entry.text("field")) not in fields:
            raise entry.fault(f"is {name}, which is not among the properties", "field")
        fields[name] = fields[name]._replace(min_tier=entry.choice("min_tier", model.KNOWLEDGE_TIERS))
    return {name: spec for name, spec in fields.items() if name not in CHUNK_KEYS}


def _relations(form: _Form) -> dict[str, RelationSpec]:
    """A verb that is listed twice takes the targets of both."""
    relations: dict[str, RelationSpec] = {}
    for entry in form.parts("relations"):
        verb = entry.text("name", _IDENTIFIER, "one word, such as GIVEN_BY").upper()
        targets = [_TARGETS.get(word, word) for word in map(snake_case, entry.texts("to_type"))] or ["*"]
        narrower = entry.texts("to_discriminator")
        targets = [each for target in targets for each in (narrower if target == "custom" and narrower else [target])]
        cardinality = entry.choice("cardinality", model.CARDINALITIES)
        if earlier := relations.get(verb):
            targets = [*earlier.targets, *targets]
            cardinality = cardinality if cardinality == earlier.cardinality else "many"
        relations[verb] = RelationSpec(verb, tuple(dict.fromkeys(targets)), cardinality)
    return relations


def _tool(entry: _Form) -> ToolSpec:
    name = entry.text("name", re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,63}"), "one word in ASCII")
    return ToolSpec(name, tuple(entry.texts("params")), entry.flag("write"))


def _rules(form: _Form) -> Iterator[Rule]:
    for at, given in enumerate(form.entries("rules")):
        if isinstance(given, str):
            yield Rule(given)
            continue
        entry = _Form(given, (*form.where, "rules", at))
        require, when = (tuple(_conditions(entry, key)) for key in ("require", "when"))
        yield Rule(entry.text("name"), require, when, entry.text("message", default=""))


def _conditions(entry: _Form, key: str) -> Iterator[Condition]:
    for text in entry.texts(key):
        try:
            yield parse_condition(text)
        except LorefoldError as error:
            raise entry.fault(f"cannot be read: {str(error).rstrip('.')}", key) from None
