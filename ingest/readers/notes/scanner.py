"""Cuts Markdown into blocks, line by line.

CommonMark parsers drop the table cell after a bare `[[A|b]]`, fold one-entry-a-line lists into a paragraph, and take
an indented outline for code. Note-takers write all three, and this keeps each word of them.
"""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import product
from sys import intern

from lorefold.ingest.document import Block, Code, Heading, ListItem, Paragraph, Rule, Table
from lorefold.ingest.readers.notes.hidden_text import is_secret_marker
from lorefold.ingest.readers.notes.inline import Inline
from lorefold.ingest.readers.notes.markup_blocks import HTML_TABLE, html_table, is_table_rule, table_rows
from lorefold.world.text import plain

Line = tuple[int, str]

_MAX_NESTING = 24
_LONGEST_ALERT = 200  # lines
_HEADING = re.compile(r"(#{1,6})(?:[ \t]+(.*)|$)")
_ATTRIBUTES = re.compile(r"(?<!\{)\{:? ?[#.][\w-][^{}]*\}$")  # pandoc's and kramdown's: `{#id .class}`
_UNDERLINE = re.compile(r"(?:={2,}|-{3,}|~{4,})$")
_RULE = re.compile(r"([-*_])(?:[ \t]*\1){2,}$")
_FENCE = re.compile(r"(`{3,}|~{3,})[ \t]*([\w+-]*)[^`]*$")
_CONTAINER = re.compile(r"(:{3,})\s*\{?\.?([\w-]+)\}?\s*(.*)")
_ADMONITION = re.compile(
    r'(?:!!!|\?\?\?\+?|===(?= +"))(?: +([\w-]+)|(?= +"))(?: inline(?: end)?)?(?: +"(.*)")?'
)  # MkDocs's
_ALERT = re.compile(r"!!!([a-z]*)(?: +(.*))?")  # Retype's, which a line of "!!!" ends
_ITEM = re.compile(
    r"(?:[-*+•◦▪‣–]|\\[-*]|(\d{1,4}\\?[.)]))"
    r"(?:(?:[ \t\xa0]+|(?<=[-•])(?=[A-Z][a-z]|\[\[))(?:\[[ xX/-]\][ \t]*(?!\())?(.*)|$)"  # some type no space
)
_FOOTNOTE = re.compile(r"\[\^[^][\s]+\]:|<sup>\d+</sup>")
_CALLOUT = re.compile(r"\s*\[!([^]|]*)[^]]*\][+-]?\s*(.*)")
_QUERY_LANGUAGES = re.compile(
    r"dataview|datacore|tasks|meta-bind|button|query|base$|toc|table-of-contents|ccard|folder|chart|tracker"
    r"|todoist|encounter|calendar|custom-frames|compressed-json|dice|timeline$"
)
_BARE_QUERY = re.compile(r"(?:LIST|TABLE|TASK)\b.*\n(?:FROM|WHERE) ")  # one that has lost its fence
_BLOCK_SIGNS = frozenset("!?#-*_`~:+•◦▪‣–\\>|<=0123456789")


def scan(lines: list[Line], inline: Inline, depth: int = 0) -> list[Block]:
    return _Scanner(lines, inline, depth).run()


@lru_cache(maxsize=1 << 10)  # so that a large source holds each only once
def span(first: int, last: int) -> str:
    return f"L{first}" if first == last else f"L{first}-{last}"


