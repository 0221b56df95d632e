"""Takes back what one change did to the ledger, so that importing again brings back what the undo took away."""

from __future__ import annotations

from lorefold.changes.batch import BatchItem
from lorefold.changes.editor import Editor
from lorefold.changes.history.history import IMPORTING, Change, FileStep, fingerprint
from lorefold.changes.ledger.entries import LedgerEntry, entry_of, follow_moves, yields_of
from lorefold.changes.ledger.ledger import Ledger, slug_moves
from lorefold.changes.ledger.records import Record, parse_records, write_text
from lorefold.changes.ledger.sources import Source, drop_source, known_sources, save_source


def undo_ledger(editor: Editor, change: Change, steps: list[FileStep]) -> None:
    by_folder: dict[str, list[FileStep]] = {}
    for step in steps:
        if step.path.endswith(".jsonl"):
            by_folder.setdefault(step.path.rpartition("/")[0], []).append(step)
    sources = {source.folder: source for source in known_sources(editor.store).values()}
    for folder, own in by_folder.items():
        is_as_left = all(fingerprint(editor.read(step.path)) == step.fingerprint for step in own)
        is_first = all(step.before is None for step in own)
        has_grown = is_first and len(own) < len(editor.store.names_in(folder))
        if change.command not in IMPORTING or (is_as_left and not has_grown):
            for step in own:
                _reverse_lines(editor, step)
        elif folder in sources:
            _withdraw_ingest(editor, change.id, sources[folder], own)


def reread_claimants(editor: Editor, slugs: set[str], settled_folders: set[str]) -> None:
    """Has other sources read again where they describe these chunks: a value of theirs may now go in."""
    ledger = Ledger(editor.store) if slugs else None
    entries = [entry for slug in sorted(slugs) for entry in ledger.on(slug)] if ledger else []
    for name, source in known_sources(editor.store).items() if entries else ():
        items = [entry.item for entry in entries if entry.source == name]
        if items and source.folder not in settled_folders:
            source.reread(items)
            save_source(editor, source)


def follow_slugs(editor: Editor, moves: dict[str, str]) -> None:
    """An import made since a rename has recorded the new slug, which the undo takes out of use."""
    ledger = Ledger(editor.store)
    for name, source in known_sources(editor.store).items():
        source.yields = yields_of(follow_moves(entry, moves) for entry in ledger.of_source(name))
        ledger.save(editor, name)
        save_source(editor, source)


def _reverse_lines(editor: Editor, step: FileStep) -> None:
    held = editor.read(step.path)
    if step.added_lines is None:
        if fingerprint(held) == step.fingerprint:
            editor.write(step.path, step.before)
        return
    added = set(step.added_lines)
    lines = [line for line in (held or b"").splitlines() if fingerprint(line) not in added]
    lines = sorted({*lines, *(step.before or b"").splitlines()})
    write_text(editor, step.path, b"".join(line + b"\n" for line in lines) or None)


def _withdraw_ingest(editor: Editor, ingest: str, source: Source, steps: list[FileStep]) -> None:
    """Later imports of this source have rewritten its files, so its entries are rolled back claim by claim."""
    ledger, moves = Ledger(editor.store), slug_moves(editor.store.catalog)
    earlier: dict[str, list[LedgerEntry]] = {}
    for record in former_records(steps, "claims"):
        entry = follow_moves(entry_of(source.name, record), moves)
        earlier.setdefault(entry.slug, []).append(entry)
    for record in former_records(steps, "items"):
        source.items.setdefault(record["path"], BatchItem(record["path"], ""))
        source.reread([record["path"]])
    for entry in ledger.of_source(source.name):
        found = earlier.get(entry.slug, [])
        was = max(found, key=lambda each: (each.key == entry.key, each.item == entry.item), default=None)
        if was and entry.ingest != ingest:
            found.remove(was)
        if _roll_back(entry, ingest, was if entry.ingest != ingest else None):
            source.reread([entry.item])
        if not entry.claims:
            ledger.remove(entry)
    for entry in (entry for entries in earlier.values() for entry in entries):
        if not ledger.on(entry.slug) and editor.peek(entry.slug):
            ledger.add(entry)
    source.yields = yields_of(ledger.of_source(source.name))
    if source.yields:
        ledger.save(editor, source.name)
        save_source(editor, source)
    else:
        drop_source(editor, source)


def _roll_back(entry: LedgerEntry, ingest: str, was: LedgerEntry | None) -> bool:
    """Returns whether the entry changed. Its name and type stay claimed while anything else is."""
    claims = {key: mark for key, mark in entry.claims.items() if entry.ingest_of(key) != ingest}
    if claims and entry.ingest == ingest:
        claims.update({key: entry.claims[key] for key in ("name", "type") if key in entry.claims})
    for key, mark in was.claims.items() if was else ():
        if key not in claims and was:
            claims[key], entry.since[key] = mark, was.ingest_of(key)
    changed = claims != entry.claims or (was is not None and was.gone != entry.gone)
    entry.claims, entry.gone = claims, entry.gone and (was is None or was.gone)
    entry.since = {key: made for key, made in entry.since.items() if key in claims and made != entry.ingest}
    return changed


def former_records(steps: list[FileStep], kind: str) -> list[Record]:
    of_kind = (step for step in steps if step.before and step.path.rpartition("/")[2].startswith(f"{kind}-"))
    return [record for step in of_kind for record in parse_records((step.before or b"").decode(), step.path)]
