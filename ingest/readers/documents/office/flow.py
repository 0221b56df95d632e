"""What word processors have in common. Their readers give styled text and grids, and this makes blocks of them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, takewhile
from typing import NamedTuple

from lorefold.ingest.document import Block, Heading, Image, ListItem, Paragraph, Rule
from lorefold.ingest.readers.documents.grid import Cell, table_of
from lorefold.ingest.readers.documents.html_blocks import lines_of
from lorefold.ingest.readers.documents.spans import LinkResolver, Span, as_markdown, unstyled, words_in
from lorefold.ingest.readers.documents.typography import (
    could_be_heading,
    ends_in_leader,
    marker_of,
    without_contents,
    without_start,
)
from lorefold.world.names import name_key

_LEADER_START = re.compile(r"(?:[.·…] ?){4}")
_LARGER = 1.15
_DEEPEST_HEADING = 6


@dataclass(slots=True)
class Text:
    """One paragraph. `level` is that of a real heading, and `depth` that of a list entry."""

    spans: list[Span]
    level: int = 0
    depth: int | None = None
    number: str = ""
    quote: bool = False
    is_title: bool = False
    tops_card: bool = False


@dataclass(slots=True)
class Box:
    """One cell of a grid."""

    nodes: list[Node] = field(default_factory=list)
    rows: int = 1
    columns: int = 1


class Grid(NamedTuple):
    """Each row lists only the cells that start in it."""

    rows: list[list[Box]]


Node = Text | Grid | Image | Rule


class _Look(NamedTuple):
    """How a line stands out. The greater look is the higher heading."""

    stands_free: bool  # not the top of a card
    size: float
    capitals: bool
    bold: bool


def flow_blocks(nodes: list[Node], link: LinkResolver | None = None) -> list[Block]:
    """A locator counts the paragraphs and tables that hold anything, as in "para. 12"."""
    nodes = [part for node in nodes for part in _opened(node)]
    nodes = _without_typed_contents([node for node in nodes if not isinstance(node, Text) or words_in(node.spans)])
    _find_headings(nodes)
    return without_contents([block for at, node in enumerate(nodes, 1) for block in _blocks(node, f"para. {at}", link)])


def set_off(nodes: list[Node], secret: bool = False) -> list[Node]:
    """For a footnote, comment or text box."""
    for node in nodes:
        if isinstance(node, Text):
            node.quote = True
            node.spans = [Span(text, style._replace(secret=secret or style.secret)) for text, style in node.spans]
        elif isinstance(node, Grid):
            set_off([inner for row in node.rows for box in row for inner in box.nodes], secret)
        else:
            node.secret = node.secret or secret
    return nodes


def _without_typed_contents(nodes: list[Node]) -> list[Node]:
    """A run of lines such as "Saltmere . . . . 12" goes if one names a line elsewhere. A price list names none."""
    lines = [words_in(node.spans) if isinstance(node, Text) else "" for node in nodes]
    titles = {name_key(line) for line in lines if could_be_heading(line)}
    kept: list[Node] = []
    for has_leaders, group in groupby(zip(lines, nodes, strict=True), lambda pair: ends_in_leader(pair[0])):
        run = list(group)
        if not has_leaders or titles.isdisjoint(name_key(_LEADER_START.split(line)[0]) for line, _ in run):
            kept += [node for _, node in run]
    return kept


def _texts(nodes: list[Node]) -> Iterator[Text]:
    for node in nodes:
        if isinstance(node, Text):
            yield node
        elif isinstance(node, Grid):
            yield from _texts([inner for row in node.rows for box in row for inner in box.nodes])


def _opened(node: Node) -> list[Node]:
    """A table that only lays out a page, or one thing's card, becomes the text that it holds."""
    if not isinstance(node, Grid):
        return [node]
    boxes = [box for row in node.rows for box in row]
    has_headings = any(text.level for row in node.rows[1:] or node.rows for box in row for text in _texts(box.nodes))
    if all(len(row) <= 1 for row in node.rows) or (has_headings and len(boxes) <= 6):
        return [part for box in boxes for inner in box.nodes for part in _opened(inner)]
    title = _card_title(node)
    if not title:
        return [node]
    rest = Grid(node.rows[1:])
    boxes = [box for row in rest.rows for box in row]
    is_regular = len({len(row) for row in rest.rows}) == 1 or len(boxes) > 2 * len(rest.rows)
    return [*title, *([rest] if is_regular else [part for box in boxes for part in _as_lines(box)]), Rule()]


def _card_title(grid: Grid) -> list[Node]:
    """The heading and the rest of a top cell that spans the table and opens in larger type."""
    first, *others = grid.rows[0][0].nodes if len(grid.rows[0]) == 1 and grid.rows[0][0].nodes else [Rule()]
    if not isinstance(first, Text):
        return []
    usual = _usual_size([Grid(grid.rows[1:])])
    name = list(takewhile(lambda span: first.level or span.style.size >= usual * _LARGER > 0, first.spans))
    if not could_be_heading(words_in(name)):
        return []
    return [Text(name, first.level, tops_card=True), Text(first.spans[len(name) :]), *others]


