"""What a tool's own words say of its entries: subtypes, groups, categories, titles and trigger words."""

from __future__ import annotations

from lorefold.decide.lexicon import Kind, Lexicon
from lorefold.ingest.annotate.filing import PART_OF, category_of
from lorefold.ingest.annotate.journals import open_journal, with_map_journals_joined
from lorefold.ingest.annotate.maps import annotate_place, nest_pinned
from lorefold.ingest.document import Document
from lorefold.ingest.tool_entry import Journal, ToolEntry
from lorefold.mappers.draft import LOCATION, Hint
from lorefold.world.chunk import Alias


def annotate_entries(documents: list[Document], lexicon: Lexicon) -> list[Document]:
    """The documents of one reading, with each journal opened."""
    for document in documents:
        if isinstance(document, ToolEntry):
            _annotate_entry(document, lexicon)
    if any(isinstance(document, Journal) for document in documents):
        opened = (open_journal(own, lexicon) if isinstance(own, Journal) else [own] for own in documents)
        documents = with_map_journals_joined([document for parts in opened for document in parts])
    if len(documents) > 1:
        nest_pinned(documents, lexicon)
    return documents


def _annotate_entry(entry: ToolEntry, lexicon: Lexicon) -> None:
    for mark in filter(lexicon.word, entry.title_marks):
        entry.name = entry.name.removeprefix(f"{mark}: ")
        entry.hints.append(Hint("declared", mark))
    entry.aliases += [Alias(word) for word in entry.triggers if not (lexicon.word(word) or lexicon.is_topic(word))]
    _add_subtype(entry, lexicon)
    for group in entry.groups:
        if (kind := category_of(group, lexicon)) and _fits(kind, entry):
            entry.hints.append(Hint("folder", group))
        for link in entry.links if kind else ():  # nothing lies in "Cities"
            link.role = PART_OF if link.role == LOCATION and link.ref.words == group else link.role
    _file_in_categories(entry, lexicon)
    annotate_place(entry, lexicon)


def _add_subtype(entry: ToolEntry, lexicon: Lexicon) -> None:
    if entry.subtype and _fits(lexicon.category(entry.subtype), entry):
        entry.hints.append(Hint("declared", entry.subtype))
    if 0 < len(entry.subtype.split()) <= 3:
        entry.tags.append(entry.subtype)


def _fits(kind: Kind | None, entry: ToolEntry) -> bool:
    return entry.subtype_fits is None or (kind is not None and kind.type in entry.subtype_fits)


def _file_in_categories(entry: ToolEntry, lexicon: Lexicon) -> None:
    """A category that says nothing by itself, such as "Elves", may stand in one that does."""
    for titles in entry.categories:
        entry.hints.append(Hint("list", next((title for title in titles if category_of(title, lexicon)), titles[0])))
        entry.tags.append(titles[0])
        entry.secret = entry.secret or (lexicon.is_secret(titles[0]) and "spoiler" not in titles[0].lower())
