"""`timeline`."""

from __future__ import annotations

import argparse

from lorefold.cli.console import print_json, print_table, say
from lorefold.cli.viewing import add_players, open_audience
from lorefold.views.timeline import Happening, timeline
from lorefold.world.text import clip


def register(_name: str, parser: argparse.ArgumentParser) -> None:
    parser.add_argument("about", nargs="*", metavar="SLUG", help="only this chunk, and those that link to it")
    add_players(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    audience = open_audience(args)
    audience.require_something()
    found = timeline(audience, " ".join(args.about))
    if args.json:
        print_json(found.to_json())
        return 0
    parts = [(era.name or "Dated", era.happenings) for era in found.eras]
    parts += [("Dates that could not be put in order", found.unplaced), ("Sessions", found.sessions)]
    for at, (title, happenings) in enumerate(part for part in parts if part[1]):
        say("\n" * bool(at) + title)
        print_table([_row(happening) for happening in happenings], "  ")
    if not found:
        say("Nothing has a date. Give an event one with `lorefold edit NAME --set date=...`.")
    return 0


def _row(happening: Happening) -> tuple[str, str, str]:
    name = f"{happening.name} ({happening.what})" if happening.what else happening.name
    is_news = not happening.what and happening.summary.rstrip(".") != happening.name
    return happening.date, "[secret] " * happening.secret + clip(name, 50), clip(happening.summary, 70) * is_news
