"""Fixtures that every part of the suite shares."""

import json
from dataclasses import dataclass

import pytest
from hypothesis import settings

from lorefold.cli.main import main
from lorefold.world import layout
from lorefold.world.chunk import Chunk
from lorefold.world.disk.chunk_file import render_chunk
from lorefold.world.index import render_index
from lorefold.world.profile import Profile, render_profile
from lorefold.world.store import Store

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--renew", action="store_true", help="rewrite the expected chunks of the golden cases")


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def _write_files(folder, files):
    for path, content in files.items():
        target = folder / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


@pytest.fixture
def write_files():
    """write_files(folder, {path: text or bytes}) -> folder"""
    return _write_files


@pytest.fixture
def world_dir(tmp_path):
    return tmp_path / "world"


@pytest.fixture
def run(world_dir, capsys, monkeypatch):
    """Runs a command in this process, on the test's own world unless it names another."""
    monkeypatch.setenv("LOREFOLD_WORLD", str(world_dir))
    monkeypatch.setattr("lorefold.cli.opening.usable_cores", lambda: 1)  # `--jobs` asks for workers

    def run(*words):
        status = main([str(word) for word in words])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def make_chunk():
    """make_chunk("Mira Vane", "character", "reeve", ...) -> a valid Chunk with the slug mira-vane-reeve"""

    def make(name, type="location", tag="town", **values):
        slug = "-".join([*name.lower().split(), tag])
        defaults = {"summary": f"A {tag}.", "tags": [tag, layout.PROVENANCE], "canon_level": "established"}
        return Chunk(type, name, **{"slug": slug, "era": "present", **defaults, **values})

    return make


@pytest.fixture
def make_world(world_dir):
    """make_world(*chunks, profile=...) writes them with an index, and returns a Store."""

    def make(*chunks, profile=None):
        _write_files(world_dir, {layout.PROFILE: render_profile(profile or Profile("Test World"))})
        types = Store(world_dir).types
        _write_files(world_dir, {types.path_for(c.type, c.slug.capitalize()): render_chunk(c) for c in chunks})
        store = Store(world_dir)
        _write_files(world_dir, render_index(store.profile, store.types, store.catalog))
        return Store(world_dir)

    return make


@pytest.fixture
def imported(run, tmp_path, world_dir):
    """imported({path: content}, *flags) imports the files as one source, and returns the chunks by name."""

    def imported(files, *flags):
        outcome = run("import", _write_files(tmp_path / "input", files), *flags)
        assert outcome.status == 0, outcome.out + outcome.err
        return {file.chunk.name: file.chunk for file in Store(world_dir).files()}

    return imported


@pytest.fixture
def snapshot():
    """snapshot(folder) -> {path: bytes}, without the scratch folder"""

    def snapshot(folder):
        paths = (path for path in folder.rglob("*") if path.is_file())
        named = {path.relative_to(folder).as_posix(): path for path in paths}
        return {name: path.read_bytes() for name, path in named.items() if not name.startswith((".lorefold/", ".git/"))}

    return snapshot
