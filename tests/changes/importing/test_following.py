"""What a sync does when notes are renamed, filed, emptied or put back, and what a person's word then holds."""

import pytest

from lorefold.changes.batch import Batch, BatchItem, ImportOptions, PlanCorrections
from lorefold.changes.editor import Editor
from lorefold.changes.importing import applying, merge_batches
from lorefold.changes.ledger.corrected_types import types_set_by_hand
from lorefold.changes.ledger.ledger import Ledger
from lorefold.changes.writing.commit import commit
from lorefold.decide.decision import Decision
from lorefold.decide.lexicon import Kind
from lorefold.ingest.pipeline import plan_copy
from lorefold.ingest.request import Request
from lorefold.ingest.steps import extraction
from lorefold.mappers.candidate import Candidate
from lorefold.world.chunk import Chunk

BRAM = "Bram Oakes is a miller. He sleeps in the loft. He hates the mine.\n"
GAP = "Kestrel Gap is a mining town. Its flour comes from [[Bram Oakes]].\n"


@pytest.fixture
def hills(campaign):
    campaign.write({"Bram Oakes.md": BRAM, "Kestrel Gap.md": GAP}).load()
    return campaign


def facts(chunk):
    return [fact.text for fact in chunk.facts]


def rewrite(campaign, old, new, text):
    (campaign.folder / old).unlink()
    campaign.write({new: text})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Aldo Finch", BRAM),
        ("Bram Okes", BRAM),
        ("Aldo Finch", BRAM.replace("loft", "barn").replace("hates", "fears")),
    ],
)
@pytest.mark.parametrize("is_linked", [True, False])
def test_a_renamed_note_keeps_its_chunk(campaign, name, text, is_linked):
    gap = GAP if is_linked else "Kestrel Gap is a mining town.\n"
    campaign.write({"Bram Oakes.md": BRAM, "Kestrel Gap.md": gap}).load()
    campaign.run("note", "Bram Oakes", "He owes the party a favour.")
    rewrite(campaign, "Bram Oakes.md", f"{name}.md", text.replace("Bram Oakes", name))
    campaign.write({"Kestrel Gap.md": gap.replace("Bram Oakes", name)}).load()
    assert campaign.names == sorted([name, "Kestrel Gap"]) and campaign.reviews() == []
    assert "He owes the party a favour." in facts(campaign[name])


def test_a_note_that_goes_and_an_unlike_one_that_comes_stay_apart(hills):
    rewrite(hills, "Bram Oakes.md", "Tess Varley.md", "Tess Varley is a smith. She shoes the mules.\n")
    hills.load()
    assert hills.names == ["Bram Oakes", "Kestrel Gap", "Tess Varley"]
    assert [review["kind"] for review in hills.reviews()] == ["removed"]


@pytest.mark.parametrize("answer", ["combine", "retire", "keep"])
def test_a_rewritten_note_under_a_new_name_is_one_question(hills, answer):
    hills.run("note", "Bram Oakes", "He owes the party a favour.")
    rewrite(hills, "Bram Oakes.md", "Aldo Finch.md", "Aldo Finch is a spy who was sent by the crown.\n")
    hills.change("Kestrel Gap.md", "Bram Oakes", "Aldo Finch")
    hills.load()
    (review,) = hills.reviews()
    assert (review["kind"], review["slugs"]) == ("renamed", [hills["Bram Oakes"].slug, hills["Aldo Finch"].slug])
    hills.run("review", review["id"], "--answer", answer)
    hills.load("--reread")
    assert ("Bram Oakes" in hills.names, hills.reviews(), hills.errors()) == (answer == "keep", [], [])
    assert facts(hills["Aldo Finch"]) == ["He owes the party a favour."] * (answer == "combine")


def test_a_place_renamed_with_its_folder_keeps_its_chunk(campaign):
    campaign.write({"Highfold/Highfold.md": "Highfold is a village.\n", "Highfold/Forge.md": "A smithy.\n"}).load()
    slug = campaign["Highfold"].slug
    rewrite(campaign, "Highfold/Highfold.md", "Cragfold/Cragfold.md", "Cragfold is a village.\n")
    campaign.move("Highfold/Forge.md", "Cragfold/Forge.md")
    campaign.load()
    assert (campaign.names, campaign["Forge"].location, campaign.reviews()) == (["Cragfold", "Forge"], slug, [])


