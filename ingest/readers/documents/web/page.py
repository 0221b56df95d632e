"""Web pages: one saved article, a word processor's export, or the pages of a whole wiki."""

from __future__ import annotations

import re
from functools import partial
from typing import TYPE_CHECKING

from lorefold.ingest.document import Block, Document, Heading, Image, ListItem, Paragraph, Reading, Rule, whole_file
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.addresses import PAGE_SUFFIXES
from lorefold.ingest.readers.documents.html_blocks import element_blocks, lines_of
from lorefold.ingest.readers.documents.web.article import article_of, remove, select
from lorefold.ingest.readers.documents.web.cards import spell_out_layout
from lorefold.ingest.readers.documents.web.infobox import take_infobox
from lorefold.ingest.readers.documents.web.site import (
    Site,
    is_part_of_page,
    site_of,
    title_in,
    title_parts,
)
from lorefold.ingest.readers.documents.web.styles import apply_styles
from lorefold.ingest.readers.documents.web.tree import is_secret, parse_html, text_of
from lorefold.ingest.readers.format_words import format_words
from lorefold.ingest.readers.notes.front_matter import split_front_matter
from lorefold.ingest.readers.notes.inline_fields import lift_tags
from lorefold.ingest.readers.reader import GENERAL, FileReader
from lorefold.ingest.readers.unclaimed.built import note_behind
from lorefold.mappers.refs import refs_in
from lorefold.world.chunk import Alias
from lorefold.world.names import name_key
from lorefold.world.text import plain

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_PAGE_START = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--(?:[^-]|-(?!->))*-->\s*)*<(?:!doctype html|html)\b", re.I)
_HOME = re.compile(r"https?://[^/]+")
_OWN_ADDRESS = "//link[@rel='canonical'] | //meta[@property='og:url']"
_WIKI_TITLE = "//*[@id='firstHeading' or (@id='page-title' and not(a))]"  # one that is a link is the site's name
_LISTING = re.compile(r"(?:^|/)(?:page/\d+|(?:tags|categories)(?:/[^/]+)?)/index\.html$")
_DAY = re.compile(r"\w{3,9}\.? \d\d?, 20\d\d|\d\d? \w{3,9} 20\d\d|20\d\d-\d\d-\d\d")
_LIQUID = re.compile(r"\{%-? *for\b(?:(?!\{%-? *for\b).)*?endfor *-?%\}|\{%[^{}]*%\}|\{\{[^{}]*\}\}", re.S)


def _read_page(item: Item, tree: Tree) -> Reading:
    site = site_of(tree)
    if reason := _why_no_article(item, site):
        return Reading(skipped={item.path: reason})
    front_matter, html = split_front_matter(item.text())
    root = parse_html(_LIQUID.sub(lambda code: "\n" * code[0].count("\n"), html) if front_matter else html)
    apply_styles(root)
    page = whole_file(item, "site" if len(site.paths) > 1 else "book")
    _take_categories(root, page)
    link = partial(site.reference, page=item, home=_home_of(root))
    picture = partial(tree.attach, near=item)
    wiki_title = next(map(text_of, select(root, _WIKI_TITLE)), "")
    tab_title, top_headings = root.findtext(".//title") or "", [text_of(h1).rstrip("¶ ") for h1 in root.iter("h1")]
    tab_title = tab_title or next((entry.values[0] for entry in front_matter if entry.key == "title"), "")
    article = article_of(root, site.is_on_most_pages if page.medium == "site" else None)
    if note := note_behind(item, " ".join(map(str, article.itertext())), tree):
        return Reading(skipped={item.path: f"a web page that was built from {note.path}"})
    own = [title for title in map(_shown_words, article.iter("h1")) if not site.is_named(title, item)]
    tab_title = _own_part([part for part in title_parts(tab_title) if not site.is_named(part, item)], top_headings)
    page.name = wiki_title or (own[0] if len(own) == 1 else "") or tab_title
    page.file_name = tab_title or page.file_name
    has_infobox = take_infobox(article, page, link, picture)
    if page.medium == "site":
        spell_out_layout(article)
    blocks = element_blocks(article, link=link, picture=picture, locate=lambda element: f"L{element.sourceline or 1}")
    page.blocks = blocks + page.blocks
    if _is_menu(page.blocks, item) or _is_wiki_machinery(page.name):
        return Reading(skipped={item.path: "a menu or listing that the site made, which is no entity"})
    if page.medium == "site":
        lift_tags(page)
    namespace, _, name = page.name.partition(":")
    if name and name_key(namespace) in format_words(__file__, "category_namespaces"):
        page.name = name.strip()
    if has_infobox or wiki_title or _links_to_pages(page):
        page.role = "page"
    stubs = [stub for path in site.redirects_to.get(item.path, ()) if (stub := tree.get(path))]
    page.aliases += [Alias(name) for stub in stubs if name_key(name := title_in(stub.path)) != name_key(page.name)]
    return Reading([page])


