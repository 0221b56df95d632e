"""Seeded sequences of imports, source edits, hand edits, lifecycle commands and undos."""

import os
import random
import shutil

import pytest

from lorefold.changes.history.history import past_changes, undone_ids
from lorefold.world.chunk import Fact, Relation
from lorefold.world.disk.chunk_file import render_chunk
from lorefold.world.disk.codec import copy_chunk

SEEDS = int(os.environ.get("LOREFOLD_TEST_SEEDS", "5"))
STEPS = 30
THINGS = {"Wickford": "village", "Highgarth": "fort", "Saltmere": "port", "Ada Pike": "npc", "Theron Ash": "npc"}
WORDS = ["eels", "timber", "salt", "iron", "wool", "honey", "slate", "rope"]
LARGE_FROM = ("changes.ledger.sources._MANY_ITEMS", "world.store._LARGE")


class Play:
    def __init__(self, campaign, run, seed):
        self.campaign, self.run, self.random = campaign, run, random.Random(seed)
        self.folders = [campaign.folder, campaign.folder.with_name("atlas")]
        self.marks = []  # words that a person wrote, each of which must stay somewhere in the world

    def moves(self):
        """Makes each move, and then yields it."""
        for _ in range(6):
            self.write_note()
        self.load()
        moves = [self.load, self.edit_source, self.edit_source, self.edit_by_hand, self.lifecycle, self.undo]
        for _ in range(STEPS):
            move = self.random.choice(moves) if self.live() else self.edit_source
            move()
            yield move

    def command(self, *words, may_refuse=False):
        outcome = self.run(*words)
        assert "would add" not in outcome.err, (words, outcome.err)
        assert outcome.status == 0 or (may_refuse and outcome.status == 2), (words, outcome.out, outcome.err)

    def live(self):
        return [card for card in self.campaign.store.catalog if not card.retired]

    def write_note(self):
        pick = self.random.choice
        name, folder = pick(list(THINGS)), pick(self.folders)
        lines = [
            f"{name} is known for {pick(WORDS)}.",
            f"It trades {pick(WORDS)} with [[{pick([*THINGS, 'Gull Reef'])}]].",
        ]
        lines += self.random.sample(
            [f"\n## Secrets\nIt hides {pick(WORDS)} from [[Hesk]].", "\n## Past\nIt burned once."], pick([0, 1])
        )
        head = f"type: {THINGS[name]}\nstatus: {pick(WORDS[:3])}\ntags: [{pick(WORDS)}]\n"
        head += f"location: '[[{pick(list(THINGS)[:3])}]]'"
        for old in folder.rglob(f"{name}.md"):
            old.unlink()
        path = folder / pick(["a", "b"]) / f"{name}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"---\n{head}\n---\n" + "\n".join(lines) + "\n")

    def edit_source(self):
        notes = sorted(self.random.choice(self.folders).rglob("*.md"))
        if len(notes) > 2 and self.random.random() < 0.2:
            self.random.choice(notes).unlink()
        else:
            self.write_note()
        if self.random.random() < 0.7:
            self.load()

    def load(self):
        self.command("import", self.random.choice([folder for folder in self.folders if folder.exists()]))

    def edit_by_hand(self):
        card, other = self.random.choice(self.live()), self.random.choice(self.live())
        file, mark = self.campaign.store.file(card.slug), f"mine{len(self.marks)}x"
        chunk = copy_chunk(file.chunk)
        kind = self.random.choice(["fact", "reword", "passage", "summary", "tag", "relation", "comment"])
        if kind == "reword" and chunk.facts:
            self.random.choice(chunk.facts).text += f" {mark}"
        elif kind == "passage" and chunk.passages:
            self.random.choice(chunk.passages).text += f" {mark}"
        elif kind == "summary":
            chunk.summary += f" {mark}"
        elif kind == "tag":
            chunk.tags.append(mark)
        elif kind != "comment":
            chunk.facts.append(Fact(f"It has {mark}."))
            chunk.relations += [Relation("KNOWS", other.slug)] * (kind == "relation" and other != card)
        comment = f"# {mark}\n".encode() * (kind == "comment")
        (self.campaign.world / card.path).write_bytes(comment + render_chunk(chunk, file))
        self.marks.append(mark)
        self.command("index")

    def lifecycle(self):
        one, other = (self.random.choice(self.live()).slug for _ in range(2))
        commands = [
            ["note", one, f"It lost its {self.random.choice(WORDS)}."],
            ["rename", one, f"New {self.random.choice(WORDS).title()}"],
            ["retype", one, self.random.choice(["location", "faction", "character"])],
            ["combine", one, other],
            ["retire", one],
            ["reveal", one],
        ]
        self.command(*self.random.choice(commands), may_refuse=True)

    def undo(self):
        changes = past_changes(self.campaign.store)
        standing = [change.id for change in changes if change.id not in undone_ids(changes)]
        self.command("undo", *self.random.choice([[], [self.random.choice(standing)]]))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_short_cuts_of_a_large_world_change_no_byte(campaign, run, seed, snapshot, monkeypatch):
    def states():
        for _ in Play(campaign, run, seed).moves():
            yield {path: content for path, content in snapshot(campaign.world).items() if "/History/" not in path}

    expected = list(states())
    for folder in (campaign.world, *Play(campaign, run, seed).folders):
        shutil.rmtree(folder, ignore_errors=True)
    for name in LARGE_FROM:
        monkeypatch.setattr(f"lorefold.{name}", 1)
    monkeypatch.setattr("lorefold.world.disk.stamps._FINE_TICK", 0)
    for step, (state, wanted) in enumerate(zip(states(), expected, strict=True)):
        assert state == wanted, step


@pytest.mark.parametrize("seed", [*range(SEEDS), 28])
def test_no_hand_edit_is_lost_and_no_error_appears(campaign, run, seed):
    play = Play(campaign, run, seed)
    for step, move in enumerate(play.moves()):
        world = b"".join(campaign.chunk_files().values()).decode()
        assert [mark for mark in play.marks if mark not in world] == [], (step, move.__name__)
        assert campaign.errors() == [], (step, move.__name__)
