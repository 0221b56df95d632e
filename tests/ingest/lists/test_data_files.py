"""JSON, JSON lines and YAML of no known tool."""

import json

import pytest

GANNET = {"name": "Gannet", "crew": 4, "description": "Fast and wet."}


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("ships.json", json.dumps([GANNET])),
        ("ships.json", json.dumps({"gannet": GANNET})),
        ("ships.json", json.dumps({"count": 1, "data": {"items": [GANNET]}})),
        ("export.json", json.dumps({"version": 2, "ships": [GANNET]})),
        ("gannet.json", json.dumps(GANNET | {"type": "ship"})),
        ("ships.json", json.dumps([list(GANNET), list(GANNET.values())])),
        ("ships.jsonl", f"{json.dumps(GANNET)}\n\n{json.dumps(GANNET)}\n"),
        ("ships.json", f"```json\n// the fleet\n[{json.dumps(GANNET)},]\n```\n"),
        ("ships.yml", "Gannet:\n  crew: 4\n  description: Fast and wet.\n"),
        ("fleet.yaml", "---\nshipName: Gannet\nstats: {crew: 4}\ndesc: Fast and wet.\n"),
    ],
)
def test_things_are_found_however_they_are_arranged(imported, path, content):
    ship = imported({path: content})["Gannet"]
    assert (ship.type, ship.fields) == ("vehicle", {"crew": 4})
    assert ship.summary.endswith("Fast and wet.")


def test_yaml_values_stay_as_written(imported):
    chunk = imported({"npcs.yaml": "- name: No\n  badge: 007\n  fee: 1.50\n  shift: 1:30\n"})["No"]
    assert {fact.text for fact in chunk.facts} == {"Badge: 007.", "Fee: 1.50.", "Shift: 1:30."}


def test_a_towns_people_are_things_but_a_persons_inventory_is_not(imported):
    mira = {"name": "Mira Vane", "secret": "She takes bribes.", "inventory": [{"name": "Brass Key", "weight": 1}]}
    chunks = imported({"towns.json": json.dumps([{"name": "Thornhollow", "npcs": [mira]}])})
    assert set(chunks) == {"Thornhollow", "Mira Vane"}
    assert chunks["Mira Vane"].location == chunks["Thornhollow"].slug
    assert [fact.secret for fact in chunks["Mira Vane"].facts if "bribes" in fact.text] == [True]


def test_a_card_keeps_its_text_and_loses_its_layout(imported):
    card = {"title": "Tide Bell", "color": "teal", "contents": ["rule", "text | It rings at the tide.", "fill | 2"]}
    bell = imported({"item cards.json": json.dumps([card, card])})["Tide Bell"]
    assert (bell.type, bell.summary, bell.facts) == ("item", "It rings at the tide.", [])


@pytest.mark.parametrize(
    ("path", "content", "status", "reason"),
    [
        (
            "package.json",
            '{"name": "site", "description": "The web site of our long campaign here"}',
            "skipped",
            "Node.js",
        ),
        ("view.json", '{"zoom": 2, "panes": [{"name": "left", "width": 3}]}', "skipped", "settings"),
        ("npcs.json", '[{"name": "Mira"},\n{"name": }]', "failed", "line 2"),
        ("npcs.yaml", "- name: Mira\n  job: [reeve\n", "failed", "not valid YAML"),
    ],
)
def test_machinery_and_broken_files_are_reported(run, write_files, tmp_path, path, content, status, reason):
    outcome = run("import", write_files(tmp_path / "in", {path: content, "Ships.md": "- Gannet\n"}), "--json")
    result = next(item for item in outcome.json["items"] if item["path"] == path)
    assert result["status"] == status
    assert reason in result["reason"]


def test_a_data_file_is_held_to_the_limit_on_cells(run, tmp_path, write_files, monkeypatch):
    monkeypatch.setenv("LOREFOLD_MAX_CELLS", "5")
    folder = write_files(tmp_path / "in", {"ships.json": '[["Name", "Crew"], ["Gannet", 4], ["Heron", 2]]'})
    outcome = run("import", folder)
    assert outcome.status == 2
    assert "LOREFOLD_MAX_CELLS" in outcome.out + outcome.err


@pytest.mark.parametrize("form", ["[{},\n{}]", "```json\n{}\n{}\n```"])
def test_json_lines_may_come_as_an_array_or_in_a_fence(imported, form):
    ships = form.format('{"name": "Gannet", "crew": 4}', '{"name": "Heron", "crew": 2}')
    assert imported({"ships.jsonl": ships}).keys() == {"Gannet", "Heron"}


def test_an_embedded_picture_is_no_text(imported):
    people = [{"name": "Bram Oakes", "occupation": "miller", "likeness": "data:image/png;base64,iVBORw0KGgo"}]
    chunk = imported({"npcs.json": json.dumps(people)})["Bram Oakes"]
    assert "miller" in str(chunk) and "iVBOR" not in str(chunk)


def test_a_programs_graph_with_one_sentence_in_it_gives_no_things(imported):
    sockets = [{"name": f"SOCKET{letter}", "link": at} for at, letter in enumerate("ABCDEFGHIJKL")]
    graph = {"nodes": [{"inputs": sockets}], "note": "Paint an old sailor who stands on the deck at dusk."}
    assert list(imported({"graph.json": json.dumps(graph), "Mira.md": "Mira is a reeve."})) == ["Mira"]
