"""Journals and their pages."""

from __future__ import annotations

import html
import re
from dataclasses import replace

from lorefold.ingest.document import Block, Document, Image, ListItem, Paragraph, escape
from lorefold.ingest.readers.exports.content import add_value, from_markdown, section, without_title
from lorefold.ingest.readers.exports.filing import take_own_marks
from lorefold.ingest.readers.exports.foundry.enrichers import ENRICHER, meaning_of
from lorefold.ingest.readers.exports.foundry.library import INHERIT, OBSERVER, Library, access_to, withheld_pages
from lorefold.ingest.readers.exports.foundry.sheet_text import prose_of
from lorefold.ingest.readers.exports.foundry.storage import Entry
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.tool_entry import Journal, JournalPage
from lorefold.mappers.draft import RELATED, Hint, Link
from lorefold.mappers.refs import Ref, by_id
from lorefold.world.names import label_of

_UNNAMED = re.compile(
    r"(?:[^\s.:/_]+[.:/_]){2}\S+|(?:(?:flavou?r )?text|image|page|new page|untitled|main)[\W\d]*|", re.I
)
_PLAIN_PAGES = frozenset({"", "text", "image", "pdf", "video", "map"})  # dnd5e's "map" page is a keyed place
_ADD_ON_TYPES = ("flags.monks-enhanced-journal.type", "flags.campaign-codex.type")


def read_journal(entry: Entry, library: Library) -> list[Document]:
    journal = library.start(entry, Journal)
    journal.is_pinned = journal.source_id in library.pinned
    journal.blocks = without_title(library.blocks(entry, entry.body["content"].text), journal.name)
    pages = sorted(filter(lambda page: page.is_object, entry.body["pages"]), key=lambda page: page["sort"].number or 0)
    journal.pages = [_read_page(page, journal, entry, library) for page in pages]
    withheld = {id(page.value) for page in withheld_pages(entry.body)}
    for page, body in zip(journal.pages, pages, strict=True):
        page.secret = id(body.value) in withheld
    _add_extras(journal, entry.body, entry, library, journal.appendix)
    return [journal]


def _read_page(body: JsonValue, journal: Document, entry: Entry, library: Library) -> JournalPage:
    kind, access = body["type"].text, access_to(body)
    name = "" if _UNNAMED.fullmatch(body["name"].text) else body["name"].text
    page = JournalPage(name, journal.item, journal.locator, body["_id"].text, system=journal.system)
    page.level, page.is_picture = body["title.level"].number or 1, kind == "image"
    page.is_pinned = page.source_id in library.pinned
    page.revealed = journal.revealed if access == INHERIT else access >= OBSERVER and not entry.in_pack
    page.blocks = _page_blocks(body, entry, library)
    if kind not in _PLAIN_PAGES:
        page.hints.append(Hint("system", kind.rpartition(".")[2]))
    _add_extras(page, body, entry, library, page.blocks)
    return page


def _page_blocks(page: JsonValue, entry: Entry, library: Library) -> list[Block]:
    def refer(match: re.Match[str]) -> Ref | None:
        meaning = meaning_of(match, library.names, entry.name)
        return meaning if isinstance(meaning, Ref) else None

    def shown(match: re.Match[str]) -> str:
        meaning = meaning_of(match, library.names, entry.name)
        return match[0] if isinstance(meaning, Ref) else meaning

    if page["type"].text == "image":
        src = page["src"].text
        picture = Image(library.picture(entry, src), page["name"].text, src[:200], entry.locator)
        return [picture, *library.blocks(entry, html.escape(page["image.caption"].text))]
    if (markdown := page["text.markdown"].text) and not page["text.content"].text:
        blocks = from_markdown(ENRICHER.sub(shown, markdown), entry.item, library.tree, ENRICHER, refer)
        return [replace(block, locator=entry.locator) for block in blocks]
    return library.blocks(entry, page["text.content"].text) or _run_in(prose_of(page["system"], entry, library))


def _run_in(parts: list[tuple[str, list[Block]]]) -> list[Block]:
    """Several pages may have the same parts, so a label opens its paragraph rather than a section."""
    for label, blocks in parts:
        if label and isinstance(blocks[0], Paragraph):
            blocks[0].text = f"*{label}.* {blocks[0].text}"
    return [block for _, blocks in parts for block in blocks]


def _add_extras(document: Document, body: JsonValue, entry: Entry, library: Library, text: list[Block]) -> None:
    """What the common journal add-ons keep in a document's flags. Their prose goes to `text`."""
    enhanced, codex = body["flags.monks-enhanced-journal"], body["flags.campaign-codex.data"]
    quest = body["flags.forien-quest-log.json"]
    take_own_marks(document, body["flags.lorefold"])
    document.declared_type = body.first_text(*_ADD_ON_TYPES) or ("quest" if quest else "")
    for key, value in (*enhanced["attributes"].pairs(), *((key, enhanced[key]) for key in ("role", "location"))):
        blocks = library.blocks(entry, value.text or value["value"].text)
        add_value(document, label_of(key), blocks, value["hidden"].flag)
    for other in enhanced["relationships"]:
        document.links.append(Link(RELATED, by_id(other["id"].text, other["name"].text), other["hidden"].flag))
    text += library.blocks(entry, codex["description"].text or quest["description"].text)
    tasks: list[Block] = [ListItem(escape(task["name"].text), secret=task["hidden"].flag) for task in quest["tasks"]]
    text += section("Objectives", tasks)
    text += section("GM notes", library.blocks(entry, codex["notes"].text or quest["gmnotes"].text), True)
    text += library.gm_notes(entry, body)
