import pytest

from lorefold.changes.editor import Editor
from lorefold.changes.lifecycle.combine import combine
from lorefold.changes.writing.commit import commit
from lorefold.world.chunk import Alias, Fact, Passage, Pin, Relation
from lorefold.world.store import Store

TOWN, REEVE, MAP, VALE = "thornhollow-town", "mira-reeve", "vale-map", "ashen-vale-valley"


@pytest.fixture
def chunks(make_chunk):
    return {
        "vale": make_chunk("Ashen Vale", "region", "valley"),
        "town": make_chunk(
            "Thornhollow",
            summary="A logging town. The mill is idle.",
            location=VALE,
            fields={"population": 1200},
            facts=[Fact("The mill is idle.", "f-1", section="Mill"), Fact("It floods.")],
            passages=[Passage("The mill is idle. [[mira-reeve|Mira]] hides gold there.", "Mill")],
            characters=[REEVE],
            sources=["vault/Places/Thornhollow.md"],
        ),
        "history": make_chunk("Thornhollow: History", "lore", slug="thornhollow-history", subject=TOWN),
        "reeve": make_chunk(
            "Mira",
            "character",
            "reeve",
            location=TOWN,
            related=["thornhollow-history"],
            relations=[Relation("RULES", TOWN)],
            passages=[Passage("Born in [[thornhollow-town|the town]].")],
        ),
        "map": make_chunk("Vale", "map", "map", pins=[Pin("Thornhollow", 0.5, 0.5, TOWN)]),
    }


@pytest.fixture
def do(run, make_world, chunks, world_dir):
    """Runs a command on the small world, checks that it is still sound, and returns its chunks by slug."""

    def do(*words):
        if not world_dir.exists():
            make_world(*chunks.values())
        outcome = run(*words)
        assert outcome.status == 0, outcome.err
        assert (checked := run("verify")).status == 0, checked.out
        return {file.chunk.slug: file.chunk for file in Store(world_dir).files()}

    return do


def test_a_note_is_a_fact_with_its_status_session_and_secrecy(do):
    fact = do("note", "Mira", "She takes bribes.", "--status", "hearsay", "--session", 4, "--secret")[REEVE].facts[0]
    assert (fact.text, fact.status, fact.session, fact.secret) == ("She takes bribes.", "hearsay", 4, True)
    assert fact.id and fact.reason


def test_the_same_note_twice_changes_nothing(do, snapshot, world_dir):
    do("note", REEVE, "She is tall.")
    before = snapshot(world_dir)
    do("note", REEVE, "She is tall.")
    assert snapshot(world_dir) == before


def test_a_secret_note_about_another_chunk_links_to_it_secretly(do):
    vale = do("note", REEVE, "She sold the vale.", "--secret", "--about", VALE)[VALE]
    assert (vale.facts, vale.characters, vale.relations) == ([], [], [Relation("RELATED_TO", REEVE, secret=True)])


def test_a_rename_carries_clusters_links_and_pins(do):
    world = do("rename", "Thornhollow", "Thornwick")
    town, reeve = world["thornwick-town"], world[REEVE]
    assert (town.aliases, town.former_slugs) == ([Alias("Thornhollow", "rename")], [TOWN])
    assert (world["thornwick-history"].name, world["thornwick-history"].subject) == ("Thornwick: History", town.slug)
    assert (reeve.location, reeve.relations[0].to, reeve.related) == (town.slug, town.slug, ["thornwick-history"])
    assert reeve.passages[0].text == "Born in [[thornwick-town|the town]]."
    assert world[MAP].pins[0].target == town.slug


def test_renaming_back_restores_the_slug(do):
    do("rename", TOWN, "Thornwick")
    town = do("rename", "Thornwick", "Thornhollow")[TOWN]
    assert (town.former_slugs, [alias.name for alias in town.aliases]) == (["thornwick-town"], ["Thornwick"])


def test_a_rename_never_takes_another_chunks_slug(do, chunks, make_chunk):
    chunks["other"] = make_chunk("Saltmere")
    assert do("rename", TOWN, "Saltmere")["saltmere-town-2"].former_slugs == [TOWN]


def test_a_retype_moves_the_file_and_turns_foreign_fields_into_facts(do, world_dir):
    town = do("retype", TOWN, "vehicle")[TOWN]
    assert (town.fields, town.facts[-1].text) == ({}, "Population: 1200")
    assert (world_dir / "Vehicles/Thornhollow-town.vehicle.yaml").exists()


