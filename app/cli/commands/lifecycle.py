"""`note`, `rename`, `retype`, `combine`, `retire` and `retcon`."""

from __future__ import annotations

import argparse
from collections.abc import Callable

from lorefold.changes.lifecycle.combine import plan_combine
from lorefold.changes.lifecycle.edit import plan_retire_all, plan_retype_all
from lorefold.changes.lifecycle.note import plan_note
from lorefold.changes.lifecycle.rename import plan_rename
from lorefold.changes.lifecycle.retcon import plan_retcon, plan_retcon_fact
from lorefold.changes.lifecycle.retire import plan_retire
from lorefold.changes.lifecycle.retype import plan_retype
from lorefold.changes.plan import Plan
from lorefold.cli.planning import add_dry_run, carry_out
from lorefold.cli.revealing import carry_out_reveal
from lorefold.cli.selecting import add_filters, selection_of
from lorefold.world.chunk import FACT_STATUSES
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store

Planner = Callable[[Store, argparse.Namespace], Plan]


def register(name: str, parser: argparse.ArgumentParser) -> None:
    if name not in ("retype", "retire"):
        parser.add_argument("slug", metavar="SLUG", help="the chunk's name, alias or slug")
    planner = _COMMANDS[name](parser)
    add_dry_run(parser)
    parser.set_defaults(run=lambda args: _run(planner, args))


def _run(planner: Planner, args: argparse.Namespace) -> int:
    finish = carry_out_reveal if getattr(args, "reveal", False) else carry_out
    return finish(lambda store: planner(store, args), args)


def session_label(text: str) -> int | str:
    return int(text) if text.isdecimal() else text


def _note(parser: argparse.ArgumentParser) -> Planner:
    parser.add_argument("text", metavar="TEXT", help="one plain sentence")
    parser.add_argument("--status", choices=FACT_STATUSES, default="authoritative", help="how far to trust it")
    parser.add_argument("--reason", default="", help="why it has that status")
    parser.add_argument("--session", type=session_label, default="", help="the session in which it came up")
    parser.add_argument("--secret", action="store_true", help="keep it from the players")
    parser.add_argument("--reveal", action="store_true", help="the players know it already; else it waits for a reveal")
    parser.add_argument("--section", default="", help="the heading to file it under")
    parser.add_argument("--speaker", default="", help="who said it")
    parser.add_argument("--about", action="append", default=[], metavar="SLUG", help="another chunk to link to it")
    options = ("status", "reason", "session", "secret", "section", "speaker", "about", "reveal")
    return lambda store, args: plan_note(store, args.slug, args.text, **{key: getattr(args, key) for key in options})


def _rename(parser: argparse.ArgumentParser) -> Planner:
    parser.add_argument("name", metavar="NAME", help="its new name")
    parser.add_argument("--tag", default="", help="a new recall tag for the end of its slug")
    return lambda store, args: plan_rename(store, args.slug, args.name, args.tag)


def _retype(parser: argparse.ArgumentParser) -> Planner:
    parser.usage = "%(prog)s [options] [SLUG ...] TYPE"
    parser.add_argument("first", metavar="SLUG", help="a chunk's name, alias or slug")
    parser.add_argument("rest", nargs="*", metavar="TYPE", help="the new type")
    add_filters(parser)
    return _plan_retype


def _plan_retype(store: Store, args: argparse.Namespace) -> Plan:
    *names, type_id = [str(args.first), *map(str, args.rest)]
    selection = selection_of(args, names)
    if len(names) == 1 and not selection.has_filters:
        return plan_retype(store, names[0], type_id)
    return plan_retype_all(store, selection, type_id)


def _combine(parser: argparse.ArgumentParser) -> Planner:
    parser.add_argument("into", metavar="INTO", help="the chunk that stays")
    return lambda store, args: plan_combine(store, args.slug, args.into)


def _add_reason_and_successor(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--reason", default="", help="why")
    parser.add_argument("--successor", default="", metavar="SLUG", help="the chunk that takes its links and pins")


def _retire(parser: argparse.ArgumentParser) -> Planner:
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="a chunk's name, alias or slug")
    _add_reason_and_successor(parser)
    add_filters(parser)
    return _plan_retire


def _plan_retire(store: Store, args: argparse.Namespace) -> Plan:
    selection = selection_of(args, args.slugs)
    if len(args.slugs) == 1 and not selection.has_filters:
        return plan_retire(store, args.slugs[0], args.reason, args.successor)
    return plan_retire_all(store, selection, args.reason, args.successor)


def _retcon(parser: argparse.ArgumentParser) -> Planner:
    _add_reason_and_successor(parser)
    parser.add_argument("--fact", default="", help="retcon only this fact: its id, or words that only it has")
    parser.add_argument("--now", default="", metavar="TEXT", help="with --fact, what is true instead")
    parser.add_argument(
        "--session", type=session_label, default="", help="with --fact, the session in which it changed"
    )
    return _plan_retcon


def _plan_retcon(store: Store, args: argparse.Namespace) -> Plan:
    if args.fact and args.successor:
        raise LorefoldError("--successor is for a whole chunk. Give a fact's successor with --now.")
    if args.fact:
        return plan_retcon_fact(store, args.slug, args.fact, args.reason, args.now, args.session)
    if args.now or args.session:
        raise LorefoldError("--now and --session need --fact.")
    return plan_retcon(store, args.slug, args.reason, args.successor)


_COMMANDS = {
    "note": _note,
    "rename": _rename,
    "retype": _retype,
    "combine": _combine,
    "retire": _retire,
    "retcon": _retcon,
}
