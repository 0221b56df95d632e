"""The places where a Draft links to a name, each with the words around it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Set
from functools import lru_cache
from typing import NamedTuple

from lorefold.decide.kinds.features import LINK, Mention
from lorefold.mappers.draft import Draft
from lorefold.mappers.refs import Ref
from lorefold.mappers.statements import SECTION_JOINER
from lorefold.world.names import name_key

_LINK = re.compile(r"\[\[([^\]|]*)\|[^\]]*\]\]")
_LABEL = re.compile(r"[\W\d_]*([^\W\d_][\w /'’-]{1,30})[*_]*:")
_LIST_JOINERS = (",", "and", ", and", "&", "or", "/", ";")
_AROUND = 120  # letters


class Use(NamedTuple):
    name: str
    secret: bool
    mention: Mention


def mentions_in(draft: Draft, unwanted: Set[str]) -> Iterator[Use]:
    """For all names but the Draft's own, and those whose `name_key` is unwanted."""
    texts = [(passage.text, passage.section, passage.secret) for passage in draft.passages]
    texts += [(prop.value, prop.label, prop.secret) for prop in draft.properties if not prop.in_text]
    texts += [(link.ref.markdown, link.role.replace("_", " "), link.secret) for link in draft.links]
    for text, section, secret in texts:
        if "[[" not in text:
            continue
        parts = _LINK.split(text)
        between, names = parts[::2], list(map(_name_in, parts[1::2]))
        for at, (name, key) in enumerate(names):
            if key and key not in unwanted and key != name_key(draft.name):
                before = LINK.join(between[max(0, at - 3) : at + 1])[-_AROUND:].rpartition("\n")[2]
                after = LINK.join(between[at + 1 : at + 4])[:_AROUND].partition("\n")[0]
                label = found[1] if (found := _LABEL.match(before)) else section.rpartition(SECTION_JOINER)[2]
                beside = [names[at - 1][1]] if at and _are_listed(between, at) else []
                beside += [names[at + 1][1]] if at + 1 < len(names) and _are_listed(between, at + 1) else []
                yield Use(name, secret or draft.secret, Mention(before, after, label, tuple(beside)))


def _are_listed(between: list[str], at: int) -> bool:
    """Whether a link and the one before it are members of one list: "A, B and C", or each opening its line."""
    gap, earlier = between[at], between[at - 1]
    if "\n" not in gap:
        return gap.strip(" *_") in _LIST_JOINERS
    open_lines = not any(map(str.isalpha, earlier.rpartition("\n")[2] + gap.rpartition("\n")[2]))
    return open_lines and (at == 1 or "\n" in earlier) and gap.count("\n") <= 2


@lru_cache(maxsize=1 << 16)
def _name_in(target: str) -> tuple[str, str]:
    """The name that a link's target ends in, and its key."""
    paths = (value for scheme, value in Ref(target, "").ways if scheme != "id")
    name = next(paths, "").rstrip("/").rpartition("/")[2].removesuffix(".md").strip()
    return name, name_key(name)
