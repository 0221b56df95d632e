"""A clone can do all that the original can, and two clones merge."""

import os
import shutil
import subprocess

import pytest

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git")
TOWN = "Places/Thornhollow.md"


def git(folder, *words, check=True):
    settings = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    env = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    return subprocess.run(["git", *settings, *map(str, words)], cwd=folder, env=env, check=check, capture_output=True)


def save(folder):
    git(folder, "init", "-b", "main")
    git(folder, "add", "-A")
    git(folder, "commit", "-m", "save")


@pytest.mark.parametrize("has_attributes", [True, False])
def test_a_clone_with_other_line_ends_can_sync_and_undo(vale, campaign_at, tmp_path, has_attributes):
    if not has_attributes:
        (vale.world / ".gitattributes").unlink()
    save(vale.world)
    elsewhere = tmp_path / "elsewhere"
    git(tmp_path, "clone", "-c", "core.autocrlf=true", vale.world, elsewhere / "world")
    clone = campaign_at(shutil.move(vale.folder, elsewhere / "vault"), elsewhere / "world")
    assert clone.run("sync", "--json").json["ingest"] is None
    before = clone.chunk_files()
    clone.change(TOWN, "1200", "1500")
    assert clone.run("sync", "--json").json["updated"] == 1
    clone.run("undo")
    assert clone.chunk_files() == before
    clone.run("undo")
    assert (clone.names, clone.errors()) == ([], [])


def test_a_source_checked_out_with_other_line_ends_changes_no_chunk(vale):
    before = vale.chunk_files()
    for path in vale.folder.rglob("*.md"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    vale.run("sync")
    assert vale.chunk_files() == before


def test_two_clones_import_different_things_and_merge(vale, campaign_at, tmp_path):
    save(vale.world)
    git(tmp_path, "clone", vale.world, tmp_path / "clone")
    clone = campaign_at(vale.folder, tmp_path / "clone")
    ours = vale.other("north", {"Ada.md": "---\ntype: npc\n---\nAda counts tolls in [[Thornhollow]].\n"})["ingest"]
    clone.other("south", {"Bo.md": "---\ntype: npc\n---\nBo herds geese for [[Mira Vane]].\n"})
    for each, name in ((vale, "Cy"), (clone, "Di")):
        each.write({f"People/{name}.md": f"---\ntype: npc\n---\n{name} is a smith.\n"})
        each.run("import", each.folder / f"People/{name}.md")
        save(each.world)
    git(vale.world, "pull", "--no-rebase", "--no-edit", clone.world, "main", check=False)
    unmerged = git(vale.world, "diff", "--name-only", "--diff-filter=U").stdout.decode().split()
    assert all("OE-Index" in path for path in unmerged)
    vale.run("verify", "--fix")
    assert vale.names == ["Ada", "Bo", "Cy", "Di", "Mira Vane", "Saltmere", "Thornhollow"]
    assert vale.run("sync", "--json").json["created"] == 0
    vale.run("undo", ours)
    assert ("Ada" in vale.names, "Bo" in vale.names, vale.errors()) == (False, True, [])
