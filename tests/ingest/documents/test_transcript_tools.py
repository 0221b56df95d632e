"""Transcripts as Whisper, Otter and DiscordChatExporter save them."""

import json

import pytest

from lorefold.world.text import plain

TOLD = "Marlow Weir is a town of eel trappers, and every shutter in it is closed."
CLAIMED = "Marlow Weir is a nest of werewolves."
BANNER = "=" * 62


def message(author, content, type="Default", **more):
    return {
        "type": type,
        "timestamp": "2025-02-14T19:00:10+00:00",
        "content": content,
        "author": {"name": author},
        **more,
    }


def channel(*messages):
    return json.dumps({"guild": {"name": "Table"}, "channel": {"name": "session-3"}, "messages": messages})


SAVED = {
    "whisper": (
        "Session 3.json",
        json.dumps(
            {
                "segments": [
                    {"start": 3.2, "end": 22.5, "text": f" {TOLD}", "speaker": "Ann", "words": [{"word": "Marlow"}]},
                    {"start": 22.9, "end": 25, "text": f" {CLAIMED}", "speaker": "Tom"},
                ]
            }
        ),
        "0:00:03-0:00:22",
    ),
    "otter": (
        "Session 3_otter_ai.txt",
        f"Ann  0:03  \r\n{TOLD}\r\n\r\nTom  0:22  \r\n{CLAIMED}\r\n\r\nTranscribed by https://otter.ai\r\n",
        "0:00:03-0:00:22",
    ),
    "discord": (
        "Table [12].json",
        channel(
            message("Ann", TOLD), message("Tom", CLAIMED), message("Tom", "Pinned a message.", "ChannelPinnedMessage")
        ),
        "message 1",
    ),
    "discord text": (
        "Table [12].txt",
        f"{BANNER}\nGuild: Table\nChannel: play / session-3\n{BANNER}\n\n[2/14/2025 7:00 PM] Ann (pinned)\n{TOLD}\n\n"
        f"{{Reactions}}\nwave (2)\n\n[2/14/2025 7:03 PM] Tom\n{CLAIMED}\n\n"
        f"[2/14/2025 7:04 PM] Tom\nPinned a message.\n\n"
        f"{BANNER}\nExported 3 message(s)\n{BANNER}\n",
        "message 1",
    ),
}


@pytest.mark.parametrize("tool", SAVED)
def test_each_turn_has_its_speaker_and_place(imported, tool):
    path, content, locator = SAVED[tool]
    chunks = imported({path: content})
    (session,) = (chunk for chunk in chunks.values() if chunk.type == "session")
    assert session.name.replace("-", " ") == "Session 3"
    assert plain(session.passages[0].text) == f"Ann – {TOLD} Tom – {CLAIMED}"
    facts = {fact.text: fact for chunk in chunks.values() for fact in chunk.facts}
    assert (facts[TOLD].speaker, facts[TOLD].locator, facts[TOLD].status) == ("Ann", locator, "authoritative")
    assert (facts[CLAIMED].speaker, facts[CLAIMED].status) == ("Tom", "hearsay")


def test_a_spoiler_in_a_chat_is_secret_and_a_speaker_called_gm_is_not(imported, assert_hides):
    turns = [message("GM", "Only one."), message("GM", f"{TOLD} ||The Warden of Marlow Weir is a ghost.||")]
    embedded = message("Bot", "", embeds=[{"description": "The bell rings twice."}])
    chunks = imported({"chat.json": channel(*turns, embedded)})
    assert_hides(chunks, "is a ghost", "eel trappers")
    assert_hides(chunks, "is a ghost", "The bell rings twice.")


def test_a_timetable_is_no_transcript(run, tmp_path, write_files):
    folder = write_files(tmp_path / "in", {"day.txt": "9:00\nThe gate opens.\n\n12:30\nThe market closes.\n"})
    assert [item["format"] for item in run("inventory", folder, "--json").json["items"]] == ["text"]
