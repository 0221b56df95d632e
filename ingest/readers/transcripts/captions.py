"""SubRip and WebVTT captions."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.transcripts.dialogue import labelled, recurring_speakers
from lorefold.ingest.readers.transcripts.turns import UNNAMED, Turn, clock, reading_of, seconds_of

_TIME = r"(?:\d{1,3}:)?\d{1,2}:\d\d(?:[.,]\d{1,3})?"
_TIMING = re.compile(rf"^[ \t]*({_TIME})[ \t]*-->[ \t]*({_TIME})", re.M)
_VOICE = re.compile(r"<v(?:\.[\w.-]+)?\s++([^<>]+)>")
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|<\d[\d:.]+>|\{\\[^{}]*\}")
_NEW_VOICE = re.compile(r"(?:^|\s)>>+\s*|^- +")
_NOT_SPOKEN = re.compile(r"(?:NOTE|STYLE|REGION)(?:\s|$)")
_LONGEST_TURN = 150  # words, after which a paragraph ends with its sentence
_LONG_PAUSE = 8  # seconds


@dataclass(slots=True)
class Cue:
    start: int
    end: int
    lines: list[str] = field(default_factory=list)
    speaker: str = ""  # where the format gives it apart from the words


def is_webvtt(item: Item) -> bool:
    return item.start.lstrip().startswith("WEBVTT")


def is_subrip(item: Item) -> bool:
    if "-->" not in item.start[:200]:
        return False
    timing = _TIMING.search(item.start[:200].replace("\r", "\n"))
    return (
        bool(timing)
        and not is_webvtt(item)
        and not any(map(str.isalpha, item.start[: timing.start() if timing else 0]))
    )


def read_captions(item: Item, tree: Tree) -> Reading:
    lines = item.text().splitlines()
    cues = _cues(lines)
    if not cues and not is_webvtt(item):
        raise InputError("it has no cue times such as 00:00:05,000 --> 00:00:09,000")
    header = " ".join(line for line in lines[:12] if line.startswith(("WEBVTT", "NOTE", "Date")))
    return reading_of(item, turns_of(cues, may_roll=True), header)


def _cues(lines: list[str]) -> list[Cue]:
    """A cue runs to the next cue's number or times, since many files have stray blank lines, or lack them."""
    cues: list[Cue] = []
    is_note = False
    for at, raw in enumerate(lines):
        line = raw.strip()
        follows_gap = at == 0 or not lines[at - 1].strip()
        if timing := _TIMING.match(line):
            cues.append(Cue(seconds_of(timing[1]), seconds_of(timing[2])))
            is_note = False
        elif follows_gap and _NOT_SPOKEN.match(line):
            is_note = True
        elif line and cues and not is_note:
            is_label = at + 1 < len(lines) and _TIMING.match(lines[at + 1]) and (follows_gap or line.isdecimal())
            if not is_label:
                cues[-1].lines.append(line)
    return cues


def _pieces(cues: list[Cue], may_roll: bool) -> Iterator[tuple[Cue, str | None, str]]:
    """Each line's cue, its speaker where it gives one, and its words. Rolling captions show a line twice."""
    shown: list[str] = []
    for cue in cues:
        texts = [" ".join(html.unescape(_MARKUP.sub("", line)).split()) for line in cue.lines]
        is_again = may_roll and bool(texts) and texts[0] in shown[-1:]
        is_rolling = is_again and (len(texts) > 1 or cue.end - cue.start <= 1)
        for line, text in list(zip(cue.lines, texts, strict=True))[is_rolling:]:
            first, *others = _NEW_VOICE.split(text)
            voice = _VOICE.search(line)
            if first:
                yield cue, " ".join(voice[1].split()) if voice else cue.speaker or None, first
            yield from ((cue, UNNAMED, other) for other in others if other)
        shown = [text for text in texts if text] or shown


def turns_of(cues: list[Cue], may_roll: bool = False) -> list[Turn]:
    turns = []
    pieces = list(_pieces(cues, may_roll))
    speakers = recurring_speakers([text for _, _, text in pieces])
    speaker = UNNAMED if any(voice == UNNAMED for _, voice, _ in pieces) else ""
    size, last_end, last_text = 0, 0, ""
    for cue, voice, text in pieces:
        if (label := labelled(text)) and label.speaker in speakers:
            voice, text = label.speaker, label.text
        is_ripe = size > _LONGEST_TURN * (1 if last_text.endswith((".", "?", "!")) else 2)
        is_same = voice is None or voice == speaker != UNNAMED
        goes_on = size > 0 and is_same and not is_ripe and cue.start - last_end < _LONG_PAUSE
        speaker = voice or speaker
        if text:
            turns.append(Turn(speaker, text, f"{clock(cue.start)}-{clock(cue.end)}", goes_on))
        size, last_end, last_text = size * goes_on + len(text.split()), cue.end, text
    return turns
