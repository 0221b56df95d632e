"""Each folder under `cases/GROUP/` has an `input/`, and beside it the chunks that importing it must give.

After a change that is meant, run `pytest tests/golden --renew` and read the diff. A file `options` holds more flags.
"""

import re
import shutil
from pathlib import Path

import pytest

from lorefold.world.store import Store

CASES = Path(__file__).with_name("cases")
# These differ from day to day, or are the same in every chunk.
UNSHOWN = ("schema:", "createdBy:", "ingest:")


def shown(world, items):
    lines = [f"# {item['path']}: {item['format']}, {item['shape']}, {item['status']}" for item in items]
    for file in Store(world).files():
        text = re.sub(r", ingest: [\w-]+", "", file.content.decode()).splitlines()
        lines += [f"--- # {file.path}", *(line for line in text if not line.lstrip().startswith(UNSHOWN))]
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("case", sorted(path.relative_to(CASES).as_posix() for path in CASES.glob("*/*/")))
def test_an_input_gives_the_expected_chunks(case, run, world_dir, request):
    if "/pandoc-" in case and not shutil.which("pandoc"):
        pytest.skip("pandoc is not installed")
    folder = CASES / case
    options = (folder / "options").read_text("utf-8").split() if (folder / "options").exists() else []
    outcome = run("import", folder / "input", "--no-ocr", "--json", *options)
    assert outcome.status == 0, outcome.out + outcome.err
    found = shown(world_dir, outcome.json["items"])
    if request.config.getoption("--renew"):
        (folder / "expected.yaml").write_bytes(found.encode())
    assert found == (folder / "expected.yaml").read_text("utf-8")
