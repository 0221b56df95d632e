import json

import pytest

NOTE = {"content/Mira.md": "Mira is a reeve."}


@pytest.mark.parametrize(
    ("path", "content", "reason"),
    [
        ("Dockerfile", "FROM node\nRUN npm ci\n", "Docker"),
        ("render", "#!/bin/sh\necho Hello There\n", "a script"),
        ("Isle.wonderdraft_map", b"GCPF\0\0", "Wonderdraft map; export it"),
        ("cellar.json", json.dumps({"name": "Cellar", "walls": [], "lights": [], "grid": 100}), "Dungeon Painter"),
        ("look.json", json.dumps({"name": "Night Owl", "fontSize": 12, "showGrid": True, "zoom": 2}), "settings"),
        ("look.yml", "name: Night Owl\nfont: Old Serif\noutput_dir: out\n", "settings"),
        ("mesh.json", json.dumps({"name": "Cave", "points": [[n, n] for n in range(200)]}), "next to no words"),
        ("seen.json", json.dumps({f"npcs/page{n}": {"title": "Old Tom"} for n in range(30)}), "index of files"),
        ("links.json", json.dumps([{"file": f"Old Tom {n}.md", "target": "The Mill"} for n in range(30)]), "report"),
        ("run.jsonl", '{"at": "2024-05-01T10:00:00Z", "level": "INFO", "title": "Old Tom"}\n' * 12, "log"),
        ("tree.txt", "Vault\n" + "".join(f"|   Old Tom {n}.md\n" for n in range(12)), "a list of files"),
        ("tree.txt", "C:.\n" + "+---People\n|   .keep\n|   Tom.md\n" * 5, "a list of files"),
        ("include.txt", "ships/gannet.html\nships/tern.html\n", "a list of files"),
        ("assets/ui/sprites.csv", "file,use\nGold Frame.png,Around a card\n", "its own pictures"),
        ("info", "#! /usr/bin/python3\nprint('Old Tom')\n", "a script"),
        ("404.njk", "<!DOCTYPE html><h1>There is nothing here</h1>", "template"),
        ("options.tex", "\\DeclareOption{red}{\\PackageError{vale}{No Red Ink}}", "LaTeX package"),
        ("feed.txt", '<?xml version="1.0"?>\n<rss><title>Old Tom</title></rss>', "<rss>"),
        ("list.html", "---\nlayout: page\n---\n{% for n in site.npcs %}<b>{{ n.name }}</b>{% endfor %}", "template"),
    ],
)
def test_a_programs_file_is_skipped_by_name(items, path, content, reason):
    item = items(NOTE | {path: content})[path]
    assert item["status"] == "skipped"
    assert reason in item["reason"]


@pytest.mark.parametrize(
    "data",
    [
        [{"name": "Ashwing", "url": "a", "theme": "fire"}, {"name": "Rimefang", "url": "b", "theme": "ice"}],
        {"dragons": [{"name": name, "file": "a", "layer": 2, "age": 90} for name in ("Ashwing", "Rimefang")]},
        {"Ashwing": {"age": 300, "theme": "fire", "layer": 1}, "Rimefang": {"age": 90, "theme": "ice", "layer": 2}},
    ],
)
def test_an_authors_list_with_technical_keys_is_imported(imported, data):
    assert {"Ashwing", "Rimefang"} <= set(imported({"dragons.json": json.dumps(data)}))


def test_a_list_with_a_web_address_on_each_line_is_imported(items):
    lines = "".join(f"Tower {n} is drawn at https://example.org/tower{n}.png\n" for n in range(12))
    assert items({"towers.txt": lines})["towers.txt"]["status"] == "imported"


def test_a_site_builders_files_are_skipped_and_the_authors_beside_them_are_not(items):
    files = NOTE | {
        "quartz.config.ts": "export default {}",
        "README.md": "# Quartz v4\n\nA set of tools.",
        "docs/features/Graph View.md": "Graph View is a panel.",
        "public/Mira.html": "<html><h1>Mira</h1><p>Mira is a reeve.</p></html>",
        "docs/Bram.md": "Bram is a miller.",
        "public/Nan.md": "Nan is a clerk.",
    }
    found = items({f"site/{path}": content for path, content in files.items()})
    read = {path for path, item in found.items() if item["status"] == "imported"}
    assert read == {"site/content/Mira.md", "site/docs/Bram.md", "site/public/Nan.md"}
    assert "Quartz" in found["site/docs/features/Graph View.md"]["reason"]


def test_built_pages_are_read_where_their_notes_are_absent(imported):
    page = "<html><h1>Mira</h1><p>Mira is a reeve of the vale.</p></html>"
    assert "Mira" in imported({"mkdocs.yml": "site_name: Vale", "site/npcs/mira.html": page})
