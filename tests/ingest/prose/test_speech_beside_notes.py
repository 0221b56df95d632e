"""Transcripts beside written notes, and one recording in several formats."""

import json

import pytest

from lorefold.world.store import Store

SAID = [
    "You come to the town of Wickford, where Brannoch Pyke waits on the quay.",
    "Right.",
    "Right.",
    "Odalie Marsh is a ferrywoman who knows every sandbank.",
    "Odalie Marsh sounds like my old dentist.",
    "Odalie Marsh, go ahead and take the next one.",
]
PLAIN = "\n".join(SAID)
LABELLED = "\n".join(f"[SPEAKER_00]: {line}" for line in SAID)
WHISPER = json.dumps(
    {"segments": [{"start": at, "end": at + 1, "text": text, "speaker": "SPEAKER_00"} for at, text in enumerate(SAID)]}
)
PEOPLE = ("Brannoch Pike", "Mira Vane", "Theron Ash", "Gudrun Oake", "Edda Lorn")
NOTES = {f"People/{name}.md": f"{name} is a trader on the river." for name in PEOPLE}


def session_in(chunks):
    [session] = [chunk for chunk in chunks if chunk.type == "session"]
    return session


def statuses(outcome):
    return {item["path"]: item["status"] for item in outcome.json["items"]}


def test_beside_notes_speech_links_to_a_near_spelling_and_makes_no_stub(imported):
    chunks = imported({**NOTES, "raw/game.json": WHISPER})
    assert not any(chunk.stub for chunk in chunks.values())
    assert f"[[{chunks['Brannoch Pike'].slug}|Brannoch Pyke]]" in session_in(chunks.values()).passages[0].text


def test_transcripts_alone_give_their_people_and_places_without_chatter(imported):
    chunks = imported({f"game {number}.txt": LABELLED for number in range(1, 7)})
    assert chunks["Wickford"].type == "location"
    odalie = chunks["Odalie Marsh"]
    told = " ".join([odalie.summary, *(fact.text for fact in odalie.facts)])
    assert "ferrywoman" in told
    assert "dentist" not in told
    assert "go ahead" not in told


def captions(lines):
    said = [SAID[0].replace("Pyke", "Pike"), *SAID[1:]] * (lines // len(SAID))
    timed = "\n".join(f"**[{at // 60:02}:{at % 60:02}]** {line}" for at, line in enumerate(said))
    recap = "We rowed out to the isle of Gullhaven, and at Gullhaven we slept. " * 3
    return f"# Session 1\n\n## Recap\n\n{recap}\n\n## Transcript\n\n{timed}\n"


def test_beside_notes_hours_of_captions_in_a_note_are_kept_and_linked_but_make_no_stub(imported):
    chunks = imported({**NOTES, "Sessions/Session 1.md": captions(600)})
    assert [name for name, chunk in chunks.items() if chunk.stub] == ["Gullhaven"]
    [spoken] = [passage for passage in session_in(chunks.values()).passages if passage.section == "Transcript"]
    assert spoken.text.count("\n") == 599
    assert f"[[{chunks['Brannoch Pike'].slug}|Brannoch Pike]]" in spoken.text


def test_a_few_minutes_of_captions_in_a_note_are_searched_for_names(imported):
    assert "Odalie Marsh" in imported({**NOTES, "Sessions/Session 1.md": captions(60)})


def test_hours_of_captions_are_searched_for_names_where_there_is_nothing_else(imported):
    files = {f"Sessions/Session {n}.md": captions(600).replace("Session 1", f"Session {n}") for n in range(1, 6)}
    assert "Odalie Marsh" in imported(files)


def test_links_that_a_note_defines_are_no_speakers(run, tmp_path, write_files):
    text = "".join(f"[{name}]: https://example.org/?page={at}\n" for at in range(4) for name in ("GM", "MAP"))
    outcome = run("import", write_files(tmp_path / "input", {"links.md": f"Where are we?\n\n{text}"}), "--json")
    assert outcome.json["items"][0]["format"] == "markdown"


@pytest.mark.parametrize("copy", [PLAIN, LABELLED])
def test_a_recording_in_two_formats_is_read_once(run, tmp_path, write_files, world_dir, copy):
    outcome = run("import", write_files(tmp_path / "input", {"a/game.txt": copy, "b/game.json": WHISPER}), "--json")
    assert statuses(outcome) == {"a/game.txt": "skipped", "b/game.json": "imported"}
    store = Store(world_dir)
    [passage] = store.chunk(session_in(store.catalog).slug).passages
    assert passage.text.count("Right.") == 2


@pytest.mark.parametrize("copy", [f"{LABELLED} Thunder.", LABELLED.replace("SPEAKER_00", "SPEAKER_07", 1)])
def test_a_copy_with_a_word_or_speaker_of_its_own_is_read_too(run, tmp_path, write_files, copy):
    outcome = run("import", write_files(tmp_path / "input", {"game.txt": copy, "game.json": WHISPER}), "--json")
    assert set(statuses(outcome).values()) == {"imported"}


def test_a_copy_is_read_whenever_the_better_file_is_gone_or_skipped(run, tmp_path, write_files, world_dir):
    def read_from():
        assert run("sync").status == 0
        store = Store(world_dir)
        session = store.chunk(session_in(card for card in store.catalog if not card.retired).slug)
        return {passage.source for passage in session.passages}

    source = write_files(tmp_path / "input", {"game.txt": LABELLED})
    run("import", source)
    (tmp_path / "input/game.json").write_text(WHISPER)
    assert read_from() == {"input/game.json"}
    (tmp_path / "input/game.json").unlink()
    assert read_from() == {"input/game.txt"}
    (tmp_path / "input/game.json").write_text(WHISPER)
    assert run("rules", "add", "--path", "*.json", "--skip").status == 0
    assert read_from() == {"input/game.txt"}


def test_hours_of_talk_ask_more_of_a_name_than_a_few_minutes_do(imported):
    said = [*SAID, "Alright, Dan will be back."]
    lines = [f"[SPEAKER_00]: {line}" for line in said + ["All right."] * 1000]
    chunks = imported({"long.txt": "\n".join(lines)})
    assert "Wickford" in chunks
    assert "Dan" not in chunks
    assert "Dan" in imported({"short.txt": "\n".join(lines[: len(said)])})


def test_a_stub_that_speech_only_names_has_no_chatter_for_a_summary(imported):
    said = [*SAID, "Oh, I think that Gudrun Oake did that for the barbecue.", "We met Gudrun Oake at the fair."]
    chunks = imported({"game.txt": "\n".join(f"[SPEAKER_00]: {line}" for line in said)})
    assert chunks["Gudrun Oake"].summary == "A person mentioned in Game."
