"""A document as a tree of sections."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from lorefold.decide.things.titles import Title
from lorefold.ingest.atomizers.judging import text_of
from lorefold.ingest.document import Block, Heading, Rule
from lorefold.world.text import plain


@dataclass(eq=False)
class Section:
    heading: Heading
    blocks: list[Block] = field(default_factory=list)
    children: list[Section] = field(default_factory=list)

    @cached_property
    def title(self) -> str:
        return plain(self.heading.text).rstrip(":. ")

    @cached_property
    def text(self) -> str:
        """Its own words, without those of its children."""
        return text_of(self.blocks)

    @property
    def opening(self) -> str:
        """The first text under it."""
        return next((section.text for section in self.walk() if section.text), "")

    @property
    def as_title(self) -> Title:
        return Title(self.title, self.opening, "heading", tuple(child.title for child in self.children))

    @property
    def is_empty(self) -> bool:
        return all(isinstance(block, Rule) for section in self.walk() for block in section.blocks)

    @property
    def size(self) -> int:
        return sum(section.text.count(" ") for section in self.walk())

    def walk(self) -> Iterator[Section]:
        yield self
        for child in self.children:
            yield from child.walk()


def outline(title: str, blocks: list[Block]) -> Section:
    root = Section(Heading(0, title))
    above = [root]
    for block in blocks:
        if not isinstance(block, Heading):
            above[-1].blocks.append(block)
            continue
        while len(above) > 1 and above[-1].heading.level >= block.level:
            above.pop()
        above[-1].children.append(Section(block))
        above.append(above[-1].children[-1])
    return root
