"""A type template: what one kind of chunk may hold. Core types and a world's own have the same form."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from lorefold.world.chunk import Alias, Chunk, FieldValue
from lorefold.world.errors import LorefoldError
from lorefold.world.names import name_key
from lorefold.world.templates.conditions import Condition
from lorefold.world.text import plain
from lorefold.world.time_ref import Span, parse_time, span_of

FIELD_KINDS = ("string", "text", "int", "enum", "time_ref")
STATUSES = ("active", "draft", "deprecated")
KNOWLEDGE_TIERS = ("public", "outer_circle", "inner_circle")
# The fewest and the most open relations of one verb.
CARDINALITIES = {"many": (0, None), "exactly_one": (1, 1), "at_most_one": (0, 1), "at_least_one": (1, None)}
NO_ANACHRONISM = "no-anachronism-participation"
SECRECY_BY_TIER = "secrecy-honors-npc-tier"
# Verbs that lorefold itself writes, and that every type may therefore use.
COMMON_VERBS = frozenset({"RELATED_TO", "LOCATED_IN", "ABOUT", "EXISTS_IN"})


class FieldSpec(NamedTuple):
    """`stat` marks a game number, which an import keeps only where the world plays that game."""

    name: str
    kind: str = "string"
    required: bool = False
    unique: bool = False
    secret: bool = False
    stat: bool = False
    values: tuple[str, ...] = ()
    min_tier: str = ""
    former_name: str = ""  # what the version before called it

    def accepts(self, value: object) -> bool:
        """A number typed where text is wanted (`age: 34`) is taken as that text."""
        if self.kind == "int":
            return type(value) is int
        if self.kind == "time_ref":
            return isinstance(value, str | int) and parse_time(str(value)) is not None
        return str(value) in self.values if self.kind == "enum" else isinstance(value, str | int | float)

    @property
    def wanted(self) -> str:
        """What it accepts, in words."""
        kinds = {"int": "a whole number", "time_ref": "a time such as 3rd_age.year_385"}
        return f"one of: {', '.join(self.values)}" if self.kind == "enum" else kinds.get(self.kind, "text")


class RelationSpec(NamedTuple):
    """`targets` are type ids; `*` is any type and `custom` any that is not core."""

    name: str
    targets: tuple[str, ...] = ("*",)
    cardinality: str = "many"

    def allows(self, target: Template) -> bool:
        """Other engines have no regions, so where they ask for a location, a region serves."""
        counts_as = ("*", target.id, *["custom"] * (not target.core), *["location"] * (target.id == "region"))
        return any(type_id in self.targets for type_id in counts_as)

    def awaits_types(self, known: Container[str]) -> bool:
        """Whether it points only at types that the world does not have, so that no target could be right."""
        return not any(target in known or target in ("*", "custom") for target in self.targets)


class ToolSpec(NamedTuple):
    name: str
    params: tuple[str, ...] = ()
    write: bool = False


class Rule(NamedTuple):
    """A core rule's name, or conditions that must hold `when` others do."""

    name: str
    require: tuple[Condition, ...] = ()
    when: tuple[Condition, ...] = ()
    message: str = ""


