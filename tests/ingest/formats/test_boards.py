import json

import pytest

from lorefold.ingest.limits import InputError
from lorefold.ingest.readers.boards.lz_string import decompress

NOTES = {"NPCs/Mira.md": "Mira is a reeve.", "Factions/The Swan Guard.md": "A company of knights."}
PACKED = "N4IgpgNmC2YHYBcDOIBcBtUBLAJmkAhiADQgJgAeC+AKgBZgCeABARBMwgPbucPMAjSB0C8G4BRd1gmY4ArkgDWAOhABfALoqgA="


def node(id, x=0, **values):
    kind = "file" if "file" in values else "group" if "label" in values else "text"
    return {"id": id, "type": kind, "x": x, "y": 0, "width": 200 if kind == "group" else 100, "height": 100} | values


def canvas(nodes, *edges):
    edges = [{"fromNode": "a", "toNode": "b"} | edge for edge in edges]
    return NOTES | {"Board.canvas": json.dumps({"nodes": nodes, "edges": edges})}


ENDS = [node("a", file="Factions/The Swan Guard.md"), node("b", 500, file="NPCs/Mira.md")]


def test_a_labelled_arrow_is_a_relation_of_the_note_that_a_card_shows(imported):
    world = imported(canvas(ENDS, {"label": "spies on"}))
    assert set(world) == {"Mira", "The Swan Guard"}
    assert [(r.type, r.to) for r in world["The Swan Guard"].relations] == [("SPIES_ON", world["Mira"].slug)]


def test_an_arrow_runs_towards_its_head(imported):
    world = imported(canvas(ENDS, {"label": "commands", "fromEnd": "arrow", "toEnd": "none"}))
    assert [relation.type for relation in world["Mira"].relations] == ["COMMANDS"]


@pytest.mark.parametrize("edge", [{"label": "spies on"}, {}])
@pytest.mark.parametrize("x", [0, 500])
def test_an_arrow_that_touches_a_secret_group_is_secret(imported, told, edge, x):
    world = imported(canvas([*ENDS, node("g", x, label="GM only")], edge))
    guard = world["The Swan Guard"]
    assert not guard.secret and not world["Mira"].secret
    assert "spies" not in told(guard) and not guard.characters
    assert [relation.secret for relation in guard.relations] == [True]


def test_a_card_under_a_link_tells_more_of_that_note(imported, told):
    world = imported(canvas([node("a", text="## [[Mira|The reeve]]\nShe fears the mill.")]))
    assert "She fears the mill." in told(world["Mira"])
    assert len(world) == 2


def test_the_steps_of_a_flow_chart_stay_the_boards_own_text(imported, told):
    steps = [node("a", text="Open the gate?"), node("b", 500, text="Flee"), node("c", url="https://example.org/a")]
    world = imported(canvas(steps, {"label": "no"}, {"toNode": "gone"}))
    (board,) = (chunk for name, chunk in world.items() if "Board" in name)
    assert "Open the gate? → Flee: no" in told(board)
    assert "Flee" not in world


def test_empty_and_broken_boards_say_so(items):
    note = "---\nexcalidraw-plugin: parsed\n---\n# Drawing\n```json\n{\n```"
    found = items({"a.canvas": "{}", "b.canvas": '{"nodes": [', "c.md": note})
    assert [found[path]["status"] for path in ("a.canvas", "b.canvas", "c.md")] == ["skipped", "failed", "failed"]


def test_the_plug_ins_compressed_scene_is_read_with_the_text_behind_it(imported, told):
    note = (
        "---\nexcalidraw-plugin: parsed\n---\n==⚠ Switch to EXCALIDRAW VIEW ⚠==\n\nThe ford floods in spring.\n\n"
        "# Excalidraw Data\n## Text Elements\n%%\n## Drawing\n"
        f"```compressed-json\n{PACKED[:40]}\n\n{PACKED[40:]}\n```\n%%"
    )
    text = told(imported({"Crossing plan.excalidraw.md": note})["Crossing plan"])
    assert "The ford floods in spring." in text and "all toll the bell 🔔 at dusk." in text
    assert "EXCALIDRAW" not in text


@pytest.mark.parametrize("packed", [PACKED[:30], "////"])
def test_a_damaged_scene_is_refused(packed):
    with pytest.raises(InputError, match="compressed drawing"):
        decompress(packed)
