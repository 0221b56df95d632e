"""The chunks of an import's plan, in the groups that a person should look over before applying it."""

from __future__ import annotations

import re
from functools import cached_property

from lorefold.changes.diff import plan_diff
from lorefold.changes.ledger.entries import LedgerEntry, closed_entries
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
_BOOKKEEPING = re.compile(r".  (?:- id|  id|  source|  locator|  ingest): ")


class PlannedChunks:
    def __init__(self, store: Store, plan: Plan, source: str, corrected: set[str]) -> None:
        self._corrected = corrected
        self._store, self._plan, self._source = store, plan, source
        self._changes = {change.after.slug: change for change in plan.chunks if change.after}
        self._deleted = {chunk.slug: chunk for chunk in plan.deleted}

    @cached_property
    def doubts(self) -> dict[str, list[str]]:
        """By slug: what Review will ask, the least sure first, and then the other new chunks whose type is a guess."""
        doubts: dict[str, list[str]] = {}
        for review in sorted(self._plan.reviews, key=lambda review: -review.detail.get("doubt", 1)):
            for slug in _asked_about(review):
                doubts.setdefault(slug, []).append(without_commands(review.question))
        new = {chunk.slug for chunk in self._plan.created if not chunk.stub} - self._corrected
        for entry in sorted(self._entries, key=lambda entry: entry.slug):
            if entry.rivals and entry.slug in new and not entry.is_mention:
                doubts.setdefault(entry.slug, [f"Its type is a guess. It may be {' or '.join(entry.rivals[:2])}."])
        return doubts

    @cached_property
    def groups(self) -> dict[str, list[Chunk]]:
        missing = {
            slug for each in self._plan.reviews if each.kind in ("removed", RENAMED) for slug in _asked_about(each)
        }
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
        """The headings of each item's lists."""
        headings: dict[str, set[str]] = {}
        for entry in self._entries:
            if entry.shape == "list" and entry.section:
                headings.setdefault(entry.item, set()).add(entry.section.rpartition(" > ")[2])
        return {item: sorted(found) for item, found in headings.items()}

    @cached_property
    def _entries(self) -> list[LedgerEntry]:
        """Those in the ledger's files that the plan writes."""
        return [
            entry
            for path, content in self._plan.files.items()
            if path.startswith(f"{ledger_folder(self._source)}/claims") and isinstance(content, bytes)
            for entry in closed_entries(self._source, "\n".join(record_lines(content.decode())), path)
        ]

    def shown(self, chunk: Chunk) -> Json:
        """A cluster goes with its subject, so it is not corrected on its own."""
        change = self._changes.get(chunk.slug)
        diff = plan_diff(Plan(self._plan.root, "", chunks=[change])).split("\n")[3:] if change and change.before else []
        diff = [line for line in diff if not _BOOKKEEPING.match(line)]
        more = len(diff) - _MOST_DIFF_LINES
        return {
            **in_full(chunk),
            "new": bool(change and not change.before),
            "updated": bool(change and change.before),
            "deleted": chunk.slug in self._deleted,
            "correctable": bool(change and not chunk.subject),
            "doubts": self.doubts.get(chunk.slug, []),
            "diff": diff[:_MOST_DIFF_LINES] + [f" and {more:,} more lines"] * (more > 0),
        }

    def _chunk(self, slug: str) -> Chunk | None:
        if slug in self._changes:
            return self._changes[slug].after
        return self._store.chunk(slug) if slug in self._store.catalog.by_slug else None


def _asked_about(review: Review) -> tuple[str, ...]:
    return review.slugs[:1] if review.kind == RENAMED else review.slugs