def _as_lines(box: Box) -> list[Node]:
    spans = [span for text in _texts(box.nodes) for span in (*text.spans, Span("\n"))]
    return [Text(spans), *(node for node in box.nodes if isinstance(node, Image))]


def _usual_size(nodes: list[Node]) -> float:
    sizes: Counter[float] = Counter()
    for text in _texts(nodes):
        for span in () if text.level else text.spans:
            sizes[span.style.size] += len(span.text)
    return max(sizes, key=sizes.__getitem__, default=0)


def _find_headings(nodes: list[Node]) -> None:
    """A short bold or large line is a heading, below the real heading above it. A title is above them all."""
    usual = _usual_size(nodes)
    looks: list[_Look | None] = []
    for look, run in groupby(_look_of(node, usual) for node in nodes):
        count = len(list(run))
        looks += [look if count < 3 else None] * count  # three alike in a row are a list
    ranks = sorted(set(filter(None, looks)), reverse=True)
    shift = int(any(isinstance(node, Text) and node.is_title for node in nodes))
    above = shift
    ranks_in_use: set[int] = set()
    for node, look in zip(nodes, looks, strict=True):
        if not isinstance(node, Text):
            continue
        if node.is_title:
            node.level = 1
        elif node.level:
            node.level = above = node.level + shift
            ranks_in_use = set()
        elif look:
            ranks_in_use.add(rank := ranks.index(look))
            node.level = above + 1 + sum(other < rank for other in ranks_in_use)


def _look_of(node: Node, usual: float) -> _Look | None:
    if not isinstance(node, Text) or node.level or node.is_title or (node.depth is not None and not node.number):
        return None
    spans = [span for span in node.spans if any(map(str.isalnum, span.text))]
    words = words_in(node.spans)
    if not spans or not could_be_heading(words) or "\n" in "".join(span.text for span in node.spans).strip():
        return None
    look = _Look(
        not node.tops_card,
        min(span.style.size for span in spans),
        words.isupper(),
        all(span.style.bold for span in spans),
    )
    is_larger = node.tops_card or look.size >= usual * _LARGER > 0
    is_value = ": " in words and words[-1].isdecimal()
    return look if is_larger or (look.bold and not is_value and node.depth is None and not node.quote) else None


def _blocks(node: Node, locator: str, link: LinkResolver | None) -> Iterator[Block]:
    if isinstance(node, Grid):
        yield from _table(node, locator, link)
    elif isinstance(node, Text):
        # Hidden words within a public sentence become a block of their own, just after it.
        for secret in (False, True):
            spans = [span for span in node.spans if span.style.secret == secret]
            if words_in(spans):
                yield _text_block(node, spans, locator, secret, link)
    else:
        node.locator = locator
        yield node


def _text_block(text: Text, spans: list[Span], locator: str, secret: bool, link: LinkResolver | None) -> Block:
    if text.level and len(words_in(spans)) < 200 and not (secret and len(spans) < len(text.spans)):
        return Heading(min(text.level, _DEEPEST_HEADING), as_markdown(unstyled(spans)), locator, secret)
    if text.depth is not None:
        return ListItem(as_markdown(spans, link), text.depth, locator, secret, text.number, text.quote)
    typed = "".join(span.text for span in spans)
    if "\n" not in typed.strip() and (marker := marker_of(typed)):
        words = as_markdown(without_start(spans, marker.length), link)
        return ListItem(words, len(typed) - len(typed.lstrip("\t")), locator, secret, marker.number, text.quote)
    return Paragraph(as_markdown(spans, link), locator, secret, text.quote)


def _table(grid: Grid, locator: str, link: LinkResolver | None) -> Iterator[Block]:
    """What a cell cannot hold, pictures and secrets within a public row, follows the table."""
    rows, after, secret_rows = [], [], set()
    for at, row in enumerate(grid.rows):
        contents = [[block for node in box.nodes for block in _blocks(node, locator, link)] for box in row]
        is_secret = any(contents) and all(block.secret for blocks in contents for block in blocks)
        if is_secret:
            secret_rows.add(at)
        after += [b for blocks in contents for b in blocks if isinstance(b, Image) or b.secret != is_secret]
        texts = (lines_of([block for block in blocks if block.secret == is_secret]) for blocks in contents)
        rows.append([Cell(text, box.rows, box.columns) for text, box in zip(texts, row, strict=True)])
    table = table_of(rows, locator)
    table.secret_rows = secret_rows
    if any(map(any, table.rows)):
        yield table
    yield from after
