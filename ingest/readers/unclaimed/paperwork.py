"""Notes about the repository itself: its licence, how its site is built, and orders to a coding assistant."""

from __future__ import annotations

import re

from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.addresses import PAGE_SUFFIXES
from lorefold.ingest.readers.unclaimed.programs import programs

_ALWAYS = re.compile(r"(?:licen[sc]e|copying|changelog|contributing|code.of.conduct)(?:[.-].*)?", re.I)
_OF_ASSISTANTS = re.compile(r"(?:CLAUDE|AGENTS?|GEMINI|CODEX|SKILL|WARP)(?:\.local)?|copilot-instructions|llms")
_OF_PROGRAMMERS = re.compile(r"[A-Z][A-Z\d_-]{3,}|(?i:readme)")
_NOT_SAID = re.compile(r"\]\([^()]*\)|\[\[[^][]*\]\]|https?://\S+|<[^<>]*>")
_WORD = re.compile(r"[^\W\d_]+")
_TECHNICAL = 0.04  # of its words
_FEWEST = 5  # words


def is_paperwork(item: Item, tree: Tree) -> bool:
    """A name alone is not enough, since spies have `AGENTS.md` and a README may tell of the world."""
    if _ALWAYS.fullmatch(item.stem):
        return True
    is_for_assistant = _OF_ASSISTANTS.fullmatch(item.stem)
    if not (is_for_assistant or _OF_PROGRAMMERS.fullmatch(item.stem)):
        return False
    if tree.count((".md", ".mdx", ".txt", *PAGE_SUFFIXES)) < 2:
        return False
    words = _WORD.findall(_NOT_SAID.sub("", item.start).lower())
    sure, likely = set(programs()["software_words"]), set(programs()["filing_words"])
    found = [word for word in words if word in sure or word in likely]
    if sure.isdisjoint(found):
        return False
    if is_for_assistant:
        return len(set(found)) > 1
    return len(set(found)) > 2 and len(found) >= max(_FEWEST, _TECHNICAL * len(words))
