import pytest


@pytest.fixture
def items(run, tmp_path, write_files):
    """items({path: content}) imports the files, and returns what became of each."""

    def items(files):
        outcome = run("import", write_files(tmp_path / "input", files), "--json")
        return {item["path"]: item for item in outcome.json["items"]}

    return items


@pytest.fixture
def told():
    """told(chunk, secret=False) -> all that the chunk says in public, or in secret"""

    def told(chunk, secret=False):
        parts = [part.text for part in (*chunk.facts, *chunk.passages) if (part.secret or chunk.secret) == secret]
        return "\n".join([chunk.summary] * (chunk.secret == secret) + parts)

    return told