def test_a_retype_moves_links_to_the_list_that_suits(do):
    town = do("retype", REEVE, "deity")[TOWN]
    assert (town.characters, town.related) == ([], [REEVE])


def test_combining_keeps_every_claim_once(do, chunks, make_chunk):
    chunks["twin"] = make_chunk(
        "The Hollow",
        slug="hollow-town",
        summary="A damp place.",
        fields={"population": 900, "size": "small"},
        facts=[Fact("It floods!"), Fact("It smells.", "f-1"), Fact("It does not.", "f-2", disputes="f-1")],
        aliases=[Alias("Thorn", "import", "ingest-2026-01-01-aaaa")],
        related=[TOWN],
    )
    chunks["town"].aliases = [Alias("Thorn", "hand-edited", "ingest-2026-05-01-bbbb")]
    world = do("combine", "hollow-town", TOWN)
    town, facts = world[TOWN], {fact.text: fact for fact in world[TOWN].facts}
    assert world["hollow-town"].superseded_by == TOWN
    assert town.aliases == [
        Alias("Thorn", "import", "ingest-2026-01-01-aaaa"),
        Alias("The Hollow", "promoted-from-merge"),
    ]
    assert town.fields == {"population": 1200, "size": "small"}
    assert facts["Population: 900"].disputes == "fields.population"
    assert "A damp place." in facts and "It floods!" not in facts and not town.related
    assert facts["The mill is idle."].id == "f-1" != facts["It smells."].id == facts["It does not."].disputes


def test_clusters_links_and_pins_follow_a_combine(do, chunks, make_chunk):
    chunks["other"] = make_chunk("Saltmere")
    world = do("combine", TOWN, "Saltmere")
    assert {world["thornhollow-history"].subject, world[REEVE].location, world[MAP].pins[0].target} == {"saltmere-town"}


def test_combining_a_secret_chunk_into_a_public_one_tells_players_nothing(do, chunks, make_chunk):
    chunks["town"].secret = True
    chunks["town"].tags.append("cult")
    chunks["other"] = make_chunk("Saltmere")
    world = do("combine", TOWN, "Saltmere")
    kept, reeve = world["saltmere-town"], world[REEVE]
    assert (kept.summary, kept.fields, kept.location, kept.characters) == ("A town.", {}, "", [])
    assert "cult" not in kept.tags and len(kept.facts) == 4
    assert all(part.secret for part in (*kept.aliases, *kept.facts, *kept.passages, *kept.relations, *reeve.relations))
    assert (reeve.location, reeve.passages[0].text) == ("", "Born in the town.")
    assert world[MAP].pins[0].secret and world["thornhollow-history"].secret


def test_a_chain_of_combines_fits_in_one_plan(make_world, make_chunk, chunks):
    store = make_world(*chunks.values(), make_chunk("B"), make_chunk("C"))
    editor = Editor(store, "review")
    for slug, into in ((TOWN, "b-town"), ("b-town", "c-town"), (TOWN, "c-town")):
        combine(editor, slug, into)
    commit(editor.finish())
    assert Store(store.root).chunk(MAP).pins[0].target == "c-town"


def test_retiring_a_place_ends_relations_and_turns_pins_into_notes(do, run):
    world = do("retire", TOWN, "--reason", "burned")
    reeve = world[REEVE]
    assert world[TOWN].retired == world["thornhollow-history"].retired == "burned"
    assert (reeve.location, reeve.related, reeve.passages[0].text) == (VALE, [], "Born in the town.")
    assert reeve.relations == [Relation("RULES", TOWN, valid_until="present")]
    assert world[MAP].pins == [Pin("Thornhollow", 0.5, 0.5, note=True)]
    assert run("status", "--json").json["reviews"] == {"pin": 1}


def test_a_retconned_chunk_hands_its_links_to_its_successor(do, chunks, make_chunk):
    chunks["other"] = make_chunk("Saltmere")
    world = do("retcon", TOWN, "--reason", "never built", "--successor", "Saltmere")
    assert (world[TOWN].canon_level, world[TOWN].superseded_by) == ("retconned", "saltmere-town")
    assert world[MAP].pins[0].target == world[REEVE].location == "saltmere-town"
    assert not world["saltmere-town"].facts


