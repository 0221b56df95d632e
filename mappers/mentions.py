"""The places where a Draft speaks of a name that it links to, each with the words around it."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Iterator, Set
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from lorefold.decide.kinds.features import LINK, Mention
from lorefold.decide.sentences.statement import SECTION_JOINER
from lorefold.mappers.draft import Draft
from lorefold.mappers.refs import Ref
from lorefold.world.names import name_key

_LINK = re.compile(r"\[\[([^][|]*)\|([^][]*)\]\]")
_LABEL = re.compile(r"[\W\d_]*([^\W\d_][\w /'’-]{1,30})[*_]*:")
_LED_LIST = re.compile(r"^(.{2,120}?)(?::[*_]*|\*\*)\n+(?: *(?:[-*+]|\d+\.) .*[^\n:]$\n?)+", re.M)
_LIST_JOINERS = (",", "and", ", and", "&", "or", "/", ";")
_AROUND, _LOOKED_AHEAD = 120, 3000  # letters
_MOST_REPEATS = 4


class Use(NamedTuple):
    name: str
    secret: bool
    mention: Mention


def mentions_in(draft: Draft, unwanted: Set[str]) -> Iterator[Use]:
    """For all names but the Draft's own, and those whose `name_key` is unwanted."""
    texts = [(passage.text, passage.section, passage.secret) for passage in draft.passages]
    texts += [(prop.value, prop.label, prop.secret) for prop in draft.properties if not prop.in_text]
    texts += [(link.ref.markdown, link.role.replace("_", " "), link.secret) for link in draft.links]
    own = name_key(draft.name)
    for text, section, secret in texts:
        if "[[" not in text:
            continue
        parts = _LINK.split(text)
        between, names, shown = parts[::3], list(map(_name_in, parts[1::3])), parts[2::3]
        wanted = [at for at, (_, key) in enumerate(names) if key and key != own and key not in unwanted]
        if not wanted:
            continue
        passage = _Passage(between, section.rpartition(SECTION_JOINER)[2] or draft.name)
        for at in wanted:
            beside = [names[at - 1][1]] if at and _are_listed(between, at) else []
            beside += [names[at + 1][1]] if at + 1 < len(names) and _are_listed(between, at + 1) else []
            for mention in passage.mentions(at, shown[at], tuple(beside)):
                yield Use(names[at][0], secret or draft.secret, mention)


class _Passage:
    """A text in which each link has become one `LINK` sign."""

    def __init__(self, between: list[str], title: str) -> None:
        self._text, self._title = LINK.join(between), title
        self._link_ends = list(accumulate(len(part) + 1 for part in between))
        self._lists = list(_LED_LIST.finditer(self._text)) if ":\n" in self._text or "**\n" in self._text else []
        self._repeated: set[str] = set()

    def mentions(self, link: int, words: str, listed_with: tuple[str, ...]) -> Iterator[Mention]:
        """A name is often linked only once, so the next few uses of its words count too."""
        text, end = self._text, self._link_ends[link]
        yield self._at(end - 1, end, listed_with)
        if words[:1].isupper() and words not in self._repeated:
            self._repeated.add(words)
            for _ in range(_MOST_REPEATS):
                if (start := text.find(words, end, end + _LOOKED_AHEAD)) < 0:
                    break
                end = start + len(words)
                if not (text[start - 1].isalpha() or text[end : end + 1].isalpha()):
                    yield self._at(start, end, ())

    def _at(self, start: int, end: int, listed_with: tuple[str, ...]) -> Mention:
        before = self._text[max(0, start - _AROUND) : start].rpartition("\n")[2]
        after = self._text[end : end + _AROUND].partition("\n")[0]
        label = _LABEL.match(before)
        if (
            not label
            and (at := bisect(self._lists, start, key=lambda led: led.end(1)))
            and start < self._lists[at - 1].end()
        ):
            label = self._lists[at - 1]
        return Mention(before, after, label[1] if label else self._title, listed_with)


def _are_listed(between: list[str], at: int) -> bool:
    """Whether a link and the one before it are members of one list: "A, B and C", or each opening its line."""
    gap, earlier = between[at], between[at - 1]
    if "\n" not in gap:
        return gap.strip(" *_") in _LIST_JOINERS
    open_lines = not any(map(str.isalpha, earlier.rpartition("\n")[2] + gap.rpartition("\n")[2]))
    return open_lines and (at == 1 or "\n" in earlier) and gap.count("\n") <= 2


@lru_cache(maxsize=1 << 12)
def _name_in(target: str) -> tuple[str, str]:
    """The name that a link's target ends in, and its key."""
    paths = (value for scheme, value in Ref(target, "").ways if scheme != "id")
    name = next(paths, "").rstrip("/").rpartition("/")[2].removesuffix(".md").strip()
    return name, name_key(name)
