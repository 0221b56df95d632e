"""`sources`: the things that the world remembers importing."""

from __future__ import annotations

import argparse
from pathlib import Path

from lorefold.changes.batch import ImportOptions
from lorefold.changes.ledger.source_commands import plan_forget, plan_move, plan_restore
from lorefold.changes.ledger.sources import Source, known_sources
from lorefold.cli.console import print_json, print_table, say
from lorefold.cli.main import add_shared_arguments
from lorefold.cli.opening import open_store
from lorefold.cli.planning import add_dry_run, finish
from lorefold.world.text import count_of


def register(_name: str, parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_list)
    actions = parser.add_subparsers(metavar="ACTION")
    listing = actions.add_parser("list", help="show each source, where it is, and its options")
    move = actions.add_parser("move", help="say where a source has gone")
    move.add_argument("name", metavar="NAME", help="the source's name")
    move.add_argument("path", type=Path, metavar="PATH", help="where it is now")
    move.set_defaults(run=lambda args: finish(plan_move(open_store(args), args.name, args.path), args))
    forget = actions.add_parser("forget", help="stop syncing a source; its chunks stay")
    forget.add_argument("name", metavar="NAME", help="the source's name")
    forget.set_defaults(run=lambda args: finish(plan_forget(open_store(args), args.name), args))
    restore = actions.add_parser("restore", help="have the next sync bring back chunks that you deleted")
    restore.add_argument("slugs", nargs="*", metavar="SLUG", help="which chunks (default: all that were deleted)")
    restore.set_defaults(run=lambda args: finish(plan_restore(open_store(args), args.slugs), args))
    for action in (listing, move, forget, restore):
        add_shared_arguments(action)
    for action in (move, forget, restore):
        add_dry_run(action)


def _list(args: argparse.Namespace) -> int:
    sources = known_sources(open_store(args)).values()
    if args.json:
        print_json({"sources": [_to_json(source) for source in sources]})
    elif sources:
        print_table([_row(source) for source in sources])
    else:
        say("This world remembers no source. `lorefold import PATH` adds one.")
    return 0


def _to_json(source: Source) -> dict[str, object]:
    return {
        "name": source.name,
        "path": source.location and str(source.location),
        "reachable": source.is_reachable,
        "items": len(source.items),
        "chunks": _chunk_count(source),
        "options": _options(source),
    }


def _row(source: Source) -> list[str]:
    where = str(source.location or "(pasted)")
    if source.location and not source.is_reachable:
        where += " (not there)"
    flags = _flags(source.options) + [f"{scope}: {' '.join(_flags(own))}" for scope, own in source.options.within]
    counts = count_of(len(source.items), "item"), count_of(_chunk_count(source), "chunk")
    return [source.name, *counts, "  ".join([where, *flags])]


def _flags(options: ImportOptions) -> list[str]:
    flags = []
    for name, value in options.stated.items():
        flag = f"--{name.removesuffix('s') if name == 'tags' else name.replace('_', '-')}"
        values = value if isinstance(value, tuple) else (value,)
        flags += [flag if each is True else f"{flag} {each}" for each in values if each]
    return flags


def _options(source: Source) -> dict[str, object]:
    within = {scope: options.stated for scope, options in source.options.within}
    return {name: value for name, value in {**source.options.stated, "within": within}.items() if value}


def _chunk_count(source: Source) -> int:
    return len({slug for slugs in source.yields.values() for slug in slugs})
