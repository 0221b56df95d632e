"""`wiki` and `export`."""

from __future__ import annotations

import argparse
from pathlib import Path

from lorefold.changes.ledger.sources import known_sources
from lorefold.changes.lifecycle.reveal_records import plan_missing_records
from lorefold.changes.writing.commit import commit
from lorefold.cli.console import print_json, say, warn
from lorefold.cli.opening import open_store
from lorefold.cli.viewing import add_players, open_audience
from lorefold.views.audience.audience import Audience
from lorefold.views.audience.news import pending
from lorefold.views.exports import EXPORTERS, export
from lorefold.views.publishing.publication import Publication
from lorefold.views.wiki import write_wiki
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store
from lorefold.world.text import count_of


def register(name: str, parser: argparse.ArgumentParser) -> None:
    add_players(parser)
    if name == "wiki":
        parser.add_argument(
            "--out", type=_path, metavar="PATH", help="the folder to write (default: the world's Wiki/)"
        )
    else:
        parser.add_argument("--to", required=True, choices=EXPORTERS, help="the format")
        parser.add_argument(
            "--out", required=True, type=_path, metavar="PATH", help="a folder, or a .zip, .json or .cypher file"
        )
    parser.add_argument(
        "--force", action="store_true", help="also rewrite unchanged files, and write secrets into a players' folder"
    )
    parser.set_defaults(run=_wiki if name == "wiki" else _export)


def _path(text: str) -> Path:
    return Path(text).expanduser()


def _audience(args: argparse.Namespace) -> Audience:
    """Where a person typed `revealed: true`, the text that is handed out now is the text that was revealed."""
    store = open_store(args)
    if args.out:
        _refuse_source(store, args.out)
    if args.players:
        commit(plan_missing_records(store))
    audience = open_audience(args)
    if args.players and args.as_of is None and (waiting := pending(audience.store)):
        chunks = count_of(len(waiting), "chunk")
        warn(f"The players still have the earlier text of {chunks}. See `lorefold reveal --pending`.")
    return audience


def _refuse_source(store: Store, out: Path) -> None:
    target, root = out.resolve(), store.root.resolve()
    for source in () if target.is_relative_to(root) else known_sources(store).values():
        if source.location and target.is_relative_to(source.location.resolve()):
            raise LorefoldError(
                f'{out} lies in the source "{source.name}", so the next sync would read it back. '
                f"Give --out a place outside {source.location}, or one in the world, such as {store.root / out.name}."
            )


def _wiki(args: argparse.Namespace) -> int:
    return _report(write_wiki(_audience(args), args.out, args.force), args)


def _export(args: argparse.Namespace) -> int:
    return _report(export(_audience(args), args.to, args.out, args.force), args)


def _report(publication: Publication, args: argparse.Namespace) -> int:
    for warning in publication.warnings:
        warn(warning)
    if args.json:
        print_json(publication.to_json())
        return 0
    files = publication.files
    say(
        f"Published {count_of(len(publication.published), 'chunk')} to {publication.out}: "
        f"{count_of(len(files.written), 'file')} written, {len(files.unchanged):,} unchanged, "
        f"{len(files.removed):,} removed."
    )
    if args.players:
        say("The players can read:")
        for name in publication.published:
            say(f"  {name}")
    else:
        say("This is your own copy, secrets and all. For one that the players may see, add --players.")
    if publication.left_out:
        say("Left out: " + ", ".join(f"{what} ({count:,})" for what, count in publication.left_out.items()) + ".")
    if publication.next_step:
        say(publication.next_step)
    return 0
