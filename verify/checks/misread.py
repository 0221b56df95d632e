"""Finds hand-typed lines that YAML reads otherwise than they were meant."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lorefold.verify.finding import Finding, Repair
from lorefold.world.disk.chunk_file import ChunkFile
from lorefold.world.store import Store
from lorefold.world.yaml.outline import Span, code_lines, spans_of, split_comment, value_lines
from lorefold.world.yaml.write import quoted

_TEXT_KEYS = frozenset(
    {"name", "summary", "text", "era", "label", "reason", "quote", "section", "speaker", "retired", "setting"}
)
_TEXT_LISTS = frozenset({"keyFacts", "aliases", "passages"})
_ENTRY_KEYS = frozenset({"text", "name"})
_PLAIN_VALUE = re.compile(r"""( *(?:- +)?(\w+): +| *- +)([^\s"'\[{|>&*!#].*)""")
# `#3` reads as part of the sentence; `# check this` reads as a comment.
_TIGHT_HASH = re.compile(r" #[^\s#]")
_ODD_NUMBER = re.compile(r"0\d+|0[xo][\da-fA-F]+|\d+\.\d*0|\d+[eE]\d+|\+\d+")
_NUMBER_SIGN = re.compile(rb": [0-9+][0-9a-fA-Fxo.]+(?:[ \r\n]|$)")


def check_misread(file: ChunkFile, store: Store) -> Iterator[Finding]:
    chunk = file.chunk
    bare = [fact.text for fact in chunk.facts if not fact.id] + [alias.name for alias in chunk.aliases]
    bare += [passage.text for passage in chunk.passages if not passage.source]
    has_hash = b"#" in file.content and b" #" in file.content
    if not (":" in "".join(bare) or has_hash or _has_odd_number(file.content)):
        return
    lines = file.outline.lines
    for number, (lead, meant, cause) in sorted({**_cut_values(file), **_labelled_entries(lines)}.items()):
        mended = lead + quoted(meant) + ("" if _TIGHT_HASH.search(meant) else split_comment(lines[number])[1])
        message = f"YAML {cause}. Put it in quotes: {mended.strip()}"
        yield Finding("misread-value", file.path, number + 1, message, Repair("line", lines[number], mended, True))


def _has_odd_number(content: bytes) -> bool:
    return any(_ODD_NUMBER.fullmatch(number[2:].strip().decode()) for number in _NUMBER_SIGN.findall(content))


def _cut_values(file: ChunkFile) -> dict[int, tuple[str, str, str]]:
    lines, found = file.outline.lines, {}
    texts = {name for name, value in file.chunk.fields.items() if isinstance(value, str)} | _TEXT_KEYS
    in_lists = {n for span in spans_of(lines) if span.key in _TEXT_LISTS for n in range(span.start, span.end)}
    for number, line in code_lines(lines):
        value = _PLAIN_VALUE.fullmatch(line.rstrip())
        if not value or not (value[2] in texts if value[2] else number in in_lists):
            continue
        kept, comment = split_comment(value[3])
        if _TIGHT_HASH.match(comment):
            found[number] = value[1], value[3], f'reads only "{kept}", and takes the rest for a comment'
        elif _ODD_NUMBER.fullmatch(kept):
            found[number] = value[1], kept, f"reads {kept} as a number, and spells it otherwise"
    return found


def _labelled_entries(lines: list[str]) -> dict[int, tuple[str, str, str]]:
    found = {}
    for span in (span for span in spans_of(lines) if span.key in _TEXT_LISTS):
        offset, inner = value_lines(lines, span)
        for entry in spans_of(inner):
            if _is_labelled(inner, entry):
                lead, _, rest = inner[entry.start].partition("- ")
                kept, comment = split_comment(rest.strip())
                meant = kept + comment.rstrip() if _TIGHT_HASH.match(comment) else kept
                found[offset + entry.start] = f"{lead}- ", meant, "reads this as a key and a value, not as text"
    return found


def _is_labelled(lines: list[str], entry: Span) -> bool:
    keys = spans_of(value_lines(lines, entry)[1])
    return entry.end == entry.start + 1 and len(keys) == 1 and keys[0].key not in _ENTRY_KEYS
