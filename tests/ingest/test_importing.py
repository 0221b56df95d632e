"""The import command's promises: every item accounted for, inputs only read, nothing changed twice."""

import io
import os
import zipfile
from pathlib import Path

import pytest

from lorefold.world.store import Store

SAMPLES = Path(__file__).parents[2] / "sample_imports"
NOTES = {"People/Mira.md": "Mira is a reeve.", "Places/Dun.md": "Dun is a town."}


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def statuses(outcome):
    return {item["path"]: item["status"] for item in outcome.json["items"]}


def test_the_samples_import_cleanly_and_only_once(run, world_dir, snapshot):
    before = snapshot(SAMPLES)
    first = run("import", SAMPLES)
    assert first.status == 0, first.out
    assert "vehicle" in first.out and "Next:" in first.out
    assert run("verify").status == 0
    world = snapshot(world_dir)
    again = run("import", SAMPLES, "--json").json
    assert (again["ingest"], again["created"], again["updated"]) == (None, 0, 0)
    assert snapshot(world_dir) == world and snapshot(SAMPLES) == before


def test_originals_are_kept_byte_for_byte(imported, world_dir, snapshot):
    original = "Zoë is a smith.\r\n".encode("utf-16")
    imported({"People/Zoe.md": original})
    assert list(snapshot(world_dir / "Sources").values()) == [original]


def test_a_dry_run_writes_nothing(run, tmp_path, write_files, world_dir):
    outcome = run("import", write_files(tmp_path / "in", NOTES), "--dry-run")
    assert outcome.status == 0 and "Dun" in outcome.out
    assert not world_dir.exists()


def test_one_bad_file_stops_no_other(run, tmp_path, write_files):
    folder = write_files(tmp_path / "in", {**NOTES, "broken.zip": b"PK\x03\x04 cut", "song.mp3": b"ID3\0\0"})
    outcome = run("import", folder, "--json")
    assert outcome.status == 1 and outcome.json["created"] == 2
    assert statuses(outcome) == {**dict.fromkeys(NOTES, "imported"), "broken.zip": "failed", "song.mp3": "skipped"}


@pytest.mark.parametrize("files", [{"a.zip": b"PK\x03\x04"}, {"song.mp3": b"ID3\0\0"}])
def test_input_that_yields_nothing_is_a_failure_and_makes_no_world(run, tmp_path, write_files, world_dir, files):
    assert run("import", write_files(tmp_path / "in", files)).status == 2
    assert not world_dir.exists()


def test_a_missing_path_is_named(run):
    outcome = run("import", "no-such-folder")
    assert outcome.status == 2 and "no-such-folder" in outcome.err


def test_zips_within_zips_are_read_and_a_climbing_name_is_refused(run, tmp_path, write_files):
    packed = zipped({"part.zip": zipped(NOTES), "../out.md": "Out."})
    outcome = run("import", write_files(tmp_path, {"export.zip": packed}) / "export.zip", "--json")
    assert statuses(outcome) == {"../out.md": "failed", **{f"part.zip/{path}": "imported" for path in NOTES}}


def test_an_archive_that_swells_is_refused_by_name_of_its_limit(run, tmp_path, write_files):
    folder = write_files(tmp_path / "in", {**NOTES, "big.zip": zipped({"a.txt": bytes(70 << 20)})})
    (failed,) = [item for item in run("import", folder, "--json").json["items"] if item["status"] == "failed"]
    assert "LOREFOLD_MAX_ARCHIVE_RATIO" in failed["reason"]


@pytest.mark.skipif(os.name == "nt", reason="making a symbolic link needs a privilege on Windows")
def test_a_link_out_of_the_input_is_not_followed(run, tmp_path, write_files):
    folder = write_files(tmp_path / "in", NOTES)
    (folder / "People/Out.md").symlink_to(write_files(tmp_path, {"private.md": "Private."}) / "private.md")
    assert statuses(run("import", folder, "--json"))["People/Out.md"] == "skipped"


