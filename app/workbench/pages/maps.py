"""Maps: each map with its pins, and what can be done to a pin."""

from __future__ import annotations

from collections import Counter

from lorefold.changes.lifecycle.pins import (
    ListedPin,
    add_pin,
    list_pins,
    move_pin,
    name_pin,
    relink_pins,
    remove_pins,
    repurpose_pins,
)
from lorefold.changes.lifecycle.relink import live_linkers
from lorefold.changes.plan import Plan, StalePlan
from lorefold.verify.checks.pins import orphan_pins
from lorefold.views.audience.audience import Audience
from lorefold.views.publishing.edition import Edition
from lorefold.workbench.media import picture_address
from lorefold.workbench.open_world import Snapshot
from lorefold.workbench.routing import Json, PageRequest, changing, looking, offer
from lorefold.workbench.shown import in_brief
from lorefold.world.text import count_of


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
    edition = Edition(audience, ())
    frame = edition.frame_of(chart)
    return {
        **in_brief(chart),
        "picture": "" if edition.missing_media else picture_address(audience, chart),
        "pictureFault": edition.missing_media.get(chart.image),
        "frame": frame,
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
    """Other chunks may well have lost the same place."""
    listed, to = _as_seen(world, asked), asked.text("to")
    plan, dead = relink_pins(world.store, [listed], to or None), listed.pin.target
    others = set(live_linkers(world.store, dead)) - {listed.map_slug} if listed.verdict and dead else set()
    if others and to:
        question = f"The old place is also linked from {count_of(len(others), 'chunk')}."
        offer(plan, question, "Relink those too", "relink", {"dead": dead, "to": to})
    return plan


def _add(world: Snapshot, asked: PageRequest) -> Plan:
    spot = asked.text("map"), asked.number("x"), asked.number("y")
    return add_pin(world.store, *spot, asked.text("name"), asked.text("to"), asked.flag("secret"))


def _name(world: Snapshot, asked: PageRequest) -> Plan:
    return name_pin(world.store, _as_seen(world, asked), asked.text("name"), asked.flag("secret"))


def _repurpose(world: Snapshot, asked: PageRequest) -> Plan:
    return repurpose_pins(world.store, [_as_seen(world, asked)], as_place=asked.flag("place"))


def _remove(world: Snapshot, asked: PageRequest) -> Plan:
    return remove_pins(world.store, [_as_seen(world, asked)])


def _move(world: Snapshot, asked: PageRequest) -> Plan:
    return move_pin(world.store, _as_seen(world, asked), asked.number("x"), asked.number("y"))


ROUTES = [
    looking("maps", _maps),
    looking("map", _map),
    changing("pins/add", _add),
    changing("pins/name", _name),
    changing("pins/relink", _relink),
    changing("pins/repurpose", _repurpose),
    changing("pins/remove", _remove),
    changing("pins/move", _move),
]
