"""`pins list`, `relink`, `repurpose`, `move` and `remove`."""

from __future__ import annotations

import argparse
from pathlib import Path

from lorefold.changes.lifecycle.pins import (
    ListedPin,
    find_maps,
    list_pins,
    move_pin,
    relink_pins,
    remove_pins,
    repurpose_pins,
)
from lorefold.cli.console import print_json, print_table, say, warn
from lorefold.cli.main import add_shared_arguments
from lorefold.cli.opening import open_store
from lorefold.cli.planning import add_dry_run, finish
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store

_PIN_HELP = "a pin's number, label or target"


def register(_name: str, parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION")
    parser.set_defaults(run=_list, map=None, orphans=False, render=None)

    def action(name: str, summary: str) -> argparse.ArgumentParser:
        command = actions.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        add_shared_arguments(command)
        command.add_argument("--map", help="only on this map (a slug or name)")
        if name != "move":
            command.add_argument("--orphans", action="store_true", help="only orphans; without a PIN, all of them")
        if name != "list":
            command.add_argument("pin", metavar="PIN", nargs=None if name == "move" else "?", help=_PIN_HELP)
            add_dry_run(command)
        if name not in ("list", "move"):
            command.add_argument("--all", action="store_true", help="every pin that PIN fits, if there are several")
        return command

    action("list", "show pins").add_argument("--render", metavar="OUT.png", type=Path, help="draw the map and its pins")
    relink = action("relink", "point pins at a chunk")
    relink.add_argument("target", metavar="TARGET", nargs="?", help="a slug or name (default: the suggested one)")
    relink.set_defaults(run=_relink)
    repurpose = action("repurpose", "turn pins into bare notes, or into new places")
    repurpose.add_argument("--label", help="a new label")
    repurpose.add_argument("--place", action="store_true", help="make a stub place of the label, and point at it")
    repurpose.set_defaults(run=_repurpose)
    move = action("move", "put a pin somewhere else")
    move.add_argument("x", metavar="X", type=float, help="from 0 (left) to 1")
    move.add_argument("y", metavar="Y", type=float, help="from 0 (top) to 1")
    move.set_defaults(run=_move, all=False)
    action("remove", "take pins off their map; their places stay").set_defaults(run=_remove)


def _list(args: argparse.Namespace) -> int:
    store = open_store(args)
    pins = list_pins(store, args.map, orphans_only=args.orphans)
    if args.render:
        _render(store, args.map, pins, args.render)
    if args.json:
        print_json({"pins": [listed.to_json() for listed in pins]})
    elif args.render:
        say(f"Drew {args.render}.")
    elif pins:
        print_table([("map", "pin", "label", "x", "y", "points at"), *map(_row, pins)])
    else:
        say("No orphan pins." if args.orphans else "No pins.")
    return 0


def _row(listed: ListedPin) -> tuple[object, ...]:
    pin, verdict = listed.pin, listed.verdict
    target = pin.target or "(a note)"
    if verdict:
        guess = f"; likeliest: {verdict.suggestion}" if verdict.suggestion and not verdict.certain else ""
        target = f"ORPHAN: {verdict.explain(pin.target)}{guess}"
    return (
        listed.map_slug,
        listed.number,
        pin.label,
        *("-" if v is None else f"{v:.3f}" for v in (pin.x, pin.y)),
        target,
    )


def _render(store: Store, map_name: str | None, pins: list[ListedPin], out: Path) -> None:
    from lorefold.views.pin_picture import draw_pins

    maps = find_maps(store, map_name)
    if len(maps) != 1:
        slugs = ", ".join(card.slug for card in maps[:12])
        raise LorefoldError(f"Choose a map with --map: {slugs}." if maps else "This world has no maps to draw.")
    if out.suffix.lower() != ".png":
        raise LorefoldError(f"The picture is a PNG, so {out.name} should end in .png.")
    drawing = draw_pins(store, maps[0].slug, {listed.number - 1 for listed in pins if listed.verdict})
    drawing.picture.save(out)
    for remark in drawing.remarks:
        warn(remark)


def _chosen(store: Store, args: argparse.Namespace) -> list[ListedPin]:
    if args.pin is None and not args.orphans:
        raise LorefoldError(f"Give {_PIN_HELP}, or --orphans for all orphans.")
    pins = list_pins(store, args.map, args.pin, args.orphans)
    if args.pin is not None and len(pins) > 1 and not args.all:
        which = ", ".join(f"{listed.number} of {listed.map_slug}" for listed in pins[:8])
        raise LorefoldError(f'"{args.pin}" fits {len(pins)} pins ({which}). Give --map and a number, or --all.')
    return pins


def _relink(args: argparse.Namespace) -> int:
    store = open_store(args)
    return finish(relink_pins(store, _chosen(store, args), args.target), args)


def _repurpose(args: argparse.Namespace) -> int:
    store = open_store(args)
    return finish(repurpose_pins(store, _chosen(store, args), args.label, args.place), args)


def _move(args: argparse.Namespace) -> int:
    store = open_store(args)
    return finish(move_pin(store, _chosen(store, args)[0], args.x, args.y), args)


def _remove(args: argparse.Namespace) -> int:
    store = open_store(args)
    return finish(remove_pins(store, _chosen(store, args)), args)
