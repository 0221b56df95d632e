"""Captions and transcripts of play."""

import re

from lorefold.ingest.items import Item
from lorefold.ingest.readers.reader import FileReader
from lorefold.ingest.readers.transcripts import services
from lorefold.ingest.readers.transcripts.captions import is_subrip, is_webvtt, read_captions
from lorefold.ingest.readers.transcripts.dialogue import is_dialogue, read_dialogue
from lorefold.world.errors import LorefoldError

READERS = [
    FileReader("webvtt", (".vtt", ".txt"), is_webvtt, read_captions),
    FileReader("srt", (".srt", ".txt"), is_subrip, read_captions),
    FileReader("whisper", (".json",), services.is_whisper, services.read_whisper),
    FileReader("otter", (".txt",), services.is_otter, services.read_otter),
    FileReader("discord", (".json", ".txt"), services.is_discord, services.read_discord),
    FileReader("transcript", (".txt", ".md", ".log"), is_dialogue, read_dialogue),
]

_TIMED_LINE = re.compile(r"^[-*_(\[\\ ]{0,6}\d\d?:\d\d", re.M)
_TIMED_AT_THE_START = 50  # lines


def timed_lines(text: str) -> int:
    """How many open with a time, as in `**[12:04]** and then`."""
    return len(_TIMED_LINE.findall(text))


def is_speech(item: Item) -> bool:
    """A transcript, or a note that is little but pasted captions."""
    try:
        if item.suffix in (".md", ".txt") and timed_lines(item.start) >= _TIMED_AT_THE_START:
            return True
        return any(item.suffix in reader.suffixes and reader.recognises(item) for reader in READERS)
    except (OSError, LorefoldError):
        return False  # its reader reports why
