"""Settles git's conflict markers in a file, where keeping both sides is certainly right."""

from __future__ import annotations

from lorefold.changes.lifecycle.absorbing import absorb
from lorefold.world.chunk import Chunk
from lorefold.world.disk.chunk_file import ChunkFile, parse_chunk, render_chunk
from lorefold.world.disk.codec import copy_chunk
from lorefold.world.disk.conflicts import conflict_sides
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store
from lorefold.world.yaml.outline import comments_in


def united_records(content: bytes) -> bytes:
    """A file of one record a line, with the lines of both sides."""
    lines = (line for side in conflict_sides(content) for line in side.splitlines())
    return b"".join(line + b"\n" for line in dict.fromkeys(lines))


def united_chunk(store: Store, path: str) -> ChunkFile | None:
    """The chunk with all that both sides say. None if they changed one value in two ways: a person must choose."""
    try:
        ours, theirs = (parse_chunk(path, side) for side in conflict_sides(store.read_bytes(path) or b""))
    except LorefoldError:
        return None
    if ours.chunk.stub and not theirs.chunk.stub:
        ours, theirs = theirs, ours
    if ours.chunk.type not in store.types or not _can_unite(ours.chunk, theirs.chunk):
        return None
    chunk = copy_chunk(ours.chunk)
    absorb(chunk, theirs.chunk, store.types[chunk.type])
    chunk.revealed = chunk.revealed or theirs.chunk.revealed
    chunk.former_slugs = list(dict.fromkeys((*chunk.former_slugs, *theirs.chunk.former_slugs)))
    content = render_chunk(chunk, ours)
    comments = [comment.strip().encode() for _, comment in comments_in(theirs.outline.lines)]
    return parse_chunk(path, content) if all(comment in content for comment in comments) else None


def _can_unite(ours: Chunk, theirs: Chunk) -> bool:
    same = ["slug", "type", "retired", "superseded_by", "subject", "extra"]
    if not theirs.stub:
        same += ["name", "era", "secret"] + ["location"] * bool(ours.location and theirs.location)
    # Two clones that each imported the thing have made no rival edits, and it is folded as one import would fold it.
    made_apart = ours.created_by and theirs.created_by and ours.created_by != theirs.created_by
    if not (theirs.stub or made_apart):
        same += ["summary", "canon_level", "image", "setting"]
    if any(getattr(ours, name) != getattr(theirs, name) for name in same):
        return False
    if made_apart:
        return True
    their_values = _values(theirs)
    return all(their_values.get(key, value) == value for key, value in _values(ours).items())


def _values(chunk: Chunk) -> dict[tuple[object, ...], object]:
    """Each value that two people could both have changed, under a key that such a change leaves alone."""
    values: dict[tuple[object, ...], object] = {("field", name): value for name, value in chunk.fields.items()}
    values |= {("fact", fact.handle): fact for fact in chunk.facts}
    values |= {("alias", alias.name): alias.secret for alias in chunk.aliases}
    values |= {("passage", part.source, part.section, part.locator): part for part in chunk.passages}
    values |= {("relation", relation.type, relation.to): relation for relation in chunk.relations}
    return values | {("pin", pin.label): pin for pin in chunk.pins}
