"""Styled runs of plain text, which every format here has in some form, and their inline Markdown."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from lorefold.ingest.document import escape
from lorefold.ingest.readers.raised import raised, with_note_marks
from lorefold.mappers.draft import Attachment
from lorefold.mappers.refs import Ref

LinkResolver = Callable[[str, str], Ref | None]
PictureResolver = Callable[[str], Attachment | None]

_INVISIBLE = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f\xad\u200b\u2060\ufeff]")
_SPACES = re.compile(r"[^\S\n]{2,}|[^\S\n ]")
_AROUND_BREAK = re.compile(r" \n ?|\n ")
_ENTITY_START = re.compile(r"&(?=#?\w+;)")
_BLOCK_MARK = re.compile(r"^(?=#{1,6} |>|~~~)", re.M)
_URL_SIGNS = str.maketrans({" ": "%20", "(": "%28", ")": "%29", "<": "%3C", ">": "%3E", "\n": "", "|": "%7C"})
_WEB = ("http://", "https://", "mailto:")


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False
    href: str = ""
    secret: bool = False
    size: float = 0  # in points; 0 where the format does not say
    raised: bool = False


class Span(NamedTuple):
    text: str
    style: Style = Style()


def as_markdown(spans: Iterable[Span], link: LinkResolver | None = None) -> str:
    """Runs of one style are merged, white space is collapsed, and line breaks stay."""
    parts = []
    for href, group in groupby(_with_note_marks(spans), key=lambda span: span.style.href):
        run = list(group)
        parts.append(_linked(run, href, link) if href else _emphasised(run))
    return _tidied("".join(parts))


def text_as_markdown(text: str) -> str:
    return _tidied(_escaped(text))


def words_in(spans: Iterable[Span]) -> str:
    return " ".join(_visible("".join(span.text for span in spans)).split())


def unstyled(spans: Iterable[Span]) -> list[Span]:
    """For a heading, whose weight and slant say nothing more."""
    return [Span(span.text.replace("\n", " "), span.style._replace(bold=False, italic=False)) for span in spans]


def _with_note_marks(spans: Iterable[Span]) -> Iterator[Span]:
    before = ""
    for is_raised, run in groupby(spans, key=lambda span: span.style.raised):
        parts = list(run)
        text = "".join(span.text for span in parts)
        if is_raised and (mark := raised(text, before)) != text:
            parts = [Span(mark)]
        yield from parts
        before = text


def _visible(text: str) -> str:
    """Text that was pasted on a Mac may have its accents as characters of their own."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def _escaped(text: str) -> str:
    text = escape(_visible(text))
    return _ENTITY_START.sub("&amp;", text) if "&" in text else text


def _tidied(markdown: str) -> str:
    markdown = _SPACES.sub(" ", with_note_marks(markdown)).strip()
    if "\n" in markdown:
        markdown = _AROUND_BREAK.sub("\n", markdown)
    return _BLOCK_MARK.sub(r"\\", markdown)


def _emphasised(spans: Iterable[Span]) -> str:
    runs: list[tuple[str, list[str]]] = []
    for text, style in spans:
        mark = "~~" * style.struck + "**" * style.bold + "*" * style.italic
        if runs and (mark == runs[-1][0] or text.isspace()):
            runs[-1][1].append(text)
        else:
            runs.append((mark, [text]))
    return "".join(_marked(_escaped("".join(texts)), mark) for mark, texts in runs)


def _marked(text: str, mark: str) -> str:
    if not mark or not any(map(str.isalnum, text)):
        return text
    return "\n".join(_within_spaces(line, f"{mark}{line.strip()}{mark[::-1]}") for line in text.split("\n"))


def _within_spaces(original: str, replacement: str) -> str:
    """Markdown marks must touch their words, so the spaces at either end go outside."""
    words = original.strip()
    return original.replace(words, replacement, 1) if words else original


def _linked(spans: list[Span], href: str, link: LinkResolver | None) -> str:
    words = words_in(spans)
    ref = link(href, words) if link else None
    text = "".join(span.text for span in spans)
    if ref and ref.words:
        shown = ref.markdown
    elif words and href.lower().startswith(_WEB):
        shown = f"[{_escaped(words.replace('[', '(').replace(']', ')'))}]({href.translate(_URL_SIGNS)})"
    else:
        return _emphasised(spans)
    if words and all(span.style.bold for span in spans if span.text.strip()):
        shown = f"**{shown}**"
    return _within_spaces(text, shown) if text.strip() else shown
