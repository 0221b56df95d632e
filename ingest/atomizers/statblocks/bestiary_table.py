"""A bestiary kept as a table, with a whole stat block in each row."""

from __future__ import annotations

from dataclasses import replace

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.labels import label_key
from lorefold.ingest.atomizers import lists
from lorefold.ingest.atomizers.atomizer import Context, Split
from lorefold.ingest.atomizers.statblocks.describe import describe
from lorefold.ingest.atomizers.statblocks.fields import SINGLE_ROLES, TEXT_ROLES, role_of_label
from lorefold.ingest.document import Document, Table
from lorefold.ingest.stat_block import StatBlock
from lorefold.mappers.draft import Hint

_HEADER_SEARCH = 6  # rows


def is_bestiary(table: Table, lexicon: Lexicon) -> bool:
    """Ships have armour and hit points too, but no challenge rating."""
    for row in table.rows[:_HEADER_SEARCH] if len(table.rows) > 2 else ():
        roles = (
            {role_of_label(label_key(cell), lexicon) for cell in row if 0 < len(cell) < 30} if len(row) > 3 else set()
        )
        if {"armor_class", "hit_points", "challenge"} <= roles:
            return True
    return False


def cut_bestiary(table: Table, document: Document, context: Context) -> Split:
    """The list atomizer reads the rows. Their numbers are then sorted like those of any other stat block."""
    lexicon = context.lexicon.for_language(document.language)
    records, rest = lists.split(replace(document, blocks=[table], shape="list"), context)
    for record in records:
        block, others = StatBlock(type=""), []
        for found in record.properties:
            role = role_of_label(label_key(found.label), lexicon)
            if role in SINGLE_ROLES | TEXT_ROLES and not found.secret and not getattr(block, role):
                setattr(block, role, found.value)
            elif found.label in ("Type", "Class") and not found.secret and not block.kind:
                block.kind = found.value
            else:
                others.append(replace(found, stat=role not in ("", "lore")))
        record.properties = others
        if not any(hint.basis == "list" for hint in record.hints):
            record.hints.append(Hint("list", "creature"))
        describe(record, block, lexicon)
    return Split(records, rest)
