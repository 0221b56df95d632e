"""A world grows by data: a template, its instances, queries over them, and new versions."""

import json
from pathlib import Path

import pytest

from lorefold.changes.lifecycle.instances import plan_instance
from lorefold.changes.writing.commit import commit
from lorefold.world.chunk import Relation
from lorefold.world.store import Store
from lorefold.world.templates.template_files import types_from
from lorefold.world.time_ref import Calendar, parse_time

CONTRACTS = Path(__file__).parents[2] / "sample_imports/contracts"
TEMPLATE = (CONTRACTS / "salvage_job.template.yaml").read_text(encoding="utf-8")
OWN = "Ontology-Engine/Types/salvage_job.yaml"
MORE = (
    "Name,Code,Fee,Status,Started at,Completed at,Given by,At\n"
    'Lost Anchor,J-4,"1,000",Done,3rd_age.year_385.month_2,3rd_age.year_385.month_3,Bargemen\'s Guild,Thornhollow\n'
    "Old Bell,J-5,70,done,3rd_age.year_380,3rd_age.year_380,Bargemen's Guild,Thornhollow\n"
)
LAST_YEAR = ("--related", "GIVEN_BY=Bargemen's Guild", "--related", "AT=Thornhollow", "--during", "3rd_age.year_385")


@pytest.fixture
def jobs(run, tmp_path, write_files):
    assert run("types", "add", CONTRACTS / "salvage_job.template.yaml").status == 0
    assert run("import", CONTRACTS).status == 0
    assert run("import", write_files(tmp_path, {"more.csv": MORE}) / "more.csv").status == 0


def names(outcome):
    return [row["name"] for row in outcome.json["results"]]


def codes(run):
    return [(finding["code"], finding["message"]) for finding in run("verify", "--json").json["findings"]]


def edit(world_dir, slug, old, new):
    file = world_dir / Store(world_dir).catalog.by_slug[slug].path
    file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_instances_and_rows_become_chunks_of_the_type(jobs, run, world_dir):
    store = Store(world_dir)
    gannet = store.chunk("raising-the-gannet-job")
    assert store.file(gannet.slug).path == "Salvage-Jobs/Raising-the-Gannet-job.salvage_job.yaml"
    assert (gannet.fields["fee"], gannet.template_version) == (900, "1.0")
    assert [(r.type, store.chunk(r.to).name, store.chunk(r.to).type) for r in gannet.relations] == [
        ("GIVEN_BY", "Odile Farrow", "character"),
        ("AT", "Gull Reef", "region"),
    ]
    assert store.chunk("lost-anchor-job").fields["status"] == "done"
    assert codes(run) == []


def test_instances_wait_for_their_template(run, world_dir):
    run("init")
    assert "types add" in run("import", CONTRACTS, "--json").json["items"][0]["reason"]
    assert not Store(world_dir).catalog.cards


def test_the_jobs_that_one_guild_ran_in_one_town_last_year_by_fee(jobs, run):
    found = run("query", "salvage_job", *LAST_YEAR, "--sort", "fee", "--desc", "--json")
    assert names(found) == ["Lost Anchor", "The Reeve's Strongbox", "The Mill Wheel"]


@pytest.mark.parametrize(
    ("test", "expected"),
    [
        ("fee>=900", ["Lost Anchor", "Raising the Gannet"]),
        ("status in active, failed", ["Raising the Gannet"]),
        ("name~bell", ["Old Bell"]),
        ("started_at < 3rd_age.year_385", ["Old Bell"]),
        ("secrecy", ["The Reeve's Strongbox"]),
    ],
)
def test_conditions(jobs, run, test, expected):
    assert names(run("query", "salvage-jobs", "--where", test, "--json")) == expected


def test_players_get_neither_a_higher_tiers_job_nor_its_fee(jobs, run):
    run("reveal", "--source", "contracts")
    rows = run("query", "salvage_job", "--players", "--json").json["results"]
    assert [(row["name"], "fee" in row["fields"]) for row in rows] == [
        ("The Mill Wheel", False),
        ("Raising the Gannet", False),
    ]
    assert names(run("query", "salvage_job", "--players", "--where", "fee>0", "--json")) == []


