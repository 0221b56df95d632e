"""Keeps a game's rules or a character sheet whole, where it lies among a campaign's notes."""

from __future__ import annotations

import re
from copy import deepcopy
from dataclasses import replace
from pathlib import PurePosixPath

from lorefold.decide.decision import Decision, by_rule
from lorefold.decide.things.books import copied_folder, is_copied_text, is_rule_book, is_rules_note
from lorefold.decide.things.labels import spaced
from lorefold.ingest.atomizers import statblocks
from lorefold.ingest.atomizers.atomizer import BOOK_LENGTH, Context, record_within
from lorefold.ingest.atomizers.drafting import without_rank
from lorefold.ingest.atomizers.rendering import render_blocks
from lorefold.ingest.document import Document, Heading
from lorefold.mappers.draft import Hint, Notice
from lorefold.world.chunk import Alias

_LONGEST_KEPT = 12_000  # characters; a sheet's text stays in its chunk, and a book's only in the stored original
_SMALL_BESTIARY = range(2, 13)  # stat blocks
_FEWEST_ENTRIES = 10  # headings; a note with fewer cannot flood a world
_SHEET = re.compile(r"\W*(?:character )?sheet$", re.I)
_VERSION = re.compile(r"(?<=[^\W\d_])[\W_]*(?:20\d\d-?\d\d-?\d\d|(?<![a-z])v\d[\d.]*|\(\d\))$")
_RULES = Hint("declared", "lore/rules")


def as_rule_book(document: Document, context: Context) -> Document | None:
    """The one record that stands for the document, or None if it is to be split."""
    if document.shape or document.role == "record":
        return None
    folder = copied_folder(document.item, document.tags) or context.notes.copy_holding(document.item, context.lexicon)
    if folder and context.notes.has_notes_beside(folder):
        return _as_part_of_a_copy(document, folder, context)
    headings = [block.text for block in document.blocks if isinstance(block, Heading)]
    path = PurePosixPath(document.item)
    is_printed = path.suffix.lower() in (".pdf", ".epub")
    if (document.role == "page" and len(headings) < _FEWEST_ENTRIES and not is_printed) or _is_alone(document, context):
        return None
    lexicon, text = context.lexicon.for_language(document.language), render_blocks(document.blocks)
    is_copy = is_copied_text(path.stem, headings, lexicon)
    if not (is_printed or is_copy or (path.suffix.lower() == ".txt" and len(text) >= BOOK_LENGTH)):
        why = own_rules(document, context) if document.role == "text" else None
        is_whole = why and not _stat_blocks_in(document, context)
        hints = [*document.hints, Hint("heading", "rules")]
        return replace(document, hints=hints, role="page", why=why) if is_whole else None
    why = is_rule_book(f"{path.stem} {document.name}", str(path.parent), text, lexicon)
    is_short = len(text) <= _LONGEST_KEPT
    is_sheet = any(reason.feature.name == "titled_as_rules" for reason in why.reasons)
    if not why.answer or (is_short and not is_sheet and _stat_blocks_in(document, context) in _SMALL_BESTIARY):
        return None
    _report(document.item, "a game's rules or a character sheet", "list", context)
    name = spaced(_VERSION.sub("", path.stem))  # so that a sheet's versions are one chunk
    owners = (each for each in (name, _SHEET.sub("", name)) if context.notes.has_note_called(each, document.item))
    owner = next(owners, "")
    return replace(
        document,
        name=owner or name,
        stub=bool(owner),  # so a sheet joins its character's chunk
        is_reference=True,
        aliases=[Alias(path.stem)],
        blocks=list(map(without_rank, document.blocks)) if is_short else [],  # a form's captions head no sections
        hints=[_RULES],
        summary=f"Game rules or a character sheet, stored as {path.name}.",
        summary_composed=True,
        role="record",
        why=why,
    )


def own_rules(document: Document, context: Context) -> Decision[bool] | None:
    """Why a note is its author's rules or character sheet, whose headings and bullets are no things, if it is."""
    if document.shape or _is_alone(document, context):
        return None
    path, lexicon = PurePosixPath(document.item), context.lexicon.for_language(document.language)
    why = is_rules_note((path.stem, document.name), str(path.parent), render_blocks(document.blocks), lexicon)
    return why if why.answer else None


def _as_part_of_a_copy(note: Document, folder: str, context: Context) -> Document:
    """All the folder's notes give the same record, and so one chunk."""
    _report(folder, "a copy of a game's published rules", "typed", context)
    record = record_within(note, spaced(PurePosixPath(folder).name), "typed", "")
    record.hints, record.why = [_RULES], by_rule(True, "holds_a_copy_of_rules", folder)
    record.summary, record.summary_composed = f"A copy of a game's published rules, stored from {folder}.", True
    return record


def _report(path: str, reads_as: str, shape: str, context: Context) -> None:
    advice = (
        f"It reads as {reads_as}, so it is stored and makes one chunk. "
        f'For a chunk of each entry: lorefold rules add --path "{path}" --shape {shape}, then lorefold sync.'
    )
    if (notice := Notice("rule-book", path, advice)) not in context.notices:
        context.notices.append(notice)


def _is_alone(document: Document, context: Context) -> bool:
    """With no notes beside it, a book is what the user came to import."""
    return not context.notes.has_notes_beside(document.item)


def _stat_blocks_in(document: Document, context: Context) -> int:
    return len(statblocks.split(deepcopy(document), replace(context, notices=[])).records)
