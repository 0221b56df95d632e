"""One sentence of a text, with where it stands."""

from __future__ import annotations

from dataclasses import dataclass, field

from lorefold.decide.hearsay import Hedge
from lorefold.world.chunk import Passage
from lorefold.world.names import TO_BARE_WORDS, folded, words_of

SECTION_JOINER = " / "


@dataclass(slots=True, eq=False)
class Statement:
    text: str
    passage: Passage
    rank: int  # its place in its paragraph or bullet; a first sentence says the most
    is_item: bool = False
    label: str = ""  # of its line, as in "Race: dwarf"
    is_quoted: bool = False
    hedge: Hedge | None = None
    depth: int = 0  # of its bullet; one under a sentence that ends in a colon is nested too
    is_links: bool = False  # its line holds nothing but links
    heading: str = ""  # the nearest, be it only a line in bold
    previous: Statement | None = None  # under that heading
    has_children: bool = False  # bullets hang from it
    _words: list[str] | None = field(default=None, init=False, repr=False)

    @property
    def words(self) -> list[str]:
        if self._words is None:
            self._words = words_in(self.value)
        return self._words

    @property
    def section(self) -> str:
        return self.passage.section.rpartition(SECTION_JOINER)[2]

    @property
    def is_title(self) -> bool:
        """A line of a few capitalised words, which serves as a heading or a caption."""
        if self.is_item or self.label or self.rank or not self.text.rstrip(")")[-1:].isalnum():
            return False
        words = self.text.split(" ", 6)
        return len(words) <= 6 and all(word.lstrip("(")[:1].isupper() or len(word) < 4 for word in words)

    @property
    def value(self) -> str:
        """The text without its label."""
        return self.text.partition(": ")[2] if self.label and not self.rank else self.text


def words_in(text: str) -> list[str]:
    """As `name_key` has them, but with a leading "the", and with "Mira's" as "mira s"."""
    text = text.replace("'s ", " s ").replace("’s ", " s ")
    if text.isascii():
        return text.encode().translate(TO_BARE_WORDS, b"'").decode().split()
    return words_of(folded(text))