def _why_no_article(item: Item, site: Site) -> str:
    if is_part_of_page(item):
        return "a frame of a saved page"
    if item.path in site.redirects:
        return f"a redirect to {site.redirects[item.path]}"
    name = title_in(item.path)
    if len(site.paths) > 1 and (
        name_key(name) in format_words(__file__, "site_pages") or _is_wiki_machinery(name) or _LISTING.search(item.path)
    ):
        return "one of the site's own pages, which is no entity"
    return ""


def _is_wiki_machinery(title: str) -> bool:
    namespace, colon, rest = title.partition(":")
    return bool(colon) and rest[:1] != " " and name_key(namespace) in format_words(__file__, "wiki_namespaces")


def _home_of(root: Element) -> str:
    addresses = (tag.get("href") or tag.get("content", "") for tag in select(root, _OWN_ADDRESS))
    return next((home[0] for address in addresses if (home := _HOME.match(address))), "")


def _take_categories(root: Element, page: Document) -> None:
    namespaces = format_words(__file__, "category_namespaces")
    for anchor in select(root, "//a[@rel='tag' or contains(@href, ':') or contains(@href, '%3A')][not(ancestor::nav)]"):
        namespace, colon, name = title_in(anchor.get("href", "")).partition(":")
        if anchor.get("rel") == "tag":
            name = text_of(anchor).lstrip("#")
        elif not colon or name_key(namespace) not in namespaces or not _files_the_page(anchor):
            continue
        if name and name not in page.tags:
            page.tags.append(name)
        remove(anchor)


def _files_the_page(anchor: Element) -> bool:
    """A link to a category may also be a menu entry, or a word in a sentence."""
    around = " ".join(f"{holder.get('id', '')} {holder.get('class', '')}" for holder in anchor.iterancestors())
    if "hidden-catlinks" in around:
        return False
    return "catlinks" in around or "categories" in around or ":" in text_of(anchor) or not text_of(anchor)


def _shown_words(heading: Element) -> str:
    blocks = element_blocks(heading, link=None, picture=None, locate=lambda _: "")
    return "" if is_secret(heading) else plain(lines_of([block for block in blocks if not block.secret]))


def _own_part(parts: list[str], top_headings: list[str]) -> str:
    title = next((part for part in parts if part in top_headings), parts[0] if parts else "")
    return "" if name_key(title) in ("untitled", "untitled document", "document") else title


def _links_to_pages(page: Document) -> bool:
    return any(isinstance(block, Paragraph | ListItem) and "[[path:" in block.text for block in page.blocks)


def _is_menu(blocks: list[Block], item: Item) -> bool:
    """A folder's index that only lists the pages in it, perhaps each with an excerpt."""
    if item.stem.lower() != "index":
        return False
    titles = sum(isinstance(block, Heading) and _lists_a_page(block.text, item.folder) for block in blocks)
    entries = [block for block in blocks if not isinstance(block, Heading | Rule | Image)]
    texts = [entry.text if isinstance(entry, ListItem | Paragraph) else "" for entry in entries]
    return bool(entries) and all(
        _lists_a_page(text, item.folder) or (titles and _DAY.fullmatch(text)) for text in texts
    )


def _lists_a_page(text: str, folder: str) -> bool:
    first_line = text.partition("\n")[0]
    refs = refs_in(first_line)
    if not refs or name_key(plain(first_line)) != name_key(" ".join(ref.words for ref in refs)):
        return False
    return all(scheme != "path" or path.lower().startswith(folder.lower()) for ref in refs for scheme, path in ref.ways)


def _is_html(item: Item) -> bool:
    if item.suffix in PAGE_SUFFIXES:
        return item.size > 0 and "\0" not in item.start
    return bool(_PAGE_START.match(item.start))


HTML = FileReader("html", PAGE_SUFFIXES, _is_html, _read_page, GENERAL)
