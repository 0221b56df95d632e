"""Fits the weights by which a heading, bullet, bold opener or table row is taken for a thing.

    uv run --group train python -m training.titles CAMPAIGNS

`CAMPAIGNS` holds a folder of files for each author. Each is split as an import splits it: whole, some of its notes
alone, and its filed notes as one document. A title that was weighed is an example if it has a label in
`title_labels.txt` or names a filed note. The figures are those of five folds by author.
"""

from __future__ import annotations

import argparse
import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from threadpoolctl import threadpool_limits

from lorefold.decide.decision import Decision, by_rule
from lorefold.decide.lexicon import world_lexicon
from lorefold.decide.things.titles import Standing, Title, TitleScorer
from lorefold.ingest.atomizers.atomize import Atomized, atomize
from lorefold.ingest.atomizers.atomizer import Context
from lorefold.ingest.document import Document
from lorefold.ingest.pipeline import survey
from lorefold.ingest.request import Request
from lorefold.world.digest import digest
from training.campaigns import Campaign, Note, campaigns_in, write_notes
from training.things import BUILT_IN, OUT, Example, Run, label_key, labels_in, train

LABELS = Path(__file__).with_name("title_labels.txt")
_NOTES_ALONE = 8  # of each campaign
_NOTES_IN_ONE = 40
_TITLED_LINE = re.compile(r"^(?:#+ |(?:[-*] )?\*\*)", re.M)


def sources_of(campaign: Campaign, folder: Path, scratch: Path) -> Iterator[Path]:
    yield folder
    notes = sorted(campaign.notes, key=lambda note: digest(note.path, 8))
    titled = (note for note in notes if len(_TITLED_LINE.findall(note.text)) >= 3 and len(note.text) < 30_000)
    for note in sorted(titled, key=lambda note: bool(note.types))[:_NOTES_ALONE]:
        yield folder / note.path
    filed = list(filter(_is_filed, notes))
    if len(filed) > _NOTES_ALONE:
        yield write_notes(scratch, replace(campaign, notes=filed[:_NOTES_IN_ONE]).forms()["bible"])


def labels_of(campaign: Campaign) -> Iterator[str]:
    """The titles that its author's own filing shows to be things."""
    return (label_key(campaign.author, note.name) for note in campaign.notes if _is_filed(note))


def _is_filed(note: Note) -> bool:
    return note.types not in ((), ("session",), ("lore",))


def runs_in(author: str, sources: Sequence[Path], labels: Mapping[str, bool]) -> list[Run]:
    """The labels answer in place of the model, so that what is asked does not depend on the weights at hand."""
    runs = []

    def by_labels(scorer: TitleScorer, titles: Sequence[Title], standing: Standing) -> list[Decision[bool]]:
        doubtful = [title for title in titles if not scorer.ruling(title)]
        rows = zip(doubtful, scorer.features(doubtful, standing), strict=True)
        runs.append(Run("title", author, [Example(title.text, features, scorer.lexicon) for title, features in rows]))
        known = (by_rule(labels.get(label_key(author, title.text), False), "labelled") for title in titles)
        return [scorer.ruling(title) or why for title, why in zip(titles, known, strict=True)]

    def only_split(document: Document, context: Context) -> Atomized:
        return atomize(document, context)._replace(drafts=[])

    with patch.object(TitleScorer, "judge", by_labels), patch("lorefold.ingest.steps.source_run.atomize", only_split):
        for source in sources:
            survey(BUILT_IN, [source], Request(ocr=False, jobs=1))
    return runs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("campaigns", type=Path, help="a folder that holds a folder for each author")
    parser.add_argument("--out", type=Path, default=OUT, help="the folder to write into, in place of decide/")
    parser.add_argument("--cache", type=Path, help="a folder that keeps word vectors between runs")
    args = parser.parse_args()
    campaigns = list(campaigns_in(args.campaigns, world_lexicon(BUILT_IN)))
    labels = {key: True for campaign in campaigns for key in labels_of(campaign)} | labels_in(LABELS)
    with tempfile.TemporaryDirectory() as scratch, threadpool_limits(1):
        runs = []
        for campaign in campaigns:
            sources = sources_of(campaign, args.campaigns / campaign.author, Path(scratch, campaign.author))
            runs += runs_in(campaign.author, list(sources), labels)
        train("title", runs, labels, args.cache or Path(scratch), args.out)


if __name__ == "__main__":
    main()