def test_a_draft_that_is_filed_and_written_up_keeps_its_chunk(hills):
    hills.write({"Drafts/Moth.md": "Seen over the pass last winter.\n"}).load()
    rewrite(hills, "Drafts/Moth.md", "Ships/Moth.md", "The Moth is an airship.\n")
    hills.load()
    assert (hills.names.count("Moth"), hills["Moth"].type, hills.reviews()) == (1, "vehicle", [])


def test_a_short_note_is_known_again_by_the_links_that_follow_it(hills):
    hills.write(
        {"Masked Rider.md": "Seen near [[Kestrel Gap]].\n", "Ivo.md": "Ivo is a scout who saw [[Masked Rider]].\n"}
    )
    hills.load()
    rewrite(hills, "Masked Rider.md", "Una Reed.md", "Seen near [[Kestrel Gap]]. Una Reed is a courier.\n")
    hills.change("Ivo.md", "Masked Rider", "Una Reed")
    hills.load()
    assert hills.names == ["Bram Oakes", "Ivo", "Kestrel Gap", "Una Reed"]


@pytest.mark.parametrize("left", ["", "\n", "# Bram Oakes\n"])
def test_a_note_cut_to_nothing_keeps_its_chunk_until_a_person_answers(hills, left):
    before = hills.chunk_files()
    hills.write({"Bram Oakes.md": left}).load()
    assert (hills.chunk_files(), [review["kind"] for review in hills.reviews()]) == (before, ["removed"])
    hills.write({"Bram Oakes.md": BRAM}).load()
    assert (hills.chunk_files(), hills.reviews()) == (before, [])


def test_an_older_version_of_a_note_takes_nothing_away_unasked(hills):
    newer = BRAM + "He waters the flour.\n"
    for text in (newer, BRAM, newer):
        hills.write({"Bram Oakes.md": text}).load()
        assert "waters" in hills.text("Bram Oakes") and len(hills.reviews()) == (text == BRAM)
    hills.write({"Bram Oakes.md": BRAM}).load()
    hills.change("Kestrel Gap.md", "mining", "silver")
    hills.load()
    assert "waters" in hills.text("Bram Oakes")
    hills.run("review", "--kind", "removed", "--answer", "retire")
    hills.load()
    assert "waters" not in hills.text("Bram Oakes") and hills.reviews() == []


def test_a_secret_mark_that_comes_back_does_not_wait(hills):
    secret = BRAM + "\n## Secrets\nHe waters the flour.\n"
    for text in (secret, secret.replace("Secrets", "Trade"), secret):
        hills.write({"Bram Oakes.md": text}).load()
    bram = hills["Bram Oakes"]
    assert {part.secret for part in (*bram.facts, *bram.passages) if "waters" in part.text} == {True}


ROWS = {"people.csv": "Name,Occupation\nBram Oakes,miller\nIvo Tarn,scout\n"}


@pytest.mark.parametrize("how", ["retire", "delete"])
def test_what_a_person_took_out_stays_out_through_a_row_a_rename_and_a_mention(hills, how):
    if how == "retire":
        hills.run("retire", "Bram Oakes")
    else:
        hills.path("Bram Oakes").unlink()
    hills.write(ROWS).load()
    assert hills.names == ["Ivo Tarn", "Kestrel Gap"]
    hills.move("Bram Oakes.md", "People/Bram Okes.md")
    hills.load()
    hills.change("People/Bram Okes.md", "loft", "barn")
    hills.write({"Mill.md": "The Mill is a building where [[Bram Okes]] worked.\n"}).load()
    assert hills.names == ["Ivo Tarn", "Kestrel Gap", "Mill"]


def test_a_retired_row_that_gets_a_note_stays_retired(campaign):
    campaign.write(ROWS).load()
    campaign.run("retire", "Bram Oakes")
    assert "is retired" in campaign.write({"Bram Oakes.md": BRAM}).run("sync").out
    assert campaign.names == ["Ivo Tarn"]


def test_a_note_that_comes_back_after_its_removal_was_followed_lives_again(hills):
    (hills.folder / "Bram Oakes.md").unlink()
    hills.load()
    hills.run("review", "--kind", "removed", "--answer", "retire")
    hills.write({"Bram Oakes.md": BRAM}).load()
    assert (hills.names, hills["Bram Oakes"].stub) == (["Bram Oakes", "Kestrel Gap"], False)


