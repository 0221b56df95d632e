"""Transcription tools save one recording in several formats. Only the one that says most about it is kept."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from lorefold.ingest.atomizers.prose.transcript import is_transcript
from lorefold.ingest.document import Document, Paragraph
from lorefold.ingest.items import Item, wanted_mark
from lorefold.ingest.readers.transcripts.turns import SUFFIXES, Turn, turn_of
from lorefold.ingest.steps.reading import Task, TaskRunner
from lorefold.ingest.steps.source_run import SourceRun

_WORD = re.compile(r"\w+")
_LEAST_SHARE = 0.9  # of the words; a shorter text is an excerpt that someone made


def skip_copies(run: SourceRun) -> None:
    """The better file need not be among those being read, so a sync decides as a first import does."""
    tree, copies = run.setup.tree, set()
    for document in run.documents:
        item = tree.by_path[document.item]
        if item.suffix not in SUFFIXES or item.path in run.bundled:
            continue
        names = [item.stem + suffix for suffix in SUFFIXES[: SUFFIXES.index(item.suffix)]]
        rivals = [rival for name in names for rival in tree.named(name)]
        if rivals or is_transcript(document):
            result = run.results[item.path]
            result.uses = sorted({*result.uses, *map(wanted_mark, names)})
        if better := next((rival for rival in rivals if _holds(run, rival, document)), None):
            run.settle(item.path, "skipped", f"the same recording is read from a {better.suffix} file of that name")
            copies.add(item.path)
    run.documents = [document for document in run.documents if document.item not in copies]


def _holds(run: SourceRun, rival: Item, copy: Document) -> bool:
    """Whether it is a transcript with every word and speaker of the copy, and would show none of its secrets."""
    if rival.is_hidden or run.ruling.skips(rival.path) or copy.secret:
        return False
    [unit] = TaskRunner(run.setup.tree).read([Task((rival.path,))])
    whole = [turn for other in unit.reading.documents if is_transcript(other) for turn in _turns(other)]
    if not whole:
        return False
    own = _turns(copy) if is_transcript(copy) else [Turn("", run.setup.tree.by_path[copy.item].text(), "")]
    is_as_full = {turn.speaker for turn in own} <= {"", *(turn.speaker for turn in whole)}
    words, all_words = _words(own), _words(whole)
    is_alike = words <= all_words and words.total() >= _LEAST_SHARE * all_words.total()
    return is_as_full and is_alike and not any(block.secret for block in copy.blocks)


def _turns(document: Document) -> list[Turn]:
    return [turn_of(block) for block in document.blocks if isinstance(block, Paragraph)]


def _words(turns: Iterable[Turn]) -> Counter[str]:
    return Counter(_WORD.findall(" ".join(turn.text for turn in turns)))
