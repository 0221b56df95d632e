"""A stub's summary: the most telling thing that the chunks which link to it say of it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from lorefold.world.chunk import SUMMARY_LIMIT, Chunk, Passage
from lorefold.world.links import text_links
from lorefold.world.text import as_sentence, clip, plain, sentences, series, with_article

MOST_READ = 20  # chunks, for one stub
_NAMED = 3
_MOST_LINES = 8
_REACH = 1500  # characters on each side of a link
_LINE_MARKS = re.compile(r"^[\s>#]*(?:(?:[-*+]|\d+[.)])\s+(?:\[.\]\s+)?)?")
_GLOSS = re.compile(r"(?:\s*:|\s+[-–—|]|—)\s*(.+)|\s*\(([^()]+)\)\W*$")
_APPOSITION = re.compile(r"(?:,| [-–—]|—| \()\s*((?:an?|the) [^,;()–—]+?)\s*(?:[,;)–—]|[.!]?$)", re.I)
_COPULA = re.compile(r"\s+(?:is|was|are|were)\s+(?:an?|the|one)\s")
_POINTS_ELSEWHERE = re.compile(r"(?:An? [\w ]+, m|M)entioned in |An? piece of lore")
_ONLY_A_KIND = re.compile(r"An? (?:\w+|piece of lore)\.")
_DEFINES, _GLOSSES, _IS_SUBJECT, _TELLS, _LABELS = range(5)


class _Saying(NamedTuple):
    rank: int
    is_fragment: bool
    text: str


def stub_summary(stub: Chunk, linkers: Iterable[Chunk], fallback: str = "") -> str:
    """It is the same in whatever order the linkers came. Only a secret stub draws on secret text.

    `fallback` is what the reading of running text has found, which is kept unless a link's words tell more.
    """
    live = (chunk for chunk in linkers if not chunk.is_retired and (stub.secret or not chunk.secret))
    linkers = sorted(live, key=lambda chunk: (chunk.type == "session", chunk.name))[:MOST_READ]
    passages = ((chunk, part) for chunk in linkers for part in chunk.passages if stub.secret or not part.secret)
    sayings = [saying for chunk, passage in passages for saying in _sayings(stub.slug, chunk, passage)]
    best = min(sayings, key=lambda saying: saying[:2], default=None)
    is_telling = not _POINTS_ELSEWHERE.match(fallback) and len(fallback.split()) > len(stub.name.split()) + 1
    if best and (best.rank <= _GLOSSES or not is_telling):
        return _with_kind(stub, best.text)
    names = list(dict.fromkeys(chunk.name for chunk in linkers if stub.secret or names_openly(chunk, stub.slug)))
    listed = series(names[:_NAMED] + ["elsewhere"] * (len(names) > _NAMED)) or "a source"
    is_bare = names and _ONLY_A_KIND.fullmatch(fallback)
    return _with_kind(stub, fallback if fallback and not is_bare else f"Mentioned in {listed.rstrip('.')}.")


def _with_kind(stub: Chunk, text: str) -> str:
    """Where the text only says who speaks of it, the summary first says what it is."""
    if text.startswith("Mentioned in") and stub.type != "lore" and stub.tags:
        text = f"{with_article(stub.tags[0].replace('-', ' '), capital=True)}, m{text[1:]}"
    return clip(text, SUMMARY_LIMIT)


def names_openly(chunk: Chunk, slug: str) -> bool:
    """Whether a public chunk points at the slug in a public part."""
    if chunk.secret:
        return False
    if slug in (chunk.location, chunk.subject) or slug in chunk.characters or slug in chunk.related:
        return True
    ties = [link.to for link in chunk.relations if not link.secret] + [p.target for p in chunk.pins if not p.secret]
    return slug in ties or any(f"[[{slug}|" in part.text for part in chunk.passages if not part.secret)


def _sayings(slug: str, chunk: Chunk, passage: Passage) -> Iterator[_Saying]:
    for line in islice(_lines_with(f"[[{slug}|", passage.text), _MOST_LINES):
        links = text_links(line)
        words = plain(next((words for target, words in links if target == slug), ""))
        text = plain(_LINE_MARKS.sub("", line)).strip("| ")
        sentence = next((each for each in sentences(text) if words and words in each), "")
        own_words = len(text.split()) - sum(len(shown.split()) for _, shown in links)
        if saying := sentence and _saying(words, sentence, own_words, chunk, passage.section):
            yield saying


def _lines_with(link: str, text: str) -> Iterator[str]:
    at = text.find(link)
    while at >= 0:
        rest = text[at : at + _REACH].partition("\n")[0]
        yield text[max(at - _REACH, 0) : at].rpartition("\n")[2] + rest
        at = text.find(link, at + len(rest))


def _saying(words: str, sentence: str, own_words: int, chunk: Chunk, section: str) -> _Saying | None:
    """`own_words` counts those of the line that are in no link."""
    before, _, after = sentence.partition(words)
    opens = before.lower() in ("", "the ")
    is_fragment = sentence[-1] not in ".!"
    if opens and _COPULA.match(after):
        return _Saying(_DEFINES, is_fragment, as_sentence(sentence))
    gloss = (opens and _GLOSS.match(after)) or (not before.endswith(", ") and _APPOSITION.match(after))
    if gloss:
        said = "; ".join(filter(None, map(str.strip, gloss[gloss.lastindex or 0].split("|"))))
        if " " in said and any(map(str.isalpha, said)):
            return _Saying(_GLOSSES, is_fragment, as_sentence(said))
    if own_words >= 2 and "|" not in sentence and not before.endswith(": "):
        if opens and after[:1] == " " and after[1:2].islower():
            return _Saying(_IS_SUBJECT, is_fragment, as_sentence(sentence))
        names = (chunk.name, *(alias.name for alias in chunk.aliases if not alias.secret))
        lead = "" if any(name in sentence for name in names) else f"Mentioned in {chunk.name}: "
        return _Saying(_TELLS, is_fragment, lead + as_sentence(_around(words, sentence)))
    label = (before.partition(":")[0] if ":" in before else section.rpartition(" > ")[2]).strip()
    if any(map(str.isalpha, label)) and label != chunk.name and len(label.split()) <= 4:
        return _Saying(_LABELS, True, f'Mentioned in {chunk.name}, under "{label}".')
    return None


def _around(words: str, sentence: str) -> str:
    """Of a long sentence, the part that holds the words."""
    start = sentence.index(words) - SUMMARY_LIMIT // 3
    return sentence if start < SUMMARY_LIMIT // 4 else "…" + sentence[start:].partition(" ")[2]
