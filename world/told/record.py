"""A chunk's record: each part that the players were told, with the sessions for which it held. One part is one line."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from lorefold.world.chunk import Chunk
from lorefold.world.digest import digest
from lorefold.world.disk.card import Card
from lorefold.world.disk.codec import CHUNK, ENTRY_SHAPES, chunk_from_data, copy_chunk
from lorefold.world.disk.conflicts import CONFLICT_MARKS
from lorefold.world.errors import LorefoldError
from lorefold.world.layout import ENGINE
from lorefold.world.links import linked_slugs, repoint
from lorefold.world.store import Store
from lorefold.world.told.borrowed import parts_to_tell
from lorefold.world.told.parts import Part, chunk_of, parts_of
from lorefold.world.told.secrecy import with_secrets_marked

REVEALED = f"{ENGINE}/Revealed"
_FILE_NAME = re.compile(r"\w[\w.-]{0,99}")


class Told(NamedTuple):
    """`since` is the session in which the players learned it, and `until` the one in which it was replaced."""

    part: Part
    since: int = 0
    until: int | None = None


Record = list[Told]


def record_path(store: Store, chunk: Card | Chunk) -> str:
    """Named for the chunk's first slug, so that a rename moves nothing."""
    slugs = (*chunk.former_slugs, chunk.slug)
    paths = [f"{REVEALED}/{slug if _FILE_NAME.fullmatch(slug) else digest(slug, 16)}.jsonl" for slug in slugs]
    return next(filter(store.has, paths), paths[0]) if len(paths) > 1 else paths[0]


def read_record(store: Store, chunk: Card | Chunk) -> Record | None:
    path = record_path(store, chunk)
    return parse_record(store, path, store.read_bytes(path))


def parse_record(store: Store, path: str, content: bytes | None) -> Record | None:
    """Its links come back with today's slugs. Where git left two clones' lines, both were told."""
    if content is None:
        return None
    record = []
    for number, line in enumerate(content.decode("utf-8-sig", "replace").split("\n"), 1):
        if line.strip() and not line.startswith(CONFLICT_MARKS):
            try:
                record.append(_told(line))
            except (ValueError, TypeError, KeyError, AttributeError, LorefoldError):
                mend = "Restore it from git, or `lorefold hide` its chunk and reveal it again."
                raise LorefoldError(f"{path} is damaged at line {number}. {mend}") from None
    return _with_present_slugs(store, record)


def _told(line: str) -> Told:
    data = json.loads(line)
    since, until = int(data.pop("since", 0)), data.pop("until", None)
    (key,) = data
    value = getattr(chunk_from_data(data), CHUNK.keys[key][0])
    if isinstance(value, list | dict):
        (value,) = value.items() if isinstance(value, dict) else value
    return Told(Part(key, value), since, None if until is None else int(until))


def _with_present_slugs(store: Store, record: Record) -> Record:
    catalog = store.catalog
    if not catalog.by_former_slug:
        return record

    def present(slug: str) -> str:
        card = catalog.by_slug.get(slug) or catalog.by_former_slug.get(slug)
        return card.slug if card else slug

    def moved(part: Part) -> Part:
        holder = chunk_of([part])
        if all(present(slug) == slug for slug in linked_slugs(holder)):
            return part
        repoint(holder := copy_chunk(holder), present)
        return next(each for each in parts_of(holder) if each.key == part.key)

    return [told._replace(part=moved(told.part)) for told in record]


def render_record(record: Record) -> bytes:
    lines = []
    for (key, value), since, until in record:
        written = ENTRY_SHAPES[key].write(value) if key in ENTRY_SHAPES else dict([value]) if key == "fields" else value
        sessions = ({"since": since} if since else {}) | ({} if until is None else {"until": until})
        lines.append(json.dumps({key: written, **sessions}, ensure_ascii=False, default=str) + "\n")
    return "".join(lines).encode(errors="replace")


def record_of(store: Store, card: Card) -> Record:
    """Empty for a chunk that is not revealed."""
    if not card.revealed:
        return []
    record = read_record(store, card)
    return as_it_stands(store, with_secrets_marked(store, store.load(card.path).chunk)) if record is None else record


def known_parts(record: Record, as_of: int | None = None) -> list[Part]:
    """What the players know now, or knew after a session."""
    if as_of is None:
        return [told.part for told in record if told.until is None]
    return [told.part for told in record if told.since <= as_of and (told.until is None or as_of < told.until)]


def is_whole(record: Record) -> bool:
    """Whether the chunk itself was revealed, and not only its name or single facts."""
    return any(part.key in ("summary", "era") for part in known_parts(record))


def first_session(chunk: Card | Chunk) -> int:
    """The session in which a chunk was revealed, or 0."""
    return 0 if isinstance(chunk.revealed, bool) else chunk.revealed


def own_session(chunk: Chunk) -> int:
    """The number of a session's chunk, or 0."""
    number = chunk.fields.get("number") if chunk.type == "session" else None
    return max(number, 0) if type(number) is int else 0


def as_it_stands(store: Store, chunk: Chunk, with_markers: bool = False) -> Record:
    """The record of a chunk that has none, as when a person typed `revealed: true`."""
    first = first_session(chunk) or own_session(chunk)
    parts = (part for part in parts_to_tell(store, chunk) if with_markers or not part.is_marker)
    return [Told(part, max(first, _session_of(part))) for part in parts]


def _session_of(part: Part) -> int:
    """The session in which a fact came up, or 0."""
    return part.value.session if part.key == "keyFacts" and type(part.value.session) is int else 0


def caught_up(store: Store, record: Record, chunk: Chunk, session: int) -> Record:
    """With the chunk's public text in place of what was told. A marker stays only if it was told before."""
    marked = {told.part.value.label for told in record if told.part.is_marker and told.until is None}
    present = [part for part in parts_to_tell(store, chunk) if not part.is_marker or part.value.label in marked]
    kept = {part.identity for part in present}
    return retold(record, present, lambda part: part.identity not in kept, session, present)


def retold(
    record: Record,
    added: Iterable[Part],
    is_replaced: Callable[[Part], bool],
    session: int,
    order: Iterable[Part],
) -> Record:
    """The record with these parts told, in the `order` of the chunk. What is replaced stays, for earlier sessions."""
    fresh = {part.identity: part for part in added}
    lines: Record = []
    for told in record:
        if told.until is not None:
            lines.append(told)
        elif part := fresh.pop(told.part.identity, None):
            # A borrowed fact that was once revealed by itself stays so.
            is_own = part.key == "keyFacts" and not told.part.value.quote
            lines.append(told._replace(part=Part(part.key, replace(part.value, quote="")) if is_own else part))
        elif not is_replaced(told.part):
            lines.append(told)
        elif told.since < session:
            lines.append(told._replace(until=session))
    lines += [Told(part, max(session, _session_of(part))) for part in fresh.values()]
    places = {part.identity: place for place, part in enumerate(order)}
    ranks = [-1]
    for told in lines:
        ranks.append(places.get(told.part.identity, ranks[-1]))
    return [told for _, told in sorted(zip(ranks[1:], lines, strict=True), key=lambda ranked: ranked[0])]
