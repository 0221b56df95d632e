"""Front matter, read as its author meant it.

A YAML parser rejects much that note-takers write (`home: [[A]] in [[B]]`, a tab, a second colon) and converts what it
accepts (`007`, `[[A]]`). Reading by line keeps every value as written, and treats sound and broken headers alike.
"""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field, replace

from lorefold.ingest.files.lenient_json import load_loose_json

_FENCED = re.compile(r"\A\s*?^(---|\+\+\+)[ \t]*\n(.*?)^(?:\1|\.\.\.)[ \t]*(?:\n|\Z)", re.S | re.M)
_WIKI_JS = re.compile(r"<!-- ?TITLE: ?([^\n]*?) ?-->(?:\s*<!-- ?SUBTITLE: ?([^\n]*?) ?-->)?")  # version 1 shows both
_YAML_KEY = re.compile(r"""(\s*)(-\s+)?("[^"]+"|'[^']+'|[^\s"'#\[{:-][^:\n]{0,60}?)\s*::?(?:\s+|$|(?=\[))(.*)""")
_TOML_KEY = re.compile(r"""(\s*)()("[^"]+"|[\w.-]+)\s*=\s*(.*)""")
_FLOW_ENTRY = re.compile(r"""\s*("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|(?:\[\[[^][]*\]\]|[^,])++)\s*(?:,|$)""")
_QUOTED = re.compile(r"""(?:"((?:[^"\\]|\\.)*)"|'((?:[^']|'')*)')\s*(?:#.*)?""", re.S)
_BLOCK_SCALAR = re.compile(r"[|>][+\-\d]{0,2}")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5}|.)")
_COMMENT = re.compile(r"\s# .*")
_NOTHING = frozenset({"", "~", "null", "[]", "{}"})


@dataclass(slots=True)
class Entry:
    """`parent` holds the keys that this one is nested under, joined with full stops."""

    key: str
    line: int
    parent: str = ""
    values: list[str] = field(default_factory=list)


def split_front_matter(text: str) -> tuple[list[Entry], str]:
    """The header's entries, and the text with the header's lines blanked so that line numbers hold."""
    if titled := _WIKI_JS.match(text):
        rest = text[titled.end() :]
        return _wiki_js_entries(titled[1], titled[2] or "", rest), "\n" * titled[0].count("\n") + rest
    header = _FENCED.match(text)
    if not header:
        return [], text
    lines = _json_as_lines(header[2]) or header[2].split("\n")
    pattern = _TOML_KEY if header[1] == "+++" else _YAML_KEY
    first = next((line for line in lines if line.strip() and not line.lstrip().startswith("#")), None)
    if (first is None and header[2].strip()) or (first is not None and not pattern.fullmatch(first)):
        return [], text  # two rules with prose between them
    entries = _entries(lines, text.count("\n", 0, header.start(2)) + 1, pattern)
    return entries, "\n" * text.count("\n", 0, header.end()) + text[header.end() :]


def _wiki_js_entries(title: str, subtitle: str, text: str) -> list[Entry]:
    """The wiki fills in both for a new page, so a heading names the page better."""
    is_its_name = any(map(str.isalpha, title)) and not text.lstrip().startswith("# ")
    entries = [Entry("title" if is_its_name else "page title", 1, values=[title])]
    is_written = subtitle and not subtitle.startswith("A quick summary of")
    return [*entries, Entry("description", 2, values=[subtitle])] if is_written else entries


def _json_as_lines(header: str) -> list[str]:
    """Publishing plug-ins write the header as one JSON object."""
    value = load_loose_json(header) if header.lstrip().startswith("{") else None
    pairs = value.items() if isinstance(value, dict) else ()
    return [f"{key}: {json.dumps(entry, ensure_ascii=False)}" for key, entry in pairs]


def _entries(lines: list[str], first_line: int, pattern: re.Pattern[str]) -> list[Entry]:
    entries: list[Entry] = []
    parents: list[tuple[int, str]] = []
    at = 0
    while at < len(lines):
        line, number = lines[at], first_line + at
        at += 1
        bare = line.strip()
        if not bare or bare[0] == "#":
            continue
        if keyed := pattern.fullmatch(line):
            indent = len(keyed[1]) + len(keyed[2] or "")
            while parents and parents[-1][0] >= indent:
                parents.pop()
            entry = Entry(keyed[3].strip("\"'"), number, ".".join(key for _, key in parents))
            entries.append(entry)
            if value := keyed[4].strip():
                value, at = _whole_value(value, lines, at, indent)
                inner = _json_as_lines(value if value[-1] == "}" else value + "}") if value[0] == "{" else []
                entry.values = [] if inner else _values(value)
                entries += [replace(each, line=number, parent=entry.key) for each in _entries(inner, 0, _YAML_KEY)]
            else:
                parents.append((indent, entry.key))
        elif entries and bare != "}":
            entries[-1].values += _values(bare[1:].strip() if bare[:2].strip() == "-" else bare)
    return [entry for entry in entries if entry.values]


def _whole_value(value: str, lines: list[str], at: int, indent: int) -> tuple[str, int]:
    """A value with the lines that continue it, and the position after them."""
    is_block = bool(_BLOCK_SCALAR.fullmatch(value))
    is_open_list = value[0] == "[" and "]" not in value
    more = []
    while at < len(lines):
        line = lines[at]
        deeper = len(line) - len(line.lstrip()) > indent
        if is_block:
            continues = deeper or not line.strip()
        else:
            continues = (is_open_list and line.strip() == "]") or (deeper and not line.lstrip().startswith("- "))
        if not continues:
            break
        more.append(line.strip())
        at += 1
    if not is_block:
        return " ".join([value, *more]).strip(), at
    text = "\n".join(more).strip()
    text = re.sub(r"(?<!\n)\n(?!\n)", " ", text) if value[0] == ">" else text
    return "'" + text.replace("'", "''") + "'", at


def _values(value: str) -> list[str]:
    is_link = value.startswith("[[") and not value.startswith("[[[") and value.count("[[") == value.count("]]")
    if value[:1] == "[" and value[-1] == "]" and not is_link:
        found = [_unquoted(entry[1].strip()) for entry in _FLOW_ENTRY.finditer(value[1:-1])]
    else:
        found = [_unquoted(value)]
    return [entry for entry in found if entry not in _NOTHING]


def _unquoted(value: str) -> str:
    quoted = _QUOTED.fullmatch(value) if value[:1] in "\"'" else None
    if not quoted:
        return "" if value.startswith("# ") else _COMMENT.sub("", value).rstrip()
    if quoted[1] is None:
        return quoted[2].replace("''", "'").strip()
    return _ESCAPE.sub(_unescaped, quoted[1]).strip()


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    if len(code) > 1:
        point = int(code[1:], 16)
        return "" if 0xD800 <= point <= 0xDFFF else chr(point)
    return {"n": "\n", "t": " ", '"': '"', "\\": "\\"}.get(code, escape[0])
