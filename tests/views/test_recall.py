import os

import pytest

from lorefold.views.audience.audience import audience_of
from lorefold.views.recall import Filters, recall
from lorefold.world.chunk import Fact
from lorefold.world.profile import Profile
from lorefold.world.store import Store


def ask(store, question, *filters, players=False, **options):
    return recall(audience_of(Store(store.root), players), question, *filters, **options)


def names(answer):
    return [hit.name for hit in answer.results]


@pytest.mark.parametrize(
    ("question", "owner"),
    [
        ("who burned the barge?", "Barge Fire"),
        ("Thornhollow", "Thornhollow"),
        ("the hollow", "Thornhollow"),
        ("who is Thornhollow's reeve?", "Mira Vane"),
        ("who has bees", "Mira Vane"),
        ("which harbour is failing", "Saltmere"),
        ("tell me about Thornholow", "Thornhollow"),
        ('bees" OR NEAR(* -', "Mira Vane"),
    ],
)
def test_the_chunk_that_owns_the_fact_comes_first(vale, question, owner):
    assert names(ask(vale, question))[0] == owner


@pytest.mark.parametrize("question", ["who is Zorblax?", "is there a vampire in Thornhollow", "the Crimson Weir", "?!"])
def test_an_absent_concept_has_no_results_and_says_so(vale, run, question):
    assert run("recall", question, "--json").json["results"] == []
    assert "Nothing in this world" in run("recall", question).out


def test_hearsay_secrets_and_disproven_claims_come_back_labelled(vale, run):
    assert "[hearsay] The mill is haunted. (tavern talk)" in run("recall", "is the mill haunted").out
    assert "[secret] Smugglers store salt" in run("recall", "where is the salt stored").out
    former = run("recall", "what was once believed about Thornhollow").out
    assert "[disproven] The miller drowned. (he was seen in Saltmere)" in former


def test_fact_outranks_rumour_unless_the_question_is_about_belief(make_world, make_chunk):
    said = "A hound guards the ford."
    store = make_world(
        make_chunk("Alder", facts=[Fact(said, status="hearsay", reason="talk")]),
        make_chunk("Birch", facts=[Fact(said)]),
    )
    assert names(ask(store, "what guards the ford")) == ["Birch", "Alder"]
    assert names(ask(store, "any rumours of what guards the ford")) == ["Alder", "Birch"]


def test_the_present_prefers_state_and_the_past_history(make_world, make_chunk):
    store = make_world(*(make_chunk("Wick", "lore", tag, summary="Tolls.") for tag in ("state", "history")))
    assert ask(store, "what are the tolls now").results[0].slug == "wick-state"
    assert ask(store, "what were the tolls").results[0].slug == "wick-history"


def test_a_question_that_names_an_era_prefers_it(make_world, make_chunk):
    old = make_chunk("Zed", summary="The capital.", era="First Age")
    store = make_world(make_chunk("Abel", summary="The capital.", era="Now"), old, profile=Profile("W", era="Now"))
    assert names(ask(store, "the capital"))[0] == "Abel"
    assert names(ask(store, "the capital in the First Age"))[0] == "Zed"


def test_filters_narrow_by_type_tag_source_canon_and_era(vale):
    assert names(ask(vale, "barge", Filters(types=("location",)))) == ["Saltmere"]
    assert names(ask(vale, "barge", Filters(tags=("Fire",)))) == ["Barge Fire"]
    assert names(ask(vale, "barge", Filters(sources=("atlas",)))) == ["Saltmere"]
    assert names(ask(vale, "barge", Filters(canon_levels=("myth",)))) == []
    assert names(ask(vale, "", Filters(eras=("Present",)), limit=2)) == ["Barge Fire", "Crimson Hand"]


def test_one_hop_adds_linked_chunks(vale):
    assert [(hit.name, hit.via) for hit in ask(vale, "bees", hop=True).linked] == [("Thornhollow", "mira-vane-traitor")]


@pytest.mark.parametrize("typed", ["sa", "saltm", "port faili"])
def test_a_half_typed_word_finds_its_chunk(vale, typed):
    assert "Saltmere" in names(ask(vale, typed, unfinished=True))[:2]


def test_accents_and_scripts_without_spaces_are_searched(make_world, make_chunk):
    store = make_world(make_chunk("Éowé"), make_chunk("竜宮", summary="海の底にある宮殿。"))
    assert names(ask(store, "eowe")) == ["Éowé"]
    assert names(ask(store, "宮殿")) == ["竜宮"]


