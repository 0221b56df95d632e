"""Writes YAML that people enjoy reading, and that loads to the same values under YAML 1.1 and 1.2.

No library does all of that: they leave `No` or `1:30` unquoted, escape `Þórr`, or lack block scalars.
"""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

LINE_WIDTH = 120

_UNPRINTABLE = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff"
_NO_BLOCK = re.compile(rf"[{_UNPRINTABLE}]")
_LOOKS_DEEP = re.compile(r"\n[-?: \t]{300}")  # the reader would take such a line for nesting, and refuse it
_ESCAPED = re.compile(rf'["\\\n\t{_UNPRINTABLE}]')
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}
_FLOW_SIGNS = re.compile(r"[][{},:?]")
_KEYWORDS = frozenset({"y", "n", "yes", "no", "on", "off", "true", "false", "null", "nan", "inf", "infinity"})
# Text that opens with a digit is plain only if some later letter rules out every number, date and time.
_WORD_AFTER_DIGIT = re.compile(r"\d.*[g-np-su-wyG-NP-SU-WY]")
# The concrete kinds come first, since asking an abstract one is slow.
_MAPPINGS = (dict, Mapping)
_COLLECTIONS = (list, tuple, *_MAPPINGS)
_TEXT = {str}
_ONE_LINE_ENTRIES = frozenset({"relations", "pins", "aliases", "corrections"})


def dump_yaml(data: Mapping[str, Any]) -> str:
    lines: list[str] = []
    _write_mapping(data, "", "", lines)
    return "\n".join(lines) + "\n"


def entry_lines(key: str, value: Any, indent: int) -> list[str]:
    """The lines of one `key: value` entry."""
    lines: list[str] = []
    _write_mapping({key: value}, " " * indent, " " * indent, lines)
    return "\n".join(lines).split("\n")


def item_lines(key: str, value: Any, indent: int) -> list[str]:
    """The lines of one entry in the list under `key`."""
    lines: list[str] = []
    _write_list([value], " " * indent, key in _ONE_LINE_ENTRIES, lines)
    return "\n".join(lines).split("\n")


@lru_cache(maxsize=256)  # the facts of a chunk repeat their source and section
def is_plain(text: str) -> bool:
    """Whether the text can stand as a block value without quotes."""
    if not text or not (text[0].isalpha() or _WORD_AFTER_DIGIT.match(text)):
        return False
    # Looking for one character is many times as quick as looking for two.
    if (":" in text and (": " in text or text[-1] == ":")) or ("#" in text and " #" in text):
        return False
    if text[-1] == " " or not text.isprintable():
        return False
    return len(text) > 8 or text.lower() not in _KEYWORDS


def quoted(text: str) -> str:
    return '"' + _ESCAPED.sub(lambda m: _ESCAPES.get(m[0]) or _escape(m[0]), text) + '"'


def scalar(value: Any) -> str:
    if isinstance(value, str):
        return value if is_plain(value) else quoted(value)
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return _float(value)
    return str(value) if isinstance(value, int) else quoted(str(value))


def _escape(character: str) -> str:
    return "\\ufffd" if "\ud800" <= character <= "\udfff" else f"\\u{ord(character):04x}"


def _float(value: float) -> str:
    if not math.isfinite(value):
        return ".nan" if math.isnan(value) else ".inf" if value > 0 else "-.inf"
    mantissa, mark, exponent = repr(value).partition("e")
    return f"{mantissa}.0e{exponent}" if mark and "." not in mantissa else repr(value)


@lru_cache(maxsize=1024)
def _flow_text(text: str) -> str:
    return text if is_plain(text) and not _FLOW_SIGNS.search(text) else quoted(text)


def _flow(value: Any) -> str:
    if isinstance(value, str):
        return _flow_text(value)
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, _MAPPINGS):
        return "{" + ", ".join(f"{_key(key)}: {_flow(entry)}" for key, entry in value.items()) + "}"
    return scalar(value)


@lru_cache(maxsize=1024, typed=True)
def _key(key: Any) -> str:
    # Pin axes stay bare: YAML 1.1 lists `y` as a boolean, but no loader in common use reads it as one.
    return "y" if key == "y" else _flow(key)


def _is_few_words(values: list[Any] | tuple[Any, ...]) -> bool:
    if {*map(type, values)} != _TEXT:
        return False
    words = "".join(values)
    return " " not in words and len(words) < LINE_WIDTH


@lru_cache(maxsize=256, typed=True)
def _entry_form(indent: str, *keys: Any) -> str:
    """The lines of a list's entry, for `%` to fill with plain values. Most facts and passages are written so."""
    return f"{indent}- " + f"\n{indent}  ".join(f"{_key(key).replace('%', '%%')}: %s" for key in keys)


def _write_mapping(data: Mapping[str, Any], first: str, indent: str, lines: list[str]) -> None:
    lead = first
    for key, value in data.items():
        if type(value) is str and is_plain(value):
            lines.append(f"{lead}{_key(key)}: {value}")
            lead = indent
            continue
        head = f"{lead}{_key(key)}:"
        lead = indent
        if type(value) is str:
            _write_awkward_text(value, head, indent + "  ", lines)
        elif not isinstance(value, _COLLECTIONS) or not value:
            lines.append(f"{head} {_flow(value)}")
        elif not isinstance(value, (list, tuple)):
            lines.append(head)
            _write_mapping(value, indent + "  ", indent + "  ", lines)
        elif _is_few_words(value) and len(line := f"{head} {_flow(value)}") <= LINE_WIDTH:
            lines.append(line)
        else:
            lines.append(head)
            _write_list(value, indent + "  ", key in _ONE_LINE_ENTRIES, lines)


def _write_list(values: list[Any] | tuple[Any, ...], indent: str, one_line: bool, lines: list[str]) -> None:
    for value in values:
        if type(value) is str:
            if is_plain(value):
                lines.append(f"{indent}- {value}")
            else:
                _write_awkward_text(value, f"{indent}-", indent + "  ", lines)
        elif not isinstance(value, _MAPPINGS) or not value:
            lines.append(f"{indent}- {_flow(value)}")
        elif not one_line and {*map(type, texts := tuple(value.values()))} == _TEXT and all(map(is_plain, texts)):
            lines.append(_entry_form(indent, *value) % texts)
        elif one_line and len(line := f"{indent}- {_flow(value)}") <= LINE_WIDTH:
            lines.append(line)
        else:
            _write_mapping(value, f"{indent}- ", indent + "  ", lines)


def _write_awkward_text(text: str, head: str, indent: str, lines: list[str]) -> None:
    if ("\n" in text or "[[" in text) and _fits_block(text):
        lines.append(f"{head} |" if text[-1] == "\n" else f"{head} |-")
        lines += [indent + line if line else "" for line in text.removesuffix("\n").split("\n")]
    else:
        lines.append(f"{head} {quoted(text)}")


def _fits_block(text: str) -> bool:
    if text[0].isspace() or text.removesuffix("\n")[-1].isspace():
        return False
    return not (_NO_BLOCK.search(text) or _LOOKS_DEEP.search(f"\n{text}"))