def test_a_graph_database_gives_the_same_answer(jobs, run, tmp_path):
    ladybug = pytest.importorskip("ladybug")
    run("note", "The Mill Wheel", "It said: 'stop'); DROP \\ all")
    assert run("export", "--to", "cypher", "--out", tmp_path / "graph").status == 0
    connection = ladybug.Connection(ladybug.Database(":memory:", buffer_pool_size=1 << 27, max_db_size=1 << 30))
    for name in ("schema.cypher", "world.cypher"):
        for statement in (tmp_path / "graph" / name).read_text(encoding="utf-8").splitlines():
            connection.execute(statement)
    rows = connection.execute(
        "MATCH (g:Faction)<-[:GIVEN_BY]-(j:SalvageJob)-[:AT]->(t {name: 'Thornhollow'}) "
        "WHERE g.name CONTAINS 'Guild' AND j.started_at STARTS WITH '3rd_age.year_385' "
        "RETURN j.name, j.facts ORDER BY j.fee DESC"
    ).get_all()
    assert [name for name, _ in rows] == ["Lost Anchor", "The Reeve's Strongbox", "The Mill Wheel"]
    assert rows[2][1] == ["It said: 'stop'); DROP \\ all"]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("code: J-9, relations: [PATRON]", "`fee`"),
        ("code: J-9, fee: lots, relations: [PATRON]", "whole number"),
        ("code: J-9, fee: 5, status: lost, relations: [PATRON]", "one of"),
        ("code: J-9, fee: -5, relations: [PATRON]", "fee-is-positive"),
        ("code: J-9, fee: 5, status: done, relations: [PATRON]", "done-has-an-end"),
        ("code: J-1, fee: 5, relations: [PATRON]", "unique"),
        ("code: J-9, fee: 5, relations: [PATRON, {type: AT}]", "needs `type` and `to`"),
        ("code: J-9, fee: 5", "exactly one GIVEN_BY"),
        ("code: J-9, fee: 5, relations: [{type: GIVEN_BY, to: location_thornhollow}]", "must point at"),
        ("code: J-9, fee: 5, relations: [PATRON, {type: EATS, to: Eel}]", "no relation EATS"),
        ("code: J-9, fee: 5, started_at: year_9, completed_at: year_8, relations: [PATRON]", "Anachronism"),
    ],
)
def test_an_instance_that_breaks_the_template_is_reported_and_the_rest_go_in(
    jobs, run, tmp_path, write_files, fault, cause
):
    text = "template: salvage_job\ninstances:\n- {name: Good, code: J-8, fee: 5, relations: [PATRON]}\n"
    text += f"- {{name: Bad, {fault}}}"
    file = write_files(tmp_path, {"new.yaml": text.replace("PATRON", "{type: GIVEN_BY, to: person_ana}")}) / "new.yaml"
    for _ in range(2):
        outcome = run("import", file, "--json")
        (failed,) = [item for item in outcome.json["items"] if item["status"] == "failed"]
        assert (outcome.status, failed["path"]) == (1, "new.yaml, L4") and cause in failed["reason"]
    assert {"Good", "Bad"} & set(names(run("query", "salvage_job", "--json"))) == {"Good"}
    assert codes(run) == []


def test_a_note_that_a_cue_claims_but_that_does_not_fit_is_kept_as_lore(jobs, imported):
    assert imported({"Salvage/Idea.md": "Somebody should raise the old ferry."})["Idea"].type == "lore"


def test_a_chunk_keeps_its_version_until_a_review_replays_it(jobs, run, world_dir):
    newer = TEMPLATE.replace('"1.0"', '"2.0"').replace("{name: fee, type", "{name: pay, was: fee, type")
    (world_dir / OWN).write_text(
        newer.replace("field: fee", "field: pay").replace("fee > 0", "pay > 0"), encoding="utf-8"
    )
    run("index")
    assert {code for code, _ in codes(run)} == {"outdated-template"}
    assert run("types", "replay", "--json").json["review"] == 5
    assert "fee" in Store(world_dir).chunk("old-bell-job").fields
    assert run("review", "old-bell-job", "--answer", "replay").status == 0
    bell = Store(world_dir).chunk("old-bell-job")
    assert (bell.template_version, bell.fields["pay"], len(codes(run))) == ("2.0", 70, 4)


