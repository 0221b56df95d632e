"""References as a source writes them, before any slug exists.

In a Document or a Draft every link reads `[[target|words]]`, and the target says how to look:

    name:Mira Vane      by path suffix, name or alias; a missing target becomes a stub (wikilinks)
    maybe:Mira Vane     by name or alias; a missing target leaves only the words
    path:NPCs/Mira      by the item's path in the source, without its suffix; then by name; no stub
    id:a1b2             by the tool's own id; then by the shown words as a name; no stub

Several ways may be joined with `;`, and the first that finds something wins. A last `part:The Idle Heron` is a heading
of that page: if a thing was made of it, the link means that thing.
"""

from __future__ import annotations

import re
from typing import NamedTuple
from urllib.parse import unquote

from lorefold.world.links import text_links
from lorefold.world.text import with_capital

_RESERVED = re.compile(r"[][|#\\%;`*_\n]")
_NOT_IN_WORDS = str.maketrans({"[": "(", "]": ")", "\n": " ", "|": "/", "`": "'"})
_INNER_LINK = re.compile(r"\[([^][]*)\]\([^()]*\)")
_SCHEMES = ("name", "maybe", "path", "id")
_SMALL_WORDS = ("a", "an", "and", "in", "of", "on", "the", "to")


class Ref(NamedTuple):
    """`type` is what the target is expected to be, which picks among namesakes and types a stub."""

    target: str
    words: str
    type: str = ""

    @property
    def ways(self) -> list[tuple[str, str]]:
        """Each scheme and its value, in the order to try them."""
        scheme, _, value = self.target.partition(":")
        if scheme in _SCHEMES and ";" not in value and "%" not in value:
            return [(scheme, value)]
        parts = (way.partition(":") for way in self.target.split(";"))
        return [(scheme, unquote(value)) for scheme, _, value in parts if scheme in _SCHEMES]

    @property
    def markdown(self) -> str:
        """Always one whole link, with words to leave behind if its target is never found."""
        words = self.words or next((value for _, value in self.ways), "")
        words = _INNER_LINK.sub(r"\1", words) if "](" in words else words
        return f"[[{self.target}|{words.translate(_NOT_IN_WORDS) or '?'}]]"

    @property
    def part(self) -> str:
        return unquote(self.target.partition(";part:")[2].partition(";")[0])

    def at_part(self, heading: str) -> Ref:
        return self.otherwise(_ref("part", heading, "", "")) if heading else self

    def otherwise(self, other: Ref) -> Ref:
        """This reference, falling back on `other`."""
        return self._replace(target=f"{self.target};{other.target}", type=self.type or other.type)


def by_name(name: str, words: str = "", type: str = "") -> Ref:
    return _ref("name", name, words or name, type)


def if_known(name: str, words: str = "", type: str = "") -> Ref:
    return _ref("maybe", name, words or name, type)


def by_path(path: str, words: str) -> Ref:
    return _ref("path", path, words, "")


def by_id(source_id: str, words: str = "", type: str = "") -> Ref:
    """In text, give `words`: they are all that is left if the target is missing."""
    return _ref("id", source_id, words, type)


def spelt_out(stem: str) -> str:
    """ "Tomb of Orr", for the file `tomb-of-orr`."""
    words = re.split(r"[-_]+", stem.strip("-_"))
    return " ".join(word if at and word in _SMALL_WORDS else with_capital(word) for at, word in enumerate(words))


def refs_in(markdown: str) -> list[Ref]:
    return [Ref(target, words) for target, words in text_links(markdown)]


def _ref(scheme: str, value: str, words: str, type: str) -> Ref:
    escaped = _RESERVED.sub(lambda sign: f"%{ord(sign[0]):02X}", value)
    return Ref(f"{scheme}:{escaped}", words, type)
