"""Corrections: what a transcription misheard and what was meant, kept for one source or for all."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from lorefold.changes.editor import Editor
from lorefold.changes.ledger.sources import known_sources
from lorefold.changes.plan import Plan
from lorefold.changes.settings.entry_lists import load_entries, save_entries
from lorefold.mappers.corrector import heard_key
from lorefold.world import layout
from lorefold.world.chunk import Chunk
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store

CORRECTIONS = f"{layout.ENGINE}/Corrections.yaml"
TRANSCRIPT_FORMATS = ("srt", "webvtt", "transcript", "whisper", "otter", "discord")


@dataclass(frozen=True, slots=True)
class Correction:
    """With no `source` it holds for all. `seen` is where a promoted one was met, in order."""

    heard: str
    meant: str
    source: str = ""
    seen: tuple[str, ...] = ()

    def is_for(self, heard: str, source: str) -> bool:
        return heard_key(self.heard) == heard_key(heard) and self.source == source

    def to_json(self) -> dict[str, Any]:
        seen = {"firstSeen": "".join(self.seen[:1]), "alsoSeen": list(self.seen[1:])}
        entries = {"from": self.heard, "to": self.meant, "source": self.source, **seen}
        return {key: value for key, value in entries.items() if value}


def load_corrections(store: Store) -> list[Correction]:
    entries = load_entries(store, CORRECTIONS, "corrections")
    return [_correction_from(entry, number) for number, entry in enumerate(entries, 1)]


def corrections_for(store: Store, source: str) -> dict[str, str]:
    """What was misheard, and what to put there. The source's own corrections win."""
    applying = (c for scope in ("", source) for c in load_corrections(store) if c.source == scope)
    return {heard_key(correction.heard): correction.meant for correction in applying}


def plan_correct(store: Store, heard: str, meant: str, source: str = "") -> Plan:
    heard, meant = " ".join(heard.split()), " ".join(meant.split())
    if not heard_key(heard) or not heard_key(meant):
        raise LorefoldError("A correction needs words on both sides, such as: lorefold correct Fair-on Theron")
    if source and source not in (known := known_sources(store)):
        raise LorefoldError(f"There is no source {source!r}. The sources are: {', '.join(known) or 'none yet'}.")
    corrections = load_corrections(store)
    old = next((correction for correction in corrections if correction.is_for(heard, source)), None)
    new = Correction(heard, meant, source, old.seen if old else ())
    kept = [new if correction is old else correction for correction in corrections]
    return _plan(store, f"Correct {heard} to {meant}", kept if old else [*kept, new])


def plan_uncorrect(store: Store, heard: str, source: str = "") -> Plan:
    corrections = load_corrections(store)
    kept = [correction for correction in corrections if not correction.is_for(heard, source)]
    if len(kept) == len(corrections):
        scope = f"the source {source}" if source else "all sources"
        raise LorefoldError(f"There is no correction of {heard!r} for {scope}. `lorefold correct` lists them.")
    return _plan(store, f"Stop correcting {heard}", kept)


def plan_promote(store: Store, heard: str, source: str = "") -> Plan:
    """Makes a source's correction hold for all. Other sources' corrections to the same words are folded into it."""
    corrections = load_corrections(store)
    same = [correction for correction in corrections if heard_key(correction.heard) == heard_key(heard)]
    own = [correction for correction in same if correction.source and source in ("", correction.source)]
    if not own:
        raise LorefoldError(f"No source has its own correction of {heard!r}. `lorefold correct` lists them.")
    if len(meanings := list(dict.fromkeys(correction.meant for correction in own))) > 1:
        raise LorefoldError(f"Sources correct {heard!r} to {' and to '.join(meanings)}. Choose one with --source.")
    folded = [correction for correction in same if not correction.source or correction.meant == meanings[0]]
    seen = [place for correction in folded for place in correction.seen or _places(store, correction)]
    promoted = replace(own[0], source="", seen=tuple(dict.fromkeys(seen)))
    kept = [correction for correction in corrections if correction not in folded]
    return _plan(store, f"Correct {own[0].heard} in all sources", [*kept, promoted])


def recurring(corrections: list[Correction]) -> list[Correction]:
    """Those that several sources have each made for themselves, and so are worth promoting."""
    groups: dict[tuple[str, str], list[Correction]] = {}
    for correction in corrections:
        if correction.source:
            groups.setdefault((heard_key(correction.heard), correction.meant), []).append(correction)
    return [group[0] for group in groups.values() if len(group) > 1]


def transcript_chunks(store: Store) -> Iterator[tuple[str, Chunk]]:
    """Each chunk that a transcript gave or added to, with its source's name."""
    for source in known_sources(store).values():
        paths = (path for path, item in source.items.items() if item.format in TRANSCRIPT_FORMATS)
        for slug in dict.fromkeys(slug for path in paths for slug in source.yields.get(path, ())):
            if slug in store.catalog.by_slug:
                yield source.name, store.chunk(slug)


def _places(store: Store, correction: Correction) -> list[str]:
    """Where the correction was first applied in its source, or else just that source."""
    if not correction.source:
        return []
    places = [
        f"{fact.source} {fact.locator}".strip()
        for source, chunk in transcript_chunks(store)
        for fact in chunk.facts
        if source == correction.source and fact.source.startswith(source)
        if any(heard_key(str(applied.get("from"))) == heard_key(correction.heard) for applied in fact.corrections)
    ]
    return [min(places, key=lambda place: (len(place), place), default=correction.source)]


def _plan(store: Store, title: str, corrections: list[Correction]) -> Plan:
    editor = Editor(store, "correct", title)
    if corrections != load_corrections(store):
        save_entries(editor, CORRECTIONS, "corrections", [correction.to_json() for correction in corrections])
    return editor.finish()


def _correction_from(entry: Any, number: int) -> Correction:
    if not isinstance(entry, dict) or not all(heard_key(str(entry.get(key) or "")) for key in ("from", "to")):
        raise LorefoldError(f"{CORRECTIONS}, correction {number}: it needs `from:` and `to:`, each with words.")
    also = entry.get("alsoSeen") or []
    seen = filter(None, [entry.get("firstSeen"), *(also if isinstance(also, list) else [also])])
    return Correction(str(entry["from"]), str(entry["to"]), str(entry.get("source") or ""), tuple(map(str, seen)))
