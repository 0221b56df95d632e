"""Keeps a game's rule book or character sheet whole, where it lies among a campaign's notes."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import replace
from pathlib import PurePosixPath

from lorefold.decide.things.books import is_rule_book
from lorefold.decide.things.labels import spaced
from lorefold.ingest.atomizers import statblocks
from lorefold.ingest.atomizers.atomizer import BOOK_LENGTH, Context
from lorefold.ingest.atomizers.rendering import render_blocks
from lorefold.ingest.document import Document
from lorefold.mappers.draft import Hint, Notice
from lorefold.world.chunk import Alias

_BOOK_SUFFIXES = (".pdf", ".epub", ".txt")
_FEWEST_NOTES = 2  # with fewer beside it, the book is what the user came to import
_LONGEST_KEPT = 12_000  # characters; a sheet's text stays in its chunk, and a book's only in the stored original
_SMALL_BESTIARY = range(2, 13)  # stat blocks


def as_rule_book(document: Document, context: Context) -> Document | None:
    """The one record that stands for the document, or None if it is to be split."""
    if document.shape or not document.item.lower().endswith(_BOOK_SUFFIXES) or context.notes.written < _FEWEST_NOTES:
        return None
    path, text = PurePosixPath(document.item), render_blocks(document.blocks)
    if path.suffix.lower() == ".txt" and len(text) < BOOK_LENGTH:
        return None
    lexicon = context.lexicon.for_language(document.language)
    why = is_rule_book(f"{path.stem} {document.name}", str(path.parent), text, lexicon)
    is_short = len(text) <= _LONGEST_KEPT
    is_sheet = any(reason.feature.name == "titled_as_rules" for reason in why.reasons)
    if not why.answer or (is_short and not is_sheet and _stat_blocks_in(document, context) in _SMALL_BESTIARY):
        return None
    advice = (
        "It reads as a game's rules or a character sheet, so it is stored and makes one chunk. "
        f'For a chunk of each entry: lorefold rules add --path "{document.item}" --shape list, then lorefold sync.'
    )
    context.notices.append(Notice("rule-book", document.item, advice))
    return replace(
        document,
        name=spaced(path.stem),
        aliases=[Alias(path.stem)],
        blocks=document.blocks if is_short else [],
        hints=[Hint("declared", "lore/rules")],
        summary=f"Game rules or a character sheet, stored as {path.name}.",
        summary_composed=True,
        role="record",
        why=why,
    )


def _stat_blocks_in(document: Document, context: Context) -> int:
    return len(statblocks.split(deepcopy(document), replace(context, notices=[])).records)
