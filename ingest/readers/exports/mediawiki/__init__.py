"""MediaWiki and Fandom XML dumps, plain or compressed."""

from __future__ import annotations

import re

from lorefold.ingest.document import Block, Document, Heading, Image, ListItem, Mark, Paragraph, Reading, escape
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.exports.accounting import reading_entry
from lorefold.ingest.readers.exports.content import add_value, from_html, one_line, section
from lorefold.ingest.readers.exports.mediawiki.dump import MAP_NAMESPACE, SEVEN_ZIP, Dump, Page, is_dump
from lorefold.ingest.readers.exports.mediawiki.site import Site, is_article, title_key
from lorefold.ingest.readers.exports.mediawiki.wikitext import Article
from lorefold.ingest.readers.format_words import format_words
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.reader import FileReader
from lorefold.ingest.tool_entry import ToolEntry
from lorefold.mappers.draft import Attachment, Hint, Notice, Property
from lorefold.world.chunk import Alias
from lorefold.world.layout import PICTURE_SUFFIXES
from lorefold.world.names import label_of, name_key
from lorefold.world.text import plain

_SIGNPOST = re.compile(r"\{\{\s*(?:disambig\w*|dab|begriffsklärung|homonymie)\s*[|}]|__DISAMBIG__|<mainpage-", re.I)
_INFOBOX_WORDS = re.compile(r"(?:info)?box|template|portable", re.I)
_NAME_FIELD = re.compile(r"name|title1|box ?title|full ?name")
_LONGEST_LIST = 12


def recognises(item: Item) -> bool:
    if item.head.startswith(SEVEN_ZIP):
        return item.stem.lower().endswith(".xml")
    return is_dump(item) if item.suffix in (".gz", ".bz2", ".xz") else "<mediawiki" in item.start[:2000]


def read(item: Item, tree: Tree) -> Reading:
    """The first pass learns the titles and redirects, and the second reads the articles."""
    dump, reading = Dump(item), Reading()
    site = Site(dump)
    dropped: set[str] = set()
    for page in dump:
        with reading_entry(reading, item, page.title):
            if page.namespace == MAP_NAMESPACE:
                reading.documents += _interactive_map(page, site, item, tree)
            elif is_article(page) and page.title != "Main Page" and not _SIGNPOST.search(page.text):
                article = Article(page.title, site)
                reading.documents.append(_document(page, article, item, tree))
                dropped.update(article.dropped)
    if dump.damage and not reading.documents:
        raise InputError(dump.damage)
    if dump.damage:
        reading.notices.append(Notice("damaged-entry", item.path, f"{dump.damage}; the pages before that were read"))
    reading.notices += [Notice("dropped-field", item.path, f"{{{{{name}}}}}") for name in sorted(dropped)]
    return reading


def _document(page: Page, article: Article, item: Item, tree: Tree) -> Document:
    title, site = title_key(page.title), article.site
    prefix, _, name = title.partition(":") if page.namespace else ("", "", title)
    document = ToolEntry(name, item.path, source_id=site.ids[title], system="mediawiki")
    document.aliases = [Alias(alias) for alias in site.aliases.get(title, ()) if name_key(alias) != name_key(name)]
    blocks = from_html(article.to_html(page.text), picture=lambda src: _picture(src, item, tree))
    document.blocks, document.secret = _without_apparatus(blocks), article.is_secret
    for label, markup, secret in article.fields:
        value = from_html(markup)
        _add_field(document, label, [block for block in value if secret or not block.secret], secret, item, tree)
        add_value(document, label_of(label), [block for block in value if block.secret and not secret], secret=True)
    kinds = [label_of(_INFOBOX_WORDS.sub(" ", infobox).replace("/", " ")) for infobox in article.infoboxes[:1]]
    document.hints += [Hint("system", kind) for kind in kinds]
    if prefix:
        document.hints.append(Hint("folder", prefix))
    upkeep = format_words(__file__, "wiki_upkeep")
    own = [category for category in article.categories if upkeep.isdisjoint(name_key(category).split())]
    document.categories = [(category, *site.parent_categories.get(category, ())) for category in own]
    document.role = "record" if article.infoboxes else "unknown"
    return document


def _picture(name: str, item: Item, tree: Tree) -> Attachment | None:
    """A dump holds no pictures, but its owner may have saved them beside it."""
    return tree.attach(name, item) or tree.attach(name.replace(" ", "_"), item)


def _add_field(document: Document, key: str, blocks: list[Block], secret: bool, item: Item, tree: Tree) -> None:
    label = label_of(key)
    shown = next((block.src for block in blocks if isinstance(block, Image)), "")
    text = plain(one_line(blocks))
    if (picture := text or shown) and f".{picture.rpartition('.')[2].lower()}" in PICTURE_SUFFIXES:
        document.image = document.image or (None if secret else _picture(picture.rpartition(":")[2], item, tree))
    elif _NAME_FIELD.fullmatch(label.lower()):
        is_other = text and name_key(text) != name_key(document.name) and len(text) < 60
        if is_other:
            document.aliases.append(Alias(text, secret=secret))
    elif _is_short_list(blocks):
        document.properties.append(Property(label, one_line(blocks, ", "), secret=secret))
    else:
        add_value(document, label, [block for block in blocks if not isinstance(block, Image)], secret)


def _is_short_list(blocks: list[Block]) -> bool:
    if not blocks or not all(isinstance(block, Paragraph | ListItem) and not block.secret for block in blocks):
        return False
    lines = one_line(blocks, "\n").split("\n")
    return len(lines) <= _LONGEST_LIST and all(len(plain(line)) < 80 for line in lines)


def _without_apparatus(blocks: list[Block]) -> list[Block]:
    """Drops a heading such as "References" once its notes have gone."""
    apparatus = format_words(__file__, "wiki_apparatus")
    return [
        block
        for block, below in zip(blocks, [*blocks[1:], None], strict=False)
        if not (isinstance(block, Heading) and name_key(block.text) in apparatus and isinstance(below, Heading | None))
    ]


def _interactive_map(page: Page, site: Site, item: Item, tree: Tree) -> list[Document]:
    """Fandom keeps each of its maps as a page of JSON."""
    body = JsonValue(page.text).parsed
    chart = Document(page.title.partition(":")[2], item.path, source_id=page.title, shape="map", role="record")
    chart.image = _picture(body["mapImage"].text, item, tree) if body["mapImage"].text else None
    order = slice(None, None, -1 if body["coordinateOrder"].text == "yx" else 1)
    size = [part.number or 0 for corner in list(body["mapBounds"])[1:] for part in corner][order]
    for marker in body["markers"]:
        label, spot = marker["popup.title"].text, [part.number or 0 for part in marker["position"]][order]
        x, y = (spot[0] / size[0], spot[1] / size[1]) if len(spot) == len(size) == 2 and all(size) else (None, None)
        if y is not None and body["origin"].text != "top-left":
            y = 1 - y
        target = marker["popup.link.url"].text
        chart.marks.append(Mark(label, x, y, site.ref(target, label) if target and "://" not in target else None))
        told = from_html(Article(page.title, site).to_html(marker["popup.description"].text))
        chart.blocks += section(escape(label), told)
    return [chart] if chart.marks else []


READER = FileReader("mediawiki", (".xml", ".gz", ".bz2", ".xz", ".7z"), recognises, read)
