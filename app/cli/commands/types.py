"""types list, check, new, add and replay."""

from __future__ import annotations

import argparse
from collections import Counter
from pathlib import Path

from lorefold.changes.settings.type_templates import plan_add_type, plan_new_type, plan_replay_reviews
from lorefold.cli.console import print_json, print_table, say, warn
from lorefold.cli.main import add_shared_arguments
from lorefold.cli.opening import open_store, world_root
from lorefold.cli.planning import add_dry_run, finish
from lorefold.ingest.files.decoding import decode
from lorefold.world.store import Store
from lorefold.world.templates.template_files import types_from
from lorefold.world.text import count_of


def register(_name: str, parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_list)
    actions = parser.add_subparsers(metavar="ACTION")
    listing = actions.add_parser("list", help="show each type with its version, status and count")
    check = actions.add_parser("check", help="check the world's templates, or these files")
    check.add_argument("files", nargs="*", type=Path, metavar="FILE", help="a template that is not in the world yet")
    check.set_defaults(run=_check)
    new = actions.add_parser("new", aliases=["scaffold"], help="write a template to fill in, or extend a core type")
    new.add_argument("name", metavar="NAME", help="as in guild_mission")
    new.set_defaults(run=lambda args: finish(plan_new_type(open_store(args), args.name), args))
    add = actions.add_parser("add", help="check a template file and copy it into the world")
    add.add_argument("file", type=Path, metavar="FILE", help="the template")
    add.set_defaults(run=_add)
    replay = actions.add_parser("replay", help="open a review for each chunk of an older version")
    replay.add_argument("type", nargs="?", metavar="TYPE", help="only this type")
    replay.set_defaults(run=lambda args: finish(plan_replay_reviews(open_store(args), args.type), args))
    for action in (listing, check, new, add, replay):
        add_shared_arguments(action)
    for action in (new, add, replay):
        add_dry_run(action)


def _list(args: argparse.Namespace) -> int:
    store = open_store(args)
    counts = Counter(card.type for card in store.catalog)
    for fault in store.types.faults:
        warn(str(fault))
    rows = [
        {"id": t.id, "version": t.version, "status": t.status, "core": t.core, "count": counts[t.id], "fields": t.kinds}
        for t in store.types.values()
    ]
    if args.json:
        print_json({"types": rows})
        return 0
    table: list[tuple[object, ...]] = [("TYPE", "VERSION", "STATUS", "CHUNKS", "DEFINED IN")]
    for t in store.types.values():
        origin = ", extended by ".join(filter(None, ("core" * t.core, t.path)))
        table.append((t.id, t.version, t.status, counts[t.id], origin))
    print_table(table)
    return 0


def _check(args: argparse.Namespace) -> int:
    types = types_from({str(f): decode(f.read_bytes()) for f in args.files}) if args.files else open_store(args).types
    is_sound = not any(fault.is_error for fault in types.faults)
    if args.json:
        print_json({"ok": is_sound, "faults": [fault._asdict() for fault in types.faults]})
    else:
        for fault in types.faults:
            say(f"{'error' if fault.is_error else 'warning'}: {fault}")
        say(f"{count_of(len(types.own), 'template')} loaded.")
    return 0 if is_sound else 1


def _add(args: argparse.Namespace) -> int:
    return finish(plan_add_type(Store(world_root(args)), decode(args.file.read_bytes()), str(args.file)), args)
