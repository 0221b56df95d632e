"""Plans that change no chunk: a new world, and a fresh index."""

from __future__ import annotations

from lorefold.changes.plan import Plan
from lorefold.world import layout
from lorefold.world.errors import LorefoldError
from lorefold.world.index import index_changes
from lorefold.world.profile import render_profile
from lorefold.world.store import Store


def plan_init(store: Store) -> Plan:
    """A new world with the profile that the store was given."""
    if store.exists:
        raise LorefoldError(f"There is a world at {store.root} already. Its settings are in {layout.PROFILE}.")
    plan = Plan(store.root, "init", f"made the world {store.profile.name} in {store.root}", recorded=False)
    plan.new_profile = store.profile
    plan.files[layout.PROFILE] = render_profile(store.profile).encode()
    plan.expects[layout.PROFILE] = None
    return plan


def plan_index(store: Store) -> Plan:
    plan = Plan(store.root, "index", f"rewrote {layout.INDEX}", recorded=False)
    plan.files.update(index_changes(store, store))
    return plan
