"""The pieces of a chunk that most formats hold alike."""

from __future__ import annotations

from lorefold.views.markup import escape
from lorefold.views.publishing.body import Part, as_markdown, body_of
from lorefold.views.publishing.edition import Edition
from lorefold.views.publishing.vault import own_tags
from lorefold.views.show import Link
from lorefold.world.chunk import Chunk
from lorefold.world.names import label_of


def public_aliases(chunk: Chunk) -> list[str]:
    return [alias.name for alias in chunk.aliases if not alias.secret]


def own_marks(chunk: Chunk) -> dict[str, object]:
    """For formats with room for another program's data: what an import could not tell from the text."""
    anchors = {"era": chunk.era, "canonLevel": chunk.canon_level, "revealed": chunk.revealed, "secret": chunk.secret}
    return {"type": chunk.type, "summary": chunk.summary, "tags": own_tags(chunk), **anchors}


def public_links(edition: Edition, chunk: Chunk) -> dict[str, list[Link]]:
    """By label. One that has ended is only "Related", since it would otherwise read as still true."""
    ended = {(label_of(relation.type), relation.to) for relation in chunk.relations if relation.ended}
    hidden = _secret_relations(chunk)
    groups: dict[str, list[Link]] = {}
    for link in edition.links(chunk):
        if (link.label, link.slug) not in hidden:
            label = "Subject" if link.slug == chunk.subject and link.label == "Part of" else link.label
            groups.setdefault("Related" if (link.label, link.slug) in ended else label, []).append(link)
    return groups


def text_parts(edition: Edition, chunk: Chunk, with_summary: bool = False) -> list[Part]:
    """The body, and then secret aliases and relations as secret text, since no format can mark them otherwise."""
    lines = [f"- Also known as: {escape(alias.name)}" for alias in chunk.aliases if alias.secret]
    lines += [f"- {escape(label)}: [[{slug}]]" for label, slug in _secret_relations(chunk) if slug in edition.chunks]
    body = body_of(chunk, with_summary)
    return [*body, Part("Secrets", "\n".join(lines), True)] if lines else body


def public_and_secret(parts: list[Part]) -> tuple[str, str]:
    """For formats that keep the game master's notes apart."""
    return as_markdown(part for part in parts if not part.secret), as_markdown(part for part in parts if part.secret)


def unlinked(edition: Edition, markdown: str) -> str:
    return edition.relink(markdown, lambda _, words, __: words).strip()


def _secret_relations(chunk: Chunk) -> list[tuple[str, str]]:
    return [(label_of(relation.type), relation.to) for relation in chunk.relations if relation.secret]
