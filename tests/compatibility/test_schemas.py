import shutil
from pathlib import Path

PROFILE = "Ontology-Engine/World-Profile.yaml"


def test_a_first_change_marks_an_old_world_so_that_the_old_release_refuses_it(tmp_path, run):
    world = shutil.copytree(Path(__file__).with_name("schema_1"), tmp_path / "stored") / "world"
    before = (world / PROFILE).read_bytes()
    assert run("show", "Mira", "-w", world).status == 0 and (world / PROFILE).read_bytes() == before
    assert run("note", "Mira", "She left at dawn.", "-w", world).status == 0
    assert (world / PROFILE).read_bytes() == before.replace(b"schema: 1", b"schema: 2") != before


def test_a_world_of_a_later_schema_is_refused_by_name(tmp_path, run):
    run("init", "-w", tmp_path / "new")
    profile = tmp_path / "new" / PROFILE
    profile.write_bytes(profile.read_bytes().replace(b"schema: 2", b"schema: 3"))
    outcome = run("status", "-w", tmp_path / "new")
    assert outcome.status == 2 and "schema 3" in outcome.err
