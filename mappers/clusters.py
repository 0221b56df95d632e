"""One file, one fact cluster: a long entity's larger sections become lore of their own."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from lorefold.decide.lexicon import Lexicon
from lorefold.decide.sentences.statement import SECTION_JOINER
from lorefold.decide.sentences.wording import is_listed
from lorefold.mappers.naming import tidy_heading
from lorefold.world.chunk import Passage
from lorefold.world.names import name_key

CHUNK_WORDS = 500
_SMALLEST_CLUSTER, _SMALLEST_REST = 200, 40
_LARGEST_THING, _LARGEST_LORE = 1500, 7500  # with a quarter to spare, still short of what `verify` calls oversized
_SHORTEST_LEAD = 3  # words; a thing with no lead keeps its first section
_OVERFLOW = "Further notes"


def split_clusters(
    passages: list[Passage], name: str, type: str, lexicon: Lexicon, is_reference: bool = False
) -> tuple[list[Passage], dict[str, list[Passage]]]:
    """The passages that stay, and those that leave under each topic."""
    total = _words(passages)
    if total <= CHUNK_WORDS or is_reference:
        return passages, {}
    sections: dict[str, list[Passage]] = {}
    for passage in passages:
        sections.setdefault(passage.section.partition(SECTION_JOINER)[0], []).append(passage)
    leads = (t for t in sections if not t or name_key(t).rpartition(" ")[2] in lexicon.words("lead_topics"))
    lead = next((topic for topic in leads if _words(sections[topic]) > _SHORTEST_LEAD), next(iter(sections)))
    largest = _LARGEST_LORE if type == "lore" else _LARGEST_THING
    leaving = set()
    for topic in sorted(sections, key=lambda topic: -_words(sections[topic])):
        size = _words(sections[topic])
        is_lore = not any(is_listed(topic, labels, lexicon) for labels in ("rules_labels", "navigation_labels"))
        is_worth_it = total > CHUNK_WORDS and size >= _SMALLEST_CLUSTER and is_lore
        may_leave = topic and topic != lead and name_key(topic) != name_key(name) and size < total
        # A heading of the author's own over nearly all the text only titles it.
        is_worth_it = is_worth_it and (total - size >= _SMALLEST_REST or lexicon.is_topic(topic))
        if may_leave and (is_worth_it or (total > largest and size >= CHUNK_WORDS / 5)):
            leaving.add(topic)
            total -= size
    staying = [passage for passage in passages if passage.section.partition(SECTION_JOINER)[0] not in leaving]
    first, *overflow = list(_parts(staying, largest)) or [[]]
    topics: dict[str, list[Passage]] = {}
    for topic in (topic for topic in sections if topic in leaving):
        topics.setdefault(tidy_heading(topic, lexicon), []).extend(sections[topic])
    for part in overflow:
        topics.setdefault(_OVERFLOW, []).extend(part)
    numbered = ((topic, *each) for topic in topics for each in enumerate(_parts(topics[topic], _LARGEST_LORE), 1))
    return first, {topic if number == 1 else f"{topic}, part {number}": part for topic, number, part in numbered}


def _words(passages: list[Passage]) -> int:
    return sum([_size(passage.text) for passage in passages])


def _size(text: str) -> int:
    # Scripts that use no spaces are counted by their characters.
    return max(text.count(" ") + 1, len(text) // 12)


def _parts(passages: list[Passage], largest: int) -> Iterator[list[Passage]]:
    """Runs that are small enough for one file, cut between sections, else between paragraphs or lines."""
    if _words(passages) <= largest * 1.25:
        yield passages
        return
    part: list[Passage] = []
    size = 0
    for passage in passages:
        for text in _pieces(passage.text, largest):
            if part and size + _size(text) > largest:
                yield part
                part, size = [], 0
            part.append(replace(passage, text=text))
            size += _size(text)
    yield part


def _pieces(text: str, largest: int, separators: tuple[str, ...] = ("\n\n", "\n", ". ")) -> Iterator[str]:
    if _size(text) <= largest or not separators:
        yield text
        return
    separator = separators[0]
    run: list[str] = []
    size, in_code = 0, False
    for piece in text.split(separator):
        if run and not in_code and size + _size(piece) > largest:
            yield from _pieces(separator.join(run) + separator.strip(), largest, separators[1:])
            run, size = [], 0
        run.append(piece)
        size += _size(piece)
        in_code ^= piece.count("```") % 2 == 1
    yield from [separator.join(run)] if "```" in text else _pieces(separator.join(run), largest, separators[1:])
