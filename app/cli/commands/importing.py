"""inventory, import, merge and sync."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path

from lorefold.changes.batch import ImportOptions
from lorefold.changes.plan import Plan, StalePlan
from lorefold.cli.console import print_json, print_table, progress_bar, say, warn
from lorefold.cli.opening import jobs_of, open_or_new, open_store
from lorefold.cli.paths import folder_of, inputs_of
from lorefold.ingest.pipeline import plan_import, plan_sync, survey
from lorefold.ingest.report import Report
from lorefold.ingest.request import Request
from lorefold.world.chunk import CANON_LEVELS
from lorefold.world.errors import LorefoldError
from lorefold.world.layout import DEFAULT_FOLDER
from lorefold.world.store import find_world
from lorefold.world.text import count_of


def register(name: str, parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    if name in ("inventory", "import"):
        add("paths", nargs="+", metavar="PATH", help="a file, folder or zip, or - for text on standard input")
    if name == "merge":
        add("campaign", metavar="CAMPAIGN", help=f"the campaign's folder; the world goes in its {DEFAULT_FOLDER}/")
    if name == "sync":
        add("names", nargs="*", metavar="SOURCE", help="only these sources")
        add("--watch", action="store_true", help="keep running, and import each change as it is saved")
    if name in ("import", "merge"):
        _add_options(parser)
    if name != "inventory":
        add("--reread", action="store_true", help="read unchanged files again too, as after an upgrade")
        add("--assist", metavar="URL", help="let your own model, at this OpenAI-compatible URL, propose entities")
        add("--assist-model", default="", metavar="NAME", help="the model to ask there")
        add("--dry-run", action="store_true", help="show what would change, and change nothing")
    add(
        "--ocr",
        action=argparse.BooleanOptionalAction,
        help="read lettering on maps and scans (the default)",
    )
    add("--jobs", type=int, metavar="N", help="worker processes (default: one a core)")
    parser.set_defaults(run={"inventory": _inventory, "import": _import, "merge": _merge, "sync": _sync}[name])


def _add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("options that the source remembers").add_argument
    add("--source", metavar="NAME", help="the source's name (default: its file or folder name)")
    add("--type", metavar="T", help="give every entity this type")
    add("--era", metavar="E", help="the era of entities that name none")
    add("--canon", metavar="L", choices=CANON_LEVELS, help="the canon level of entities that name none")
    add("--tag", metavar="T", action="append", default=[], help="add this tag (repeatable)")
    add("--keep-stats", action=argparse.BooleanOptionalAction, help="keep game numbers")
    add("--only", metavar="X", action="append", default=[], help="take only this name, type or place (repeatable)")
    add("--exclude", metavar="X", action="append", default=[], help="leave out this name, type or place (repeatable)")
    add("--under", metavar="SLUG", help="hang what has no place of its own below this place")


def _request(args: argparse.Namespace, progress: Callable[[str, int, int], None]) -> Request:
    options = ImportOptions()
    if "tag" in args:
        chosen = (tuple(args.tag), args.keep_stats, tuple(args.only), tuple(args.exclude))
        options = ImportOptions(args.type, args.era, args.canon, *chosen, args.under)
    jobs = jobs_of(args)
    if "dry_run" not in args:
        return Request(jobs=jobs, progress=progress, ocr=args.ocr)
    assist = (args.assist, args.assist_model, os.environ.get("LOREFOLD_ASSIST_KEY", "")) if args.assist else None
    return Request(getattr(args, "source", None), options, (), args.reread, jobs, progress, assist, args.ocr)


def _inventory(args: argparse.Namespace) -> int:
    with progress_bar() as progress:
        items = survey(open_or_new(args), inputs_of(args.paths), _request(args, progress))
    if args.json:
        print_json({"items": [item._asdict() for item in items]})
    else:
        rows = [(item.path, item.format or "-", item.shape or "-", item.reason) for item in items]
        print_table([("PATH", "FORMAT", "SHAPE", "NOTE"), *rows])
    failed = sum(item.status == "failed" for item in items)
    return 0 if not failed else 2 if failed == len(items) else 1


def _import(args: argparse.Namespace) -> int:
    inputs = inputs_of(args.paths)
    return _carry_out(args, lambda request: plan_import(open_or_new(args), inputs, request))


def _merge(args: argparse.Namespace) -> int:
    campaign = folder_of(args.campaign)
    args.world = args.world or str(campaign / DEFAULT_FOLDER)
    return _carry_out(args, lambda request: plan_import(open_or_new(args), [campaign], request, "merge"))


def _sync(args: argparse.Namespace) -> int:
    def once() -> int:
        return _carry_out(args, lambda request: plan_sync(open_store(args), request, args.names))

    if not args.watch:
        return once()
    from lorefold.ingest.watching import source_changes

    root = open_store(args).root
    warn("Watching for changes. Press Ctrl-C to stop.")
    try:
        for _ in source_changes(root):
            try:
                once()
            except LorefoldError as error:
                warn(str(error))
            sys.stdout.flush()
    except KeyboardInterrupt:
        warn("Stopped watching.")
    return 0


def _carry_out(args: argparse.Namespace, make_plan: Callable[[Request], Plan]) -> int:
    def attempt() -> Plan:
        with progress_bar() as progress:
            plan = make_plan(_request(args, progress))
            if args.dry_run or plan.is_empty:
                return plan
            from lorefold.changes.writing.commit import commit

            return commit(plan, progress)

    try:
        plan = attempt()
    except StalePlan:  # another writer got in between
        plan = attempt()
    args.plan, report = plan, Report(plan)
    if args.json:
        print_json({**plan.to_json(), **({"ingest": None, "dryRun": True} if args.dry_run else {})})
    else:
        _print_outcome(report, args.dry_run)
    if report.exit_status == 2:
        warn("Nothing could be imported." if plan.items else "There is nothing in the input. Is it the right folder?")
    return report.exit_status


def _print_outcome(report: Report, dry_run: bool) -> None:
    plan = report.plan
    if dry_run and plan.chunks:
        from lorefold.changes.diff import plan_diff

        say(plan_diff(plan) + "\n")
    if plan.command == "sync" and not plan.items:
        say("There is no source to sync. `lorefold import` remembers each file and folder that it is given.")
        return
    say("\n".join(report.summary()))
    if dry_run:
        say("\nDry run: nothing was changed. Leave out --dry-run to go ahead.")
    elif plan.ingest:
        shown = _shortest(plan.root)
        say(f"\nWorld:  {shown}\nReport: {Path(shown, report.path).with_suffix('.html')}\n\nNext:")
        print_table(_next_steps(plan, shown), "  ")


def _next_steps(plan: Plan, world: str) -> list[tuple[str, str]]:
    quoted = f'"{world}"' if " " in world else world
    flag = "" if find_world(Path.cwd()) == plan.root else f" -w {quoted}"
    steps = {"serve": "look through the world in your browser"}
    if plan.reviews:
        steps["review"] = f"answer {count_of(len(plan.reviews), 'question')}, now or later"
    if plan.command != "sync":
        steps["sync"] = "bring in later changes to these files"
    steps["undo"] = "take this back"
    return [(f"lorefold {command}{flag}", purpose) for command, purpose in steps.items()]


def _shortest(path: Path) -> str:
    return str(path.relative_to(Path.cwd())) if path.is_relative_to(Path.cwd()) else str(path)
