"""Follows the tutorial as a reader would, from a folder that holds only the sample campaign."""

import re
import shlex
import shutil
from pathlib import Path

from lorefold import World
from lorefold.cli.main import main

ROOT = Path(__file__).parents[1]


def steps():
    """Each command, and the lines of its answer that the page shows."""
    blocks = re.findall(r"^```console\n(.*?)^```", (ROOT / "docs/tutorial.md").read_text("utf-8"), re.M | re.S)
    for step in "".join(blocks).split("$ lorefold ")[1:]:
        command, *shown = step.splitlines()
        yield shlex.split(command), shown


def test_the_tutorial_ends_with_a_site_that_keeps_the_secrets(tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "sample_campaign", tmp_path / "sample_campaign")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("LOREFOLD_WORLD", raising=False)
    for words, shown in steps():
        status, said = main(words), capsys.readouterr()
        assert status == 0 and all(line in said.out for line in shown), f"{words}: {said}"

    world = World.open("lorefold-world")
    assert world.chunk("Grey Petrel").type == "vehicle" and world.chunk("Snack rota").is_retired
    assert {"The Wet Boot", "Wrack Cove", "Lantern Thieves"} <= {chunk.name for chunk in world.chunks()}
    assert "The Widow" in [alias.name for alias in world.chunk("Hesper Quill").aliases]

    site = "".join(file.read_text("utf-8") for file in Path("site").rglob("*") if file.is_file())
    assert all(told in site for told in ("talks to the seals", "counts every barrel", "towed her into harbour"))
    assert [kept for kept in ("forged", "Lantern Thieves", "Wrack Cove", "Wet Boot", "crisps") if kept in site] == []
