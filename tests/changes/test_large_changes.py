"""The short cuts that only a large world takes, with their thresholds lowered."""

import os
import shutil

import pytest

from lorefold.changes.editor import Editor
from lorefold.changes.ledger.claim_files import ClaimFile
from lorefold.changes.ledger.ledger import Ledger
from lorefold.changes.plan import Copy, StalePlan
from lorefold.changes.writing.commit import commit
from lorefold.ingest.files.inventory import take_inventory
from lorefold.verify.sweeps import verify_world
from lorefold.world.digest import digest
from lorefold.world.errors import LorefoldError
from lorefold.world.pool import Pool
from lorefold.world.store import Store

THRESHOLDS = (
    "ingest.pipeline._WORTH_LISTING_AHEAD",
    "ingest.pipeline._WORTH_WALKING_BESIDE",
    "world.disk.deriving._WORTH_A_WORKER",
    "world.store._LARGE",
    "changes.writing.commit._WORTH_SPOOLING",
    "changes.writing.rendering._WORTH_A_WORKER",
)

has_change_times = pytest.mark.skipif(os.name == "nt", reason="Windows keeps no time of last change")


@pytest.fixture(autouse=True)
def everything_is_large(monkeypatch):
    for name in THRESHOLDS:
        monkeypatch.setattr(f"lorefold.{name}", 1)
    for name in ("_FINE_TICK", "_COARSE_TICK"):
        monkeypatch.setattr(f"lorefold.world.disk.stamps.{name}", 0)


def plan_towns(root, make_chunk, jobs, **last):
    editor = Editor(Store(root, jobs=jobs), "note")
    for number in range(9):
        editor.add(make_chunk(f"Town {number}", **(last if number == 8 else {})), f"Town-{number}-town")
    editor.plan.recorded = False
    return editor.finish()


def test_workers_see_every_edit_and_broken_file(world_dir, make_chunk):
    commit(plan_towns(world_dir, make_chunk, 3))
    *_, edited, broken = sorted(world_dir.glob("Locations/*"))
    edited.write_bytes(edited.read_bytes() + b"location: nowhere-town\n")
    broken.write_bytes(b"name: [")
    findings = verify_world(Store(world_dir, jobs=3))
    assert {"dangling-ref", "invalid-chunk"} <= {finding.code for finding in findings}
    assert findings == verify_world(Store(world_dir))


def test_a_worker_renders_and_checks_chunks_as_one_process_does(tmp_path, make_chunk, snapshot, monkeypatch):
    monkeypatch.setattr("lorefold.changes.writing.rendering._BATCH", 2)
    with pytest.raises(LorefoldError, match="missing-anchor"):
        commit(plan_towns(tmp_path / "2/world", make_chunk, 2, era=""))
    for jobs in (1, 2):
        commit(plan_towns(tmp_path / f"{jobs}/world", make_chunk, jobs))
    assert snapshot(tmp_path / "1/world") == snapshot(tmp_path / "2/world")


def plan_with_originals(root, make_chunk, **last):
    plan = plan_towns(root, make_chunk, 3, **last)
    for number in range(3):
        (file := root.with_name(f"note-{number}.md")).write_bytes(content := b"A tale. " * 400 * number)
        plan.files[f"Sources/{number}.source"] = Copy(str(file), digest(content))
    return plan


def test_originals_arrive_whole(world_dir, make_chunk):
    commit(plan_with_originals(world_dir, make_chunk))
    assert [file.stat().st_size for file in sorted(world_dir.glob("Sources/*"))] == [0, 3200, 6400]


def test_an_original_that_changed_stops_the_commit(world_dir, make_chunk, snapshot):
    plan = plan_with_originals(world_dir, make_chunk)
    world_dir.with_name("note-1.md").write_text("Another tale.")
    with pytest.raises(StalePlan, match=r"note-1\.md"):
        commit(plan)
    assert snapshot(world_dir) == {}


def test_a_refused_plan_leaves_no_original_behind(world_dir, make_chunk):
    with pytest.raises(LorefoldError, match="dangling-ref"):
        commit(plan_with_originals(world_dir, make_chunk, location="nowhere-town"))
    assert not list(world_dir.rglob("*.source"))


def plan_link(root, slug):
    editor = Editor(Store(root), "note")
    editor.edit("town-0-town").related.append(slug)
    return editor.finish()


@has_change_times
def test_a_small_change_lists_a_large_world_only_once(world_dir, make_chunk, monkeypatch):
    commit(plan_towns(world_dir, make_chunk, 1))
    plan = plan_link(world_dir, "town-1-town")
    with monkeypatch.context() as patch:
        patch.setattr("lorefold.world.disk.files.list_world", None)
        commit(plan)
    assert verify_world(Store(world_dir)) == []


