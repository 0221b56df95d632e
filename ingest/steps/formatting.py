"""The steps that take each Draft alone, so that a large source shares them with workers."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from lorefold.decide.kinds.weighing import Typing
from lorefold.decide.lexicon import world_lexicon
from lorefold.ingest.annotate.user_rules import UserRules
from lorefold.ingest.steps.reading import failure_reason
from lorefold.mappers.candidate import Candidate
from lorefold.mappers.draft import Draft, Notice
from lorefold.mappers.formatting import Formatter, Read
from lorefold.mappers.migration import world_migrations
from lorefold.mappers.typing import Entry, entry_of
from lorefold.world.pool import Pool
from lorefold.world.profile import Profile
from lorefold.world.store import Store

# Work is counted in letters of text.
_A_DRAFT = 1000
_WORTH_A_WORKER = 2000 * _A_DRAFT
_BATCH = 100 * _A_DRAFT


class Formatted(NamedTuple):
    """A Draft's Candidate, or else why it has none."""

    item: str
    candidate: Candidate | None
    notices: list[Notice]
    failure: str = ""


class _Tools(NamedTuple):
    formatter: Formatter
    ruling: UserRules


def formatter_for(store: Store) -> Formatter:
    return Formatter(world_lexicon(store), world_migrations(store), False, store.profile.systems)


def formatting_pool(store: Store, ruling: UserRules) -> Pool[_Tools]:
    """It has no workers until they are hired."""
    return Pool(0, _tools_at, store.root, store.profile, ruling)


def workers_for(things: int, letters: int, jobs: int) -> int:
    return min(jobs - 1, (things * _A_DRAFT + letters) // _WORTH_A_WORKER)


def weigh_drafts(
    pool: Pool[_Tools], formatter: Formatter, ruling: UserRules, reads: list[Read]
) -> Iterator[Entry | str]:
    """In order, what each Draft shows of its type, or else why that could not be told."""
    weighed = pool.share(_weigh, _Tools(formatter, ruling), [read.draft for read in reads], _BATCH, _work_in)
    return (rest if isinstance(rest, str) else Entry(read, *rest) for read, rest in zip(reads, weighed, strict=True))


def format_drafts(
    pool: Pool[_Tools], formatter: Formatter, ruling: UserRules, typed: list[tuple[Draft, Typing]]
) -> Iterator[Formatted]:
    """In order. The list is used up."""
    return pool.share(_format, _Tools(formatter, ruling), typed, _BATCH, lambda each: _work_in(each[0]))


def _work_in(draft: Draft) -> int:
    return _A_DRAFT + sum(len(passage.text) for passage in draft.passages)


def _tools_at(root: Path, profile: Profile, ruling: UserRules) -> _Tools:
    return _Tools(formatter_for(Store(root, profile)), ruling)


def _weigh(tools: _Tools, draft: Draft) -> tuple[Any, ...] | str:
    """The Entry without its `read`, which the caller has."""
    try:
        return entry_of(tools.formatter.resume(draft))[1:]
    except Exception as error:
        return failure_reason(error)


def _format(tools: _Tools, typed: tuple[Draft, Typing]) -> Formatted:
    (formatter, ruling), (draft, typing) = tools, typed
    formatter.keep_stats, formatter.notices = bool(ruling.options.of(draft.item).keep_stats), []
    try:
        candidate = formatter.finish(formatter.typed(formatter.resume(draft), typing))
        ruling.anchor(candidate, draft)
    except Exception as error:
        return Formatted(draft.item, None, formatter.notices, f"{draft.name}: {failure_reason(error)}")
    return Formatted(draft.item, candidate, formatter.notices)
