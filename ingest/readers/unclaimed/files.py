"""A single file that is plainly a program's own: by its name, its first line, or the keys of its data."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from lorefold.ingest.document import Reading
from lorefold.ingest.items import HEAD_BYTES, Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.reader import GENERAL, FileReader
from lorefold.ingest.readers.tables.values import load_as_written
from lorefold.ingest.readers.unclaimed.programs import any_of, programs
from lorefold.world.layout import YAML_SUFFIXES

_KEY_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_WORDING = re.compile(r"[^\W\d_]{2}[,.:;!?]? \W?[^\W\d_]|\A[^\W\d_a-z][^\W\d_A-Z]+\Z")  # two words, or a name
_PATH = re.compile(r"\A[^A-Z]*[a-z][|/][a-z]|\w[/\\]\w.*(?:/|\.[a-z]{2,4}\Z)")
_TEMPLATE_CODE = re.compile(r"\A---.*?^---|\{%.*?%\}|\{\{.*?\}\}|<script.*?</script>|<[^<>]*>", re.M | re.S)
_FRAMING_CODE = re.compile(r"\{%-? *(?:block|macro) |\{\{-? *(?:define|block) ")
_XML_ROOT = re.compile(r"\s*<\?xml[^>]*>\s*(?:<[!?][^>]*>\s*)*<(?:\w+:)?([\w.-]+)")
_OF_ASSETS = re.compile(r"(?:^|/)(?:assets|static)/.*(?:manifest|asset|sprite)[^/]*\.(?:json|csv)$", re.I)
_PICTURE = re.compile(r"\.(?:png|svg|webp|jpe?g)\b")
_BASE64 = re.compile(r"(?:data:\S+?,)?(?:[A-Za-z0-9+/]{400}|(?:[A-Za-z0-9+/]{60,80}\r?\n){5})")
_ONE_PATH = re.compile(r"[\w./\\-]+\.[a-z]{2,4}\s*")
_LINES_OF = {
    "some program's log": re.compile(r"\d\d:\d\d:\d\d.*\b(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL)\b"),
    "a list of files": re.compile(
        r"\A(?!.*://).*\w\.[a-z][a-z\d]{1,4}\s*$|\A[| ]*(?:[+\\]---\S|\|   \.\w)|\A(?:/\S*+\s*+)+$"
    ),
}
_SAMPLE = 5000  # values
_LEAST_WORDED = 0.01  # of many values; a sheet of game numbers still has a name for each few dozen
_FEW, _MANY = 20, 200
_SENTENCE = 40  # characters


@cache
def _names() -> list[tuple[re.Pattern[str], str]]:
    return [(any_of(patterns), what) for what, patterns in programs()["names"].items()]


def _what_it_is(item: Item) -> str:
    if what := next((what for pattern, what in _names() if pattern.match(item.name)), ""):
        return what
    if item.head.startswith((b"#!/", b"#! /")):
        return "a script"
    if _OF_ASSETS.search(item.path) and _PICTURE.search(item.start):
        return "a site's list of its own pictures"
    if item.suffix == ".html" and _FRAMING_CODE.search(item.start):
        return "a site builder's page template"
    if item.suffix == ".html" and "{%" in item.start and item.size < HEAD_BYTES:
        return "a site builder's page template" if len(_TEMPLATE_CODE.sub(" ", item.start).split()) < 2 * _FEW else ""
    if item.suffix in ("", ".txt") and (root := _XML_ROOT.match(item.start)) and root[1] != "html":
        return f"some program's XML (<{root[1]}>)"
    if item.suffix in ("", ".txt", ".log", ".jsonl") and (what := _what_lines_are(item.start)):
        return what
    return _what_data_is(_small_yaml(item) if item.suffix in YAML_SUFFIXES else item.maybe_json)


def _what_lines_are(text: str) -> str:
    if _BASE64.match(text):
        return "a picture or other file, encoded as text"
    lines = [line[:200] for line in text.splitlines() if any(map(str.isalnum, line))][: 2 * _FEW]
    if len(lines) > 1 and all(map(_ONE_PATH.fullmatch, lines)):
        return "a list of files"
    fitting = (what for what, line in _LINES_OF.items() if 3 * sum(map(bool, map(line.search, lines))) > 2 * len(lines))
    return next(fitting, "") if 2 * len(lines) >= _FEW else ""


def _small_yaml(item: Item) -> object:
    """Settings are short, and a long list is not worth parsing twice."""
    try:
        return load_as_written(item.text()) if item.size < 4 * HEAD_BYTES else None
    except InputError:
        return None


def _what_data_is(data: object) -> str:
    if not isinstance(data, dict | list):
        return ""
    for what, keys in programs()["keys"].items():
        if isinstance(data, dict) and all(key in data for key in keys):
            return str(what)
    values = list(islice(_values(data), _SAMPLE))
    worded = [value for _, value in values if isinstance(value, str) and _WORDING.search(value)]
    keys = {key for path, _ in values for key in path}
    # A list may be keyed by its names, with nothing but numbers below them.
    names = sum(bool(_WORDING.search(key)) for key in keys)
    if len(values) >= _MANY and len(worded) + names < _LEAST_WORDED * len(values):
        return "some program's data, with next to no words in it"
    texts = [value for _, value in values if isinstance(value, str)]
    if any(len(group) >= _FEW and 2 * sum(map(_is_path, group)) > len(group) for group in (texts, keys)):
        return "some program's index of files or ids"
    if sum(text.endswith(".md") for text in texts) >= _FEW and "name" not in keys:
        return "some program's report on notes"
    technical = {key for key in keys if not _settings().isdisjoint(map(str.lower, _KEY_WORD.findall(key)))}
    is_list = isinstance(data, list) or names > 1 or sum(path[-1:] == ("name",) for path, _ in values) > 1
    is_told = sum(len(value) >= _SENTENCE for value in worded) > 1
    is_settings = len(technical) >= 2 and 3 * len(technical) >= len(keys) and not is_list and not is_told
    return "some program's settings" if is_settings else ""


def _is_path(text: str) -> bool:
    return len(text) < 200 and bool(_PATH.search(text))


def _values(data: object) -> Iterator[tuple[tuple[str, ...], object]]:
    """Each plain value with its two nearest keys, the outermost values first."""
    pending: list[tuple[tuple[str, ...], object]] = [((), data)]
    for keys, value in pending:
        if len(pending) > 20 * _SAMPLE and isinstance(value, dict | list):
            continue
        if isinstance(value, dict):
            pending += [((*keys[-1:], str(key)), inner) for key, inner in value.items()]
        elif isinstance(value, list):
            pending += [(keys, inner) for inner in value[:_MANY]]
        else:
            yield keys, value


@cache
def _settings() -> frozenset[str]:
    return frozenset(programs()["settings"])


def _read(item: Item, tree: Tree) -> Reading:
    return Reading(skipped={item.path: f"it is {_what_it_is(item)}"})


# It is asked after every tool's own reader, and before those that take any JSON, YAML or text.
PROGRAM_FILE = FileReader(
    "program",
    (".csv", ".json", ".jsonl", ".html", *YAML_SUFFIXES),
    lambda item: bool(_what_it_is(item)),
    _read,
    GENERAL - 1,
)
