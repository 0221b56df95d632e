import json
import struct

import cramjam
import pytest

from lorefold.ingest.readers.exports.foundry.enrichers import rewrite_html
from lorefold.world.store import Store

WORLD = {"id": "vale", "title": "Vale", "system": "dnd5e", "coreVersion": "11"}


def page(id, name, text, **more):
    return {"_id": id, "name": name, "type": "text", "text": {"content": f"<p>{text}</p>"}, **more}


def journal(id, name, text, **more):
    return {"_id": id, "name": name, "pages": [page(f"p{id}", name, text)], **more}


def varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def table(values):
    def block(entries):
        body = b"".join(b"\0" + varint(len(key)) + varint(len(value)) + key + value for key, value in entries)
        return body + struct.pack("<II", 0, 1)

    rows = [(key.encode() + struct.pack("<Q", 257), json.dumps(value).encode()) for key, value in values.items()]
    data = bytes(cramjam.snappy.compress_raw(block(rows)))
    index = block([(b"~", b"\0" + varint(len(data)))])
    footer = (b"\0\0" + varint(len(data) + 5) + varint(len(index))).ljust(40, b"\0")
    return data + b"\1\0\0\0\0" + index + b"\0" * 5 + footer + bytes.fromhex("57fb808b247547db")


def log(values):
    batch = struct.pack("<QI", 10, len(values))
    for key, value in values.items():
        text = json.dumps(value).encode()
        batch += bytes([value is not None]) + varint(len(key)) + key.encode()
        batch += b"" if value is None else varint(len(text)) + text
    parts = [batch[at : at + 32761] for at in range(0, len(batch), 32761)]
    kinds = [1] if len(parts) == 1 else [2, *[3] * (len(parts) - 2), 4]
    return b"".join(struct.pack("<IHB", 0, len(part), kind) + part for part, kind in zip(parts, kinds, strict=True))


def test_the_last_line_for_an_id_wins_and_a_damaged_line_sinks_nothing(imported, told):
    lines = [journal("a", "Saltmere", "A village."), journal("b", "Wickford", "A village.")]
    lines += [journal("a", "Saltmere", "A port."), {"_id": "b", "$$deleted": True}]
    chunks = imported({"data/journal.db": "\n".join(map(json.dumps, lines)) + '\n{"_id": "c", "na'})
    assert {name: told(chunk) or chunk.summary for name, chunk in chunks.items()} == {"Saltmere": "A port."}


def test_a_leveldb_log_updates_and_deletes_what_its_tables_hold(import_json):
    stored = {
        "!journal!a": {"_id": "a", "name": "Saltmere", "pages": ["p"]},
        "!journal!b": {"_id": "b", "name": "Wickford", "pages": []},
        "!journal.pages!a.p": page("p", "Saltmere", "A village."),
    }
    newer = {"!journal.pages!a.p": page("p", "Saltmere", "A port.", flags={"x": "y" * 70_000}), "!journal!b": None}
    files = {"data/journal/000005.ldb": table(stored), "data/journal/000007.log": log(newer)}
    chunks = import_json({"world.json": WORLD, **files})
    assert {name: chunk.summary for name, chunk in chunks.items()} == {"Saltmere": "A port."}


def test_a_damaged_table_fails_alone_and_accounts_are_never_read(run, write_files, tmp_path, world_dir):
    files = {
        "world.json": json.dumps(WORLD),
        "data/journal/000005.ldb": table({"!journal!a": journal("a", "Saltmere", "A port.")}),
        "data/actors/000005.ldb": table({"!actors!m": {"_id": "m", "name": "Mira Vane"}})[:-9],
        "data/users/000005.ldb": table({"!users!u": {"_id": "u", "name": "gm_account"}}),
    }
    outcome = run("import", write_files(tmp_path / "in", files), "--json")
    statuses = {item["path"].split("/")[-2]: item["status"] for item in outcome.json["items"] if "ldb" in item["path"]}
    assert statuses == {"journal": "imported", "actors": "failed", "users": "skipped"}
    assert [file.chunk.name for file in Store(world_dir).files()] == ["Saltmere"]