class _Scanner:
    def __init__(self, lines: list[Line], inline: Inline, depth: int) -> None:
        self.lines = lines
        self.inline = inline
        self.depth = depth
        self.at = 0
        self.blocks: list[Block] = []
        self.indents: list[int] = []

    def run(self) -> list[Block]:
        """Every branch of `_block` takes at least one line, and nesting is bounded, so this ends."""
        while self.at < len(self.lines):
            number, line = self.lines[self.at]
            if not (text := line.strip()):
                self.at += 1
                continue
            first = len(self.blocks)
            self._block(number, line, text)
            if self.inline.quotations:
                self._mark_quotations(self.blocks[first:] or self.blocks[-1:])
            if self.inline.pictures:
                self._place_pictures(number)
        return self.blocks

    def _mark_quotations(self, blocks: list[Block]) -> None:
        for block, quotation in product(blocks, self.inline.quotations):
            block.container += quotation.names
            block.secret = block.secret or quotation.secret
        self.inline.quotations.clear()

    def _place_pictures(self, number: int) -> None:
        for picture in self.inline.pictures:
            picture.locator = span(number, number)
            self.blocks.append(picture)
        self.inline.pictures.clear()

    def _block(self, number: int, line: str, text: str) -> None:
        sign = text[0]
        if sign not in _BLOCK_SIGNS and not self._table_starts(self.at):
            self._paragraph()
        elif sign == "#" and (heading := _HEADING.match(text)):
            self.at += 1
            self._add_heading(len(heading[1]), (heading[2] or "").rstrip("# \t"), number)
        elif sign in "`~" and (fence := _FENCE.match(text)):
            self._fence(fence[1], fence[2].lower(), len(line) - len(line.lstrip()))
        elif sign == ">" and self.depth < _MAX_NESTING:
            self._quote()
        elif sign == ":" and (container := _CONTAINER.match(text)) and self.depth < _MAX_NESTING:
            self._add_callout(container[2], _unbracketed(container[3]), number, self._take_until(container[1]))
        elif sign == "!" and (alert := self._alert_at(self.at)) and self.depth < _MAX_NESTING:
            self._add_callout(alert[1] or "note", alert[2] or "", number, self._take_until("!!!"))
        elif sign in "!?=" and (box := _ADMONITION.fullmatch(text)) and self.depth < _MAX_NESTING:
            body = self._take_indented(_indent_of(line))
            title = box[2] or ("" if any(said.strip() for _, said in body) else text)
            self._add_callout(box[1] or "tab", title, number, body)
        elif _RULE.match(text):
            self.at += 1
            self.blocks.append(Rule(span(number, number)))
        elif self._table_starts(self.at):
            self._table()
        elif sign == "<" and HTML_TABLE.match(text):
            self._html_table()
        elif sign in _BLOCK_SIGNS and (item := _ITEM.match(text)):
            self._item(item, _indent_of(line))
        else:
            self._paragraph()

    def _starts_block(self, at: int) -> bool:
        text = self.lines[at][1].strip()
        if not text or (text[0] in "[<" and _FOOTNOTE.match(text)):
            return True
        if text[0] in _BLOCK_SIGNS and (
            text[0] == ">"
            or _ADMONITION.fullmatch(text)
            or self._alert_at(at)
            or any(p.match(text) for p in (_HEADING, _ITEM, _RULE, _FENCE, _CONTAINER, HTML_TABLE))
        ):
            return True
        return "|" in text and self._table_starts(at)

    def _alert_at(self, at: int) -> re.Match[str] | None:
        alert = _ALERT.fullmatch(self.lines[at][1].strip())
        below = (line.strip() for _, line in self.lines[at + 1 : at + _LONGEST_ALERT]) if alert else ()
        return alert if next((line for line in below if line.startswith("!!!")), "") == "!!!" else None

    def _take_run(self, first: str) -> tuple[str, str]:
        """The current line's text with the lines that continue it, converted, and their locator."""
        start = self.lines[self.at][0]
        texts = [first]
        self.at += 1
        while self.at < len(self.lines) and not self._starts_block(self.at) and not self._is_underlined(self.at, "="):
            texts.append(self.lines[self.at][1].strip())
            self.at += 1
        if len(texts) == 1:
            return self.inline.convert(first).removesuffix("<br>").strip(), span(start, start)
        text = "\n".join(part.removesuffix("\\") for part in texts)
        # A link may be wrapped over two lines.
        parts = re.sub(r"\[[^][]*\]", lambda m: m[0].replace("\n", " "), text).split("\n")
        converted = (self.inline.convert(part).removesuffix("<br>") for part in parts)
        return "\n".join(filter(None, converted)).strip(), span(start, self.lines[self.at - 1][0])

    def _is_underlined(self, at: int, signs: str) -> bool:
        under = self.lines[at + 1][1].strip() if at + 1 < len(self.lines) else ""
        return bool(under) and under[0] in signs and bool(_UNDERLINE.match(under))

    def _paragraph(self) -> None:
        number, line = self.lines[self.at]
        text = line.strip()
        if self._is_underlined(self.at, "=-~") and len(text) < 90 and text[-1] not in ".:" and "::" not in text:
            self._add_heading("=-~".index(self.lines[self.at + 1][1].strip()[0]) + 1, text, number)
            self.at += 2
            return
        text, locator = self._take_run(text)
        if line[0] not in " \t":
            self.indents.clear()
        if not text.strip("=:|\\ ") or _BARE_QUERY.match(text):
            return
        last = self.blocks[-1] if self.blocks else None
        if (isinstance(last, ListItem) and self.indents) or (
            isinstance(last, Paragraph) and line[0] in " \t" and _FOOTNOTE.match(last.text)
        ):
            last.text += f"\n{text}"
        else:
            self.blocks.append(Paragraph(text, locator))

    def _add_heading(self, level: int, text: str, number: int) -> None:
        self.indents.clear()
        classes: tuple[str, ...] = ()
        if text[-1:] == "}" and (attributes := _ATTRIBUTES.search(text)):
            text, classes = text[: attributes.start()], tuple(re.findall(r"\.([\w-]+)", attributes[0]))
        if text := self.inline.convert(text).replace("<br>", " ").strip():
            self.blocks.append(Heading(level, intern(text), span(number, number), container=classes))

    def _item(self, item: re.Match[str], indent: int) -> None:
        number, line = self.lines[self.at]
        first = (item[2] or "").strip()
        if heading := _HEADING.match(first):  # an outliner's heading
            self.at += 1
            self._add_heading(len(heading[1]), heading[2] or "", number)
            return
        if first[:1] in ("|", ">") or _FENCE.match(first):
            # A block within an entry. With its marker blanked the line is no entry, so it cannot come here again.
            self.lines[self.at] = (number, " " * (len(line.rstrip()) - len(first)) + first)
            self._block(number, self.lines[self.at][1], first)
            return
        while self.indents and self.indents[-1] > indent:
            self.indents.pop()
        if not self.indents or indent > self.indents[-1] + 1:
            self.indents.append(indent)
        text, locator = self._take_run(first)
        if text:
            marker = (item[1] or "").replace("\\", "")
            self.blocks.append(ListItem(text, len(self.indents) - 1, locator, number=marker))

    def _take_until(self, closer: str) -> list[Line]:
        """The lines after the current one, up to a closing fence or the end of what holds them."""
        self.at += 1
        start = self.at
        while self.at < len(self.lines):
            text = self.lines[self.at][1].strip()
            self.at += 1
            if text.startswith(closer) and not text.strip(closer[0]):
                return self.lines[start : self.at - 1]
        return self.lines[start:]

    def _take_indented(self, indent: int) -> list[Line]:
        """The lines after the current one that stand further in than it does."""
        self.at = start = self.at + 1
        while self.at < len(self.lines) and not self.lines[self.at][1].expandtabs(4)[: indent + 2].strip():
            self.at += 1
        return [
            (number, line.expandtabs(4)[indent:].removeprefix("    ")) for number, line in self.lines[start : self.at]
        ]

    def _fence(self, closer: str, language: str, indent: int) -> None:
        number = self.lines[self.at][0]
        inside = self._take_until(closer)
        if language.startswith("ad-") and self.depth < _MAX_NESTING:
            title = next((text[6:].strip() for _, text in inside[:4] if text.startswith("title:")), "")
            body = [line for line in inside if not re.match(r"(?:title|collapse|icon|color):", line[1])]
            self._add_callout(language[3:], title, number, body)
        elif inside and not _QUERY_LANGUAGES.match(language):
            text = "\n".join(line[min(indent, len(line) - len(line.lstrip())) :] for _, line in inside)
            self.blocks.append(Code(language, text, span(number, inside[-1][0])))

    def _quote(self) -> None:
        inside: list[Line] = []
        while self.at < len(self.lines):
            number, line = self.lines[self.at]
            text = line.lstrip()
            if text.startswith(">"):
                if inside and _CALLOUT.match(text[1:]):
                    break
                inside.append((number, text[1:].removeprefix(" ")))
            elif inside[-1][1].strip() and not self._starts_block(self.at):
                inside.append((number, line))
            else:
                break
            self.at += 1
        if callout := _CALLOUT.match(inside[0][1]):
            self._add_callout(callout[1], callout[2], inside[0][0], inside[1:])
        else:
            self.blocks += _quoted(scan(inside, self.inline, self.depth + 1))

    def _add_callout(self, kind: str, title: str, number: int, body: list[Line]) -> None:
        title = self.inline.convert(title).strip("* ")
        is_one_line = sum(bool(text.strip()) for _, text in body) == 1
        blocks = _without_headings(scan(body, self.inline, self.depth + 1), is_one_line)
        if title and not any(text.strip() for _, text in body):
            blocks = [Paragraph(title, span(number, number))]
        elif title and blocks:
            blocks.insert(0, Paragraph(f"**{title}**", span(number, number)))
        names = (kind, plain(title)) if title else (kind,)
        secret = any(map(is_secret_marker, names))
        for block in _quoted(blocks):
            block.container, block.secret = (*names, *block.container), block.secret or secret
        self.blocks += blocks

    def _table_starts(self, at: int) -> bool:
        if "|" not in self.lines[at][1]:
            return False
        return is_table_rule(self.lines[at][1]) or (at + 1 < len(self.lines) and is_table_rule(self.lines[at + 1][1]))

    def _table(self) -> None:
        start = self.at
        while self.at < len(self.lines) and "|" in (text := self.lines[self.at][1]) and text.lstrip()[0] != ">":
            self.at += 1
        lines = self.lines[start : max(self.at, start + 1)]
        self.at = start + len(lines)
        rows = table_rows(lines, self.inline)
        if any(cell for _, cells in rows for cell in cells):
            locators = [span(number, number) for number, _ in rows]
            self.blocks.append(Table([cells for _, cells in rows], span(lines[0][0], lines[-1][0]), False, locators))

    def _html_table(self) -> None:
        start = self.at
        while self.at < len(self.lines) - 1 and "</table" not in self.lines[self.at][1].lower():
            self.at += 1
        self.at += 1
        lines = self.lines[start : self.at]
        self.blocks += html_table("\n".join(text for _, text in lines), span(lines[0][0], lines[-1][0]), self.inline)


def _unbracketed(title: str) -> str:
    return title[1:-1] if title[:1] + title[-1:] == "[]" and title[1] != "[" else title


def _indent_of(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs(4))


def _quoted(blocks: list[Block]) -> list[Block]:
    for block in blocks:
        if isinstance(block, Paragraph | ListItem):
            block.quote = True
    return blocks


def _without_headings(blocks: list[Block], is_one_line: bool) -> list[Block]:
    """A callout's headings end with it, so they become bold lines. A short one over an empty section goes."""
    kept: list[Block] = []
    above: list[tuple[int, str]] = []
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if isinstance(block, Heading):
            above = [*(each for each in above if each[0] < block.level), (block.level, plain(block.text))]
            if isinstance(following, Heading | None) and not is_one_line and block.text.count(" ") < 3:
                continue
            block = Paragraph(f"**{block.text.strip('* ')}**", block.locator)
        block.container += tuple(title for _, title in above)
        block.secret = block.secret or any(is_secret_marker(title) for _, title in above)
        kept.append(block)
    return kept
