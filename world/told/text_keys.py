"""Text as bare words between spaces, so that `in` finds one text in another."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lorefold.world.chunk import Chunk
from lorefold.world.names import phrase_key
from lorefold.world.text import plain, sentences

BLOCK_START = re.compile(r"(\n{2,}|\n(?=[> \t]*(?:[-*+] |\d+[.)] |\|)))")
_ITEM_NUMBER = re.compile(r"^[> \t]*\d+[.)] ")
_BRACKET = re.compile(r"\([^()]*\)")


def text_key(text: str) -> str:
    return f" {phrase_key(plain(text))} "


def words_in(chunk: Chunk) -> str:
    """Its summary, facts and passages as one `text_key`."""
    texts = [chunk.summary, *(fact.text for fact in chunk.facts), *(passage.text for passage in chunk.passages)]
    return "".join(map(text_key, texts))


def blocks_of(markdown: str) -> list[str]:
    """Its paragraphs, list items and table rows."""
    return BLOCK_START.split(markdown)[::2]


def sentence_keys(markdown: str) -> Iterator[str]:
    for block in blocks_of(markdown):
        keys = (f" {phrase_key(sentence)} " for sentence in sentences(plain(_ITEM_NUMBER.sub("", block))))
        yield from (key for key in keys if any(map(str.isalnum, key)))


def line_keys(markdown: str) -> set[str]:
    """Of each line and sentence, also without what an import may leave out: "(see Dun)", or a doubled "the"."""
    texts = (markdown, *markdown.split("\n"))
    keys = {key for text in texts for form in (text, _BRACKET.sub("", plain(text))) for key in sentence_keys(form)}
    return {key.replace(" the the ", " the ") for key in keys}
