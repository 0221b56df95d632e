"""Reads files as an import would, up to the point where their things are typed. Nothing is written."""

from __future__ import annotations

from pathlib import Path

from lorefold.changes.batch import Batch
from lorefold.changes.ledger.sources import Source
from lorefold.changes.settings.corrections import corrections_for
from lorefold.changes.settings.rules import load_rules
from lorefold.ingest.files.inventory import take_inventory
from lorefold.ingest.request import Request
from lorefold.ingest.steps.extraction import drafts_of, read_items
from lorefold.ingest.steps.formatting import formatting_pool
from lorefold.ingest.steps.reading import runner_for
from lorefold.ingest.steps.source_run import SourceRun, SourceSettings
from lorefold.mappers.typing import Entry
from lorefold.world.store import Store


def read_on_trial(store: Store, source: Source, location: Path) -> tuple[SourceRun, list[Entry]]:
    """The whole source is read, since each thing is judged beside the rest."""
    tree = take_inventory(location, store.root).tree(source.name)
    batch = Batch(source.name, location, source.options, memory=dict(source.memory))
    wanted = set(tree.by_path)
    corrections = corrections_for(store, source.name)
    citations = set(map(batch.citation, wanted))
    rules, runner = list(load_rules(store)), runner_for(store, tree, batch.memory)
    setup = SourceSettings(store, tree, source.options, rules, corrections, batch.memory, citations, runner)
    request = Request()
    run = SourceRun(setup, request.progress)
    read_items(run, request, wanted, set())
    return run, run.entries(drafts_of(run, request, wanted), formatting_pool(store, run.ruling))
