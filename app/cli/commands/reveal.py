"""`reveal` and `hide`: what the players know."""

from __future__ import annotations

import argparse
from functools import partial

from lorefold.changes.lifecycle.reveal import plan_hide, plan_reveal
from lorefold.cli.console import print_json, say
from lorefold.cli.opening import open_store
from lorefold.cli.planning import add_dry_run, carry_out
from lorefold.cli.revealing import carry_out_reveal, say_news
from lorefold.cli.selecting import add_filters, selection_of
from lorefold.cli.viewing import session_number
from lorefold.views.audience.news import pending
from lorefold.world.errors import LorefoldError


def register(name: str, parser: argparse.ArgumentParser) -> None:
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="a chunk's name, alias or slug")
    add_filters(parser)
    only = "only this {}" if name == "reveal" else "instead, mark this {} secret"
    mark = ", and lift its `secret` marks" if name == "reveal" else ", with whatever is added to it later"
    parser.add_argument("--section", default="", help=only.format("section") + mark)
    fact = only.format("fact") + ": its id, or words that only one sentence has; may be repeated"
    parser.add_argument("--fact", action="append", default=[], help=fact)
    pin = only.format("pin") + " of a map; may be repeated"
    parser.add_argument("--pin", action="append", default=[], metavar="LABEL", help=pin)
    if name == "reveal":
        parser.add_argument("--pending", action="store_true", help="list what waits for a reveal, and change nothing")
        parser.add_argument("--session", type=session_number, metavar="N", help="the session in which it came out")
        parser.add_argument("--secret", action="store_true", help="also lift `secret` from the chunk, fact or pin")
        parser.add_argument("--name-only", action="store_true", help="only its name and type")
        parser.add_argument("--names", action="store_true", help="also the names alone of the things that it mentions")
    add_dry_run(parser)
    parser.set_defaults(run=_reveal if name == "reveal" else _hide)


def _reveal(args: argparse.Namespace) -> int:
    if args.pending:
        return _pending(args)
    if args.name_only and (args.section or args.fact or args.pin):
        raise LorefoldError("--name-only reveals no text, so it cannot go with --section, --fact or --pin.")
    planner = partial(
        plan_reveal,
        choice=selection_of(args, args.slugs),
        session=args.session,
        section=args.section,
        facts=args.fact,
        pins=args.pin,
        unsecret=args.secret,
        name_only=args.name_only,
        names=args.names,
    )
    return carry_out_reveal(planner, args)


def _pending(args: argparse.Namespace) -> int:
    store = open_store(args)
    wanted = {store.catalog.find(name).slug for name in args.slugs}
    cards = store.catalog.by_slug
    waiting = [each for each in pending(store) if not wanted or wanted & {each.slug, cards[each.slug].subject}]
    if args.json:
        print_json({"pending": [each.to_json() for each in waiting]})
    elif waiting:
        say_news("Waiting for a reveal:", waiting)
        say("`lorefold reveal SLUG` gives the players all of a chunk's lines, and `--fact WORDS` gives one.")
    else:
        say("Nothing waits for a reveal.")
    return 0


def _hide(args: argparse.Namespace) -> int:
    choice = selection_of(args, args.slugs)
    return carry_out(partial(plan_hide, choice=choice, section=args.section, facts=args.fact, pins=args.pin), args)
