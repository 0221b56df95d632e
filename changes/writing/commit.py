"""Carries out a Plan, whole or not at all."""

from __future__ import annotations

import errno
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from lorefold.changes.history.history import history_files
from lorefold.changes.lifecycle.reveal_records import records_for_commit
from lorefold.changes.plan import Copy, Plan, Progress, StalePlan
from lorefold.changes.writing.journal import Write, digest_of, roll_back, write_together
from lorefold.changes.writing.lock import world_lock
from lorefold.changes.writing.rendering import Rendered, render_chunks
from lorefold.verify.finding import Finding
from lorefold.world import layout
from lorefold.world.digest import digest, digest_file
from lorefold.world.disk.paths import existing, refuse_escapes
from lorefold.world.errors import LorefoldError
from lorefold.world.garbage import collector_paused
from lorefold.world.index import index_changes
from lorefold.world.profile import render_profile, with_present_schema
from lorefold.world.store import Store
from lorefold.world.text import count_of

_ERRORS_SHOWN = 10
_WORTH_SPOOLING = 10_000  # chunks
_WRITTEN_IN_A_MOMENT = 500  # files


def commit(plan: Plan, progress: Progress | None = None) -> Plan:
    """Makes the world if need be, and sets `plan.ingest`. Whatever it raises, the world is as it was."""
    if plan.is_empty:
        return plan
    try:
        with world_lock(plan.root, plan.command), collector_paused(), ExitStack() as stack:
            roll_back(plan.root)
            is_huge = len(plan.chunks) >= _WORTH_SPOOLING
            spool = stack.enter_context(TemporaryFile(dir=plan.root / layout.SCRATCH)) if is_huge else None
            _commit_locked(plan, progress, spool)
    except OSError as error:
        raise _explain(error, plan.root) from error
    return plan


def _commit_locked(plan: Plan, progress: Progress | None, spool: IO[bytes] | None) -> None:
    store = plan.basis.rechecked() if plan.basis else Store(plan.root, plan.new_profile)
    rendered = render_chunks(plan, store, spool)
    refuse_escapes(plan.root, [*rendered.files, *plan.files])
    _refuse_stale(store, plan)
    after = store.with_changes(rendered.files, plan.files)
    _refuse_new_errors(plan, rendered.new_errors(store, after, plan))
    writes = _writes_of(plan, rendered, store, index_changes(store, after))
    after.restamp(write_together(plan.root, writes, progress))
    with suppress(OSError, LorefoldError):  # the change is made; `verify` reports an index that is left behind
        _recount(after, by_names=store.is_large and len(writes) < _WRITTEN_IN_A_MOMENT)


def _writes_of(plan: Plan, rendered: Rendered, store: Store, index: Mapping[str, bytes | None]) -> dict[str, Write]:
    files: dict[str, bytes | Copy | None] = {**_founding_files(store), **plan.files}
    files |= records_for_commit(store, plan)
    if plan.recorded:
        files.update(history_files(store, plan, rendered.files))
    # The index is written from the world as it is under the lock, whatever the plan foresaw.
    files = {path: content for path, content in files.items() if not path.startswith(f"{layout.INDEX_FOLDER}/")}
    olds = {change.before.path: change.before.digest for change in plan.chunks if change.before}
    writes = {
        path: Write(olds.get(path), file, file.digest) if file else Write(olds.get(path), None, None)
        for path, file in rendered.files.items()
    }
    return writes | _file_writes(store, plan.expects, {**files, **index})


def _refuse_stale(store: Store, plan: Plan) -> None:
    """The files to be replaced are hashed once more as they are moved aside."""
    for change in plan.chunks:
        if change.before and store.read_bytes(change.before.path) != change.before.content:
            raise StalePlan(change.before.path)
    for path, expected in plan.expects.items():
        content = store.read_bytes(path)
        if (None if content is None else digest(content)) != expected:
            raise StalePlan(path)


def _refuse_new_errors(plan: Plan, found: list[Finding]) -> None:
    # Exact bytes are a file as a person had it, as in an undo, and come back with whatever faults they had.
    restored = {change.path for change in plan.chunks if change.content is not None}
    if errors := [error for error in found if error.path not in restored]:
        listed = "".join(f"\n  {error.path}: {error.code}: {error.message}" for error in errors[:_ERRORS_SHOWN])
        raise LorefoldError(f"Nothing was changed, because this would add {count_of(len(errors), 'error')}:{listed}")


def _founding_files(store: Store) -> dict[str, bytes]:
    """Those that are as they should be are not written."""
    if (profile := store.read_bytes(layout.PROFILE)) is not None:
        return {layout.PROFILE: with_present_schema(profile)}
    texts = {layout.PROFILE: render_profile(store.profile), **layout.GIT_FILES}
    return {path: text.encode() for path, text in texts.items() if not (store.root / path).exists()}


def _file_writes(
    store: Store, expects: Mapping[str, str | None], files: Mapping[str, bytes | Copy | None]
) -> dict[str, Write]:
    writes, present = {}, existing(store.root, files)
    for path, content in files.items():
        if path in expects:  # `_refuse_stale` has found it so
            old_digest = expects[path]
        else:
            old_digest = digest_file(store.root / path) if path in present and store.has(path) else None
        if old_digest != (new_digest := digest_of(content)):
            writes[path] = Write(old_digest, content, new_digest)
    return writes


def _recount(expected: Store, by_names: bool) -> None:
    """Rewrites the index if a person changed a chunk file while the change was being written."""
    store = expected if by_names and expected.is_on_disk() else expected.reopened()
    if store is not expected and store.fingerprint != expected.fingerprint:
        write_together(store.root, _file_writes(store, {}, index_changes(store, store)))
    store.save_cache()


def _explain(error: OSError, root: Path) -> LorefoldError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return LorefoldError(f"The disk that holds {root} is full. Nothing was changed; free some space and try again.")
    return LorefoldError(f"{error.filename or root}: {error.strerror or error}. Nothing was changed.")
