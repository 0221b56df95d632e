"""How places nest, as far as an audience may know: the path up from a chunk, and what lies within one."""

from __future__ import annotations

from lorefold.views.audience.audience import Audience


def path_up(audience: Audience, slug: str) -> list[str]:
    """The places that hold this chunk, from the nearest to the widest. A loop made by hand ends the path."""
    path = [slug]
    while (above := audience.chunk(path[-1]).location) in audience.cards and above not in path:
        path.append(above)
    return path[1:]


def located_in(audience: Audience, slug: str) -> list[str]:
    """All that lies or lives directly in this place, by name. What is retired is left out."""
    chunks = [chunk for chunk in map(audience.chunk, audience.backlinks(slug)) if chunk.location == slug]
    chunks.sort(key=lambda chunk: (chunk.name.casefold(), chunk.slug))
    return [chunk.slug for chunk in chunks if not chunk.is_retired]
