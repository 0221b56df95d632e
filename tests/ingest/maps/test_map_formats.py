import gzip
import json

import pytest

NOTES = {"Places/Saltmere.md": "Saltmere is a port.", "Places/Wickford.md": "Wickford is a village."}
DATA = ".obsidian/plugins/obsidian-leaflet-plugin/data.json"


def test_leaflet_bounds_give_fractions_and_a_missing_note_gives_a_stub(imported, pins_of):
    block = "id: v\nbounds:\n  - [0, 0]\n  - [100, 200]\nmarker: default, 75, 50, [[Places/Saltmere|The Port]]\n"
    block += "marker: fort, 50, 100, Highgarth\nmarker: default, 39.983334, -82.983330, [[Note]]"
    chunks = imported({**NOTES, "Vale.md": f"A valley.\n\n```leaflet\n{block}\n```\n"})
    assert pins_of(chunks) == {"The Port": (0.25, 0.25), "Highgarth": (0.5, 0.5)}
    assert chunks["Map of Vale"].pins[0].target == chunks["Saltmere"].slug
    assert chunks["Highgarth"].stub


def test_leaflet_markers_come_from_the_data_file_and_from_front_matter(imported, pins_of, png):
    saved = {"mapMarkers": [{"id": "v", "markers": [{"loc": [-25, 50], "link": "Saltmere"}]}]}
    files = {
        **NOTES,
        DATA: json.dumps(saved),
        "vale.png": png(200, 100),
        "Places/Highgarth.md": "---\nlocation: [-10, 20]\ntags: [pinned]\n---\nA fort.",
        "World Map.md": "```leaflet\nid: v\nimage: [[vale.png]]\nmaxZoom: 2\nmarkerTag: '#pinned'\n```\n",
    }
    chunks = imported(files)
    assert pins_of(chunks) == {"Saltmere": (0.5, 0.5), "Highgarth": (0.2, 0.2)}
    assert chunks["World Map"].image


def test_geojson_is_framed_by_its_bounding_box_with_north_up(imported, pins_of):
    def feature(name, x, y):
        values = {"Name": name, "population": 300}
        return {"type": "Feature", "properties": values, "geometry": {"type": "Point", "coordinates": [x, y]}}

    features = [feature("Highgarth", 10, 50), feature("Sedge Marsh", 30, 40)]
    chunks = imported({"vale.geojson": json.dumps({"type": "FeatureCollection", "features": features})})
    assert pins_of(chunks) == {"Highgarth": (0, 0), "Sedge Marsh": (1, 1)}
    assert chunks["Highgarth"].fields["population"] == 300
    assert (chunks["Sedge Marsh"].type, "swamp" in chunks["Sedge Marsh"].tags) == ("region", True)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("pins.csv", "name;x;y\nWickford;200;150\n"),
        ("pins.csv", "Name,X,Y\nWickford,25%,25%\n"),
        ("pins.json", '{"markers": [{"title": "Wickford", "x": 0.25, "y": 0.25}]}'),
        ("pins.json", '[{"label": "Wickford", "lat": 450, "lng": 200}]'),
        ("pins.json", '[{"label": "Wickford", "latlng": [-150, 200]}]'),
    ],
)
def test_a_pin_list_is_laid_on_the_picture_beside_it_in_any_unit(imported, pins_of, png, name, content):
    chunks = imported({name: content, "vale.png": png(800, 600)})
    assert pins_of(chunks) == {"Wickford": (0.25, 0.25)}
    assert chunks["Map of Vale"].image


