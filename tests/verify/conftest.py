import shutil
import subprocess

import pytest

TOWN = """\
schema: 1
type: location
name: Thornhollow
slug: thornhollow-town
summary: A logging town.
tags: [town]
canonLevel: established
era: present
"""


@pytest.fixture
def town_text():
    return TOWN


@pytest.fixture
def town_path():
    return "Locations/Thornhollow-town.location.yaml"


@pytest.fixture
def check(run, make_world, write_files, world_dir):
    """check({path: text}, *chunks) -> the findings of a world with a fresh index"""

    def check(files, *chunks):
        make_world(*chunks)
        write_files(world_dir, files)
        run("index")
        return run("verify", "--json").json["findings"]

    return check


@pytest.fixture
def git(monkeypatch, tmp_path):
    """git(folder, *words) -> its exit status, with none of the user's own settings"""
    if not shutil.which("git"):
        pytest.skip("needs git")
    settings = tmp_path / "gitconfig"
    settings.write_text("[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(settings))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    for name in ("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE"):
        monkeypatch.delenv(name, raising=False)
    return lambda folder, *words: subprocess.run(["git", *map(str, words)], cwd=folder, capture_output=True).returncode
