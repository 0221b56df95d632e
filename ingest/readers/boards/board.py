"""What all boards have in common: cards, the groups drawn around them, and arrows.

A board is one text, with its groups and its cards' titles as headings, so its things are found as in any document.
What a card or an arrow says of a thing that is known otherwise, a stub carries to that thing's chunk.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from lorefold.ingest.document import Block, Document, Heading, ListItem, Paragraph, Reading, Rule, escape
from lorefold.ingest.items import Item
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.mappers.draft import RELATED, Hint, Link
from lorefold.mappers.refs import Ref, if_known, refs_in
from lorefold.world.names import name_key
from lorefold.world.text import clip, plain

_BOLD_LINE = re.compile(r"\*\*([^*]+?):?\*\*")
_NAME = re.compile(r"[^\W\d_a-z][\w'’.-]*(?:,? (?:[^\W_a-z][\w'’.-]*|[a-z]{1,3}(?= ))){0,6}(?<!\.)")
_VERB_PHRASE = re.compile(r"[a-z]+(?:s|ed)(?: [a-z']+)*|(?:[a-z']+ )+(?:at|by|for|from|in|of|on|to|with)")
_LONGEST_VERB = 5  # words
_LONGEST_END = 80  # characters of a card that stand for it


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def holds(self, other: Box) -> bool:
        """The other's middle decides, since cards often stick out a little."""
        x, y = other.x + other.width / 2 - self.x, other.y + other.height / 2 - self.y
        return 0 <= x <= self.width and 0 <= y <= self.height and self.area > other.area

    @property
    def area(self) -> float:
        return self.width * self.height


def box_of(shape: JsonValue) -> Box:
    return Box(*(shape[key].number or 0 for key in Box._fields))


@dataclass(eq=False)
class Card:
    """`shows` is the note that the card is a view of."""

    box: Box
    blocks: list[Block] = field(default_factory=list)
    shows: Ref | None = None
    title: str = ""
    groups: tuple[str, ...] = ()
    is_thing: bool = False  # an arrow makes a sentence of its title
    is_told: bool = False  # an arrow's line holds all of its text


class Arrow(NamedTuple):
    start: str
    end: str
    label: str
    is_directed: bool = True


def is_name(text: str) -> bool:
    return bool(_NAME.fullmatch(text))


def read_board(
    item: Item, name: str, cards: dict[str, Card], groups: list[tuple[str, Box]], arrows: list[Arrow]
) -> Reading:
    board = Document(name, item.path, role="text", folders=tuple(filter(None, item.folder.split("/"))))
    board.hints.append(Hint("declared", "lore"))  # a "Plot Map" is no map
    groups = sorted(groups, key=lambda group: -group[1].area)
    for at, card in enumerate(cards.values(), 1):
        card.groups = tuple(label for label, box in groups if label and box.holds(card.box))
        _take_title(card)
        for block in card.blocks:
            block.locator = f"card {at}"
    stubs = []
    for at, arrow in enumerate(arrows, 1):
        if arrow.start in cards and arrow.end in cards:
            stubs += _add_arrow(board, cards[arrow.start], cards[arrow.end], arrow, f"arrow {at}")
    things = [card for card in cards.values() if card.is_thing or (card.shows and card.title)]
    _add_cards(board, [card for card in cards.values() if not (card.is_told or card in things)])
    documents = [board] * bool(board.blocks) + [_as_document(card, board) for card in things] + stubs
    return Reading(documents, skipped={} if documents else {item.path: "a board with no text or arrows of its own"})


def _add_cards(board: Document, cards: list[Card]) -> None:
    """Untitled cards go first, or they would stand under another card's title."""
    has_own_text = any(card.blocks and not card.title for card in cards)
    above: tuple[str, ...] = ()
    for card in sorted(cards, key=lambda card: (card.groups, bool(card.title), card.box.y, card.box.x)):
        if (card.blocks or has_own_text) and (blocks := list(_card_blocks(card))):
            for depth, label in enumerate(card.groups, 1):
                if card.groups[:depth] != above[:depth]:
                    board.blocks.append(Heading(min(depth + 1, 6), escape(label), blocks[0].locator))
            board.blocks += blocks
            above = card.groups


