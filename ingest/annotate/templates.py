"""Tells a template for notes from a note that only has the word in its name."""

from __future__ import annotations

from pathlib import PurePosixPath

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.labels import spaced
from lorefold.ingest.document import Document, Heading, ListItem, Paragraph
from lorefold.world.names import name_key
from lorefold.world.text import plain

_FILLED = 12  # words in a line; a prompt or a sample value is shorter


def is_template(document: Document, lexicon: Lexicon) -> bool:
    if any(_rest_of(folder, lexicon) is not None and not folder.startswith("The ") for folder in document.folders):
        return True
    is_titled = document.medium == "site"  # its `file_name` is then that of its tab
    title = PurePosixPath(document.item).stem if is_titled else document.file_name
    rest = _rest_of(title, lexicon)
    return rest is not None and (is_a_blank_form(title, lexicon) or _is_unfilled(document, rest))


def is_a_blank_form(title: str, lexicon: Lexicon) -> bool:
    """By its title alone, as "NPC Template" is."""
    if (rest := _rest_of(title, lexicon)) is None:
        return False
    kind = lexicon.category(rest)
    return bool(not rest or lexicon.word(rest) or lexicon.is_topic(rest) or (kind and not kind.tag))


def _rest_of(title: str, lexicon: Lexicon) -> str | None:
    """The title less its word for a template; None if it has no such word."""
    markers = lexicon.words("template_words")
    if markers.isdisjoint(words := name_key(spaced(title)).split()):
        return None
    return " ".join(word for word in words if word not in markers)


def _is_unfilled(document: Document, subject: str) -> bool:
    """Mostly headings and labels. A note on "The Iron Template" has sentences, and they may well name it."""
    lines = [
        plain(line)
        for b in document.blocks
        if isinstance(b, Heading | Paragraph | ListItem)
        for line in b.text.split("\n")
    ]
    told = [line for line in lines if line.endswith((".", "!")) or len(line.split()) > _FILLED]
    return 2 * len(told) < len(lines) + (not lines) and not any(f"{subject} " in name_key(line) for line in told)
