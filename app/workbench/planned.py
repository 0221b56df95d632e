"""The chunks of an import's plan, in the groups that a person should look over before applying it."""

from __future__ import annotations

from functools import cached_property

from lorefold.changes.diff import plan_diff
from lorefold.changes.ledger.entries import closed_entries
from lorefold.changes.ledger.records import record_lines
from lorefold.changes.ledger.sources import ledger_folder
from lorefold.changes.plan import Plan, Review
from lorefold.changes.review.reviews import RENAMED
from lorefold.workbench.routing import Json
from lorefold.workbench.shown import in_full
from lorefold.workbench.wording import without_commands
from lorefold.world.chunk import Chunk
from lorefold.world.store import Store

_MOST_DIFF_LINES = 200


class PlannedChunks:
    def __init__(self, store: Store, plan: Plan, source: str) -> None:
        self._store, self._plan, self._source = store, plan, source
        self._changes = {change.after.slug: change for change in plan.chunks if change.after}
        self._deleted = {chunk.slug: chunk for chunk in plan.deleted}

    @cached_property
    def doubts(self) -> dict[str, list[Review]]:
        """By slug, the least sure first."""
        doubts: dict[str, list[Review]] = {}
        for review in sorted(self._plan.reviews, key=lambda review: -review.detail.get("doubt", 1)):
            for slug in review.slugs[:1] if review.kind == RENAMED else review.slugs:
                doubts.setdefault(slug, []).append(review)
        return doubts

    @cached_property
    def groups(self) -> dict[str, list[Chunk]]:
        missing = {slug for slug, asked in self.doubts.items() if any(r.kind in ("removed", RENAMED) for r in asked)}
        retired = {slug for slug, change in self._changes.items() if change.after and change.after.is_retired}
        leaving = missing | retired | self._deleted.keys()
        slugs = {
            "doubtful": [slug for slug in self.doubts if slug not in leaving],
            "removals": sorted(leaving),
            "updated": [chunk.slug for chunk in self._plan.updated if chunk.slug not in leaving],
            "stubs": [chunk.slug for chunk in self._plan.created if chunk.stub],
        }
        return {name: list(filter(None, map(self._chunk, group))) for name, group in slugs.items()}

    @cached_property
    def lists(self) -> dict[str, list[str]]:
        """The headings of each item's lists, as the ledger will have them."""
        headings: dict[str, dict[str, None]] = {}
        for path, content in self._plan.files.items():
            if path.startswith(f"{ledger_folder(self._source)}/claims") and isinstance(content, bytes):
                for entry in closed_entries(self._source, "\n".join(record_lines(content.decode())), path):
                    if entry.shape == "list" and entry.section:
                        headings.setdefault(entry.item, {})[entry.section.rpartition(" > ")[2]] = None
        return {item: sorted(found) for item, found in headings.items()}

    def shown(self, chunk: Chunk) -> Json:
        """A cluster goes with its subject, so it is not corrected on its own."""
        change = self._changes.get(chunk.slug)
        diff = plan_diff(Plan(self._plan.root, "", chunks=[change])).split("\n")[2:] if change and change.before else []
        more = len(diff) - _MOST_DIFF_LINES
        return {
            **in_full(chunk),
            "new": bool(change and not change.before),
            "deleted": chunk.slug in self._deleted,
            "correctable": bool(change and not chunk.subject),
            "doubts": [without_commands(review.question) for review in self.doubts.get(chunk.slug, ())],
            "diff": diff[:_MOST_DIFF_LINES] + [f" and {more:,} more lines"] * (more > 0),
        }

    def _chunk(self, slug: str) -> Chunk | None:
        if slug in self._changes:
            return self._changes[slug].after
        return self._store.chunk(slug) if slug in self._store.catalog.by_slug else None
