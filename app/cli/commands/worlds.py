"""`init`, `index` and `status`: the world as a whole."""

from __future__ import annotations

import argparse
from dataclasses import replace

from lorefold.changes.new_world import plan_index, plan_init
from lorefold.changes.status import Status, world_status
from lorefold.cli.console import print_json, print_table, say
from lorefold.cli.opening import open_store, world_root
from lorefold.cli.planning import add_dry_run, finish
from lorefold.world.store import Store
from lorefold.world.text import count_of

_FILES_SHOWN = 10


def register(name: str, parser: argparse.ArgumentParser) -> None:
    if name == "init":
        parser.add_argument("--name", help="the world's name (default: its folder's)")
        parser.add_argument("--era", help="the era of chunks that name none (default: present)")
        parser.add_argument("--genre", help="such as fantasy or horror")
        parser.add_argument("--system", action="append", help="a game whose numbers imports keep; may be repeated")
    if name == "status":
        parser.add_argument("--all", action="store_true", help="list every file that has yielded no chunk")
    else:
        add_dry_run(parser)
    parser.set_defaults(run={"init": _init, "index": _index, "status": _status}[name])


def _init(args: argparse.Namespace) -> int:
    root = world_root(args)
    default = Store(root).profile
    profile = replace(
        default,
        name=args.name or default.name,
        era=args.era or default.era,
        genre=args.genre or "",
        systems=tuple(args.system or ()),
    )
    return finish(plan_init(Store(root, profile)), args)


def _index(args: argparse.Namespace) -> int:
    return finish(plan_index(open_store(args)), args)


def _status(args: argparse.Namespace) -> int:
    store = open_store(args)
    status = world_status(store)
    if args.json:
        print_json(status.to_json())
        return 0
    say(f"{status.name}: {count_of(status.chunks, 'chunk')} in {store.root}")
    say(f"The players know {status.revealed:,}." + f" {status.retired:,} more retired." * bool(status.retired))
    _print_domains(status)
    if status.unreadable:
        say(f"\n{count_of(len(status.unreadable), 'file')} cannot be read: see `lorefold verify`.")
    kinds = ", ".join(f"{count} {kind}" for kind, count in status.reviews.items())
    say(f"\nOpen reviews: {kinds}. See `lorefold review`." if kinds else "\nNo open reviews.")
    say(f"Sources: {', '.join(status.sources) or 'none'}.")
    if status.waiting:
        shown = status.waiting if args.all else status.waiting[:_FILES_SHOWN]
        say(f"\nNo chunk yet from {count_of(len(status.waiting), 'file')}:")
        print_table([(file.source, file.path, file.reason) for file in shown], "  ")
        if len(shown) < len(status.waiting):
            say(f"  and {len(status.waiting) - len(shown):,} more: see `lorefold status --all`.")
    return 0


def _print_domains(status: Status) -> None:
    domains = [domain for domain in status.domains if domain.merged or domain.native]
    if any(domain.native for domain in domains):
        rows = [(d.folder or d.type, d.merged, d.native, d.stubs) for d in domains]
        say()
        print_table([("folder", "merged", "native", "stubs"), *rows], "  ")
        merged = sum(domain.merged for domain in domains)
        say(f"\n{merged:,} of {status.chunks:,} bear the provenance tag: lorefold made or reworked them.")
    elif domains:
        say()
        print_table([("folder", "chunks", "stubs"), *((d.folder or d.type, d.merged, d.stubs) for d in domains)], "  ")
