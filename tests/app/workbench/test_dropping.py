"""Imports through the server: sources, plans and the text beside them."""

import io
import zipfile
from urllib.parse import quote

import docx
import pytest

from lorefold.changes.ledger.sources import known_sources
from lorefold.world.store import Store

MIRA = "---\ntype: character\n---\nMira Vane is the reeve of the town.\n\nShe keeps the mill locked.\n"
THERON = "---\ntype: character\n---\nTheron Ash is a smith.\n"
NOTES = {"Notes/Mira Vane.md": MIRA, "Notes/Theron Ash.md": THERON}
SHIPS = "name,type,crew\nCinder Lark,airship,12\nGannet,cutter,4\n"


@pytest.fixture
def drop(ask):
    """drop({path: content}, **choices) sends the files and plans; it returns the upload's address and the plan."""

    def drop(files, **choices):
        address = f"/api/uploads/{ask('/api/uploads', {}).json['id']}"
        contents = {path: given if isinstance(given, bytes) else given.encode() for path, given in files.items()}
        parcel = b"".join(f"{len(content)} {quote(path)}\n".encode() + content for path, content in contents.items())
        assert ask(f"{address}/files", parcel, "PUT").status == 200
        return address, ask(f"{address}/plan", choices).json

    return drop


@pytest.fixture
def fold(ask, drop):
    return lambda files, **choices: ask(f"{drop(files, **choices)[0]}/apply", {}).json


def test_a_plan_writes_nothing(drop, world_dir):
    assert drop(NOTES)[1]["created"] == 2
    assert not world_dir.exists()


def test_the_same_folder_dropped_again_updates_its_source(drop, fold, world_dir):
    fold(NOTES)
    assert drop(NOTES)[1]["empty"]
    outcome = fold({**NOTES, "Notes/Theron Ash.md": f"{THERON}\nHe has lost a thumb.\n"})
    assert (outcome["created"], outcome["updated"]) == (0, 1)
    assert list(known_sources(Store(world_dir))) == ["Notes"]


def test_a_note_missing_from_the_next_drop_is_asked_about(ask, fold):
    fold(NOTES)
    fold({"Notes/Mira Vane.md": MIRA})
    assert [row["kind"] for row in ask("/api/reviews").json["rows"]] == ["removed"]


def test_one_of_several_loose_files_dropped_again_leaves_the_others_be(drop, fold):
    fold({"Mira Vane.md": MIRA, "ships.csv": SHIPS})
    _, plan = drop({"ships.csv": f"{SHIPS}Patient Heron,barge,3\n"})
    assert (plan["source"], plan["created"], plan["review"]) == ("Dropped files", 1, 0)


def test_sync_passes_over_a_dropped_source(fold, run, snapshot, world_dir):
    fold(NOTES)
    before, outcome = snapshot(world_dir), run("sync", "--json")
    assert (outcome.status, outcome.json["items"]) == (0, [])
    assert snapshot(world_dir) == before
    assert not any(b"lorefold-upload" in content for content in before.values())


def test_dropping_a_copy_of_a_known_source_leaves_its_location(fold, run, tmp_path, write_files, world_dir):
    run("import", write_files(tmp_path, NOTES) / "Notes")
    assert fold({**NOTES, "Notes/Theron Ash.md": f"{THERON}\nHe has lost a thumb.\n"})["updated"] == 1
    assert known_sources(Store(world_dir))["Notes"].location == tmp_path / "Notes"


def test_a_skipped_item_or_entity_stays_skipped_in_the_next_drop(drop, fold, world_dir):
    files = {**NOTES, "Notes/ships.csv": SHIPS}
    fold(files, rules=[{"path": "Mira Vane.md", "skip": True}, {"path": "ships.csv", "entity": "Gannet", "skip": True}])
    assert {card.name for card in Store(world_dir).catalog} == {"Theron Ash", "Cinder Lark"}
    assert drop({**files, "Notes/ships.csv": f"{SHIPS}\n"})[1]["created"] == 0


def test_a_plan_does_not_overwrite_what_a_command_changed_meanwhile(ask, drop, fold, run, world_dir):
    fold(NOTES)
    address, _ = drop({**NOTES, "Notes/Theron Ash.md": f"{THERON}\nHe has lost a thumb.\n"})
    run("note", "Theron Ash", "He owes the guild money.")
    assert ask(f"{address}/apply", {}).status == 409
    ask(f"{address}/plan", {})
    assert ask(f"{address}/apply", {}).json["updated"] == 1
    written = next((world_dir / "Characters").glob("Theron*")).read_text(encoding="utf-8")
    assert "owes the guild" in written and "lost a thumb" in written