def test_a_chosen_type_outlasts_a_source_that_agrees_and_then_differs(hills):
    hills.run("retype", "Bram Oakes", "deity")
    for was, now in (("Bram Oakes.md", "Gods/Bram Oakes.md"), ("Gods/Bram Oakes.md", "NPCs/Bram Oakes.md")):
        hills.move(was, now)
        hills.load()
        assert (hills["Bram Oakes"].type, hills.reviews()) == ("deity", [])


def test_a_combined_chunk_keeps_its_name_through_later_edits(hills):
    hills.write({"Aldo Finch.md": "Aldo Finch is a spy. He writes in cipher.\n"}).load()
    hills.run("combine", "Aldo Finch", "Bram Oakes")
    hills.change("Aldo Finch.md", "cipher", "code")
    hills.load()
    assert hills.names == ["Bram Oakes", "Kestrel Gap"] and hills["Bram Oakes"].summary == "Bram Oakes is a miller."
    assert "He writes in code." in facts(hills["Bram Oakes"])


def test_a_file_that_a_rule_skips_leaves_its_chunks_alone(hills):
    before = hills.chunk_files()
    hills.run("rules", "add", "--path", "Bram Oakes.md", "--skip")
    hills.load()
    assert (hills.chunk_files(), hills.reviews()) == (before, [])


def test_options_for_one_file_stay_with_that_file(hills):
    hills.write({"gangs.csv": "Name,Notes\nNight Shift,They dig by lamplight.\nOre Rats,They steal.\n"})
    hills.run("import", hills.folder / "gangs.csv", "--type", "faction", "--canon", "rumor", "--tag", "gang")
    hills.run("sync", "--reread")
    found = {name: (hills[name].type, hills[name].canon_level, "gang" in hills[name].tags) for name in hills.names}
    assert found["Ore Rats"] == found["Night Shift"] == ("faction", "rumor", True)
    assert found["Bram Oakes"] == ("character", "established", False)
    assert "gangs.csv: --type faction --canon rumor --tag gang" in hills.run("sources").out


def test_a_folder_of_the_same_name_that_shares_a_page_is_another_source(campaign):
    home = {"Home.md": "Welcome to the Campaign, a place of many tales.\n"}
    campaign.write({**home, "Bram Oakes.md": BRAM}).load()
    campaign.other("b/vault", {**home, "Tess Varley.md": "Tess Varley is a smith.\n"})
    assert [source["name"] for source in campaign.run("sources", "--json").json["sources"]] == ["vault", "vault-2"]
    assert campaign.reviews("removed") == []


def test_files_that_were_only_read_again_count_as_unchanged(hills):
    hills.change("Bram Oakes.md", "loft", "barn")
    statuses = {item["path"]: item["status"] for item in hills.load()["items"]}
    assert statuses == {"Bram Oakes.md": "imported", "Kestrel Gap.md": "unchanged"}


def test_a_thing_that_cannot_be_merged_fails_its_file_alone(campaign, run, monkeypatch):
    def create(import_run, arrival, create=applying._create):
        return {}["broken"] if arrival.thing.name == "Bram Oakes" else create(import_run, arrival)

    monkeypatch.setattr(applying, "_create", create)
    outcome = run("import", campaign.write({"Bram Oakes.md": BRAM, "Kestrel Gap.md": GAP}).folder, "--json")
    failed = [item for item in outcome.json["items"] if item["status"] == "failed"]
    assert outcome.status == 1 and [item["path"] for item in failed] == ["Bram Oakes.md"]
    assert "KeyError" in failed[0]["reason"] and (campaign.names, campaign.errors()) == (["Kestrel Gap"], [])


@pytest.mark.parametrize(
    "odd",
    [
        "[[Bram Oakes#See [the mill](https://example.org)|the miller]]",
        "[[[[Nowhere.png|the miller]]]]",
        "[[ [[Bram Oakes|the miller]] ]]",
        "`[[Bram Oakes]]`` [[x|the miller]] `",
        "[the miller](Media/lost.png)",
    ],
)
def test_a_reference_that_cannot_be_settled_keeps_its_words(hills, odd):
    hills.write({"Mill.md": f"The Mill is a building of [[Kestrel Gap]].\n\nAsk {odd} for the key.\n"}).load()
    assert "the miller" in hills.text("Mill") and hills.errors() == []
    assert hills.load("--reread")["updated"] == 0


