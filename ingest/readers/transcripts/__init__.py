"""Captions and transcripts of play."""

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


def is_speech(item: Item) -> bool:
    try:
        return any(item.suffix in reader.suffixes and reader.recognises(item) for reader in READERS)
    except (OSError, LorefoldError):
        return False  # its reader reports why
