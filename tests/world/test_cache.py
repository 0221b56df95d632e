import os
import time

import pytest

from lorefold.world.disk import deriving, stamps
from lorefold.world.store import Store


@pytest.fixture
def town(make_world, make_chunk, monkeypatch):
    """The file of a world's one chunk, with the cache saved."""
    monkeypatch.setattr(stamps, "_FINE_TICK", 0)
    monkeypatch.setattr(stamps, "_COARSE_TICK", 0)
    world = make_world(make_chunk("Saltmere"))
    file = world.root / world.file("saltmere-town").path
    world.save_cache()
    return file


def names(root):
    return [card.name for card in Store(root).catalog]


def test_a_cached_world_opens_without_parsing_even_after_a_touch(town, world_dir, monkeypatch):
    monkeypatch.setattr(deriving, "parse_chunk", None)
    assert names(world_dir) == ["Saltmere"]
    os.utime(town, (1, 1))
    assert names(world_dir) == ["Saltmere"]


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps no time of last change apart from the one restored here")
def test_an_edit_that_keeps_the_size_and_the_time_is_seen(town, world_dir):
    was = town.stat()
    while town.stat().st_ctime_ns == was.st_ctime_ns:
        town.write_bytes(town.read_bytes().replace(b"Saltmere", b"Saltmire"))
    os.utime(town, ns=(was.st_atime_ns, was.st_mtime_ns))
    assert names(world_dir) == ["Saltmire"]


def test_a_file_as_new_as_the_clocks_tick_has_no_stamp(tmp_path):
    status = tmp_path.stat()
    assert stamps.stamp_of(status, status.st_ctime_ns + 1000) is None
    assert stamps.stamp_of(status, time.time_ns() + 10**10) is not None


def test_damage_to_any_byte_of_the_cache_changes_no_answer(town, world_dir, record_property):
    file = world_dir / ".lorefold/cache.sqlite"
    sound, expected = file.read_bytes(), Store(world_dir).catalog.cards
    written = [at for at, byte in enumerate(sound) if byte]
    flipped = [sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1 :] for at in written]
    damaged = [*flipped, *(sound[:length] for length in range(0, len(sound), 500))]
    for content in damaged:
        file.write_bytes(content)
        assert Store(world_dir).catalog.cards == expected
    record_property("faults", len(damaged))


def test_a_damaged_cache_is_built_anew(town, world_dir, monkeypatch):
    (world_dir / ".lorefold/cache.sqlite").write_bytes(b"not a database" * 100)
    store = Store(world_dir)
    assert len(store.catalog) == 1
    store.save_cache()
    monkeypatch.setattr(deriving, "parse_chunk", None)
    assert names(world_dir) == ["Saltmere"]


def test_cached_findings_give_way_to_a_changed_profile(make_world, make_chunk, run):
    profile = make_world(make_chunk("Saltmere", era="")).root / "Ontology-Engine/World-Profile.yaml"
    assert "`era: present`" in run("verify").out
    profile.write_text(profile.read_text().replace("present", "Third Age"))
    assert "`era: Third Age`" in run("verify").out


def test_saving_one_value_keeps_its_neighbours_and_another_commands(town, world_dir):
    first, second = Store(world_dir).cache, Store(world_dir).cache
    first.update("words", {"Lore/Ash": 1, "Lore/Alder": 2, "Lore/Birch": 3})
    second.update("words", {"Lore/Aspen": 4, "Lore/Alder": None})
    first.save()
    second.save()
    assert Store(world_dir).cache.section("words") == {"Lore/Ash": 1, "Lore/Aspen": 4, "Lore/Birch": 3}


@pytest.mark.parametrize(
    ("pattern", "content", "code"),
    [
        ("Media/*", None, "missing-media"),
        ("Locations/*", None, "index-drift"),
        ("Locations/*", b"- [", "invalid-chunk"),
        ("Ontology-Engine/OE-Index/*", b"", "index-drift"),
        ("Ontology-Engine/World-Profile.yaml", b"name: Vale\n", "missing-provenance"),
    ],
)
def test_findings_are_kept_only_until_some_file_changes(town, world_dir, run, monkeypatch, pattern, content, code):
    (world_dir / "Media").mkdir()
    (world_dir / "Media/harbour.png").write_bytes(b"")
    town.write_bytes(town.read_bytes() + b"image: Media/harbour.png\n")
    time.sleep(0.02)
    sound = run("verify").out
    with monkeypatch.context() as patch:
        patch.setattr("lorefold.verify.sweeps.verify_world", None)
        assert run("verify").out == sound
    (file,) = world_dir.glob(pattern)
    file.unlink() if content is None else file.write_bytes(content)
    assert code not in sound
    assert code in run("verify").out
