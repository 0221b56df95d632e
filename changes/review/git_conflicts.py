"""Settles what git could not merge, where it is certain what two clones' changes come to together."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial, reduce
from typing import NamedTuple

from lorefold.changes.ledger.claims import WEAK, scalar_mark
from lorefold.changes.ledger.records import LEDGER, shard_paths
from lorefold.changes.lifecycle.absorbing import absorb
from lorefold.changes.lifecycle.old_names import with_new_name
from lorefold.changes.review.three_way import RivalEdits, three_way
from lorefold.verify.staged import merge_bases
from lorefold.world.chunk import Alias, Chunk
from lorefold.world.disk.chunk_file import ChunkFile, parse_chunk, render_chunk, slug_in
from lorefold.world.disk.codec import copy_chunk
from lorefold.world.disk.conflicts import conflict_sides
from lorefold.world.disk.listing import is_chunk_path
from lorefold.world.errors import LorefoldError
from lorefold.world.links import repoint
from lorefold.world.store import Store
from lorefold.world.yaml.outline import comments_in


class United(NamedTuple):
    """One chunk in place of the files at `paths`. `rival_name` is set if the clones renamed it in two ways."""

    file: ChunkFile
    paths: list[str]
    rival_name: str = ""


def united_records(content: bytes) -> bytes:
    """A file of one record a line, with the lines of both sides."""
    lines = (line for side in conflict_sides(content) for line in side.splitlines())
    return b"".join(line + b"\n" for line in dict.fromkeys(lines))


def united_chunks(store: Store) -> Iterator[United]:
    """Each chunk of which a merge has left two versions, unless they changed one value in two ways."""
    parsed = (file for path, blob in merge_bases(store.root).items() for file in _readings(path, [blob]))
    bases = {file.chunk.slug: file.chunk for file in parsed}
    groups = _versions(store, bases)
    renamed = _Renamed(store, groups)
    for slug, files in groups.items():
        if len(files) > 1:
            with suppress(RivalEdits):
                yield _united(store, bases.get(slug), files, renamed)


def _readings(path: str, contents: list[bytes]) -> list[ChunkFile]:
    try:
        return [parse_chunk(path, content) for content in contents if is_chunk_path(path)]
    except LorefoldError:
        return []


def _versions(store: Store, bases: dict[str, Chunk]) -> dict[str, list[ChunkFile]]:
    """Under the slug that each had before the clones parted. Git leaves two files where it missed a rename."""
    by_path = [_readings(path, [*conflict_sides(store.read_bytes(path) or b"")]) for path in store.unreadable]
    by_path += [[store.load(card.path)] for card in store.catalog if bases.keys() & {card.slug, *card.former_slugs}]
    groups: dict[str, list[ChunkFile]] = {}
    for files in filter(None, by_path):
        slugs = [slug for file in files for slug in (file.chunk.slug, *reversed(file.chunk.former_slugs))]
        groups.setdefault(next((slug for slug in slugs if slug in bases), slugs[0]), []).extend(files)
    return groups


class _Renamed:
    """Brings a version up to date with either clone's renames, combines and retirements, which are no rival edits."""

    def __init__(self, store: Store, groups: dict[str, list[ChunkFile]]) -> None:
        self._catalog = store.catalog
        self._now: dict[str, Chunk] = {}  # by each slug that it has had
        for files in groups.values():
            latest = max((file.chunk for file in files), key=lambda chunk: (len(chunk.former_slugs), chunk.is_retired))
            self._now.update({slug: latest for file in files for slug in (file.chunk.slug, *file.chunk.former_slugs)})
        chunks = [(self._now[file.chunk.slug], file.chunk) for files in groups.values() for file in files]
        chunks += [(chunk := store.load(card.path).chunk, chunk) for card in store.catalog.where("former_slugs")]
        self._names = [(old, now.name) for now, chunk in chunks for old in _names_given(chunk) if old != now.name]

    def latest(self, chunk: Chunk) -> Chunk:
        return self._now[chunk.slug]

    def applied(self, chunk: Chunk) -> Chunk:
        chunk = copy_chunk(chunk)
        relations, chunk.relations = chunk.relations, []
        repoint(chunk, self._target)
        for relation in relations:
            relation.to = self._target(relation.to) or relation.to
        chunk.relations = relations
        for old, new in self._names:
            chunk.summary = with_new_name(chunk.summary, old, new)
        return chunk

    def _target(self, slug: str) -> str | None:
        if chunk := self._now.get(slug):
            slug = chunk.superseded_by or chunk.slug
        if chunk := self._now.get(slug):
            return None if chunk.is_retired else chunk.slug
        card = self._catalog.follow(slug)
        return slug if card is None else None if card.retired else card.slug


