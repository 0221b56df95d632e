"""Two game masters work apart, merge with git, and run `verify --fix`."""

import itertools
import os
import random
import shutil
import subprocess

import pytest

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git")
PAIRS = int(os.environ.get("LOREFOLD_TEST_SEEDS", "4"))
BRAM = "Bram Oakes is a miller. He sleeps in the loft. He hates the mine.\n\n## Past\nA sailor, of [[Gull Reef]].\n"
NOTES = {
    "NPCs/Bram Oakes.md": BRAM,
    "NPCs/Ivo Tarn.md": "Ivo Tarn is a scout. He buys his flour from [[Bram Oakes]].\n",
    "Places/Kestrel Gap.md": "Kestrel Gap is a mining town where [[Bram Oakes]] lives.\n",
}
SLUG = "bram-oakes-miller"


def git(folder, *words, check=True):
    settings = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    env = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    done = subprocess.run(["git", *settings, *map(str, words)], cwd=folder, env=env, check=check, capture_output=True)
    return done.stdout.decode()


def save(campaign):
    git(campaign.folder.parent, "add", "-A")
    git(campaign.folder.parent, "commit", "--allow-empty", "-m", "save")


@pytest.fixture
def clones(campaign_at, tmp_path):
    """Each has the vault and the world in one repository."""
    ours, theirs = (campaign_at(tmp_path / name / "vault", tmp_path / name / "world") for name in "ab")
    ours.write(NOTES).load()
    git(tmp_path / "a", "init", "-b", "main")
    save(ours)
    git(tmp_path, "clone", "a", "b")
    return ours, theirs


def merge(ours, theirs):
    save(ours)
    save(theirs)
    git(ours.folder.parent, "pull", "--no-rebase", "--no-edit", theirs.folder.parent, "main", check=False)
    ours.run("verify", "--fix")
    assert ours.run("verify", "--fix", "--json").json["fixed"] == []


def bram(campaign):
    return campaign.store.chunk(campaign.store.catalog.follow(SLUG).slug)


def facts_with(campaign, words):
    chunks = (file.chunk for file in campaign.store.files() if not file.chunk.is_retired)
    return [fact for chunk in chunks for fact in chunk.facts if words in fact.text]


# Each makes a change in one clone, and returns a check that the merged world has it.
def note(clone, who):
    clone.run("note", SLUG, f"He owes {who} a favour.")
    return lambda world: len(facts_with(world, f"owes {who}")) == 1


def note_and_undo(clone, who):
    clone.run("note", SLUG, f"He robbed {who}.")
    clone.run("undo")
    return lambda world: not facts_with(world, f"robbed {who}")


def rename(clone, who):
    clone.run("rename", SLUG, f"{who} Finch")
    return lambda world: world[f"{who} Finch"].slug == bram(world).slug


def retype(clone, _who):
    clone.run("retype", SLUG, "deity")
    return lambda world: bram(world).type == "deity" or bram(world).name == "Ivo Tarn"


def reveal(clone, _who):
    clone.run("reveal", "Kestrel Gap", SLUG)
    return lambda world: world["Kestrel Gap"].revealed


def hide_section(clone, _who):
    clone.run("hide", SLUG, "--section", "Past")
    return lambda world: {fact.secret for fact in facts_with(world, "sailor")} == {True}


def retcon_fact(clone, _who):
    clone.run("retcon", SLUG, "--fact", "sleeps in the loft")
    return lambda world: [fact.status for fact in facts_with(world, "loft")] == ["disproven"]


def combine(clone, _who):
    clone.run("combine", SLUG, "Ivo Tarn")
    return lambda world: bram(world).name == "Ivo Tarn"


def cut_and_sync(clone, _who):
    clone.change("NPCs/Bram Oakes.md", " He hates the mine.", "")
    clone.run("sync")
    return lambda world: not facts_with(world, "hates the mine")


def add_and_sync(clone, who):
    clone.write({f"NPCs/{who} Wren.md": f"{who} Wren is a guard who knows [[Bram Oakes]] and [[Gull Reef]].\n"})
    clone.run("sync")
    return lambda world: bram(world).slug in world[f"{who} Wren"].characters + world[f"{who} Wren"].related


CHANGES = [note, note_and_undo, rename, retype, reveal, hide_section, retcon_fact, combine, cut_and_sync, add_and_sync]
KNOWN = [(first, note) for first in (note, combine, cut_and_sync, hide_section, retcon_fact)] + [(rename, rename)]
OTHERS = [pair for pair in itertools.product(CHANGES, repeat=2) if pair not in KNOWN]


@pytest.mark.parametrize(("first", "second"), KNOWN + random.Random(1).sample(OTHERS, min(PAIRS, len(OTHERS))))
def test_nothing_of_either_clone_is_lost_or_doubled(clones, first, second):
    ours, theirs = clones
    checks = [first(ours, "Ada"), second(theirs, "Bo")]
    merge(ours, theirs)
    for _ in range(2):
        assert [bool(check(ours)) for check in checks] == [True, True]
        assert len(ours.names) == len(set(ours.names)) and ours.errors() == []
        assert len(ours.reviews("conflict")) == (first is second is rename)
        assert ours.load("--reread")["created"] == 0


def test_each_clones_note_can_be_undone_after_the_merge(clones):
    ours, theirs = clones
    note(ours, "Ada")
    note(theirs, "Bo")
    merge(ours, theirs)
    changes = [change["id"] for change in ours.run("history", "--json").json["changes"] if change["command"] == "note"]
    for left, change in zip((1, 0), changes, strict=True):
        ours.run("undo", change)
        assert len(facts_with(ours, "a favour")) == left


def test_one_value_changed_in_two_ways_is_left_for_a_person(clones, run):
    ours, theirs = clones
    for clone, trade in zip(clones, ("baker", "brewer"), strict=True):
        clone.edit(SLUG, "is a miller.\n", f"is a {trade}.\n")
        save(clone)
    git(ours.folder.parent, "pull", "--no-rebase", theirs.folder.parent, "main", check=False)
    outcome = run("verify", "--fix", "-w", ours.world)
    assert outcome.status == 1 and "git could not merge this file" in outcome.out


def test_an_import_that_links_to_what_the_other_clone_retired_keeps_its_words(clones):
    ours, theirs = clones
    ours.run("retire", SLUG)
    add_and_sync(theirs, "Bo")
    merge(ours, theirs)
    assert "who knows Bram Oakes and" in ours.text("Bo Wren") and "Bram Oakes" not in ours.names


def test_a_small_edit_makes_a_small_diff(clones):
    ours, _ = clones
    ours.change("NPCs/Bram Oakes.md", "in the loft", "in the barn of [[Kestrel Gap]]")
    ours.run("sync")
    git(ours.world, "add", "-A")
    rows = [row.split("\t") for row in git(ours.world, "diff", "--cached", "--numstat", "--relative").splitlines()]
    others = [row for row in rows if not row[2].startswith(("Sources/", "Characters/Bram"))]
    assert len(others) <= 4 and sum(int(added) + int(removed) for added, removed, _ in others) <= 30
    marks = git(ours.world, "check-attr", "linguist-generated", *(path for _, _, path in others))
    assert marks.count(": set") == len(others)


def test_a_source_with_other_line_ends_changes_no_byte(clones, snapshot):
    ours, _ = clones
    before = snapshot(ours.world)
    ours.write({path: text.replace("\n", "\r\n") for path, text in NOTES.items()}).run("sync")
    assert snapshot(ours.world) == before
