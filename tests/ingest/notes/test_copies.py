import shutil

import pytest

from lorefold.ingest.readers.notes.copies import NOT_READ_BACK
from lorefold.world.store import Store

VAULT = {"People/Bram Oakes.md": "Bram Oakes is a miller.", "People/Sable.md": "Sable is a thief."}


def skipped(outcome):
    return {item["path"]: item["reason"] for item in outcome.json["items"] if item["status"] == "skipped"}


def names(world):
    return sorted(file.chunk.name for file in Store(world).files())


@pytest.mark.parametrize(
    "mark",
    [" (conflicted copy 2026-01-02)", " (Ann's conflicted copy 2026-01-02)", ".sync-conflict-20260102-101500-ABCDEFG"],
)
def test_a_conflicted_copy_is_reported_until_its_original_goes(run, tmp_path, write_files, world_dir, mark):
    copy = f"People/Bram Oakes{mark}.md"
    vault = write_files(tmp_path / "vault", {**VAULT, copy: "Bram Oakes is a baker."})
    assert "conflicted copy of People/Bram Oakes.md" in skipped(run("import", vault, "--json"))[copy]
    assert names(world_dir) == ["Bram Oakes", "Sable"]
    (vault / "People/Bram Oakes.md").unlink()
    assert {item["path"]: item["status"] for item in run("sync", "--json").json["items"]}[copy] == "imported"


def test_a_name_with_the_word_conflict_is_no_copy(imported):
    assert len(imported({"Dun.md": "Dun is a town.", "Dun (conflict of 612).md": "A war over the mill."})) == 2


@pytest.mark.parametrize(
    "command",
    [("export", "--to", "obsidian"), ("export", "--to", "html"), ("export", "--to", "foundry"), ("wiki",)],
)
def test_what_lorefold_wrote_is_not_read_back_from_a_source(run, tmp_path, write_files, world_dir, command):
    vault = write_files(tmp_path / "vault", VAULT)
    run("import", vault)
    assert run(*command, "--out", tmp_path / "out").status == 0
    shutil.move(tmp_path / "out", vault)
    outcome = run("sync", "--json")
    assert (outcome.json["created"], outcome.json["updated"]) == (0, 0)
    reasons = {reason for path, reason in skipped(outcome).items() if "/." not in path}
    assert reasons == {NOT_READ_BACK}


def test_a_lorebook_in_its_own_source_is_not_read_back(run, tmp_path, write_files):
    vault = write_files(tmp_path / "vault", VAULT)
    run("import", vault)
    assert run("export", "--to", "lorebook", "--out", tmp_path / "book.json").status == 0
    shutil.move(tmp_path / "book.json", vault)
    assert "written by lorefold" in skipped(run("sync", "--json"))["book.json"]


def test_a_copy_of_the_world_in_a_campaign_is_skipped(run, tmp_path, write_files, world_dir):
    vault = write_files(tmp_path / "vault", VAULT)
    run("import", vault)
    shutil.copytree(world_dir, vault / "lorefold-world")
    outcome = run("sync", "--json")
    assert (outcome.json["created"], outcome.json["updated"]) == (0, 0)
