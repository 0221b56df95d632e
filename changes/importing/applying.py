"""Puts one wired arrival into the world, as a new chunk or by merging, and records its claims."""

from __future__ import annotations

import re
from sys import intern

from lorefold.changes.importing import questions
from lorefold.changes.importing.incoming import WEAK_TYPE, Incoming
from lorefold.changes.importing.run import Run
from lorefold.changes.importing.things import is_guess
from lorefold.changes.ledger.claims import (
    FOUND,
    MENTION,
    WEAK,
    Claims,
    cited_parts,
    claims_of,
    guessed_links,
    identity_of,
    targets_of,
)
from lorefold.changes.ledger.entries import LedgerEntry
from lorefold.changes.lifecycle.reveal_records import following_source
from lorefold.changes.merging import Merger, MergeState, Offer, field_fact
from lorefold.changes.review.reviews import withdraw_review
from lorefold.mappers.draft import LOCATION
from lorefold.world.chunk import Alias, Chunk, Fact, Relation, give_fact_ids
from lorefold.world.names import name_key
from lorefold.world.text import plain

_TRIVIAL = re.compile(r"(?:An?|The) [\w -]{1,30}\.")


def apply_arrival(run: Run, arrival: Incoming) -> None:
    chunk = arrival.candidate.chunk
    chunk.summary = run.renames.applied(chunk.summary, arrival.slug, chunk)
    _cite(run, arrival)
    run.unmerged.discard(arrival.last)
    ties = _set_ties_aside(arrival)
    with following_source(run.editor, arrival.slug, chunk, arrival.candidate.shown):
        if arrival.stem:
            claims = _create(run, arrival)
        elif arrival.last and _says_the_same(run, arrival, arrival.last):
            claims = arrival.last.claims
        else:
            claims = _merge(run, arrival)
    claims = claims | _mentions(arrival)
    if arrival.last:
        arrival.last.claims.update(ties)
    _record(run, arrival, claims | {key: mark for key, mark in ties.items() if key not in claims})


def _set_ties_aside(arrival: Incoming) -> Claims:
    """A stub's ties follow its summary, which is settled once all have been merged."""
    if not (arrival.last and arrival.candidate.chunk.stub):
        return {}
    return {key: arrival.last.claims.pop(key) for key in guessed_links(arrival.last.claims)}


def follow_arrival(run: Run, arrival: Incoming) -> None:
    """Records where a thing now stands whose chunk takes nothing from it, so that it is known again next time."""
    _record(run, arrival, arrival.last.claims if arrival.last else _claims_made(arrival) if arrival.stem else {})


def _mentions(arrival: Incoming) -> Claims:
    return {MENTION + slug: "" for slug in sorted(arrival.mentions)}


def _claims_made(arrival: Incoming) -> Claims:
    give_fact_ids(arrival.candidate.chunk.facts)
    claims = claims_of(arrival.candidate.chunk)
    return claims | {key: WEAK + claims[key] for key in _guessed(arrival) & claims.keys()}


def _says_the_same(run: Run, arrival: Incoming, last: LedgerEntry) -> bool:
    """Then a chunk that has no other source needs no merging, nor even reading."""
    if last.citation != arrival.citation or len(run.ledger.on(arrival.slug)) > 1:
        return False
    made = _claims_made(arrival) | _mentions(arrival)
    return len(made) == len(last.claims) and (made == last.claims or _as_said(made) == _as_said(last.claims))


def _as_said(claims: Claims) -> set[tuple[str, str]]:
    return {(identity_of(key, mark), mark) for key, mark in claims.items()}


def _cite(run: Run, arrival: Incoming) -> None:
    candidate = arrival.candidate
    chunk = candidate.chunk
    for fact in (*chunk.facts, *filter(None, [candidate.summary_fact])):
        fact.source, fact.locator = arrival.citation, fact.locator or candidate.locator
    for passage in chunk.passages:
        passage.source = arrival.citation
    for alias in chunk.aliases:
        alias.source, alias.ingest = alias.source or "import", run.ingest
    if len(chunk.relations) > 1:
        distinct: dict[tuple[object, ...], Relation] = {}
        for link in chunk.relations:
            distinct.setdefault((link.type, link.to, link.valid_from, link.valid_until, link.secret), link)
        chunk.relations = list(distinct.values())


