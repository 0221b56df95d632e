"""Puts a pin on a map by hand, and names one."""

from __future__ import annotations

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.edits import find_live, given_words
from lorefold.changes.lifecycle.pins import ListedPin, find_maps
from lorefold.changes.plan import Plan
from lorefold.world.chunk import Pin
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store


def plan_add_pin(
    store: Store, map_name: str, x: float, y: float, label: str = "", target: str = "", secret: bool = False
) -> Plan:
    """With no `target` it is a bare note, and with no `label` it takes its target's name."""
    if not (0 <= x <= 1 and 0 <= y <= 1):
        raise LorefoldError("A pin's x and y are fractions from 0 to 1, counted from the map's top left.")
    (chart,), card = find_maps(store, map_name), find_live(store, target) if target else None
    label = given_words(label.strip() or (card.name if card else ""), "pin's name")
    editor = Editor(store, "pins", f"added the pin {label} to {chart.slug}")
    pin = Pin(label, round(x, 4), round(y, 4), card.slug if card else "", note=not card, secret=secret)
    editor.edit(chart.slug).pins.append(pin)
    return editor.finish()


def plan_name_pin(store: Store, listed: ListedPin, label: str, secret: bool) -> Plan:
    editor = Editor(store, "pins", f"edited pin {listed.number} of {listed.map_slug}")
    pin = editor.edit(listed.map_slug).pins[listed.number - 1]
    pin.label, pin.secret = given_words(label, "pin's name"), secret
    return editor.finish()
