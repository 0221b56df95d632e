"""The world as Cypher, one statement a line.

`world.cypher` runs as it is in a database without schemas, such as Neo4j. One that needs tables, such as Ladybug,
takes `schema.cypher` first.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from lorefold.views.exports.records import public_aliases
from lorefold.views.publishing.edition import Edition
from lorefold.views.publishing.vault import own_tags
from lorefold.world.chunk import Chunk, Relation
from lorefold.world.time_ref import Calendar, parse_time

Value = str | int | float | bool | list[str]
Properties = dict[str, Value]

_NODE_COLUMNS = {
    **dict.fromkeys(("slug", "name", "summary", "era", "canonLevel", "setting"), "STRING"),
    **dict.fromkeys(("aliases", "tags", "facts", "secretFacts"), "STRING[]"),
    "secret": "BOOLEAN",
}
_EDGE_COLUMNS = {
    **dict.fromkeys(("validFrom", "validUntil", "validFrom_order", "validUntil_order"), "STRING"),
    "confidence": "DOUBLE",
    "secret": "BOOLEAN",
}
_LINE_BREAKS = re.compile(r"[\x00-\x1f\x85\u2028\u2029]+")


def render(edition: Edition) -> dict[str, bytes]:
    calendar = Calendar(edition.audience.store.profile.eras)
    schema, statements = [], []
    for type_id, chunks in edition.by_type().items():
        template = edition.audience.store.types.get(type_id)
        kinds = {
            n: k
            for n, k in (template.kinds if template else {}).items()
            if n.lower() not in map(str.lower, _NODE_COLUMNS)
        }
        columns = _NODE_COLUMNS | {name: "INT64" if kind == "int" else "STRING" for name, kind in kinds.items()}
        columns |= {f"{name}_order": "STRING" for name, kind in kinds.items() if kind == "time_ref"}
        schema.append(f"CREATE NODE TABLE {_label(type_id)} ({_columns(columns)}, PRIMARY KEY (`slug`));")
        statements += [f"CREATE (:{_label(type_id)} {_map(_node(chunk, kinds, calendar))});" for chunk in chunks]
    ends: dict[str, dict[str, None]] = {}
    for chunk in edition.chunks.values():
        for relation in (relation for relation in _relations(chunk) if relation.to in edition.chunks):
            verb = _name(re.sub(r"\W+", "_", relation.type).upper())
            start, end = _label(chunk.type), _label(edition.chunks[relation.to].type)
            ends.setdefault(verb, {})[f"FROM {start} TO {end}"] = None
            statements.append(
                f"MATCH (a:{start} {_map({'slug': chunk.slug})}), (b:{end} {_map({'slug': relation.to})}) "
                f"CREATE (a)-[:{verb} {_map(_edge(relation, calendar))}]->(b);"
            )
    schema += [
        f"CREATE REL TABLE {verb} ({', '.join(pairs)}, {_columns(_EDGE_COLUMNS)});" for verb, pairs in ends.items()
    ]
    files = {"schema.cypher": schema, "world.cypher": statements}
    return {name: "\n".join([*lines, ""]).encode("utf-8", "replace") for name, lines in files.items()}


def _node(chunk: Chunk, kinds: Mapping[str, str], calendar: Calendar) -> Properties:
    standing = [fact for fact in chunk.facts if fact.status != "disproven"]
    told = [
        (fact.text if fact.status == "authoritative" else f"({fact.status}) {fact.text}", fact.secret)
        for fact in standing
    ]
    node: Properties = {
        "slug": chunk.slug,
        "name": chunk.name,
        "summary": chunk.summary,
        "era": chunk.era,
        "canonLevel": chunk.canon_level,
        "setting": chunk.setting,
        "aliases": public_aliases(chunk),
        "tags": own_tags(chunk),
        "facts": [text for text, secret in told if not secret],
        "secretFacts": [text for text, secret in told if secret],
        "secret": chunk.secret,
    }
    for name, value in chunk.fields.items():
        if kinds.get(name) == "int" and type(value) is int:
            node[name] = value
        elif kinds.get(name, "int") != "int":
            node |= _with_order(name, str(value), calendar) if kinds[name] == "time_ref" else {name: str(value)}
    return node


def _edge(relation: Relation, calendar: Calendar) -> Properties:
    edge = _with_order("validFrom", relation.valid_from, calendar) | _with_order(
        "validUntil", relation.valid_until, calendar
    )
    if relation.confidence is not None:
        edge["confidence"] = float(relation.confidence)
    return edge | {"secret": relation.secret}


def _with_order(name: str, text: str, calendar: Calendar) -> Properties:
    """A time as written, and beside it as text that sorts."""
    time = parse_time(text)
    return {name: text, f"{name}_order": calendar.sort_key(time) if time else ""}


def _relations(chunk: Chunk) -> Iterator[Relation]:
    yield from chunk.relations
    yield from (
        Relation(verb, slug) for verb, slug in (("LOCATED_IN", chunk.location), ("ABOUT", chunk.subject)) if slug
    )
    named = {relation.to for relation in chunk.relations}
    yield from (Relation("RELATED_TO", slug) for slug in (*chunk.characters, *chunk.related) if slug not in named)
    yield from (Relation("SHOWS", pin.target, secret=pin.secret) for pin in chunk.pins if pin.target)


def _name(text: str) -> str:
    return "`" + re.sub(r"[`\\\s]", "_", text) + "`"


def _label(type_id: str) -> str:
    return _name("".join(word.capitalize() for word in re.split(r"[_-]", type_id)))


def _columns(columns: Mapping[str, str]) -> str:
    return ", ".join(f"{_name(name)} {kind}" for name, kind in columns.items())


def _map(properties: Mapping[str, Value]) -> str:
    return "{" + ", ".join(f"{_name(k)}: {_literal(v)}" for k, v in properties.items() if v not in ("", [])) + "}"


def _literal(value: Value) -> str:
    if isinstance(value, list):
        return "[" + ", ".join(map(_literal, value)) + "]"
    if isinstance(value, str):
        return "'" + _LINE_BREAKS.sub(" ", value).replace("\\", "\\\\").replace("'", "\\'") + "'"
    return str(value).lower()
