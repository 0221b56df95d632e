"""TiddlyWiki: the single page, a JSON list of tiddlers, or `.tid` files."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from lorefold.ingest.document import Document, Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.documents.html_blocks import html_blocks
from lorefold.ingest.readers.documents.web.tree import parse_html
from lorefold.ingest.readers.hiding import UNSHOWN_CSS, is_secret_name
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.notes.inline import Inline
from lorefold.ingest.readers.notes.markdown import parse_blocks
from lorefold.ingest.readers.reader import FileReader
from lorefold.mappers.draft import Hint, Property
from lorefold.world.text import plain

_Tiddler = dict[str, str]

_PAGE = re.compile(
    r'<meta name="(?:application-name|generator)" content="TiddlyWiki|var version = \{title: "TiddlyWiki'
)
_TITLES = re.compile(r"\[\[(.*?)\]\]|(\S+)")
_MACHINERY = frozenset(
    {"title", "text", "tags", "type", "created", "creator", "modified", "modifier", "revision", "bag", "changecount"}
    | {"color", "icon", "caption", "class", "list", "list-before", "list-after"}
)
_TEXT_TYPES = ("", "text/vnd.tiddlywiki", "text/x-tiddlywiki", "text/plain", "text/markdown", "text/x-markdown")


def _styled(found: re.Match[str]) -> str:
    """Text between `@@` marks opens with its CSS or its classes, which may hide it."""
    is_hidden = UNSHOWN_CSS.search(found[1]) or any(map(is_secret_name, found[1].split(".")))
    return f"<!--{found[2]}-->" if is_hidden else found[2]


_WIKITEXT_TO_MARKDOWN: list[tuple[re.Pattern[str], Any]] = [
    (re.compile(pattern, re.M), replacement)
    for pattern, replacement in (
        (r"^\\(?:define|procedure|function|widget) .*\)\s*\n(?:.*\n)*?\\end.*|^\\[a-z]+ .*", ""),
        (r"/%((?s:.*?))%/", r"<!--\1-->"),
        (r"@@((?:[\w.-]+:[^;\n]+;|\.[\w.-]+)+)((?s:.*?))@@", _styled),
        (r"<\$link to=\"([^\"]+)\"[^<>]*>([^<>]+)</\$link>", r"[[\2|\1]]"),
        (r"<\$(list|button|vars|let|set)\b(?s:.*?)</\$\1>|\{\{\{(?s:.*?)\}\}\}", ""),
        (r"^<<<.*|<<[^<>]*>>|</?\$[^<>]*>|^\"\"\"|@@(?:[\w.-]+:[^;\n]+;|\.[\w.-]+)*", ""),
        (r"\[img[^][]*\[(?:[^][|]*\|)?([^][]+)\]\]", r"![](<\1>)"),
        (r"\[(?:ext)?\[([^][|]+)\|(\w+://[^][]+)\]\]", r"[\1](\2)"),
        (r"\[\[([^][|]+)\|([^][]+)\]\]", r"[[\2|\1]]"),
        (r"\{\{(?!\$:/)([^{}|!#]+)(?:(?:\|\||!!|##)[^{}]*)?\}\}", r"[[\1]]"),
        (r"\{\{[^{}]*\}\}|(?<![~\w])~(?=[A-Z]\w+[A-Z])", ""),
        (r"^([*#]+) ?", lambda found: "  " * len(found[1][1:]) + "- "),
        (r"^(!{1,6})(?!\[) ?", lambda found: "#" * len(found[1]) + " "),
        (r"^; ?(.+)\n: ?", r"**\1:** "),
        (r"''", "**"),
        (r"(?<!:)//(?=\S)(.+?)(?<!:)//", r"*\1*"),
        (r"__(?=\S)(.+?)__|\^\^(.+?)\^\^", r"\1\2"),
        (r"(?<=\|) ?!(?!\[)|(?<=\|)[hf]$|^\|.*\|k\n", ""),
        (r"(?<!\|\n)^(\|.*\|)$", lambda row: row[1] + "\n|" + "-|" * (re.sub(r"\[\[.*?]]", "", row[1]).count("|") - 1)),
    )
]


def _is_tiddlywiki(item: Item) -> bool:
    if item.suffix == ".tid":
        return bool(item.size)
    if item.start.lstrip().startswith("<"):
        return bool(_PAGE.search(item.start))
    first = next(iter(JsonValue(item.maybe_json)), JsonValue()) if item.start.lstrip().startswith("[") else JsonValue()
    return "title" in first and bool(re.fullmatch(r"\d{17}", first.first_text("created", "modified")))


def _tiddlers(item: Item) -> Iterator[_Tiddler]:
    if item.suffix == ".tid":
        head, _, text = item.text().partition("\n\n")
        pairs = (line.partition(":") for line in head.split("\n"))
        yield {"title": item.stem, "text": text} | {key.strip(): value.strip() for key, _, value in pairs}
        return
    stores = [JsonValue(item.maybe_json)]
    if item.maybe_json is None:
        root = parse_html(item.text())
        for div in root.iterfind(".//div[@id='storeArea']/div"):
            yield {str(key): str(value) for key, value in div.items()} | {"text": div.findtext("pre", "")}
        stores = [JsonValue(s.text).parsed for s in root.iterfind(".//script[@class='tiddlywiki-tiddler-store']")]
        if root.find(".//pre[@id='encryptedStoreArea']") is not None:
            raise InputError("the wiki is encrypted; clear its password and save it again")
        if not all(store.is_list for store in stores):
            raise InputError("its store of tiddlers is damaged or cut short")
    for tiddler in (tiddler for store in stores for tiddler in store):
        yield {key: value.text or " ".join(f"[[{each}]]" for each in value.texts) for key, value in tiddler.pairs()}


def _read(item: Item, tree: Tree) -> Reading:
    tiddlers = {tiddler.get("title", ""): tiddler for tiddler in _tiddlers(item)}  # a later store overrides
    pages = [_page(tiddler, item, tree) for tiddler in tiddlers.values() if _is_the_authors(tiddler)]
    return Reading(pages, skipped={} if pages else {item.path: "it holds only TiddlyWiki's own tiddlers"})


def _is_the_authors(tiddler: _Tiddler) -> bool:
    title, tags = tiddler.get("title", ""), tiddler.get("tags", "")
    is_system = title.startswith("$:/") or "draft.of" in tiddler or "systemConfig" in tags or "$:/tags/Macro" in tags
    return bool(title) and not is_system and tiddler.get("type", "") in (*_TEXT_TYPES, "text/html")


def _page(tiddler: _Tiddler, item: Item, tree: Tree) -> Document:
    page = Document(tiddler["title"], item.path, f"tiddler {tiddler['title']}", role="unknown")
    page.tags = [tag for both in _TITLES.findall(tiddler.get("tags", "")) if (tag := "".join(both))[:3] != "$:/"]
    page.hints = [Hint("tag", tag) for tag in page.tags]
    text = re.sub(r"\{\{!!([^{}]+)\}\}", lambda field: tiddler.get(field[1], ""), tiddler.get("text", ""))
    if tiddler.get("type") == "text/html":
        page.blocks = html_blocks(text)
    else:
        page.blocks = parse_blocks(text if "markdown" in tiddler.get("type", "") else _as_markdown(text), item, tree)
    for block in page.blocks:
        block.locator = page.locator
    for label, value in tiddler.items():
        if label not in _MACHINERY and "." not in label and label[:1].isalpha() and plain(value):
            page.properties.append(Property(label, Inline(item, tree).convert(_as_markdown(value)), page.locator))
    return page


def _as_markdown(wikitext: str) -> str:
    for pattern, replacement in _WIKITEXT_TO_MARKDOWN:
        wikitext = pattern.sub(replacement, wikitext)
    return wikitext


TIDDLYWIKI = FileReader("tiddlywiki", (".html", ".htm", ".tid", ".json"), _is_tiddlywiki, _read)
