"""The orphan sweep: pins that hand edits have stranded."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from lorefold.verify.checks.targets import Targets, Verdict
from lorefold.verify.finding import Finding, Repair
from lorefold.world.chunk import Pin
from lorefold.world.disk.chunk_file import ChunkFile
from lorefold.world.store import Store


class Orphan(NamedTuple):
    """`position` counts from 0 in the pins of the chunk `map_slug`."""

    map_slug: str
    position: int
    pin: Pin
    verdict: Verdict


def orphan_pins(store: Store) -> list[Orphan]:
    """Every pin of a live chunk that is no note and points at no live chunk, with its likeliest target."""
    targets = Targets(store.catalog)
    cards = [card for card in store.catalog if card.type == "map" or not targets.live.issuperset(card.links)]
    return [orphan for card in cards if not card.retired for orphan in _orphans_in(store.load(card.path), targets)]


def _orphans_in(file: ChunkFile, targets: Targets) -> Iterator[Orphan]:
    for position, pin in enumerate(file.chunk.pins):
        if pin.target not in targets.live if pin.target else not pin.note:
            yield Orphan(file.chunk.slug, position, pin, targets.judge(pin.target, pin.label, place=True))


def orphan_findings(file: ChunkFile, targets: Targets) -> Iterator[Finding]:
    for _, position, pin, verdict in _orphans_in(file, targets):
        if verdict.certain:
            advice = "Set its `target` to that."
        else:
            guess = f"Did you mean {verdict.suggestion}? " if verdict.suggestion else ""
            advice = f"{guess}Settle it with `lorefold pins relink`, `repurpose` or `remove`."
        name = f'The pin "{pin.label}"' if pin.label else "A pin"
        line = file.outline.line_of("pins", position, "target")
        repair = Repair("repoint", pin.target, verdict.suggestion, verdict.certain) if verdict.suggestion else None
        message = f"{name} points at {verdict.explain(pin.target)}. {advice}"
        yield Finding("orphan-pin", file.path, line, message, repair, about=pin.target or pin.label or "pin")


def check_pin_positions(file: ChunkFile, store: Store) -> Iterator[Finding]:
    outside = [at for at, pin in enumerate(file.chunk.pins) if not all(0 <= (v or 0) <= 1 for v in (pin.x, pin.y))]
    if outside:
        which = "This pin lies" if len(outside) == 1 else f"This pin and {len(outside) - 1} more lie"
        message = f"{which} outside the map. `x` and `y` are fractions from 0 to 1, counted from the top left."
        yield Finding("off-map-pin", file.path, file.outline.line_of("pins", outside[0]), message)
