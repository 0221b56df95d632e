"""Parts two chunks' sources again when their combining is undone."""

from __future__ import annotations

from lorefold.changes.editor import Editor
from lorefold.changes.history.history import Change, steps_of
from lorefold.changes.history.undoing.ledger import former_records
from lorefold.changes.history.withdrawal import withdraw_claims
from lorefold.changes.ledger.claims import POINTS_AT
from lorefold.changes.ledger.entries import LedgerEntry, entry_of, yields_of
from lorefold.changes.ledger.ledger import Ledger
from lorefold.changes.ledger.sources import Source, known_sources, save_source
from lorefold.mappers.draft import Notice


def part_sources(editor: Editor, parted: dict[str, str], later: list[Change]) -> None:
    """`parted` has the successor of each chunk that stands alone again. Later imports have sent its text there."""
    store = editor.store
    ledger = Ledger(store, staying=parted.keys())
    steps = [step for change in later for step in steps_of(store, change)[1]]
    for source in known_sources(store).values():
        own = [step for step in steps if step.path.startswith(f"{source.folder}/")]
        earliest: dict[str, LedgerEntry] = {}
        for record in former_records(own, "claims"):
            entry = entry_of(source.name, record)
            earliest.setdefault(entry.key, entry)
        if sum(_hand_back(editor, ledger, source, was, parted) for was in earliest.values()):
            source.yields = yields_of(ledger.of_source(source.name))
            ledger.save(editor, source.name)
            save_source(editor, source)
            text = f"The next `lorefold sync` gives each what {source.name} has said of it since."
            editor.plan.notices.append(Notice("undo", source.name, text))


def _hand_back(editor: Editor, ledger: Ledger, source: Source, was: LedgerEntry, parted: dict[str, str]) -> bool:
    links = {key: mark for key, mark in was.claims.items() if (key + mark).rpartition(POINTS_AT)[2] in parted}
    slug = parted.get(was.slug, was.slug)
    own = [entry for entry in ledger.on(slug) if entry.source == was.source] if links or slug != was.slug else []
    fitting = [entry for entry in own if entry.name == was.name and entry.source_id == was.source_id]
    if (now := max(fitting, key=lambda entry: entry.item == was.item, default=None)) is None:
        return False
    source.reread([now.item])
    if slug == was.slug:
        now.claims = links | now.claims
        return True
    ledger.remove(now)
    withdraw_claims(editor, slug, now.claims, [other.claims for other in ledger.on(slug)])
    was.item = now.item
    ledger.add(was)
    return True
