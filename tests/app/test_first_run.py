"""The ordinary mistakes of someone who is new to a terminal, and what they are told."""

import shlex

import pytest

from lorefold.cli.main import COMMANDS, build_parser, main


@pytest.fixture(autouse=True)
def beside_a_campaign(tmp_path, monkeypatch, write_files):
    write_files(tmp_path, {"My Campaign/People/Mira Vane.md": "Mira Vane is the reeve of a small town."})
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("improt notes", 'There is no command "improt". Did you mean "import"?'),
        ("Import notes", 'Did you mean "import"?'),
        ("delete Mira", 'Did you mean "retire"?'),
        ("'My Campaign'", 'run: lorefold import "My Campaign"'),
        ("xyzzy", 'There is no command "xyzzy".\n\n`lorefold --help` lists the commands.'),
        ("import", "also needs:\n  PATH  a file, folder or zip"),
        ("import notes --dryrun", '`lorefold import` has no option --dryrun. Did you mean "--dry-run"?'),
        ("rules add --entity Mira --secert", '`lorefold rules add` has no option --secert. Did you mean "--secret"?'),
        ("note Mira Vane is angry", "Left over: is angry. Put quotes around"),
        ("note Mira", 'For example: lorefold note "Mira Vane" "She owes'),
        ("export --out site", "--to  the format: obsidian, html"),
        ("export --to website --out site", 'Did you mean "html"?'),
        ("pins lsit", 'Did you mean "list"?'),
    ],
)
def test_a_mistyped_command_is_told_what_to_type(typed, told, capsys):
    with pytest.raises(SystemExit) as ended:
        main(shlex.split(typed))
    assert ended.value.code == 2 and told in capsys.readouterr().err


def test_help_is_a_command_too(capsys):
    with pytest.raises(SystemExit) as ended:
        main(["help", "rename"])
    assert ended.value.code == 0 and "usage: lorefold rename" in capsys.readouterr().out


def test_every_example_in_the_help_parses():
    parser = build_parser(list(COMMANDS))
    for name, (_, _, example) in COMMANDS.items():
        assert parser.parse_args([name, *shlex.split(example)]).run


@pytest.mark.parametrize("words", [["My", "Campaign"], ["'My", "Campaign'"], ["My Campaign/*/*.md"]])
def test_a_path_is_found_however_the_shell_left_it(words, run):
    assert run("import", *words, "--json").json["created"] == 1


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["import", "My Campain"], 'Did you mean "My Campaign"?'),
        (["merge", "My Campain"], 'Did you mean "My Campaign"?'),
        (["import", "My Campaign/Poeple/Mira Vane.md"], 'There is no "Poeple" in'),
        (["import", "My Campaign", "Maps"], 'There is no "Maps" in'),
        (["import", "https://example.com/notes"], "Download or export it"),
        (["recall", "Mira"], "To make one from your notes, run: lorefold import"),
    ],
)
def test_what_is_not_there_is_named_and_no_world_is_made(words, told, run, world_dir):
    outcome = run(*words)
    assert outcome.status == 2 and told in outcome.err and not world_dir.exists()


def test_an_import_and_an_export_say_what_comes_next(run, world_dir, tmp_path):
    assert f"lorefold serve -w {world_dir.name}" in run("import", "My Campaign").out
    own = run("export", "--to", "html", "--out", tmp_path / "site").out
    assert "secrets and all" in own and str(tmp_path / "site/index.html") in own
    run("reveal", "Mira Vane")
    assert "secrets and all" not in run("export", "--to", "html", "--players", "--out", tmp_path / "theirs").out
