"""Loads type templates from the package and from a world, and settles which version of each is current."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from lorefold.world import layout
from lorefold.world.errors import ChunkError, YamlError
from lorefold.world.templates.template import NO_ANACHRONISM, SECRECY_BY_TIER, Template, TemplateFault, Types
from lorefold.world.templates.template_form import CHUNK_KEYS, QUERY_PARAMS, WRITE_PARAMS, template_from
from lorefold.world.yaml.outline import Outline, Where
from lorefold.world.yaml.read import load_yaml

CORE_TYPES = (
    *("character", "creature", "deity", "faction", "culture", "language", "location", "region", "plane"),
    *("item", "vehicle", "spell", "event", "conflict", "quest", "lore", "session", "map"),
)
KEPT_VERSIONS = f"{layout.TYPES}/Versions"


@cache
def core_types() -> Types:
    folder = Path(__file__).with_name("types")
    texts = {name: (folder / f"{name}.yaml").read_text(encoding="utf-8") for name in CORE_TYPES}
    return Types({name: template_from(load_yaml(text))._replace(core=True) for name, text in texts.items()})


def template_texts(root: Path) -> dict[str, str]:
    """Each template file of a world by its path."""
    texts = {}
    for folder in (layout.TYPES, KEPT_VERSIONS):
        for file in sorted((root / folder).glob("*.y*ml")):
            if file.is_file() and not file.name.startswith("."):
                texts[f"{folder}/{file.name}"] = file.read_bytes().decode("utf-8-sig", "replace").replace("\r\n", "\n")
    return texts


def load_types(root: Path) -> Types:
    return types_from(template_texts(root))


def types_from(texts: Mapping[str, str]) -> Types:
    """A template with an error is left out, and named in `faults`."""
    if not texts:
        return core_types()
    current = dict(core_types())
    versions: dict[tuple[str, str], Template] = {}
    faults = []
    for path, text in sorted(texts.items(), key=lambda entry: (entry[0].startswith(KEPT_VERSIONS), entry[0])):
        try:
            _add(template_from(load_yaml(text), path), current, versions)
        except YamlError as error:
            faults.append(TemplateFault(path, error.line, f"This is not valid YAML: {error.cause}."))
        except ChunkError as error:
            faults.append(TemplateFault(path, Outline(text).line_of(*error.where), f"{error.cause}."))
    for template in sorted(versions.values(), key=_precedence):
        if not _is_kept_copy(template) or template.id not in current:
            current[template.id] = template
    current = {name: current[name] for name in (*CORE_TYPES, *sorted(set(current) - set(CORE_TYPES)))}
    for template in (template for template in current.values() if template.path):
        outline = Outline(texts[template.path])
        doubts = _doubts(template, current)
        faults += [TemplateFault(template.path, outline.line_of("template", *at), why, False) for at, why in doubts]
    return Types(current, versions.values(), faults)


def _is_kept_copy(template: Template) -> bool:
    return template.path.startswith(KEPT_VERSIONS)


def _precedence(template: Template) -> tuple[bool, bool, list[int]]:
    """The last in this order is current: a draft never displaces a version that is in use."""
    return not _is_kept_copy(template), template.status != "draft", [int(n) for n in template.version.split(".")]


def _add(template: Template, current: dict[str, Template], versions: dict[tuple[str, str], Template]) -> None:
    if template.id in CORE_TYPES:
        current[template.id] = _extended(current[template.id], template)
        return
    known = versions.setdefault((template.id, template.version), template)
    if known is not template and not _is_kept_copy(template):
        raise ChunkError(f"{known.path} defines version {known.version} of {known.id} too", ("template", "version"))


def _extended(core: Template, extension: Template) -> Template:
    where = ("template", "entity", "properties")
    for at, spec in enumerate(extension.fields.values()):
        if spec.name in core.fields and spec._replace(stat=False) != core.fields[spec.name]._replace(stat=False):
            raise ChunkError(f"{core.id} is a core type, so its field {spec.name} cannot be replaced", (*where, at))
        if spec.required:
            raise ChunkError(f"{core.id} is a core type, so a field added to it cannot be required", (*where, at))
    if extension.status == "deprecated":
        raise ChunkError(f"{core.id} is a core type, so it cannot be deprecated", ("template", "status"))
    if extension.status == "draft":
        return core
    return core._replace(
        path=extension.path,
        fields={**extension.fields, **core.fields},
        relations={**core.relations, **extension.relations},
        cues=(*core.cues, *extension.cues),
        tools=(*core.tools, *extension.tools),
        rules=(*core.rules, *extension.rules),
        hints=(*core.hints, *extension.hints),
        columns=extension.columns or core.columns,
    )


def _doubts(template: Template, types: Mapping[str, Template]) -> Iterator[tuple[Where, str]]:
    defined = {NO_ANACHRONISM, SECRECY_BY_TIER, *(rule.name for rule in template.rules if rule.require)}
    for at, rule in enumerate(template.rules):
        if rule.name not in defined:
            yield ("rules", at), f"Nothing defines the rule {rule.name}, so it is not enforced. Give it a `require`."
        for condition in (*rule.require, *rule.when):
            if condition.field not in (*template.fields, *CHUNK_KEYS):
                yield (
                    ("rules", at),
                    f"The rule {rule.name} tests {condition.field}, which is no field of {template.id}.",
                )
    for relation in template.relations.values():
        for target in (target for target in relation.targets if target not in (*types, "*", "custom")):
            yield ("relations",), f"{relation.name} points at the type {target}, which this world does not have."
    for at, tool in enumerate(template.tools):
        known = (*template.fields, *CHUNK_KEYS, *(WRITE_PARAMS if tool.write else QUERY_PARAMS))
        for param in (param for param in tool.params if param not in known and template.verb_for(param) is None):
            yield ("tools", at), f"The tool {tool.name} has the parameter {param}, which means nothing and is left out."
