"""Chunks to and from plain YAML data.

Reading forgives what people type by hand (a bare string for a fact, one tag without a list, a number for a name) and
refuses only what has no sensible reading. A missing required key reads as empty, and `verify` reports it.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields
from itertools import compress
from operator import attrgetter, ne
from typing import Any, Generic, TypeVar

from lorefold.world.chunk import Alias, Chunk, Fact, Passage, Pin, Relation
from lorefold.world.errors import ChunkError, SchemaTooNew
from lorefold.world.layout import SCHEMA

T = TypeVar("T")
Convert = Callable[[Any], Any]


def _text(value: Any) -> str:
    if type(value) is str:
        return value
    if isinstance(value, dict | list):
        raise ChunkError("should be text; put it in quotes")
    return str(value).lower() if isinstance(value, bool) else str(value)


def _ref(value: Any) -> str:
    if type(value) is str and "/" not in value:
        return value
    return _text(value).rpartition("/")[2]


def _flag(value: Any) -> bool:
    # Anything but a clear no counts as yes, so that `secret: maybe` never leaks.
    return str(value).lower() not in ("false", "no", "off", "0", "")


def _revealed(value: Any) -> bool | int:
    if isinstance(value, int):
        return value
    if str(value).isdecimal():
        return int(value)
    if str(value).lower() in ("true", "yes", "false", "no"):
        return _flag(value)
    raise ChunkError("should be true, false or a session number")


def _number(value: Any) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise ChunkError("should be a number")
    return value


def _session(value: Any) -> int | str:
    return value if type(value) is int else _text(value)


def _mapping(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ChunkError("should be a mapping of `key: value` lines")
    return {str(key): entry for key, entry in value.items() if entry is not None}


def _schema(value: Any) -> int:
    if type(value) is not int:
        raise ChunkError(f"should be the number {SCHEMA}")
    if value > SCHEMA:
        raise SchemaTooNew(f"it has schema {value}, and this lorefold reads up to schema {SCHEMA}; upgrade lorefold")
    return value


def _list_of(convert: Convert) -> Convert:
    def read(value: Any) -> list[Any]:
        entries = []
        for position, entry in enumerate(value if type(value) is list else [value]):
            try:
                if entry is not None:
                    entries.append(convert(entry))
            except ChunkError as error:
                raise ChunkError(error.cause, (position, *error.where)) from None
        return entries

    return read


class KeyMap(Generic[T]):
    """How one dataclass maps to YAML keys, in the order in which they are written."""

    def __init__(self, kind: type[T], keys: dict[str, tuple[str, Convert]], bare: str = "") -> None:
        self.kind = kind
        self.keys = keys
        self.bare = bare
        self.required = {f.name: "" for f in fields(kind) if f.default is f.default_factory}  # type: ignore[arg-type]
        self.texts = {key: name for key, (name, convert) in keys.items() if convert is _text}
        self._values_of = attrgetter(*(name for name, _ in keys.values()))
        self._defaults = self._values_of(kind(**self.required))

    def read(self, data: Any) -> T:
        if type(data) is not dict or (self.bare and self.bare not in data):
            return self._read_bare(data)
        values: dict[str, Any] = self.required.copy()
        keys, texts = self.keys, self.texts
        for key, value in data.items():
            if type(value) is str and key in texts:
                values[texts[key]] = value
            elif (known := keys.get(key)) is None:
                values.setdefault("extra", {})[str(key)] = value
            elif value is not None:
                try:
                    values[known[0]] = known[1](value)
                except ChunkError as error:
                    raise ChunkError(error.cause, (key, *error.where)) from None
        return self.kind(**values)

    def _read_bare(self, data: Any) -> T:
        if not self.bare:
            raise ChunkError("should be a mapping of `key: value` lines")
        if isinstance(data, dict):
            if len(data) != 1 or next(iter(data)) in self.keys:
                raise ChunkError(f"lacks `{self.bare}`")
            # `- Motto: never yield` was meant as one line of text.
            ((label, rest),) = data.items()
            data = f"{label}:" if rest is None else f"{label}: {_text(rest)}"
        return self.kind(**{self.bare: _text(data)})

    def write(self, entry: T) -> Any:
        """The entry's data, less its defaults."""
        values = self._values_of(entry)
        data = dict(compress(zip(self.keys, values, strict=True), map(ne, values, self._defaults)))
        data.update(entry.extra)  # type: ignore[attr-defined]
        return data[self.bare] if len(data) == 1 and self.bare in data else data