def _guessed(arrival: Incoming) -> set[str]:
    """The keys of values that any source's own word should replace."""
    candidate = arrival.candidate
    if candidate.chunk.stub:
        return {
            "name",
            "summary",
            "secret",
            *["type"] * (arrival.thing.weak_type or candidate.type_guess.confidence < 0.9),
        }
    weak_type = candidate.type_guess.confidence < WEAK_TYPE
    places = [link for link in candidate.links if link.role == LOCATION]
    weak_place = bool(places) and all((link.confidence or 1) < 0.5 for link in places)
    weak = {"type": weak_type, "summary": candidate.summary_composed, "location": weak_place}
    return {key for key in weak if weak[key]}


def _create(run: Run, arrival: Incoming) -> Claims:
    chunk, claims = arrival.candidate.chunk, _claims_made(arrival)
    chunk.era = chunk.era or run.store.profile.era
    chunk.canon_level = chunk.canon_level or run.store.profile.canon_level
    chunk.sources, chunk.created_by = [arrival.citation], run.ingest
    run.editor.add(chunk, arrival.stem)
    return claims


def _merge(run: Run, arrival: Incoming) -> Claims:
    chunk, last = run.editor.edit(arrival.slug), arrival.last
    run.follow_renames(chunk, run.ledger.on(arrival.slug))
    others = [entry for entry in run.ledger.on(arrival.slug) if entry is not last]
    is_stub, offered = arrival.candidate.chunk.stub, arrival.candidate.chunk
    if _must_veil(arrival, chunk, others):
        _veil(arrival)
    candidate, old_type, old_name = arrival.candidate, chunk.type, chunk.name
    offer = Offer(candidate.chunk, arrival.citation, _guessed(arrival), candidate.summary_fact, candidate.locator)
    standing = MergeState(chunk, last.claims if last else {}, [entry.claims for entry in others])
    standing.leaving = [entry.claims for entry in others if entry in run.leaving]
    if others and arrival.slug not in run.combined:
        standing.junior = [entry.claims for entry in others if entry in run.unmerged]
    claims = Merger(run.store, standing, run.lies_within).merge(offer, run.ingest)
    if chunk.stub and not is_stub and offered is candidate.chunk:
        _outgrow_stub(run, chunk)
    elif is_stub and last and not last.is_mention and all(entry.is_mention for entry in others):
        chunk.stub = chunk.stub or is_guess("summary", chunk.summary, [claims])
    if last and name_key(chunk.name) != name_key(old_name) and all(a.name != old_name for a in chunk.aliases):
        chunk.aliases += [] if last.is_mention else [Alias(old_name, "rename", run.ingest)]
    chunk.aliases = [a for a in chunk.aliases if chunk.name == old_name or name_key(a.name) != name_key(chunk.name)]
    _update_sources(chunk, arrival, others)
    run.note_type(arrival.slug, old_type)
    questions.ask_about_clashes(run, arrival, standing.clashes, claims)
    return claims


def _must_veil(arrival: Incoming, chunk: Chunk, others: list[LedgerEntry]) -> bool:
    """Whether a secret thing is joining a chunk that others have made public. A link or a pin does not."""
    offered = arrival.candidate.chunk
    if not offered.secret or chunk.secret:
        return False
    last = arrival.last.claims if arrival.last else None
    if last and "secret" in last:
        return last["secret"].startswith(FOUND)  # else a person took the mark off
    is_description = not (offered.stub or arrival.is_pin)
    if is_description and others and all(entry.is_mention or entry.is_pin for entry in others):
        return False
    return last is None or any(entry.item for entry in others)


