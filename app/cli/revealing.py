"""How a command that tells the players something ends: it says all that they can now read."""

from __future__ import annotations

import argparse
from collections.abc import Callable

from lorefold.changes.lifecycle.reveal_records import world_after
from lorefold.changes.plan import Plan
from lorefold.cli.console import say
from lorefold.cli.planning import carry_out
from lorefold.views.audience.news import News, made_visible
from lorefold.world.store import Store
from lorefold.world.text import count_of

_MOST_SPELT_OUT = 20  # new chunks


def carry_out_reveal(planner: Callable[[Store], Plan], args: argparse.Namespace) -> int:
    news: list[News] = []

    def plan_and_compare(store: Store) -> Plan:
        plan = planner(store)
        news[:] = made_visible(store, world_after(store, plan))
        plan.details["visible"] = [each.to_json() for each in news]
        return plan

    status = carry_out(plan_and_compare, args)
    if news and not args.json:
        say_news("The players would read:" if args.dry_run else "The players can now read:", news)
    return status


def say_news(title: str, news: list[News]) -> None:
    """A line with `+` is one that they gain, and one with `-` is wording that it replaces or that goes."""
    say(title)
    is_bulk = sum(each.is_new for each in news) > _MOST_SPELT_OUT
    for each in news:
        if not each.is_new:
            say(f"  {each.name} ({each.slug})")
        elif is_bulk:
            say(f"  {each.added[0].text}, new, {count_of(len(each.added), 'line')}")
            continue
        else:
            say(f"  {each.added[0].text}, new")
        for sign, lines in (("-", each.removed), ("+", each.added[each.is_new :])):
            for line in lines:
                say(f"    {sign} {line.text}")
    if is_bulk:
        say("`lorefold show NAME --players` gives the lines of a new chunk, and `--json` lists them all.")
