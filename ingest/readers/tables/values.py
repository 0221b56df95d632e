"""JSON and YAML values: loading them as they were written, and putting nested ones into words."""

from __future__ import annotations

import json
import re
from typing import Any

from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.tables.cells import as_markdown, as_written
from lorefold.world.errors import YamlError
from lorefold.world.yaml.read import load_yaml

ABILITY_SCORES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
DEEPEST = 60

# Plain scalars that a typed loader would change: 007, 0x1F, +5, 1.50, 1e3, .inf.
_CONVERTED = re.compile(
    r"(?:^|[:,[-] |\[)[ ]*(?:-?0[\dxo]\w*|\+[\d.]+|-?\d*\.\d*0"
    r"|-?[\d.]+[eE][-+]?\d+|-?\.(?i:inf|nan)|\d+_[\d_]+)[ ]*(?:$|[],}#])",
    re.M,
)
_MOST_NODES = 2_000_000
_LONG_ITEM = 60  # characters


def load_as_written(text: str) -> Any:
    """A YAML value in which `007` is still "007". Of a repeated key's values, all are kept."""
    try:
        value = load_yaml(text)
        if not _CONVERTED.search(text):
            return value
    except YamlError as error:
        if "duplicate" not in str(error):
            raise InputError(f"not valid YAML: {error}") from None
    return _load_untyped(text)


def load_json_lines(text: str) -> list[Any]:
    values = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                values.append(json.loads(line, strict=False))
        except (ValueError, RecursionError):
            raise InputError(f"line {number}: not valid JSON") from None
    return values


def in_words(value: Any, depth: int = 0) -> str:
    """Any value as inline Markdown: a list joined with commas, and a mapping as "key: value; key: value"."""
    if depth > DEEPEST:
        raise InputError(f"it is nested more than {DEEPEST} levels deep")
    if isinstance(value, list):
        parts = [words for part in value if (words := in_words(part, depth + 1))]
        return ("\n\n" if any(len(part) > _LONG_ITEM for part in parts) else ", ").join(parts)
    if isinstance(value, dict):
        told = {str(key): words for key, part in value.items() if (words := in_words(part, depth + 1))}
        name = told.pop("name", "")
        if name and len(told) <= 1:
            return ": ".join([name, *told.values()])
        details = "; ".join(f"{as_markdown(key)}: {words}" for key, words in told.items())
        return f"{name} ({details})" if name else details
    return as_markdown(as_written(value))


def _load_untyped(text: str) -> Any:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    try:
        budget = [_MOST_NODES]
        documents = [_untyped(node, budget) for node in YAML(typ="safe").compose_all(text)]
    except (YAMLError, RecursionError) as error:
        raise InputError(f"not valid YAML: {' '.join(str(error).split())}") from None
    return documents[0] if len(documents) == 1 else documents


def _untyped(node: Any, budget: list[int]) -> Any:
    budget[0] -= 1 + len(node.value) // _LONG_ITEM
    if budget[0] < 0:
        raise InputError("its YAML aliases expand without end")
    if node.id == "scalar":
        return {"null": None, "bool": node.value.lower() == "true"}.get(str(node.tag).rpartition(":")[2], node.value)
    if node.id == "sequence":
        return [_untyped(part, budget) for part in node.value]
    mapping: dict[str, Any] = {}
    inherited: dict[str, Any] = {}
    for key_node, value_node in node.value:
        key, value = str(key_node.value), _untyped(value_node, budget)
        if key == "<<" and isinstance(value, dict):
            inherited |= value
        elif key in mapping and mapping[key] != value:
            mapping[key] = [*listed(mapping[key]), *listed(value)]
        else:
            mapping[key] = value
    return inherited | mapping


def listed(value: Any) -> list[Any]:
    """For a key that may hold nothing, one value or several."""
    return value if isinstance(value, list) else [] if value is None else [value]
