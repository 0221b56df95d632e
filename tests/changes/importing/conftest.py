"""A campaign folder beside a world, and the things that a game master does to either."""

import pytest

from lorefold.world.store import Store

THORNHOLLOW = """---
type: town
population: 1200
aliases: [The Hollow]
tags: [logging]
---
Thornhollow is a logging town on the river. The mill has stood idle since the flood. Its reeve is [[Mira Vane]].

## Trade
Barges carry its timber down to [[Saltmere]] every spring.
"""
MIRA = """---
type: npc
location: "[[Thornhollow]]"
---
Mira Vane is the reeve of the town. She keeps the only key to the mill.
"""


class Campaign:
    def __init__(self, folder, world, run, write_files):
        self.folder, self.world, self._run, self._write_files = folder, world, run, write_files

    def write(self, files):
        self._write_files(self.folder, files)
        return self

    def change(self, path, old, new):
        _replace(self.folder / path, old, new)

    def move(self, path, to):
        self.write({to: (self.folder / path).read_bytes()})
        (self.folder / path).unlink()

    def run(self, *words):
        outcome = self._run(*words, "-w", self.world)
        assert outcome.status == 0, outcome.out + outcome.err
        return outcome

    def load(self, *flags):
        return self.run("import", self.folder, "--json", *flags).json

    def other(self, name, files, *flags):
        """Imports another source."""
        return self.run("import", self._write_files(self.folder.parent / name, files), "--json", *flags).json

    @property
    def store(self):
        return Store(self.world)

    @property
    def names(self):
        return sorted(card.name for card in self.store.catalog if not card.retired)

    def __getitem__(self, name):
        store = self.store
        return store.chunk(store.catalog.find(name).slug)

    def path(self, name):
        return self.world / self.store.catalog.find(name).path

    def text(self, name):
        return self.path(name).read_text(encoding="utf-8")

    def edit(self, name, old, new):
        _replace(self.path(name), old, new)

    def reviews(self, kind=None):
        return [item for item in self.run("review", "--json").json["items"] if kind in (None, item["kind"])]

    def chunk_files(self):
        return {path: (self.world / path).read_bytes() for path in self.store.chunk_paths}

    def errors(self):
        findings = self._run("verify", "--json", "-w", self.world).json["findings"]
        return [(each["code"], each["path"], each["message"]) for each in findings if each["severity"] == "error"]


def _replace(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text, text
    path.write_bytes(text.replace(old, new).encode())


@pytest.fixture
def campaign_at(run, write_files):
    return lambda folder, world: Campaign(folder, world, run, write_files)


@pytest.fixture
def campaign(campaign_at, tmp_path, world_dir):
    """An empty one."""
    return campaign_at(tmp_path / "vault", world_dir)


@pytest.fixture
def vale(campaign):
    """Two notes, imported once. Saltmere is only linked to."""
    campaign.write({"Places/Thornhollow.md": THORNHOLLOW, "People/Mira Vane.md": MIRA})
    campaign.first = campaign.load()["ingest"]
    return campaign
