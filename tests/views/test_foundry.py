"""The Foundry module, against the rules by which Foundry loads it and shows it to players."""

import json
import re
import shutil

import pytest

from lorefold.views.exports.leveldb import database_files
from lorefold.world.chunk import Pin, Relation
from lorefold.world.store import Store

OBSERVER = 2


@pytest.fixture
def adventure(run, tmp_path):
    """adventure(*flags) exports, and reads the pack that module.json names."""

    def adventure(*flags):
        assert run("export", "--to", "foundry", "--out", tmp_path / "module", *flags).status == 0
        (pack,) = json.loads((tmp_path / "module/module.json").read_bytes())["packs"]
        log = (tmp_path / "module" / pack["path"] / "000002.log").read_bytes()
        record = b"".join(log[start + 7 : start + 32768] for start in range(0, len(log), 32768))
        return json.loads(record[record.index(b'{"_id"') :])

    return adventure


def readable(adventure):
    """What an Observer gets: by name, each entry's marks and its pages less their secret sections, with no ids."""
    entries = {}
    for entry in (entry for entry in adventure["journal"] if entry["ownership"]["default"] >= OBSERVER):
        pages = (page for page in entry["pages"] if page["ownership"]["default"] != 0)
        text = "".join(page.get("src") or page["text"]["content"] for page in pages)
        text = re.sub(r'<section class="secret".*?</section>|JournalEntry\.\w+', "", text, flags=re.S)
        entries[entry["name"]] = (text, entry["flags"])
    return entries


def test_what_players_can_read_of_the_game_masters_module_is_their_own_view(make_world, make_chunk, run, adventure):
    make_world(
        make_chunk("Bram", "character", "cultist", relations=[Relation("MEMBER_OF", "night-hand-cult")], revealed=True),
        make_chunk("Dun", characters=["bram-cultist"], fields={"population": 90}, revealed=True),
        make_chunk("Night Hand", "faction", "cult", secret=True),
    )
    run("note", "Bram", "He poisoned the well.")
    run("rename", "Bram", "The Poisoner")
    whole = adventure()
    assert set(readable(whole)) == {"Bram", "Dun"} and readable(whole) == readable(adventure("--players"))
    (bram,) = (json.dumps(entry) for entry in whole["journal"] if entry["name"] == "Bram")
    assert all(words in bram for words in ("Night Hand", "poisoned the well", "The Poisoner"))


def test_a_revealed_scene_has_no_note_that_foundry_would_show_too_soon(
    make_world, make_chunk, adventure, run, tmp_path
):
    pins = [Pin("Way in", 0.1, 0.1, "dun-town"), Pin("Lair", 0.2, 0.2, "lair-cave"), Pin("Trap", 0.3, 0.3, note=True)]
    chart = make_chunk("Hills", "map", "map", pins=pins, revealed=True)
    make_world(chart, make_chunk("Dun", revealed=True), make_chunk("Lair", tag="cave"))
    whole = adventure()
    levels = {entry["_id"]: entry["ownership"]["default"] for entry in whole["journal"]}
    assert {note["text"]: levels[note["entryId"]] for note in whole["scenes"][0]["notes"]} == {"Dun": 2, "Lair": 0}
    assert "Hills: left out 1 pin" in run("export", "--to", "foundry", "--out", tmp_path / "module").err


def test_a_second_export_reaches_a_foundry_that_has_opened_the_first(vale, run, adventure, tmp_path):
    adventure("--players")
    (opened,) = (tmp_path / "module/packs").iterdir()
    shutil.move(opened / "000002.log", opened / "000005.ldb")
    (opened / "CURRENT").write_text("MANIFEST-000004\n")
    run("hide", "Mira Vane")
    assert "Mira Vane" not in readable(adventure("--players"))
    assert opened.name not in (tmp_path / "module/module.json").read_text()
    assert not (vale.root / "Ontology-Engine/Replaced").exists()


def test_the_command_says_where_the_folder_goes_and_under_what_name(vale, run, tmp_path):
    said = run("export", "--to", "foundry", "--out", tmp_path / "module").out
    assert f"Data/modules/{json.loads((tmp_path / 'module/module.json').read_bytes())['id']} " in said


def test_a_scene_suits_foundry_with_and_without_levels_and_needs_no_conversion(vale, adventure, tmp_path):
    whole = adventure()
    (scene,) = whole["scenes"]
    assert (
        scene["background"]["src"]
        == scene["levels"][0]["background"]["src"]
        == "modules/lorefold-test-world/Media/vale.png"
    )
    assert all(document["_stats"]["coreVersion"] for document in (whole, scene, *whole["journal"]))
    assert "verified" in json.loads((tmp_path / "module/module.json").read_bytes())["compatibility"]
    assert not list((tmp_path / "module").rglob("*.db"))


def test_a_pack_of_several_blocks_comes_back_whole(make_world, make_chunk, run, tmp_path):
    make_world(*(make_chunk(f"Town {number}", summary="Geese wander. " * 20) for number in range(90)))
    run("export", "--to", "foundry", "--out", tmp_path / "module")
    assert next((tmp_path / "module").rglob("*.log")).stat().st_size > 2 * 32768
    run("import", tmp_path / "module", "-w", tmp_path / "again")
    assert len(Store(tmp_path / "again").catalog) == 90


def test_a_log_has_the_checksum_that_leveldb_wants():
    record = database_files({"key": b"value"})["000002.log"]
    crc = 0xFFFFFFFF
    for byte in record[6:]:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ 0x82F63B78 * (crc & 1)
    crc ^= 0xFFFFFFFF
    assert int.from_bytes(record[:4], "little") == ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF
