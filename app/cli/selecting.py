"""The options by which a command chooses many chunks at once."""

from __future__ import annotations

import argparse
from collections.abc import Sequence

from lorefold.changes.lifecycle.selection import Selection


def add_filters(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group(
        "choosing many chunks", "A chunk must pass every kind of filter given."
    ).add_argument
    add("--source", action="append", default=[], metavar="NAME", help="from this source, or a path in it")
    add("--folder", action="append", default=[], metavar="NAME", help="from a folder of this name, in any source")
    add("--type", action="append", default=[], dest="types", metavar="TYPE", help="of this type")
    add("--tag", action="append", default=[], help="with this tag")
    add("--stubs", action="store_true", help="known only from a mention")


def selection_of(args: argparse.Namespace, names: Sequence[str]) -> Selection:
    return Selection(names, args.tag, args.source, args.folder, args.types, args.stubs)
