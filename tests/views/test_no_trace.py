"""Two worlds that differ only in what is hidden give the players the same bytes in every view.

Set LOREFOLD_TEST_WORLDS to try more pairs of worlds.
"""

import io
import json
import os
import random
import re
from contextlib import contextmanager
from threading import Thread
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import ProxyHandler, Request, build_opener

import anyio
import pytest
from mcp import Client
from PIL import Image

from lorefold.assistant.server import Assistant
from lorefold.assistant.tool import Access
from lorefold.views.exports import EXPORTERS
from lorefold.workbench.server import Workbench
from lorefold.world.chunk import Alias, Chunk, Fact, Passage, Pin, Relation
from lorefold.world.disk.chunk_file import render_chunk
from lorefold.world.layout import PROFILE
from lorefold.world.profile import Profile, render_profile
from lorefold.world.store import Store

PAIRS = int(os.environ.get("LOREFOLD_TEST_WORLDS", 2))
TYPES = ("character", "location", "region", "event", "session", "map", "faction", "lore")
QUESTIONS = ("open", "hush", "geese", "what happened last session", "who did we meet in Open1", "Open2")


def picture(number):
    Image.new("RGB", (30, 20), (number % 256, number // 256 % 256, 0)).save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


class World:
    """`shown` throws the same dice in both worlds of a pair, and `hidden` does not. Hidden words begin with Hush."""

    def __init__(self, root, seed, variant):
        self.root, self.unmarked = root, seed % 4 == 3
        self.shown, self.hidden = random.Random(seed), random.Random(f"{seed} {variant}")
        self.files = {PROFILE: render_profile(Profile("W", players="unmarked" if self.unmarked else "revealed"))}
        self.public = [self.start(f"Open{number}", kind) for number, kind in enumerate((*TYPES, "character"))]
        self.secret = [self.start(self.hush(), self.hidden.choice(TYPES)) for _ in range(self.hidden.randint(2, 5))]
        self.secret.append(self.start("Open0", "character"))
        for chunk in self.public:
            self.fill(chunk, self.shown, self.open, self.public)
            self.add_secrets(chunk)
        for chunk in self.secret:
            self.fill(chunk, self.hidden, self.hush, self.public + self.secret)
            chunk.secret = self.unmarked or self.hidden.random() < 0.5
        self.secret[0].subject = self.public[0].slug
        self.secret[0].secret = True

    def open(self):
        return f"Open{self.shown.randrange(100, 10**6)}"

    def hush(self):
        return f"Hush{self.hidden.randrange(10**6)}"

    def start(self, name, kind):
        return Chunk(kind, name, f"{name}-{self.hush()}".lower(), canon_level="established", era="present")

    def fill(self, chunk, dice, word, others):
        def other():
            return dice.choice([each for each in others if each is not chunk]).slug

        number = dice.randrange(1, 9999)
        chunk.summary, chunk.aliases, chunk.related = f"{word()} keeps geese.", [Alias(word())], [other()]
        chunk.fields = {"event": {"date": f"{number} DR"}, "session": {"number": 1}}.get(chunk.type, {})
        chunk.facts = [
            Fact(f"{word()} sells {word()}.", status=status, reason=self.hush())
            for status in ("authoritative", "hearsay")
        ]
        chunk.relations = [Relation("MEMBER_OF", other(), properties={"why": self.hush()})]
        chunk.passages = [Passage(f"{word()} met [[{other()}|{word()}]]. <!-- {self.hush()} -->", word(), self.hush())]
        chunk.image = f"Media/{number}.png"
        self.files[chunk.image] = picture(number)
        if chunk.type in ("character", "location"):
            chunk.location = others[2].slug
        if chunk.type == "map":
            chunk.pins = [Pin(self.hush(), dice.random(), dice.random(), other()) for _ in range(2)]

    def add_secrets(self, chunk):
        dice = self.hidden

        def slip_in(parts, make):
            for _ in range(dice.randint(0, 2)):
                parts.insert(dice.randint(0, len(parts)), make())

        def anyone():
            return dice.choice([each for each in self.public + self.secret if each is not chunk]).slug

        def unknown():
            return dice.choice(self.secret).slug

        chunk.tags, chunk.sources, chunk.extra = [self.hush().lower()], [self.hush()], {"plan": self.hush()}
        slip_in(chunk.aliases, lambda: Alias(self.hush(), secret=True))
        slip_in(chunk.facts, lambda: Fact(f"{self.hush()} hates geese.", section=self.hush(), secret=True))
        slip_in(chunk.passages, lambda: Passage(f"[[{anyone()}|{self.hush()}]] lies.", self.hush(), secret=True))
        slip_in(chunk.relations, lambda: Relation("SERVES", anyone(), secret=True))
        slip_in(chunk.relations, lambda: Relation("FEARS", unknown()))
        slip_in(chunk.related, unknown)
        if chunk.type == "map":
            chunk.summary = f"A map that shows {self.hush()}."
            slip_in(chunk.pins, lambda: Pin(self.hush(), dice.random(), dice.random(), unknown()))
            slip_in(chunk.pins, lambda: Pin(self.hush(), dice.random(), dice.random(), note=True, secret=self.unmarked))
        elif chunk.type == "faction":
            chunk.stub, chunk.summary = True, f"Mentioned in {self.hush()}."
        elif chunk.type == "region":
            place = dice.choice(self.secret)
            chunk.summary, chunk.location = f"A region in {place.name}.", place.slug

    def write(self, write_files):
        write_files(self.root, self.files)
        types = Store(self.root).types
        chunks = self.public + self.secret
        write_files(self.root, {types.path_for(c.type, c.slug.capitalize()): render_chunk(c) for c in chunks})

    def play(self, do):
        """Reveals the same in both worlds, and then changes each in its own way."""
        for chunk in self.public[:-1]:
            do("reveal", chunk.slug, "--session", self.shown.randint(1, 3))
        do("reveal", self.public[-1].slug, "--name-only", "--session", 3)
        do("note", self.public[0].slug, f"{self.open()} waved.", "--reveal", "--session", 4)
        chunks = self.hidden.sample(self.public, 6)
        do("note", chunks[0].slug, f"{self.hush()} is the traitor.", *["--secret"] * self.unmarked)
        if self.unmarked:
            return
        do("rename", chunks[1].slug, self.hush())
        do("retcon", chunks[2].slug, "--fact", chunks[2].facts[-1].text, "--now", f"{self.hush()} did it.")
        file = self.root / Store(self.root).catalog.find(chunks[3].slug).path
        file.write_text(file.read_text("utf-8").replace(" met ", f" killed {self.hush()} and "), "utf-8")
        do("combine", chunks[4].slug, self.secret[1].slug)
        do("retire", chunks[5].slug, "--reason", self.hush())


@contextmanager
def serving(root):
    workbench = Workbench(root)
    (thread := Thread(target=workbench.run, daemon=True)).start()

    def get(path):
        request = Request(
            f"http://127.0.0.1:{workbench.port}{path}", headers={"Authorization": f"Bearer {workbench.token}"}
        )
        try:
            with build_opener(ProxyHandler({})).open(request) as reply:
                return reply.read()
        except HTTPError as error:
            return error.read()

    try:
        yield get
    finally:
        workbench.stop()
        thread.join()


def assistant_views(root, names):
    calls = [("recall", {"question": question, "hop": True}) for question in QUESTIONS]
    calls += [("timeline", {})]
    calls += [("show", {"name": name}) for name in names] + [("query", {"type": kind}) for kind in TYPES[:3]]

    async def ask():
        async with Client(Assistant(root, Access(players=True)).server()) as client:
            return {f"mcp {call}": (await client.call_tool(*call)).content[0].text.encode() for call in calls}

    return anyio.run(ask)


def workbench_views(root, names):
    paths = ["facets?", "maps?", "search?", *(f"search?q={quote(question)}&" for question in QUESTIONS)]
    paths += [f"{page}?slug={quote(name)}&" for name in names for page in ("chunk", "map")]
    with serving(root) as get:
        views = {path: get(f"/api/{path}players=true") for path in paths}
        assert names[0].encode() in views["search?"]
        pictures = re.findall(rb"/media/[\w/.]+", b"".join(views.values()))
        return views | {path.decode(): get(path.decode()) for path in pictures}


@pytest.fixture
def players_views(run, snapshot):
    def players_views(root, names):
        def do(*words):
            return run(*words, "--players", "-w", root)

        out = root.parent / "out"
        writers = {"wiki": ["wiki"], "earlier": ["export", "--to", "html", "--as-of", 2]}
        for folder, words in (writers | {to: ["export", "--to", to] for to in EXPORTERS}).items():
            assert do(*words, "--out", out / folder).status == 0
        asked = [("timeline",), *(("recall", question, "--hop") for question in QUESTIONS)]
        asked += [("show", name) for name in names] + [("query", kind) for kind in TYPES[:3]]
        answers = {(*words, *form): do(*words, *form) for words in asked for form in ((), ("--json",))}
        views = snapshot(out) | {str(words): (said.out + said.err).encode() for words, said in answers.items()}
        return views | assistant_views(root, names) | workbench_views(root, names)

    return players_views


def assert_alike(one, other):
    assert [name for name, content in one.items() if re.search(rb"(?i)hush\d", name.encode() + content)] == []
    assert sorted(one) == sorted(other)
    for name, content in one.items():
        assert content.decode("latin-1") == other[name].decode("latin-1"), name


def checked(run, root):
    def do(*words):
        outcome = run(*words, "-w", root)
        assert outcome.status == 0, outcome.err

    return do


@pytest.mark.parametrize("seed", range(2, 2 + PAIRS))
def test_secrets_hidden_chunks_and_later_changes_leave_no_trace(seed, tmp_path, write_files, run, players_views):
    views = []
    for variant in "ab":
        world = World(tmp_path / variant / "world", seed, variant)
        world.write(write_files)
        world.play(checked(run, world.root))
        views.append(players_views(world.root, [*(chunk.name for chunk in world.public), "Hush"]))
    assert_alike(*views)
    told = json.loads(views[0]["('show', 'Open0', '--json')"])
    assert told["summary"] == world.public[0].summary and len(told["keyFacts"]) == 3


def campaign(seed, variant, later):
    """A vault. With `later`, the revealed notes have been added to since."""
    shown, hidden = random.Random(seed), random.Random(f"{seed} {variant}")

    def hush():
        return f"Hush{hidden.randrange(10**6)}"

    def known():
        return f"[[Open{hidden.randrange(5)}]]"

    villains = [hush() for _ in range(hidden.randint(2, 4))]
    notes = {
        "People/Open0.md": f"Open0 is a miller in [[Open1]]. He keeps {shown.randint(2, 9)} geese at the [[Open4]].",
        "Places/Open1.md": f"Open1 is a town.\n\n## Trade\n\nIt sells {shown.randint(2, 9)} fleeces to [[Open0]].",
        "Sessions/Session 1.md": "The party met [[Open0]] in [[Open1]].",
        "Events/Open2.md": f"---\ndate: {shown.randint(1, 900)} DR\n---\nOpen2 was a flood in [[Open1]].",
        "Places/Open3.md": "---\ntype: village\n---\n",
    }
    for path in list(notes)[:4]:
        secret = f"{hush()} works with [[{hidden.choice(villains)}]] against {known()}."
        notes[path] += hidden.choice(
            [f"\n\n%%{secret}%%", f"\n\n> [!secret]\n> {secret}", f"\n\n## Secrets\n\n{secret}"]
        )
    for name in villains:
        mark = hidden.choice(["", "---\nsecret: true\n---\n"])
        notes[f"People/{name}.md"] = f"{mark}{name} is a thief who hides in the [[Open4]] and robs {known()}."
    notes[f"Sessions/Session {hidden.randint(2, 9)}.md"] = f"{villains[0]} will kill {known()} at the [[Open4]]."
    rows = ["Open1,6,5", *(f"{hush()} Pit,{hidden.randint(1, 29)},{hidden.randint(1, 19)}" for _ in villains)]
    notes |= {"Open5 map.png": picture(seed), "Open5 map.csv": "\n".join(["Name,X,Y", *rows])}
    for path in list(notes)[:5] if later else ():
        notes[path] += f"\n\n## {hush()}\n\n{hush()} is the traitor, and pays {known()}."
    return notes


@pytest.mark.parametrize("seed", range(PAIRS // 2))
def test_hidden_notes_and_later_syncs_leave_no_trace(seed, tmp_path, write_files, run, players_views):
    views, names = [], ["Open0", "Open1", "Open2", "Open3", "Open4", "Open5 map", "Session 1"]
    for variant in "ab":
        do = checked(run, root := tmp_path / variant / "world")
        do("import", write_files(root.parent / "vault", campaign(seed, variant, later=False)), "--no-ocr")
        do("reveal", *names, "--session", 1)
        do("import", write_files(root.parent / "vault", campaign(seed, variant, later=True)), "--no-ocr")
        views.append(players_views(root, names))
    assert_alike(*views)
    assert b"geese" in views[0]["wiki/Characters/Open0.md"]
