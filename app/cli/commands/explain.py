"""`explain`: why a chunk is as it is, or what an import makes of one file."""

from __future__ import annotations

import argparse
from dataclasses import asdict
from pathlib import Path

from lorefold.changes.explanation import Account, Explanation, Value, explain
from lorefold.cli.console import print_json, print_table, say
from lorefold.cli.opening import open_store
from lorefold.world.text import clip


def register(_name: str, parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("slug", nargs="?", metavar="SLUG", help="a chunk's name, alias or slug")
    what.add_argument("--item", type=Path, metavar="PATH", help="read this file again, and print every decision")
    parser.set_defaults(run=_explain)


def _explain(args: argparse.Namespace) -> int:
    if args.item:
        return _explain_item(args)
    found = explain(open_store(args), args.slug)
    if args.json:
        changes = [{"id": c.id, "time": c.time, "command": c.command, "title": c.title} for c in found.changes]
        print_json({**asdict(found), "changes": changes})
    else:
        _print(found)
    return 0


def _explain_item(args: argparse.Namespace) -> int:
    from lorefold.ingest.decisions import decisions_for  # loads every reader, which a slug does not need

    found = decisions_for(open_store(args), args.item)
    if args.json:
        print_json(asdict(found))
        return 0
    say(f"{found.item}, of the source {found.source}" + (f": {found.status}, {found.reason}" if found.reason else ""))
    for each in found.decisions:
        heading = f'{each.question}? {each.answer} ({each.confidence:.0%})  "{clip(each.about, 80)}"  {each.locator}'
        say(("\n" if each.question == "thing" else "  ") + heading.rstrip())
        for reason in each.reasons:
            say(f"      {reason}")
    return 0


def _print(found: Explanation) -> None:
    say(f"{found.name} ({found.type})  {found.path}")
    say("\nSources" if found.sources else "\nNo remembered source claims it.")
    numbers: dict[str, int] = {}
    for account in found.sources:
        _print_account(account, numbers.setdefault(account.citation, len(numbers) + 1))
    say("\nValues")
    first = found.changes[0].id if found.changes else ""
    print_table([(value.part, _origin(value, numbers, first), value.words) for value in found.values], "  ")
    sections = {
        "Changes": [(change.id, change.title or change.command) for change in found.changes],
        "Open reviews": [(review.id, review.question) for review in found.reviews],
        "Decisions": [(answer, question) for question, answer in found.decisions],
    }
    for heading, rows in sections.items():
        if rows:
            say(f"\n{heading}")
            print_table(rows, "  ")


def _print_account(account: Account, number: int) -> None:
    told = f'as "{account.name}"' if account.item else "only linked to"
    say(f"  [{number}] {account.citation}, {told}, since {account.ingest}" + "; no longer there" * account.gone)
    notes = {
        "a chunk because": "; ".join(account.thing_evidence),
        "type": "; ".join(account.type_evidence),
        "identity": account.identity,
        "edited, deleted or overruled": ", ".join(account.overruled),
    }
    for label, note in notes.items():
        if note:
            say(f"      {label}: {note}")


def _origin(value: Value, numbers: dict[str, int], first: str) -> str:
    cited = [f"[{numbers[by]}]" + ("" if ingest == first else f" {ingest}") for by, ingest in value.claimed_by.items()]
    return " ".join(["by hand"] * value.by_hand + cited + ["(a guess)"] * value.guessed) or "default"