def _marked(ask, address, path):
    rows = ask(f"{address}/item?path={quote(path)}").json["rows"]
    return {row["name"]: " ".join(line["text"] for line in row["excerpt"] if line["marked"]) for row in rows}


def test_each_chunk_stands_beside_its_own_lines_even_in_a_zip(ask, drop):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("ships.csv", SHIPS)
    address, _ = drop({"fleet.zip": packed.getvalue()})
    (item,) = ask(f"{address}/items?q=gannet").json["rows"]
    assert _marked(ask, address, item["path"]) == {"Cinder Lark": "Cinder Lark,airship,12", "Gannet": "Gannet,cutter,4"}


def test_a_word_file_is_shown_as_the_text_that_was_read(ask, drop):
    document = docx.Document()
    document.add_heading("Kiln Abbey", 1)
    document.add_paragraph("Kiln Abbey is a ruin above the river.")
    document.save(content := io.BytesIO())
    address, _ = drop({"abbey.docx": content.getvalue()})
    assert "a ruin above the river" in _marked(ask, address, "abbey.docx")["Kiln Abbey"]


def test_a_damaged_file_is_listed_first_with_its_reason(ask, drop):
    address, plan = drop({**NOTES, "Notes/torn.pdf": b"%PDF-1.4 torn"})
    first = ask(f"{address}/items").json["rows"][0]
    assert (plan["created"], first["path"], first["status"]) == (2, "torn.pdf", "failed") and first["reason"]
    assert ask(f"{address}/item?path=torn.pdf").json["rows"] == []


def test_a_plan_that_another_tab_has_replaced_is_not_applied(ask, drop, world_dir):
    address, seen = drop(NOTES)
    ask(f"{address}/plan", {"rules": [{"path": "Mira Vane.md", "skip": True}]})
    assert ask(f"{address}/apply", {"seen": seen["id"]}).status == 409
    assert not world_dir.exists()


def test_a_drop_is_asked_about_only_if_it_lacks_most_of_its_namesake(drop, fold):
    files, other = {**NOTES, "Notes/ships.csv": SHIPS}, {"Notes/Ely.md": "Ely is a town."}
    fold(files)
    assert drop({**files, "Notes/Theron Ash.md": f"{THERON}\nHe has lost a thumb.\n"})[1]["namesakes"] is None
    assert drop(other)[1]["namesakes"] == {"free": "Notes 2", "known": []}
    fold(other, source="Notes 2")
    assert drop(other)[1]["namesakes"] == {"free": "Notes 3", "known": ["Notes 2"]}


def test_a_guessed_type_is_doubtful_until_it_is_corrected(ask, drop):
    address, _ = drop({**NOTES, "Notes/Ulm Vorn.md": "Few speak of it now.\n"})
    (row,) = ask(f"{address}/group?name=doubtful").json["rows"]
    assert row["name"] == "Ulm Vorn" and row["doubts"]
    assert ask(f"{address}/items").json["rows"][0]["path"] == "Ulm Vorn.md"
    assert ask(f"{address}/plan", {"chunks": [{"slug": row["slug"], "type": "deity"}]}).json["groups"]["doubtful"] == 0


def test_a_diff_shows_the_words_that_change_and_no_bookkeeping(ask, drop, fold):
    fold(NOTES)
    address, _ = drop({**NOTES, "Notes/Mira Vane.md": MIRA.replace("mill locked", "granary locked")})
    (row,) = ask(f"{address}/group?name=updated").json["rows"]
    changed = {(line[0], line.split()[-2]) for line in row["diff"] if line[0] in "+-"}
    assert changed == {("-", "mill"), ("+", "granary")}


def test_a_web_page_is_shown_as_its_text_under_its_title(ask, drop):
    address, _ = drop(
        {"abbey.html": "<html><title>Kiln Abbey</title><body><p>It is a ruin above the river.</p></html>"}
    )
    lines = ask(f"{address}/item?path=abbey.html").json["opening"]
    assert [line["text"] for line in lines] == ["# Kiln Abbey", "It is a ruin above the river."]
