"""Any run of source edits and syncs ends as a first import of the last state would."""

import os
import random
import shutil
from collections import Counter

import pytest

SEEDS = int(os.environ.get("LOREFOLD_TEST_SEEDS", "3"))
STEPS = 12
FIRST = "Ansel Brisa Corvin Dagny Emeric Fenna Gorse Hilde Ivo Jorun Kester Liv Maddoc Nessa Orrin Petra".split()  # noqa: SIM905
LAST = "Ashdown Blackwater Crowfield Dunmore Elderby Foxglove Greyling Hartwell Ironside Juniper Kettleby".split()  # noqa: SIM905
GOODS = "eels timber salt iron wool honey slate rope amber flax tin peat barley glass pitch furs".split()  # noqa: SIM905
DEEDS = ["trades {} with {}", "owes {} to {}", "once stole {} from {}", "sends {} each spring to {}"]
FOLDERS = {"People": "smith", "Places": "village", "Factions": "guild", "Ships": "barge", "Drafts": ""}


class Author:
    """Keeps a vault as notes of sentences, and rewrites its files after each change."""

    def __init__(self, campaign, seed):
        self.campaign, self.random = campaign, random.Random(seed)
        self.unused = [f"{first} {last}" for first in FIRST for last in LAST]
        self.random.shuffle(self.unused)
        self.unwritten = [self.unused.pop() for _ in range(3)]  # names that notes may link to
        self.notes, self.rows = {}, {}  # name -> [folder, sentences]; name -> remark
        self.moves = [self.add, self.edit, self.edit, self.rename, self.move, self.split, self.join, self.delete]
        self.moves += [self.list_in_table]

    def write(self):
        shutil.rmtree(self.campaign.folder, ignore_errors=True)
        for name, (folder, sentences) in self.notes.items():
            opening = [f"{name} is a {FOLDERS[folder]}."] if FOLDERS[folder] else []
            self.campaign.write({f"{folder}/{name}.md": " ".join(opening + sentences) + "\n"})
        if self.rows:
            self.campaign.write({"npcs.csv": "Name,Notes\n" + "".join(f"{n},{r}\n" for n, r in self.rows.items())})

    def pick(self):
        return self.random.choice(list(self.notes))

    def sentence(self):
        other = self.random.choice([*self.notes, *self.unwritten])
        goods = " and ".join(self.random.sample(GOODS, 2))
        return f"It {self.random.choice(DEEDS).format(goods, f'[[{other}]]')}."

    def add(self):
        waiting = [name for name in (*self.unwritten, *self.rows) if name not in self.notes]
        name = self.random.choice([*waiting[:2], self.unused.pop()])
        folder = "People" if name in self.rows else self.random.choice(list(FOLDERS))
        self.notes[name] = [folder, [self.sentence() for _ in range(self.random.randint(1, 3))]]

    def edit(self):
        sentences = self.notes[self.pick()][1]
        at = self.random.randrange(len(sentences) + 1)
        sentences[at : at + self.random.randint(0, 1)] = [self.sentence()]
        if len(sentences) > 2 and self.random.random() < 0.4:
            sentences.pop()

    def rename(self):
        old, new = self.pick(), self.unused.pop()
        self.notes[new] = self.notes.pop(old)
        self.rows = {new if name == old else name: remark for name, remark in self.rows.items()}
        self.unwritten = [name for name in self.unwritten if name != old]
        for _, sentences in self.notes.values():
            sentences[:] = [sentence.replace(old, new) for sentence in sentences]
        if self.random.random() < 0.5:
            self.notes[new][1].append(self.sentence())

    def move(self):
        if (name := self.pick()) not in self.rows:
            self.notes[name][0] = self.random.choice(list(FOLDERS))

    def split(self):
        folder, sentences = self.notes[self.pick()]
        if len(sentences) > 1:
            self.notes[self.unused.pop()] = [folder, [sentences.pop()]]

    def join(self):
        if len(self.notes) > 3:
            sentences = self.notes.pop(self.pick())[1]
            self.notes[self.pick()][1] += sentences

    def delete(self):
        if len(self.notes) > 3:
            self.unwritten.append(name := self.pick())
            del self.notes[name]

    def list_in_table(self):
        people = [name for name, (folder, _) in self.notes.items() if folder == "People"]
        name = self.random.choice([*people, *self.rows, self.unused.pop()])
        if self.rows.pop(name, None) is None:
            self.rows[name] = f"Buys {' and '.join(self.random.sample(GOODS, 2))} at every market."


def living(store):
    """All that must agree: slugs, former names and history may differ."""
    names = {card.slug: card.name for card in store.catalog}
    chunks = [file.chunk for file in store.files() if not file.chunk.is_retired]
    assert Counter(chunk.name for chunk in chunks).most_common(1)[0][1] == 1
    return {
        chunk.name: {
            "type": (chunk.type, chunk.stub, chunk.secret, sorted(chunk.tags)),
            "summary": chunk.summary,
            "facts": sorted(fact.text for fact in chunk.facts),
            "fields": chunk.fields,
            "passages": len(chunk.passages),
            "location": names.get(chunk.location),
            "links": [sorted(map(names.get, slugs)) for slugs in (chunk.characters, chunk.related)],
        }
        for chunk in chunks
    }


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_synced_world_ends_as_a_first_import_would(campaign, campaign_at, tmp_path, seed):
    author = Author(campaign, seed)
    for _ in range(6):
        author.add()
    author.write()
    campaign.load()
    for _ in range(STEPS):
        for _ in range(author.random.randint(1, 2)):
            author.random.choice(author.moves)()
        author.write()
        campaign.run("sync")
        if campaign.reviews("removed") or campaign.reviews("renamed"):
            campaign.run("review", "--kind", "removed", "--answer", "retire")
    campaign.run("sync")
    fresh = campaign_at(campaign.folder, tmp_path / "fresh")
    fresh.load()
    ours, theirs = living(campaign.store), living(fresh.store)
    assert (ours.keys() - theirs.keys(), theirs.keys() - ours.keys()) == (set(), set())
    for name in ours:
        assert ours[name] == theirs[name], name
    assert campaign.errors() == [] and campaign.load("--reread")["updated"] == 0
