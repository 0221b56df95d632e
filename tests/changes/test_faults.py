"""A commit is stopped at every call that it makes to the file system, in each way that it can be stopped."""

import errno
import itertools
import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.note import plan_note
from lorefold.changes.lifecycle.rename import plan_rename
from lorefold.changes.plan import Copy, StalePlan
from lorefold.changes.writing.commit import commit
from lorefold.changes.writing.lock import world_lock
from lorefold.changes.writing.recovery import recover
from lorefold.world import layout
from lorefold.world.chunk import Passage
from lorefold.world.digest import digest
from lorefold.world.errors import LorefoldError
from lorefold.world.store import Store

CALLS = ("open", "write", "fsync", "replace", "unlink", "mkdir", "rmdir", "chmod")
NEED_SPACE = ("open", "write", "fsync", "mkdir")
TOWN = "Locations/Saltmere-town.location.yaml"

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="kills forked processes")


@contextmanager
def watching(on_call):
    """Calls `on_call(number, name, args)` before each call to the file system."""
    numbers = itertools.count()

    def watched(name, real):
        def call(*args, **options):
            on_call(next(numbers), name, args)
            return real(*args, **options)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for name in CALLS:
            patch.setattr(os, name, watched(name, getattr(os, name)))
        yield


def killed_at(step, work):
    """Runs `work` in a process that is killed at that call. False if the work ended first."""
    if (child := os.fork()) == 0:
        status = 1
        try:
            with watching(lambda number, *_: number == step and os.kill(os.getpid(), signal.SIGKILL)):
                work()
            status = 0
        finally:
            os._exit(status)
    outcome = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert outcome in (0, -signal.SIGKILL)
    return outcome != 0


class Trial:
    """A change that makes, edits, moves and deletes chunks and copies a file, with the world before and after it."""

    def __init__(self, root, picture, make_chunk, snapshot):
        self.root, self._picture, self._make_chunk, self._snapshot = root, picture, make_chunk, snapshot
        self._pristine = shutil.copytree(root, root.with_name("pristine"))
        self.before = self.state()
        commit(self.fresh_plan())
        self.after = self.state()

    def state(self):
        # A history record holds the time, so only its presence can be compared.
        return {path: "/History/" in path or content for path, content in self._snapshot(self.root).items()}

    def fresh_plan(self):
        shutil.rmtree(self.root)
        shutil.copytree(self._pristine, self.root)
        editor = Editor(Store(self.root), "test")
        editor.plan.ingest = "ingest-2026-01-16-0000"
        editor.edit("saltmere-town").passages.append(Passage("A long tale. " * 500))
        editor.move("wickford-town", "WICKFORD-town")
        editor.delete("gannet-cutter")
        editor.add(self._make_chunk("Mira", "character", "reeve"), "Mira-reeve")
        editor.keep("Media/a.png", Copy(str(self._picture), digest(self._picture.read_bytes())))
        return editor.finish()


@pytest.fixture
def store(make_world, make_chunk):
    return make_world(make_chunk("Saltmere"), make_chunk("Wickford"), make_chunk("Gannet", "vehicle", "cutter"))


@pytest.fixture
def trial(store, tmp_path, make_chunk, snapshot, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda handle: None)  # still a step, but no test can see a flush
    (picture := tmp_path / "a.png").write_bytes(b"picture" * 1000)
    return Trial(store.root, picture, make_chunk, snapshot)


@needs_fork
def test_a_kill_at_any_step_leaves_the_world_as_before_or_as_after(trial, run, record_property):
    outcomes = []
    while killed_at(len(outcomes), lambda plan=trial.fresh_plan(): commit(plan)):  # noqa: B008
        assert run("status").status == 0
        outcomes.append((trial.before, trial.after).index(trial.state()))
    assert outcomes == sorted(outcomes) and set(outcomes) == {0, 1}
    record_property("faults", len(outcomes))


def crash_before_the_end(trial):
    def die_at_the_journal(number, name, args):
        if name == "unlink" and str(args[0]).endswith("journal") and os.path.exists(args[0]):
            os.kill(os.getpid(), signal.SIGKILL)

    def work(plan):
        with watching(die_at_the_journal):
            commit(plan)

    assert killed_at(-1, lambda plan=trial.fresh_plan(): work(plan))  # noqa: B008


@needs_fork
def test_a_rename_that_was_cut_short_comes_back_where_case_is_ignored(trial):
    crash_before_the_end(trial)
    # As on Windows and macOS, the old spelling opens the new file for as long as that is there.
    (trial.root / "Locations/Wickford-town.location.yaml").symlink_to("WICKFORD-town.location.yaml")
    recover(trial.root)
    assert trial.state() == trial.before


@needs_fork
def test_a_recovery_that_is_killed_at_any_step_is_finished_by_the_next(trial, record_property):
    for step in itertools.count():
        crash_before_the_end(trial)
        was_killed = killed_at(step, lambda: recover(trial.root))
        recover(trial.root)
        assert trial.state() == trial.before
        if not was_killed:
            break
    record_property("faults", step)


@needs_fork
def test_recovery_keeps_an_edit_made_after_the_crash_and_clears_what_a_power_cut_left(trial, run):
    crash_before_the_end(trial)
    edited = trial.after[TOWN] + b"# mine\n"
    (trial.root / TOWN).write_bytes(edited)
    (trial.root / "Media/a.png").write_bytes(bytes(7000))
    (trial.root / layout.INDEX).write_bytes(b"")
    assert f"taken back. Run its command again. Edits made since were kept, in {TOWN}" in run("status").err
    assert trial.state() == {**trial.before, TOWN: edited}


