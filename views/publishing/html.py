"""A passage as HTML. HTML in the passage itself comes out as text, but for a few tags that can do nothing."""

from __future__ import annotations

import html
import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import takewhile
from typing import TYPE_CHECKING
from urllib.parse import quote

from lorefold.views.markup import is_web, rewrite_addresses
from lorefold.views.publishing.edition import Edition

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_WRAPPED_WIDTHS = range(60, 121)
_HARMLESS_PAIR = re.compile(r"&lt;(sup|sub|u|b|i|em|strong|small|mark)&gt;([^<>\n]{0,500}?)&lt;/\1&gt;")
_LINE_BREAK = re.compile(r"(<[^<>]*>)|&lt;br ?/?&gt;")
_CALLOUT = re.compile(r"^((?:> ?)+)\[!([\w-]+)[^]\n]*\][-+]? *(.*)", re.M)
# Private-use characters hold a link's place while the Markdown is rendered.
_PLACE = re.compile(r"(<[^<>]*>)|\ue000(\d+)\ue001")
_PLACE_SIGNS = re.compile("[\ue000\ue001]")


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "xhtmlOut": False}).enable(["table", "strikethrough"])
    parser.add_render_rule("softbreak", _line_end)
    return parser


def _line_end(_renderer: object, tokens: Sequence[Token], at: int, *_: object) -> str:
    """Note-taking tools show a line end as it was typed. Only one that an editor wrapped is a mere space."""
    line = takewhile(lambda token: not token.type.endswith("break"), reversed(tokens[:at]))
    return "\n" if sum(len(token.content) for token in line) in _WRAPPED_WIDTHS else "<br>\n"


def to_html(edition: Edition, markdown: str, link: Callable[[str, str], str], media_root: str) -> str:
    """`link(slug, words)` gives a link's HTML, from words that are HTML already. Pictures are under `media_root`."""
    links: list[str] = []

    def hold_place(slug: str, words: str, _: str) -> str:
        links.append(link(slug, html.escape(words.strip("*_"))))
        return f"\ue000{len(links) - 1}\ue001"

    def fill_place(found: re.Match[str]) -> str:
        return _PLACE_SIGNS.sub("", found[1]) if found[1] else links[int(found[2])]

    text = rewrite_addresses(_PLACE_SIGNS.sub("", markdown), _not_fetched)
    text = edition.relink(text, hold_place, lambda path: media_root + quote(path))
    text = _CALLOUT.sub(lambda found: f"{found[1]}**{found[3].strip('* ') or found[2].title()}**\n{found[1]}", text)
    rendered = _HARMLESS_PAIR.sub(r"<\1>\2</\1>", _parser().render(text))
    return _PLACE.sub(fill_place, _LINE_BREAK.sub(lambda found: found[1] or "<br>", rendered))


def _not_fetched(is_picture: bool, words: str, address: str) -> str | None:
    """A picture on the web becomes a link to it, so that opening a page fetches nothing."""
    return f"[{words or 'picture'}](<{address}>)" if is_picture and is_web(address) else None
