import io
import json
import zipfile

import pytest

TOLD = {
    "Mira Vane": "The reeve keeps the mill locked.",
    "Bram Oake": "The miller has gone to law.",
    "Nan Teal": "The clerk writes down every sack.",
}
NOTES = {f"people/{name}.md": text for name, text in TOLD.items()}
BUILDING = "Run `npm install`, then put the Markdown files in the people folder and push to GitHub."


def address(name):
    return f"/vale/people/{name.lower().replace(' ', '-')}/"


@pytest.mark.parametrize(
    "index",
    [
        [{"title": name, "path": f"people/{name}.html", "content": text} for name, text in TOLD.items()],
        {address(name): {"title": name, "excerpt": f"<p>{text}</p>"} for name, text in TOLD.items()},
        {"docs": [{"location": f"{address(name)}#top", "title": name, "text": text} for name, text in TOLD.items()]},
    ],
)
def test_data_that_only_repeats_the_pages_that_it_names_is_skipped(items, index):
    item = items(NOTES | {"out/all.json": json.dumps(index)})["out/all.json"]
    assert (item["status"], item["reason"]) == ("skipped", "an index that only repeats the pages beside it")


def test_a_list_that_names_pages_and_says_more_is_imported(items):
    rows = [{"name": name, "page": address(name), "notes": "Owes seven crowns to a ferryman."} for name in TOLD]
    assert items(NOTES | {"npcs.json": json.dumps(rows)})["npcs.json"]["status"] == "imported"


def test_a_web_page_is_skipped_only_while_its_note_says_the_same(items, tmp_path):
    pages = {
        "www/people/mira-vane/index.html": f"<main><h1>Mira Vane</h1><p>{TOLD['Mira Vane']}</p></main>",
        "www/people/bram-oake/index.html": "<main><h1>Bram Oake</h1><p>He once sailed with smugglers.</p></main>",
    }
    built, written = map(items(NOTES | pages).get, pages)
    assert (built["reason"], written["status"]) == ("a web page that was built from people/Mira Vane.md", "imported")
    (tmp_path / "input/people/Mira Vane.md").unlink()
    assert items({})["www/people/mira-vane/index.html"]["status"] == "imported"


@pytest.mark.parametrize(
    ("path", "text", "status"),
    [
        ("CLAUDE.md", "Write in plain words. " * 40 + "Keep the frontmatter, and never run git.", "skipped"),
        ("REPO_CONTEXT.md", BUILDING, "skipped"),
        ("README.md", BUILDING, "skipped"),
        ("README.md", "The Vale is a land of mills and weirs. " * 30 + BUILDING, "imported"),
        ("AGENTS.md", "Our agents deploy at dusk, and keep their files in a red folder.", "imported"),
        ("people/Claude.md", f'Claude is a hacker. He says: "{BUILDING}"', "imported"),
    ],
)
def test_a_note_about_the_repository_is_known_by_its_name_and_its_words(items, path, text, status):
    assert items(NOTES | {path: text})[path]["status"] == status


def test_a_programs_save_is_not_unpacked_though_it_is_a_zip(items):
    with zipfile.ZipFile(save := io.BytesIO(), "w") as archive:
        archive.writestr("map", json.dumps({"nodes": [{"name": "Crypt", "type": "page"}]}))
    assert "Dungeon Scrawl" in items(NOTES | {"crypt.ds": save.getvalue()})["crypt.ds"]["reason"]
