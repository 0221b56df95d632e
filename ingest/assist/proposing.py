"""Asks the model about each stretch of prose once, remembers what it said, and lays that over the rules' findings."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from lorefold.ingest.assist.answers import Proposal, ask_about, comparable
from lorefold.ingest.assist.endpoint import AssistError, Endpoint
from lorefold.ingest.atomizers.atomizer import Context
from lorefold.ingest.atomizers.prose.lines import Line, passage_lines
from lorefold.ingest.atomizers.prose.transcript import speakers_of
from lorefold.mappers.draft import Draft, Hint, Notice
from lorefold.mappers.name_links import link_names
from lorefold.mappers.refs import if_known
from lorefold.world.chunk import SUMMARY_LIMIT
from lorefold.world.digest import digest
from lorefold.world.names import name_key
from lorefold.world.text import clip

MEMORY = "assist"
_STRETCH = 2400  # characters, which leaves a small model room to answer
_MOST_FAILURES = 2  # in a row, after which the server is left alone
_NOT_PROPOSED = ("session", "map")
_NEVER_NAMES = ("function_words", "game_terms", "not_names", "topics")


def propose(drafts: list[Draft], context: Context, endpoint: Endpoint | None) -> list[Draft]:
    """New Drafts; the given ones are edited in place. With no endpoint, only remembered answers are used."""
    answers, overlay = _CachedAnswers(context, endpoint), _Overlay(drafts, context)
    texts = [draft for draft in drafts if draft.passages and (draft.shape == "prose" or draft.is_page)]
    for item, group in groupby(sorted(texts, key=lambda draft: draft.item), lambda draft: draft.item):
        lines = [line for draft in group for line in passage_lines(draft, context.lexicon) if not line.is_aside]
        for stretch in _stretches(lines):
            for proposal in answers.answer(item, " ".join(line.text for line in stretch)):
                overlay.apply(proposal, stretch)
    answers.remember({draft.item for draft in drafts})
    return overlay.made


def _stretches(lines: list[Line]) -> Iterator[list[Line]]:
    stretch: list[Line] = []
    size = 0
    for line in lines:
        if stretch and size + len(line.text) > _STRETCH:
            yield stretch
            stretch, size = [], 0
        stretch.append(line)
        size += len(line.text) + 1
    if stretch:
        yield stretch


class _CachedAnswers:
    """The source's memory holds, by item and by the digest of a stretch, the model's name and what it proposed."""

    def __init__(self, context: Context, endpoint: Endpoint | None) -> None:
        self.context = context
        self.endpoint = endpoint
        self.types = [type_id for type_id in context.lexicon.types if type_id not in _NOT_PROPOSED]
        self._before = context.memory.get(MEMORY, {})
        self._now: dict[str, dict[str, object]] = {}
        self._failures = 0
        self._is_reported = False

    def answer(self, item: str, text: str) -> list[Proposal]:
        key, endpoint = digest(text, 16), self.endpoint
        entry = self._before.get(item, {}).get(key)
        if endpoint and (entry is None or entry["model"] != endpoint.model) and self._failures < _MOST_FAILURES:
            try:
                entry = {"model": endpoint.model, "found": list(map(list, ask_about(text, self.types, endpoint)))}
                self._failures = 0
            except AssistError as error:
                self._fail(item, error)
        if entry is None:
            return []
        self._now.setdefault(item, {})[key] = entry
        return [Proposal(*values) for values in entry["found"]]

    def remember(self, read: set[str]) -> None:
        kept = {item: entries for item, entries in self._before.items() if item not in read} | self._now
        if kept or MEMORY in self.context.memory:
            self.context.memory[MEMORY] = dict(sorted(kept.items()))

    def _fail(self, item: str, error: AssistError) -> None:
        self._failures += 1
        if not self._is_reported:
            text = f"the model was of no use: {error}. Where it gave no answer, the rules alone found the names"
            self.context.notices.append(Notice("assist", item, text))
        self._is_reported = True


class _Overlay:
    """A model adds what the rules missed, and settles what they only guessed. It overrules nothing that is stated."""

    def __init__(self, drafts: list[Draft], context: Context) -> None:
        self.context = context
        self.made: list[Draft] = []
        self._players = {key for draft in drafts for key in speakers_of(draft)}
        self._named: dict[str, list[Draft]] = {}
        for draft in drafts:
            for name in (draft.name, *(alias.name for alias in draft.aliases)):
                self._named.setdefault(name_key(name), []).append(draft)

    def apply(self, proposal: Proposal, stretch: list[Line]) -> None:
        key = name_key(proposal.name)
        naming = [line for line in stretch if proposal.name in comparable(line.text)]
        quoted = (
            line for line in naming if (text := comparable(line.text)) in proposal.quote or proposal.quote in text
        )
        line = next(quoted, None)
        if line is None or key in self._players or any(key in line.words.lexicon.words(n) for n in _NEVER_NAMES):
            return
        if key not in self._named:
            self._named[key] = [self._stub(proposal, line, all(other.is_secret for other in naming))]
            self.made += self._named[key]
        for draft in self._named[key]:
            if draft.stub and draft.shape == "prose":
                self._enrich(draft, proposal, line)

    def _stub(self, proposal: Proposal, line: Line, is_secret: bool) -> Draft:
        origin = line.draft
        known = next(iter(self.context.known.get(name_key(proposal.name), ())), None)
        is_summary = not known and line.fact.status != "hearsay" and is_secret == line.is_secret
        return Draft(
            known.name if known else proposal.name,
            item=origin.item,
            locator=line.fact.locator,
            hints=[Hint("declared", known.type)] if known else [],
            summary=clip(line.text, SUMMARY_LIMIT) if is_summary else "",
            canon_level=origin.canon_level,
            era=origin.era,
            language=origin.language,
            secret=is_secret,
            stub=True,
            shape="prose",
        )

    def _enrich(self, draft: Draft, proposal: Proposal, line: Line) -> None:
        draft.withheld = ""
        if all(hint.basis == "context" for hint in draft.hints):
            draft.hints = [Hint("context", proposal.type), Hint("fallback", proposal.type)]
        if draft.item == line.draft.item and line.text not in line.draft.lent:
            line.draft.lent.add(line.text)
            if line.fact.text != draft.summary:
                draft.facts.append(replace(line.fact))
        ref = if_known(draft.name)
        if line.passage and f"[[{ref.target}|" not in line.passage.text:
            line.passage.text = link_names(line.passage.text, {proposal.name: ref})
