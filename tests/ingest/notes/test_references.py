import pytest

TIDE, DANGLING = "564c3b4b-b6f4-56d0-bf58-c219cb74573a", "00000000-0000-0000-0000-000000000000"
RULE = f"- the tide opens every cell\n  id:: {TIDE}\n"


def text(chunk):
    return "\n".join(passage.text for passage in chunk.passages)


def test_a_block_reference_gives_the_blocks_words_and_ties_the_pages(imported):
    chunks = imported(
        {
            "pages/Isk.md": f"type:: npc\n\n- A gaoler.\n{RULE}",
            "pages/Gaol.md": f"type:: location\n\n- They say (({TIDE})) at night(({DANGLING})).",
            "pages/Nan.md": f"type:: npc\n\n- She keeps [the rule]((({TIDE}))) well.\n- {{{{embed (({TIDE}))}}}}",
        }
    )
    isk = chunks["Isk"].slug
    assert f"They say [[{isk}|the tide opens every cell]] at night." in text(chunks["Gaol"])
    assert text(chunks["Nan"]) == f"- She keeps [[{isk}|the rule]] well.\n- [[{isk}|the tide opens every cell]]"


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("pages/Isk.md", f"- ## Secrets\n{RULE}"),
        ("pages/Isk.md", f"- GM only:\n\t- the tide opens every cell\n\t  id:: {TIDE}"),
        ("pages/Isk.md", f"private:: true\n\n{RULE}"),
        ("pages/Isk.md", f"- the tide opens every cell #secret\n  id:: {TIDE}"),
        ("pages/Isk.md", f"%%\n{RULE}%%"),
        ("GM only/Isk.md", RULE),
    ],
)
def test_a_secret_block_stays_secret_where_it_is_quoted(imported, said, path, source):
    chunks = imported({path: source, "pages/Gaol.md": f"type:: location\n\n- A prison.\n- They say (({TIDE}))."})
    assert "tide opens" not in said(chunks, False)
    assert "A prison" in said(chunks, False)


def test_blocks_that_quote_each_other_are_read(imported):
    files = {
        "Isk.md": f"- Isk says (({DANGLING}))\n  id:: {TIDE}",
        "Nan.md": f"- Nan says (({TIDE}))\n  id:: {DANGLING}",
    }
    assert "Nan says" in text(imported(files)["Isk"])


def test_an_embedded_block_is_shown_and_follows_its_source(run, imported, tmp_path, make_world):
    files = {
        "People/Isk.md": "A gaoler.\n\nHis boots are dry. ^boots",
        "Places/Gaol.md": "A prison.\n\n![[Isk#^boots]]",
    }
    assert "His boots are dry." in text(imported(files)["Gaol"])
    assert "His boots are wet." in text(imported({"People/Isk.md": "A gaoler.\n\nHis boots are wet. ^boots"})["Gaol"])


@pytest.mark.parametrize("name", ["bram.tiff", "song.flac", "ledger.xyz"])
def test_any_embedded_file_is_kept(imported, name):
    chunks = imported({"People/Bram.md": f"Bram is a miller.\n\n![[{name}|Bram at his mill]]", name: b"\0\1" * 40})
    assert chunks.keys() == {"Bram"}
    assert "![Bram at his mill](Media/" in text(chunks["Bram"])


def test_an_embed_that_is_missing_is_reported(run, tmp_path, write_files, world_dir):
    run("import", write_files(tmp_path / "vault", {"People/Bram.md": "Bram is a miller.\n\n![[lost.tiff]]"}))
    assert any("lost.tiff" in path.read_text("utf-8") for path in world_dir.rglob("ingest-*") if path.is_file())


def test_a_footnote_goes_with_the_thing_that_cites_it(imported, said):
    book = "## Dun\nDun is a town.[^1]\n\n## Ely\nEly is a port.\n\n## Footnotes\n[^1]: It was a fort once.\n"
    chunks = imported({"book.md": book})
    assert "a fort once" in said({"Dun": chunks["Dun"]}, False)
    assert chunks.keys() == {"Dun", "Ely"}
