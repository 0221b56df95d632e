"""Sweeps over relations: the verbs, targets and counts that a template allows, and times that cannot be."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lorefold.verify.file_checks import Scope
from lorefold.verify.finding import Finding
from lorefold.world.chunk import Chunk, Relation
from lorefold.world.disk.chunk_file import ChunkFile
from lorefold.world.store import Store
from lorefold.world.templates.template import CARDINALITIES, COMMON_VERBS, NO_ANACHRONISM, Template
from lorefold.world.text import with_article
from lorefold.world.time_ref import Calendar, Span, span_of
from lorefold.world.yaml.outline import Where

Fault = tuple[str, Where, str]  # a code, the place in the file, and the message

_TAKING_PART = re.compile(r"(?:HAS_)?PARTICIPA|INVOLVE|TOOK_PART|FOUGHT|WITNESS|ATTENDED|PRESENT_AT")


def sweep_relations(scope: Scope) -> Iterator[Finding]:
    """Errors. Only a template of the world's own can be broken, so a world without one pays nothing."""
    own = {template.id for template in scope.store.types.own}
    cards = (card for card, _ in scope.chunks if card.type in own and not card.retired)
    yield from (
        f for card in cards for f in _findings(scope.store.load(card.path), scope.store) if f.severity == "error"
    )


def sweep_times(scope: Scope) -> Iterator[Finding]:
    """Warnings."""
    cards = (card for card, survey in scope.chunks if (survey.is_dated or card.type == "plane") and not card.retired)
    yield from (
        f for card in cards for f in _findings(scope.store.load(card.path), scope.store) if f.severity != "error"
    )


def sweep_templates(store: Store) -> Iterator[Finding]:
    for fault in store.types.faults:
        yield Finding("rule-violation" if fault.is_error else "template-doubt", fault.path, fault.line, fault.message)


def _findings(file: ChunkFile, store: Store) -> Iterator[Finding]:
    if (template := store.types.of(file.chunk)) is None:
        return
    chunk = file.chunk
    faults = (
        *_verb_faults(chunk, template, store),
        *_count_faults(chunk, template),
        *_time_faults(chunk, template, store),
        *_plane_faults(chunk, store),
    )
    for code, where, message in faults:
        yield Finding(code, file.path, file.outline.line_of(*where), message)


def _verb_faults(chunk: Chunk, template: Template, store: Store) -> Iterator[Fault]:
    declared = ", ".join(template.relations)
    for at, relation in enumerate(chunk.relations):
        spec, card = template.relations.get(relation.type), store.catalog.by_slug.get(relation.to)
        target = store.types.get(card.type) if card else None
        if spec and target and not (spec.allows(target) or spec.awaits_types(store.types)):
            wanted = " or ".join(spec.targets)
            yield (
                "rule-violation",
                ("relations", at),
                f"{relation.type} must point at {with_article(wanted)}; {relation.to} is {with_article(target.id)}.",
            )
        elif spec or relation.type in COMMON_VERBS:
            continue
        elif template.relations and not template.core:
            yield (
                "rule-violation",
                ("relations", at),
                f"{with_article(template.id, capital=True)} has no relation {relation.type}. Use one of: {declared}.",
            )
        elif target and template.id == target.id == "plane":
            advice = f"Use one of {declared}, or declare it in a template with `id: plane`."
            yield (
                "undeclared-verb",
                ("relations", at),
                f"This world declares no verb {relation.type} between planes. {advice}",
            )


def _count_faults(chunk: Chunk, template: Template) -> Iterator[Fault]:
    for verb, spec in template.relations.items() if not chunk.stub else ():
        fewest, most = CARDINALITIES[spec.cardinality]
        of_verb = [relation for relation in chunk.relations if relation.type == verb]
        standing = sum(not (relation.ended or relation.disputes) for relation in of_verb)
        if (len(of_verb) < fewest and not template.core) or (most is not None and standing > most):
            wanted = spec.cardinality.replace("_", " ")
            yield (
                "rule-violation",
                ("relations",),
                f"{with_article(template.id, capital=True)} needs {wanted} {verb} relation, and this has {standing}.",
            )


def _plane_faults(chunk: Chunk, store: Store) -> Iterator[Fault]:
    for at, relation in enumerate(chunk.relations if chunk.setting else ()):
        if relation.type == "EXISTS_IN" and relation.to in store.catalog.by_slug:
            setting = store.chunk(relation.to).setting
            if setting and setting.casefold() != chunk.setting.casefold():
                advice = "Correct a `setting`, or the relation."
                yield (
                    "foreign-plane",
                    ("relations", at),
                    f"{relation.to} belongs to {setting}, and this to {chunk.setting}. {advice}",
                )


def _time_faults(chunk: Chunk, template: Template, store: Store) -> Iterator[Fault]:
    calendar, own = Calendar(store.profile.eras), template.existence(chunk)
    code = "rule-violation" if template.has_rule(NO_ANACHRONISM) else "anachronism"
    if calendar.is_before(own.end, own.start):
        message = f"Anachronism: `{template.lifespan[1]}` is before `{template.lifespan[0]}`. Correct one of them."
        yield code, ("fields",), message
    for at, relation in enumerate(chunk.relations):
        if cause := _anachronism(chunk, template, relation, calendar, store):
            yield (
                code,
                ("relations", at),
                f"Anachronism: {relation.type} {relation.to} {cause}. Correct the times, or the relation.",
            )


def _anachronism(chunk: Chunk, template: Template, relation: Relation, calendar: Calendar, store: Store) -> str:
    held, own = span_of(relation.valid_from, relation.valid_until), template.existence(chunk)
    if calendar.is_before(held.end, held.start):
        return "ends before it begins"
    if not calendar.overlap(held, own):
        return f"lies outside the time in which {chunk.name} exists"
    # Taking part in something dated needs no dates of its own, but a person may well revere the long dead.
    is_bound = relation.type not in COMMON_VERBS and template.has_rule(NO_ANACHRONISM)
    if held == Span() and (is_bound or _TAKING_PART.match(relation.type)):
        held = own
    if held == Span() or relation.to not in store.catalog.by_slug:
        return ""
    other = store.chunk(relation.to)
    theirs = other_template.existence(other) if (other_template := store.types.of(other)) else Span()
    return "" if calendar.overlap(held, theirs) else f"lies outside the time in which {other.name} exists"
