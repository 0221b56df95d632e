"""Finds the article in a saved web page, and takes the site's menus and buttons out of it."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from lorefold.ingest.readers.documents.web.tree import classes_of, text_of

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

# Where an article may be, the most telling first. A place counts only if the page has just one.
_ARTICLE_PLACES = (
    "//*[@id='mw-content-text' or @id='page-content' or @id='wikitext']",
    "//main//article[not(ancestor::article)]",
    "//main",
    "//*[@role='main']",
    "//article[not(ancestor::article)]",
    "//*[@id='content' or @id='main-content' or @id='main']",
)
_CHROME_TAGS = frozenset({"nav", "script", "style", "dialog", "input", "textarea"})
_CHROME_ROLES = frozenset(
    {"navigation", "search", "banner", "contentinfo", "doc-toc", "doc-pagebreak", "doc-noteref", "doc-backlink"}
)
_CHROME_NAMES = re.compile(
    r"(?:site-|page-|main-|top-|wiki-)?(?:nav|navbar|navigation|breadcrumbs?|toc|table-of-contents|pagination)"
    r"|navbox|backlinks|catlinks|printfooter|noprint|sr-only|visually-hidden|screen-reader-text|skip-link|sitesub"
    r"|mw-(?:editsection|jump-link|cite-backlink|indicators)|editsection|(?:header|hash|perma)-?link|h(?:eading-)?anchor"
    r"|(?:main|side|post)-?toc|back-(?:link|button|to-top)|edit-(?:link|page)|reading-time|last-updated"
    r"|cookie-(?:banner|notice|consent)|share-buttons|sharedaddy|comments-area|adsbygoogle|ad-slot|page-header__categories"
)
# These may hold the author's own words, so they go only where they are mostly links.
_FRAME_TAGS = frozenset({"header", "footer", "aside"})
_FRAME_NAMES = re.compile(r"(?:site-|side-?)?(?:header|footer|sidebar|menu)")
_SITE_FRAME = frozenset({"site-header", "site-footer", "footer"})
_SAID_BY_THEME = re.compile(
    r"(?:last (?:updated|modified)(?: on|:)? [\w ,./:-]{0,20}\d|\d+ min(?:ute)?s? read"
    r"|edit (?:source|this page|on github)"
    r"|no \w+ (?:has been|have been|is|are) (?:added|available)(?: yet)?|[\s,.·|])++",
    re.I,
)


def article_of(root: Element, is_on_most_pages: Callable[[list[str]], bool] | None = None) -> Element:
    """Changes the tree. The second argument is for one page of a site."""
    body = root.find("body")
    body = root if body is None else body
    article = next((found[0] for place in _ARTICLE_PLACES if len(found := select(root, place)) == 1), body)
    if article.tag == "article" and _length(article) < 200 and _prose_outside(article, body) > 1000:
        article = body  # a teaser beside the real text
    _strip(article, is_whole_page=article is body)
    if is_on_most_pages:
        _strip_theme(article, is_on_most_pages)
    return article


def select(element: Element, xpath: str) -> list[Element]:
    found = element.xpath(xpath)
    assert isinstance(found, list)
    return found  # type: ignore[return-value]


def remove(element: Element) -> None:
    """The text that follows it stays."""
    tail = element.tail
    element.clear()
    element.tag, element.tail = "span", tail


def _strip(article: Element, is_whole_page: bool) -> None:
    pending = list(article)
    while pending:
        element = pending.pop()
        if _is_chrome(element, is_whole_page):
            remove(element)
        else:
            pending += element


def _strip_theme(article: Element, is_on_most_pages: Callable[[list[str]], bool]) -> None:
    """Takes out what a site's theme puts on every page."""
    for element in list(article.iterdescendants("p", "small", "button", "header", "footer")):
        if element.tag in ("p", "small"):
            is_themes = bool(_SAID_BY_THEME.fullmatch(text_of(element)))
        else:
            texts = [text for text in map(str.strip, map(str, element.itertext())) if text]
            is_themes = bool(texts) and element.find(".//h1") is None and is_on_most_pages(texts)
        if is_themes:
            remove(element)


def _is_chrome(element: Element, is_whole_page: bool) -> bool:
    if element.tag in _CHROME_TAGS or element.get("role") in _CHROME_ROLES:
        return True
    if (
        element.tag == "a"
        and element.get("href", "").startswith("#")
        and text_of(element) in ("¶", "#", "§", "↩", "↩︎", "🔗")
    ):
        return True
    # A heading's id is made from its words, and "Navigation" may well be a section on sailing.
    names = [*classes_of(element), *([element.get("id", "").lower()] if element.tag in ("div", "ul", "table") else [])]
    if any(map(_CHROME_NAMES.fullmatch, names)) or (element.tag == "sup" and "reference" in names):
        return True
    if element.tag not in _FRAME_TAGS and not any(map(_FRAME_NAMES.fullmatch, names)):
        return False
    if any("infobox" in name for name in names):
        return False
    if is_whole_page and (element.tag == "footer" or not _SITE_FRAME.isdisjoint(names)):
        return True
    return sum(map(_length, element.iter("a"))) > 0.6 * _length(element)


def _length(element: Element) -> int:
    return len(text_of(element))


def _prose_outside(article: Element, body: Element) -> int:
    return sum(map(_length, body.iter("p"))) - sum(map(_length, article.iter("p")))