class Template(NamedTuple):
    """`tag` is the recall tag of last resort, and `cues` are words that name the type in a folder, title or column."""

    id: str
    folder: str
    tag: str
    version: str = "1.0"
    status: str = "active"
    description: str = ""
    core: bool = False
    path: str = ""  # the world's file that defines or extends it
    lifespan: tuple[str, ...] = ()  # the fields that hold when one begins and ends
    fields: Mapping[str, FieldSpec] = {}
    relations: Mapping[str, RelationSpec] = {}
    cues: tuple[str, ...] = ()
    default_tier: str = "public"
    tools: tuple[ToolSpec, ...] = ()
    rules: tuple[Rule, ...] = ()
    hints: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()  # the fields that a list shows

    @property
    def kinds(self) -> dict[str, str]:
        return {name: spec.kind for name, spec in self.fields.items()}

    @property
    def key_field(self) -> str:
        """The field that tells one of this type from all others, if there is one."""
        return next((name for name, spec in self.fields.items() if spec.unique), "")

    def key_aliases(self, chunk: Chunk) -> list[Alias]:
        """A code such as "S-17" is a name for its chunk too."""
        key = str(chunk.fields.get(self.key_field, ""))
        names = {name_key(name) for name in (chunk.name, *(alias.name for alias in chunk.aliases))}
        is_new_name = any(map(str.isalpha, key)) and name_key(key) not in names
        return [Alias(key)] if is_new_name and not self.fields[self.key_field].secret else []

    def secret_values(self, chunk: Chunk) -> dict[str, FieldValue]:
        """The secret fields, read back from the facts ("True patron: the duke.") and passages that hold them."""
        specs = {_squeezed(name): spec for name, spec in self.fields.items() if spec.secret}
        if not specs:
            return {}
        stated = [
            fact.text.removesuffix(".").partition(": ")[::2] for fact in chunk.facts if fact.status != "disproven"
        ]
        stated += [(passage.section, plain(passage.text)) for passage in chunk.passages]
        found = ((specs[_squeezed(label)], value) for label, value in stated if _squeezed(label) in specs)
        return {spec.name: int(value) if spec.kind == "int" and value.isdecimal() else value for spec, value in found}

    def verb_for(self, param: str) -> str | None:
        """The relation that a tool's parameter asks about: `given_by`, or `target_id` for TARGETS.

        Any other `*_id` asks about links of every kind, which is the empty verb.
        """
        stem = param.upper().removesuffix("_ID")
        if param in self.fields:
            return None
        return next((v for v in (stem, f"{stem}S") if v in self.relations), None if stem == param.upper() else "")

    def has_rule(self, name: str) -> bool:
        return any(rule.name == name for rule in self.rules)

    def bounds_of(self, chunk: Chunk) -> tuple[FieldValue | None, FieldValue | None]:
        """When it begins and ends, as written."""
        start, end = (*map(chunk.fields.get, self.lifespan), None, None)[:2]
        return start, end

    def existence(self, chunk: Chunk) -> Span:
        """Only from bounds that are a `time_ref`, since a campaign's own era may count down without saying so."""
        from lorefold.world.dates import span_between  # its patterns are slow to compile

        bounds = self.bounds_of(chunk)
        return Span(*(time and date for time, date in zip(span_of(*bounds), span_between(*bounds), strict=True)))

    def tier_of_field(self, name: str) -> str:
        """Who may be told its value."""
        return (self.fields[name].min_tier if name in self.fields else "") or self.default_tier

    def tier_of(self, chunk: Chunk) -> str:
        """Who may know that the chunk exists, by its `secrecy` field. An unknown word is taken as the strictest."""
        word = str(chunk.fields.get("secrecy", "public")) if self.has_rule(SECRECY_BY_TIER) else "public"
        return next((tier for tier in KNOWLEDGE_TIERS if word.startswith(tier)), KNOWLEDGE_TIERS[-1])


def _squeezed(label: str) -> str:
    return name_key(label).replace(" ", "")


class TemplateFault(NamedTuple):
    """An error keeps its template from loading; a warning does not."""

    path: str
    line: int
    message: str
    is_error: bool = True

    def __str__(self) -> str:
        return f"{self.path}, line {self.line}: {self.message}"


class Types(Mapping[str, Template]):
    """The current template of each type in a world, core types first. `versions` holds the others too."""

    def __init__(
        self, current: Mapping[str, Template], versions: Iterable[Template] = (), faults: Iterable[TemplateFault] = ()
    ) -> None:
        self._templates = dict(current)
        self.versions = {(template.id, template.version): template for template in versions}
        self.faults = list(faults)

    def __getitem__(self, type_id: str) -> Template:
        return self._templates[type_id]

    def __contains__(self, type_id: object) -> bool:
        return type_id in self._templates

    def __iter__(self) -> Iterator[str]:
        return iter(self._templates)

    def __len__(self) -> int:
        return len(self._templates)

    @cached_property
    def own(self) -> list[Template]:
        """Those that the world defines or extends."""
        return [template for template in self._templates.values() if template.path]

    def of(self, chunk: Chunk) -> Template | None:
        """The version that the chunk remembers, else the current one."""
        return self.versions.get((chunk.type, chunk.template_version)) or self._templates.get(chunk.type)

    def called(self, type_id: str) -> Template:
        """The type that a user means by this id."""
        if type_id not in self:
            raise LorefoldError(f'There is no type "{type_id}". Use one of: {", ".join(self)}.')
        return self[type_id]

    def path_for(self, type_id: str, stem: str) -> str:
        """Where the chunk with this `<Subject>-<tag>` belongs."""
        return f"{self[type_id].folder}/{stem}.{type_id}.yaml"
