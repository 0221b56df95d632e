"""The Candidate: a Draft after formatting, ready to be matched against the world."""

from __future__ import annotations

from dataclasses import dataclass, field

from lorefold.decide.decision import Decision
from lorefold.mappers.draft import Attachment, Doubt, DraftPin, Link
from lorefold.world.chunk import Chunk, Fact, Passage
from lorefold.world.pickling import pickled_by_position


@pickled_by_position
@dataclass(slots=True)
class Candidate:
    """`chunk` lacks a slug, fact ids and provenance, and has no references but those in its passages.

    Those, `links` and `pins` are still unresolved (see `refs`). The chunk's `era` and `canon_level` are empty unless
    the source or the user gave them.
    """

    chunk: Chunk
    item: str
    type_guess: Decision[str]
    recall_tags: list[str]  # for the file name, best first
    locator: str = ""
    shape: str = "typed"
    is_page: bool = False
    section: tuple[str, ...] = ()
    source_id: str = ""
    other_ids: list[str] = field(default_factory=list)
    position: tuple[float, float] | None = None
    links: list[Link] = field(default_factory=list)
    pins: list[DraftPin] = field(default_factory=list)
    media: list[Attachment] = field(default_factory=list)
    summary_composed: bool = False  # made from type and fields, so any author's sentence is better
    summary_fact: Fact | None = None  # the summary's words are nowhere else: keep this if another summary wins
    clusters: list[Candidate] = field(default_factory=list)  # lore chunks whose `subject` is this one
    doubts: list[Doubt] = field(default_factory=list)
    breaches: list[str] = field(default_factory=list)  # values that a template of the world's own refuses
    withheld: str = ""
    shown: bool = False  # the source's own tool shows this page to players, so they follow its present text
    why: Decision[bool] | None = None  # why it is a chunk at all
    language: str = ""
    is_finished: bool = False  # it has all the links that it should, so the names in its text are left alone
    spare_passages: list[Passage] = field(default_factory=list)  # they say nothing new, and are kept only to hold a tie
