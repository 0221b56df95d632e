import gzip
import json

import pytest


def pins_of(chunk):
    return [(pin.x, pin.y, pin.target, pin.secret) for pin in chunk.pins]


def kanka(own_id, entity_id, name, entry="", own=None, **entity):
    shared = {"id": entity_id, "name": name, "entry": entry, **entity}
    return {"id": own_id, "name": name, "is_private": 0, "entity": shared, **(own or {})}


def test_kanka_joins_both_kinds_of_id_and_keeps_private_posts_secret(import_json, told):
    post = {"name": "Debts", "entry": "<p>She owes the Hand.</p>", "visibility_id": 2}
    marker = {"entity_id": 20, "longitude": 50, "latitude": 25, "visibility_id": 1}
    chunks = import_json(
        {
            "info.json": {"kanka_version": "3.1"},
            "characters/mira.json": kanka(
                1, 10, "Mira", "<p>Reeve of [location:20].</p>", {"location_id": 1}, type="Dragon", posts=[post]
            ),
            "locations/town.json": kanka(1, 20, "Thornhollow"),
            "maps/vale.json": kanka(1, 30, "Vale", own={"width": 100, "height": 100, "markers": [marker]}),
        }
    )
    mira, town = chunks["Mira"], chunks["Thornhollow"]
    assert (mira.type, mira.location, mira.summary) == ("character", town.slug, "Reeve of Thornhollow.")
    assert told(mira, True) == "She owes the Hand."
    assert pins_of(chunks["Vale"]) == [(0.5, 0.75, town.slug, False)]


def test_an_older_kanka_export_keeps_its_text_and_notes_elsewhere(import_json, told):
    note = {"name": "Plans", "entry": "<p>They want the bell.</p>", "visibility": "admin"}
    old = {"id": 4, "name": "Crimson Hand", "entry": "<p>Smugglers.</p>", "type": "Gang", "is_private": 0}
    old["entity"] = {"id": 9, "type": "organisation", "notes": [note]}
    hand = import_json({"organisations/hand.json": old})["Crimson Hand"]
    assert (hand.type, told(hand, True)) == ("faction", "They want the bell.")
    assert "gang" in hand.tags


def test_world_anvil_gives_fields_mentions_and_secrets_and_no_markup(import_json, told):
    def article(id, title, kind, **more):
        return {"id": id, "title": title, "entityClass": kind, "templateType": kind.lower(), "state": "public", **more}

    text = (
        "[p]Kept by @[Odile](person:o) [sic].[/p][img:7|right][subcontainer:g]Her ledger lies.[/subcontainer][secret:x]"
    )
    author = {"id": "u", "title": "gm_account", "entityClass": "User"}
    chunks = import_json(
        {
            "articles/s.json": article("s", "Saltmere", "Settlement", content=text, population="4,800", author=author),
            "articles/o.json": article("o", "Odile Farrow", "Person", content="Harbourmaster.", isDraft=True),
            "secrets/x.json": {"id": "x", "title": "Tunnel", "entityClass": "Secret", "content": "It floods."},
        }
    )
    port = chunks["Saltmere"]
    assert sorted(chunks) == ["Odile Farrow", "Saltmere"]
    assert (port.fields["population"], port.revealed, chunks["Odile Farrow"].secret) == (4800, True, True)
    assert port.summary == "A settlement, kept by Odile [sic]."
    assert "ledger" in told(port, True) and "floods" in told(port, True)
    assert "gm_account" not in repr(chunks)


def test_legendkeeper_hides_what_stands_under_a_hidden_page_and_places_pins(imported, told):
    def paragraph(text):
        return {"type": "paragraph", "content": [{"type": "text", "text": text}]}

    secret = {"type": "bodiedExtension", "attrs": {"extensionKey": "block-secret"}, "content": [paragraph("It wakes.")]}
    text = {"type": "page", "isFirst": True, "content": {"type": "doc", "content": [paragraph("A valley."), secret]}}
    pins = [{"name": "Kiln Abbey", "pos": [-64, 128], "uri": "lk://resources/k/docs/d"}]
    chart = {"id": "m", "name": "Map", "type": "map", "map": {"max_x": 1024, "min_y": -1024}, "content": {"pins": pins}}
    resources = [
        {"id": "v", "name": "Ashen Vale", "documents": [text, chart]},
        {"id": "k", "name": "Kiln Abbey", "parentId": "v", "isHidden": True},
        {"id": "c", "name": "Bell Crypt", "parentId": "k"},
    ]
    chunks = imported({"vale.lk": gzip.compress(json.dumps({"exportId": "e", "resources": resources}).encode())})
    assert told(chunks["Ashen Vale"], True) == "It wakes."
    assert chunks["Bell Crypt"].secret and chunks["Bell Crypt"].location == chunks["Kiln Abbey"].slug
    assert pins_of(chunks["Ashen Vale map"]) == [(0.5, 0.25, chunks["Kiln Abbey"].slug, True)]


