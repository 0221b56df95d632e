"""Transcripts written as `SPEAKER: words`, a turn a line, with or without times."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.format_words import format_words
from lorefold.ingest.readers.notes.hidden_text import split_asides
from lorefold.ingest.readers.transcripts.secret_lines import is_secret_note, secrecy_of
from lorefold.ingest.readers.transcripts.turns import Turn, clock, reading_of, seconds_of
from lorefold.world.names import name_key

_STAMP = r"[\[({]?(\d{1,2}:\d\d(?::\d\d)?)(?:[.,]\d+)?[\])}]?"
_LABEL = re.compile(
    rf"(?:{_STAMP}[ -]{{1,3}})?\*{{0,2}}([^\W\d_][\w.'’&-]{{0,24}}(?: [\w.'’&-]{{1,24}}){{0,2}})"
    rf"(?: {_STAMP}| \(([^()]{{1,40}})\))?\*{{0,2}}:\*{{0,2}}(?:\s+(.*)|$)"
)
_IN_BRACKETS = re.compile(r"^\[([^][]{1,40})\](?=: (?!\S*(?:[/#]|\w\.\w)))")  # unless a link's address follows
_NUMBERED_VOICE = re.compile(r"speaker[ _]\d+", re.I)
_PRIVATELY = re.compile(r"privat|secret|direct message|whisper\w* to\b", re.I)
_FEWEST_TURNS = 6
_FEWEST_NARRATED = 3
_SPOKEN_SHARE = 0.5  # of the lines
_NARRATED_SHARE = 0.75
_TALK = re.compile(r"[?!]|\b(?:I|you|we|ich|du|je|tu|vous|yo|io|eu|ik|jij)\b", re.I)


class Label(NamedTuple):
    speaker: str
    text: str
    seconds: int | None
    is_private: bool


def labelled(line: str) -> Label | None:
    found = _LABEL.match(_IN_BRACKETS.sub(r"\1", line)) if ":" in line[:100] else None
    if not found:
        return None
    time = found[1] or found[3]
    is_private = bool(found[4] and _PRIVATELY.search(found[4]))
    return Label(found[2], (found[5] or "").strip(), seconds_of(time) if time else None, is_private)


def recurring_speakers(lines: list[str]) -> set[str]:
    """A label that comes once is a speaker only if it is in capitals; "Note: ..." is part of what was said."""
    counts = Counter(label.speaker for line in lines if (label := labelled(line)))
    return {speaker for speaker, count in counts.items() if count > 1 or speaker.isupper()}


def is_dialogue(item: Item) -> bool:
    """A few voices take turns and talk. Records such as "Name: ... / Race: ..." repeat their labels too."""
    start = item.start
    if start.count(":") < _FEWEST_NARRATED or item.suffix not in (".txt", ".md", ".log", ""):
        return False
    lines = [line for line in start.splitlines() if line.strip()]
    labels = [label for line in lines if (label := labelled(line))]
    counts = Counter(label.speaker for label in labels)
    if len(labels) >= max(_FEWEST_NARRATED, _NARRATED_SHARE * len(lines)) and (
        all(map(_NUMBERED_VOICE.fullmatch, counts)) or (len(counts) > 1 and _is_narrated(labels))
    ):
        return True
    if len(labels) < _FEWEST_TURNS or len(counts) < 2 or len(counts) * 2.5 > len(labels):
        return False
    is_shouted = all(speaker.isupper() for speaker, _ in counts.most_common(2))
    if len(labels) < _SPOKEN_SHARE * len(lines) / (4 if is_shouted else 1):
        return False
    is_record = any(_is_topic(speaker) for speaker, _ in counts.most_common(4))
    return not is_record and sum(bool(_TALK.search(line)) for line in lines) >= 0.3 * len(labels)


def _is_topic(label: str) -> bool:
    return name_key(label).removesuffix("s") in format_words(__file__, "record_labels")


def _is_narrated(labels: list[Label]) -> bool:
    """However short, it is a session if a game master has much of the word, and the others speak in sentences too."""
    narrated = sum(name_key(label.speaker) in format_words(__file__, "narrators") for label in labels)
    in_sentences = sum(label.text.endswith((".", "?", "!")) for label in labels)
    is_record = any(_is_topic(label.speaker) for label in labels)
    return narrated >= max(2, len(labels) / 4) and in_sentences * 2 > len(labels) and not is_record


def read_dialogue(item: Item, tree: Tree) -> Reading:
    text, asides, _ = split_asides(item.text()) if item.suffix == ".md" else (item.text(), [], [])
    lines = [line.strip() for line in text.splitlines()]
    speakers = recurring_speakers(lines)
    labels = [label if (label := labelled(line)) and label.speaker in speakers else None for line in lines]
    ends = _next_times(labels)
    turns: list[Turn] = []
    speaker = title = times = ""
    goes_on = is_private = False
    for at, (line, label, is_set_apart) in enumerate(zip(lines, labels, secrecy_of(lines), strict=True)):
        if label:
            speaker, line, goes_on, is_private = label.speaker, label.text, False, label.is_private
            times = "" if label.seconds is None else f"{clock(label.seconds)}-{clock(max(label.seconds, ends[at]))}"
        if line.startswith("# ") and not turns and not title:
            title = line[2:].strip()
        elif line.strip("-=* "):
            secret = is_private or is_set_apart
            goes_on = goes_on and bool(turns) and turns[-1].secret == secret  # a turn is secret or public as a whole
            turns.append(Turn(speaker, " ".join(line.split()), times or f"L{at + 1}", goes_on, secret))
        goes_on = bool(line and speaker)
    header = " ".join([title, *(turn.text for turn in turns[:12] if not (turn.speaker or turn.secret))])
    turns += [Turn("", " ".join(aside.split()), f"L{line}", secret=True) for line, aside in asides]
    reading = reading_of(item, turns, header, title)
    for session in reading.documents:
        session.secret = is_secret_note(text)
    return reading


def _next_times(labels: list[Label | None]) -> list[int]:
    """For each line, when the next timed turn starts."""
    ends, following = [], 0
    for label in reversed(labels):
        ends.append(following)
        following = label.seconds if label and label.seconds is not None else following
    return ends[::-1]
