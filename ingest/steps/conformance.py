"""Holds an import to the world's own templates: what breaks one is turned away with its place, and the rest go in."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from copy import deepcopy

from lorefold.changes.batch import REFUSED, Batch
from lorefold.changes.editor import Editor
from lorefold.changes.merging import refit_fields
from lorefold.changes.writing.rendering import render_chunks
from lorefold.mappers.candidate import Candidate
from lorefold.mappers.draft import Notice
from lorefold.world.chunk import Chunk
from lorefold.world.names import name_key
from lorefold.world.store import Store

_ROUNDS = 4
_Identity = tuple[str, str]  # a type, and a unique field's value or else a name


def merge_conforming(store: Store, batches: list[Batch], merge: Callable[[list[Batch]], Editor]) -> Editor:
    """Whether a relation's target is of the right type shows only after merging, so a merge may be tried again."""
    own = {template.id for template in store.types.own}
    for batch in batches:
        read = {item.path for item in batch.items if item.status != "unchanged"}
        if earlier := batch.memory.pop(REFUSED, None):
            batch.memory[REFUSED] = {path: refusals for path, refusals in earlier.items() if path not in read}
    if not any(candidate.chunk.type in own for batch in batches for candidate in batch.candidates):
        return merge(batches)
    for batch in batches:
        _turn_away(store, batch, dict(_plain_breaches(store, batch)))
    for _ in range(_ROUNDS):
        editor = merge(deepcopy(batches))
        broken = _broken_by(editor)
        count = sum(_turn_away(store, batch, _matching(store, batch, broken)) for batch in batches)
        if not count:
            break
    return editor


def _plain_breaches(store: Store, batch: Batch) -> Iterator[tuple[int, str]]:
    """Values of the wrong kind, and unique values that something of another name has already."""
    holders: dict[tuple[str, str, str], str] = {}
    unique = {t.id: [name for name, spec in t.fields.items() if spec.unique] for t in store.types.own}
    for card in store.catalog:
        if (
            unique.get(card.type)
            and not card.retired
            and not any(s.startswith(f"{batch.source}/") for s in card.sources)
        ):
            fields = store.chunk(card.slug).fields
            holders.update(
                {(card.type, name, str(fields[name])): card.name for name in unique[card.type] if name in fields}
            )
    for at, candidate in enumerate(batch.candidates):
        chunk = candidate.chunk
        if candidate.breaches:
            yield at, candidate.breaches[0]
        for name in (name for name in unique.get(chunk.type, ()) if name in chunk.fields and not candidate.breaches):
            holder = holders.setdefault((chunk.type, name, str(chunk.fields[name])), chunk.name)
            if name_key(holder) != name_key(chunk.name):
                yield at, f"`{name}` must be unique, and {holder} has {chunk.fields[name]} already."


def _broken_by(editor: Editor) -> dict[_Identity, str]:
    """The first new fault of each chunk that the plan would leave breaking its template."""
    plan = editor.finish()
    rendered = render_chunks(plan, editor.store)
    after = editor.store.with_changes(rendered.files, plan.files)
    errors = [e for e in rendered.new_errors(editor.store, after, plan) if e.code == "rule-violation"]
    files = ((after.load(error.path).chunk, error.message) for error in reversed(errors))
    return {_identity(after, chunk): message for chunk, message in files}


def _identity(store: Store, chunk: Chunk) -> _Identity:
    key_field = store.types[chunk.type].key_field if chunk.type in store.types else ""
    return chunk.type, name_key(str(chunk.fields.get(key_field, chunk.name)))


def _matching(store: Store, batch: Batch, broken: dict[_Identity, str]) -> dict[int, str]:
    keys = (_identity(store, candidate.chunk) for candidate in batch.candidates)
    return {at: broken[key] for at, key in enumerate(keys) if key in broken}


def _turn_away(store: Store, batch: Batch, reasons: dict[int, str]) -> int:
    kept = []
    for at, candidate in enumerate(batch.candidates):
        if at in reasons and candidate.shape != "list":
            _as_lore(store, candidate, reasons[at], batch)
        elif at in reasons:
            refusal = [candidate.locator, f"{candidate.chunk.name}: {reasons[at]}"]
            batch.memory.setdefault(REFUSED, {}).setdefault(candidate.item, []).append(refusal)
            continue
        kept.append(candidate)
    batch.candidates = kept
    return len(reasons)


def _as_lore(store: Store, candidate: Candidate, reason: str, batch: Batch) -> None:
    """A note was only guessed to be of the type, so its words still go in."""
    chunk = candidate.chunk
    text = f"{chunk.name} is kept as lore, since it does not fit the type {chunk.type}: {reason}"
    batch.notices.append(Notice("template-misfit", candidate.item, text, candidate.locator))
    chunk.type, candidate.breaches = "lore", []
    refit_fields(chunk, store.types["lore"])
