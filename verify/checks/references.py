"""Sweeps for links, pins and pictures that lead nowhere."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from urllib.parse import unquote

from lorefold.verify.checks.pins import orphan_findings
from lorefold.verify.checks.targets import Targets
from lorefold.verify.file_checks import Scope
from lorefold.verify.finding import Finding, Repair
from lorefold.world.disk.catalog import Catalog
from lorefold.world.disk.chunk_file import ChunkFile
from lorefold.world.disk.paths import stays_inside
from lorefold.world.layout import MEDIA
from lorefold.world.links import Reference, references


def sweep_references(scope: Scope) -> Iterator[Finding]:
    catalog = scope.store.catalog
    targets = Targets(catalog)
    for card, survey in scope.chunks:
        if card.retired:
            # What a retired chunk says is history, and only the way to its successor has to hold.
            heir = card.superseded_by
            if heir and heir not in targets.live and heir not in catalog.by_slug:
                yield _finding(scope.store.load(card.path), Reference(heir, "supersededBy"), catalog, targets)
        elif survey.bare_pins or not targets.live.issuperset(card.links):
            file = scope.store.load(card.path)
            yield from orphan_findings(file, targets)
            for reference in dict.fromkeys(references(file.chunk)):
                if _is_broken(reference, catalog, targets):
                    yield _finding(file, reference, catalog, targets)


def _is_broken(reference: Reference, catalog: Catalog, targets: Targets) -> bool:
    if reference.key == "pins" or not reference.slug or reference.slug in targets.live:
        return False
    return not (reference.ended and reference.slug in catalog.by_slug)


def _finding(file: ChunkFile, reference: Reference, catalog: Catalog, targets: Targets) -> Finding:
    slug, key = reference.slug, reference.key
    verdict, retired = targets.judge(slug, place=key == "location"), slug in catalog.by_slug
    if verdict.certain:
        advice = "Point it there."
    else:
        guess = f"Did you mean {verdict.suggestion}? " if verdict.suggestion else ""
        other = "end the relation with `validUntil`" if key == "relations" else "point it at a live chunk"
        advice = f"{guess}Remove the link, or {other if retired else 'correct it'}."
    return Finding(
        "retired-ref" if retired else "dangling-ref",
        file.path,
        file.outline.line_of(key, reference.position, near=slug),
        f"`{key}` points at {verdict.explain(slug)}. {advice}",
        Repair("repoint", slug, verdict.suggestion, verdict.certain) if verdict.suggestion else None,
        about=slug,
    )


def sweep_media(scope: Scope) -> Iterator[Finding]:
    @cache
    def is_kept(path: str) -> bool:
        return path.startswith(f"{MEDIA}/") and any(
            stays_inside(p) and scope.store.has(p) for p in (path, unquote(path))
        )

    for card, survey in scope.chunks:
        for path in survey.media:
            if not is_kept(path):
                file = scope.store.load(card.path)
                line = file.outline.line_of("image" if file.chunk.image == path else "passages", near=path)
                message = f"{path} is not among the world's media. Put the file in {MEDIA}/, or remove the reference."
                yield Finding("missing-media", card.path, line, message)