def _veil(arrival: Incoming) -> None:
    """Marks each part secret, and moves what has no such mark into parts that do."""
    candidate = arrival.candidate
    chunk = candidate.chunk
    chunk.facts += [field_fact(name, value, arrival.citation) for name, value in chunk.fields.items()]
    told = any(chunk.summary.rstrip("…") in plain(passage.text) for passage in chunk.passages)
    is_borrowed = chunk.stub and candidate.shape != "list"  # a mention's sentence stays in its own text
    if not (candidate.summary_composed or told or is_borrowed or _TRIVIAL.fullmatch(chunk.summary)):
        chunk.facts.insert(0, candidate.summary_fact or Fact(chunk.summary, source=arrival.citation))
    related = {relation.to for relation in chunk.relations}
    pointers = [("LOCATED_IN", chunk.location), ("ABOUT", chunk.subject)]
    pointers += [("RELATED_TO", slug) for slug in (*chunk.characters, *chunk.related) if slug not in related]
    chunk.relations += [Relation(verb, slug) for verb, slug in pointers if slug]
    candidate.summary_fact = None
    candidate.chunk = Chunk("", "", aliases=[*chunk.aliases, Alias(chunk.name, "import")], facts=chunk.facts)
    candidate.chunk.relations, candidate.chunk.passages, candidate.chunk.pins = (
        chunk.relations,
        chunk.passages,
        chunk.pins,
    )
    for parts in (candidate.chunk.aliases, chunk.facts, chunk.relations, chunk.passages, chunk.pins):
        for part in parts:
            part.secret = True


def _outgrow_stub(run: Run, chunk: Chunk) -> None:
    chunk.stub = False
    for review in run.reviews.get(chunk.slug, ()):
        if review.kind == "alias" and review.slugs[0] == chunk.slug:
            withdraw_review(run.editor, review)


def _update_sources(chunk: Chunk, arrival: Incoming, others: list[LedgerEntry]) -> None:
    was = arrival.last.citation if arrival.last else ""
    if was == arrival.citation:
        return
    if was and all(entry.citation != was for entry in others):
        chunk.sources = list(dict.fromkeys(arrival.citation if each == was else each for each in chunk.sources))
        for part in cited_parts(chunk):
            part.source = arrival.citation if part.source == was else part.source
    if arrival.citation not in chunk.sources:
        chunk.sources.append(arrival.citation)


def _record(run: Run, arrival: Incoming, claims: Claims) -> None:
    candidate, origin, last = arrival.candidate, arrival.origin, arrival.last
    entry = LedgerEntry(arrival.source, arrival.item, arrival.slug, arrival.thing.name, run.ingest, claims=claims)
    entry.source_id, entry.other_ids = candidate.source_id, candidate.other_ids
    entry.is_page, entry.is_cluster = origin.is_page and not arrival.owner, arrival.owner is not None
    entry.shape, entry.section, entry.citation = origin.shape, origin.section, arrival.citation
    entry.spot, entry.is_stub, entry.is_pin = arrival.spot, arrival.thing.stub, arrival.is_pin
    entry.row = arrival.row
    entry.typed, entry.matched = list(map(intern, candidate.type_guess.evidence)), arrival.matched
    entry.rivals = list(candidate.type_guess.rivals)
    entry.why = list(map(intern, candidate.why.evidence)) if candidate.why else []
    if last:
        entry.ingest, entry.matched = last.ingest, last.matched
        # A guess that changes is no new claim.
        kept = {
            key
            for key, was in last.claims.items()
            if was == (mark := claims.get(key, " ")) or was[:1] == mark[:1] == WEAK
        }
        made = {key: last.ingest_of(key) if key in kept else run.ingest for key in claims}
        entry.since = {key: ingest for key, ingest in made.items() if ingest != last.ingest}
        run.unlinked |= targets_of(last.claims) - targets_of(claims)
        run.ledger.remove(last)
        if last.gone:
            questions.withdraw_removal(run, last)
    taken = set() if arrival.stem else {other.key for other in run.ledger.on(arrival.slug) if other.item == entry.item}
    entry.repeat = last.repeat if last else 0
    while entry.key in taken:
        entry.repeat += 1
    run.ledger.add(entry)
    if arrival.stem:
        run.ledger.close(entry)
