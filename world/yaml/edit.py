"""Changes values in YAML that a person has edited, and leaves every other line as it is."""

from __future__ import annotations

import io
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

from lorefold.world.yaml.outline import Span, code_lines, comments_in, indent_of, spans_of, value_lines
from lorefold.world.yaml.write import entry_lines, item_lines

Data = dict[str, Any]


def edited_texts(text: str, old: Data, new: Data) -> Iterator[str]:
    """Versions of `text`, which reads as `old`, that should read as `new`; the most faithful first.

    The caller takes the first that does: anchors and other rare syntax can defeat any of them.
    """
    lines = text.removesuffix("\n").split("\n")
    if (spliced := _edit_mapping(lines, old, new)) is not None:
        yield "\n".join([*spliced, ""])
    yield from _round_trip(text, old, new)
    comments = [comment.strip() for _, comment in comments_in(lines)]
    yield "\n".join([*comments, *(line for key in new for line in entry_lines(key, new[key], 0)), ""])


def _edit_mapping(lines: list[str], old: Data, new: Data) -> list[str] | None:
    spans = spans_of(lines)
    if not spans or isinstance(spans[0].key, int):
        return None
    present = {span.key for span in spans}
    # A new key goes after the nearest key that comes before it in our own order.
    added: dict[str | int | None, list[str]] = {}
    anchor = None
    for key, value in new.items():
        if key in present:
            anchor = key
        elif old.get(key) != value:
            added.setdefault(anchor, []).extend(entry_lines(key, value, spans[0].indent))
    result, done = [*lines[: spans[0].start], *added.get(None, ())], spans[0].start
    for span in spans:
        key, own = str(span.key), lines[span.start : span.end]
        if old.get(key) != new.get(key):
            fresh = entry_lines(key, new[key], span.indent) if key in new else []
            own = _edit_block(lines, span, old.get(key), new.get(key)) or _replace(own, fresh)
        result += [*lines[done : span.start], *own, *added.get(key, ())]
        done = span.end
    return result + lines[done:]


def _edit_block(lines: list[str], span: Span, old: Any, new: Any) -> list[str] | None:
    """The entry's lines with only the changed parts of its mapping or list rewritten, where that can be done."""
    _, inner = value_lines(lines, span)
    edited = None
    if isinstance(old, dict) and isinstance(new, dict):
        edited = _edit_mapping(inner, old, new)
    elif isinstance(old, list) and isinstance(new, list):
        edited = _edit_list(inner, str(span.key), old, new)
    if edited is None:
        return None
    if isinstance(span.key, str):
        return [lines[span.start], *edited]
    first = next(n for n, line in enumerate(edited) if not line.lstrip().startswith("#"))
    edited[first] = f"{' ' * span.indent}-{edited[first][span.indent + 1 :]}"
    return edited


def _edit_list(lines: list[str], key: str, old: list[Any], new: list[Any]) -> list[str] | None:
    spans = spans_of(lines)
    if len(spans) != len(old) or not spans or isinstance(spans[0].key, str):
        return None
    result, done = [], 0
    for was, now in _pair_up(old, new):
        if was is not None:
            result += lines[done : spans[was].start]
            done = spans[was].end
        own = [] if was is None else lines[spans[was].start : done]
        if was is None or now is None or old[was] != new[now]:
            fresh = [] if now is None else item_lines(key, new[now], spans[0].indent)
            edited = None if was is None or now is None else _edit_block(lines, spans[was], old[was], new[now])
            own = edited or _replace(own, fresh)
        result += own
    return result + lines[done:]


def _pair_up(old: list[Any], new: list[Any]) -> Iterator[tuple[int | None, int | None]]:
    """The position of each entry before and after, in order; None where it is absent."""
    matcher = SequenceMatcher(None, list(map(_identity, old)), list(map(_identity, new)))
    for _, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        shared = min(old_end - old_start, new_end - new_start)
        yield from ((old_start + step, new_start + step) for step in range(shared))
        yield from ((was, None) for was in range(old_start + shared, old_end))
        yield from ((None, now) for now in range(new_start + shared, new_end))


def _identity(entry: Any) -> str:
    if isinstance(entry, dict):
        return str(entry.get("text") or entry.get("name") or entry.get("label") or entry)
    return str(entry)


def _replace(own: list[str], fresh: list[str]) -> list[str]:
    """`fresh`, with the comments of the lines that it replaces: each after the same value, if that is still there."""
    result, above = list(fresh), []
    free = [number for number, _ in code_lines(fresh)]
    for code, comment in comments_in(own):
        value = code.rpartition(": ")[2].strip(" -")
        if value and free:
            number = next((n for n in free if fresh[n].endswith(value)), free[0])
            free.remove(number)
            result[number] += comment
        elif code and free and free[0] == 0:
            result[free.pop(0)] += comment
        else:
            above.append(" " * indent_of(own[0]) + comment.strip())
    return above + result


def _round_trip(text: str, old: Data, new: Data) -> Iterator[str]:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    yaml, stream = YAML(), io.StringIO()
    yaml.preserve_quotes, yaml.width = True, 1 << 20
    yaml.indent(mapping=2, sequence=4, offset=2)
    with suppress(YAMLError):
        document = yaml.load(text)
        for key in old.keys() - new.keys():
            document.pop(key, None)
        document.update({key: value for key, value in new.items() if old.get(key) != value})
        yaml.dump(document, stream)
        yield stream.getvalue()
