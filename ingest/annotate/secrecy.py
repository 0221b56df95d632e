"""Marks what an author set apart for the game master with a heading or a label, in any format."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from lorefold.decide.lexicon import Lexicon
from lorefold.ingest.annotate.filing import without_ordinal
from lorefold.ingest.document import Block, Document, Heading, ListItem, Mark, Paragraph, Rule, Table
from lorefold.ingest.locators import line_range
from lorefold.ingest.readers.transcripts.turns import SYSTEM as TRANSCRIPT
from lorefold.mappers.draft import Property
from lorefold.world.names import name_key
from lorefold.world.text import plain

# A label opens a line, a sentence or a bracket: "Secret: ...", "**GM note:** ...", "(DM only: ...)".
_LABEL = re.compile(
    r"(?:^[^\w\s*\[(>]{0,2} ?|(?<=[.!?;] )|(?<=[。！？])|[(\[])[*_]{0,3}"
    r"([^\W\d_][\w '’/-]{1,44}?(?:[*_]{0,3} ?[(\[][^][()\n]{1,30}[)\]])?)[*_]{0,3}[:：](?!/)",
    re.M,
)
_FLAG_PREFIX = re.compile(r"^is[ _-]?")
_LABEL_END = re.compile(r":(?:[\s*_]|$)|：")
_TRAILING_MARK = re.compile(r"[(\[]([^][()]{2,30})[)\]][*_.]*$")
_MARKED_NAME = re.compile(r"[^()\n.:]{2,70} \(([^()]{2,30})\)[*_]*(?::| [-–—] )")  # "Dagger (secret) - a cursed blade"


def mark_blocks(document: Document, others: list[Document], lexicon: Lexicon) -> None:
    """Marks what is hidden, or stands under a secret name, and what the reader took from such a place."""
    shown = [block for block in document.blocks if not (block.secret or block.hidden)]
    parts: list[Block | Mark] = [*document.blocks, *document.marks]
    for part in parts:
        if part.hidden or part.container or part.tags:
            is_flagged = any(map(lexicon.secrets.is_secret_flag, part.container))
            part.secret = part.secret or part.hidden or is_flagged or any(map(lexicon.is_secret, part.tags))
    if document.system == TRANSCRIPT:  # "GM" is a speaker there, and no label
        return
    _end_with_their_boxes(document.blocks)
    _mark_fields_in_sentences(document, lexicon)
    mark_secret_sections(document.blocks, lexicon)
    # Only a note's locators tell one block from another.
    if document.file_name and (places := {b.locator for b in shown if b.secret and line_range(b.locator)}):
        taken: list[Property | Mark | Document] = [*document.properties, *document.marks, *_within(document, others)]
        for each in taken:
            each.secret = each.secret or each.locator in places


def _mark_fields_in_sentences(document: Document, lexicon: Lexicon) -> None:
    """Within a sentence, a field such as `(secret:: a spy)` leaves no label at which the text could be cut."""
    fields: dict[str, list[Property]] = {}
    for prop in document.properties:
        if prop.in_text and prop.value and lexicon.is_secret(prop.label):
            fields.setdefault(prop.locator, []).append(prop)
    for block in document.blocks if fields else ():
        if isinstance(block, Paragraph | ListItem) and block.locator in fields:
            labels = {label[1] for label in _LABEL.finditer(block.text)}
            block.secret |= any(prop.label not in labels and prop.value in block.text for prop in fields[block.locator])


def mark_whole(document: Document, others: list[Document], lexicon: Lexicon) -> None:
    """A Document is secret by its name, its tags or any folder or page above it, on disk or in its tool."""
    *on_disk, file = document.item.split("/")
    filed = [without_ordinal(folder) for folder in on_disk]
    filed += [] if document.finished_as or document.was_exported else [file.rpartition(".")[0]]
    names = [without_ordinal(title) for title in {*document.folders, *document.parents}]
    names += [document.name] if document.role != "record" else []
    names += document.tags if document.file_name else [hint.words for hint in document.hints if hint.basis == "tag"]
    is_unseen_stub = document.stub and document.blocks and all(block.secret for block in document.blocks)
    if (
        _is_restricted(document, lexicon)
        or document.secret
        or is_unseen_stub
        or any(map(lexicon.secrets.is_secret_file, filed))
        or any(map(lexicon.is_secret, names))
    ):
        for each in (document, *(_within(document, others) if document.file_name else ())):
            each.secret = True


def _is_restricted(document: Document, lexicon: Lexicon) -> bool:
    """By `secret: true`, or by a property such as `visibility: sealed`, which is then taken out."""
    keys = lexicon.words("visibility_keys")
    for prop in document.properties:
        if prop.value.lower() in ("true", "yes") and lexicon.is_secret(_FLAG_PREFIX.sub("", prop.label)):
            return True
        if name_key(prop.label) in keys and lexicon.secrets.is_secret_flag(plain(prop.value)):
            document.properties.remove(prop)
            return True
    return False


def _end_with_their_boxes(blocks: list[Block]) -> None:
    """A heading in a secret box does not head the public text after the box, so there it becomes a bold line."""
    public: Block | None = None  # the nearest below
    for at in reversed(range(len(blocks))):
        block = blocks[at]
        if not block.secret:
            public = public if isinstance(block, Rule) else block
        elif isinstance(block, Heading) and block.container and not block.tags and public:
            is_followed = not (isinstance(public, Heading) and public.level <= block.level)
            if is_followed and blocks[at + 1].secret:
                blocks[at] = Paragraph(f"**{block.text.strip('* ')}**", block.locator, secret=True)


def _within(file: Document, others: list[Document]) -> list[Document]:
    """Such as the maps that a note draws."""
    return [other for other in others if other.item == file.item and not other.file_name]


def mark_secret_sections(blocks: list[Block], lexicon: Lexicon) -> None:
    """A secret heading covers all down to the next heading of its level; a lone label, down to any heading or rule."""
    under_heading = 0
    under_label = False
    for block in blocks:
        if isinstance(block, Heading):
            under_label = False
            if block.level <= under_heading:
                under_heading = 0
            if not under_heading and (block.secret or lexicon.is_secret(plain(block.text))):
                under_heading = block.level
        elif isinstance(block, Rule):
            under_label = False
        elif (
            isinstance(block, Paragraph)
            and len(block.text) < (60 if block.text[-1:] in ":*" else 40)
            and not block.secret
        ):
            under_label = under_label or _is_lone_label(plain(block.text), lexicon)
        if under_heading or under_label:
            block.secret = True


def _is_lone_label(words: str, lexicon: Lexicon) -> bool:
    """ "GM only:" is one. "Secret: he lies." has its text with it, and covers no more."""
    label, _, told = words.replace("：", ": ").partition(": ")
    return lexicon.is_secret(words.rstrip(":")) and not (
        told and lexicon.is_secret(label) and not lexicon.is_secret(told)
    )


def split_secret_lines(blocks: list[Block], lexicon: Lexicon) -> list[Block]:
    """Cuts labelled secrets out of one entity's public blocks. A secret takes its sub-bullets or its box along."""
    result: list[Block] = []
    secret_depth, in_secret_quote = None, False
    for block in blocks:
        in_secret_quote = in_secret_quote and _is_quoted(block)
        if not isinstance(block, ListItem) or (secret_depth is not None and block.depth <= secret_depth):
            secret_depth = None
        if secret_depth is not None or in_secret_quote:
            block.secret = True
        if block.secret:
            result.append(block)
        elif isinstance(block, Table):
            result += _split_table(block, lexicon)
        elif isinstance(block, Paragraph | ListItem) and _may_be_marked(block.text):
            opens_box = block.quote and isinstance(block, Paragraph) and not (result and _is_quoted(result[-1]))
            result += (parts := list(_split_text(block, lexicon)))
            in_secret_quote = opens_box and all(part.secret for part in parts)
            if isinstance(block, ListItem) and result[-1].secret:
                secret_depth = block.depth
        else:
            result.append(block)
    return result