def test_a_bullet_that_gets_a_note_of_its_own_asks_nothing(hills):
    people = (
        "\n## Notable NPCs\n- **Nan Teller**: a clerk who counts the ore twice.\n- **Col Dunn**: a guard at the gate.\n"
    )
    hills.write({"Kestrel Gap.md": GAP + people}).load()
    hills.change("Kestrel Gap.md", "**Nan Teller**: a clerk who counts the ore twice.", "[[Nan Teller]]")
    hills.write({"Nan Teller.md": "Nan Teller is a clerk at the assay office.\n"}).load()
    assert hills.names == ["Bram Oakes", "Col Dunn", "Kestrel Gap", "Nan Teller"] and hills.reviews("removed") == []
    assert hills["Nan Teller"].summary == "Nan Teller is a clerk at the assay office."


def test_a_correction_made_on_a_plan_binds_to_its_one_thing_for_good(campaign):
    mills = {f"{town}/Mill.md": f"---\ntype: mill\n---\nThe mill of {town} grinds rye.\n" for town in ("Ash", "Elm")}
    campaign.write({**mills, **ROWS, "Bram Oakes.md": BRAM, "Kestrel Gap.md": GAP + "It trades with [[Gull Reef]].\n"})
    slugs = {chunk.name: chunk.slug for chunk in plan_copy(campaign.store, campaign.folder, Request()).created}
    skipped = frozenset({slugs["Bram Oakes"], slugs["Gull Reef"]})
    corrections = PlanCorrections({slugs["Mill"]: "faction"}, skipped)
    commit(plan_copy(campaign.store, campaign.folder, Request(), corrections=corrections))
    campaign.move("Bram Oakes.md", "NPCs/Bram Oakes.md")
    for _ in range(2):
        assert campaign.names == ["Ivo Tarn", "Kestrel Gap", "Mill", "Mill"] and campaign.errors() == []
        assert sorted(card.type for card in campaign.store.catalog if card.name == "Mill") == ["faction", "location"]
        commit(plan_copy(campaign.store, campaign.folder, Request()))
    campaign.run("sources", "restore", "Bram Oakes", "Gull Reef")
    commit(plan_copy(campaign.store, campaign.folder, Request()))
    assert {"Bram Oakes", "Gull Reef"} < set(campaign.names)


def test_the_stub_that_took_a_removed_notes_links_goes_with_the_last_of_them(hills):
    (hills.folder / "Bram Oakes.md").unlink()
    hills.load()
    hills.run("review", "--kind", "removed", "--answer", "retire")
    hills.change("Kestrel Gap.md", "[[Bram Oakes]]", "the valley")
    hills.load()
    assert (hills.names, hills.errors()) == (["Kestrel Gap"], [])


def test_a_file_that_fails_again_has_no_other_read_again(campaign, run, monkeypatch):
    campaign.write({"Bram Oakes.md": BRAM, "Kestrel Gap.md": GAP, "more.json": '[{"name": "Cy"'})
    assert run("import", campaign.folder).status == 1
    read, extract = [], extraction.extract
    monkeypatch.setattr(extraction, "extract", lambda *args: (read.extend(args[3]), extract(*args))[1])
    assert (run("sync").status, read) == (1, ["more.json"])


def test_a_thing_that_one_file_gives_twice_has_two_entries(campaign):
    def batch():
        told = [("item", "It is a brass key."), ("lore", "It opens the mill.")]
        chunks = [Chunk(type_id, "Warden", summary=text, tags=[type_id]) for type_id, text in told]
        found = [Candidate(c, "a.txt", Decision(Kind(c.type), 0.1), [c.type], shape="prose") for c in chunks]
        return Batch("talk", None, ImportOptions(), [BatchItem("a.txt", "1")], candidates=found)

    plans = []
    for _ in range(2):
        merge_batches(editor := Editor(campaign.store, "import"), [batch()])
        plans.append(commit(editor.finish()))
    assert len(Ledger(campaign.store).on(campaign["Warden"].slug)) == 2 and plans[1].is_empty
    assert types_set_by_hand(campaign.store, "talk") == {}


def test_a_thing_that_loses_one_file_and_then_another_is_asked_about_twice(campaign):
    campaign.write({"Bram Oakes.md": BRAM, "npcs.csv": "Name,Notes\nBram Oakes,He waters the flour.\n", "Gap.md": GAP})
    campaign.load()
    for path in ("npcs.csv", "Bram Oakes.md"):
        (campaign.folder / path).unlink()
        campaign.load()
        assert len(campaign.reviews("removed")) == 1
        campaign.run("review", "--kind", "removed", "--answer", "retire")
    assert campaign["Bram Oakes"].stub
