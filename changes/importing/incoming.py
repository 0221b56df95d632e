"""A candidate on its way into the world, with what each step has learnt of it."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field

from lorefold.changes.batch import Batch
from lorefold.changes.ledger.claims import FACTS, PASSAGES, hashed
from lorefold.changes.ledger.entries import LedgerEntry
from lorefold.decide.identity import Origin, Thing
from lorefold.mappers.candidate import Candidate
from lorefold.mappers.draft import LOCATION
from lorefold.world.names import name_key
from lorefold.world.text import plain

WEAK_TYPE = 0.6  # a guess that is less sure than this yields to any other source, and is put to review
_FEW = 4
_SCANT = 12  # words
_LINK = re.compile(r"(?:- )?\[\[[^][]*\]\]\s*")


@dataclass(slots=True, eq=False)
class Incoming:
    candidate: Candidate
    source: str
    item: str
    citation: str
    thing: Thing
    owner: Incoming | None = None  # for a cluster
    clusters: list[Incoming] = field(default_factory=list)
    last: LedgerEntry | None = None  # what the source said of it last time
    slug: str = ""
    stem: str = ""  # set if it makes a new chunk
    matched: str = ""
    row: str = ""  # its mark, in a long list
    mentions: tuple[str, ...] = ()  # what its secret text links to
    place: str = field(init=False)  # as its own source gives it; `thing` may learn another

    def __post_init__(self) -> None:
        self.place = self.thing.place

    @property
    def origin(self) -> Origin:
        return self.thing.origins[0]

    @property
    def is_pin(self) -> bool:
        return self.candidate.position is not None and not self.candidate.is_page

    @property
    def spot(self) -> str:
        """A hash of where it stands, which tells apart namesakes of which the same is said."""
        stands = (self.place, self.candidate.position)
        return hashed(repr(stands)) if any(stands) else ""


def arrivals_of(batch: Batch, has_past: bool) -> list[Incoming]:
    """In the batch's order, each cluster after its owner. `has_past` is whether the source has been imported before."""
    names = {each: c.chunk.name for c in batch.candidates for each in (c.source_id, *c.other_ids) if each}
    arrivals = []
    for candidate in batch.candidates:
        candidate.chunk.stub |= _is_only_a_name(candidate)
        item, citation = candidate.item, batch.citation(candidate.item)
        owner = Incoming(candidate, batch.source, item, citation, _thing_of(candidate, batch.source, item, names))
        owner.clusters = [
            Incoming(cluster, batch.source, item, citation, _thing_of(cluster, batch.source, item, names), owner)
            for cluster in candidate.clusters
        ]
        for arrival in (owner, *owner.clusters):
            arrival.row = batch.rows.get((item, candidate.locator), "")
            arrivals.append(arrival)
    met = Counter(name_key(arrival.thing.name) for arrival in arrivals)
    eras = Counter(arrival.thing.era for arrival in arrivals)
    for arrival in arrivals:
        era = arrival.thing.era
        arrival.thing.era_is_usual = era != batch.options.era and eras[era] > max(_FEW, len(arrivals) / 2)
        # What is said of a thing matters only to tell it from a namesake, or to know it again.
        if has_past or arrival.thing.stub or met[name_key(arrival.thing.name)] > 1:
            arrival.thing.origins = [arrival.origin._replace(text=_text_of(arrival.candidate))]
    return arrivals


def _is_only_a_name(candidate: Candidate) -> bool:
    """A note that holds only links, pictures or a few labels says no more than a link to it does.

    A secret one does say more: a stub's secrecy is only a guess, which any public link would overrule.
    """
    chunk = candidate.chunk
    if not (candidate.is_page and candidate.summary_composed) or candidate.is_finished or chunk.secret:
        return False
    if candidate.source_id or chunk.facts or chunk.fields or candidate.pins or candidate.clusters:
        return False
    is_scant = (
        sum(plain(_LINK.sub("", part.text)).count(" ") + _SCANT * part.secret for part in chunk.passages) < _SCANT
    )
    return is_scant and not (chunk.type in ("map", "session") and (chunk.passages or candidate.media))


def _text_of(candidate: Candidate) -> frozenset[str]:
    chunk = candidate.chunk
    values = [*chunk.fields.values(), *([] if candidate.summary_composed else [chunk.summary])]
    parts = [*map(FACTS.mark, chunk.facts), *map(PASSAGES.mark, chunk.passages)]
    return frozenset([*parts, *map(hashed, map(str, values))])


def _thing_of(candidate: Candidate, source: str, item: str, names: dict[str, str]) -> Thing:
    chunk = candidate.chunk
    section = " > ".join(candidate.section)
    origin = Origin(source, item, candidate.source_id, candidate.is_page, candidate.shape, section, candidate.position)
    is_filed = candidate.is_page and bool(chunk.passages or candidate.media)
    return Thing(
        chunk.name,
        chunk.type,
        aliases=[alias.name for alias in chunk.aliases if not alias.secret],
        place=_place_name(candidate, names),
        era=chunk.era,
        kind=candidate.recall_tags[0] if candidate.recall_tags else "",
        image=chunk.image,
        weak_type=(chunk.stub and not is_filed) or candidate.type_guess.confidence < WEAK_TYPE,
        stub=chunk.stub,
        secret=chunk.secret,
        origins=[origin],
    )


def _place_name(candidate: Candidate, names: dict[str, str]) -> str:
    for link in candidate.links:
        if link.role == LOCATION and not link.valid_until and (link.confidence or 1) >= 0.5:  # a guess parts nothing
            for scheme, value in link.ref.ways:
                if name := names.get(value) if scheme == "id" else value.rpartition("/")[2]:
                    return name
            return link.ref.words
    return ""