def _as_document(card: Card, board: Document) -> Document:
    if card.shows:
        for block in card.blocks:
            block.container += card.groups
        return _stub(card.shows, board, card.blocks)
    folders = (*board.folders, *card.groups)
    return Document(card.title, board.item, card.blocks[0].locator, blocks=card.blocks, role="record", folders=folders)


def _stub(thing: Ref, board: Document, blocks: list[Block]) -> Document:
    scheme, target = thing.ways[0]
    name = target.rpartition("/")[2] if scheme == "name" else thing.words
    return Document(name, board.item, blocks[0].locator, blocks=blocks, role="record", stub=True)


def _take_title(card: Card) -> None:
    """A heading or a bold first line is a title. A title or a whole card that is one link stands for its target."""
    first = card.blocks[0] if card.blocks else None
    if not isinstance(first, Heading | Paragraph) or first.secret or first.hidden or first.container:
        return
    line, _, rest = first.text.partition("\n")
    bold = _BOLD_LINE.fullmatch(line)
    refs = refs_in(line)
    is_link = len(refs) == 1 and line.strip("* ") == refs[0].markdown
    is_whole = not rest and len(card.blocks) == 1
    if is_link and (is_whole or bold or isinstance(first, Heading)):
        card.shows = card.shows or refs[0]
    elif is_whole:
        card.blocks = [Paragraph(line)]
        return
    elif not (bold or isinstance(first, Heading)):
        return
    first.text = rest
    card.blocks = card.blocks[not rest :]
    card.title = plain(bold[1] if bold else line) if card.blocks else ""


def _card_blocks(card: Card) -> Iterator[Block]:
    level = len(card.groups) + 2
    if card.title:
        yield Heading(min(level, 6), escape(card.title), card.blocks[0].locator)
    elif card.shows and card.groups:
        yield ListItem(card.shows.markdown)
    levels = sorted({block.level for block in card.blocks if isinstance(block, Heading)})
    for block in card.blocks:
        if isinstance(block, Heading):
            block.level = min(level + 1 + levels.index(block.level), 6)
        yield block


def _add_arrow(board: Document, start: Card, end: Card, arrow: Arrow, locator: str) -> list[Document]:
    """An arrow between things gives a stub. Any other that says something is a line of the board."""
    label = " ".join(arrow.label.split())
    is_verb = bool(_VERB_PHRASE.fullmatch(phrase := label[:1].lower() + label[1:]))
    source, target = _thing(start, is_verb), _thing(end, is_verb)
    ends = [
        ref.markdown if ref else escape(clip(_words(card), _LONGEST_END))
        for ref, card in ((source, start), (target, end))
    ]
    if not all(ends) or not (label or source or target):
        return []
    if is_verb and source and target:
        text = f"{ends[0]} {escape(phrase)} {ends[1]}."
    else:
        text = (" → " if arrow.is_directed else " – ").join(ends) + (f": {escape(label)}" if label else "")
    groups = (*start.groups, *end.groups)
    if not (source and target):
        board.blocks.append(ListItem(text, 0, locator, container=groups))
        for card, shown in zip((start, end), ends, strict=True):
            is_whole = [getattr(block, "text", "") for block in card.blocks] == [shown]
            card.is_told = card.is_told or (is_whole and not card.title and not card.groups)
        return []
    for card in (start, end):
        card.is_thing = card.is_thing or bool(card.title and not card.shows)
    verb = name_key(label).upper().split()
    is_relation = label[:1].isalpha() and 0 < len(verb) <= _LONGEST_VERB
    # A bare arrow has no words, so a rule says which groups it touches.
    stub = _stub(
        source, board, [Paragraph(text, locator, container=groups) if label else Rule(locator, container=groups)]
    )
    stub.links.append(Link("_".join(verb) if is_relation else RELATED, target))
    return [stub]


def _thing(card: Card, is_in_sentence: bool) -> Ref | None:
    """Steps of a flow chart have capitals too, but no arrow makes a sentence of them."""
    return card.shows or (if_known(words) if is_in_sentence and is_name(words := _words(card)) else None)


def _words(card: Card) -> str:
    shown = (
        b.text
        for b in card.blocks[:1]
        if isinstance(b, Paragraph | ListItem) and not (b.secret or b.hidden or b.container)
    )
    return card.title or plain(next(shown, "").partition("\n")[0])
