"""`history` and `undo`."""

from __future__ import annotations

import argparse
from dataclasses import asdict
from datetime import datetime

from lorefold.changes.history.descriptions import news_of
from lorefold.changes.history.history import Change, changes_since, past_changes, undone_ids
from lorefold.cli.console import print_json, say
from lorefold.cli.opening import open_store
from lorefold.cli.planning import add_dry_run, finish
from lorefold.world.store import Store

_CHUNKS_SHOWN = 20


def register(name: str, parser: argparse.ArgumentParser) -> None:
    if name == "undo":
        parser.add_argument("ingest", nargs="?", metavar="INGEST", help="its id in `history` (default: the latest)")
        add_dry_run(parser)
        parser.set_defaults(run=_undo)
        return
    parser.add_argument("--since", metavar="WHEN", help="a date, a weekday, a span such as 7d, or a change's id")
    parser.add_argument("-v", "--verbose", action="store_true", help="show what changed in every chunk")
    parser.set_defaults(run=_history)


def _undo(args: argparse.Namespace) -> int:
    from lorefold.changes.history.undoing import plan_undo

    return finish(plan_undo(open_store(args), args.ingest), args)


def _history(args: argparse.Namespace) -> int:
    store = open_store(args)
    undone = undone_ids(everything := past_changes(store))
    changes = list(reversed(changes_since(store, args.since) if args.since else everything))
    is_detailed = bool(args.since or args.verbose)
    if args.json:
        news = [{"news": news_of(store, change)} if is_detailed else {} for change in changes]
        rows = [{**asdict(c), "undone": c.id in undone, **more} for c, more in zip(changes, news, strict=True)]
        print_json({"changes": rows})
        return 0
    for change in changes:
        say(_headline(change, change.id in undone))
        if is_detailed:
            _print_news(store, change, None if args.verbose else _CHUNKS_SHOWN)
    if not changes:
        say(f"Nothing has changed since {args.since}." if args.since else "No change has been made yet.")
    return 0


def _headline(change: Change, is_undone: bool) -> str:
    counts = {"created": change.created, "updated": change.updated, "deleted": change.deleted}
    notes = [f"{len(slugs):,} {verb}" for verb, slugs in counts.items() if slugs] + ["undone"] * is_undone
    when = f"{datetime.fromisoformat(change.time).astimezone():%a %Y-%m-%d %H:%M}"
    return f"{change.id}  {when}  {change.title or change.command}" + (f"  ({', '.join(notes)})" if notes else "")


def _print_news(store: Store, change: Change, limit: int | None) -> None:
    rows = [(f"changed  {slug}", lines) for slug, lines in news_of(store, change).items()]
    rows += [(f"new      {slug}", []) for slug in change.created]
    rows += [(f"deleted  {slug}", []) for slug in change.deleted]
    for heading, lines in rows[:limit]:
        say("\n      ".join([f"    {heading}", *lines]))
    if limit and len(rows) > limit:
        say(f"    and {len(rows) - limit:,} more; -v shows all")
