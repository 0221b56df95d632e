"""Tells each Document's language. A note too short to show one is in the language of most of its source."""

from __future__ import annotations

from collections import Counter

from lorefold.ingest.annotate.secrecy import mark_secret_sections
from lorefold.ingest.atomizers.atomize import sample_of
from lorefold.ingest.atomizers.atomizer import Context
from lorefold.ingest.atomizers.prose.transcript import is_transcript
from lorefold.ingest.document import Document

_USUAL = "language"
_MOST_ASKED = 60  # documents


def settle_languages(documents: list[Document], context: Context, is_whole: bool) -> None:
    """The source's language is decided when all of it is read, and remembered for when a note is read alone."""
    lexicon = context.lexicon
    if is_whole:
        asked = sorted(documents, key=lambda each: each.item)[:: 1 + len(documents) // _MOST_ASKED]
        shown = Counter(filter(None, (each.language or lexicon.language_of(sample_of(each), "") for each in asked)))
        context.memory[_USUAL] = next((code for code, count in shown.items() if 2 * count > shown.total()), "en")
    if (usual := context.memory.get(_USUAL, "en")) == "en":
        context.memory.pop(_USUAL, None)
    for document in documents:
        document.language = document.language or lexicon.language_of(sample_of(document), usual)
        own = lexicon.for_language(document.language)
        if own.entries("local_secret_labels") and not is_transcript(document):
            mark_secret_sections(document.blocks, own)