def test_svg_labels_stand_under_their_transforms_and_furniture_is_left_out(imported, pins_of):
    svg = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="100 0 400 200"><g transform="translate(100) scale(2)">
      <text x="50" y="25"><tspan x="50">Kiln</tspan><tspan x="50" dy="9">Abbey</tspan></text>
      <text x="100" y="50">Wick<tspan dx="1">ford</tspan></text><text x="100" y="50">Wickford</text></g>
      <text x="120" y="190">10 miles</text><text x="480" y="20">N</text><g id="legend"><text>Ruin</text></g></svg>"""
    chunks = imported({"vale.svg": svg})
    assert pins_of(chunks) == {"Kiln Abbey": (0.25, 0.25), "Wickford": (0.5, 0.5)}
    assert set(chunks) == {"Vale", "Kiln Abbey", "Wickford"}


def test_the_areas_of_an_image_map_are_places(imported, pins_of):
    page = """<img src="https://example.com/v.png" usemap="#v" width="200" height="100"><map name="v">
    <area shape="circle" coords="50,50,9" title="Wickford"><area coords="200,0, 100,50" href="Gull_Reef.html"></map>"""
    assert pins_of(imported({"vale.html": page})) == {"Wickford": (0.25, 0.5), "Gull Reef": (0.75, 0.25)}


def test_text_mapper_gives_terrain_and_keeps_encounters_as_notes(imported):
    hexes = '0101 forest\n0102 swamp tower "Eel Spire"\n0201 hill "wolves"\n0202 hill\n0101-0202 river\n'
    chunks = imported({"vale.txt": hexes})
    assert set(chunks) == {"Map of Vale", "Eel Spire"}
    assert {"swamp", "tower"} <= set(chunks["Eel Spire"].tags)
    assert [pin.label for pin in chunks["Map of Vale"].pins if pin.note] == ["wolves"]


def test_a_watabou_dungeon_is_one_place_with_its_notes_in_order(imported):
    notes = [{"text": f"{text} lies here.", "ref": ref} for ref, text in (("10", "A bell"), ("2", "A key"))]
    dungeon = {"title": "Kiln Crypt", "story": "It was sealed.", "rects": [], "doors": [], "notes": notes}
    chunks = imported({"crypt.json": json.dumps(dungeon)})
    assert set(chunks) == {"Kiln Crypt", "Map of Kiln Crypt"}
    text = " ".join(passage.text for passage in chunks["Kiln Crypt"].passages)
    assert text.index("A key") < text.index("A bell")


def test_perilous_shores_places_lie_in_their_region(imported):
    hexes = {"a": {"q": 0, "r": 0, "town": {"name": "Wickford", "type": "village"}}, "b": {"q": 3, "r": 2}}
    features = [{"name": "Wickford", "hexes": ["a"]}, {"name": "Gloam", "hexes": ["b"]}]
    chunks = imported({"v.json": json.dumps({"name": "Vale", "layout": "odd-r", "hexes": hexes, "features": features})})
    assert chunks["Wickford"].location == chunks["Gloam"].location == chunks["Vale"].slug


def test_a_worldographer_feature_has_its_hexs_terrain_and_may_be_secret(imported, pins_of):
    xml = """<?xml version='1.1' encoding='utf-16'?><map type="WORLD" hexOrientation="COLUMNS">
      <terrainmap>Flat Swamp\t4</terrainmap><tiles><tilerow>\n4\t0\n</tilerow></tiles>
      <feature type="Settlement Village" isGMOnly="true"><location x="150" y="225"/>
      <label><location x="150" y="225"/>Wickford</label></feature></map>"""
    chunks = imported({"vale.wxx": gzip.compress(xml.encode("utf-16"))})
    assert pins_of(chunks) == {"Wickford": (0.5, 0.5)}
    assert chunks["Wickford"].secret
    assert {"village", "swamp"} <= set(chunks["Wickford"].tags)


def test_a_pin_list_may_state_the_size_of_its_map(imported, pins_of):
    pins = [{"name": "Wickford", "x": 250, "y": 250}, {"name": "Saltmere", "x": 500, "y": 125}]
    chunks = imported({"pins.json": json.dumps({"width": 1000, "height": 500, "markers": pins})})
    assert pins_of(chunks) == {"Wickford": (0.25, 0.5), "Saltmere": (0.5, 0.25)}


def test_the_name_of_a_map_is_no_tag_of_its_places(imported):
    town = {"type": "Feature", "properties": {"name": "Dun"}, "geometry": {"type": "Point", "coordinates": [1, 2]}}
    assert "valley" not in imported({"vale.geojson": json.dumps(town)})["Dun"].tags


def test_bold_and_links_typed_into_a_pins_description_are_markup(imported):
    pins = "Name,X,Y,Notes\nHeron Inn,0.5,0.5,A **dry** inn kept by [[Nan Teller]].\n"
    assert imported({"pins.csv": pins})["Heron Inn"].summary == "A dry inn kept by Nan Teller."


def test_what_a_map_marks_is_a_place_though_its_text_speaks_of_other_things(imported):
    marker = '{"properties": {"name": "Orsk Pinery", "legend": "Sacred to the druids, who pray here."}'
    marker += ', "geometry": {"type": "Point", "coordinates": [1, 2]}}'
    chunks = imported({"markers.geojson": f'{{"type": "FeatureCollection", "features": [{marker}]}}'})
    assert chunks["Orsk Pinery"].type in ("location", "region")
