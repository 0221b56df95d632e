"""Runs the sweeps: over a whole world, or over what a change would touch.

A check of one chunk belongs in `file_checks`. A sweep that compares chunks goes in one of the tuples below.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from operator import attrgetter

from lorefold.verify.checks import continuity, duplicates, files, references, relations
from lorefold.verify.file_checks import Scope, Survey, errors_scope, whole_world
from lorefold.verify.finding import Finding, finding_from
from lorefold.world.disk.card import Card
from lorefold.world.garbage import collector_paused
from lorefold.world.layout import MEDIA
from lorefold.world.store import Store

Sweep = Callable[[Scope], Iterator[Finding]]

ERROR_SWEEPS: tuple[Sweep, ...] = (
    duplicates.sweep_slugs,
    duplicates.sweep_unique_fields,
    references.sweep_references,
    references.sweep_media,
    relations.sweep_relations,
)
WARNING_SWEEPS: tuple[Sweep, ...] = (duplicates.sweep_namesakes, duplicates.sweep_facts, relations.sweep_times)
FILE_SWEEPS = (
    files.sweep_unreadable,
    files.sweep_strays,
    files.sweep_index,
    files.sweep_engine,
    files.sweep_profile,
    relations.sweep_templates,
    continuity.sweep_nesting,
)


def verify_world(store: Store) -> list[Finding]:
    """Every finding, in the order of files and lines."""
    if fault := files.profile_fault(store):
        return [fault]
    with collector_paused():
        findings = _sweep(whole_world(store), ERROR_SWEEPS + WARNING_SWEEPS)
        findings += [finding for sweep in FILE_SWEEPS for finding in sweep(store)]
    return sorted(findings, key=lambda finding: (finding.path, finding.line, finding.code, finding.message))


def new_errors(
    before: Store, after: Store, changed: Collection[str], surveys: Mapping[str, Survey] | None = None
) -> list[Finding]:
    """The errors that a change to these paths would add. One that only moves with its chunk is not new."""
    errors = _sweep(errors_scope(after, _affected(after, before, after, changed), surveys or {}), ERROR_SWEEPS)
    if not errors:
        return []
    heirs = {card.path: after.catalog.follow(card.slug) or card for card in (*before.catalog, *after.catalog)}
    old_errors = _sweep(errors_scope(before, _affected(before, before, after, changed), {}), ERROR_SWEEPS)
    known = {(heirs[old.path].slug, old.about or old.message) for old in old_errors}
    return [error for error in errors if (heirs[error.path].slug, error.about or error.message) not in known]


def _sweep(scope: Scope, sweeps: tuple[Sweep, ...]) -> list[Finding]:
    swept = [finding for sweep in sweeps for finding in sweep(scope)]
    # A second file for one slug has no place of its own, so it is not also told to move.
    twins_at = {finding.path for finding in swept if finding.code == "duplicate-slug"}
    own = (finding_from(values) for _, survey in scope.chunks for values in survey.findings)
    return swept + [finding for finding in own if not (finding.code == "misplaced-file" and finding.path in twins_at)]


def _affected(world: Store, before: Store, after: Store, changed: Collection[str]) -> list[Card]:
    """The chunks of `world` whose errors the change can alter."""
    catalog = world.catalog
    if any(path.startswith(f"{MEDIA}/") and not after.has(path) for path in changed):
        return catalog.cards
    touched = [card for store in (before, after) for card in store.catalog.at(changed)]
    slugs = {card.slug for card in touched}
    # A template's relation may be broken from its far end, by a new type or new dates there.
    ruled = {template.id for template in after.types.own if template.relations}
    unique = {template.id for template in after.types.values() if any(f.unique for f in template.fields.values())}
    unique &= {card.type for card in touched}
    found = catalog.where("slug", slugs.__contains__) + catalog.linking_to(slugs - after.catalog.live_slugs)
    if ruled or unique:
        typed = catalog.where("type", (ruled | unique).__contains__)
        found += [card for card in typed if card.type in unique or not slugs.isdisjoint(card.links)]
    return sorted({card.path: card for card in found}.values(), key=attrgetter("path"))
