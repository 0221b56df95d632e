"""A Plan as a diff that a person can read."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import unified_diff

from lorefold.changes.plan import ChunkChange, Plan
from lorefold.world import layout
from lorefold.world.disk.chunk_file import render_chunk
from lorefold.world.text import count_of

_FILE_KINDS = {layout.SOURCES: "original", layout.MEDIA: "media file"}


def plan_diff(plan: Plan) -> str:
    """Every chunk's lines, then a count of the other files, then the reviews that would open."""
    parts = ["\n".join(_chunk_diff(change)) for change in sorted(plan.chunks, key=lambda change: change.path)]
    if plan.files:
        kinds = [_FILE_KINDS.get(path.partition("/")[0], "engine file") for path in plan.files]
        parts.append("Other files: " + ", ".join(count_of(kinds.count(kind), kind) for kind in sorted(set(kinds))))
    if plan.reviews:
        parts.append("\n".join(f"Review ({review.kind}): {review.question}" for review in plan.reviews))
    return "\n\n".join(parts)


def _chunk_diff(change: ChunkChange) -> Iterator[str]:
    old = change.before.content if change.before else b""
    new = (change.content or render_chunk(change.after, change.before)) if change.after else b""
    yield f"--- {change.before.path if change.before else '/dev/null'}"
    yield f"+++ {change.path if change.after else '/dev/null'}"
    yield from list(unified_diff(_lines(old), _lines(new), n=2, lineterm=""))[2:]


def _lines(content: bytes) -> list[str]:
    return content.decode("utf-8-sig", "replace").splitlines()
