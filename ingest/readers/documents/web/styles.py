"""Brings out the meaning that word processors and e-book tools leave only in generated classes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING
from urllib.parse import parse_qs

from lorefold.ingest.readers.documents.web.tree import classes_of
from lorefold.ingest.readers.hiding import UNSHOWN_CSS

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_CLASS_SELECTOR = re.compile(r"(?:span|p|div)?\.([\w-]+)")
_EMPHASIS = re.compile(r"font-(?:weight|style)\s*:\s*\w+|line-through|vertical-align\s*:\s*super")
_IN_A_STATE = re.compile(r"(\w*)\.([\w-]+)\.(active|is-active|current|selected)")
_AT_RULE = re.compile(r"@media[^{}]*\{(?:[^{}]*\{[^{}]*\})*+")  # it holds only for some screens
_FLAT_LIST = re.compile(r"lst-kix_\w+-(\d)")
_GOOGLE_REDIRECT = "https://www.google.com/url?"


def apply_styles(root: Element, stylesheets: str = "") -> None:
    """Gives each element the looks of its classes, and undoes the habits of Google Docs."""
    css = stylesheets + "".join(sheet.text or "" for sheet in root.iter("style"))
    _hide(root, css)
    emphasis = _emphasis_by_class(css)
    for element in root.iter("span", "p", "div"):
        classes = classes_of(element)
        if settings := [emphasis[name] for name in classes if name in emphasis]:
            element.set("style", ";".join([element.get("style", ""), *settings]))
        if (
            element.tag == "p"
            and not {"title", "msotitle"}.isdisjoint(classes)
            and element.getparent() is root.find("body")
        ):
            _make_title(element, root)
    for listing in root.iter("ul", "ol"):
        if flat := _FLAT_LIST.search(listing.get("class", "")):
            listing.set("data-levels", str(int(flat[1]) + 1))
    for anchor in root.iter("a"):
        if (href := anchor.get("href", "")).startswith(_GOOGLE_REDIRECT):
            anchor.set("href", parse_qs(href.removeprefix(_GOOGLE_REDIRECT)).get("q", [href])[0])


def _rules(css: str) -> Iterator[tuple[str, str]]:
    """Each selector with its declarations."""
    for rule in _AT_RULE.sub("", css.lower()).split("}"):
        selectors, _, declarations = rule.rpartition("{")
        for selector in selectors.rpartition("*/")[2].rpartition(";")[2].split(","):
            yield selector.strip(), declarations


def _emphasis_by_class(css: str) -> dict[str, str]:
    emphasis = {}
    for selector, declarations in _rules(css):
        if (simple := _CLASS_SELECTOR.fullmatch(selector)) and (settings := _EMPHASIS.findall(declarations)):
            emphasis[simple[1]] = ";".join(settings)
    return emphasis


def _tabs(root: Element, css: str) -> set[str]:
    """Where `.panel.active` shows one of the hidden `.panel`s, they are tabs, which any reader can open."""
    shown = (selector for selector, looks in _rules(css) if "display" in looks and not UNSHOWN_CSS.search(looks))
    states = [state.groups() for selector in shown if (state := _IN_A_STATE.fullmatch(selector))]
    in_use = [set(classes_of(element)) for element in root.iterfind(".//*[@class]")] if states else []
    return {f"{tag}.{name}" for tag, name, state in states if any({name, state} <= own for own in in_use)}


def _hide(root: Element, css: str) -> None:
    """Follows the rules that name one class or id, with or without a tag."""
    selectors = {selector for selector, declarations in _rules(css) if UNSHOWN_CSS.search(declarations)}
    selectors -= _tabs(root, css) if selectors else set()
    for element in root.iter("*") if selectors else ():
        names = [f"#{element.get('id', '').lower()}", *(f".{name}" for name in classes_of(element))]
        if any(name in selectors or f"{element.tag}{name}" in selectors for name in names):
            element.set("hidden", "")


def _make_title(paragraph: Element, root: Element) -> None:
    """A title stands above the first level of headings, which all move down by one."""
    if root.get("data-titled") is None:
        root.set("data-titled", "")
        for heading in list(root.iter("h1", "h2", "h3", "h4", "h5")):
            heading.tag = f"h{int(heading.tag[1]) + 1}"
    paragraph.tag = "h1"
