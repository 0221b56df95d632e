"""Counts the sentences of a campaign's notes that reached a chunk. It shares no code with lorefold's readers."""

import html
import json
import re
import unicodedata
import zipfile
from collections.abc import Iterator
from pathlib import Path

import yaml

NOTE_ENDINGS = (".md", ".txt", ".org", ".html", ".docx", ".odt", "journal.db")
_FEWEST_RUNS = 4  # of three words each; anything shorter is a label or a name
_ENOUGH = 0.8  # of its runs, for a sentence to count as kept
_FRONT_MATTER, _FENCE = r"\A---\s*\n.*?\n---\s*\n", r"^[> \t]*(```|~~~).*?^[> \t]*\1"
_NOT_PROSE = re.compile(rf"{_FRONT_MATTER}|{_FENCE}|<(script|style|svg)\b.*?</\2>|<%.*?%>|\{{%.*?%\}}", re.S | re.M)
_LINK = r"!?\[\[.*?\]\]|!?\[[^\]\n]*\]\([^)\n]*\)+|\w+://\S+"
_LONG_TAG = r"""<\w+(?:\s+[\w-]+=(?:"[^"]*"|'[^']*'))+\s*>"""  # its attributes may stand on lines of their own
_MARKUP = re.compile(rf"{_LINK}|<[^>\n]*>|{_LONG_TAG}|`[^`\n]*`|\{{+[^}}\n]*\}}+|\[[!^][^]]*\]|\[[ xX]\]")
# Headers, link targets, settings, and the notice that Excalidraw puts in each drawing.
_FILE_SYNTAX = re.compile(r"^(?:Content-Type|Wiki-Format|Creation-Date|\[[^]\n]+\]|#\+\w+): .*|^==⚠ .*", re.M)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n|\||::")
_LINK_TARGET = re.compile(r"\[\[[^\]|]*\||\]\([^)]*\)")
_PAGE_FRAME = re.compile(r"<(head|nav|footer|script|noscript|select|style|svg|pre)\b.*?</\1>|<!--.*?-->", re.S | re.I)
_LINE_END = re.compile(r"</?(?:w:p|w:br|text:[ph]|text:line-break|p|br|div|li|t[dh]|h\d|d[dt])(?:\s[^>]*|/)?>", re.I)
_SPACE = re.compile(r"<(?:w:tab|text:tab|text:s)(?:\s[^>]*|/)?>")
_FOUNDRY_LINK = re.compile(r"@\w+\[[^]]*\](?:\{[^}]*\})?")

Run = tuple[str, ...]


def runs_in(text: str) -> set[Run]:
    bare = re.sub(r"[*_~=\\]", "", html.unescape(text))
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", bare).casefold())
    return set(zip(words, words[1:], words[2:], strict=False))


def sentences_of(note: Path) -> Iterator[tuple[str, set[Run]]]:
    """Each with its runs of three words. No run crosses a link, whose words a world may spell otherwise."""
    text = _NOT_PROSE.sub("\n", _text_of(note))
    for sentence in _SENTENCE_END.split(_MARKUP.sub("\0", _FILE_SYNTAX.sub("", text))):
        runs = set().union(*map(runs_in, sentence.split("\0")))
        if len(runs) >= _FEWEST_RUNS and any(map(str.isalpha, sentence)):
            yield sentence.replace("\0", "…").strip(), runs


def _text_of(note: Path) -> str:
    part = {".docx": "word/document.xml", ".odt": "content.xml"}.get(note.suffix.lower())
    if part and zipfile.is_zipfile(note):
        with zipfile.ZipFile(note) as package:
            return _without_tags(package.read(part).decode())
    text = note.read_text("utf-8-sig", "replace")
    if note.name == "journal.db":  # Foundry's, in which a later line replaces an earlier one
        entries = {entry.get("_id"): entry for entry in map(json.loads, filter(None, text.split("\n")))}.values()
        pages = [page.get("text", {}) for entry in entries for page in entry.get("pages", ())]
        text = "<p>".join(_FOUNDRY_LINK.sub("<p>", part.get("content") or "") for part in (*entries, *pages))
    return _without_tags(text) if note.suffix.lower() in (".html", ".db") else text


def _without_tags(markup: str) -> str:
    lines = _LINE_END.sub("\n", _SPACE.sub(" ", _PAGE_FRAME.sub("", " ".join(markup.split()))))
    return re.sub(r"<[^>]*>", "", lines)


def runs_in_world(world: Path) -> set[Run]:
    """A list's line may have become a chunk's name and its text, so a run may cross from the one to the other."""
    runs: set[Run] = set()
    for file in (file for file in world.rglob("*.*.yaml") if "Ontology-Engine" not in file.parts):
        chunk = yaml.load(file.read_bytes(), yaml.CBaseLoader)
        names = [chunk["name"], *(alias["name"] for alias in chunk.get("aliases", ()))]
        names += [f"{chunk['name']} {tag}" for tag in chunk["tags"]]  # "Orr (Leader): A smith."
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
