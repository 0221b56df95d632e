"""Every decision that an import takes for one file, with all of its reasons."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lorefold.changes.ledger.corrected_types import types_set_by_hand
from lorefold.changes.ledger.sources import identify_source
from lorefold.decide.decision import Decision, by_rule
from lorefold.decide.hearsay import judge_hearsay
from lorefold.ingest.steps.trial import read_on_trial
from lorefold.mappers.formatting import Read
from lorefold.mappers.statements import each_statement
from lorefold.mappers.typing import type_source
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store


@dataclass(frozen=True, slots=True)
class Judged:
    """`question` is thing, type, secret or hearsay. It is asked `about` a name, a section or a sentence."""

    question: str
    about: str
    locator: str
    answer: str
    confidence: float
    reasons: list[str]


@dataclass(frozen=True, slots=True)
class ItemDecisions:
    source: str
    item: str
    status: str
    reason: str
    decisions: list[Judged]


def decisions_for(store: Store, path: Path) -> ItemDecisions:
    """A file of a known source is judged beside the rest of that source, as an import would."""
    path = Path(os.path.abspath(path))
    if not path.is_file():
        raise LorefoldError(f"There is no file at {path}. `--item` takes one file of a source.")
    source, scope = identify_source(store, path, None, set)
    run, entries = read_on_trial(store, source, source.location or path)
    items = [item for item in run.results if not scope or item == scope or item.startswith(f"{scope}/")]
    typings, _ = type_source(entries, run.context.lexicon, types_set_by_hand(store, source.name))
    found: list[Judged] = []
    for entry, typing in zip(entries, typings, strict=True):
        if entry.read.draft.item in items:
            found += _of_thing(entry.read, typing.decision)
    found += [_judged("thing", name, at, why) for item, name, at, why in run.context.refused if item in items]
    status, reason = (run.results[items[0]].status, run.results[items[0]].reason) if items else ("skipped", "hidden")
    return ItemDecisions(source.name, scope or path.name, status, reason, found)


def _of_thing(read: Read, typed: Decision[str]) -> Iterator[Judged]:
    draft = read.draft
    yield _judged("thing", draft.name, draft.locator, draft.why or Decision(True, 1.0))
    yield _judged("type", draft.name, draft.locator, typed)
    hidden = [(draft.name, draft.locator)] if draft.secret else []
    hidden = hidden or [(each.section or draft.name, each.locator) for each in draft.passages if each.secret]
    for about, locator in hidden:
        yield _judged("secret", about, locator, by_rule(True, "marked_in_the_source_or_by_a_rule"))
    for statement in each_statement(read.draft.passages, read.lexicon):
        hedge, confidence, reasons, _ = judge_hearsay(statement.text, read.lexicon)
        if statement.hedge and not hedge:
            yield _judged("hearsay", statement.text, statement.passage.locator, by_rule(True, statement.hedge.reason))
        elif reasons:
            decision = Decision(hedge is not None, confidence, reasons)
            yield _judged("hearsay", statement.text, statement.passage.locator, decision)


def _judged(question: str, about: str, locator: str, decision: Decision[Any]) -> Judged:
    answer = {True: "yes", False: "no"}.get(decision.answer, decision.answer)
    return Judged(question, about, locator, answer, decision.confidence, list(map(str, decision.reasons)))
