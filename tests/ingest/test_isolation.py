"""One item never stops the rest, whatever goes wrong with it and at whichever step."""

import io
import os
import random
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from lorefold.ingest.atomizers import prose
from lorefold.ingest.readers.registry import all_readers
from lorefold.ingest.steps import source_run
from lorefold.ingest.steps.reading import TaskRunner
from lorefold.mappers.formatting import Formatter
from lorefold.world.store import Store

NOTES = {"People/Ada Pike.md": "Ada Pike is a reeve.", "People/Bram Oakes.md": "Bram Oakes is a miller."}
PLUG_IN = """
import os, re
from lorefold.ingest.document import Document, Paragraph, Reading
from lorefold.ingest.readers.reader import FileReader

def read(item, tree):
    if item.stem == "dies":
        os.abort() if os.name != "nt" else os._exit(3)
    if item.stem == "hangs":
        re.match("(a+)+b", "a" * 99)
    if item.stem == "raises":
        raise KeyError("no such card")
    return Reading([Document(item.stem, role="record", blocks=[Paragraph(item.text())])])

CARD = FileReader("card", (".card",), lambda item: item.suffix == ".card", read, slow=True)
"""


@pytest.fixture
def card_reader(tmp_path, write_files, monkeypatch):
    files = {
        "faulty_cards.py": PLUG_IN,
        "faulty_cards-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: faulty_cards\nVersion: 1\n",
        "faulty_cards-1.dist-info/entry_points.txt": "[lorefold.readers]\ncard = faulty_cards:CARD\n",
    }
    monkeypatch.syspath_prepend(write_files(tmp_path / "site", files))
    monkeypatch.chdir(tmp_path)  # for a core dump
    all_readers.cache_clear()
    yield
    all_readers.cache_clear()


def failures(outcome):
    return {item["path"]: item["reason"] for item in outcome.json["items"] if item["status"] == "failed"}


def names(world):
    return {card.name for card in Store(world).catalog}


@pytest.mark.parametrize("fault, cause", [("raises", "no such card"), ("dies", "died"), ("hangs", "stopped after 2 s")])
def test_a_faulty_reader_fails_its_file_alone(
    card_reader, run, tmp_path, write_files, world_dir, monkeypatch, fault, cause
):
    # Only the file that hangs is given little time, since a busy machine may take long over a sound one.
    monkeypatch.setattr(TaskRunner, "_seconds", lambda _, task: 2 if task.paths == ("hangs.card",) else 300)
    monkeypatch.setattr("lorefold.ingest.steps.reading._BATCH", 1 if fault == "hangs" else 2)
    cards = {f"{name}.card": "A ship." for name in ("Gannet", fault, "tern", "wren")}
    outcome = run("import", write_files(tmp_path / "in", cards), "--jobs", 2, "--json")
    assert outcome.status == 1
    ((path, reason),) = failures(outcome).items()
    assert path == f"{fault}.card" and cause in reason
    assert {name.lower() for name in names(world_dir)} == {"gannet", "tern", "wren"}


@pytest.mark.parametrize(
    "owner, step", [(source_run, "annotate"), (source_run, "atomize"), (prose, "find_mentions"), (Formatter, "finish")]
)
def test_a_later_step_that_raises_fails_its_item_alone(run, tmp_path, write_files, world_dir, monkeypatch, owner, step):
    real = getattr(owner, step)

    def faulty(*arguments):
        if "Sable is" in repr(arguments[1] if owner is Formatter else arguments[0]):
            raise IndexError("off the end")
        return real(*arguments)

    monkeypatch.setattr(owner, step, faulty)
    monkeypatch.setattr(prose, "reads_mentions", lambda *_: True)
    outcome = run("import", write_files(tmp_path / "in", {**NOTES, "Sable.md": "Sable is a thief."}), "--json")
    assert list(failures(outcome)) == ["Sable.md"] and "off the end" in failures(outcome)["Sable.md"]
    assert names(world_dir) == {"Ada Pike", "Bram Oakes"}


def noise(seed):
    picture = io.BytesIO()
    Image.frombytes("RGB", (410, 410), random.Random(seed).randbytes(410 * 410 * 3)).save(picture, "PNG")
    return picture.getvalue()


def test_a_whole_campaign_with_large_pictures_goes_through_the_workers(run, tmp_path, write_files, snapshot):
    pictures = {f"Art/{name}.png": noise(name) for name in ("ada", "dusk", "gate", "Vale map")}
    files = {**NOTES, **pictures, "People/Ada Pike.md": "Ada Pike is a reeve.\n\n![[ada.png]]"}
    folder = write_files(tmp_path / "vale", {**files, "ships.csv": "Ship,Crew\nGannet,12\nTern,4\n"})
    for jobs in "12":
        assert run("import", folder, "--jobs", jobs, "-w", tmp_path / jobs / "world").status == 0
    alone, shared = ({p: b for p, b in snapshot(tmp_path / n / "world").items() if "History" not in p} for n in "12")
    assert alone == shared and {"Ada Pike", "Gannet"} < names(tmp_path / "2/world")
    assert run("import", folder, "--jobs", 2, "-w", tmp_path / "2/world", "--json").json["ingest"] is None


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize("world", ["lorefold-world", "my world"])
def test_a_copy_of_a_campaign_does_not_bring_its_world_along(run, tmp_path, write_files, packed, world):
    camp = write_files(tmp_path / "camp", NOTES)
    run("merge", camp, "-w", camp / world)
    copy = shutil.copytree(camp, tmp_path / "copy")
    given = shutil.make_archive(tmp_path / "backup", "zip", copy) if packed else copy
    items = run("import", given, "-w", camp / world, "--json").json["items"]
    assert [(item["path"], item["status"]) for item in items if world in item["path"]] == [(f"{world}/", "skipped")]
    assert not [cited for card in Store(camp / world).catalog for cited in card.sources if world in cited]


def test_accented_names_work_in_an_ascii_locale(tmp_path, write_files, world_dir):
    folder = write_files(tmp_path / "in", {"People/Zoë Åkesson.md": "Zoë Åkesson is a reeve."})
    ascii_locale = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for words in (["import", folder], ["status"], ["show", "Zoë Åkesson"]):
        command = [sys.executable, "-m", "lorefold", *words, "-w", world_dir]
        done = subprocess.run(command, env=ascii_locale, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
    assert "Zoë Åkesson is a reeve." in done.stdout