def test_pages_of_a_binder_are_things_and_pages_of_a_thing_are_sections(import_json, told):
    towns = [page("s", "Saltmere", "Its harbour is kept by @UUID[JournalEntry.o]."), page("w", "Wickford", "Small.")]
    life = [page("1", "Odile Farrow", "She keeps the harbour."), page("2", "History", "She once sailed the Gannet.")]
    journals = [{"_id": "t", "name": "Towns", "pages": towns}, {"_id": "o", "name": "Odile Farrow", "pages": life}]
    chunks = import_json({"data/journal.db": journals})
    assert sorted(chunks) == ["Odile Farrow", "Saltmere", "Wickford"]
    assert chunks["Wickford"].type == "location"
    assert f"[[{chunks['Odile Farrow'].slug}|Odile Farrow]]" in told(chunks["Saltmere"])
    assert "History" in [fact.section for fact in chunks["Odile Farrow"].facts]


def test_ownership_reveals_and_a_withheld_page_or_secret_block_is_secret(import_json, told):
    shared = journal("m", "Mira Vane", 'The reeve.</p><section class="secret">She takes bribes.</section><p>')
    shared["pages"].append(page("2", "Debts", "She owes the Hand.", ownership={"default": 0}))
    unshared = journal("t", "Theron Ash", "The smith.", ownership={"default": 0})
    chunks = import_json({"data/journal.db": [shared | {"ownership": {"default": 2}}, unshared]})
    mira, theron = chunks["Mira Vane"], chunks["Theron Ash"]
    assert (mira.revealed, theron.revealed, theron.secret) == (True, False, False)
    assert "bribes" in told(mira, True) and "owes" in told(mira, True)
    assert "bribes" not in told(mira) and "owes" not in told(mira)


def test_pins_lose_the_padding_and_outlive_their_journals(import_json):
    notes = [{"x": 800, "y": 550, "entryId": "s"}, {"x": 550, "y": 300, "entryId": "gone", "text": "Gull Reef"}]
    notes.append({"x": 300, "y": 300, "entryId": "lost"})
    scene = {"_id": "c", "name": "Coast", "width": 1000, "height": 1000, "padding": 0.25, "grid": 100, "notes": notes}
    chunks = import_json({"data/scenes.db": [scene], "data/journal.db": [journal("s", "Saltmere", "A port.")]})
    assert {(pin.x, pin.y, pin.target, pin.note) for pin in chunks["Coast"].pins} == {
        (0.5, 0.25, chunks["Saltmere"].slug, False),
        (0.25, 0, chunks["Gull Reef"].slug, False),
        (0, 0, "", True),
    }
    assert chunks["Gull Reef"].stub


def test_a_pin_that_only_leads_to_another_scene_is_a_note(import_json):
    notes = [{"x": 50, "y": 50, "entryId": "t", "text": "Down the Stairs"}]
    scene = {"_id": "c", "name": "Coast", "width": 100, "height": 100, "padding": 0, "notes": notes}
    anchor = journal("t", "DontTouch-POI-Teleporter-01", "An add-on needs this.")
    (coast,) = import_json({"data/scenes.db": [scene], "data/journal.db": [anchor]}).values()
    assert [(pin.label, pin.note) for pin in coast.pins] == [("Down the Stairs", True)]


def test_a_map_journal_and_its_scene_are_one_map(import_json):
    about = journal("j", "Coast", "Drawn by Odile.", flags={"lorefold": {"type": "map"}})
    scene = {"_id": "c", "name": "Coast", "width": 100, "height": 100, "padding": 0, "notes": [{"x": 50, "y": 50}]}
    (coast,) = import_json({"data/journal.db": [about], "data/scenes.db": [scene]}).values()
    assert (coast.name, coast.summary, len(coast.pins)) == ("Coast", "Drawn by Odile.", 1)


def test_an_exported_actor_becomes_one_creature_without_its_attacks(import_json):
    system = {"details": {"cr": 0.5, "type": {"value": "beast"}}, "traits": {"size": "med"}}
    items = [{"name": "Bite", "type": "weapon"}]
    actor = {"name": "Ash Hound", "type": "npc", "system": system, "items": items, "flags": {}}
    chunks = import_json({"fvtt-Actor-ash-hound.json": actor}, "--keep-stats")
    assert [(chunk.type, chunk.fields["challenge"]) for chunk in chunks.values()] == [("creature", "1/2")]


def test_an_unknown_system_gives_its_prose_and_keeps_gm_notes_secret(imported, told):
    source = "_key: '!actors!a'\n_id: a\nname: Theron Ash\ntype: character\nsystem:\n"
    source += "  story: <p>He shoes every horse in the valley.</p>\n  gmNotes: He forges keys too.\n"
    theron = imported({"packs/_source/theron.yml": source})["Theron Ash"]
    assert theron.summary == "He shoes every horse in the valley."
    assert told(theron, True) == "He forges keys too."


