"""What transcription and chat tools save: Whisper's and WhisperX's JSON, Otter's text, and Discord channels."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from lorefold.ingest.document import Reading
from lorefold.ingest.items import Item, Tree
from lorefold.ingest.readers.json_value import JsonValue
from lorefold.ingest.readers.transcripts.captions import Cue, turns_of
from lorefold.ingest.readers.transcripts.turns import Turn, reading_of, seconds_of
from lorefold.world.text import plain

_OTTER_TURN = re.compile(r"^(?:(\S(?:[^\n:]{0,48}\S)?)  +)?((?:\d\d?:)?\d\d?:\d\d) *\n(?=.)", re.M)
_OTTER_CREDIT = re.compile(r"\s*Transcribed by (?:https?://)?otter\.ai\s*$")
_BANNER = "=" * 62
_CHAT_TURN = re.compile(r"^\[([^][\n]*\d[:.]\d\d[^][\n]*)\] (.+?)(?: \(pinned\))?$", re.M)
_CHAT_EXTRA = re.compile(
    r"^\{(?:Attachments|Reactions|Stickers)\}$(?:\n.+)*|^\{Embed\}\n(?:.+\n)?https?://.*(?:\n.+)*"
    rf"|^\{{(?:Embed|Components|Forwarded Message)\}}$|^{_BANNER}\n.*\n{_BANNER}",
    re.M,
)
_CHAT_NOTICE = re.compile(
    r"(?:Pinned a message|Joined the server|Started a (?:call|thread)[^.]*|Changed the channel.*)\.?"
)
_SPOILER = re.compile(r"\|\|(.+?)\|\|", re.S)


def is_whisper(item: Item) -> bool:
    value = item.maybe_json if '"segments"' in item.start or item.start.startswith('{"text": " ') else None
    segments = value.get("segments") if isinstance(value, dict) else None
    return bool(segments) and isinstance(segments, list) and _is_segment(segments[0])


def _is_segment(value: Any) -> bool:
    return isinstance(value, dict) and {"start", "end", "text"} <= value.keys()


def read_whisper(item: Item, tree: Tree) -> Reading:
    cues = [
        Cue(int(part["start"].number or 0), int(part["end"].number or 0), [part["text"].text], part["speaker"].text)
        for part in JsonValue(item.json())["segments"]
    ]
    return reading_of(item, turns_of(cues))


def is_otter(item: Item) -> bool:
    if item.suffix != ".txt":
        return False
    times = [seconds_of(turn[2]) for turn in _OTTER_TURN.finditer(_text(item.start))]
    first = _OTTER_TURN.search(_text(item.start))
    # A timetable has times on lines of their own too, but does not start in the first minute.
    return first is not None and len(times) > 1 and times == sorted(times) and (bool(first[1]) or times[0] < 60)


def _text(start: str) -> str:
    return start.replace("\r\n", "\n").replace("\r", "\n")


def read_otter(item: Item, tree: Tree) -> Reading:
    header, *parts = _OTTER_TURN.split(_OTTER_CREDIT.sub("", item.text()))
    starts = list(map(seconds_of, parts[1::3]))
    cues = [
        Cue(start, end, words.splitlines(), speaker or "")
        for speaker, start, end, words in zip(parts[::3], starts, [*starts[1:], starts[-1]], parts[2::3], strict=True)
    ]
    opening = [
        Turn("", " ".join(line.split()), f"L{at}") for at, line in enumerate(header.split("\n"), 1) if line.strip()
    ]
    return reading_of(item, opening + turns_of(cues), header)


def is_discord(item: Item) -> bool:
    start = _text(item.start)
    if start.startswith(f"{_BANNER}\nGuild: "):
        return True
    value = item.maybe_json if '"guild"' in start else None
    return isinstance(value, dict) and {"guild", "channel", "messages"} <= value.keys()


def read_discord(item: Item, tree: Tree) -> Reading:
    """As DiscordChatExporter saves a channel. Its spoilers are secret."""
    if item.start.startswith(_BANNER):
        text = item.text()
        channel = "".join(re.findall(r"^Channel: (?:.* / )?(.*)", text, re.M)[:1])
        messages, date = list(_text_messages(text)), ""
    else:
        export = JsonValue(item.json())
        channel, messages = export["channel"]["name"].text, list(_json_messages(export))
        date = next((message["timestamp"].text for message in export["messages"]), "")
    turns = []
    for turn in messages:
        shown, hidden = plain(_SPOILER.sub("…", turn.text)), plain(" ".join(_SPOILER.findall(turn.text)))
        turns += [turn._replace(text=shown)] if shown.strip("…") else []
        turns += [turn._replace(text=hidden, secret=True)] if hidden else []
    return reading_of(item, turns, date, stem=channel)


def _json_messages(export: JsonValue) -> Iterator[Turn]:
    for number, message in enumerate(export["messages"], 1):
        if message["type"].text in ("Default", "Reply"):
            # An embed with an address previews a link; one without is a bot's or a narrator's own text.
            embeds = (embed["description"].text for embed in message["embeds"] if not embed["url"])
            said = " ".join([message["content"].text, *embeds])
            yield Turn(message["author"].first_text("nickname", "name"), said, f"message {number}")


def _text_messages(text: str) -> Iterator[Turn]:
    parts = _CHAT_TURN.split(text)
    for number, (author, said) in enumerate(zip(parts[2::3], parts[3::3], strict=True), 1):
        if not _CHAT_NOTICE.fullmatch(words := _CHAT_EXTRA.sub("", said).strip()):
            yield Turn(author, words, f"message {number}")