def test_pasted_text_is_imported(run, monkeypatch, world_dir):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"# Ships\n- Heron - a barge\n- Lark - an airship\n")))
    assert run("import", "-").status == 0
    assert {card.name: card.type for card in Store(world_dir).catalog} == {"Heron": "vehicle", "Lark": "vehicle"}


def test_a_pasted_sentence_makes_the_thing_that_it_introduces(run, monkeypatch, world_dir):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"Zed Orr is a wizard. He is a bore.")))
    assert run("import", "-").status == 0
    assert [(card.slug, card.stub) for card in Store(world_dir).catalog] == [("zed-orr-wizard", False)]


def test_merge_leaves_the_campaign_alone_and_never_reads_its_own_world(run, tmp_path, write_files, snapshot):
    campaign = write_files(tmp_path / "campaign", NOTES)
    assert run("merge", campaign).status == 0
    assert statuses(run("merge", campaign, "--json")) == dict.fromkeys(NOTES, "unchanged")
    native = {path: content.decode() for path, content in snapshot(campaign).items() if "lorefold-world" not in path}
    assert native == NOTES


def test_only_an_edited_note_is_read_again(imported, run, tmp_path, write_files):
    imported(NOTES)
    write_files(tmp_path / "input", {"People/Mira.md": "Mira is a reeve of [[Dun]]."})
    outcome = run("sync", "--json")
    assert statuses(outcome) == {"People/Mira.md": "imported", "Places/Dun.md": "unchanged"}
    assert (outcome.json["created"], outcome.json["updated"]) == (0, 1)


def test_a_source_that_cannot_be_reached_is_skipped_not_emptied(imported, run, tmp_path, world_dir, snapshot):
    imported(NOTES)
    before = snapshot(world_dir)
    (tmp_path / "input").rename(tmp_path / "elsewhere")
    outcome = run("sync", "--json")
    assert (outcome.status, statuses(outcome)) == (0, {"input": "skipped"})
    assert snapshot(world_dir) == before


def test_dropped_game_numbers_are_reported_and_can_be_brought_in(run, tmp_path, write_files, world_dir):
    folder = write_files(tmp_path / "in", {"Monsters/Lurker.md": "---\nac: 13\nsort: 4\n---\nA patient eel."})
    assert "--keep-stats" in run("import", folder).out
    (report,) = (world_dir / "Ontology-Engine/Reports").glob("*.md")
    assert "| sort |" in report.read_text(encoding="utf-8")
    assert run("import", folder, "--keep-stats").status == 0
    assert [file.chunk.fields for file in Store(world_dir).files()] == [{"armorClass": 13}]


def test_inventory_tells_formats_and_shapes_and_writes_nothing(run, tmp_path, write_files, world_dir):
    folder = write_files(tmp_path / "in", {**NOTES, "ships.csv": "Name,Crew\nHeron,4\nLark,9\n"})
    items = run("inventory", folder, "--json").json["items"]
    assert [(item["format"], item["shape"]) for item in items] == [*[("markdown", "typed")] * 2, ("csv", "list")]
    assert not world_dir.exists()


@pytest.mark.parametrize(
    "recap", ["", "We met Ysolde Marrow at the weir. Ysolde Marrow said that she knew us. " * 9], ids=len
)
def test_a_large_vault_gives_the_same_world_with_any_number_of_jobs(
    run, tmp_path, write_files, snapshot, monkeypatch, recap
):
    monkeypatch.setattr("lorefold.ingest.steps.reading._SMALL", 100)
    notes = {f"People/Smith {n}.md": f"A smith who owes [[Smith {n // 2}]].\n\nDescribe them here." for n in range(40)}
    folder = write_files(tmp_path / "in", {**notes, "Sessions/Session 1.md": recap or "[[Smith 3]] left."})
    for jobs in (1, 3):
        assert run("import", folder, "--jobs", jobs, "-w", tmp_path / str(jobs) / "world").status == 0
    one, three = ({p: b for p, b in snapshot(tmp_path / n / "world").items() if "History" not in p} for n in "13")
    assert one == three
