"""Whether a journal is one thing whose pages are its sections, or a binder whose pages are things."""

from __future__ import annotations

import re
from dataclasses import replace

from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.annotate.filing import PART_OF, category_of
from lorefold.ingest.document import Document, Heading, Image, ListItem, escape
from lorefold.ingest.readers.exports.content import hidden, section, without_title
from lorefold.ingest.tool_entry import Journal, JournalPage
from lorefold.mappers.draft import LOCATION, Hint, Link
from lorefold.mappers.refs import by_id
from lorefold.world.chunk import PLACE_TYPES
from lorefold.world.names import name_key

_PICTURE_PREFIX = re.compile(r"^(?:figure|image|art|portrait|handout|map): ", re.I)
_SINGLE_THINGS = frozenset({"character", "creature", "deity", "item", "spell", "vehicle", "session", "quest"})


def open_journal(journal: Journal, lexicon: Lexicon) -> list[Document]:
    things = _pages_that_are_things(journal, lexicon)
    by_name: dict[str, Document] = {name_key(journal.name): journal}
    parts: list[Document] = []
    above: list[tuple[float, Document]] = []
    pinned = {id(journal)} if journal.is_pinned else set()
    for page in journal.pages:
        above = [(level, document) for level, document in above if level < page.level]
        if id(page) in things:
            owner = _own_document(page, journal, [document for _, document in above], lexicon)
            by_name.setdefault(name_key(owner.name), owner)
            parts.append(owner)
            above.append((page.level, owner))
        else:
            owner = by_name.get(_subject(page)) or (above[-1][1] if above else journal)
            owner.other_ids += filter(None, [page.source_id])
        _add_page(owner, page, len(journal.pages) == 1, lexicon)
        if page.is_pinned:
            pinned.add(id(owner))
    journal.blocks, journal.pages = journal.blocks + journal.appendix, []
    for document in (journal, *parts):
        document.role = "unknown"
        document.hints.insert(0, Hint("fallback", "lore"))
        if id(document) in pinned:
            document.hints.append(Hint("context", "location"))
    return [*_binder(journal, parts, lexicon), *parts]


def with_map_journals_joined(documents: list[Document]) -> list[Document]:
    """A journal that is declared a map and bears a scene's name is that scene's text."""
    scenes = {alias.name: own for own in documents if own.shape == "map" for alias in own.aliases}
    joined = set()
    for document in documents:
        if (document.declared_type == "map" or Hint("declared", "map") in document.hints) and (
            scene := scenes.pop(document.name, None)
        ):
            document.shape, document.marks = "map", scene.marks
            document.image = scene.image or document.image
            document.blocks += scene.blocks
            document.other_ids.append(scene.source_id)
            joined.add(id(scene))
    return [document for document in documents if id(document) not in joined]


def _pages_that_are_things(journal: Journal, lexicon: Lexicon) -> set[int]:
    pages = journal.pages
    written = {_subject(page) for page in pages if not page.is_picture}
    is_binder = category_of(journal.name, lexicon) is not None
    named = [
        page
        for page in pages
        if not _is_aspect(page.name, journal.name, lexicon)
        and (not page.is_picture or (is_binder and _subject(page) not in written))
    ]
    folder = next((kind for title in reversed(journal.folders) if (kind := category_of(title, lexicon))), None)
    is_one_thing = bool(journal.declared_type or (folder and folder.type in _SINGLE_THINGS))
    is_adventure = bool(folder and folder.type in ("quest", "session") and len(named) > 3)
    if (is_binder and len(pages) > 1) or (len(named) > 1 and (is_adventure or not is_one_thing)):
        return set(map(id, named))
    return {id(page) for page in named if len(pages) > 1 and page.is_pinned}


def _is_aspect(title: str, journal: str, lexicon: Lexicon) -> bool:
    """Whether a page's title names a side of its journal's subject, such as "History" or "Cellar notes"."""
    words = name_key(title).split()
    if not words or name_key(title) == name_key(journal) or lexicon.is_topic(title) or lexicon.is_secret(title):
        return True
    return words[-1] in lexicon.words("aspect_endings") or words[0] in lexicon.words("aspect_openings")


def _subject(page: JournalPage) -> str:
    return name_key(_PICTURE_PREFIX.sub("", page.name))


def _own_document(page: JournalPage, journal: Journal, above: list[Document], lexicon: Lexicon) -> Document:
    name = _PICTURE_PREFIX.sub("", page.name) if page.is_picture else page.name
    document = Document(name, page.item, page.locator, page.source_id, system=page.system, revealed=page.revealed)
    document.secret = page.secret or journal.secret or any(map(lexicon.is_secret, (journal.name, *journal.folders)))
    if titles := [holder.name for holder in (journal, *above) if category_of(holder.name, lexicon)]:
        document.hints.append(Hint("list", titles[-1]))
    else:
        document.folders = journal.folders
    kinds = [kind for folder in journal.folders if (kind := category_of(folder, lexicon))]
    if parent := next((own for own in reversed([journal, *above]) if not category_of(own.name, lexicon)), None):
        in_place = bool(kinds) and kinds[-1].type in PLACE_TYPES
        document.links.append(Link(LOCATION if in_place else PART_OF, by_id(parent.source_id, parent.name)))
    return document


def _add_page(owner: Document, page: JournalPage, is_only_page: bool, lexicon: Lexicon) -> None:
    secret = (page.secret and not owner.secret) or lexicon.is_secret(page.name)
    blocks = without_title(page.blocks, owner.name)
    if page.is_picture and not owner.image and not secret and isinstance(blocks[0], Image):
        owner.image = blocks[0].attachment
    if _subject(page) == name_key(owner.name):
        # Text with no heading goes before the sections, or it would read as part of the last one.
        at = next((at for at, block in enumerate(owner.blocks) if isinstance(block, Heading)), len(owner.blocks))
        owner.blocks[at:at] = hidden(blocks, secret)
    elif is_only_page or page.is_picture:
        owner.blocks += hidden(blocks, secret)
    else:
        owner.blocks += section(escape(page.name), blocks, secret)
    owner.hints += [*page.hints, *([Hint("declared", page.declared_type)] if page.declared_type else [])]
    owner.properties += [replace(value, secret=value.secret or secret) for value in page.properties]
    owner.links += [replace(link, secret=link.secret or secret) for link in page.links]


def _binder(journal: Journal, parts: list[Document], lexicon: Lexicon) -> list[Document]:
    """The journal itself, unless it only holds other things, or an add-on's data."""
    if journal.blocks or journal.properties or journal.image or journal.shape == "typed":
        return [journal]
    if category_of(journal.name, lexicon) or any(folder.startswith("_") for folder in journal.folders):
        return []
    journal.role = "record"
    journal.blocks = [ListItem(by_id(part.source_id, part.name).markdown, secret=part.secret) for part in parts]
    return [journal]
