"""Journals. One is either a thing whose pages are its sections, or a binder whose pages are things."""

from __future__ import annotations

import html
import re
from dataclasses import replace

from lorefold.decide.lexicon import default_lexicon
from lorefold.ingest.document import Block, Document, Heading, Image, ListItem, Paragraph, escape
from lorefold.ingest.readers.exports.content import add_value, from_markdown, hidden, label_of, section, without_title
from lorefold.ingest.readers.exports.filing import PART_OF, as_page, category_of, take_own_marks
from lorefold.ingest.readers.exports.foundry.enrichers import ENRICHER, meaning_of
from lorefold.ingest.readers.exports.foundry.library import INHERIT, OBSERVER, Library, access_to
from lorefold.ingest.readers.exports.foundry.sheet_text import prose_of
from lorefold.ingest.readers.exports.foundry.storage import Entry
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.mappers.draft import LOCATION, RELATED, Hint, Link
from lorefold.mappers.refs import Ref, by_id
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import name_key

_UNNAMED = re.compile(r"(?:[^\s.:/_]+[.:/_]){2}\S+|(?:text|image|page|new page|untitled|main)[\W\d]*|", re.I)
_PICTURE_PREFIX = re.compile(r"^(?:figure|image|art|portrait|handout|map): ", re.I)
_SINGLE_THINGS = frozenset({"character", "creature", "deity", "item", "spell", "vehicle", "session", "quest"})
_PLAIN_PAGES = frozenset({"", "text", "image", "pdf", "video", "map"})  # dnd5e's "map" page is a keyed place
_ADD_ON_TYPES = ("flags.monks-enhanced-journal.type", "flags.campaign-codex.type")


def read_journal(entry: Entry, library: Library) -> list[Document]:
    journal = library.start(entry)
    journal.blocks = without_title(library.blocks(entry, entry.body["content"].text), journal.name)
    pages = sorted(filter(lambda page: page.is_object, entry.body["pages"]), key=lambda page: page["sort"].number or 0)
    things = _pages_that_are_things(entry, pages, library)
    documents = {name_key(journal.name): journal}
    parts: list[Document] = []
    above: list[tuple[float, Document]] = []
    for page in pages:
        level = page["title.level"].number or 1
        above = [(own, document) for own, document in above if own < level]
        if id(page) in things:
            owner = _start_page(page, journal, [document for _, document in above])
            documents.setdefault(name_key(owner.name), owner)
            parts.append(owner)
            above.append((level, owner))
        else:
            owner = documents.get(_subject(page)) or (above[-1][1] if above else journal)
            owner.other_ids += page["_id"].texts
        _add_page(owner, page, entry, library)
    _add_extras(journal, entry.body, entry, library)
    for document in (journal, *parts):
        document.hints.insert(0, Hint("fallback", "lore"))
        if library.pinned.intersection([document.source_id, *document.other_ids]):
            document.hints.append(Hint("context", "location"))
    return [*_binder(journal, parts, library.folders_of(entry)), *map(as_page, parts)]


def _pages_that_are_things(entry: Entry, pages: list[JsonValue], library: Library) -> set[int]:
    written = {_subject(page) for page in pages if page["type"].text != "image"}
    is_binder = category_of(entry.name) is not None
    named = [
        page
        for page in pages
        if not _is_aspect(page["name"].text, entry.name)
        and (page["type"].text != "image" or (is_binder and _subject(page) not in written))
    ]
    folder = next(filter(None, map(category_of, reversed(library.folders_of(entry)))), None)
    is_one_thing = bool(entry.body.first(*_ADD_ON_TYPES) or (folder and folder.type in _SINGLE_THINGS))
    is_adventure = bool(folder and folder.type in ("quest", "session") and len(named) > 3)
    if (is_binder and len(pages) > 1) or (len(named) > 1 and (is_adventure or not is_one_thing)):
        return set(map(id, named))
    return {id(page) for page in named if len(pages) > 1 and page["_id"].text in library.pinned}


def _is_aspect(title: str, journal: str) -> bool:
    """Whether a page's title names a side of its journal's subject, such as "History" or "Cellar notes"."""
    lexicon = default_lexicon()
    key = name_key(title)
    if key == name_key(journal) or _UNNAMED.fullmatch(title) or lexicon.is_topic(title) or lexicon.is_secret(title):
        return True
    words = key.split()
    return words[-1] in lexicon.words("aspect_endings") or words[0] in lexicon.words("aspect_openings")