def test_roll20_reads_folders_gm_notes_and_tokens_but_no_players(import_json, told):
    token = {
        "name": "Saltmere",
        "left": 350,
        "top": 175,
        "layer": "gmlayer",
        "gmnotes": "%3Cp%3ECaf%E9%u2019s.%3C/p%3E",
    }
    handout = {"id": "s", "name": "Saltmere", "notes": "Busy.", "gmnotes": "Rotten.", "inplayerjournals": ["all"]}
    campaign = {
        "R20Exporter_format": "1.0",
        "journalfolder": json.dumps([{"n": "Towns", "i": ["s"]}]),
        "handouts": [handout],
        "pages": [{"id": "p", "name": "Coast", "width": 10, "height": 10, "graphics": [token]}],
        "players": [{"displayname": "gm_account"}],
    }
    chunks = import_json({"campaign.json": campaign})
    port = chunks["Saltmere"]
    assert (port.type, port.revealed, told(port, True)) == ("location", True, "Rotten.")
    assert pins_of(chunks["Coast"]) == [(0.5, 0.25, port.slug, True)]
    assert told(chunks["Coast"], True) == "Café’s."
    assert "gm_account" not in repr(chunks)


def test_craft_trusts_an_id_over_a_stale_slug_and_passes_over_its_cache(import_json, told):
    home = {"slug": "old-name", "referenceId": "t", "fileTypeSlug": "location"}
    mira = {"$craft": {"referenceId": "m"}, "name": "Mira Vane", "location": home, "gmNotes": "She owes <@t>."}
    town = "---\n$craft: {referenceId: t}\nname: Thornhollow\n---\nRuled by <@mira-vane.character>."
    files = {"Mira Vane.character.json": mira, "Thornhollow.location.md": town, ".craft/base/Old.character.json": {}}
    chunks = import_json({".craft/project.json": {"name": "Vale"}, **files})
    assert sorted(chunks) == ["Mira Vane", "Thornhollow"]
    assert chunks["Mira Vane"].location == chunks["Thornhollow"].slug
    assert chunks["Thornhollow"].summary == "A place, ruled by Mira Vane."
    assert "owes" not in told(chunks["Mira Vane"]) + chunks["Mira Vane"].summary


def test_a_secret_within_a_nested_craft_field_stays_secret(import_json, told):
    rooms = [{"name": "The cellar is dry.", "gmNotes": "A tunnel starts here."}]
    inn = import_json({"Inn.location.json": {"$craft": {}, "name": "The Drowned Lantern", "rooms": rooms}})
    (inn,) = inn.values()
    assert "tunnel" in told(inn, True)
    assert "cellar" in told(inn) + inn.summary and "tunnel" not in told(inn) + inn.summary


@pytest.mark.parametrize("junk", [None, 7, "words", [None, [3]], {"name": [], "id": {}}])
def test_values_of_the_wrong_kind_read_as_empty(import_json, junk):
    actor = {"_id": "a", "name": "Ash Hound", "type": "npc", "system": junk, "items": junk, "ownership": junk}
    scene = {"_id": "s", "name": "Coast", "img": "a.png", "width": junk, "notes": junk, "tokens": junk, "grid": junk}
    files = {
        "f/data/actors.db": [actor],
        "f/data/scenes.db": [scene],
        "k/characters/m.json": kanka(1, 2, "Mira Vane", posts=junk, relationships=junk, entityAttributes=junk),
        "r.json": {"R20Exporter_format": "1.0", "characters": [{"name": "Theron Ash", "attributes": junk}]},
        "l.json": {"exportId": "e", "resources": [{"id": "w", "name": "Wickford", "documents": junk}]},
    }
    assert {"Ash Hound", "Coast", "Mira Vane", "Theron Ash", "Wickford"} <= set(import_json(files))
