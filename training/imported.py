"""Whole campaigns as an import reads them, up to the point where summaries are written."""

from __future__ import annotations

import pickle
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from lorefold.changes.ledger.sources import Source
from lorefold.decide.decision import Decision
from lorefold.decide.lexicon import Lexicon, world_lexicon
from lorefold.decide.things.notes import Note
from lorefold.ingest.atomizers import game_notes
from lorefold.ingest.request import NO_OCR
from lorefold.ingest.steps.trial import read_on_trial
from lorefold.mappers.typing import type_source
from lorefold.world.chunk import Passage
from lorefold.world.names import name_key
from lorefold.world.profile import Profile
from lorefold.world.store import Store

_BUILT_IN = Store(Path("no world"), Profile("Training"))
LEXICON = world_lexicon(_BUILT_IN)


class Text(NamedTuple):
    """What a campaign says of one thing, in English."""

    names: list[str]
    type: str
    passages: list[Passage]
    properties: list[str]


class Imported(NamedTuple):
    author: str
    texts: list[Text]
    types: dict[str, str]  # by `name_key`, those of stubs too
    notes: list[Note]  # each that might be about the game


def imported_campaigns(folders: list[Path], cache: Path | None) -> list[Imported]:
    campaigns = []
    for path in sorted((path for folder in folders for path in folder.iterdir()), key=lambda path: path.name):
        kept = cache / f"{path.name}.pickle" if cache else None
        campaigns.append(pickle.loads(kept.read_bytes()) if kept and kept.exists() else _imported(path))
        if kept and not kept.exists():
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.write_bytes(pickle.dumps(campaigns[-1]))
    return campaigns


def _imported(path: Path) -> Imported:
    campaign = Imported(path.name, [], {}, [])

    def on_note(note: Note, _: Lexicon) -> Decision[bool]:
        campaign.notes.append(note)
        return Decision(False, 1.0)  # so that what is read does not depend on the weights that are to be fitted

    with patch.object(game_notes, "is_about_the_game", on_note):
        run, entries = read_on_trial(_BUILT_IN, Source(path.name, path, memory={NO_OCR: True}), path.resolve())
    typings, stubs = type_source(entries, LEXICON, {})
    campaign.types.update({key: decision.answer.type for key, decision in stubs.items()})
    for entry, typing in zip(entries, typings, strict=True):
        (draft, lexicon, _), candidate, migrated, _ = run.formatter.typed(entry.read, typing)
        campaign.types[name_key(draft.name)] = candidate.chunk.type
        if lexicon.language == "en":
            names = [draft.name, *(alias.name for alias in candidate.chunk.aliases)]
            properties = [fact.text for fact, _ in migrated.facts]
            campaign.texts.append(Text(names, candidate.chunk.type, draft.passages, properties))
    return campaign
