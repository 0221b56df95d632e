"""A tool's text as blocks, with its mentions as references."""

from __future__ import annotations

import html
import re
from collections.abc import Callable, Iterable

from lorefold.ingest.document import Block, Document, Heading, Image, ListItem, Mark, Paragraph, Table, escape
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.documents.html_blocks import html_blocks
from lorefold.ingest.readers.documents.spans import LinkResolver, PictureResolver
from lorefold.ingest.readers.format_words import format_words
from lorefold.ingest.readers.notes.markdown import parse_blocks
from lorefold.mappers.draft import Property
from lorefold.mappers.refs import Ref
from lorefold.world.names import label_of, name_key
from lorefold.world.text import plain

_SCHEME = "ref:"
_LONGEST_PROPERTY = 200
_BLOCK_TAG = re.compile(r"<(?:p|div|br|h[1-6]|li|table|section|blockquote)\b", re.I)
_HELD = re.compile("\ue000(\\d+)\ue001")
_PLACE_LABEL = re.compile(r"[^\W\d_a-z][^\n.!?:=]{2,40}")


def anchor(ref: Ref) -> str:
    """HTML that `from_html` turns back into this reference."""
    return f"{anchor_tag(ref)}{html.escape(ref.words)}</a>"


def anchor_tag(ref: Ref) -> str:
    """The opening tag alone, for words that are HTML already."""
    return f'<a href="{_SCHEME}{ref.target.encode().hex()}">'


def from_html(
    markup: str, locator: str = "", *, link: LinkResolver | None = None, picture: PictureResolver | None = None
) -> list[Block]:
    """Text without block tags, as plain editors save it, keeps its line breaks."""

    def follow(href: str, words: str) -> Ref | None:
        if re.fullmatch(f"{_SCHEME}(?:[0-9a-f]{{2}})+", href):
            return Ref(bytes.fromhex(href.removeprefix(_SCHEME)).decode(errors="replace"), words)
        return link(href, words) if link else None

    if not markup.strip():
        return []
    if not _BLOCK_TAG.search(markup):
        markup = _as_paragraphs(markup)
    return html_blocks(markup, link=follow, picture=picture, locator=locator)


def _as_paragraphs(markup: str) -> str:
    parts = re.split(r"\n[ \t]*\n", markup.replace("\r\n", "\n"))
    return "".join("<p>" + part.strip().replace("\n", "<br>") + "</p>" for part in parts if part.strip())


def from_markdown(
    text: str, item: Item, tree: Tree, mention: re.Pattern[str], refer: Callable[[re.Match[str]], Ref | None]
) -> list[Block]:
    """Markdown in which each match of `mention` is the tool's own kind of link."""
    held: list[Ref] = []

    def hold(match: re.Match[str]) -> str:
        if (ref := refer(match)) is None:
            return match[0]
        held.append(ref)
        return f"\ue000{len(held) - 1}\ue001"

    def restore(text: str) -> str:
        return _HELD.sub(lambda mark: held[int(mark[1])].markdown, text)

    blocks = parse_blocks(mention.sub(hold, text.replace("\ue000", "")), item, tree)
    for block in blocks if held else ():
        if isinstance(block, Table):
            block.rows = [[restore(cell) for cell in row] for row in block.rows]
        elif isinstance(block, Image):
            block.alt = plain(restore(block.alt))
        elif hasattr(block, "text"):
            block.text = restore(block.text)
    return blocks


def pictures_near(item: Item, tree: Tree) -> PictureResolver:
    return lambda src: tree.attach(src, item) if src else None


def hidden(blocks: list[Block], secret: bool = True) -> list[Block]:
    for block in blocks:
        block.secret = block.secret or secret
    return blocks


def section(title: str, blocks: list[Block], secret: bool = False) -> list[Block]:
    """The blocks under a heading, with their own headings moved below it. `title` is inline Markdown."""
    blocks = without_title(blocks, plain(title))
    if not blocks or not title:
        return hidden(blocks, secret)
    headings = [block for block in blocks if isinstance(block, Heading)]
    top = min((heading.level for heading in headings), default=3)
    for heading in headings:
        heading.level = min(6, heading.level - top + 3)
    return hidden([Heading(2, title, blocks[0].locator), *blocks], secret)


def without_title(blocks: list[Block], title: str) -> list[Block]:
    if blocks and isinstance(blocks[0], Heading) and name_key(plain(blocks[0].text)) == name_key(title):
        return blocks[1:]
    return blocks


def add_value(document: Document, label: str, blocks: list[Block], secret: bool = False) -> None:
    """A labelled value: a property if it is one short line, else a section of the text."""
    only = blocks[0] if len(blocks) == 1 else None
    if isinstance(only, Paragraph) and "\n" not in only.text and len(plain(only.text)) <= _LONGEST_PROPERTY:
        document.properties.append(Property(label, only.text, document.locator, secret or only.secret))
    else:
        document.blocks += section(label, blocks, secret)


def add_map_text(map_document: Document, text: str, spot: tuple[float | None, float | None], secret: bool) -> None:
    """Words drawn on a map: a name labels a place, and anything longer is the map's own text."""
    if _PLACE_LABEL.fullmatch(text) and len(text.split()) <= 4:
        map_document.marks.append(Mark(text, *spot, kind="label", secret=secret))
    elif any(map(str.isalpha, text)):
        map_document.blocks.append(Paragraph(escape(text), map_document.locator, secret))


def one_line(blocks: Iterable[Block], between: str = " ") -> str:
    """The running text of the blocks, as inline Markdown."""
    texts = (block.text for block in blocks if isinstance(block, Heading | Paragraph | ListItem))
    return between.join(line for text in texts for line in text.split("\n") if line)


def is_secret_key(key: str) -> bool:
    """Whether a tool's key or template, such as `gmNotes`, holds what only the game master sees."""
    words = set(name_key(label_of(key)).split())
    secret, companions = format_words(__file__, "secret_words"), format_words(__file__, "secret_companions")
    return bool(words & format_words(__file__, "owner_words") or (words & secret and words <= secret | companions))
