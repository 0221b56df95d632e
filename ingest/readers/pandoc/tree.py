"""Pandoc's JSON tree as blocks. Each node is `{"t": kind, "c": content}`, as pandoc-types defines them."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from lorefold.ingest.document import Block, Code, Heading, Image, ListItem, Paragraph, Reading, Rule
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.documents.framing import reading_of
from lorefold.ingest.readers.documents.grid import Cell, table_of
from lorefold.ingest.readers.documents.html_blocks import html_blocks, lines_of
from lorefold.ingest.readers.documents.spans import Span, Style, as_markdown, unstyled, words_in
from lorefold.ingest.readers.hiding import UNSHOWN_CSS, is_secret_name
from lorefold.mappers.refs import Ref, by_id, by_name, by_path, if_known
from lorefold.world.layout import PICTURE_SUFFIXES
from lorefold.world.text import plain, with_capital

Node = dict[str, Any]

# What a pass before pandoc puts on hidden text: as a block's class, a heading's tag or a footnote's first word.
HIDDEN = "lorefoldhidden"
# A link that such a pass has resolved, followed by its `Ref.target` in hexadecimal.
RESOLVED = "ref://"

_PLAIN = Style()
_LOOKS = {"Strong": "bold", "Emph": "italic", "Strikeout": "struck"}
_QUOTES = {"SingleQuote": ("‘", "’"), "DoubleQuote": ("“", "”")}
_BOXES = frozenset(
    {
        "admonition",
        "attention",
        "box",
        "caution",
        "danger",
        "hint",
        "important",
        "note",
        "only",
        "sidebar",
        "tip",
        "warning",
    }
)
_UNSEEN_CLASSES = frozenset({"toctree", "contents", "todo", "done", "tag", "LOGBOOK", "index", "meta"})
_OWN_PROPERTIES = (
    "id",
    "custom_id",
    "visibility",
    "export_",
    "roam_",
    "dir",
    "cookie_",
    "ordered",
    "unnumbered",
    "category",
)


@dataclass
class Walk:
    item: Item
    tree: Tree
    titles: dict[str, str] = field(default_factory=dict)  # of the headings, by each id that a link may use
    _after: list[Block] = field(default_factory=list)  # the footnotes and pictures of the open paragraph

    def read(self, nodes: list[Node]) -> list[Block]:
        for node in (node for node in nodes if node["t"] == "Header"):
            _, (key, _, pairs), words = node["c"]
            self.titles |= dict.fromkeys((key, dict(pairs).get("id", key)), self.words(words))
        blocks = list(self.blocks(nodes))
        for at, block in enumerate(blocks, 1):
            block.locator = f"para. {at}"
        return blocks

    def words(self, inlines: list[Node]) -> str:
        return words_in(Walk(self.item, self.tree).spans(inlines))

    def blocks(self, nodes: list[Node], depth: int = 0) -> Iterator[Block]:
        for node in nodes:
            outer, self._after = self._after, []
            found = [*self._block(node["t"], node.get("c"), depth), *self._after]
            self._after = outer
            yield from found

    def _block(self, kind: str, content: Any, depth: int) -> Iterator[Block]:
        if kind in ("Para", "Plain", "LineBlock"):
            lines = content if kind == "LineBlock" else [content]
            if text := "\n".join(as_markdown(self.spans(line), self._link) for line in lines).strip():
                yield Paragraph(text)
        elif kind == "Header":
            yield from self._heading(*content)
        elif kind in ("BulletList", "OrderedList"):
            for at, entry in enumerate(content if kind == "BulletList" else content[1]):
                yield from self._entry(entry, depth, "" if kind == "BulletList" else f"{content[0][0] + at}.")
        elif kind == "DefinitionList":
            for term, definitions in content:
                lead = f"**{plain(self.words(term)).rstrip(':')}:** "
                yield from self._entry([node for each in definitions for node in each], depth, lead=lead)
        elif kind == "BlockQuote":
            yield from self._division(["box"], content, depth, is_titled=False)
        elif kind in ("Div", "Figure"):
            yield from self._division(content[0][1], content[-1], depth)
        elif kind == "Table":
            yield from self._table(*content[1:])
        elif kind == "CodeBlock":
            yield Code(next(iter(content[0][1]), ""), content[1])
        elif kind == "RawBlock" and content[0] == "html":
            yield from html_blocks(content[1])
        elif kind == "HorizontalRule":
            yield Rule()

    def _heading(self, level: int, attributes: list[Any], inlines: list[Node]) -> Iterator[Block]:
        """Org's headings have tags and properties."""
        tags = [
            dict(node["c"][0][2])["tag-name"] for node in inlines if node["t"] == "Span" and "tag" in node["c"][0][1]
        ]
        text = as_markdown(unstyled(self.spans(inlines)), self._link)
        yield Heading(min(level, 6), text, hidden=HIDDEN in tags, container=tuple(tags))
        values = [*attributes[2], ("tags", ", ".join(tag for tag in tags if tag != HIDDEN))]
        for key, value in values:
            if value and not key.startswith(_OWN_PROPERTIES):
                yield Paragraph(
                    as_markdown([Span(f"{with_capital(key.replace('_', ' '))}:", Style(bold=True)), Span(f" {value}")])
                )

    def _entry(self, nodes: list[Node], depth: int, number: str = "", lead: str = "") -> Iterator[Block]:
        blocks = list(self.blocks(nodes, depth + 1))
        first = blocks[0] if blocks else None
        if isinstance(first, Paragraph) and not (first.hidden or first.container):
            blocks[0] = ListItem(lead + first.text, depth, number=number)
        elif lead:
            blocks.insert(0, ListItem(lead.strip(), depth))
        yield from blocks

    def _division(self, classes: list[str], nodes: list[Node], depth: int, is_titled: bool = True) -> Iterator[Block]:
        if not _UNSEEN_CLASSES.isdisjoint(classes):
            return
        is_box = not _BOXES.isdisjoint(classes)
        blocks = list(
            self.blocks(
                [n for n in nodes if n["t"] != "Div" or "title" not in n["c"][0][1] or "admonition" in classes], depth
            )
        )
        title = [
            plain(b.text) for b in blocks[:1] if is_box and is_titled and isinstance(b, Paragraph) and len(b.text) < 60
        ]
        for block in blocks:
            block.hidden = block.hidden or HIDDEN in classes
            block.container = (*classes, *title, *block.container) if is_titled else block.container
            if isinstance(block, Paragraph | ListItem):
                block.quote = block.quote or is_box
            yield block

    def _table(
        self, caption: list[Any], columns: object, head: list[Any], bodies: list[Any], foot: list[Any]
    ) -> Iterator[Block]:
        yield from self.blocks(caption[1])
        rows = [*head[1], *(row for body in bodies for row in (*body[2], *body[3])), *foot[1]]
        if cells := [[self._cell(*cell[2:]) for cell in row[1]] for row in rows]:
            yield table_of(cells)

    def _cell(self, rows: int, columns: int, nodes: list[Node]) -> Cell:
        blocks = list(self.blocks(nodes))
        self._after += [block for block in blocks if block.hidden or isinstance(block, Image)]
        return Cell(lines_of([block for block in blocks if not block.hidden]), rows, columns)

    def spans(self, inlines: list[Node], style: Style = _PLAIN) -> list[Span]:
        return [span for node in inlines for span in self._inline(node["t"], node.get("c"), style)]

    def _inline(self, kind: str, content: Any, style: Style) -> list[Span]:
        if kind in ("Str", "Space", "SoftBreak", "LineBreak"):
            return [Span(content or ("\n" if kind == "LineBreak" else " "), style)]
        if kind in ("Code", "Math"):
            return [Span(content[1], style)]
        if kind == "Quoted":
            opening, closing = _QUOTES[content[0]["t"]]
            return [Span(opening, style), *self.spans(content[1], style), Span(closing, style)]
        if kind in ("Link", "Image"):
            return self._reference(kind, dict(content[0][2]), content[1], content[2][0], style)
        if kind == "Span" and _hides(content[0]):
            self._after.append(Paragraph(as_markdown(self.spans(content[1], style), self._link), hidden=True))
            return []
        if kind == "Span":
            target = dict(content[0][2]).get("target", "")  # of an Org link that pandoc could not follow
            inner = style._replace(href=resolved(if_known(target.lstrip("*")))) if target else style
            return self.spans(content[1], inner) if _UNSEEN_CLASSES.isdisjoint(content[0][1]) else []
        if kind == "Note":
            self._add_note(list(self.blocks(content)))
        if kind in ("Note", "RawInline"):
            return []
        looks: dict[str, Any] = {_LOOKS[kind]: True} if kind in _LOOKS else {}
        return self.spans(content[1] if kind == "Cite" else content, style._replace(**looks))

    def _add_note(self, blocks: list[Block]) -> None:
        if blocks and isinstance(blocks[0], Paragraph) and blocks[0].text.startswith(HIDDEN):
            blocks[0].text = blocks[0].text.removeprefix(HIDDEN).strip()
            for block in blocks:
                block.hidden = True
        self._after += blocks

    def _reference(
        self, kind: str, pairs: dict[str, str], inlines: list[Node], target: str, style: Style
    ) -> list[Span]:
        if kind == "Image":
            names = [target] if "." in target[-5:] else [target + suffix for suffix in sorted(PICTURE_SUFFIXES)]
            found = next(filter(None, (self.tree.attach(name, self.item) for name in names)), None)
            self._after.append(Image(found, "" if self.words(inlines) == "image" else self.words(inlines), target))
            return []
        if "reference" in pairs:  # LaTeX shows a number here
            return [Span(self.titles.get(pairs["reference"], ""), style._replace(href=target))]
        return self.spans(inlines, style._replace(href=target))

    def _link(self, href: str, words: str) -> Ref | None:
        if href.startswith(RESOLVED):
            return Ref(bytes.fromhex(href.removeprefix(RESOLVED)).decode(), words)
        if title := self.titles.get(href.removeprefix("#").removeprefix("id:")):
            return if_known(title, words)
        if href.startswith("id:"):
            return by_id(href.removeprefix("id:"), words)
        path = href.removeprefix("file:").partition("::")[0].partition("#")[0]
        if not path or ":" in path:
            return None
        if "." not in path:
            return by_name(path.replace("_", " "), words)
        return by_path(posixpath.splitext(posixpath.normpath(posixpath.join(self.item.folder, path)))[0], words)


def _hides(attributes: list[Any]) -> bool:
    _, classes, pairs = attributes
    return any(map(is_secret_name, classes)) or bool(UNSHOWN_CSS.search(dict(pairs).get("style", "")))


def resolved(ref: Ref) -> str:
    """An address that pandoc passes on as it is, and that becomes this reference."""
    return RESOLVED + ref.target.encode().hex()


def reading_from(parsed: Node, item: Item, tree: Tree) -> Reading:
    walk, title = Walk(item, tree), parsed["meta"].get("title", {})
    name = walk.words(title["c"]) if title.get("t") == "MetaInlines" else ""
    return reading_of(walk.read(parsed["blocks"]), item, tree, name)
