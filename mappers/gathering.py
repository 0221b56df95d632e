"""Makes a note about the game one section of a chunk that such notes share."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Literal

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import SECTION_JOINER
from lorefold.decide.words.cues import TELLING, Surroundings
from lorefold.decide.words.spans import Span, tokens_of
from lorefold.decide.words.words import Words, words_in
from lorefold.mappers.candidate import Candidate
from lorefold.mappers.draft import RELATED, Draft
from lorefold.mappers.migration import Migration
from lorefold.mappers.properties import Migrated, as_passages
from lorefold.world.chunk import Passage
from lorefold.world.text import plain

Edited = Literal["", "page", "part"]  # what a person has worked on, of the chunks that a note gave before

SHARED_NAME = ": Notes on the game"  # after that of a source or folder
_TAG = "notes"
_BY_NAME = re.compile(r"\[\[name:[^][]*\]\]")
_REACH = 120  # characters on each side of a link
_SUMMARY = "Rules, plans, indexes and other notes that are about no one thing of the world."


def is_gathering(name: str) -> bool:
    """The ledger and the catalog know a chunk by its name, so that is the mark."""
    return name.endswith(SHARED_NAME)


def may_gather(draft: Draft) -> bool:
    """Whoever sees one note would see the others, so one that is secret or shown to players stays apart."""
    return is_gathering(draft.gathered_in) and not (draft.secret or draft.revealed)


def make_few_stubs(draft: Draft, lexicon: Lexicon) -> None:
    """Its links find what exists, and make only what is spoken of as a thing, as in "the continent of [[Dun]]"."""
    words = words_in(lexicon)
    for passage in draft.passages:
        passage.text = _BY_NAME.sub(
            lambda link: link[0] if _is_spoken_of(link, words) else _if_known(link[0]), passage.text
        )


def _is_spoken_of(link: re.Match[str], words: Words) -> bool:
    start, end = link.span()
    before, after = link.string[max(0, start - _REACH) : start], link.string[end : end + _REACH]
    parts = (before.rpartition("\n")[2], link[0], after.partition("\n")[0])
    ahead, name, behind = (tokens_of(plain(part), words.lexicon.language) for part in parts)
    if all(words.is_ordinary(token.text) for token in name):
        return False
    around = Surroundings([*ahead, *name, *behind], Span(len(ahead), len(ahead) + len(name)), words)
    return any(cue.weight >= TELLING and cue.kind.type not in ("lore", "spell") for cue in around.cues())


def _if_known(text: str) -> str:
    return text.replace("[[name:", "[[maybe:")


def as_section(candidate: Candidate, draft: Draft, migrated: Migrated, migration: Migration) -> Candidate:
    chunk, at = candidate.chunk, draft.locator
    lines = [f"![]({chunk.image})"] * bool(chunk.image) + [draft.summary] * (not draft.summary_composed)
    said = {**chunk.fields, "era": draft.era, "setting": draft.setting}
    lines += [f"**{name.capitalize()}:** {value}" for name, value in said.items() if value != ""]
    lead = [Passage("\n\n".join(filter(None, lines)), locator=at)] if any(lines) else []
    if draft.tags:  # players never see an author's own tags
        lead.append(Passage(f"**Tags:** {', '.join(draft.tags)}", locator=at, secret=True))
    lead += [Passage(fact.text, locator=at, secret=fact.secret) for fact in draft.facts]
    lead += [Passage(f"**Also called:** {each.name}", locator=at, secret=each.secret) for each in chunk.aliases]
    details = as_passages([*(prop for _, prop in migrated.facts), *migrated.details], "Details", migration)
    for passage in (*lead, *details, *migrated.stats):
        passage.text = _if_known(passage.text)
    chunk.passages = [
        replace(passage, section=SECTION_JOINER.join(filter(None, (draft.name, passage.section))))
        for passage in (*lead, *draft.passages, *details, *migrated.stats)
    ]
    chunk.name, chunk.summary, chunk.tags = draft.gathered_in, _SUMMARY, [_TAG]
    chunk.aliases, chunk.fields, chunk.image, chunk.era, chunk.canon_level, chunk.setting = [], {}, "", "", "", ""
    own = (link for link in candidate.links if not link.is_filing)
    candidate.links, candidate.is_page = [replace(link, role=RELATED) for link in own], False
    candidate.recall_tags, candidate.source_id, candidate.other_ids, candidate.summary_composed = [_TAG], "", [], True
    return candidate
