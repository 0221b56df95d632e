"""Finds the thing that came back under another name, by its words and by the links that followed it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from lorefold.changes.importing.incoming import Incoming
from lorefold.changes.importing.run import Run
from lorefold.changes.ledger.claims import FACTS, PASSAGES, bare, cited_parts, scalar_mark, targets_of
from lorefold.changes.ledger.entries import LedgerEntry
from lorefold.mappers.refs import refs_in
from lorefold.world.chunk import Chunk
from lorefold.world.names import name_key, words_of
from lorefold.world.text import plain

Phrase = tuple[str, str]

_COMMON = 50  # a phrase that more of the missing have is not worth comparing
_PLENTY = 6  # phrases
_MOSTLY, _PARTLY = 0.6, 0.3
_OTHERS_READ = 300
_NEAR_NAMES = 85


class Resemblance(NamedTuple):
    """One that is not `sure` is put to a person."""

    sure: bool
    share: float  # of the old wording that the new one has
    arrival: Incoming
    entry: LedgerEntry
    reason: str


def resemblances(
    run: Run, new: list[Incoming], missing: list[LedgerEntry], paired: list[Incoming]
) -> list[Resemblance]:
    """The likeliest first. `paired` are the arrivals that are known already."""
    new = [arrival for arrival in new if not (arrival.thing.stub or arrival.owner)]
    missing = [entry for entry in missing if not (entry.is_mention or entry.is_cluster)]
    if not new or not missing:
        return []
    return sorted(_Comparison(run, missing, paired).with_each(new), key=lambda each: (not each.sure, -each.share))


class _Comparison:
    def __init__(self, run: Run, missing: list[LedgerEntry], paired: list[Incoming]) -> None:
        self._paired = paired
        chunks = ((entry, run.editor.peek(entry.slug)) for entry in missing)
        self._said = {entry: _phrases(_said_by(entry, chunk), entry.name) for entry, chunk in chunks if chunk}

    def with_each(self, new: list[Incoming]) -> Iterator[Resemblance]:
        holders: dict[Phrase, list[LedgerEntry]] = {}
        for entry, phrases in self._said.items():
            for phrase in phrases:
                holders.setdefault(phrase, []).append(entry)
        followed = self._followed()
        for arrival in new:
            phrases, led_here = _phrases_of(arrival), followed.get(name_key(arrival.thing.name), [])
            telling = (found for phrase in phrases if len(found := holders.get(phrase, [])) <= _COMMON)
            alike = {*led_here, *(entry for found in telling for entry in found)}
            for entry in sorted(alike, key=lambda entry: entry.key):
                if weighed := self._weigh(arrival, entry, phrases & self._said[entry], entry in led_here):
                    yield weighed

    def _weigh(self, arrival: Incoming, entry: LedgerEntry, shared: set[Phrase], led: bool) -> Resemblance | None:
        share = len(shared) / max(len(self._said[entry]), 1)
        if share < _PARTLY and not led:
            return None
        is_near = are_near(arrival.thing.name, entry.name)
        if not (led or is_near or (len(shared) > 2 and any(self._usage[phrase] < 2 for phrase in shared))):
            return None
        is_much = share == 1 or (share >= _MOSTLY and len(shared) >= _PLENTY)
        type_mark = entry.claims.get("type", "")
        may_be_typed_so = arrival.thing.weak_type or type_mark != bare(type_mark)
        fits = may_be_typed_so or type_mark == scalar_mark("type", arrival.thing.type)
        sure = share >= _PARTLY and (led or (fits and (is_near or is_much))) and not entry.gone
        reason = "the links to the one now lead to the other" if led else f"{share:.0%} of its wording is kept"
        return Resemblance(sure, share + led, arrival, entry, reason)

    @cached_property
    def _usage(self) -> Counter[Phrase]:
        """A template's wording, which other things have too, shows nothing."""
        return Counter(phrase for arrival in self._paired[:_OTHERS_READ] for phrase in _phrases_of(arrival))

    def _followed(self) -> dict[str, list[LedgerEntry]]:
        """The missing entries, under the key of each name that their linkers now link to in their place."""
        by_slug = {entry.slug: entry for entry in self._said}
        followed: dict[str, list[LedgerEntry]] = {}
        for arrival in self._paired:
            linked = targets_of(arrival.last.claims) if arrival.last else set()
            if lost := [by_slug[slug] for slug in sorted(linked & by_slug.keys())]:
                names = linked_names(arrival)
                lost = [entry for entry in lost if name_key(entry.name) not in names]
                known = {name_key(slug.rpartition("-")[0]) for slug in linked}
                if len(lost) == len(gained := names - known) == 1:
                    followed.setdefault(gained.pop(), []).extend(lost)
        return followed


def are_near(one: str, other: str) -> bool:
    from rapidfuzz import fuzz

    return fuzz.ratio(name_key(one), name_key(other)) >= _NEAR_NAMES


def linked_names(arrival: Incoming) -> set[str]:
    candidate = arrival.candidate
    refs = [link.ref for link in candidate.links] + [r for part in candidate.chunk.passages for r in refs_in(part.text)]
    return {name_key(ref.ways[0][1].rpartition("/")[2].removesuffix(".md")) for ref in refs if ref.ways}


def _said_by(entry: LedgerEntry, chunk: Chunk) -> list[str]:
    marks = set(map(bare, entry.claims.values()))
    texts = [each.text for part in (FACTS, PASSAGES) for each in part.of(chunk) if part.mark(each) in marks]
    return [*texts, chunk.summary] if entry.claims.get("summary") == scalar_mark("summary", chunk.summary) else texts


def _phrases_of(arrival: Incoming) -> set[Phrase]:
    chunk = arrival.candidate.chunk
    texts = [part.text for part in cited_parts(chunk)]
    return _phrases(texts if arrival.candidate.summary_composed else [*texts, chunk.summary], chunk.name)


def _phrases(texts: Iterable[str], name: str) -> set[Phrase]:
    """Each two words that stand together, leaving out the thing's own name."""
    own = set(words_of(name.lower())) - {"the", "of"}
    return {pair for text in texts for pair in pairwise(w for w in words_of(plain(text).lower()) if w not in own)}
