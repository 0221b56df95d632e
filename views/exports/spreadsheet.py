"""One CSV file for each type, one row for each chunk."""

from __future__ import annotations

import csv
import io
import re

from lorefold.views.exports.records import public_aliases, public_and_secret, public_links, text_parts, unlinked
from lorefold.views.publishing.edition import Edition
from lorefold.views.publishing.vault import own_tags
from lorefold.world.chunk import Chunk, FieldValue
from lorefold.world.layout import GENERATOR
from lorefold.world.names import label_of

_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_FIRST = ("Name", "Type", "Aliases", "Summary", "Tags")
_LAST = ("Description", "GM Notes", "Secret", "Revealed", "Era", "Canon level", "Stub", "Generator")


def render(edition: Edition) -> dict[str, bytes]:
    return {
        f"{edition.group_of(type_id)}.csv": _table([_row(edition, chunk) for chunk in chunks])
        for type_id, chunks in edition.by_type().items()
    }


def _row(edition: Edition, chunk: Chunk) -> dict[str, FieldValue]:
    public, secret = (unlinked(edition, text) for text in public_and_secret(text_parts(edition, chunk)))
    revealed = "" if chunk.revealed is False else "yes" if chunk.revealed is True else chunk.revealed
    first = (chunk.name, chunk.type, "; ".join(public_aliases(chunk)), chunk.summary, ", ".join(own_tags(chunk)))
    last = (public, secret, "yes" * chunk.secret, revealed, chunk.era, chunk.canon_level, "yes" * chunk.stub, GENERATOR)
    row: dict[str, FieldValue] = dict(zip((*_FIRST, *_LAST), (*first, *last), strict=True))
    own = [(label_of(name), value) for name, value in chunk.fields.items()]
    own += [(label, "; ".join(to.name for to in links)) for label, links in public_links(edition, chunk).items()]
    for label, value in own:
        row[f"{label} (2)" if label in row else label] = value
    return row


def _table(rows: list[dict[str, FieldValue]]) -> bytes:
    used = dict.fromkeys(column for row in rows for column, value in row.items() if value != "")
    middle = [column for column in used if column not in (*_FIRST, *_LAST)]
    columns = [column for column in (*_FIRST, *middle, *_LAST) if column in used]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(row.get(column, "")) for column in columns] for row in rows)
    # Without the byte order mark, Excel reads the file in the system's code page.
    return text.getvalue().encode("utf-8-sig", "replace")


def _cell(value: FieldValue) -> FieldValue:
    """An apostrophe keeps text from running as a formula. The CSV reader takes it off again."""
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value
