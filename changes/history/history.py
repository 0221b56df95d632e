"""Every committed change leaves a record of what it did, and the data that undoing it needs."""

from __future__ import annotations

import base64
import json
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import filterfalse
from typing import Any, NamedTuple

from lorefold.changes.history.since import moment_of
from lorefold.changes.ledger.records import (
    HISTORY,
    LEDGER,
    VERSION,
    compact,
    damaged,
    has_kinds,
    read_records,
    render_records,
)
from lorefold.changes.plan import Copy, Plan
from lorefold.world import layout
from lorefold.world.digest import digest
from lorefold.world.disk.chunk_file import ChunkFile
from lorefold.world.store import Store

IMPORTING = ("import", "merge", "sync")
_PART_BYTES = 16 << 20
_INLINE_BYTES = 32 << 10  # less undo data than this goes in the record itself, so that a small change adds one line
_SHORT = 8


@dataclass(slots=True)
class Change:
    """One line of history. `number` orders changes made in the same second, or on a machine whose clock is behind."""

    id: str
    number: int
    time: str
    command: str
    title: str = ""
    undoes: str = ""
    created: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    deleted: list[str] = field(default_factory=list)
    reviews: int = 0


class ChunkStep(NamedTuple):
    """One chunk's part in a change. For one that an import made, the ledger stands in for `after`."""

    path: str
    fingerprint: str
    before_path: str = ""
    before: bytes | None = None
    after: bytes | None = None


class FileStep(NamedTuple):
    """Another file's part. Of a ledger file only the lines that went are kept, and hashes of those that came."""

    path: str
    fingerprint: str
    before: bytes | None = None
    added_lines: list[str] | None = None


def fingerprint(content: bytes | None) -> str:
    """The same whatever line ends git has given the file. Empty for no file."""
    if content is None:
        return ""
    return digest(content.replace(b"\r\n", b"\n") if b"\r" in content else content, _SHORT)


def change_id(store: Store, content: str | bytes) -> str:
    """An id from today's date and what the change is made of, which no earlier change has."""
    made_from = digest(content)
    while store.has(f"{HISTORY}/{(found := f'ingest-{datetime.now():%Y-%m-%d}-{made_from[:6]}')}.jsonl"):
        made_from = digest(made_from)
    return found


def history_files(store: Store, plan: Plan, contents: Mapping[str, ChunkFile | None]) -> dict[str, bytes]:
    """The record and undo data of a plan about to be committed. `contents` holds each chunk path's new file."""
    if not plan.ingest or store.has(f"{HISTORY}/{plan.ingest}.jsonl"):
        plan.ingest = change_id(store, f"{plan.ingest}{plan.title}{_outcome(plan, contents)}")
    number = sum(name.endswith(".jsonl") for name in store.names_in(HISTORY)) + 1
    time = datetime.now(UTC).isoformat(timespec="seconds")
    change = Change(plan.ingest, number, time, plan.command, plan.title, plan.undoes, reviews=len(plan.reviews))
    change.created, change.updated, change.deleted = (
        sorted(chunk.slug for chunk in chunks) for chunks in (plan.created, plan.updated, plan.deleted)
    )
    record = {"version": VERSION, **compact({name: getattr(change, name) for name in Change.__slots__})}
    steps = {"chunks": list(_chunk_steps(plan, contents)), "files": list(_file_steps(store, plan))}
    packed = zlib.compress(json.dumps(steps, separators=(",", ":"), default=_pack).encode(), 3)
    files = _git_settings(store)
    if len(packed) < _INLINE_BYTES:
        record["undo"], packed = base64.b64encode(packed).decode(), b""
    for part, start in enumerate(range(0, len(packed), _PART_BYTES), 1):
        files[f"{HISTORY}/{plan.ingest}.{part}.undo"] = packed[start : start + _PART_BYTES]
    return {**files, f"{HISTORY}/{plan.ingest}.jsonl": render_records([record]) or b""}


def _outcome(plan: Plan, contents: Mapping[str, ChunkFile | None]) -> list[tuple[str, str]]:
    """Two clones that make different changes to the same files must not give them one id."""
    others = {path: digest(content) if isinstance(content, bytes) else "" for path, content in plan.files.items()}
    return sorted({**others, **{path: file.digest if file else "" for path, file in contents.items()}}.items())


