"""An entry's place in its tool's tree, and the marks that lorefold's own exports leave on it."""

from __future__ import annotations

from collections.abc import Mapping

from lorefold.ingest.document import Document, escape
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.mappers.draft import Hint, Property
from lorefold.world.chunk import Alias
from lorefold.world.layout import GENERATOR

PART_OF = "PART_OF"

_DEEPEST = 50


def ancestors(start: str, parents: Mapping[str, str]) -> list[str]:
    """The ids above `start`, outermost first. A loop ends the chain."""
    chain = [start]
    while (parent := parents.get(chain[-1], "")) and parent not in chain and len(chain) < _DEEPEST:
        chain.append(parent)
    return chain[:0:-1]


def take_own_marks(document: Document, marks: JsonValue) -> None:
    """What lorefold's own exports note beside an entry, so that it comes back as it left."""
    if marks["type"].text:
        document.shape = "typed"
        document.hints.append(Hint("declared", marks["type"].text))
    document.aliases += map(Alias, marks["aliases"].texts)
    document.tags += marks["tags"].texts
    document.secret = document.secret or marks["secret"].flag
    document.summary = marks["summary"].text or document.summary
    anchors = {
        "Era": marks["era"].text,
        "Canon level": marks["canonLevel"].text,
        "Generator": GENERATOR if marks else "",
    }
    document.properties += [Property(label, escape(value)) for label, value in anchors.items() if value]
    document.revealed = int(marks["revealed"].number or 0) or marks["revealed"].flag or document.revealed