def test_an_adventure_that_repeats_the_world_makes_no_twins(import_json, world_dir):
    port = journal("s", "Saltmere", "A port.")
    adventure = {"_id": "v", "name": "Vale", "actors": [], "journal": [port, journal("w", "Wickford", "A village.")]}
    import_json({"world.json": WORLD, "data/journal.db": [port], "packs/all.db": [adventure]})
    assert sorted(file.chunk.name for file in Store(world_dir).files()) == ["Saltmere", "Wickford"]


def test_a_journal_renamed_in_foundry_keeps_its_chunk(import_json):
    before = import_json({"data/journal.db": [journal("s", "Saltmere", "A port.")]})
    after = import_json({"data/journal.db": [journal("s", "Saltmere Quay", "A port.")]})
    assert [chunk.slug for chunk in after.values()] == [before["Saltmere"].slug]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("[[/r 2d6 # Burn]]", "2d6"),
        ("[[/r 1d6]]{a die}", "a die"),
        ("@Check[type:reflex|dc:20|basic:true]", "DC 20 reflex"),
        ("@Damage[2d6[fire]]", "2d6 fire"),
        ("@Template[cone|distance:15]", "15-foot cone"),
        ("&amp;Reference[prone]", "prone"),
        ("[[lookup @name lowercase]]{monster}", "Ash Hound"),
    ],
)
def test_rolls_and_checks_become_the_words_that_foundry_shows(written, shown):
    assert rewrite_html(written, {}, "Ash Hound") == shown


def item(id, name, text, kind="loot", **more):
    return {"_id": id, "name": name, "type": kind, "system": {"description": {"value": f"<p>{text}</p>"}}, **more}


@pytest.mark.parametrize(
    "sign", [{"flags": {"ddbimporter": {}}}, {"system": {"lid": "sp", "description": "It burns."}}]
)
def test_a_played_worlds_copy_of_the_rule_books_is_skipped_but_its_own_pack_is_read(import_json, sign):
    book = [item(f"s{n}", f"Spell {n}", "It burns.", "spell", **sign) for n in range(40)]
    files = {"world.json": WORLD, "data/journal.db": [journal("a", "Saltmere", "A port.")], "packs/spells.db": book}
    files["packs/own.db"] = [item("b", "Tide Bell", "It rings at the ebb.")]
    assert sorted(import_json(files)) == ["Saltmere", "Tide Bell"]


def test_a_copy_in_a_pack_is_no_twin_and_links_to_it_find_the_original(import_json):
    copy = journal("copyCopyCopyCop1", "Saltmere", "An old draft.", flags={"core": {"sourceId": "JournalEntry.a"}})
    inn = journal("b", "Heron Inn", "It stands in @Compendium[vale.lore.copyCopyCopyCop1]{the port}.")
    chunks = import_json({"data/journal.db": [journal("a", "Saltmere", "A port."), inn], "packs/lore.db": [copy]})
    assert (len(chunks), chunks["Saltmere"].summary) == (2, "A port.")
    assert chunks["Saltmere"].slug in [*chunks["Heron Inn"].related, chunks["Heron Inn"].location]


def test_what_the_author_wrote_on_a_carried_item_is_kept_but_stock_text_is_not(import_json):
    rope = item("r", "Rope", "It is made of hemp fibre.", flags={"core": {"sourceId": "Compendium.dnd5e.items.r"}})
    letter = item("l", "Letter", "It bears the seal of the Crimson Hand.")
    actor = {"_id": "a", "name": "Nan Teller", "type": "character", "system": {}, "items": [rope, letter]}
    kept = repr(import_json({"data/actors.db": [actor]})["Nan Teller"])
    assert "seal of the Crimson Hand" in kept and "hemp" not in kept


def test_the_parts_of_a_sheet_builder_are_no_things(import_json):
    files = {"data/items.db": [item("p", "Skills panel", "", "panel"), item("b", "Tide Bell", "It rings.", "cItem")]}
    files["data/actors.db"] = [{"_id": "t", "name": "Hero sheet", "type": "_template", "system": {}, "items": []}]
    assert list(import_json(files)) == ["Tide Bell"]
