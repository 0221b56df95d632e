"""Every way in which a chunk points at another, and how to repoint them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import NamedTuple

from lorefold.world.chunk import Chunk

_LINK = re.compile(r"\[\[([^][|#\\\n]++)(?:#[^][|\n]*)?(?:(\\?\|)([^][\n]*+))?\]\]")
# Code comes first in the pattern so that a link inside it is passed over.
_LINK_OR_CODE = re.compile(rf"```.*?```|`[^`\n]*`|{_LINK.pattern}", re.S)


class Reference(NamedTuple):
    """`key` is the YAML key that holds the reference, and `position` its place in that list, or 0."""

    slug: str
    key: str
    position: int = 0
    secret: bool = False
    ended: bool = False


def text_links(text: str) -> list[tuple[str, str]]:
    """The target and the shown words of each `[[target|words]]` outside code."""
    if "[[" not in text:
        return []
    found = _link_pattern(text).findall(text)
    return [(target, words or target) for target, _, words in found if target]


def links_to(text: str, slug: str) -> bool:
    return f"[[{slug}|" in text


def rewrite_text_links(text: str, retarget: Callable[[str, str], str | None]) -> str:
    """Gives each link the target that `retarget(target, words)` returns. None drops the link and keeps its words."""
    if "[[" not in text:
        return text

    def rewrite(link: re.Match[str]) -> str:
        was, bar, words = link.groups()
        if not was:
            return link[0]
        words = words or was
        target = retarget(was, words)
        if target is None:
            return words
        return link[0] if target == was else f"[[{target}{bar or '|'}{words}]]"

    return _link_pattern(text).sub(rewrite, text)


def _link_pattern(text: str) -> re.Pattern[str]:
    return _LINK_OR_CODE if "`" in text else _LINK  # which is several times as quick


def references(chunk: Chunk) -> Iterator[Reference]:
    for key, slug in (("location", chunk.location), ("subject", chunk.subject), ("supersededBy", chunk.superseded_by)):
        if slug:
            yield Reference(slug, key)
    for key, slugs in (("characters", chunk.characters), ("relatedLore", chunk.related)):
        for position, slug in enumerate(slugs):
            yield Reference(slug, key, position)
    for position, relation in enumerate(chunk.relations):
        yield Reference(relation.to, "relations", position, relation.secret, relation.ended)
    for position, pin in enumerate(chunk.pins):
        if pin.target:
            yield Reference(pin.target, "pins", position, pin.secret)
    for position, passage in enumerate(chunk.passages):
        for target, _ in text_links(passage.text):
            yield Reference(target.rpartition("/")[2], "passages", position, passage.secret)


def linked_slugs(chunk: Chunk) -> tuple[str, ...]:
    """Each slug among `references(chunk)` once, in that order; every chunk of a world passes through here."""
    slugs = [chunk.location, chunk.subject, chunk.superseded_by, *chunk.characters, *chunk.related]
    slugs += [relation.to for relation in chunk.relations]
    slugs += [pin.target for pin in chunk.pins]
    for passage in chunk.passages:
        if "[" in passage.text:
            targets = map(itemgetter(0), _link_pattern(passage.text).findall(passage.text))
            slugs += [target.rpartition("/")[2] for target in targets] if "/" in passage.text else targets
    return tuple(filter(None, dict.fromkeys(slugs)))


def repoint(chunk: Chunk, retarget: Callable[[str], str | None]) -> None:
    """Changes the chunk in place so that each reference points at `retarget(slug)`.

    None takes the reference away: a link keeps its words and a pin becomes a note.
    """

    def one(slug: str) -> str:
        return (retarget(slug) or "") if slug else ""

    def many(slugs: list[str]) -> list[str]:
        return [slug for slug in dict.fromkeys(map(one, slugs)) if slug and slug != chunk.slug]

    def in_text(target: str, _: str) -> str | None:
        slug = target.rpartition("/")[2]
        moved = retarget(slug)
        return target if moved == slug else moved

    chunk.location, chunk.subject = one(chunk.location), one(chunk.subject)
    chunk.superseded_by = one(chunk.superseded_by) or chunk.superseded_by
    chunk.characters, chunk.related = many(chunk.characters), many(chunk.related)
    for relation in chunk.relations:
        relation.to = one(relation.to)
    chunk.relations = [relation for relation in chunk.relations if relation.to]
    for pin in chunk.pins:
        if pin.target:
            pin.target = one(pin.target)
            pin.note = pin.note or not pin.target
    for passage in chunk.passages:
        passage.text = rewrite_text_links(passage.text, in_text)
