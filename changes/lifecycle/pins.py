"""Lists pins, and plans changes to them: add, name, move, relink, repurpose or remove."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.arguments import find_live, given_words
from lorefold.changes.plan import Plan
from lorefold.mappers.draft import Notice
from lorefold.verify.checks.pins import orphan_pins
from lorefold.verify.checks.targets import Verdict
from lorefold.world.chunk import Chunk, Pin
from lorefold.world.disk.card import Card
from lorefold.world.errors import LorefoldError
from lorefold.world.names import name_key
from lorefold.world.store import Store
from lorefold.world.text import count_of


class ListedPin(NamedTuple):
    """`number` counts from 1 within its map. Only an orphan has a `verdict`."""

    map_slug: str
    number: int
    pin: Pin
    verdict: Verdict | None = None

    @property
    def status(self) -> str:
        return "orphan" if self.verdict else "linked" if self.pin.target else "note"

    def to_json(self) -> dict[str, Any]:
        pin, verdict = self.pin, self.verdict
        place = {"map": self.map_slug, "number": self.number, "label": pin.label, "x": pin.x, "y": pin.y}
        link = {"target": pin.target or None, "status": self.status, "kind": pin.kind or None, "secret": pin.secret}
        return (
            place | link | {"cause": verdict and verdict.cause, "suggestion": (verdict and verdict.suggestion) or None}
        )


def find_maps(store: Store, wanted: str | None = None) -> list[Card]:
    """The map with this slug or name, even where a place shares the name; or every live map."""
    maps = store.catalog.where("type", "map".__eq__)
    if wanted is None:
        return [card for card in maps if not card.retired]
    if not maps:
        raise LorefoldError("This world has no maps. Import one first.")
    return [store.catalog.among(maps).find(wanted)]


def list_pins(
    store: Store, map_name: str | None = None, which: str | None = None, orphans_only: bool = False
) -> list[ListedPin]:
    """`which` is a pin's number, label or target. Raises LorefoldError if it fits none."""
    verdicts = {(orphan.map_slug, orphan.position): orphan.verdict for orphan in orphan_pins(store)}
    pins = [
        ListedPin(card.slug, position + 1, pin, verdicts.get((card.slug, position)))
        for card in find_maps(store, map_name)
        for position, pin in enumerate(store.chunk(card.slug).pins)
    ]
    pins = [listed for listed in pins if listed.verdict or not orphans_only]
    return pins if which is None else _matching(pins, which)


def _matching(pins: list[ListedPin], which: str) -> list[ListedPin]:
    if which.isdecimal():
        found = [listed for listed in pins if listed.number == int(which)]
    else:
        found = [p for p in pins if which and (name_key(p.pin.label) == name_key(which) or p.pin.target == which)]
    if not found:
        raise LorefoldError(f'No pin has the number, label or target "{which}". See `lorefold pins list`.')
    return found


def relink_pins(store: Store, pins: Sequence[ListedPin], target: str | None = None) -> Plan:
    """Points the pins at `target`; without one, each orphan at the sweep's suggestion."""
    editor = Editor(store, "pins")
    chosen = _live_target(store, target) if target else ""
    relinked = 0
    for listed in pins:
        if slug := chosen or (listed.verdict.suggestion if listed.verdict else ""):
            pin = _edit(editor, listed)
            pin.target, pin.note = slug, False
            relinked += 1
        else:
            _leave(editor, listed, "has no likely target; name one")
    editor.plan.title = f"relinked {count_of(relinked, 'pin')}"
    return editor.finish()


def repurpose_pins(store: Store, pins: Sequence[ListedPin], label: str | None = None, as_place: bool = False) -> Plan:
    """Turns the pins into bare notes or, with `as_place`, points each at a new stub place of its label."""
    editor = Editor(store, "pins", f"repurposed {count_of(len(pins), 'pin')}")
    for listed in pins:
        if as_place and not (label or listed.pin.label):
            _leave(editor, listed, "has no label to name a place after; give it one")
            continue
        pin = _edit(editor, listed)
        pin.label = pin.label if label is None else label
        _keep_hidden(store, pin)
        pin.target = _add_stub(editor, pin, editor.edit(listed.map_slug)) if as_place else ""
        pin.note = not as_place
    return editor.finish()


def remove_pins(store: Store, pins: Sequence[ListedPin]) -> Plan:
    """The places that they point at stay."""
    editor = Editor(store, "pins", f"removed {count_of(len(pins), 'pin')}")
    for map_slug, number in sorted({(listed.map_slug, listed.number) for listed in pins}, reverse=True):
        del editor.edit(map_slug).pins[number - 1]
    return editor.finish()


def move_pin(store: Store, listed: ListedPin, x: float, y: float) -> Plan:
    editor = Editor(store, "pins", f"moved pin {listed.number} of {listed.map_slug}")
    pin = _edit(editor, listed)
    pin.x, pin.y = _position(x, y)
    return editor.finish()


def add_pin(
    store: Store, map_name: str, x: float, y: float, label: str = "", target: str = "", secret: bool = False
) -> Plan:
    """With no `target` it is a bare note, and with no `label` it takes its target's name."""
    (chart,), card = find_maps(store, map_name), find_live(store, target) if target else None
    label = given_words(label.strip() or (card.name if card else ""), "pin's name")
    editor = Editor(store, "pins", f"added the pin {label} to {chart.slug}")
    pin = Pin(label, *_position(x, y), card.slug if card else "", note=not card, secret=secret)
    editor.edit(chart.slug).pins.append(pin)
    return editor.finish()


def name_pin(store: Store, listed: ListedPin, label: str, secret: bool) -> Plan:
    editor = Editor(store, "pins", f"edited pin {listed.number} of {listed.map_slug}")
    pin = _edit(editor, listed)
    pin.label, pin.secret = given_words(label, "pin's name"), secret
    return editor.finish()


def _position(x: float, y: float) -> tuple[float, float]:
    if not (0 <= x <= 1 and 0 <= y <= 1):
        raise LorefoldError("A pin's x and y are fractions from 0 to 1, counted from the map's top left.")
    return round(x, 4), round(y, 4)


def _keep_hidden(store: Store, pin: Pin) -> None:
    """A pin that only its secret place kept from the players needs a mark of its own once it leaves that place."""
    place = store.catalog.follow(pin.target)
    pin.secret = pin.secret or bool(place and place.secret)


def _edit(editor: Editor, listed: ListedPin) -> Pin:
    return editor.edit(listed.map_slug).pins[listed.number - 1]


def _leave(editor: Editor, listed: ListedPin, why: str) -> None:
    text = f"Pin {listed.number} of {listed.map_slug} ({listed.pin.label or 'no label'}) {why}."
    editor.plan.notices.append(Notice("pin-left", listed.map_slug, text))


def _live_target(store: Store, wanted: str) -> str:
    places = [card for card in store.catalog.by_name.get(name_key(wanted), []) if card.type != "map"]
    card = places[0] if len(places) == 1 and wanted not in store.catalog.by_slug else store.catalog.find(wanted)
    if card.retired:
        raise LorefoldError(f"{card.slug} is retired, so no pin may point at it.")
    return card.slug


def _add_stub(editor: Editor, pin: Pin, chart: Chunk) -> str:
    place = Chunk("location", pin.label, summary="A place marked on a map.", tags=["place"], stub=True)
    place.era, place.canon_level = chart.era, editor.store.profile.canon_level
    place.secret = pin.secret or chart.secret
    editor.create(place, ["place"])
    return place.slug
