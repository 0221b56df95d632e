"""Maps: each map with its pins, and what can be done to a pin."""

from __future__ import annotations

from collections import Counter

from lorefold.changes.lifecycle.pins import ListedPin, list_pins, move_pin, relink_pins, remove_pins, repurpose_pins
from lorefold.changes.plan import Plan, StalePlan
from lorefold.verify.checks.pins import orphan_pins
from lorefold.views.audience.audience import Audience
from lorefold.views.publishing.edition import Edition
from lorefold.workbench.media import picture_address
from lorefold.workbench.open_world import Snapshot
from lorefold.workbench.routing import Json, PageRequest, changing, looking
from lorefold.workbench.shown import in_brief


def _maps(world: Snapshot, asked: PageRequest) -> Json:
    players = asked.flag("players")
    orphans = Counter(orphan.map_slug for orphan in (() if players else orphan_pins(world.store)))
    maps = [(slug, card) for slug, card in world.by_name(players) if card.type == "map" and not card.retired]
    return {"maps": [{"slug": slug, "name": card.name, "orphans": orphans[slug]} for slug, card in maps]}


def _map(world: Snapshot, asked: PageRequest) -> Json:
    audience = world.audience(asked.flag("players"))
    chart = audience.chunk(audience.find(asked.text("slug")))
    if audience.players:
        pins = [ListedPin(chart.slug, number, pin) for number, pin in enumerate(chart.pins, 1)]
    else:
        pins = list_pins(world.store, chart.slug)
    return {
        **in_brief(chart),
        "picture": picture_address(audience, chart),
        "frame": Edition(audience, ()).frame_of(chart),
        "pins": [_pin(audience, listed) for listed in pins],
    }


def _pin(audience: Audience, listed: ListedPin) -> Json:
    pin, verdict = listed.pin, listed.verdict
    target, likeliest = (audience.cards.get(slug) for slug in (pin.target, verdict.suggestion if verdict else ""))
    return {
        **listed.to_json(),
        "name": pin.label or (target.name if target else pin.target) or "Unnamed",
        "why": verdict and f"It points at {verdict.explain(pin.target)}.",
        "suggestedName": likeliest and likeliest.name,
    }


def _as_seen(world: Snapshot, asked: PageRequest) -> ListedPin:
    """A pin is known by its number, which means another pin once an earlier one has been removed elsewhere."""
    pins, number = list_pins(world.store, asked.text("map")), asked.whole("number")
    for listed in pins[number - 1 : number]:
        if (listed.pin.label, listed.pin.target) == (asked.text("label"), asked.text("target")):
            return listed
    raise StalePlan(asked.text("map"))


def _relink(world: Snapshot, asked: PageRequest) -> Plan:
    return relink_pins(world.store, [_as_seen(world, asked)], asked.text("to") or None)


def _repurpose(world: Snapshot, asked: PageRequest) -> Plan:
    return repurpose_pins(world.store, [_as_seen(world, asked)], as_place=asked.flag("place"))


def _remove(world: Snapshot, asked: PageRequest) -> Plan:
    return remove_pins(world.store, [_as_seen(world, asked)])


def _move(world: Snapshot, asked: PageRequest) -> Plan:
    return move_pin(world.store, _as_seen(world, asked), asked.number("x"), asked.number("y"))


ROUTES = [
    looking("maps", _maps),
    looking("map", _map),
    changing("pins/relink", _relink),
    changing("pins/repurpose", _repurpose),
    changing("pins/remove", _remove),
    changing("pins/move", _move),
]
