"""A wiki page's infobox as properties: MediaWiki's tables, Fandom's portable ones, and plain definition lists."""

from __future__ import annotations

import re
from html import escape
from typing import TYPE_CHECKING

from lorefold.ingest.document import Document, Image
from lorefold.ingest.readers.documents.html_blocks import html_blocks, lines_of
from lorefold.ingest.readers.documents.spans import LinkResolver, PictureResolver
from lorefold.ingest.readers.documents.web.article import remove, select
from lorefold.ingest.readers.documents.web.tree import classes_of, is_secret
from lorefold.mappers.draft import Hint, Property
from lorefold.mappers.refs import by_name
from lorefold.world.names import name_key
from lorefold.world.text import plain

if TYPE_CHECKING:
    from bs4 import Tag
    from lxml.etree import _Element as Element

_BOXES = ".//*[contains(@class, 'infobox') or @id='infobox'][not(ancestor::*[contains(@class, 'infobox')])]"
_FRONT_MATTER = ".//*[self::div or self::table or self::ul or self::dl][@class]"
_SHOWS_FRONT_MATTER = re.compile(r"(?:\w+-)?(?:properties|front-?matter|metadata)(?:-(?:list|table|container))?")
_LABELS = ".pi-data-label, dt, tr > :first-child:nth-last-child(2), [class$='-key'], [class$='-label']"
_WIKILINK = re.compile(r'"?\\\[\\\[([^][|\\]+)(?:\|([^][\\]+))?\]\]"?')  # as escaped text
_TITLES = ".pi-title, .pi-header, .infobox-title, .infobox-above, .infobox-header, caption, tr > th:only-child"
_LOOKS = ("class", "style", "hidden")
_KIND_CLASS = re.compile(r"(?:infobox|type|pi-theme|ib)[-_](\w+)")


def take_infobox(article: Element, page: Document, link: LinkResolver, picture: PictureResolver) -> bool:
    """Moves the page's one infobox into `page`. Several describe several things, and stay where they are."""
    boxes = select(article, _BOXES) or _front_matter(article)
    if len(boxes) != 1:
        return False
    from bs4 import BeautifulSoup
    from lxml.etree import tostring

    box, locator = boxes[0], f"L{boxes[0].sourceline}"
    soup = BeautifulSoup(tostring(box, encoding="unicode", method="html", with_tail=False), "lxml")
    in_secret = any(map(is_secret, box.iterancestors()))
    page.properties += _take_rows(soup, link, locator, in_secret)
    for tags in [prop for prop in page.properties if prop.label.lower() == "tags" and not prop.secret]:
        page.tags += [tag.strip("# ") for tag in plain(tags.value).split(",")]
        page.properties.remove(tags)
    _drop_titles(soup, page.name)
    page.hints += [Hint("tag", kind[1]) for name in classes_of(box) if (kind := _KIND_CLASS.fullmatch(name))]
    page.hints += [
        Hint("declared", plain(p.value)) for p in page.properties if p.label.lower() == "type" and not p.secret
    ]
    for block in html_blocks(str(soup), link=link, picture=picture, locator=locator):
        block.secret = block.secret or in_secret
        if isinstance(block, Image) and not block.secret and page.image is None:
            page.image = block.attachment
        else:
            page.blocks.append(block)
    remove(box)
    return True


def _front_matter(article: Element) -> list[Element]:
    """A page that was built from a note may show the note's properties."""
    boxes = [box for box in select(article, _FRONT_MATTER) if any(map(_SHOWS_FRONT_MATTER.fullmatch, classes_of(box)))]
    return [box for box in boxes if not any(holder in boxes for holder in box.iterancestors())]


def _linked(text: str) -> str:
    return _WIKILINK.sub(lambda link: by_name(link[1], link[2] or "").markdown, text)


def _take_rows(soup: Tag, link: LinkResolver, locator: str, in_secret: bool) -> list[Property]:
    properties = []
    for label in soup.select(_LABELS):
        value = None if label.decomposed else label.find_next_sibling(True)
        if value is None or not (words := label.get_text(" ", strip=True).rstrip(": ")):
            continue
        blocks = html_blocks(_with_secrecy(value), link=link)
        for secret in (False, True):
            if text := lines_of([block for block in blocks if block.secret == secret]):
                properties.append(Property(words, _linked(text).replace("\n", ", "), locator, secret or in_secret))
        label.decompose()
        value.decompose()
    return properties


def _drop_titles(soup: Tag, name: str) -> None:
    """Group labels and the page's own name say nothing once the rows are gone."""
    for title in soup.select(_TITLES):
        if not title.decomposed and (
            "header" in str(title.get("class")) or name_key(title.get_text()) == name_key(name)
        ):
            title.decompose()


def _with_secrecy(value: Tag) -> str:
    """Its content, with the classes and styles of everything around it."""
    html = value.decode_contents()
    for holder in (value, *value.parents):
        looks = {key: " ".join(holder.get_attribute_list(key)) for key in _LOOKS if holder.has_attr(key)}
        attributes = " ".join(f'{key}="{escape(look)}"' for key, look in looks.items())
        html = f"<div {attributes}>{html}</div>"
    return html