def test_a_relation_after_its_targets_death_is_an_anachronism(make_world, make_chunk, run):
    king = make_chunk("Aldric", "character", "king", fields={"died": "2nd_age.year_90"})
    make_world(king, make_chunk("Dun", relations=[Relation("RULED_BY", king.slug, "3rd_age.year_1")]))
    assert [code for code, _ in codes(run)] == ["anachronism"]


def test_a_thing_is_in_a_plane_for_a_time(make_world, make_chunk, run):
    stay = Relation("EXISTS_IN", "deep-plane", "year_10", "year_20")
    make_world(make_chunk("Deep", "plane", "plane"), make_chunk("Ana", "character", "smith", relations=[stay]))
    asked = ("query", "character", "--in", "Deep", "--json")
    assert [names(run(*asked, *when)) for when in ((), ("--during", "15"), ("--since", "21"))] == [[], ["Ana"], []]


def test_a_core_type_is_extended_but_not_replaced():
    form = "template:\n  id: character\n  entity:\n    properties:\n      - {name: %s, type: int}\n"
    assert {"renown", "species"} <= set(types_from({"a.yaml": form % "renown"})["character"].fields)
    (fault,) = types_from({"a.yaml": form % "species"}).faults
    assert (fault.line, fault.is_error) == (5, True) and "cannot be replaced" in fault.message


@pytest.mark.parametrize(
    ("old", "new", "line", "is_error"),
    [
        ("type: int", "type: money", 9, True),
        ("cardinality: many", "cardinality: lots", 17, True),
        ("  cues:", "  folder: ../out\n  cues:", 5, True),
        ("require: fee > 0", "require: __import__('os')", 24, True),
        ("- no-anachronism-participation", "- no-such-rule", 22, False),
    ],
)
def test_a_template_is_checked_on_load(old, new, line, is_error):
    (fault,) = types_from({"a.yaml": TEMPLATE.replace(old, new)}).faults
    assert (fault.line, fault.is_error) == (line, is_error)


def test_a_scaffold_loads_without_a_doubt(run):
    run("init")
    assert run("types", "new", "GuildMission").status == run("types", "new", "plane").status == 0
    assert run("types", "check", "--json").json == {"ok": True, "faults": []}
    assert run("types", "--json").json["types"][-1]["id"] == "guild_mission"


def test_times_sort_by_their_parts_with_eras_in_the_profiles_order():
    calendar = Calendar(["Age of Ice", "Third Age"])
    ordered = ["age_of_ice.year_900", "Third Age, year 9", "3rd_age.year_10.month_2", "3rd_age.year_10.month_11"]
    backwards = ordered[::-1]
    assert sorted(backwards, key=lambda text: calendar.sort_key(parse_time(text))) == ordered
    assert calendar.compare(parse_time("3rd_age.year_10"), parse_time(ordered[2])) == 0
    assert parse_time("some winters ago") is None


HEIST = """template:
  id: heist
  entity:
    properties:
      - {name: take, type: int}
      - {name: heist_code, type: string, unique: true}
      - {name: true_patron, type: string, secret: true, required: true}
  relations: [{name: PART_OF, to_type: DomainEntity, to_discriminator: season}]
"""


@pytest.fixture
def heists(run, world_dir, tmp_path, write_files):
    def heists(*instances):
        run("init")
        write_files(world_dir, {"Ontology-Engine/Types/heist.yaml": HEIST})
        text = json.dumps({"template": "heist", "instances": instances}, indent=1)
        return run("import", write_files(tmp_path, {"heists.json": text}) / "heists.json", "--json").json

    return heists


