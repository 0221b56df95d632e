import itertools
import json
import random
import re

import pytest

from lorefold.views.audience.audience import audience_of
from lorefold.views.exports import EXPORTERS, export
from lorefold.views.recall import Filters, recall
from lorefold.views.show import show
from lorefold.views.wiki import write_wiki
from lorefold.world.chunk import Alias, Chunk, Fact, Passage, Pin, Relation
from lorefold.world.profile import Profile


class RandomWorld:
    """Every word is unique. One that players may see starts with `open`, and any other with `hush`."""

    def __init__(self, seed, png):
        self.dice, self.png = random.Random(seed), png
        self.numbers = itertools.count(1000)
        self.unmarked = seed % 2 == 1
        self.media, self.visible, self.chunks = {}, {}, []
        for position in range(10):
            self.add_chunk(always_shown=position == 0)
        for chunk in self.chunks:
            self.fill(chunk, self.visible[chunk.slug])

    def word(self, shown=False):
        return f"{'Open' if shown else 'Hush'}{next(self.numbers)}"

    def flip(self, chance=0.4):
        return self.dice.random() < chance

    def add_chunk(self, always_shown):
        secret, revealed = (False, True) if always_shown else (self.flip(0.2), self.flip(0.6))
        subject = self.dice.choice(self.chunks).slug if self.chunks and self.flip(0.3) else ""
        shown = not secret and (revealed or self.unmarked) and self.visible.get(subject, True)
        name, kind = self.word(shown), self.dice.choice(["character", "location", "map", "lore"])
        slug = f"{name}-{self.word()}".lower()
        self.visible[slug] = shown
        self.chunks.append(Chunk(kind, name, slug, secret=secret, revealed=revealed, subject=subject))

    def picture(self, shown):
        path = f"Media/{self.word()}.png"
        self.media[path] = self.png + self.word(shown).encode()
        return path

    def fill(self, chunk, shown):
        def other():
            return self.dice.choice(self.chunks).slug

        chunk.summary, chunk.canon_level, chunk.era = f"{self.word(shown)}.", "established", "present"
        chunk.tags, chunk.sources, chunk.former_slugs = [self.word().lower()], [self.word()], [self.word().lower()]
        chunk.created_by, chunk.extra, chunk.image = self.word(), {"note": self.word()}, self.picture(shown)
        chunk.location, chunk.related, chunk.characters = other(), [other()], [other()]
        chunk.fields = {"status": self.word(shown), "size": other()}
        for secret in (self.flip() for _ in range(3)):
            seen, target, notes = shown and not secret, other(), {"source": self.word(), "secret": secret}
            linked = seen and self.visible[target]
            status = self.dice.choice(["authoritative", "trustworthy", "hearsay", "disproven"])
            text = f"{self.word(seen)} knows [[{other()}]]."
            chunk.facts.append(Fact(text, "", status, self.word(), self.word(), section=self.word(seen), **notes))
            chunk.aliases.append(Alias(self.word(seen), **notes))
            chunk.relations.append(Relation(self.word(linked), target, properties={"why": self.word()}, **notes))
            if chunk.type == "map":
                chunk.pins.append(Pin(self.word(), 0.5, 0.5, target, secret=secret))
            text = (
                f"[[{other()}#{self.word()}|{self.word(seen)}]] and [[{other()}]] <!-- {self.word()} -->\n\n"
                f"![{self.word()}]({self.picture(seen)}) [{self.word(seen)}](Sources/{self.word()}.md)"
            )
            chunk.passages.append(Passage(text, self.word(seen), locator=self.word(), **notes))


@pytest.mark.parametrize("seed", range(12))
def test_no_players_view_holds_anything_secret_or_unrevealed(seed, png, make_world, write_files, snapshot, tmp_path):
    world = RandomWorld(seed, png)
    store = make_world(*world.chunks, profile=Profile("W", players="unmarked" if world.unmarked else "revealed"))
    write_files(store.root, world.media)
    players, out = audience_of(store, players=True), tmp_path / "out"
    write_wiki(players, out / "wiki")
    for to in EXPORTERS:
        export(players, to, out / to)
    answers = [show(players, slug).to_json() for slug in players.cards]
    answers += [recall(players, words, hop=True, limit=20, unfinished=True).to_json() for words in ("open", "")]
    files = snapshot(out)
    everything = "".join([json.dumps(answers), *files, *(content.decode("latin-1") for content in files.values())])

    assert not re.findall(r"hush\d+", everything, re.I)
    assert not recall(players, "hush", unfinished=True).results
    for chunk in world.chunks:
        assert not recall(players, "", Filters(tags=tuple(chunk.tags))).results
        for word in re.findall(r"Open\d+", repr([chunk.name, chunk.aliases, chunk.facts, chunk.passages])):
            assert word in everything


