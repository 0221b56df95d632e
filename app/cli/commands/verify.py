"""`verify`: the sweeps, and the repairs that are certain."""

from __future__ import annotations

import argparse
from pathlib import Path

from lorefold.cli.console import print_json, say, warn
from lorefold.cli.opening import open_store
from lorefold.ingest.checks import all_findings
from lorefold.verify.reports import FORMATS, Report
from lorefold.world.store import Store


def register(_name: str, parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--fix", action="store_true", help="make the repairs that are certain, then check again")
    what.add_argument("--staged", action="store_true", help="check what git is about to commit")
    parser.add_argument("--dry-run", action="store_true", help="with --fix, show the repairs and change nothing")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--format", choices=FORMATS, default="text", help="the form of the report (default: text)")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    store = open_store(args)
    folder, repairs = _folder_from_here(store.root), {}
    if args.fix:
        repairs = _fix(store, args)
        store = store if args.dry_run else Store(store.root)
    if args.staged:
        from lorefold.verify.staged import staged_store

        with staged_store(store.root) as staged:
            report = Report(all_findings(store, staged), len(staged.chunk_paths), args.strict, folder)
    else:
        report = Report(all_findings(store), len(store.chunk_paths), args.strict, folder)
        if not args.dry_run:
            store.save_cache()
    if args.json or args.format == "json":
        print_json({**report.to_json(), **repairs})
    else:
        say(FORMATS[args.format](report))
    return 0 if report.ok else 1


def _fix(store: Store, args: argparse.Namespace) -> dict[str, object]:
    from lorefold.changes.diff import plan_diff
    from lorefold.changes.review.repairs import plan_repairs
    from lorefold.changes.writing.commit import commit

    plan = plan_repairs(store)
    tell = say if args.format == "text" and not args.json else warn
    if not args.dry_run:
        commit(plan)
    elif not plan.is_empty:
        tell(f"{plan_diff(plan)}\n")
    for notice in plan.notices:
        tell(f"{'would mend' if args.dry_run else 'mended'} {notice.item}: {notice.text}")
    return {"ingest": plan.ingest, "fixed": [{"code": n.code, "path": n.item, "message": n.text} for n in plan.notices]}


def _folder_from_here(root: Path) -> str:
    here = Path.cwd()
    return f"{root.relative_to(here).as_posix()}/" if root != here and root.is_relative_to(here) else ""
