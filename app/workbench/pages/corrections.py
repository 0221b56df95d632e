"""The corrections that every later import obeys: rules, and chunks that were skipped or deleted."""

from __future__ import annotations

from lorefold.changes.ledger.source_commands import left_out, plan_restore
from lorefold.changes.plan import Plan, StalePlan
from lorefold.changes.settings.rules import load_rules, plan_remove_rule
from lorefold.workbench.open_world import Snapshot
from lorefold.workbench.routing import Json, PageRequest, changing, looking


def _corrections(world: Snapshot, _: PageRequest) -> Json:
    skipped = {entry.slug: entry for entry in left_out(world.store) if not entry.is_cluster}
    return {
        "rules": [rule.to_json() for rule in load_rules(world.store)],
        "skipped": [{"slug": slug, "name": entry.name, "source": entry.source} for slug, entry in skipped.items()],
    }


def _lift(world: Snapshot, asked: PageRequest) -> Plan:
    """A rule is known by what it says, since its number changes when an earlier one is lifted."""
    if slug := asked.text("slug"):
        return plan_restore(world.store, [slug])
    for number, rule in enumerate(load_rules(world.store), 1):
        if rule.to_json() == asked.values.get("rule"):
            return plan_remove_rule(world.store, number)
    raise StalePlan("The list of corrections")


ROUTES = [looking("corrections", _corrections), changing("corrections/lift", _lift)]
