"""The Markdown in passages: its pictures and links, and plain words made safe to put among it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from urllib.parse import unquote

from lorefold.world.chunk import Chunk
from lorefold.world.layout import MEDIA

_TARGET = r"\(\s*(?:<([^<>\n]*)>|((?:[^()\s]|\([^()\s]*\))*))(?:\s+\"[^\"\n]*\")?\s*\)"
_LINK = re.compile(rf"(!?)\[((?:\\.|[^][\\\n])*)\]{_TARGET}")
_WIKILINK = re.compile(r"```.*?```|`[^`\n]*`|\[\[([^][|#\\\n]+)(?:#[^][|\n]*)?(?:(\\?\|)([^][\n]*))?\]\]", re.S)
_WEB = re.compile(r"(?:https?://|mailto:)", re.I)
_SIGNS = re.compile(r"[][\\*`<|]|(?<!\w)[_#]|_(?!\w)|~(?=~)|=(?==)|%(?=%)|&(?=#?\w+;)|^[>+-]")


def is_web(address: str) -> bool:
    return bool(_WEB.match(address))


def escape(words: str) -> str:
    """Plain words, on one line, that stay plain words in Markdown."""
    return _SIGNS.sub(lambda sign: "\\" + sign[0], " ".join(words.split()))


def rewrite_addresses(text: str, rewrite: Callable[[bool, str, str], str | None]) -> str:
    """Replaces each `[words](address)` with `rewrite(is_picture, words, address)`, or keeps it for None."""
    if "](" not in text:
        return text

    def replace(link: re.Match[str]) -> str:
        address = link[3] or link[4] or ""
        replacement = rewrite(bool(link[1]), link[2], address if is_web(address) else unquote(address))
        return link[0] if replacement is None else replacement

    return _LINK.sub(replace, text)


def rewrite_wikilinks(text: str, rewrite: Callable[[str, str, str], str]) -> str:
    """Replaces each link outside code with `rewrite(slug, words, bar)`. In a table the bar is escaped."""
    if "[[" not in text:
        return text
    return _WIKILINK.sub(
        lambda link: rewrite(link[1].rpartition("/")[2], link[3] or "", link[2] or "|") if link[1] else link[0], text
    )


def media_in(text: str) -> Iterator[str]:
    for _, _, bracketed, bare in _LINK.findall(text) if "](" in text else ():
        if (address := unquote(bracketed or bare)).startswith(f"{MEDIA}/"):
            yield address


def is_image_in_text(chunk: Chunk) -> bool:
    """Whether a passage shows the chunk's own picture already."""
    return any(chunk.image in media_in(passage.text) for passage in chunk.passages)


def media_of(chunk: Chunk) -> list[str]:
    """The chunk's own picture, then the files that its passages show or link to."""
    paths = [chunk.image, *(path for passage in chunk.passages for path in media_in(passage.text))]
    return [path for path in dict.fromkeys(paths) if path]
