import re
import sys
import tomllib
from pathlib import Path

import pytest

from lorefold.ingest.readers.registry import all_readers

PAGE = Path(__file__).parents[3] / "docs/development/writing-a-reader.md"


def example(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)[1]


@pytest.fixture
def installed_example(tmp_path, write_files, monkeypatch):
    ((group, entries),) = tomllib.loads(example("toml"))["project"]["entry-points"].items()
    ((name, target),) = entries.items()
    module = target.partition(":")[0]
    files = {
        f"{module}.py": example("python"),
        f"{module}-1.0.dist-info/METADATA": f"Metadata-Version: 2.1\nName: {module}\nVersion: 1.0\n",
        f"{module}-1.0.dist-info/entry_points.txt": f"[{group}]\n{name} = {target}\n",
    }
    monkeypatch.syspath_prepend(write_files(tmp_path / "site", files))
    all_readers.cache_clear()
    yield
    all_readers.cache_clear()
    sys.modules.pop(module, None)


def test_the_example_in_the_docs_works_as_a_plug_in(installed_example, imported, told):
    chunks = imported({"vale.cardbox": example("json")})
    mira = chunks["Mira Vane"]
    assert (mira.type, mira.fields["age"], mira.location) == ("character", "52", chunks["Thornhollow"].slug)
    assert told(mira, True) == "She owes the Crimson Hand a favour."
