"""The command as Windows runs it: in an old code page, on long paths, and on files that other programs have touched."""

import json
import os
import subprocess
import sys

import pytest

from lorefold.world.store import Store

NOTES = {"People/Zoë Мира.md": "Zoë Мира is a reeve → of 名前.", "Places/Dun.md": "Dun is a town.\n\nIt has a mill."}
on_windows = pytest.mark.skipif(os.name != "nt", reason="only Windows keeps others from a file that is open")


@pytest.fixture
def notes(tmp_path, write_files):
    return write_files(tmp_path / "My Vault", NOTES)


def names(world):
    return {card.name for card in Store(world).catalog}


def test_piped_text_is_utf8_whatever_the_code_page(notes, world_dir):
    def piped(*words, given=b""):
        command = [sys.executable, "-m", "lorefold", *words, "-w", world_dir]
        done = subprocess.run(
            command, input=given, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
        )
        return done.returncode, (done.stdout + done.stderr).decode()

    assert piped("import", notes)[0] == 0
    assert piped("import", "-", given="Åsa Wren is a miller.\r\n".encode("utf-16"))[0] == 0
    assert "Zoë Мира is a reeve → of 名前." in piped("show", "Zoë Мира")[1]
    assert json.loads(piped("recall", "Åsa Wren", "--json")[1])["results"][0]["name"] == "Åsa Wren"
    status, message = piped("show", "名前なし")
    assert status == 2 and "名前なし" in message


@pytest.mark.skipif(os.name != "nt", reason="elsewhere a name may end with a quote")
def test_a_quoted_folder_may_end_with_a_backslash(notes, world_dir):
    done = subprocess.run(f'"{sys.executable}" -m lorefold import -w "{world_dir}" "{notes}\\"', capture_output=True)
    assert done.returncode == 0, done.stderr
    assert names(world_dir) == {"Dun", "Zoë Мира"}


def test_a_pattern_that_the_shell_left_alone_is_expanded(run, notes, world_dir):
    assert run("import", notes / "Places" / "*.md").status == 0
    assert names(world_dir) == {"Dun"}


def test_a_note_at_a_path_of_over_260_characters_is_read(imported, run):
    deep = "/".join(f"Chapter {number} of a very long tale indeed" for number in range(8))
    assert imported({f"{deep}/Dun.md": "Dun is a town."})["Dun"].summary == "Dun is a town."
    assert run("sync", "--json").json["ingest"] is None


def test_what_windows_and_office_leave_in_a_folder_is_skipped(run, notes, write_files, world_dir):
    leavings = {
        "desktop.ini": "[.ShellClassInfo]\r\nIconResource=C:\\Windows\\System32\\SHELL32.dll,4\r\n".encode("utf-16"),
        "Places/Thumbs.db": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600),
        "Vault - Shortcut.lnk": b"L\0\0\0\x01\x14\x02\0" + bytes(200),
        "Places/Dun.md\uf03aZone.Identifier": "[ZoneTransfer]\r\nZoneId=3\r\n",
        **{f"~$ships.{suffix}": b"\x05Owner" + b" " * 49 + bytes(110) for suffix in ("docx", "xlsx", "pptx")},
    }
    items = run("import", write_files(notes, leavings), "--json").json["items"]
    assert {item["path"]: item["status"] for item in items if item["path"] not in NOTES} == dict.fromkeys(
        leavings, "skipped"
    )
    assert names(world_dir) == {"Dun", "Zoë Мира"}


def test_a_world_and_its_notes_may_be_given_windows_line_ends(run, notes, world_dir, snapshot):
    run("import", notes)
    run("reveal", "Dun")
    run("note", "Dun", "It rains.")
    for folder in (notes, world_dir):
        for path, content in snapshot(folder).items():
            if path.endswith((".yaml", ".md", ".jsonl")):
                (folder / path).write_bytes(content.replace(b"\n", b"\r\n"))
    assert run("verify", "--json").json["findings"] == []
    assert run("sync", "--json").json["ingest"] is None
    assert "Dun is a town." in run("show", "Dun", "--players").out
    assert run("undo").status == 0 and "It rains." not in run("show", "Dun").out


@on_windows
def test_a_chunk_that_another_program_keeps_open_stops_the_whole_change(run, notes, world_dir, snapshot):
    run("import", notes)
    before = snapshot(world_dir)
    with open(next((world_dir / "Locations").iterdir()), "rb"):
        refused = run("rename", "Dun", "Dunwick")
    assert refused.status == 2 and "Dun-town.location.yaml" in refused.err and "Nothing was changed" in refused.err
    assert snapshot(world_dir) == before
    assert run("rename", "Dun", "Dunwick").status == 0


@on_windows
def test_a_note_that_another_program_keeps_to_itself_fails_alone(run, notes, world_dir):
    import _winapi

    held = _winapi.CreateFile(str(notes / "Places/Dun.md"), _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
    outcome = run("import", notes)
    _winapi.CloseHandle(held)
    assert outcome.status == 1 and "Dun.md" in outcome.out + outcome.err
    assert names(world_dir) == {"Zoë Мира"}
    assert run("sync").status == 0 and names(world_dir) == {"Dun", "Zoë Мира"}
