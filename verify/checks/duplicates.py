"""Sweeps for what a world holds twice: a slug, a unique value, a thing, a fact."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from lorefold.verify.checks.files import copy_finding
from lorefold.verify.file_checks import Scope, claim_of
from lorefold.verify.finding import Finding
from lorefold.world.chunk import Fact
from lorefold.world.disk.card import Card
from lorefold.world.disk.conflicts import is_conflicted_copy
from lorefold.world.names import name_key, slug_key
from lorefold.world.store import Store
from lorefold.world.text import clip, with_article

_NAMESAKES = 8  # more chunks of one name than this are a kind of thing, such as "Cellar", and no accident


def sweep_slugs(scope: Scope) -> Iterator[Finding]:
    store = scope.store
    if len(store.catalog.slug_keys) == len(store.catalog):
        return
    owners = {slug_key(slug): card for slug, card in sorted(store.catalog.by_slug.items(), reverse=True)}
    for card, _ in scope.chunks:
        if not card.slug or (owner := owners[slug_key(card.slug)]).path == card.path:
            continue
        line = store.load(card.path).outline.line_of("slug")
        if is_conflicted_copy(card.path):
            yield copy_finding("duplicate-slug", card.path, line, owner.path)
        else:
            message = (
                f"{owner.path} has the slug {card.slug} too. Give this chunk another `slug` and run `verify --fix`; "
                "if they are one thing, `lorefold combine` them afterwards."
            )
            yield Finding("duplicate-slug", card.path, line, message, about=card.slug)


def sweep_unique_fields(scope: Scope) -> Iterator[Finding]:
    holders: dict[tuple[str, str, str], Card] = {}
    for card, survey in scope.chunks:
        for name, value in () if card.retired else survey.unique_fields:
            if (first := holders.setdefault((card.type, name, value), card)) is not card:
                line = scope.store.load(card.path).outline.line_of("fields", name)
                message = f"`{name}` must be unique, and {first.slug} has {value} too. Change one of them."
                yield Finding("rule-violation", card.path, line, message, about=f"{name}={value}")


def sweep_namesakes(scope: Scope) -> Iterator[Finding]:
    things = [(card, card.name_keys) for card, _ in scope.chunks if not (card.retired or card.subject)]
    named: dict[str, list[Card]] = {}
    for card, keys in things:
        for key in keys:
            named.setdefault(key, []).append(card)
    seen: set[frozenset[str]] = set()
    for card, keys in things:
        others = named[keys[0]]
        for other in others if 1 < len(others) <= _NAMESAKES else ():
            if _seem_one(card, other) and (pair := frozenset((card.slug, other.slug))) not in seen:
                seen.add(pair)
                yield _namesake_finding(scope.store, *sorted((card, other), key=lambda c: (c.stub, c.slug)))


def _seem_one(card: Card, other: Card) -> bool:
    untyped = any(each.stub and each.type == "lore" for each in (card, other))
    if card.slug == other.slug or card.era != other.era or not (untyped or card.type == other.type):
        return False
    if {each.slug.rpartition("-")[2] for each in (card, other)} == {"state", "history"}:
        return False
    apart = bool(card.location and other.location and card.location != other.location)
    # One source that gives both knows them for two things, and so does a chunk that links to its namesake.
    one_source = bool({s.partition("/")[0] for s in card.sources} & {s.partition("/")[0] for s in other.sources})
    return not (apart or one_source or card.slug in other.links or other.slug in card.links)


def _namesake_finding(store: Store, kept: Card, twin: Card) -> Finding:
    message = (
        f"{kept.path} is {with_article(kept.type)} of the same name. If they are one thing, run `lorefold combine "
        f"{twin.slug} {kept.slug}`; if not, give each its `location`, or list one in the other's `relatedLore`."
    )
    return Finding("likely-duplicate", twin.path, store.load(twin.path).outline.line_of("name"), message)


def sweep_facts(scope: Scope) -> Iterator[Finding]:
    """A sentence that several chunks share is one claim if it names one of them, or a person typed it.

    Sources repeat stock sentences, and "It can swim" says something else of each thing.
    """
    live = [(card, survey) for card, survey in scope.chunks if not card.retired]
    uses = Counter(chain.from_iterable(survey.claims for _, survey in live))
    if len(uses) == uses.total():
        return
    owners = {claim: card for card, survey in reversed(live) for claim in survey.typed_claims if uses[claim] > 1}
    owners |= {claim: card for card, survey in reversed(live) for claim in survey.own_claims if uses[claim] > 1}
    for card, survey in live:
        repeats = len(set(survey.claims)) < len(survey.claims)
        borrowed = {claim for claim in owners.keys() & survey.claims if _is_another(card, owners[claim])}
        if repeats or borrowed:
            yield from _fact_findings(scope.store, card, {claim: owners[claim] for claim in borrowed})


def _is_another(card: Card, owner: Card) -> bool:
    return (card.subject or card.slug) != (owner.subject or owner.slug) and card.name != owner.name


def _fact_findings(store: Store, card: Card, owners: dict[int, Card]) -> Iterator[Finding]:
    """One finding for each other chunk, however many facts the two share."""
    file, stated = store.load(card.path), set()
    repeats: dict[str, list[int]] = {}
    for position, fact in enumerate(file.chunk.facts):
        if (claim := claim_of(fact)) is None:
            continue
        if claim in owners and _states(store, owners[claim], fact):
            repeats.setdefault(owners[claim].path, []).append(position)
        elif (fact.text, fact.session, fact.speaker) in stated:
            repeats.setdefault(card.path, []).append(position)
        stated.add((fact.text, fact.session, fact.speaker))
    for path, (first, *more) in repeats.items():
        where = "stated twice here. Delete one" if path == card.path else f"also in {path}. Keep one, and link to it"
        verb = f"and {len(more)} more are" if more else "is"
        message = f'"{clip(file.chunk.facts[first].text, 70)}" {verb} {where}.'
        yield Finding("duplicated-fact", card.path, file.outline.line_of("keyFacts", first), message)


def _states(store: Store, card: Card, fact: Fact) -> bool:
    """So that a mere clash of hashes is never reported."""
    return any(name_key(other.text) == name_key(fact.text) for other in store.load(card.path).chunk.facts)
