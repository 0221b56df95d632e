"""What the commands that only look at a world have in common."""

from __future__ import annotations

import argparse

from lorefold.cli.console import warn
from lorefold.cli.opening import open_store
from lorefold.views.audience.audience import Audience, audience_of
from lorefold.world.text import count_of


def add_players(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--players", action="store_true", help="show only what was revealed, less its secrets")
    parser.add_argument("--as-of", type=session_number, metavar="N", help="with --players, as known after session N")


def session_number(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("should be a whole number")
    return int(text)


def open_audience(args: argparse.Namespace) -> Audience:
    store = open_store(args)
    if store.unreadable:
        warn(f"Left out {count_of(len(store.unreadable), 'file')} that cannot be read. `lorefold verify` says why.")
    store.save_cache()
    return audience_of(store, args.players, as_of=args.as_of)
