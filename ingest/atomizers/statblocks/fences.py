"""Stat blocks as YAML in a fence: those of Obsidian's Fantasy Statblocks plug-in, and of tools like it."""

from __future__ import annotations

import re

from lorefold.ingest.atomizers.atomizer import Context, record_within
from lorefold.ingest.atomizers.statblocks.describe import describe
from lorefold.ingest.document import Code, Document
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.statblocks.structured import stat_block_of
from lorefold.ingest.readers.tables.values import in_words, load_as_written
from lorefold.mappers.draft import Notice
from lorefold.world.chunk import Alias
from lorefold.world.text import plain

_LANGUAGES = ("monster", "creature", "npc", "yaml", "yml")
_KEYS = [re.compile(rf"^{key}:", re.M) for key in ("name", "ac", "hp")]


def fence_record(fence: Code, document: Document, context: Context) -> Document | None:
    """None for any other fence, and for one that cannot be read, which then stays in its note as it is."""
    is_named_so = fence.language.lower().partition(" ")[0] in _LANGUAGES
    if fence.language != "statblock" and not (is_named_so and all(key.search(fence.text) for key in _KEYS)):
        return None
    try:
        values = load_as_written(fence.text)
    except InputError as error:
        context.notices.append(
            Notice("unread-statblock", document.item, f"A stat block was kept as text: {error}", fence.locator)
        )
        return None
    if not isinstance(values, dict):
        return None
    # A fence that only recalls a creature from the plug-in's bestiary gives the numbers of the note that it is in.
    name = plain(in_words(values.get("name"))) or document.name
    record = record_within(document, name, "statblock", fence.locator)
    record.system = "fantasy-statblocks"
    record.secret |= fence.secret
    record.aliases.append(Alias(name))
    describe(record, stat_block_of(record, {str(key): value for key, value in values.items()}), context.lexicon)
    if not any(key in values for key in ("ac", "hp", "stats", "cr")):
        record.hints = [hint for hint in record.hints if hint.basis != "system"]
    return record
