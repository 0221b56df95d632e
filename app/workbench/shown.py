"""A chunk in the form in which the pages show it."""

from __future__ import annotations

from lorefold.views.publishing.vault import own_tags
from lorefold.views.recall.answer import labels_of
from lorefold.views.statements import statement_of
from lorefold.workbench.routing import Json
from lorefold.world.chunk import Chunk, Fact
from lorefold.world.names import label_of


def in_brief(chunk: Chunk) -> Json:
    return {
        "slug": chunk.slug,
        "name": chunk.name,
        "type": chunk.type,
        "summary": chunk.summary,
        "labels": labels_of(chunk),
    }


def in_full(chunk: Chunk) -> Json:
    """All but its passages, links and pins."""
    return {
        **in_brief(chunk),
        "aliases": [{"name": alias.name, "secret": alias.secret} for alias in chunk.aliases],
        "fields": [(label_of(name), str(value)) for name, value in chunk.fields.items()],
        "facts": [shown_fact(fact, chunk) for fact in chunk.facts],
        "tags": own_tags(chunk),
        "canon": chunk.canon_level,
        "era": chunk.era,
        "revealed": chunk.revealed,
        "retired": chunk.retired,
        "sources": chunk.sources,
    }


def shown_fact(fact: Fact, chunk: Chunk) -> Json:
    said = statement_of(fact, chunk)
    labels = ["rejected" if label == "disproven" and fact.disputes else label for label in said.labels]
    return {**said.to_json(), "id": fact.handle, "session": fact.session, "labels": labels}
