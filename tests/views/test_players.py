import io
import itertools
import json
import random
import re

import pytest
from PIL import Image, PngImagePlugin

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


def test_a_hidden_maps_picture_is_left_out_and_a_drawing_loses_its_words(
    make_world, make_chunk, write_files, run, tmp_path
):
    store = make_world(
        make_chunk("Crypt", "map", "map", image="Media/crypt.png"),
        make_chunk("Abbey", passages=[Passage("Ruins. ![](Media/crypt.png) [Deeds](Media/d.pdf)")], revealed=True),
        make_chunk("Coast", "map", "map", image="Media/c.svg", pins=[Pin("Lair", 0, 0, secret=True)], revealed=True),
    )
    drawing = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:e="urn:editor"><title>Lair</title>
        <style>.lair { fill: url(#lair-glow) }</style><linearGradient id="lair-glow"/><text>LAIR</text>
        <rect class="lair" e:label="Lair" data-name="Lair"/><g style="display: none"><circle/></g></svg>"""
    write_files(store.root, {"Media/crypt.png": b"x", "Media/c.svg": drawing})
    said = run("export", "--to", "html", "--players", "--out", tmp_path / "site").err
    (shown,) = (file.read_text() for file in (tmp_path / "site/Media").iterdir())
    assert '<rect class="n1"/>' in shown and ".n1 { fill: url(#n0) }" in shown
    assert "lair" not in shown.lower() and "circle" not in shown
    assert "Media/crypt.png was left out, because it is the picture of the map Crypt, which is not revealed" in said
    assert "Media/d.pdf was left out" in said and "Coast: the drawing is shown without its lettering" in said


@pytest.mark.parametrize("suffix", ["png", "jpeg", "webp"])
def test_a_portrait_loses_the_prompt_that_made_it(suffix, make_world, make_chunk, write_files, run, tmp_path):
    prompt, orientation, description = "a smiling traitor", 0x0112, 0x010E
    (notes := PngImagePlugin.PngInfo()).add_text("parameters", prompt)
    (tags := Image.Exif()).update({description: prompt, orientation: 6})
    everywhere = {"pnginfo": notes, "exif": tags, "comment": prompt, "xmp": prompt.encode()}
    Image.new("RGB", (5, 4), "red").save(portrait := io.BytesIO(), suffix, **everywhere)
    assert portrait.getvalue().count(b"traitor") >= 2
    store = make_world(make_chunk("Bram", image=f"Media/bram.{suffix}", revealed=True))
    write_files(store.root, {f"Media/bram.{suffix}": portrait.getvalue()})
    run("wiki", "--players", "--out", tmp_path / "wiki")
    (shown,) = (file.read_bytes() for file in (tmp_path / "wiki/Media").iterdir())
    picture = Image.open(io.BytesIO(shown))
    assert b"traitor" not in shown and picture.tobytes() == Image.open(portrait).tobytes()
    assert dict(picture.getexif()) == {orientation: 6}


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


@pytest.mark.parametrize("command", [["wiki"], ["export", "--to", "html"], ["export", "--to", "foundry"]])
@pytest.mark.parametrize("place", ["out", "out/gm", "out/gm.zip"])
def test_the_game_masters_pages_do_not_go_into_the_players_folder(vale, run, tmp_path, snapshot, command, place):
    run("export", "--to", "html", "--players", "--out", tmp_path / "out")
    before = snapshot(tmp_path / "out")
    refused = run(*command, "--out", tmp_path / place)
    assert refused.status == 2 and "--force" in refused.err and snapshot(tmp_path / "out") == before
    assert run(*command, "--out", tmp_path / place, "--force").status == 0


def test_one_file_for_the_players_guards_itself_and_not_its_folder(vale, run, tmp_path):
    run("export", "--to", "lorebook", "--players", "--out", tmp_path / "out/players.json")
    assert run("export", "--to", "lorebook", "--out", tmp_path / "out/players.json").status == 2
    assert run("export", "--to", "lorebook", "--out", tmp_path / "out/mine.json").status == 0


@pytest.mark.parametrize("command", [["wiki"], ["export", "--to", "html"]])
@pytest.mark.parametrize(("flags", "status"), [(["--players"], 2), ([], 0)])
def test_a_players_folder_of_the_first_release_is_known_by_its_pages(vale, run, tmp_path, command, flags, status):
    run(*command, *flags, "--out", tmp_path / "out")
    (manifest,) = (tmp_path / "out").glob(".lorefold-*")
    manifest.write_text(json.dumps({"files": json.loads(manifest.read_bytes())["files"]}))
    assert run(*command, "--out", tmp_path / "out").status == status


def test_an_export_that_is_imported_elsewhere_does_not_publish_what_waits(vale, run, tmp_path):
    run("note", "Mira Vane", "She leads the cult.")
    run("export", "--to", "obsidian", "--out", tmp_path / "vault")
    run("import", tmp_path / "vault", "-w", tmp_path / "again")
    assert run("recall", "cult", "--players", "--json", "-w", tmp_path / "again").json["results"] == []
    assert run("show", "Thornhollow", "--players", "-w", tmp_path / "again").status == 0


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("## Fears\n- Deep water\n- Grey geese", "Grey geese"),
        ("## Fears\n- Deep water\n- Geese\n\n## Secrets\nHe stole six geese.", "Deep water"),
        ("Snores loudly. Powerful vampire. Owns the `old` mill by the weir.", "Powerful vampire"),
        ("**Voice**: Squeaky\n**Gait**: A long slow stride", "Squeaky"),
        ("## Past\nBram sold the mill (see Highfold) to the guild in the spring. ~~Or not.~~", "sold the mill"),
        ("## Past\nHe is said to have a key to the [[The Weir]] and its sluices.", "a key"),
    ],
)
def test_a_hidden_fact_takes_along_the_lines_that_it_was_made_from(imported, run, text, words):
    chunk = imported({"NPCs/Bram.md": f"Bram is a miller.\n\n{text}\n\n## Trade\n- Grinds `rye`\n"})["Bram"]
    assert any(words in fact.text for fact in chunk.facts) and any(words in part.text for part in chunk.passages)
    run("reveal", "Bram")
    assert words in run("show", "Bram", "--players").out
    assert run("hide", "Bram", "--fact", words).status == 0
    shown = run("show", "Bram", "--players").out
    assert words not in shown and "rye" in shown


def test_a_secret_property_hides_no_public_line_that_has_its_value(imported, run):
    imported({"NPCs/Bram.md": "---\nsecret_debt: Grey Hand\n---\nBram is a miller.\n\n- `Rye`\n- Grey Hand\n"})
    run("reveal", "Bram")
    assert "Grey Hand" in run("show", "Bram", "--players").out


def test_a_hidden_fact_leaves_a_line_that_differs_by_a_word(imported, run):
    doors = "".join(f"- The {side} door of the mill is trapped.\n" for side in ("north", "south"))
    imported({"NPCs/Bram.md": f"Bram is a miller.\n\n## Mill\n{doors}"})
    run("reveal", "Bram")
    run("hide", "Bram", "--fact", "north door")
    shown = run("show", "Bram", "--players").out
    assert "south door" in shown and "north door" not in shown


_OTHER_LIFE = (
    "## Other life\n- **Lair:** A cave beneath the weir\n- **Race:** vampire\n- **Aliases:** Grey Leech\n"
    "- **Alignment:** CE\n- **Affiliation:** [[Red Court]]\n- Drinks the blood of sheep\n\n## Trade\n- Grinds `rye`\n"
)
_OF_THE_OTHER_LIFE = ("cave", "vampire", "Leech", "Alignment", "Red Court", "blood")


@pytest.mark.parametrize("lead", ["Bram is a miller.\n\n", ""], ids=["own summary", "composed summary"])
def test_a_hidden_section_takes_along_all_that_an_import_made_of_it(imported, run, lead):
    imported(
        {"NPCs/Bram.md": f"---\nage: 61\n---\n{lead}{_OTHER_LIFE}", "Factions/Red Court.md": "A court of the night."}
    )
    run("reveal", "Bram", "Red Court")
    before = run("show", "Bram", "--players").out
    assert all(words in before for words in _OF_THE_OTHER_LIFE)
    run("hide", "Bram", "--section", "Other life")
    shown = run("show", "Bram", "--players").out
    assert [words for words in _OF_THE_OTHER_LIFE if words in shown] == [] and "61" in shown and "rye" in shown
    assert "Bram" not in run("show", "Red Court", "--players").out
    run("reveal", "Bram", "--section", "Other life")
    again = run("show", "Bram", "--players").out
    assert all(words in again for words in _OF_THE_OTHER_LIFE)


def test_a_hidden_line_takes_along_the_field_that_it_filled(imported, run):
    imported({"NPCs/Bram.md": _OTHER_LIFE})
    run("reveal", "Bram")
    run("hide", "Bram", "--fact", "Race: vampire")
    shown = run("show", "Bram", "--players").out
    assert "vampire" not in shown and "cave" in shown


def test_a_sources_own_secret_takes_no_public_field_along(imported, run):
    imported({"NPCs/Bram.md": "---\nrace: dwarf\n---\nBram is a miller.\n\n## Secrets\n- Race: dwarf, but undead\n"})
    run("reveal", "Bram")
    assert "dwarf" in run("show", "Bram", "--players").out


@pytest.mark.parametrize(
    ("page", "lead", "section", "entries"),
    [
        ("Factions/Red Court", "A cult.", "Members", ("Orsolind Vey**: A quiet baker.", "Tam Quill**: A ferryman.")),
        ("Places/Dunmere", "A town.", "Hidden places", ("Bone Cellar**: A damp cellar.", "Black Well**: A dry well.")),
    ],
)
def test_an_entry_of_a_hidden_list_shows_no_tie_to_its_page(imported, run, page, lead, section, entries):
    name, (first, later) = page.partition("/")[2], (entry.partition("*")[0] for entry in entries)
    text = f"{lead}\n\n## {section}\n- **{entries[0]}\n"
    imported({f"{page}.md": text})
    run("reveal", name, first)
    assert name in run("show", first, "--players").out
    run("hide", name, "--section", section)
    imported({f"{page}.md": f"{text}- **{entries[1]}\n"})
    run("reveal", later)
    for entry in (first, later):
        shown = run("show", entry, "--players").out
        assert entry in shown and name not in shown and entry not in run("show", name, "--players").out
    run("reveal", name, "--section", section)
    assert name in run("show", first, "--players").out


def hidden_from(run, name, *hiding):
    run("reveal", "--source", "input")
    assert run("hide", *hiding).status == 0
    return run("show", name, "--players").out


def test_inline_fields_belong_to_their_section(imported, run):
    fields = "Race:: vampire\nFaction:: [[Red Court]]\nAliases:: Grey Leech\nLair:: A cave beneath the weir"
    imported({"NPCs/Bram.md": f"Age:: 61\n\nBram is a miller.\n\n## Other life\n{fields}\n"})
    shown = hidden_from(run, "Bram", "Bram", "--section", "Other life")
    assert "61" in shown and not any(words in shown for words in _OF_THE_OTHER_LIFE)


@pytest.mark.parametrize("hiding", [("Bram", "--section", "Other life"), ("Bram: Other life",)])
def test_a_hidden_cluster_takes_along_what_it_gave_its_subject(imported, run, hiding):
    long = "".join(f"On night {number} the fog lay thick over the lower fields.\n\n" for number in range(60))
    lead = "Bram is a miller. " + "The wheel turns all day and the stones are dressed each spring. " * 5
    chunks = imported({"NPCs/Bram.md": lead + "\n\n" + _OTHER_LIFE.replace("## Trade", f"{long}## Trade")})
    assert chunks["Bram: Other life"].subject and chunks["Bram"].fields["species"] == "vampire"
    shown = hidden_from(run, "Bram", *hiding)
    assert "rye" in shown and not any(words in shown for words in _OF_THE_OTHER_LIFE)


def test_only_the_same_line_in_public_keeps_a_field_and_no_chance_word_takes_one(imported, run):
    hidden = "**Race:** vampire | **Alignment:** CE\n\n- Debt: 40 gold\n- Rival: the other smith"
    public = "- Hunts vampire bats\n\n### His cat\n- Alignment: neutral"
    imported({"NPCs/Bram.md": f"---\nage: 40\noccupation: smith\n---\n## Other life\n{hidden}\n\n## Pets\n{public}\n"})
    run("reveal", "Bram")
    run("hide", "Bram", "--section", "Other life")
    assert run("show", "Bram", "--players", "--json").json["fields"].keys() == {"age", "occupation"}


def test_a_hidden_line_leaves_its_neighbours_fields(imported, run):
    imported({"NPCs/Bram.md": "Bram is a miller.\n\n**Lair:** A cave beneath the weir\n**Race:** dwarf\n"})
    shown = hidden_from(run, "Bram", "Bram", "--fact", "Lair")
    assert "dwarf" in shown and "cave" not in shown


def test_a_secret_that_adds_a_bracket_to_a_public_line_leaves_that_line(imported, run):
    public = "Ann is a baker. She owes money.\n\n- Race: elf\n\n"
    imported({"NPCs/Ann.md": f"{public}%% She owes money (to the Red Court). %%\n\n%% Race: elf (a changeling) %%\n"})
    run("reveal", "Ann")
    shown = run("show", "Ann", "--players").out
    assert "She owes money" in shown and "elf" in shown and "Red Court" not in shown


def test_revealing_a_section_tells_what_was_made_of_it(imported, run):
    imported({"NPCs/Bram.md": f"Bram is a miller.\n\n{_OTHER_LIFE}"})
    run("hide", "Bram", "--section", "Other life")
    run("reveal", "Bram")
    run("reveal", "Bram", "--section", "Other life")
    shown = run("show", "Bram", "--players").out
    assert "Species" in shown and "Also called" in shown