def test_a_chunk_deleted_since_the_plan_is_missed_in_a_large_world(world_dir, make_chunk):
    commit(plan_towns(world_dir, make_chunk, 1))
    plan = plan_link(world_dir, "town-1-town")
    (world_dir / "Locations/Town-1-town.location.yaml").unlink()
    with pytest.raises(LorefoldError, match="dangling-ref"):
        commit(plan)


def test_another_writers_change_since_the_plan_stays_in_a_large_worlds_index(world_dir, make_chunk, run):
    commit(plan_towns(world_dir, make_chunk, 1))
    plan = plan_link(world_dir, "town-1-town")
    assert run("note", "Town 2", "It trades in eels.", "--about", "Town 3").status == 0
    commit(plan)
    assert verify_world(Store(world_dir)) == []


def test_a_chunk_deleted_during_a_small_change_leaves_a_large_worlds_index(world_dir, make_chunk):
    commit(plan_towns(world_dir, make_chunk, 1))
    doomed = world_dir / "Locations/Town-5-town.location.yaml"
    commit(plan_link(world_dir, "town-1-town"), lambda *_: doomed.unlink(missing_ok=True))
    assert not doomed.exists() and verify_world(Store(world_dir)) == []


@pytest.fixture
def imported_note(run, tmp_path, write_files):
    folder = write_files(tmp_path / "in", {"Saltmere.md": "Saltmere is a port.", "Wickford.md": "A village."})
    run("import", folder)
    return folder / "Saltmere.md"


@has_change_times
def test_an_unchanged_source_is_not_even_hashed(run, imported_note, monkeypatch):
    monkeypatch.setattr("lorefold.ingest.items.read_file", None)
    assert "2 unchanged" in run("import", imported_note.parent).out


@has_change_times
def test_an_edit_to_a_source_that_keeps_its_size_and_time_is_seen(run, imported_note, world_dir):
    was = imported_note.stat()
    while imported_note.stat().st_ctime_ns == was.st_ctime_ns:
        imported_note.write_text("Saltmere is a fort.")
    os.utime(imported_note, ns=(was.st_atime_ns, was.st_mtime_ns))
    run("import", imported_note.parent)
    store = Store(world_dir)
    assert store.chunk(store.catalog.find("Saltmere").slug).summary == "Saltmere is a fort."


def test_a_world_that_a_worker_has_listed_keeps_its_hand_edits(run, imported_note, world_dir, monkeypatch):
    (file,) = world_dir.glob("*/Wickford-*")
    file.write_text(file.read_text().replace("name: Wickford", "name: Wickwater"))
    with monkeypatch.context() as patch:
        patch.setattr("lorefold.world.disk.files.list_world", None)
        with (store := Store(world_dir, jobs=2)).listing_ahead():
            assert store.catalog.find("Wickwater").path.endswith(file.name)
    imported_note.write_text("Saltmere is a fort.")
    assert "1 updated" in run("import", imported_note.parent, "--jobs", 2).out
    assert verify_world(Store(world_dir)) == []


def test_a_worker_finds_in_a_source_what_this_process_does(tmp_path, write_files):
    folder = write_files(tmp_path / "in", {"Ada.md": "A reeve.", "Towns/Dun.md": "A town.", "~$Ada.docx": ""})
    shutil.make_archive(folder / "Old", "zip", folder / "Towns")
    with Pool(1, object) as pool:
        alone, beside = take_inventory(folder), take_inventory(folder, pool=pool, meanwhile=range(3))
    assert [item.path for item in beside.items] == ["Ada.md", "Old.zip/Dun.md", "Towns/Dun.md"]
    assert [item.digest for item in beside.items] == [item.digest for item in alone.items]
    assert beside.problems == alone.problems != []


@pytest.mark.parametrize("start, end", [(b"", b"\n"), (b"\xef\xbb\xbf", b"\r\n")])
def test_single_lines_of_a_ledger_are_found_whatever_their_letters_and_ends(world_dir, write_files, start, end):
    lines = [
        f'{{"item":"{name}.md","slug":"{name.lower()}-god","name":"{name}"}}' for name in ("Ægir", "Óðinn", "Þórr")
    ]
    write_files(world_dir, {"claims-0.jsonl": start + b"".join(line.encode() + end for line in lines)})
    file = ClaimFile(Store(world_dir), "notes", "claims-0.jsonl")
    assert file.is_tidy and [file.line(row) for row in range(3)] == lines


@has_change_times
def test_a_ledger_that_changes_after_it_was_indexed_is_not_misread(run, imported_note, world_dir):
    Ledger(store := Store(world_dir))
    store.save_cache()
    ledger = Ledger(Store(world_dir))
    for file in world_dir.glob("Ontology-Engine/Ledger/*/claims-*"):
        file.write_bytes(file.read_bytes().replace(b"Wickford", b"Wickwater"))
    with pytest.raises(StalePlan, match="claims-"):
        list(ledger)
    assert {entry.name for entry in Ledger(Store(world_dir))} == {"Saltmere", "Wickwater"}