def test_a_secret_field_is_required_and_queried_like_any_other_but_not_by_players(heists, run):
    report = heists(
        {"name": "Vault", "heist_code": "H-1", "true_patron": "the duke"}, {"name": "Vault", "heist_code": "H-2"}
    )
    assert ["`true_patron`" in item["reason"] for item in report["items"] if item["status"] == "failed"] == [True]
    (row,) = run("query", "heist", "--where", "true_patron ~ duke", "--json").json["results"]
    assert (row["fields"], row["secretFields"]) == ({"heist_code": "H-1"}, {"true_patron": "the duke"})
    run("reveal", "Vault")
    assert names(run("query", "heist", "--where", "true_patron ~ duke", "--players", "--json")) == []


def test_a_nameless_instance_goes_by_its_code_and_may_point_at_a_type_that_is_yet_to_come(heists, run, world_dir):
    relations = [{"type": "PART_OF", "to": "long_winter"}]
    heists({"properties": {"take": 5, "heist_code": "H-1", "true_patron": "Ana"}, "relations": relations})
    assert {card.name: card.type for card in Store(world_dir).catalog} == {"H-1": "heist", "Long Winter": "lore"}
    assert names(run("query", "heist", "--related", "PART_OF=season_long_winter", "--json")) == ["H-1"]


def test_a_renamed_field_is_queried_by_its_new_name_before_the_replay(heists, run, world_dir, write_files):
    heists({"name": "Vault", "take": 5, "true_patron": "Ana"})
    newer = HEIST.replace("name: take,", "name: haul, was: take,") + "  version: '2.0'\n"
    write_files(world_dir, {"Ontology-Engine/Types/heist.yaml": newer})
    assert names(run("query", "heist", "--where", "haul = 5", "--json")) == ["Vault"]


def test_the_dead_take_no_part_in_an_event_but_may_be_mourned_at_one(make_world, make_chunk, run):
    ties = [Relation("PARTICIPATED_IN", "flood-event"), Relation("MOURNED_AT", "flood-event")]
    make_world(
        make_chunk("Flood", "event", "event", fields={"date": "year_385"}),
        make_chunk("Bo", "character", "smith", fields={"died": "year_350"}, relations=ties),
    )
    assert [(code, "PARTICIPATED_IN" in message) for code, message in codes(run)] == [("anachronism", True)]
    assert names(run("query", "event", "--related", "Bo", "--json")) == ["Flood"]


def test_a_thing_exists_only_in_its_own_settings_planes(make_world, make_chunk, run):
    ana = make_chunk("Ana", "character", "smith", setting="vale", relations=[Relation("EXISTS_IN", "deep-plane")])
    make_world(make_chunk("Deep", "plane", "plane", setting="coast"), ana)
    assert [code for code, _ in codes(run)] == ["foreign-plane"]


def test_the_state_and_the_history_of_one_thing_are_no_duplicates(make_world, make_chunk, run):
    make_world(*(make_chunk("Dun", "lore", tag, summary=f"Its {tag}.") for tag in ("state", "history")))
    assert codes(run) == []


def test_a_unique_code_names_its_chunk_and_a_new_patron_supersedes_the_old(jobs, run, world_dir):
    store = Store(world_dir)
    patron = Relation("GIVEN_BY", "person_ana")
    commit(
        plan_instance(
            store, store.types["salvage_job"], {"code": "J-4"}, [patron, Relation("ABOUT", "salvage_job_j_5")]
        )
    )
    job = run("show", "J-4", "--json").json
    assert job["name"] == "Lost Anchor"
    assert [r.get("supersededBy") for r in job["relations"] if r["type"] == "GIVEN_BY"] == ["ana-person", None]
    assert [r["to"] for r in job["relations"] if r["type"] == "ABOUT"] == ["old-bell-job"]