def test_a_retconned_fact_stays_with_its_reason_and_leaves_the_summary(do):
    town = do("retcon", TOWN, "--fact", "mill", "--reason", "rebuilt", "--now", "The mill turns.")[TOWN]
    old, new = town.facts[0], town.facts[-1]
    assert (old.id, old.text, old.status, old.reason) == ("f-1", "The mill is idle.", "disproven", "rebuilt")
    assert (old.history, old.superseded_by, new.text) == ([{"status": "authoritative"}], new.id, "The mill turns.")
    assert town.summary == "A logging town."


@pytest.mark.parametrize("choice", [[TOWN], ["--tag", "town"], ["--source", "vault"], ["--source", "vault/Places"]])
def test_chunks_are_revealed_and_hidden_by_slug_tag_or_source(do, choice):
    revealed = {slug: c.revealed for slug, c in do("reveal", *choice, "--session", 7).items() if c.revealed}
    assert revealed == {TOWN: 7, "thornhollow-history": 7}
    assert not any(chunk.revealed for chunk in do("hide", *choice).values())


def test_a_wholly_secret_chunk_stays_secret_unless_that_is_asked_for(do, chunks):
    chunks["town"].secret = True
    assert do("reveal", TOWN)[TOWN].secret
    assert not do("reveal", TOWN, "--secret")[TOWN].secret


def test_a_hidden_section_leaves_the_summary_and_the_link_lists(do):
    town = do("hide", TOWN, "--section", "mill")[TOWN]
    assert [part.secret for part in (*town.facts, *town.passages)] == [True, False, True]
    assert (town.summary, town.characters) == ("A logging town.", [])
    assert not do("reveal", TOWN, "--section", "Mill")[TOWN].passages[0].secret


def test_a_section_that_became_a_cluster_is_found_through_its_subject(do):
    assert do("hide", TOWN, "--section", "History")["thornhollow-history"].secret


def test_status_counts_merged_and_native_chunks_by_domain(run, make_world, make_chunk):
    make_world(make_chunk("A"), make_chunk("B", tags=["town"]), make_chunk("C", retired="gone"))
    status = run("status", "--json").json
    assert {"type": "location", "folder": "Locations", "merged": 1, "native": 1, "stubs": 0} in status["domains"]
    assert (status["chunks"], status["retired"]) == (2, 1)
    assert "1 of 2 bear the provenance tag" in run("status").out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["note", "Thornholow", "x"], "Did you mean thornhollow-town?"),
        (["note", TOWN, " "], "empty"),
        (["retype", TOWN, "village"], 'no type "village"'),
        (["combine", TOWN, "Thornhollow"], "itself"),
        (["retire", TOWN, "--successor", "thornhollow-history"], "cannot be its successor"),
        (["retcon", TOWN, "--fact", "dragons"], "f-1  The mill is idle."),
        (["reveal"], "Name a chunk"),
        (["reveal", "--tag", "none"], "No chunk has the tag none"),
        (["hide", TOWN, "--section", "Docks"], "The sections are: Mill, History"),
        (["init"], "already"),
    ],
)
def test_a_command_that_cannot_run_says_why(run, make_world, chunks, words, message):
    make_world(*chunks.values())
    outcome = run(*words)
    assert outcome.status == 2 and message in outcome.err


def test_a_dry_run_shows_a_diff_and_writes_nothing(run, make_world, chunks, world_dir):
    make_world(*chunks.values())
    before = sorted(world_dir.rglob("*"))
    shown = run("rename", TOWN, "Thornwick", "--dry-run").out
    assert "+++ Locations/Thornwick-town.location.yaml" in shown and "\n+name: Thornwick\n" in shown
    assert sorted(world_dir.rglob("*")) == before


def test_a_cluster_is_hidden_and_revealed_on_its_own_through_its_secret_mark(do):
    assert do("hide", "thornhollow-history")["thornhollow-history"].secret
    assert not do("reveal", "thornhollow-history")["thornhollow-history"].secret


def test_status_lists_the_files_that_have_yielded_no_chunk(imported, run):
    imported({"Places/Wickford.md": "Wickford is a village.", "empty.md": ""})
    assert [file["path"] for file in run("status", "--json").json["waiting"]] == ["empty.md"]


def test_a_chunk_of_an_unknown_type_must_be_retyped_first(run, make_world, make_chunk):
    store = make_world(make_chunk("Inn"))
    file = store.root / store.file("inn-town").path
    file.write_text(file.read_text().replace("type: location", "type: tavern"))
    assert "unknown type" in run("rename", "Inn", "Rest").err
    assert run("retype", "Inn", "location").status == run("verify").status == 0