def _git_settings(store: Store) -> dict[str, bytes]:
    """For a world whose own `.gitattributes` or `.gitignore` is older, or a person's: those are never rewritten."""
    files = {}
    for name, lines in layout.ENGINE_GIT_LINES.items():
        has_own = store.exists or store.has(name)
        if has_own and f"{layout.ENGINE}/{lines[0]}" not in (store.read_text(name) or ""):
            files[f"{layout.ENGINE}/{name}"] = "".join(f"{line}\n" for line in lines).encode()
    return {path: content for path, content in files.items() if not store.has(path)}


def past_changes(store: Store) -> list[Change]:
    """Oldest first."""
    changes = []
    for name in store.names_in(HISTORY):
        for record in list(read_records(store, f"{HISTORY}/{name}"))[:1] if name.endswith(".jsonl") else ():
            try:
                changes.append(
                    Change(**{key: value for key, value in record.items() if key not in ("version", "undo")})
                )
            except TypeError:
                raise damaged(f"{HISTORY}/{name}") from None
            if not has_kinds(record, Change("", 0, "", "")):
                raise damaged(f"{HISTORY}/{name}")
    return sorted(changes, key=lambda change: (change.number, change.time, change.id))


def changes_since(store: Store, since: str) -> list[Change]:
    """Those after a change's id, a date, a weekday, or a span such as `7d` or `2 weeks`. Oldest first."""
    changes = past_changes(store)
    for position, change in enumerate(changes):
        if change.id == since or change.id.endswith(f"-{since}"):
            return changes[position + 1 :]
    moment = moment_of(since, datetime.now().astimezone())
    return [change for change in changes if datetime.fromisoformat(change.time) >= moment]


def undone_ids(changes: list[Change]) -> set[str]:
    """The changes that are taken back now. Undoing an undo puts its change in force again."""
    undone: set[str] = set()
    for change in reversed(changes):
        if change.undoes and change.id not in undone:
            undone.add(change.undoes)
    return undone


def steps_of(store: Store, change: Change) -> tuple[list[ChunkStep], list[FileStep]]:
    parts: list[bytes] = []
    while (part := store.read_bytes(f"{HISTORY}/{change.id}.{len(parts) + 1}.undo")) is not None:
        parts.append(part)
    try:
        packed = b"".join(parts) or base64.b64decode(next(read_records(store, f"{HISTORY}/{change.id}.jsonl"))["undo"])
        steps = json.loads(zlib.decompress(packed), object_hook=_unpack)
        return [ChunkStep(*step) for step in steps["chunks"]], [FileStep(*step) for step in steps["files"]]
    except (zlib.error, ValueError, KeyError, TypeError, StopIteration):
        raise damaged(f"{HISTORY}/{change.id}.{'1.undo' if parts else 'jsonl'}") from None


def _chunk_steps(plan: Plan, contents: Mapping[str, ChunkFile | None]) -> Iterator[ChunkStep]:
    for change in plan.chunks:
        file = contents[change.path] if change.after else None
        after = file.content if file else None
        mark = file.digest[:_SHORT] if file and b"\r" not in (after or b"") else fingerprint(after)
        if change.before:
            yield ChunkStep(change.path, mark, change.before.path, change.before.content, after)
        else:
            yield ChunkStep(change.path, mark, "", None, None if plan.command in IMPORTING else after)


def _file_steps(store: Store, plan: Plan) -> Iterator[FileStep]:
    for path, content in plan.files.items():
        if path.startswith((f"{layout.SOURCES}/", f"{layout.MEDIA}/")) or isinstance(content, Copy):
            continue
        if (before := store.read_bytes(path)) is not None and path.startswith(LEDGER) and path.endswith(".jsonl"):
            old, new = before.splitlines(), (content or b"").splitlines()
            went = b"\n".join(filterfalse(set(new).__contains__, old))
            came = list(map(fingerprint, filterfalse(set(old).__contains__, new)))
            yield FileStep(path, fingerprint(content), went, came)
        else:
            yield FileStep(path, fingerprint(content), before)


def _pack(content: bytes) -> dict[str, str]:
    try:
        return {"text": content.decode()}
    except UnicodeDecodeError:
        return {"bytes": base64.b64encode(content).decode()}


def _unpack(record: dict[str, Any]) -> Any:
    if "text" in record:
        return record["text"].encode()
    return base64.b64decode(record["bytes"]) if "bytes" in record else record
