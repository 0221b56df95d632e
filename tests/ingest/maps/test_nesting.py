import json


def feature(name, kind, coordinates):
    return {"type": "Feature", "properties": {"name": name}, "geometry": {"type": kind, "coordinates": coordinates}}


def drawing(*labels):
    texts = "".join(f'<text x="{50 + 80 * at}" y="90">{label}</text>' for at, label in enumerate(labels))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 200">{texts}</svg>'


def holders(chunks):
    names = {chunk.slug: name for name, chunk in chunks.items()}
    return {name: names.get(chunk.location) for name, chunk in chunks.items() if chunk.type != "map"}


def test_a_place_lies_in_the_smallest_area_that_holds_it(imported):
    realm = [[[0, 0], [10, 0], [10, 10], [0, 10]], [[7, 7], [9, 7], [9, 9], [7, 9]]]
    features = [feature("Ormland", "Polygon", realm), feature("West March", "Polygon", [[[0, 0], [4, 0], [0, 4]]])]
    spots = {"Wickford": [1, 1], "Cragfold": [3.5, 3.5], "Freeport": [8, 8], "Gull Rock": [12, 3]}
    features += [feature(name, "Point", at) for name, at in spots.items()]
    chunks = imported({"lands.geojson": json.dumps({"type": "FeatureCollection", "features": features})})
    inside = {"West March": "Ormland", "Wickford": "West March", "Cragfold": "Ormland"}
    assert holders(chunks) == {"Ormland": None, "Freeport": None, "Gull Rock": None, **inside}


def test_the_map_of_a_town_puts_its_buildings_there_but_not_its_river(imported):
    files = {"Wickford.md": "Wickford is a town.", "Wickford map.svg": drawing("Heron Inn", "Ashen River")}
    assert holders(imported(files)) == {"Wickford": None, "Heron Inn": "Wickford", "Ashen River": None}


def test_a_map_moves_no_place_that_its_own_note_puts_elsewhere(imported, run):
    files = {"Wickford.md": "Wickford is a town.", "Wickford map.svg": drawing("Heron Inn", "Old Mill")}
    files |= {
        "Heron Inn.md": "---\nlocation: '[[Dockside]]'\n---\nThe Heron Inn is a tavern.",
        "Dockside.md": "A district.",
    }
    files["Old Mill.md"] = "The Old Mill is a mill."
    chunks = imported(files)
    assert holders(chunks) == {"Wickford": None, "Dockside": None, "Heron Inn": "Dockside", "Old Mill": "Wickford"}
    assert not [item for item in run("review", "--json").json["items"] if item["kind"] != "type"]


def test_a_map_that_is_named_for_nothing_known_nests_nothing(imported):
    chunks = imported({"Northern map.svg": drawing("Heron Inn")})
    assert (chunks["Heron Inn"].location, chunks["Heron Inn"].facts) == ("", [])


def test_what_is_pinned_on_a_scene_lies_in_the_place_that_the_scene_shows(imported):
    journals = [
        {"_id": id, "name": name, "content": text}
        for id, name, text in (("w", "Wickford", "Wickford is a town."), ("h", "Heron Inn", "A tavern."))
    ]
    scene = {
        "_id": "s",
        "name": "Wickford",
        "width": 900,
        "height": 900,
        "notes": [{"entryId": "h", "x": 500, "y": 500}],
    }
    chunks = imported({"data/journal.db": "\n".join(map(json.dumps, journals)), "data/scenes.db": json.dumps(scene)})
    assert holders(chunks) == {"Wickford": None, "Heron Inn": "Wickford"}
