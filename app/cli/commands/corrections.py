"""correct: keep, list, promote, remove and suggest corrections for transcripts."""

from __future__ import annotations

import argparse

from lorefold.changes.plan import Plan
from lorefold.changes.settings.corrections import (
    load_corrections,
    plan_correct,
    plan_promote,
    plan_uncorrect,
    recurring,
)
from lorefold.cli.console import print_json, say
from lorefold.cli.opening import open_store
from lorefold.cli.planning import add_dry_run, finish
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store
from lorefold.world.text import count_of


def register(_name: str, parser: argparse.ArgumentParser) -> None:
    parser.add_argument("heard", nargs="?", metavar="FROM", help="what the transcript says; without it, list them all")
    parser.add_argument("meant", nargs="?", metavar="TO", help="what was meant")
    parser.add_argument("--source", default="", help="for this source only, where it wins over one for all")
    action = parser.add_mutually_exclusive_group().add_argument
    action("--promote", action="store_true", help="make a source's correction of FROM hold for all sources")
    action("--remove", action="store_true", help="stop correcting FROM")
    action("--suggest", action="store_true", help="list words in transcripts that sound like a known name")
    add_dry_run(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    store = open_store(args)
    if args.suggest:
        return _suggest(store, args)
    if args.heard is None and not (args.promote or args.remove):
        return _list(store, args)
    plan = _plan(store, args)
    status = finish(plan, args)
    if plan.files and not (args.json or args.dry_run):
        say("`lorefold sync` applies this to the transcripts that are already imported.")
    return status


def _plan(store: Store, args: argparse.Namespace) -> Plan:
    if not (args.promote or args.remove):
        return plan_correct(store, args.heard, args.meant or "", args.source)
    if args.heard is None or args.meant is not None:
        raise LorefoldError("--promote and --remove take only the misheard words, as in: correct --promote Fair-on")
    return (plan_promote if args.promote else plan_uncorrect)(store, args.heard, args.source)


def _list(store: Store, args: argparse.Namespace) -> int:
    corrections = [c for c in load_corrections(store) if not args.source or c.source in ("", args.source)]
    if args.json:
        print_json({"corrections": [correction.to_json() for correction in corrections]})
        return 0
    for correction in corrections:
        seen = f"; seen in {', '.join(correction.seen)}" if correction.seen else ""
        say(f"{correction.heard} -> {correction.meant} ({correction.source or 'all sources'}{seen})")
    for correction in recurring(corrections):
        say(f"Several sources correct {correction.heard}; --promote makes that hold for all.")
    if not corrections:
        say("No corrections yet. `lorefold correct --suggest` looks for likely ones.")
    return 0


def _suggest(store: Store, args: argparse.Namespace) -> int:
    from lorefold.ingest.mishearings import suggest_corrections

    found = [suggestion for suggestion in suggest_corrections(store) if args.source in ("", suggestion.source)]
    if args.json:
        print_json(
            {"suggestions": [{"from": s.heard, "to": s.meant, "source": s.source, "times": s.times} for s in found]}
        )
        return 0
    for heard, meant, source, times in found:
        say(f"{heard} -> {meant} ({count_of(times, 'time')} in {source})")
    say("Keep one with `lorefold correct FROM TO`." if found else "Nothing in a transcript sounds like a known name.")
    return 0
