"""World Anvil's BBCode as HTML."""

from __future__ import annotations

import html
import re
from collections.abc import Mapping

from lorefold.ingest.readers.exports.content import anchor, is_secret_key
from lorefold.ingest.readers.hiding import is_secret_name
from lorefold.mappers.refs import by_id, if_known

_SAME = frozenset({"b", "i", "u", "s", "p", "ul", "ol", "li", "table", "tr", "td", "th", "sup", "sub", "hr", "br"})
_TAGS = {tag: tag for tag in _SAME} | {f"h{level}": f"h{level + 1}" for level in range(1, 6)}  # the title is above all
_TAGS |= dict.fromkeys(("quote", "aloud"), "blockquote") | {"list": "ul", "*": "li"}
_TAGS |= dict.fromkeys(("container", "row", "col", "col3", "center", "left", "right", "justify", "spoiler"), "div")
_TAGS |= dict.fromkeys(("section", "color", "small", "dc", "in", "redacted", "code", "noparse", "key", "mark"), "span")
_SECRET_TAGS = {"subcontainer": "div", "subsection": "span"}
_BLOCK_LEVEL = r"(?:p|div|h\d|ul|ol|li|table|tr|td|th|blockquote|hr)"

_MENTION = r"@\[(?P<words>[^][]{1,300})\]\((?P<kind>[\w-]+):(?P<id>[^()\s]+)\)|@\[(?P<bare>[^][]{1,300})\]"
_TAG = r"\[(?P<close>/?)(?P<tag>[a-zA-Z][\w-]{0,30}|\*)(?P<argument>[:|=][^][]{0,600})?\]"
_TOKEN = re.compile(f"{_MENTION}|{_TAG}")
_COMMENT = re.compile(r"/\*(?:(?!/\*|\*/).)*\*/", re.S)
_PARAGRAPH = re.compile(r"\[/?p\]", re.I)  # the end of one would end a comment that began in it
_CREDIT = re.compile(r"\|([^][|\n]{0,200})(?=\[/quote\])")
_SPOILER = re.compile(r"\[spoiler\]((?:(?!\[/?spoiler\]).)*?)(?:\|([^][|\n]{0,200}))?\[/spoiler\]", re.S | re.I)
_AROUND_BLOCKS = re.compile(rf"\n?(</?{_BLOCK_LEVEL}\b[^<>]*>)\n?")
_DASHED_ROW = re.compile(r"^-{1,3} (.*)\n?", re.M)


def to_html(text: str, titles: Mapping[str, str]) -> str:
    """`titles` gives each article's title by id. Widgets, such as a table of contents, leave nothing."""
    text = _CREDIT.sub(r" — \1", _SPOILER.sub(_spoiler, html.escape(text.replace("\r\n", "\n"), quote=False)))
    # A comment is hidden from readers, so it is the author's own.
    text = _COMMENT.sub(lambda comment: f"[subsection]{_PARAGRAPH.sub(' ', comment[0][2:-2])}[/subsection]", text)
    closed = {tag.lower() for tag in re.findall(r"\[/([\w-]+)\]", text)}
    markup = _TOKEN.sub(lambda token: _convert(token, titles, closed), _DASHED_ROW.sub(r"[li]\1[/li]", text))
    return "<div>" + _AROUND_BLOCKS.sub(r"\1", markup).replace("\n", "<br>") + "</div>"


def _spoiler(found: re.Match[str]) -> str:
    """With a title such as "Trivia" it only folds its text away."""
    text, title = found[1], (found[2] or "").strip()
    if not title or is_secret_key(title):
        return f"[subcontainer]{text}[/subcontainer]"
    return f"[container][b]{title}:[/b] {text}[/container]"


def _convert(token: re.Match[str], titles: Mapping[str, str], closed: set[str]) -> str:
    if words := html.unescape(token["words"] or token["bare"] or ""):
        return anchor(by_id(token["id"], words) if token["id"] else if_known(words))
    tag, close, argument = token["tag"].lower(), token["close"], (token["argument"] or "")[1:]
    target = argument.partition("|")[0]
    if tag in _SECRET_TAGS:
        return f"</{_SECRET_TAGS[tag]}>" if close else f'<{_SECRET_TAGS[tag]} class="secret">'
    if tag in ("container", "section") and any(map(is_secret_name, target.split())):  # its CSS classes
        return f'<{_TAGS[tag]} class="secret">'
    if tag in _TAGS:
        return f"<{close}{_TAGS[tag]}>"
    if tag == "url":
        return "</a>" if close else f'<a href="{html.escape(html.unescape(target))}">'
    if tag == "img":
        return f'<img src="{html.escape(target)}">' if target else ""
    if tag == "roll":
        return target
    if target in titles:
        return anchor(by_id(target, titles[target]))
    # Words in brackets, such as [sic] or [Note: later], are no tag.
    is_tag = tag in closed or tag == "articletoc" or (argument and not argument.startswith(" "))
    return "" if is_tag else token[0]
