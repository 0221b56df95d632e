"""Blocks as a tree, in which a heading, a bullet or a named line holds what stands below it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.things.labels import is_attribute, label_key, opens_abilities
from lorefold.decide.things.scope import announced_kind, listed_kind
from lorefold.ingest.atomizers.lists.labels import Label, label_of
from lorefold.ingest.atomizers.lists.nameless import dated
from lorefold.ingest.document import Block, Heading, ListItem, Paragraph, Rule, Table
from lorefold.ingest.locators import line_within
from lorefold.world.text import plain

_TYPED_BULLET = re.compile(r"([ \t]*)(?:\\?[-*+]\s|[•◦▪●‣·–]\s?|(\d{1,3}\\?[.)])\s)\s*(?=\S)")
_DEFINITION = re.compile(r"\n[:~]\s+")
_BOLD_LINE = re.compile(r"\*\*[^*]+\*\*\s*")
_LEAD_IN = re.compile(r"[^\n]{2,40}:\**")
_SUBTITLE = re.compile(r"[*_][^*_]+[*_]|[^*]+\w{3}\.")  # in italics or with a full stop, it describes and does not name
_OWNED_LINK = re.compile(r"\[\[[^][|]*\|[^][\s]+['’]s [^][]+\]\]\s*")  # "[[Mira's Potions]]" is a shop, and lists none
_MOST_USES = 2  # of one name, at the start of a line
_WRAPPED_LINE = 55  # characters; a shorter line was ended by its author, not by the margin

# A node holds the nodes of a higher rank that follow it. Headings rank by their level.
_TITLE, _NAMED, _PROSE, _BULLET = 10, 20, 30, 40


@dataclass(slots=True, eq=False)
class Node:
    """`title` is set on a heading, and on a line that does a heading's work. `whole` is the block it was cut from."""

    block: Block
    whole: Block
    label: Label | None = None
    title: str = ""
    children: list[Node] = field(default_factory=list)

    @property
    def text(self) -> str:
        return self.block.text if isinstance(self.block, Heading | Paragraph | ListItem) else ""

    def walk(self) -> Iterator[Node]:
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.children)


def outline(blocks: list[Block], lexicon: Lexicon) -> list[Node]:
    roots: list[Node] = []
    open_nodes: list[tuple[int, Node]] = []
    for node, rank in _ranked(blocks, lexicon):
        closes = _TITLE if isinstance(node.block, Paragraph) and _ends_list(open_nodes) else rank
        while open_nodes and (open_nodes[-1][0] >= closes or _is_comment(open_nodes[-1][1], node)):
            open_nodes.pop()
        (open_nodes[-1][1].children if open_nodes else roots).append(node)
        if node.title or rank == _NAMED or rank >= _BULLET or opens_abilities(node.text, lexicon):
            open_nodes.append((rank, node))
    return roots


def blocks_of(nodes: list[Node], everything: list[Node]) -> list[Block]:
    """The nodes' own blocks. A paragraph that lost none of its lines is given back as it came."""
    kept = set(nodes)
    broken = {id(node.whole) for node in everything if node not in kept}
    blocks: list[Block] = []
    for node in nodes:
        if id(node.whole) in broken:
            blocks.append(node.block)
        elif not blocks or blocks[-1] is not node.whole:
            blocks.append(node.whole)
    return blocks


def _ranked(blocks: list[Block], lexicon: Lexicon) -> Iterator[tuple[Node, int]]:
    """A line such as "Bite: 3" names nothing if its label recurs, or if it follows the fields below a bare name."""
    nodes = [
        Node(block, whole)
        for whole in blocks
        for block in (_lines(whole, lexicon) if isinstance(whole, Paragraph) else [whole])
    ]
    ranks = [_rank(node, lexicon) for node in nodes]
    fields = {node: node.label.name for node in nodes if node.label and node.label.text and not node.label.aside}
    uses = Counter(fields.values())
    bare: Node | None = None
    has_fields = False
    for node, rank in zip(nodes, ranks, strict=True):
        if rank == _NAMED and node in fields and not dated(node.text):
            is_own = has_fields and bare is not None and bare.whole is node.whole
            rank = _PROSE if is_own or uses[fields[node]] > _MOST_USES else rank
        if rank <= _NAMED:
            bare = None if node in fields else node
        has_fields = rank == _PROSE and node in fields
        yield node, rank


