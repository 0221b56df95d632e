"""Settles what readers leave open, in the same way for every format: name, role, secrecy and parent."""

from __future__ import annotations

from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.annotate import filing, records, roles, secrecy
from lorefold.ingest.document import Document, Reading
from lorefold.ingest.items import Tree
from lorefold.mappers.draft import Hint


def annotate(reading: Reading, tree: Tree, lexicon: Lexicon) -> None:
    """Writes the answers on the reading's Documents. They depend on no other reading, so any part can be read alone."""
    reading.documents = records.annotate_entries(reading.documents, lexicon)
    for document in reading.documents:
        _annotate(document, tree, lexicon)


def _annotate(document: Document, tree: Tree, lexicon: Lexicon) -> None:
    secrecy.mark_set_apart([*document.blocks, *document.marks], lexicon)
    if document.declared_type:
        document.hints.append(Hint("declared", document.declared_type))
    filing.place(document, tree, lexicon)
    if document.role == "unknown":
        document.role = roles.role_of(document, tree, lexicon)
