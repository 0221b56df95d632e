"""How every command that changes a world ends: show the plan, or commit it."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from contextlib import suppress

from lorefold.changes.diff import plan_diff
from lorefold.changes.plan import Plan, StalePlan
from lorefold.changes.writing.commit import commit
from lorefold.cli.console import print_json, progress_bar, say, warn
from lorefold.cli.opening import open_store
from lorefold.world.store import Store
from lorefold.world.text import count_of, with_capital

_RETRIES = 4


def add_dry_run(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--dry-run", action="store_true", help="show what would change, and change nothing")


def carry_out(planner: Callable[[Store], Plan], args: argparse.Namespace) -> int:
    """Plans and finishes, and plans afresh if another writer got in between."""
    for _ in range(_RETRIES):
        with suppress(StalePlan):
            return finish(planner(open_store(args)), args)
    return finish(planner(open_store(args)), args)


def finish(plan: Plan, args: argparse.Namespace) -> int:
    dry_run = getattr(args, "dry_run", False)
    if not dry_run:
        with progress_bar() as progress:
            commit(plan, progress)
    for notice in plan.notices:
        warn(notice.text)
    if args.json:
        print_json({**plan.to_json(), "diff": plan_diff(plan)} if dry_run else plan.to_json())
    elif plan.is_empty:
        say("Nothing to change.")
    elif dry_run:
        say(f"{plan_diff(plan)}\n\nDry run: nothing was changed. Leave out --dry-run to go ahead.")
    else:
        say(_outcome(plan))
    return 0


def _outcome(plan: Plan) -> str:
    counts = {"created": plan.created, "updated": plan.updated, "deleted": plan.deleted}
    done = ", ".join(f"{count_of(len(chunks), 'chunk')} {verb}" for verb, chunks in counts.items() if chunks)
    title = plan.title or plan.command
    lines = [f"{with_capital(title)}{f' ({done})' if done else ''}.".replace("?.", "?")]
    if plan.reviews:
        lines.append(f"{count_of(len(plan.reviews), 'review')} opened: see `lorefold review`.")
    return "\n".join(lines)
