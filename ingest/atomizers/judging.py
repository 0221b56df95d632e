"""Asks of a document's titles whether they name things, and notes the refusals for `explain`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from lorefold.decide.decision import Decision
from lorefold.decide.things.titles import Standing, Title, TitleScorer
from lorefold.ingest.atomizers.atomizer import Context, Refusal
from lorefold.ingest.document import Block, Document, Heading, ListItem, Paragraph
from lorefold.world.text import plain


class Judge:
    def __init__(self, document: Document, context: Context) -> None:
        self._item, self._blocks = document.item, document.blocks
        self._refused = context.refused
        self.scorer = TitleScorer(self._read, context.lexicon.for_language(document.language))

    def __call__(self, titles: Sequence[tuple[Title, Block]], standing: Standing) -> list[Decision[bool]]:
        """Each title comes with the block that it opens."""
        decisions = self.scorer.judge([title for title, _ in titles], standing)
        for (title, block), decision in zip(titles, decisions, strict=True):
            if not decision.answer:
                self._refused.append(Refusal(self._item, title.text, block.locator, decision))
        return decisions

    def _read(self) -> tuple[str, list[str]]:
        return text_of(self._blocks), [plain(block.text) for block in self._blocks if isinstance(block, Heading)]


def text_of(blocks: Iterable[Block]) -> str:
    """Plain words, with the line breaks that the source had, and one after each paragraph or bullet."""
    texts = (block.text for block in blocks if isinstance(block, Paragraph | ListItem))
    return "\n".join(plain(line) for text in texts for line in _lines(text))


def _lines(text: str) -> list[str]:
    """A paragraph that the margin wrapped is one line, and one of `Label: value` lines is several."""
    lines = text.split("\n")
    return lines if sum(":" in line[:40] for line in lines) * 2 > len(lines) else [text]
