"""Settles what readers leave open, in the same way for every format: name, role, secrecy and parent."""

from __future__ import annotations

from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.annotate import filing, headings, records, roles, secrecy, titles
from lorefold.ingest.document import Document, Heading, ListItem, Paragraph, Reading
from lorefold.ingest.items import Tree
from lorefold.mappers.draft import Hint
from lorefold.world.text import plain


def annotate(reading: Reading, tree: Tree, lexicon: Lexicon) -> None:
    """Writes the answers on the reading's Documents. They depend on no other reading, so any part can be read alone."""
    reading.documents = records.annotate_entries(reading.documents, lexicon)
    for document in reading.documents:
        if document.file_name and document.medium == "book":
            headings.nest_under_categories(document.blocks, lexicon)
            headings.find_bare_headings(document.blocks, lexicon)
        secrecy.mark_blocks(document, reading.documents, lexicon)
        if document.file_name:
            _annotate_file(document, tree, lexicon)
        else:
            _place(document, tree, lexicon)
        secrecy.mark_whole(document, reading.documents, lexicon)


def _annotate_file(document: Document, tree: Tree, lexicon: Lexicon) -> None:
    document.tags += [tag for block in document.blocks if block.tags and not block.secret for tag in block.tags]
    document.blocks = [b for b in document.blocks if not isinstance(b, Paragraph | ListItem | Heading) or b.text]
    if not document.name:
        titles.take_given_name(document)
        declared = (prop for prop in document.properties if prop.label.lower() == "type" and not prop.secret)
        document.hints += [Hint("declared", plain(prop.value)) for prop in declared]
    document.hints += [Hint("tag", tag.rpartition("/")[2]) for tag in document.tags]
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
