"""Puts one wired arrival into the world, as a new chunk or by merging, and records its claims."""

from __future__ import annotations

import re

from lorefold.changes.importing import questions
from lorefold.changes.importing.incoming import WEAK_TYPE, Incoming
from lorefold.changes.importing.run import Run
from lorefold.changes.ledger.claims import FOUND, MENTION, WEAK, Claims, cited_parts, claims_of, targets_of
from lorefold.changes.ledger.entries import LedgerEntry
from lorefold.changes.lifecycle.reveal_records import following_source
from lorefold.changes.merging import Merger, Offer, field_fact
from lorefold.changes.review.reviews import withdraw_review
from lorefold.mappers.draft import LOCATION
from lorefold.world.chunk import Alias, Chunk, Fact, Relation, give_fact_ids
from lorefold.world.names import name_key
from lorefold.world.text import plain

_TRIVIAL = re.compile(r"(?:An?|The) [\w -]{1,30}\.")


def apply_arrival(run: Run, arrival: Incoming) -> None:
    _cite(run, arrival)
    with following_source(run.editor, arrival.slug, arrival.candidate.chunk, arrival.candidate.shown):
        claims = _create(run, arrival) if arrival.stem else _merge(run, arrival)
    claims.update({MENTION + slug: "" for slug in sorted(arrival.mentions)})
    _record(run, arrival, claims)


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
        return {"name", "summary", "secret", *["type"] * (candidate.type_guess.confidence < 0.9)}
    weak_type = candidate.type_guess.confidence < WEAK_TYPE
    places = [link for link in candidate.links if link.role == LOCATION]
    weak_place = bool(places) and all((link.confidence or 1) < 0.5 for link in places)
    weak = {"type": weak_type, "summary": candidate.summary_composed, "location": weak_place}
    return {key for key in weak if weak[key]}


def _create(run: Run, arrival: Incoming) -> Claims:
    chunk = arrival.candidate.chunk
    give_fact_ids(chunk.facts)
    claims = claims_of(chunk)
    for key in _guessed(arrival) & claims.keys():
        claims[key] = WEAK + claims[key]
    chunk.era = chunk.era or run.store.profile.era
    chunk.canon_level = chunk.canon_level or run.store.profile.canon_level
    chunk.sources, chunk.created_by = [arrival.citation], run.ingest
    run.editor.add(chunk, arrival.stem)
    return claims


def _merge(run: Run, arrival: Incoming) -> Claims:
    chunk, last = run.editor.edit(arrival.slug), arrival.last
    fills_stub = chunk.stub and not arrival.candidate.chunk.stub
    others = [entry for entry in run.ledger.on(arrival.slug) if entry is not last]
    if _must_veil(arrival, chunk, others):
        _veil(arrival)
    offered, old_type, old_name = arrival.candidate.chunk, chunk.type, chunk.name
    offer = Offer(
        offered, arrival.citation, _guessed(arrival), arrival.candidate.summary_fact, arrival.candidate.locator
    )
    merger = Merger(run.store, chunk, last.claims if last else {}, [entry.claims for entry in others], run.lies_within)
    claims = merger.merge(offer, run.ingest)
    if fills_stub:
        _outgrow_stub(run, chunk, offered, others)
    if last and name_key(chunk.name) != name_key(old_name) and all(a.name != old_name for a in chunk.aliases):
        chunk.aliases.append(Alias(old_name, "rename", run.ingest))
    chunk.aliases = [a for a in chunk.aliases if chunk.name == old_name or name_key(a.name) != name_key(chunk.name)]
    _update_sources(chunk, arrival, others)
    if chunk.type != old_type:
        run.editor.move(arrival.slug)
        run.things[arrival.slug].type = chunk.type
    questions.ask_about_clashes(run, arrival, merger.clashes, claims)
    return claims


def _must_veil(arrival: Incoming, chunk: Chunk, others: list[LedgerEntry]) -> bool:
    """Whether a secret thing is joining a chunk that others have made public."""
    offered = arrival.candidate.chunk
    if not offered.secret or chunk.secret:
        return False
    last = arrival.last.claims if arrival.last else None
    if last and "secret" in last:
        return last["secret"].startswith(FOUND)  # else a person took the mark off
    if chunk.stub and not offered.stub and others and not any(entry.item for entry in others):
        return False
    return last is None or any(entry.item for entry in others)


def _veil(arrival: Incoming) -> None:
    """Marks each part secret, and moves what has no such mark into parts that do."""
    candidate = arrival.candidate
    chunk = candidate.chunk
    chunk.facts += [field_fact(name, value, arrival.citation) for name, value in chunk.fields.items()]
    told = any(chunk.summary.rstrip("…") in plain(passage.text) for passage in chunk.passages)
    if not (candidate.summary_composed or told or chunk.stub or _TRIVIAL.fullmatch(chunk.summary)):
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


def _outgrow_stub(run: Run, chunk: Chunk, offered: Chunk, others: list[LedgerEntry]) -> None:
    """Takes away what was only guessed for the stub."""
    chunk.stub = False
    for entry in others:
        if not entry.item:
            guessed = [key.removeprefix("tag:") for key in entry.claims if key.startswith("tag:")][:1]
            chunk.tags = [tag for tag in chunk.tags if tag not in guessed or tag in offered.tags] or chunk.tags
            if chunk.secret and "secret" in entry.claims and not offered.secret:
                chunk.secret = bool(chunk.facts and any(not fact.source for fact in chunk.facts))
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
    entry.spot = arrival.spot
    entry.typed, entry.matched = candidate.type_guess.evidence, arrival.matched
    entry.why = candidate.why.evidence if candidate.why else []
    if last:
        entry.ingest, entry.matched = last.ingest, last.matched
        made = {
            key: last.ingest_of(key) if last.claims.get(key) == mark else run.ingest for key, mark in claims.items()
        }
        entry.since = {key: ingest for key, ingest in made.items() if ingest != last.ingest}
        run.unlinked |= targets_of(last.claims) - targets_of(claims)
        run.ledger.remove(last)
        if last.gone:
            questions.withdraw_removal(run, last)
    run.ledger.add(entry)
    if arrival.stem:
        run.ledger.close(entry)
