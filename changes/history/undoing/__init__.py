"""Takes a change back: byte for byte where nothing has touched its work since, and else part by part."""

from __future__ import annotations

from lorefold.changes.editor import Editor
from lorefold.changes.history.history import (
    IMPORTING,
    Change,
    FileStep,
    fingerprint,
    past_changes,
    steps_of,
    undone_ids,
)
from lorefold.changes.history.undoing.chunks import ChunkUndo
from lorefold.changes.history.undoing.combining import part_sources
from lorefold.changes.history.undoing.ledger import follow_slugs, reread_claimants, undo_ledger
from lorefold.changes.ledger.records import LEDGER, REVIEWS
from lorefold.changes.plan import Plan
from lorefold.mappers.draft import Notice
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store


def plan_undo(store: Store, ingest: str | None = None) -> Plan:
    """Takes back the change with this id, or with an id that ends so; by default the latest that still stands.

    Originals and media stay: they are named by their content, and undoing the undo needs them.
    """
    changes = past_changes(store)
    change = _chosen(changes, ingest)
    if change is None:
        return Editor(store, "undo").finish()
    editor = Editor(store, "undo", f"undid {change.id}, {change.title or change.command}")
    editor.plan.undoes = change.id
    chunk_steps, file_steps = steps_of(store, change)
    later = changes[changes.index(change) + 1 :]
    chunks = ChunkUndo(editor, change, {each.id for each in later})
    chunks.run(chunk_steps)
    ledger_steps = [step for step in file_steps if step.path.startswith(f"{LEDGER}/")]
    undo_ledger(editor, change, ledger_steps)
    if change.command in IMPORTING:
        reread_claimants(editor, chunks.thinned, {step.path.rpartition("/")[0] for step in ledger_steps})
    elif chunks.moves and not ledger_steps:
        follow_slugs(editor, chunks.moves)
    elif chunks.parted and not ledger_steps:
        part_sources(editor, chunks.parted, later)
    for step in file_steps:
        if not step.path.startswith(f"{LEDGER}/"):
            _undo_file(editor, step)
    plan = editor.finish()
    if plan.is_empty:
        plan.notices.append(Notice("kept", "", f"later work has replaced all that {change.id} did"))
    return plan


def _chosen(changes: list[Change], wanted: str | None) -> Change | None:
    undone = undone_ids(changes)
    if wanted is None:
        return next((c for c in reversed(changes) if c.id not in undone and not c.undoes), None)
    found = [change for change in changes if change.id == wanted or change.id.endswith(f"-{wanted}")]
    if len(found) != 1:
        many = "More than one change has" if found else "No change has"
        raise LorefoldError(f'{many} the id "{wanted}". `lorefold history` lists them.')
    if found[0].id in undone:
        raise LorefoldError(f"{found[0].id} is undone already. `lorefold history` shows by which change.")
    return found[0]


def _undo_file(editor: Editor, step: FileStep) -> None:
    if fingerprint(editor.read(step.path)) == step.fingerprint:
        editor.write(step.path, step.before)
    elif not step.path.startswith(f"{REVIEWS}/") and editor.read(step.path) is not None:
        editor.plan.notices.append(Notice("kept", step.path, f"{step.path} has changed since, and stays as it is"))
