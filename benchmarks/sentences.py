"""Counts the sentences of a campaign's notes that reached a chunk. It shares no code with lorefold's readers."""

import html
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import yaml

_FEWEST_RUNS = 4  # of three words each; anything shorter is a label or a name
_ENOUGH = 0.8  # of its runs, for a sentence to count as kept
_FRONT_MATTER, _FENCE = r"\A---\s*\n.*?\n---\s*\n", r"^[> \t]*(```|~~~).*?^[> \t]*\1"
_NOT_PROSE = re.compile(rf"{_FRONT_MATTER}|{_FENCE}|<(script|style|svg)\b.*?</\2>|<%.*?%>|\{{%.*?%\}}", re.S | re.M)
_LINK = r"!?\[\[.*?\]\]|!?\[[^\]\n]*\]\([^)\n]*\)+|\w+://\S+"
_MARKUP = re.compile(rf"{_LINK}|<[^>\n]*>|`[^`\n]*`|\{{+[^}}\n]*\}}+|\[[!^][^]]*\]|\[[ xX]\]")
_FILE_SYNTAX = re.compile(r"^(?:Content-Type|Wiki-Format|Creation-Date|\[[^]\n]+\]): .*", re.M)  # headers, link targets
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n|\||::")
_LINK_TARGET = re.compile(r"\[\[[^\]|]*\||\]\([^)]*\)")

Run = tuple[str, ...]


def runs_in(text: str) -> set[Run]:
    bare = re.sub(r"[*_~=\\]", "", html.unescape(text))
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", bare).casefold())
    return set(zip(words, words[1:], words[2:], strict=False))


def sentences_of(note: Path) -> Iterator[tuple[str, set[Run]]]:
    """Each with its runs of three words. No run crosses a link, whose words a world may spell otherwise."""
    text = _NOT_PROSE.sub("\n", note.read_text("utf-8-sig", "replace"))
    for sentence in _SENTENCE_END.split(_MARKUP.sub("\0", _FILE_SYNTAX.sub("", text))):
        runs = set().union(*map(runs_in, sentence.split("\0")))
        if len(runs) >= _FEWEST_RUNS and any(map(str.isalpha, sentence)):
            yield sentence.replace("\0", "…").strip(), runs


def runs_in_world(world: Path) -> set[Run]:
    """A list's line may have become a chunk's name and its text, so a run may cross from the one to the other."""
    runs: set[Run] = set()
    for file in (file for file in world.rglob("*.*.yaml") if "Ontology-Engine" not in file.parts):
        chunk = yaml.load(file.read_bytes(), yaml.CBaseLoader)
        names = [chunk["name"], *(alias["name"] for alias in chunk.get("aliases", ()))]
        for text in (_LINK_TARGET.sub(" ", text) for text in _texts(chunk)):
            runs.update(runs_in(text), *(runs_in(f"{name} {text[:40]}") for name in names))
    return runs


def is_kept(runs: set[Run], known: set[Run]) -> bool:
    return len(runs & known) >= _ENOUGH * len(runs)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts(inner)