def test_a_hidden_chunk_or_secret_alias_reads_as_one_that_does_not_exist(vale, run):
    for wanted in ("Crimson Hand", "saltmere-port", "Saltgate", "Saltmore"):
        assert run("show", wanted, "--players").err == f'lorefold: The players know of nothing called "{wanted}".\n'


def test_text_taken_from_a_secret_is_withheld_wherever_it_stands(make_world, make_chunk):
    secret = "The reeve poisoned the well."
    chunk = make_chunk(
        "Wickford",
        summary=f"A village. {secret}",
        facts=[Fact(secret, id="f-1", secret=True), Fact("A plague came.", status="disproven", superseded_by="f-1")],
        passages=[Passage("Geese wander.\n\nThe *reeve* poisoned the well.")],
        revealed=True,
    )
    shown = audience_of(make_world(chunk), players=True).chunk("wickford")
    assert (shown.summary, shown.facts, shown.passages) == ("A village.", [], [Passage("Geese wander.")])


def test_a_hidden_maps_picture_and_a_drawing_that_names_a_hidden_pin_are_withheld(make_world, make_chunk, write_files):
    store = make_world(
        make_chunk("Crypt", "map", "map", image="Media/crypt.png"),
        make_chunk("Abbey", passages=[Passage("Ruins. ![](Media/crypt.png)")], revealed=True),
        make_chunk("Coast", "map", "map", image="Media/c.svg", pins=[Pin("Lair", 0, 0, secret=True)], revealed=True),
    )
    write_files(store.root, {"Media/crypt.png": b"x", "Media/c.svg": "<svg><text>LAIR</text></svg>"})
    players = audience_of(store, players=True)
    assert (players.chunk("abbey").passages[0].text, players.chunk("coast").image) == ("Ruins. ", "")


def test_namesakes_are_numbered_among_the_revealed_only(make_world, make_chunk):
    chunks = [make_chunk("Ash", tag=tag, revealed=tag != "camp") for tag in ("camp", "inn", "town")]
    assert list(audience_of(make_world(*chunks), players=True).cards) == ["ash", "ash-2"]


def test_with_nothing_revealed_each_view_says_how_to_reveal(make_world, make_chunk, run, tmp_path):
    make_world(make_chunk("Wickford"))
    for words in (("recall", "Wickford"), ("show", "Wickford"), ("export", "--to", "csv", "--out", tmp_path / "o")):
        outcome = run(*words, "--players")
        assert "lorefold reveal" in outcome.out + outcome.err


def test_an_export_lists_what_it_published_and_warns_of_likely_spoilers(make_world, make_chunk, run, tmp_path):
    facts = [Fact("She often visits Gull Reef."), Fact("Her gold is under Gull Reef.", secret=True)]
    make_world(
        make_chunk("Odile", "character", summary="She fears the Crimson Hand.", facts=facts, revealed=True),
        make_chunk("Gull Reef"),
        make_chunk("Crimson Hand", "faction", secret=True),
    )
    outcome = run("export", "--to", "html", "--players", "--out", tmp_path / "site")
    assert "The players can read:\n  Odile\n" in outcome.out
    assert 'both name "Gull Reef"' in outcome.err
    assert '"Crimson Hand", which is secret' in outcome.err


def test_a_second_export_removes_what_was_hidden_since(vale, run, tmp_path, snapshot):
    words = ("export", "--to", "html", "--players", "--out", tmp_path / "site")
    run(*words)
    assert "characters/mira-vane.html" in snapshot(tmp_path / "site")
    run("hide", "Mira Vane")
    run(*words)
    assert not (tmp_path / "site/characters").exists()
    assert not any(b"bees" in content for content in snapshot(tmp_path / "site").values())
    assert run("recall", "bees", "--players", "--json").json["results"] == []


def test_the_players_wiki_never_goes_to_the_game_masters(vale, run):
    assert "needs --out" in run("wiki", "--players").err
    assert run("wiki", "--players", "--out", vale.root / "wiki" / "Players").status == 2
    assert not (vale.root / "Wiki").exists()
