"""The atomizer for stat blocks, spells and magic items, of any game and amid any prose."""

from __future__ import annotations

from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.atomizers.atomizer import Context, Split
from lorefold.ingest.atomizers.statblocks.systems import signs
from lorefold.ingest.document import Block, Code, Document, ListItem, Paragraph, Table
from lorefold.ingest.tool_entry import ToolEntry
from lorefold.world.text import has_any

_RARITY_SIGNS = ("rare", "Rare", "ommon", "egendary", "rtifact")
_LONGEST_SHEET = 300  # blocks


def word_own_block(entry: Document, lexicon: Lexicon) -> None:
    """Puts the stat block that a reader filled into words."""
    if not isinstance(entry, ToolEntry) or entry.stat_block is None:
        return
    from lorefold.ingest.atomizers.statblocks.describe import describe
    from lorefold.ingest.atomizers.statblocks.magic import describe_item

    block, entry.stat_block = entry.stat_block, None
    if block.type == "item":
        describe_item(entry, block.kind, lexicon)
    else:
        describe(entry, block, lexicon)


def split(document: Document, context: Context) -> Split:
    """Most documents hold no stat block, so the code that cuts one out is loaded when it is first wanted."""
    lexicon = context.lexicon.for_language(document.language)
    has_structure = not {Code, Table}.isdisjoint(map(type, document.blocks))
    records, rest = _cut_structured(document, context, lexicon) if has_structure else Split([], document.blocks)
    is_read_already = document.role == "record" and document.shape == "statblock"
    if not is_read_already and any(_has_sign(block, lexicon) for block in rest):
        from lorefold.ingest.atomizers.statblocks.cutting import cut_printed

        printed, rest = cut_printed(document, rest, lexicon)
        records += printed
    if document.role == "text" and not document.shape and len(document.blocks) <= _LONGEST_SHEET:
        from lorefold.ingest.atomizers.statblocks.sheets import settle_as_sheet

        settle_as_sheet(document, records, context)
    return Split(records, rest)


def _cut_structured(document: Document, context: Context, lexicon: Lexicon) -> Split:
    from lorefold.ingest.atomizers.statblocks.bestiary_table import cut_bestiary, is_bestiary
    from lorefold.ingest.atomizers.statblocks.fences import fence_record

    records: list[Document] = []
    rest: list[Block] = []
    for block in document.blocks:
        if isinstance(block, Code) and (record := fence_record(block, document, context)):
            records.append(record)
        elif isinstance(block, Table) and document.shape == "list" and is_bestiary(block, lexicon):
            found, left = cut_bestiary(block, document, context)
            records += found
            rest += left
        else:
            rest.append(block)
    return Split(records, rest)


def _has_sign(block: Block, lexicon: Lexicon) -> bool:
    """The cheap way out: a stat block has a digit beside a telling label, and a magic item its rarity after a comma."""
    if isinstance(block, Table):
        return len(block.rows) < 60 and any(signs(lexicon).search(cell) for row in block.rows for cell in row)
    if not isinstance(block, Paragraph | ListItem | Code):
        return False
    text = block.text
    if (has_any(text, b"0123456789") or "[]" in text) and signs(lexicon).search(text):
        return True
    return ", " in text[:80] and any(sign in text[:160] for sign in _RARITY_SIGNS)