def disk_full_from(step):
    def fault(number, name, args):
        if number >= step and name in NEED_SPACE and (name != "open" or args[1] & os.O_CREAT):
            raise OSError(errno.ENOSPC, "No space left on device")

    return fault


def once(error):
    def at(step):
        def fault(number, name, args):
            if number == step:
                raise error

        return fault

    return at


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (disk_full_from, "is full. Nothing was changed"),
        (once(OSError(errno.EIO, "Input/output error")), "Input/output error. Nothing was changed"),
        (once(KeyboardInterrupt()), ""),
    ],
    ids=["full disk", "failing disk", "ctrl-c"],
)
def test_an_error_at_any_step_leaves_the_world_whole_and_says_so(trial, fault, message, record_property):
    steps, plan = [], trial.fresh_plan()
    with watching(lambda number, *_: steps.append(number)):
        commit(plan)
    for step in steps:
        plan, expected = trial.fresh_plan(), [trial.after]
        try:
            with watching(fault(step)):
                commit(plan)
        except LorefoldError as error:
            assert message in str(error)
            expected = [trial.before]
        except KeyboardInterrupt:
            expected = [trial.before, trial.after]
        recover(trial.root)
        assert trial.state() in expected, step
    record_property("faults", len(steps))


def test_a_read_only_file_stops_the_whole_change(trial):
    plan = trial.fresh_plan()
    (trial.root / layout.INDEX).chmod(0o444)
    with pytest.raises(LorefoldError, match="is read-only"):
        commit(plan)
    assert trial.state() == trial.before


@pytest.mark.parametrize("path", [TOWN, "Characters/Mira-reeve.character.yaml", "../a.png"])
def test_an_edit_between_plan_and_commit_is_never_overwritten(trial, write_files, path):
    plan = trial.fresh_plan()
    write_files(trial.root, {path: trial.after.get(path, b"another picture")})
    edited = trial.state()
    with pytest.raises(StalePlan, match="changed while"):
        commit(plan)
    assert trial.state() == edited


def test_an_edit_at_the_last_moment_is_never_overwritten(trial):
    def edit(number, name, args):
        if name == "replace" and args[0] == trial.root / TOWN:
            args[0].write_bytes(trial.before[TOWN] + b"# mine\n")

    plan = trial.fresh_plan()
    with pytest.raises(StalePlan), watching(edit):
        commit(plan)
    assert trial.state() == {**trial.before, TOWN: trial.before[TOWN] + b"# mine\n"}


def test_a_file_that_another_program_holds_for_a_moment_is_waited_for(trial, monkeypatch):
    def refuse_once(number, name, args):
        if name == "replace" and args[0] == trial.root / TOWN and not refused:
            refused.append(number)
            raise PermissionError(errno.EACCES, "The file is being used by another process")

    monkeypatch.setattr("lorefold.changes.writing.new_files._RETRY_PAUSES", (0,))
    refused, plan = [], trial.fresh_plan()
    with watching(refuse_once):
        commit(plan)
    assert refused and trial.state() == trial.after


def test_a_rename_that_changes_only_case_renames_the_file(store):
    commit(plan_rename(store, "Saltmere", "SaltMere"))
    assert os.listdir(store.root / "Locations").count("SaltMere-town.location.yaml") == 1
    assert len(Store(store.root).catalog) == 3


def test_a_second_writer_is_told_who_holds_the_lock(store, monkeypatch):
    monkeypatch.setenv("LOREFOLD_WAIT", "0")
    told = rf"`lorefold import` \(process {os.getpid()}"
    with world_lock(store.root, "import"), pytest.raises(LorefoldError, match=told):
        commit(plan_note(store, "Saltmere", "It rains."))


def test_a_command_that_another_writer_overtakes_plans_again(store, run, monkeypatch):
    def overtaken(plan, progress):
        commit(plan_note(Store(store.root), "Saltmere", "First."))
        commit(plan)

    monkeypatch.setattr("lorefold.cli.planning.commit", overtaken)
    assert run("note", "Saltmere", "Second.").status == 0
    assert [fact.text for fact in Store(store.root).chunk("saltmere-town").facts] == ["First.", "Second."]


@needs_fork
def test_a_half_written_world_is_never_listed(trial, monkeypatch):
    monkeypatch.setattr("lorefold.world.disk.listing._PATIENCE", 0.05)
    crash_before_the_end(trial)
    with pytest.raises(LorefoldError, match="cut short"):
        len(Store(trial.root).catalog)


def test_racing_writers_each_go_in_whole_or_are_refused(store, run):
    notes = [("Saltmere", "One."), ("Saltmere", "Two."), ("Wickford", "Three."), ("Gannet", "Four.")]
    command = [sys.executable, "-m", "lorefold", "-w", str(store.root), "note"]
    writers = [subprocess.Popen([*command, *note], stdout=subprocess.PIPE, stderr=subprocess.PIPE) for note in notes]
    for writer in writers:
        writer.communicate()
    went_in = {text for (_, text), writer in zip(notes, writers, strict=True) if writer.returncode == 0}
    assert {fact.text for file in Store(store.root).files() for fact in file.chunk.facts} == went_in
    assert went_in and {writer.returncode for writer in writers} <= {0, 2} and run("verify").status == 0