def _is_quoted(block: Block) -> bool:
    return isinstance(block, Paragraph | ListItem) and block.quote


def _may_be_marked(text: str) -> bool:
    return (
        len(text) < 30
        or text.rstrip("*_.")[-1:] in ")]"
        or "：" in text
        or (":" in text and bool(_LABEL_END.search(text)))
        or (" (" in text[:80] and bool(_MARKED_NAME.match(text)))
    )


def _split_text(block: Paragraph | ListItem, lexicon: Lexicon) -> Iterator[Block]:
    text = block.text
    mark = _TRAILING_MARK.search(text[-40:]) if text.rstrip("*_.")[-1:] in ")]" else None
    mark = mark or (_MARKED_NAME.match(text) if " (" in text[:80] else None)
    if (mark and lexicon.is_secret(mark[1])) or (len(text) < 30 and lexicon.is_secret(plain(text))):
        yield replace(block, secret=True)
        return
    labels = list(_LABEL.finditer(text)) if _LABEL_END.search(text) else []
    start = 0
    for label in labels:
        if label.start() < start or not lexicon.is_secret(label[1]):
            continue
        end = _end_of_secret(text, label, labels)
        if shown := text[start : label.start()].strip():
            yield replace(block, text=shown)
        yield replace(block, text=text[label.start() : end].strip(), secret=True)
        start = end
    if start == 0:
        yield block
    elif rest := text[start:].lstrip(".,; ").strip():
        yield replace(block, text=rest)


def _end_of_secret(text: str, label: re.Match[str], labels: list[re.Match[str]]) -> int:
    """Its closing bracket, else the next line that has a label of its own, else the end."""
    if text[label.start()] == "(" and (closed := re.compile(r"(?:[^()]|\([^()]*\))*\)").match(text, label.end())):
        return closed.end()
    if text[label.end() :].lstrip("*_ ").startswith("\n"):
        return len(text)
    later = (other.start() for other in labels if other.start() > label.start() and text[other.start() - 1] == "\n")
    return next(later, len(text))


def _split_table(table: Table, lexicon: Lexicon) -> list[Block]:
    if not table.rows or not table.rows[0]:
        return []
    header = table.rows[0]
    columns = table.secret_columns | {at for at, cell in enumerate(header) if at and lexicon.is_secret(plain(cell))}
    labelled = {
        at for at, row in enumerate(table.rows) if row and len(row[0]) < 40 and lexicon.is_secret(plain(row[0]))
    }
    rows = table.secret_rows | labelled
    if not columns and not rows:
        return [table]
    are_titles = all(len(cell.split()) <= 3 and not cell.endswith(".") for cell in header[1:])
    if 0 in labelled and (are_titles or len(header) > 2):  # "Secret | Known by" heads a column, and is no one row
        return [replace(table, secret=True)]
    public = [[c for at, c in enumerate(row) if at not in columns] for n, row in enumerate(table.rows) if n not in rows]
    parts: list[Block] = [Table(public, table.locator)] if public else []
    if columns:
        beside = [[c for at, c in enumerate(row) if at == 0 or at in columns] for row in table.rows]
        parts.append(Table(beside, table.locator, secret=True))
    if rows:
        above = [header] if len(header) > 2 and 0 not in rows else [[""] * len(header)]
        parts.append(Table(above + [row for n, row in enumerate(table.rows) if n in rows], table.locator, secret=True))
    return parts
