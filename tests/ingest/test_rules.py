import pytest

from lorefold.world.store import Store

NOTES = {
    "People/Mira.md": "---\ncalling: reeve\nweakness: plums\n---\nMira is stern.\n\n## Plans\nShe will leave.",
    "People/Heron.md": "Slow and wide.",
    "Drafts/Idea.md": "An idea for a town.",
}


@pytest.fixture
def ruled(run, imported):
    def ruled(*flags):
        assert run("init").status == 0
        assert run("rules", "add", *flags).status == 0
        return imported(NOTES)

    return ruled


def test_a_rule_skips_a_folder(ruled):
    assert set(ruled("--path", "Drafts", "--skip")) == {"Mira", "Heron"}


def test_a_rule_sets_one_entitys_type_era_and_canon(ruled):
    chunks = ruled("--entity", "heron", "--type", "vehicle", "--era", "Old Days", "--canon", "canon")
    heron = chunks["Heron"]
    assert (heron.type, heron.era, heron.canon_level) == ("vehicle", "Old Days", "canon")
    assert chunks["Mira"].type == "character"


def test_a_rule_makes_a_heading_secret(ruled):
    mira = ruled("--heading", "Plans", "--secret")["Mira"]
    assert {entry.secret for entry in (*mira.facts, *mira.passages) if "leave" in entry.text} == {True}


def test_a_rule_names_a_columns_field(ruled):
    assert ruled("--column", "Calling", "--field", "occupation")["Mira"].fields == {"occupation": "reeve"}


def test_a_new_rule_corrects_what_was_imported_before(imported, run, world_dir):
    imported(NOTES)
    run("rules", "add", "--entity", "Heron", "--type", "vehicle")
    assert run("sync").status == 0
    assert [card.type for card in Store(world_dir).catalog if card.name == "Heron"] == ["vehicle"]


def test_rules_are_listed_and_removed(ruled, run):
    ruled("--path", "Drafts", "--skip")
    assert run("rules", "list", "--json").json == {"rules": [{"path": "Drafts", "skip": True}]}
    assert run("rules", "remove", 1).status == 0
    assert run("rules", "--json").json == {"rules": []}


def test_a_mistyped_rule_is_named_with_its_number(imported, run, world_dir, write_files):
    imported(NOTES)
    write_files(
        world_dir, {"Ontology-Engine/Import-Rules.yaml": "rules:\n- {path: a, skip: true}\n- {path: b, typ: x}"}
    )
    outcome = run("sync")
    assert outcome.status == 2 and "rule 2: `typ`" in outcome.err


def test_a_command_keeps_the_comments_in_the_rules_where_they_stand(run, world_dir, write_files):
    run("init")
    written = "rules:\n  # not ready\n  - path: Drafts  # until spring\n    skip: true\n"
    file = write_files(world_dir, {"Ontology-Engine/Import-Rules.yaml": written}) / "Ontology-Engine/Import-Rules.yaml"
    assert run("rules", "add", "--path", "Old", "--skip").status == 0
    assert file.read_text("utf-8") == f"{written}  - path: Old\n    skip: true\n"
