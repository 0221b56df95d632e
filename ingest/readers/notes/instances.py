"""Instance files, which list things of one template's type."""

from __future__ import annotations

import re
from typing import Any

from lorefold.ingest.document import Document, Reading, escape
from lorefold.ingest.files.lenient_json import without_fence
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.reader import FileReader
from lorefold.mappers.draft import Hint, Link, Property
from lorefold.mappers.refs import by_id
from lorefold.world.errors import YamlError
from lorefold.world.layout import YAML_SUFFIXES
from lorefold.world.yaml.outline import Outline
from lorefold.world.yaml.read import load_yaml

_INSTANCES = re.compile(r"^instances:|[{,]\s*\"?instances\"?:\s*\[", re.M)
_NAMES_A_TEMPLATE = re.compile(r"(?:^|\A\s*\{\s*)\"?template\"?:[ \t]*[\"']?\w", re.M)
_NAMING_KEY = re.compile(r"(?:^|_)(?:title|name|code|id)$")
_IS_A_TEMPLATE = re.compile(r"^template:[ \t]*(?:#.*)?\n(?:.*\n){0,12}?[ \t]+id:", re.M)
_TIMES = {"valid_from": ("validFrom", "valid_from", "from"), "valid_until": ("validUntil", "valid_until", "until")}
_OWN_KEYS = frozenset(
    {"type", "to", "confidence", "secret", "properties", *_TIMES["valid_from"], *_TIMES["valid_until"]}
)


def _is_instance_file(item: Item) -> bool:
    return item.suffix != ".md" and bool(_NAMES_A_TEMPLATE.search(item.start) and _INSTANCES.search(item.start))


def _read_instances(item: Item, tree: Tree) -> Reading:
    text = without_fence(item.text())
    try:
        data = load_yaml(text)
    except YamlError as error:
        raise InputError(str(error)) from None
    if not isinstance(data, dict) or not isinstance(data.get("instances"), list):
        raise InputError("`instances` should be a list")
    outline = Outline(text)
    reading = Reading()
    for at, instance in enumerate(data["instances"]):
        locator = f"L{outline.line_of('instances', at)}"
        document = _document(instance if isinstance(instance, dict) else {"name": _as_text(instance)}, locator)
        if not isinstance(instance, dict):
            document.breaches.append("An instance should be `key: value` lines.")
        document.hints.append(Hint("user", str(data["template"])))
        document.system = "instances"
        document.setting = str(data.get("setting_id") or "")
        reading.documents.append(document)
    return reading


def _document(instance: dict[Any, Any], locator: str) -> Document:
    nested = instance.pop("properties") if isinstance(instance.get("properties"), dict) else {}
    values = {str(key): value for key, value in (instance | nested).items() if value is not None}
    relations = values.pop("relations", [])
    naming = [value for key, value in values.items() if _NAMING_KEY.search(key)]
    given = values.pop("name", None) or values.get("title") or [*naming, *values.values(), "Unnamed"][0]
    document = Document(str(given), locator=locator, role="record", shape="list", source_id=str(values.pop("id", "")))
    document.properties = [Property(label, escape(_as_text(value)), locator) for label, value in values.items()]
    for relation in _listed(relations):
        if isinstance(relation, dict) and relation.get("type") and relation.get("to"):
            document.links += [_link(relation | {"to": target}) for target in _listed(relation["to"])]
        else:
            document.breaches.append("Each relation needs `type` and `to`.")
    return document


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _link(relation: dict[Any, Any]) -> Link:
    link = Link(str(relation["type"]).upper(), by_id(str(relation["to"])), secret=bool(relation.get("secret")))
    for name, keys in _TIMES.items():
        setattr(link, name, next((str(relation[key]) for key in keys if relation.get(key) is not None), ""))
    if isinstance(confidence := relation.get("confidence"), int | float):
        link.confidence = confidence
    nested = relation["properties"] if isinstance(relation.get("properties"), dict) else {}
    link.properties = {str(k): _as_text(v) for k, v in (relation | nested).items() if k not in _OWN_KEYS}
    return link


def _as_text(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_as_text(entry)}" for key, entry in value.items())
    return ", ".join(map(_as_text, value)) if isinstance(value, list) else str(value)


def _is_template(item: Item) -> bool:
    return item.suffix in YAML_SUFFIXES and bool(_IS_A_TEMPLATE.search(item.start))


def _pass_over(item: Item, tree: Tree) -> Reading:
    return Reading(skipped={item.path: "a type template; an import adds no type, but `lorefold types add FILE` does"})


INSTANCES = FileReader("instances", (".yaml", ".yml", ".json"), _is_instance_file, _read_instances)
TEMPLATE = FileReader("template", YAML_SUFFIXES, _is_template, _pass_over)
