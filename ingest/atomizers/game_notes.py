"""Finds the notes that are about the game and no thing of the world, so that they share a few lore chunks."""

from __future__ import annotations

import re
from itertools import islice

from lorefold.decide.decision import Decision, by_rule
from lorefold.decide.kinds.clues import session_number
from lorefold.decide.things.notes import READ, Note, is_about_the_game
from lorefold.decide.things.pages import is_filed_as_a_thing
from lorefold.ingest.atomizers.atomizer import Context
from lorefold.ingest.atomizers.rendering import render_blocks
from lorefold.ingest.document import Document, Heading
from lorefold.mappers.draft import Hint
from lorefold.mappers.gathering import SHARED_NAME
from lorefold.world.names import name_key, words_of
from lorefold.world.text import plain

_LONGEST_GATHERED = 12_000  # letters; a longer note stays whole, in a chunk of its own
_NAMES = re.compile(r"(?:^|[\s_-])(?:names|name (?:ideas|list|bank))$", re.I)
_LONGEST_SPARE_NAME, _FEWEST_NAMES = 8, 5  # words; lines
_WORDY_CELL = re.compile(r"\|[^|\w]*[^\W\d]")
_BLOCKS_READ = 40
_SURE_OF_A_THING = 0.8


def note_to_judge(document: Document, context: Context) -> Note | None:
    """None for what its author, its tool or a rule has said to be a thing."""
    lexicon = context.lexicon.for_language(document.language)
    if document.shape or document.role == "record" or not document.file_name or lexicon.language != "en":
        return None
    is_a_session = session_number(" ".join(document.name.split()[:2])) is not None
    opening = next((block.text for block in document.blocks[:1] if isinstance(block, Heading) and not block.secret), "")
    is_a_session = is_a_session or name_key(opening) in lexicon.words("recap_words")
    is_a_thing = is_a_session or is_filed_as_a_thing(document.name, document.hints, lexicon)
    if is_a_thing or not context.notes.has_notes_beside(document.item):
        return None
    # The verdict decides a public chunk's name and slug, so no secret has a say in it.
    blocks = list(islice((block for block in document.blocks if document.secret or not block.secret), _BLOCKS_READ))
    if document.blocks and not blocks:
        return None
    has_properties = any(document.secret or not prop.secret for prop in document.properties)
    return Note(document.name, document.item, render_blocks(blocks)[:READ], has_properties)


def game_note(document: Document, context: Context) -> Decision[bool] | None:
    """Why it is one, if it is. One that may well be is marked too, since little is lost by keeping a note whole."""
    note = note_to_judge(document, context)
    why = note and is_about_the_game(note, context.lexicon)
    if why and (why.answer or why.confidence < _SURE_OF_A_THING) and context.edited(document.item) != "part":
        document.is_reference = True
    return why if why and why.answer else None


def stock_of_names(document: Document, context: Context) -> Decision[bool] | None:
    """Short lines under a title such as "NPC names" wait to be given to somebody. Rows that say more are people."""
    if not _NAMES.search(document.name) or document.shape not in ("", "list") or document.role == "record":
        return None
    is_wanted = any(hint.basis == "user" for hint in document.hints) or context.edited(document.item) == "part"
    if is_wanted or not context.notes.has_notes_beside(document.item):
        return None
    text = render_blocks([block for block in document.blocks if document.secret or not block.secret])
    lines = [line for line in text.split("\n") if line.strip()]
    telling = sum(
        "[[" in line or len(words_of(line)) > _LONGEST_SPARE_NAME or len(_WORDY_CELL.findall(line)) > 2
        for line in lines
    )
    is_stock = len(lines) >= _FEWEST_NAMES and 2 * telling < len(lines)
    return by_rule(True, "a_stock_of_names", document.name) if is_stock else None


def printed_rules(document: Document, context: Context) -> Decision[bool] | None:
    """A note that lies directly in the folder of a game's core book lists nothing of the world."""
    folder = "".join(document.folders[-1:])
    if document.shape or not document.file_name or name_key(folder) not in context.lexicon.words("rule_book_folders"):
        return None
    if context.edited(document.item) == "part" or is_filed_as_a_thing(document.name, document.hints, context.lexicon):
        return None
    is_beside_notes = context.notes.has_notes_beside(document.item.rpartition("/")[0])
    return by_rule(True, "filed_with_rules", folder) if is_beside_notes else None


def gather(note: Document, why: Decision[bool], context: Context) -> Document:
    note.hints, note.why, note.role = [Hint("declared", "lore")], why, "page"
    text = render_blocks(note.blocks)
    is_long = len(text) >= _LONGEST_GATHERED and len(plain(text)) >= _LONGEST_GATHERED  # an index is mostly targets
    if context.edited(note.item) != "page":
        note.gathered_in = note.name if is_long else context.source + SHARED_NAME
    return note
