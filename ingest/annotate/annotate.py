"""Settles what readers leave open, in the same way for every format: name, role, secrecy and parent."""

from __future__ import annotations

from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.annotate import filing, footnotes, headings, play_logs, records, roles, secrecy, templates, titles
from lorefold.ingest.document import Document, Heading, ListItem, Paragraph, Reading
from lorefold.ingest.items import Tree
from lorefold.ingest.readers.notes.copies import NOT_READ_BACK, is_material
from lorefold.mappers.draft import Hint
from lorefold.world.text import plain


def annotate(reading: Reading, tree: Tree, lexicon: Lexicon) -> None:
    """Writes the answers on the reading's Documents. They depend on no other reading, so any part can be read alone."""
    if _is_own_export(reading, tree):
        reading.skipped[reading.documents[0].item] = NOT_READ_BACK
        reading.documents = []
    reading.documents = records.annotate_entries(reading.documents, lexicon)
    for document in reading.documents:
        if document.file_name and document.medium == "book":
            headings.nest_under_categories(document.blocks, lexicon)
            headings.find_bare_headings(document.blocks, lexicon)
        secrecy.mark_blocks(document, reading.documents, lexicon)
        document.blocks = footnotes.with_footnotes_placed(document.blocks, lexicon)
        if document.file_name:
            _annotate_file(document, tree, lexicon)
        else:
            _place(document, tree, lexicon)
        secrecy.mark_whole(document, reading.documents, lexicon)
    blank = {document.item for document in reading.documents if document.shape == "template"}
    reading.documents = [each for each in reading.documents if each.file_name or each.item not in blank]


def _is_own_export(reading: Reading, tree: Tree) -> bool:
    """An export in one file, such as a lorebook, that lies among notes. Folders of them are known by their manifest."""
    documents = reading.documents
    is_exported = bool(documents) and all(each.was_exported and each.item.endswith(".json") for each in documents)
    return is_exported and any(is_material(item) and item.suffix != ".json" for item in tree)


def _annotate_file(document: Document, tree: Tree, lexicon: Lexicon) -> None:
    document.tags += [tag for block in document.blocks if block.tags and not block.secret for tag in block.tags]
    document.blocks = [b for b in document.blocks if not isinstance(b, Paragraph | ListItem | Heading) or b.text]
    if document.medium != "book" and templates.is_template(document, lexicon):
        document.shape = "template"
    if not document.name:
        titles.take_given_name(document, lexicon)
        declared = (prop for prop in document.properties if prop.label.lower() == "type" and not prop.secret)
        document.hints += [Hint("declared", plain(prop.value)) for prop in declared]
    document.hints += [Hint("tag", tag.rpartition("/")[2]) for tag in document.tags]
    document.hints += [Hint("heading", "session")] * play_logs.is_play_log(document, lexicon)
    if not document.name and (subject := titles.subject_of_paste(document)):
        document.name, document.role = subject, "page"
    _place(document, tree, lexicon)
    titles.settle_name(document, lexicon)


def _place(document: Document, tree: Tree, lexicon: Lexicon) -> None:
    if document.declared_type:
        document.hints.append(Hint("declared", document.declared_type))
    filing.place(document, tree, lexicon)
    if document.role == "unknown":
        document.role = roles.role_of(document, tree, lexicon)
    if document.role == "page" and document.file_name and roles.holds_sessions(document, lexicon):
        document.role = "text"