def test_only_the_chunks_that_are_returned_are_read(vale, run, monkeypatch):
    run("recall", "mill")
    read, load = set(), Store.load
    monkeypatch.setattr(Store, "load", lambda store, path: read.add(path) or load(store, path))
    run("recall", "bees")
    assert read == {"Characters/Mira-vane-traitor.character.yaml"}


def test_the_index_never_hides_an_edit_or_a_removal(vale):
    assert names(ask(vale, "bees")) == ["Mira Vane"]
    file = vale.root / vale.file("mira-vane-traitor").path
    before = file.stat()
    file.write_bytes(file.read_bytes().replace(b"bees", b"owls").replace(b"Mira Vane", b"Mona Vane"))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert names(ask(vale, "bees")) == []
    assert names(ask(vale, "Mona")) == ["Mona Vane", "Thornhollow"]
    file.unlink()
    assert names(ask(vale, "owls")) == []


@pytest.mark.parametrize("damage", [lambda _: b"nonsense", lambda content: content[:9000], lambda _: b""])
def test_a_damaged_index_is_rebuilt(vale, damage):
    ask(vale, "bees")
    (index,) = (vale.root / ".lorefold").glob("search-*")
    index.write_bytes(damage(index.read_bytes()))
    assert names(ask(vale, "bees")) == ["Mira Vane"]


def test_recall_works_where_no_cache_can_be_kept(vale, run):
    (vale.root / ".lorefold").write_text("in the way")
    assert run("recall", "bees", "--json").json["results"][0]["name"] == "Mira Vane"


def test_show_prints_a_chunk_with_its_backlinks(vale, run):
    shown = run("show", "The Hollow", "--json").json
    assert [link["name"] for link in shown["backlinks"]] == ["Crimson Hand", "Mira Vane", "Vale Map"]
    assert "which Mira keeps locked" in run("show", "thornhollow-town").out


def test_a_cluster_of_a_secret_subject_is_labelled_secret(make_world, make_chunk):
    rites = make_chunk("Rites", "lore", "lore", summary="They drown a lamb.", subject="cult-cult")
    store = make_world(make_chunk("Cult", "faction", "cult", secret=True), rites)
    assert ask(store, "lamb").results[0].labels == ("secret",)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("who rules Highgarth", ["highgarth-state", "highgarth-history"]),
        ("who ruled Highgarth", ["highgarth-history", "highgarth-state"]),
        ("Highgarth in the past", ["highgarth-history", "highgarth-state"]),
        ("who burned the barge", ["barge-fire-arson", "barge-ghost-tale"]),
        ("who do people believe burned the barge", ["barge-ghost-tale", "barge-fire-arson"]),
    ],
)
def test_tense_and_belief_choose_between_rival_chunks_and_other_places_stay_out(
    make_world, make_chunk, question, expected
):
    store = make_world(
        make_chunk("Highgarth", "lore", "state", summary="A fort ruled by Orla."),
        make_chunk("Highgarth", "lore", "history", summary="A fort ruled by Dunn."),
        make_chunk("Saltmere", summary="A port ruled by a council."),
        make_chunk("Barge Fire", "event", "arson", summary="Theron burned the barge."),
        make_chunk("Barge Ghost", "lore", "tale", summary="A ghost burned the barge.", canon_level="rumor"),
    )
    assert [hit.slug for hit in ask(store, question).results] == expected


def test_a_hand_written_chunk_is_from_the_sources_that_its_facts_cite(make_world, make_chunk, run):
    store = make_world(make_chunk("Dun", facts=[Fact("It has a weir.", source="notes/dun.md")]), make_chunk("Weir"))
    assert names(ask(store, "weir", Filters(sources=("notes",)))) == ["Dun"]
    assert run("reveal", "--source", "notes", "--json").json["updated"] == 1


def test_a_question_that_names_one_person_may_seek_another(make_world, make_chunk):
    corbin = make_chunk("Corbin", "character", summary="He wants to open a shop with Torbin.")
    store = make_world(corbin, make_chunk("Torbin", "character", summary="A smith who wants a shop and a catepult."))
    assert names(ask(store, "who wants to open a shop with Torbin?"))[0] == "Corbin"
    assert names(ask(store, "what does Torbin want?"))[0] == names(ask(store, "is there a catapult"))[0] == "Torbin"


@pytest.mark.parametrize("before", ["However, some", "**Rumours of old**\nSome"])
def test_a_rumour_is_not_given_again_as_a_plain_sentence(imported, run, before):
    imported({"NPCs/Bram.md": f"Bram is a `miller`.\n\n{before} say that Bram drowned a tax collector in the weir.\n"})
    lines = [line for line in run("recall", "who drowned a tax collector").out.splitlines() if "drowned" in line]
    assert len(lines) == 1 and "hearsay" in lines[0]