def _names_given(chunk: Chunk) -> list[str]:
    renames = [alias.name for alias in chunk.aliases if alias.source == "rename" and not alias.ingest]
    return [*renames, chunk.name] if renames else []


def _united(store: Store, base: Chunk | None, files: list[ChunkFile], renamed: _Renamed) -> United:
    files = sorted(files, key=lambda file: (file.chunk.stub, file.chunk.slug != renamed.latest(file.chunk).slug))
    first, *others = (renamed.applied(file.chunk) for file in files)
    rival_name = ""
    for other in others if base else ():
        if base and len({base.slug, first.slug, other.slug}) == 3:
            rival_name = _give_way(other, first)
    if base:
        was = renamed.applied(base)
        _agree_on_guesses(store, [was, first, *others])
        chunk = reduce(partial(three_way, was), others, first)
    else:
        chunk = reduce(partial(_without_base, store), others, first)
    model = max(files, key=lambda file: (slug_in(file.path) == chunk.slug, file.path.endswith(f".{chunk.type}.yaml")))
    content = render_chunk(chunk, model)
    if not all(comment.strip().encode() in content for f in files for _, comment in comments_in(f.outline.lines)):
        raise RivalEdits("a comment")
    return United(parse_chunk(model.path, content), list(dict.fromkeys(file.path for file in files)), rival_name)


def _give_way(other: Chunk, kept: Chunk) -> str:
    """Returns the name that `other` gives up, and keeps as an alias."""
    name = other.name
    other.aliases += [Alias(name, "rename")] if name != kept.name else []
    other.former_slugs.append(other.slug)
    other.name, other.slug = kept.name, kept.slug
    return name if name != kept.name else ""


def _agree_on_guesses(store: Store, versions: list[Chunk]) -> None:
    """Each clone's import may have guessed a summary or a type anew. A person's own beats any, and else ours does."""
    folders = (f"{LEDGER}/{name}" for name in store.names_in(LEDGER))
    shards = [path for folder in folders for path in shard_paths(store, folder, "claims")]
    for key in ("summary", "type"):
        values = list(dict.fromkeys(getattr(chunk, key) for chunk in versions))
        if len(values) > 2:  # the first is the base's
            claims = {value: f"{key}={WEAK}{scalar_mark(key, value)}".encode() for value in values[1:]}
            own = [v for v, claim in claims.items() if not any(claim in (store.read_bytes(p) or b"") for p in shards)]
            for chunk in versions[1:] if len(own) < 2 else ():
                setattr(chunk, key, [*own, values[1]][0])


def _without_base(store: Store, ours: Chunk, theirs: Chunk) -> Chunk:
    """Two clones that each imported the thing have made no rival edits, so it is folded as one import would."""
    made_apart = theirs.stub or (ours.created_by and theirs.created_by and ours.created_by != theirs.created_by)
    if not made_apart:
        return three_way(Chunk("", ""), ours, theirs)
    if ours.type not in store.types or ours.is_retired != theirs.is_retired:
        raise RivalEdits("retired")
    absorb(ours, theirs, store.types[ours.type])
    ours.revealed = ours.revealed or theirs.revealed
    return ours