def _subject(page: JsonValue) -> str:
    return name_key(_PICTURE_PREFIX.sub("", page["name"].text))


def _start_page(page: JsonValue, journal: Document, above: list[Document]) -> Document:
    name = _PICTURE_PREFIX.sub("", page["name"].text) if page["type"].text == "image" else page["name"].text
    document = Document(name, journal.item, journal.locator, page["_id"].text, system=journal.system)
    access = access_to(page)
    document.revealed = journal.revealed if access == INHERIT else access >= OBSERVER
    document.secret = journal.secret or (bool(journal.revealed) and not document.revealed)
    titles = [holder.name for holder in (journal, *above) if category_of(holder.name)]
    kinds = [kind for hint in journal.hints if (kind := category_of(hint.words))]
    parent = next((holder for holder in reversed([journal, *above]) if not category_of(holder.name)), None)
    document.hints = [Hint("list", title) for title in titles[-1:]] or list(journal.hints)
    if parent:
        in_place = bool(kinds) and kinds[-1].type in PLACE_TYPES
        document.links.append(Link(LOCATION if in_place else PART_OF, by_id(parent.source_id, parent.name)))
    return document


def _add_page(owner: Document, page: JsonValue, entry: Entry, library: Library) -> None:
    title = page["name"].text
    is_main = _subject(page) == name_key(owner.name) or _UNNAMED.fullmatch(title) or len(list(entry.body["pages"])) == 1
    is_withheld = INHERIT < access_to(page) < OBSERVER and bool(owner.revealed)
    secret = is_withheld or default_lexicon().is_secret(title)
    blocks = without_title(_page_blocks(page, entry, library), owner.name)
    if page["type"].text == "image" and not owner.image and not secret and isinstance(blocks[0], Image):
        owner.image = blocks[0].attachment
    if is_main or page["type"].text == "image":
        # Text with no heading goes before the sections, or it would read as part of the last one.
        opening = next((at for at, block in enumerate(owner.blocks) if isinstance(block, Heading)), len(owner.blocks))
        at = opening if _subject(page) == name_key(owner.name) else len(owner.blocks)
        owner.blocks[at:at] = hidden(blocks, secret)
    else:
        owner.blocks += section(escape(title), blocks, secret)
    if page["type"].text not in _PLAIN_PAGES:
        owner.hints.append(Hint("system", page["type"].text.rpartition(".")[2]))
    _add_extras(owner, page, entry, library)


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


def _add_extras(document: Document, body: JsonValue, entry: Entry, library: Library) -> None:
    """What the common journal add-ons keep in a document's flags."""
    enhanced, codex = body["flags.monks-enhanced-journal"], body["flags.campaign-codex.data"]
    quest = body["flags.forien-quest-log.json"]
    take_own_marks(document, body["flags.lorefold"])
    if declared := body.first_text(*_ADD_ON_TYPES) or ("quest" if quest else ""):
        document.hints.append(Hint("declared", declared))
    for key, value in (*enhanced["attributes"].pairs(), *((key, enhanced[key]) for key in ("role", "location"))):
        blocks = library.blocks(entry, value.text or value["value"].text)
        add_value(document, label_of(key), blocks, value["hidden"].flag)
    for other in enhanced["relationships"]:
        document.links.append(Link(RELATED, by_id(other["id"].text, other["name"].text), other["hidden"].flag))
    document.blocks += library.blocks(entry, codex["description"].text or quest["description"].text)
    tasks: list[Block] = [ListItem(escape(task["name"].text), secret=task["hidden"].flag) for task in quest["tasks"]]
    document.blocks += section("Objectives", tasks)
    document.blocks += section("GM notes", library.blocks(entry, codex["notes"].text or quest["gmnotes"].text), True)
    document.blocks += library.gm_notes(entry, body)


def _binder(journal: Document, parts: list[Document], folders: list[str]) -> list[Document]:
    """The journal itself, unless it only holds other things, or an add-on's data."""
    if journal.blocks or journal.properties or journal.image or journal.shape == "typed":
        return [as_page(journal)]
    if category_of(journal.name) or any(folder.startswith("_") for folder in folders):
        return []
    journal.blocks = [ListItem(by_id(part.source_id, part.name).markdown, secret=part.secret) for part in parts]
    return [journal]
