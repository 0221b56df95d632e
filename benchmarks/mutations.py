"""Damages a file at random: its bytes, its lines, or the structure of its JSON, YAML, XML or zip members."""

from __future__ import annotations

import gzip
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from random import Random
from typing import Any

import yaml

# fmt: off
ODD_TEXTS = [
    "", " ", "\n", ".", "..", "../..", "/", "-", "?", "#", "*", "|", "[[", "]]", "[[]]", "[[|]]", "[[a|b|c]]",
    "![[", "`", "```", "<", "</p>", "<table>", "&#0;", "&#xD800;", "{{", "\\", "'", '"', ":", "::", "%", "%00", "\0",
    "\x1b", "\x85", "\u2028", "\ufffe", "\u200b", "\u0301", "İ", "ß", "²", "٣", "½", "①", "🐉", "名", "No", "null",
    "~", "1:30", "CON", "NaN", "inf", "-1", "0", "1e999", "99999999999", "9" * 5000, "1/0", "2024-13-45",
    "x" * 400, "Ж" * 200, "a b " * 200, "[[name:", "[[id:x|y]]", "[[path:|]]", "http://[", "secret", "Thornhollow",
]
ODD_VALUES = [
    None, True, False, 0, -1, 1, 0.5, 10**12, 10**400, 1e308, float("nan"), float("inf"), "\ud800", "a\udfffb",
    [], {}, [None], [[]], [{}], [1, 2], ["a"], {"a": None}, {"name": {}}, {"": ""},
]
# fmt: on
_TOKEN = re.compile(r"""(?<==")[^"]*|(?<=>)[^<>]+|\d+(?:\.\d+)?|\w+""")
_ELEMENT = re.compile(r"<([\w:]+)[^<>]*?(?:/>|>.{0,600}?</\1>)| [\w:-]+=\"[^\"]*\"", re.S)
_STUTTERS, _STUTTER_LENGTH = 0.05, 30_000
_UNPARSABLE = (ValueError, yaml.YAMLError, RecursionError)


def mutate(content: bytes, name: str, random: Random) -> bytes:
    if not content or random.random() < 0.12:
        return _mutate_bytes(content, random)
    try:
        if content.startswith(b"PK\x03\x04"):
            return _mutate_zip(content, random)
        if content.startswith(b"\x1f\x8b"):
            return gzip.compress(mutate(gzip.decompress(content), "", random), mtime=0)
        text = content.decode()
    except (UnicodeDecodeError, zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError, RuntimeError):
        return _mutate_bytes(content, random)
    return _mutate_text(text, name, random).encode(errors="backslashreplace")


def _mutate_bytes(content: bytes, random: Random) -> bytes:
    at = random.randrange(len(content) + 1)
    if random.random() < 0.4:
        return content[:at]
    return content[:at] + random.randbytes(random.randrange(5)) + content[at + random.choice((0, 1, 4, 60)) :]


def _mutate_zip(content: bytes, random: Random) -> bytes:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    name = random.choice([*members, *(name for name in members if re.search("content|document|sheet", name))])
    if random.random() < 0.1:
        del members[name]
    else:
        members[name] = mutate(members[name], name, random)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, member in members.items():
            archive.writestr(zipfile.ZipInfo(name), member)
    return packed.getvalue()


def _mutate_text(text: str, name: str, random: Random) -> str:
    lines = text.split("\n")
    at = random.randrange(len(lines))
    try:
        if name.endswith((".yaml", ".yml")) and random.random() < 0.8:
            return yaml.safe_dump(_mutate_value(yaml.safe_load(text), random), sort_keys=False)
        if random.random() < 0.9:
            return json.dumps(_mutate_value(json.loads(text), random))
    except _UNPARSABLE:
        if re.fullmatch(r"[{\[].*[]}]", lines[at]) and len(lines) > 1:  # one JSON value a line
            lines[at] = _mutate_text(lines[at], "", random)
            return "\n".join(lines)
    if random.random() < _STUTTERS:
        return _stutter(text, random)
    if text.lstrip().startswith("<") and random.random() < 0.4:
        return _replace(_ELEMENT, text, random, lambda found: random.choice(("", found * 2)))
    if random.random() < 0.6:
        words = _TOKEN.findall(text) or [""]
        odd = random.choice(ODD_TEXTS)
        return _replace(
            _TOKEN, text, random, lambda found: random.choice((odd, odd, found + odd, random.choice(words)))
        )
    cut = random.randrange(len(lines[at]) + 1)
    choices = ([], [lines[at]] * 2, [random.choice(lines)], [lines[at][:cut]], [lines[at][cut:]], ["", lines[at]])
    lines[at : at + 1] = random.choice(choices)
    return "\n".join(lines)


def _stutter(text: str, random: Random) -> str:
    """A few characters, thousands of times over, find the patterns that take quadratic time."""
    at = random.randrange(len(text) + 1)
    piece = random.choice((text[at : at + random.choice((1, 2, 4, 8))], random.choice(ODD_TEXTS)[:8])) or " "
    return text[:at] + piece * (_STUTTER_LENGTH // len(piece)) + text[at:]


def _replace(pattern: re.Pattern[str], text: str, random: Random, replacement: Any) -> str:
    if not (matches := list(pattern.finditer(text))):
        return text
    found = random.choice(matches)
    return text[: found.start()] + replacement(found[0]) + text[found.end() :]


def _mutate_value(root: Any, random: Random) -> Any:
    places = list(_places(root))
    if not places:
        return random.choice(ODD_VALUES)
    holder, key = random.choice(places)
    roll = random.random()
    if roll < 0.12:
        del holder[key]
    elif roll < 0.25:  # a neighbour's value, which makes a record its own parent
        holder[key] = random.choice([value for value in _values(holder) if isinstance(value, str | int)] or [None])
    elif roll < 0.35:  # a value from elsewhere, which makes twins and longer cycles
        other, other_key = random.choice([place for place in places if place[1] in (key, "id", "_id")])
        holder[key] = json.loads(json.dumps(other[other_key], default=str))
    elif roll < 0.55 and isinstance(holder[key], str):
        holder[key] = _mutate_text(holder[key], "", random)
    elif roll < 0.6 and isinstance(holder, dict):
        holder[random.choice(ODD_TEXTS)] = holder.pop(key)
    else:
        holder[key] = json.loads(json.dumps(random.choice(random.choice((ODD_VALUES, ODD_VALUES, ODD_TEXTS)))))
    return root


def _values(holder: Any) -> list[Any]:
    return list(holder.values()) if isinstance(holder, dict) else holder


def _places(value: Any) -> Iterator[tuple[Any, Any]]:
    keys = list(value) if isinstance(value, dict) else range(min(len(value), 6)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from _places(value[key])