def test_a_later_file_finds_an_instance_by_its_code_which_players_of_a_lower_tier_never_see(
    run, world_dir, tmp_path, write_files
):
    form = HEIST.replace("to_discriminator: season", "to_discriminator: heist").replace(", secret: true", "")
    run("init")
    write_files(world_dir, {"Ontology-Engine/Types/heist.yaml": form + "  npc_knowledge: {default_tier: outer_circle}"})
    parts = [{"type": "PART_OF", "to": ["heist_h_1", "heist_long_con"]}]
    for name, more in (("Vault", {"heist_code": "H-1"}), ("Mint", {"relations": parts})):
        text = json.dumps({"template": "heist", "instances": [{"name": name, "true_patron": "x", **more}]})
        assert run("import", write_files(tmp_path, {f"{name}.json": text}) / f"{name}.json").status == 0
    assert [r["to"] for r in run("show", "Mint", "--json").json["relations"]] == ["vault-heist", "long-con-heist"]
    run("reveal", "Vault")
    assert "H-1" not in run("show", "Vault", "--players").out
    assert run("show", "H-1", "--players").status == 2
    assert names(run("recall", "H-1", "--players", "--json")) == []


def test_a_secret_field_that_is_set_by_hand_replaces_the_secret_fact(heists, run, world_dir):
    heists({"name": "Vault", "heist_code": "H-1", "true_patron": "the duke"})
    assert run("edit", "Vault", "--set", "true patron=the queen").status == 0
    vault = Store(world_dir).chunk("vault-heist")
    assert vault.fields == {"heist_code": "H-1"}
    assert [(fact.text, fact.secret) for fact in vault.facts] == [("True patron: the queen", True)]


@pytest.mark.parametrize(
    "command",
    [
        ("retype", "--type", "salvage_job", "quest"),
        ("combine", "The Reeve's Strongbox", "The Mill Wheel"),
        ("combine", "Lost Anchor", "The Mill Wheel"),
        ("combine", "Raising the Gannet", "Odile Farrow"),
    ],
)
def test_what_a_tier_kept_from_the_players_stays_hidden_under_another_type_or_chunk(jobs, run, command):
    assert run(*command).status == run("reveal", "--source", "contracts").status == 0
    seen = "".join(run("show", name, "--players", "--json").out for name in ("The Mill Wheel", "Odile Farrow"))
    seen += "".join(run("show", name, "--players").out for name in ("Raising the Gannet", "The Reeve's Strongbox"))
    assert "weir pool" in seen
    assert "Strongbox" not in seen and "Fee" not in seen


@pytest.mark.parametrize(("died", "faults"), [("June 1, 1950", []), ("June 30, 1850", ["anachronism"])])
def test_a_lifespan_in_month_day_and_year_goes_by_its_years(make_world, make_chunk, run, died, faults):
    make_world(make_chunk("Ada", "character", "diver", fields={"born": "March 9, 1890", "died": died}))
    assert [code for code, _ in codes(run)] == faults


def test_a_field_that_a_tier_hid_stays_hidden_when_its_source_changes_after_a_retype(jobs, run, tmp_path):
    assert run("retype", "--type", "salvage_job", "quest").status == 0
    (tmp_path / "more.csv").write_text(MORE.replace(",70,", ",7654,").replace("done", "Done"), encoding="utf-8")
    assert run("import", tmp_path / "more.csv").status == run("reveal", "Old Bell").status == 0
    assert "7654" in run("show", "Old Bell").out
    seen = run("show", "Old Bell", "--players").out
    assert "J-5" in seen and "Fee" not in seen


@pytest.mark.parametrize(
    ("to", "places", "own"),
    [
        ("csv", "Locations.csv", "Salvage job Locations.csv"),
        ("html", "locations/index.html", "salvage-job-locations/index.html"),
    ],
)
def test_a_type_whose_folder_has_another_groups_name_overwrites_no_list(run, tmp_path, write_files, to, places, own):
    template = TEMPLATE.replace("  cues:", "  folder: Jobs/Locations\n  cues:")
    assert run("types", "add", write_files(tmp_path, {"job.yaml": template}) / "job.yaml").status == 0
    assert run("import", write_files(tmp_path, {"more.csv": MORE}) / "more.csv", "--type", "salvage_job").status == 0
    run("import", write_files(tmp_path / "notes", {"Locations/Dun.md": "Dun is a town."}))
    assert run("export", "--to", to, "--out", tmp_path / "out").status == 0
    assert "Dun is a town" in (tmp_path / "out" / places).read_text(encoding="utf-8")
    assert "Old Bell" in (tmp_path / "out" / own).read_text(encoding="utf-8")
