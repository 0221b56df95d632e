"""HTML as an element tree, and what its elements' classes and styles say."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from lorefold.ingest.files.safe_xml import TOO_DEEP, XML_DECLARATION
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.documents.spans import Style
from lorefold.ingest.readers.hiding import UNSHOWN_CSS, is_secret_name

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

# Deeper elements are read as bare text, which keeps the walk within Python's stack.
DEEPEST = 150

_SELF_CLOSED = re.compile(r"<(script|style|title|textarea|iframe)\b([^<>]*)/>", re.I)
_END_OF_PAGE = re.compile(r"</(?:body|html)\s*>", re.I)
_WEIGHT = re.compile(r"font-weight\s*:\s*(\w+)")
_SLANT = re.compile(r"font-style\s*:\s*(\w+)")
_BOLD_TAGS = frozenset({"b", "strong"})
_ITALIC_TAGS = frozenset({"i", "em", "cite", "dfn"})
_STRUCK_TAGS = frozenset({"s", "del", "strike"})
_RESTRICTED = ("gm", "owner", "none")  # who may see it, in Foundry's Pathfinder system
# Most comments are a generator's, or old markup. An author's aside is a sentence, or has a label.
_REMARK = re.compile(
    r"(?:[^\W\d_][^<>{}= ]* [^<>{}= ]+ [^<>{}=]*[.!?][\"”]?|(?i:gm|dm|secret|note)\b[^<>{}=:]*:[^<>{}]+)"
)
COMMENT = "data-comment"


def parse_html(html: str) -> Element:
    """The root of a page or fragment, however broken. An author's comment becomes an empty element."""
    from lxml import etree

    html = _END_OF_PAGE.sub("", XML_DECLARATION.sub("", html))  # libxml2 drops whatever follows the page's end
    if "/>" in html:
        html = _SELF_CLOSED.sub(r"<\1\2></\1>", html)  # XHTML; as HTML, the rest would be that element's text
    parser = etree.HTMLParser(encoding="utf-8", remove_pis=True, huge_tree=True)
    root = etree.fromstring(html.replace("\0", "").encode(errors="replace") or b" ", parser)
    if any(TOO_DEEP in fault.message for fault in parser.error_log):
        raise InputError("the HTML is nested too deeply")  # libxml2 has dropped all that follows
    if root is None:
        return etree.Element("html")
    for comment in list(root.iter(etree.Comment)) if "<!--" in html else ():
        if _REMARK.fullmatch(text := " ".join((comment.text or "").split())):
            comment.addprevious(etree.Element("span", {COMMENT: "".join(filter(str.isprintable, text))}))
    etree.strip_tags(root, etree.Comment)
    return root


def text_of(element: Element) -> str:
    return " ".join("".join(map(str, element.itertext())).split())


def classes_of(element: Element) -> list[str]:
    return element.get("class", "").lower().split()


def is_secret(element: Element) -> bool:
    """It has a secret class, or a browser does not show it. Scripts hide a whole page only until it has loaded."""
    classes = classes_of(element)
    if "revealed" in classes or element.tag in ("html", "body"):
        return False
    is_unshown = element.get("hidden") not in (None, "until-found") or UNSHOWN_CSS.search(element.get("style", ""))
    return bool(is_unshown) or any(map(is_secret_name, classes)) or element.get("data-visibility") in _RESTRICTED


def style_within(element: Element, outer: Style) -> Style:
    tag, style = element.tag, outer
    if tag in _BOLD_TAGS:
        style = style._replace(bold=True)
    elif tag in _ITALIC_TAGS:
        style = style._replace(italic=True)
    elif tag in _STRUCK_TAGS:
        style = style._replace(struck=True)
    elif tag == "sup":
        style = style._replace(raised=True)
    elif tag == "a":
        style = style._replace(href=element.get("href", "").strip())
    if css := element.get("style", "").lower():
        if weight := _WEIGHT.search(css):
            style = style._replace(bold=weight[1] in ("bold", "bolder", "600", "700", "800", "900"))
        if slant := _SLANT.search(css):
            style = style._replace(italic=slant[1] in ("italic", "oblique"))
        style = style._replace(struck=style.struck or "line-through" in css, raised=style.raised or "super" in css)
    return style._replace(secret=True) if element.attrib and is_secret(element) else style
