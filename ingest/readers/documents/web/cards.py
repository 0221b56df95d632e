"""Says in words what only a site's style sheet shows: a label over its value, a row of badges, a line's end."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from lorefold.ingest.readers.documents.web.tree import classes_of, is_secret, text_of

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_INLINE = ("span", "strong", "b", "small", "a")
_LABEL = re.compile(r"(?:.*[-_])?(?:label|key)")
_BADGE = re.compile(r"(?:.*[-_])?(?:tag|badge|chip|pill)")
_LONGEST_LABEL = 40


def spell_out_layout(article: Element) -> None:
    """Changes the tree."""
    for holder in list(article.iterdescendants("div", "li", "p")):
        parts = list(holder)
        if len(parts) < 2 or any((text or "").strip() for text in (holder.text, *(part.tail for part in parts))):
            continue
        if (
            len(parts) == 2
            and _is(parts[0], _LABEL)
            and not is_secret(parts[1])
            and parts[1].tag in ("div", "span", "p")
        ):
            label, value = parts
            label.tag, label.text, label.tail, value.tag = "b", text_of(label).rstrip(":") + ":", " ", "span"
        elif all(part.tag == "span" and _is(part, _BADGE) for part in parts):
            holder.text = "Tags: "
            for part in parts[:-1]:
                part.tail = ", "
    for element in article.iterdescendants(*_INLINE):
        following = None if element.tail else element.getnext()
        if following is None or following.tag not in _INLINE or len(element) or len(following):
            continue
        if (element.text or "")[-1:].islower() and (following.text or "")[:1].isupper():
            element.tail = " · "


def _is(element: Element, role: re.Pattern[str]) -> bool:
    is_short = not len(element) and 0 < len(text_of(element)) <= _LONGEST_LABEL
    return element.tag in ("div", "span") and is_short and any(map(role.fullmatch, classes_of(element)))