def _rank(node: Node, lexicon: Lexicon) -> int:
    block = node.block
    if isinstance(block, Heading):
        node.title, node.label = plain(block.text) or "-", label_of(block.text, lexicon)
        return min(block.level, _TITLE - 1)
    if isinstance(block, Rule):
        return _NAMED - 1
    if not isinstance(block, Paragraph | ListItem):
        return _PROSE
    node.label = label_of(block.text, lexicon)
    if isinstance(block, ListItem):
        return _BULLET + min(block.depth, 12)
    if _is_title(block.text, lexicon):
        node.title = plain(block.text).rstrip(":")
        return _TITLE
    if node.label and label_key(node.label.name) == "name" and (named := label_of(node.label.text, lexicon)):
        node.label = named
    if node.label and not node.label.text and _SUBTITLE.fullmatch(block.text):
        node.label = None
    words = node.label.name if node.label else block.text if _LEAD_IN.fullmatch(block.text) else ""
    return _NAMED if (words and not is_attribute(words, lexicon)) or dated(block.text) else _PROSE


def _is_title(line: str, lexicon: Lexicon) -> bool:
    if len(line) > 160 or "\n" in line or _OWNED_LINK.fullmatch(line):
        return False
    words = plain(line)
    if words.endswith(":") and len(words.split()) <= 14 and announced_kind(words, lexicon):
        return True
    is_phrase = len(words.split()) <= 8 and not re.search(r"[.:,]\s|[.!?]$|\s[-–—]\s", words)
    return is_phrase and listed_kind(words, lexicon) is not None


def _is_comment(above: Node, node: Node) -> bool:
    """A hidden line holds nothing that is shown."""
    return isinstance(above.block, Paragraph) and above.block.secret and not node.block.secret


def _ends_list(open_nodes: list[tuple[int, Node]]) -> bool:
    """A paragraph after the bullets that a line introduced is no longer under that line."""
    lines = [node for rank, node in open_nodes if _TITLE <= rank < _BULLET]
    if not lines or open_nodes[-1][0] < _BULLET:
        return False
    return all(node.title or _LEAD_IN.fullmatch(node.text) for node in lines)


def _lines(paragraph: Paragraph, lexicon: Lexicon) -> list[Block]:
    """A paragraph may hold a whole list, one entry a line, or a table that was pasted with its tabs."""
    lines = _DEFINITION.sub(" — ", paragraph.text).split("\n")
    locators = [line_within(paragraph.locator, at) for at in range(len(lines))]
    if len(lines) > 1 and all("\t" in line.strip() for line in lines):
        rows = [[cell.strip() for cell in line.split("\t")] for line in lines]
        return [Table(rows, paragraph.locator, paragraph.secret, locators)]
    starts = [_starts_entry(line, lines[at - 1] if at else "", lexicon) for at, line in enumerate(lines)]
    if len(lines) == 2 and _BOLD_LINE.fullmatch(lines[0]) and ", " in lines[1] and lines[1][:1].isalpha():
        starts[1] = _is_title(lines[0], lexicon) and starts[1]  # a name, and what is said of it
    is_list = sum(starts[1:]) >= 1 and (starts[0] or sum(starts) >= 2 or _is_title(lines[0], lexicon))
    blocks: list[Paragraph | ListItem] = []
    for at, line in enumerate(lines):
        if bullet := _TYPED_BULLET.match(line):
            depth = len(bullet[1].expandtabs(4)) // 2
            text = line[bullet.end() :]
            blocks.append(ListItem(text, depth, locators[at], paragraph.secret, bullet[2] or "", paragraph.quote))
        elif not blocks or (is_list and starts[at]) or _is_title(blocks[-1].text, lexicon):
            blocks.append(replace(paragraph, text=line, locator=locators[at] if is_list else paragraph.locator))
        else:
            blocks[-1].text += f"\n{line}"
    return list(blocks)


def _starts_entry(line: str, above: str, lexicon: Lexicon) -> bool:
    if _TYPED_BULLET.match(line):
        return True
    may_be_label = ":" in above[-5:] and (words := plain(above)).endswith(":")
    if may_be_label and is_attribute(words[:-1], lexicon) and not _is_title(above, lexicon):
        return False  # the value of the label above
    if (label := label_of(line, lexicon)) is None:
        return dated(line) is not None
    was_wrapped = len(plain(above)) > _WRAPPED_LINE and above.rstrip()[-1:] not in '.!?)"”*:'
    if label.text and (not was_wrapped or plain(line).startswith((f"{label.written} ", f"{label.written}:"))):
        return label.text != line.strip() or not was_wrapped
    return not was_wrapped or dated(line) is not None