def _plain(*names: str) -> dict[str, tuple[str, Convert]]:
    return {name: (name, _text) for name in names}


_SECRET: dict[str, tuple[str, Convert]] = {"secret": ("secret", _flag)}

ALIAS = KeyMap(Alias, {**_plain("name", "source", "ingest"), **_SECRET}, bare="name")
FACT = KeyMap(
    Fact,
    {
        **_plain("id", "text", "status", "reason", "quote"),
        "corrections": ("corrections", _list_of(_mapping)),
        **_plain("speaker", "section"),
        "session": ("session", _session),
        **_plain("source", "locator", "ingest", "disputes"),
        "supersededBy": ("superseded_by", _text),
        "history": ("history", _list_of(_mapping)),
        **_SECRET,
    },
    bare="text",
)
PASSAGE = KeyMap(Passage, {**_plain("section", "text", "source", "locator"), **_SECRET}, bare="text")
RELATION = KeyMap(
    Relation,
    {
        **_plain("type"),
        "to": ("to", _ref),
        "validFrom": ("valid_from", _text),
        "validUntil": ("valid_until", _text),
        "confidence": ("confidence", _number),
        "properties": ("properties", _mapping),
        **_plain("source", "disputes"),
        "supersededBy": ("superseded_by", _text),
        **_SECRET,
    },
)
PIN = KeyMap(
    Pin,
    {
        **_plain("label"),
        "x": ("x", _number),
        "y": ("y", _number),
        "target": ("target", _ref),
        **_plain("kind"),
        "note": ("note", _flag),
        **_SECRET,
    },
)
CHUNK = KeyMap(
    Chunk,
    {
        "schema": ("schema", _schema),
        **_plain("type", "name", "slug"),
        "aliases": ("aliases", _list_of(ALIAS.read)),
        **_plain("summary"),
        "keyFacts": ("facts", _list_of(FACT.read)),
        "fields": ("fields", _mapping),
        "tags": ("tags", _list_of(_text)),
        "canonLevel": ("canon_level", _text),
        **_plain("era", "setting"),
        "stub": ("stub", _flag),
        **_SECRET,
        "secretSections": ("secret_sections", _list_of(_text)),
        "revealed": ("revealed", _revealed),
        "wasSecret": ("was_secret", _flag),
        **_plain("retired"),
        "supersededBy": ("superseded_by", _ref),
        "subject": ("subject", _ref),
        "location": ("location", _ref),
        "characters": ("characters", _list_of(_ref)),
        "relatedLore": ("related", _list_of(_ref)),
        "relations": ("relations", _list_of(RELATION.read)),
        **_plain("image"),
        "pins": ("pins", _list_of(PIN.read)),
        "passages": ("passages", _list_of(PASSAGE.read)),
        "formerSlugs": ("former_slugs", _list_of(_text)),
        "templateVersion": ("template_version", _text),
        "sources": ("sources", _list_of(_text)),
        "createdBy": ("created_by", _text),
    },
)
ENTRY_SHAPES: dict[str, KeyMap[Any]] = {
    "aliases": ALIAS,
    "keyFacts": FACT,
    "relations": RELATION,
    "pins": PIN,
    "passages": PASSAGE,
}


def chunk_from_data(data: Any) -> Chunk:
    """Raises ChunkError, or SchemaTooNew before looking at anything else."""
    if isinstance(data, dict) and type(data.get("schema")) is int:
        _schema(data["schema"])
    return CHUNK.read(data)


def chunk_to_data(chunk: Chunk) -> dict[str, Any]:
    """The chunk as its file holds it, with empty and default values left out. It shares lists with the chunk."""
    data: dict[str, Any] = {"schema": chunk.schema, **CHUNK.write(chunk)}
    for key, shape in ENTRY_SHAPES.items():
        if key in data:
            data[key] = list(map(shape.write, data[key]))
    return data


def copy_chunk(chunk: Chunk) -> Chunk:
    """A copy that is safe to edit, at a fraction of the cost of `copy.deepcopy`."""
    return chunk_from_data(chunk_to_data(chunk))
