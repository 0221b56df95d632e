"""`mcp`."""

from __future__ import annotations

import argparse

from lorefold.cli.opening import open_store
from lorefold.cli.viewing import add_players
from lorefold.world.errors import LorefoldError
from lorefold.world.templates.template import KNOWLEDGE_TIERS


def register(_name: str, parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--write", action="store_true", help="also offer tools that change the world")
    add_players(parser)
    parser.add_argument("--tier", choices=KNOWLEDGE_TIERS, help="what the players may be told; implies --players")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from lorefold.assistant.server import serve
    from lorefold.assistant.tool import Access

    access = Access(
        args.write,
        args.players or bool(args.tier) or args.as_of is not None,
        args.tier or KNOWLEDGE_TIERS[0],
        args.as_of,
    )
    if access.write and access.players:
        raise LorefoldError("--write cannot go with --players: what a change reports would give secrets away.")
    serve(open_store(args).root, access)
    return 0
