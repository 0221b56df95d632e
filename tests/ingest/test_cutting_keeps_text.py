"""However a document is cut into things, the cutting ends and each of its words is in some Draft."""

import itertools
import os
import random
import re

import pytest

from lorefold.decide.lexicon import world_lexicon
from lorefold.ingest.atomizers.atomize import atomize
from lorefold.ingest.atomizers.atomizer import Context
from lorefold.ingest.document import Document, Heading, ListItem, Paragraph, Rule, Table

ROUNDS = int(os.environ.get("LOREFOLD_ROUNDS", "60"))
# N stands for a new name, and w for a new word.
TITLES = ["NPCs", "Ships", "Places", "Timeline", "Rumours", "History", "Credits", "Session 3", "610 DR", "Dead", "N",
          "N N", "N (w w)", "N, the N N", "N - w w w", "3. N Tower", "The N Inn", "612 DR: N N", "W w w"]  # fmt: skip
LINES = ["N", "N N", "**N**: a w w w.", "**N N** is a w town.", "N - a w w w", "N (w), w w w.", "Race: w",
         "Ships: N, N and N", "611 DR: w w w w.", "**615 DR**", "W w w w w w.", "W w:", "Reeve: N N",
         "Name: N N\nAge: w", "**N**\nW w w w.", "N\tw w\nN\tw w", "N, playing N N", "**Major Events**", "W w w?",
         "[[name:Una Reed|Una Reed]] - w w w"]  # fmt: skip
HEADERS = [["Name", "Notes"], ["Ship", "Type", "Paint"], ["Year", "Event"], ["d6", "Rumour"], ["Who", "What for"],
           ["Faction", "Member"]]  # fmt: skip
CELLS = ["N", "N N", "w w w w", "", "612", "N (w)", "N\nN", "**N** w w"]


class Writer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.words = []
        self._letters = itertools.product("bdfgklmprstv", "aeiou", "bdfgklmprstv")

    def text(self, form):
        return re.sub(r"\b[NWw]\b", self._word, form)

    def _word(self, found):
        self.words.append("zq" + "".join(next(self._letters)))
        return self.words[-1] if found[0] == "w" else self.words[-1].title()

    def blocks(self):
        pick = self.random.choice
        for _ in range(self.random.randint(1, 8)):
            form, line = self.random.random(), pick(LINES)
            if form < 0.35:
                yield Heading(self.random.randint(1, 4), self.text(pick(TITLES)))
            elif form < 0.6:
                yield from (
                    ListItem(self.text(pick([line, pick(LINES)])), pick([0, 0, 1, 2])) for _ in range(pick([1, 4]))
                )
            elif form < 0.85:
                yield from (Paragraph(self.text(line)) for _ in range(pick([1, 3])))
            elif form < 0.95:
                header = pick(HEADERS)
                rows = [header, *([pick(CELLS) for _ in header] for _ in range(pick([1, 4])))]
                yield Table([[self.text(cell) for cell in row] for row in rows])
            else:
                yield Rule()


def kept_in(draft):
    """A group's title lives on as a tag, a link or a heading above its entries."""
    parts = [
        draft.name,
        draft.summary,
        draft.aliases,
        draft.passages,
        draft.properties,
        draft.links,
        draft.tags,
        draft.section,
    ]
    return str(parts).lower()


@pytest.mark.parametrize("role", ["page", "text"])
@pytest.mark.parametrize("name", ["Kestrel Gap", "NPCs", "Places", "Timeline", "Rumours"])
def test_no_word_is_lost(make_world, role, name):
    lexicon = world_lexicon(make_world())
    for seed in range(ROUNDS):
        writer = Writer(f"{role} {name} {seed}")
        blocks = [Paragraph("This opening has more words of its own than an index has. " * 3), *writer.blocks()]
        shown = repr(blocks)
        drafts = atomize(
            Document(name, item=f"{name}.md", blocks=blocks, role=role, language="en"), Context(lexicon)
        ).drafts
        kept = " ".join(map(kept_in, drafts))
        assert [word for word in writer.words if word not in kept] == [], shown
