"""Notes that tell of play under no word for a session: "Entry 4", "3. Oktober 2024", or "posts/04-the-mine"."""

from __future__ import annotations

import re

from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.annotate.filing import category_of, without_ordinal
from lorefold.ingest.document import Document, ListItem, Paragraph
from lorefold.world.dates import real_day
from lorefold.world.names import name_key

_COUNTED = re.compile(r"(?:([a-z]+) ?)?(?:\d{1,3}|\d{6}|\d{8})(?![^\W_])")
_EPISODE = re.compile(r"s\d\d? ?e\d{1,3}\b")
_YEARS_OF_PLAY = range(2000, 2050)
_SHORTEST = 600  # letters; a few lines are as often from a diary that the party found


def is_play_log(note: Document, lexicon: Lexicon) -> bool:
    """Each note is judged alone, so that its type does not change when the next one is written."""
    name = name_key(note.file_name)
    counted = _COUNTED.match(name)
    day = real_day(note.file_name)
    if _EPISODE.match(name) or (day and day.start.year in _YEARS_OF_PLAY):
        is_log = True
    elif counted and counted[1] in lexicon.words("log_entries"):
        is_log = not any("'s " in folder or "’s " in folder for folder in note.folders)
    elif counted and (not counted[1] or counted[1] in lexicon.words("log_parts")):
        is_log = bool(note.folders) and name_key(without_ordinal(note.folders[-1])) in lexicon.words("log_folders")
    else:
        return False
    if not is_log or any(lexicon.word(hint.words) for hint in note.hints):
        return False
    if any((kind := category_of(folder, lexicon)) and kind.type != "session" for folder in note.folders):
        return False
    told = (block for block in note.blocks if isinstance(block, Paragraph | ListItem))
    return sum(len(block.text) for block in told if note.secret or not block.secret) >= _SHORTEST
