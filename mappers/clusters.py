"""One file, one fact cluster: a long entity's larger sections become lore of their own."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from lorefold.decide.lexicon import Lexicon
from lorefold.mappers.statements import SECTION_JOINER
from lorefold.world.chunk import Passage
from lorefold.world.names import name_key

CHUNK_WORDS = 500
_SMALLEST_CLUSTER = 100
_LARGEST_CLUSTER = 1200


def split_clusters(passages: list[Passage], lexicon: Lexicon) -> tuple[list[Passage], dict[str, list[Passage]]]:
    """The passages that stay, and those that leave under each topic."""
    total = _words(passages)
    if total <= CHUNK_WORDS:
        return passages, {}
    sections: dict[str, list[Passage]] = {}
    for passage in passages:
        sections.setdefault(passage.section.partition(SECTION_JOINER)[0], []).append(passage)
    lead = next((topic for topic in sections if not topic or name_key(topic) in lexicon.words("lead_topics")), None)
    leaving = set()
    for topic in sorted(sections, key=lambda topic: -_words(sections[topic])):
        size = _words(sections[topic])
        is_worth_it = total > CHUNK_WORDS and size >= _SMALLEST_CLUSTER and size < total
        if topic and topic != lead and is_worth_it:
            leaving.add(topic)
            total -= size
    staying = [passage for passage in passages if passage.section.partition(SECTION_JOINER)[0] not in leaving]
    first, *overflow = list(_parts(staying)) or [[]]
    clusters = {}
    for topic, section in sections.items():
        for number, part in enumerate(_parts(section) if topic in leaving else (), 1):
            clusters[topic if number == 1 else f"{topic}, part {number}"] = part
    clusters |= {f"Part {number}": part for number, part in enumerate(overflow, 2)}
    return first, clusters


def _words(passages: list[Passage]) -> int:
    return sum([_size(passage.text) for passage in passages])


def _size(text: str) -> int:
    # Scripts that use no spaces are counted by their characters.
    return max(text.count(" ") + 1, len(text) // 12)


def _parts(passages: list[Passage]) -> Iterator[list[Passage]]:
    """Runs that are small enough for one file, cut between sections, else between paragraphs or lines."""
    if _words(passages) <= _LARGEST_CLUSTER * 1.25:
        yield passages
        return
    part: list[Passage] = []
    size = 0
    for passage in passages:
        for text in _pieces(passage.text):
            if part and size + _size(text) > _LARGEST_CLUSTER:
                yield part
                part, size = [], 0
            part.append(replace(passage, text=text))
            size += _size(text)
    yield part


def _pieces(text: str, separators: tuple[str, ...] = ("\n\n", "\n", ". ")) -> Iterator[str]:
    if _size(text) <= _LARGEST_CLUSTER or not separators:
        yield text
        return
    separator = separators[0]
    run: list[str] = []
    size, in_code = 0, False
    for piece in text.split(separator):
        if run and not in_code and size + _size(piece) > _LARGEST_CLUSTER:
            yield from _pieces(separator.join(run) + separator.strip(), separators[1:])
            run, size = [], 0
        run.append(piece)
        size += _size(piece)
        in_code ^= piece.count("```") % 2 == 1
    yield from [separator.join(run)] if "```" in text else _pieces(separator.join(run), separators[1:])
