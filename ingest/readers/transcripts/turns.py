"""What was said, by whom and when, and how a Document carries that to the prose atomizer."""

from __future__ import annotations

import re
from typing import NamedTuple

from lorefold.ingest.document import Document, Paragraph, Reading
from lorefold.ingest.items import Item
from lorefold.mappers.draft import Hint, Property
from lorefold.world.text import with_capital

SYSTEM = "transcript"
SUFFIXES = (".json", ".vtt", ".srt", ".txt")  # those that tell most of times and speakers come first
UNNAMED = ">>"  # captions mark a change of voice so, without saying whose

_DATE = re.compile(r"(?<!\d)(20\d\d)[-_.]?(0[1-9]|1[0-2])[-_.]?(0[1-9]|[12]\d|3[01])(?!\d)")
_ADDRESS = re.compile(r"https?://[^\s<>()]+")
_TOOL_SUFFIX = re.compile(r"(?:\.[a-z]{2}(?:-[A-Za-z]{2,4})?|_otter[_.]ai)$")  # a language, or a service


class Turn(NamedTuple):
    """`text` is plain. A turn that `goes_on` is a later cue of the one before it."""

    speaker: str
    text: str
    locator: str
    goes_on: bool = False
    secret: bool = False


def reading_of(item: Item, turns: list[Turn], header: str = "", title: str = "", stem: str = "") -> Reading:
    """One session. `header` may give its date, as may the file's name, and the address of its recording."""
    if not turns:
        return Reading(skipped={item.path: "nothing is said in it"})
    spaced = re.sub(r"(?<!\d)[-_]+|[-_]+(?!\d)|[-_]+(?=\d{4})", " ", _TOOL_SUFFIX.sub("", stem or item.stem)).strip()
    name = title or with_capital(spaced) or "Session"
    document = Document(name, item=item.path, system=SYSTEM, shape="prose", hints=[Hint("declared", "session")])
    document.blocks = [
        Paragraph(f"{turn.speaker}\t{turn.text}", turn.locator, turn.secret, turn.goes_on) for turn in turns
    ]
    if date := _DATE.search(f"{item.name} {header}"):
        document.properties.append(Property("date", "-".join(date.groups())))
    if address := _ADDRESS.search(header):
        document.properties.append(Property("video", address[0]))
    return Reading([document])


def turn_of(block: Paragraph) -> Turn:
    speaker, _, text = block.text.partition("\t")
    return Turn(speaker, text, block.locator, block.quote, block.secret)


def clock(seconds: int) -> str:
    return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def seconds_of(time: str) -> int:
    """Of "01:02:03,500" or "02:03"."""
    parts = re.split(r"[.,]", time)[0].split(":")
    return sum(int(part) * 60**place for place, part in enumerate(reversed(parts)))


def span_of(first: str, last: str) -> str:
    """From the start of one locator to the end of another."""
    if first == last:
        return first
    start, end = first.partition("-")[0], last.rpartition("-")[2].lstrip("L")
    return start if start == f"L{end}" else f"{start}-{end}"
