import json
import os

import pytest

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.note import plan_note
from lorefold.changes.writing.commit import commit
from lorefold.world import layout
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store


def test_init_makes_a_sound_world_and_keeps_the_users_git_files(run, write_files, world_dir):
    write_files(world_dir, {".gitignore": "mine\n"})
    assert run("init", "--name", "Ash", "--era", "Third Age", "--system", "dnd5e").status == 0
    profile = Store(world_dir).profile
    assert (profile.name, profile.era, profile.systems) == ("Ash", "Third Age", ("dnd5e",))
    assert (world_dir / ".gitignore").read_text() == "mine\n" and (world_dir / ".gitattributes").exists()
    assert run("verify", "--strict").status == 0


def test_an_empty_plan_does_not_even_make_a_world(world_dir):
    assert commit(Editor(Store(world_dir), "test").finish()).ingest is None
    assert not world_dir.exists()


def test_a_change_that_would_add_an_error_is_refused(make_world, make_chunk, snapshot):
    store = make_world(make_chunk("Saltmere"), make_chunk("Inn", location="saltmere-town"))
    before, editor = snapshot(store.root), Editor(store, "test")
    editor.delete("saltmere-town")
    with pytest.raises(LorefoldError, match=r"add 1 error:\n.*Inn-town.*dangling-ref"):
        commit(editor.finish())
    assert snapshot(store.root) == before


@pytest.mark.parametrize(
    "words",
    [["note", "Inn", "Damp."], ["rename", "Inn", "Rest"], ["retype", "Inn", "item"], ["combine", "Inn", "Mill"]],
)
def test_errors_that_were_there_before_block_nothing(run, make_world, make_chunk, write_files, words):
    broken = make_chunk("Inn", location="nowhere", era="", fields={"smell": "fish"}, image="Media/none.png")
    write_files(make_world(broken, make_chunk("Mill")).root, {"Lore/Torn-lore.lore.yaml": "["})
    outcome = run(*words)
    assert outcome.status == 0, outcome.err


def test_the_index_counts_a_chunk_that_was_added_while_the_change_was_written(make_world, make_chunk, run):
    store = make_world(make_chunk("Saltmere"))
    text = store.file("saltmere-town").content.replace(b"altmere", b"and")

    def add_by_hand(*progress):
        (store.root / "Locations/Sand-town.location.yaml").write_bytes(text)

    commit(plan_note(store, "Saltmere", "It rains."), add_by_hand)
    assert "- chunks: 2\n" in Store(store.root).read_text(layout.INDEX)
    assert run("verify").status == 0


@pytest.mark.parametrize("path", ["../out", "Media/../../out", "/out", ".git/config", ".lorefold/journal", "Media/out"])
def test_no_path_leads_out_of_the_world(make_world, tmp_path, path):
    store = make_world()
    if path == "Media/out":
        if os.name == "nt":
            pytest.skip("making a symbolic link needs a privilege on Windows")
        (store.root / "Media").symlink_to(tmp_path, target_is_directory=True)
    editor = Editor(store, "test")
    editor.plan.files[path] = b"x"
    with pytest.raises(LorefoldError, match=r"(inside|outside) the world"):
        commit(editor.finish())
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("journal", [json.dumps([["../mine", None, None]]), "[[1"])
def test_a_bad_journal_is_reported_and_touches_nothing(make_world, write_files, run, tmp_path, journal):
    write_files(make_world().root, {layout.JOURNAL: journal, "../mine": ""})
    assert run("status").status == 2 and (tmp_path / "mine").exists()
