import pytest

from lorefold.decide.lexicon import world_lexicon
from lorefold.ingest.annotate.annotate import annotate


@pytest.fixture
def annotated(make_world):
    """annotated(reading, tree) -> the reading, settled with the words of a new world"""

    def annotated(reading, tree):
        annotate(reading, tree, world_lexicon(make_world()))
        return reading

    return annotated


@pytest.fixture
def said():
    """said(chunks, secret) -> all the words of those chunks that are secret, or all that are not"""

    def said(chunks, secret):
        texts = []
        for chunk in chunks.values():
            own = [chunk.name, chunk.summary, *chunk.tags, *map(str, chunk.fields.values())]
            texts += own if chunk.secret == secret else []
            texts += [part.text for part in (*chunk.facts, *chunk.passages) if (chunk.secret or part.secret) == secret]
        return "\n".join(texts)

    return said


@pytest.fixture
def assert_hides(said):
    """assert_hides(chunks, hidden, shown): the first is kept and only as a secret, and the second is public"""

    def assert_hides(chunks, hidden, shown):
        assert hidden in said(chunks, True)
        assert hidden not in said(chunks, False)
        assert shown in said(chunks, False)

    return assert_hides


@pytest.fixture
def players_wiki(run, world_dir, tmp_path, snapshot):
    """Its bytes in lower case, where the players may see all that is not marked secret."""

    def players_wiki():
        profile = world_dir / "Ontology-Engine/World-Profile.yaml"
        profile.write_text(profile.read_text("utf-8").replace("players: revealed", "players: unmarked"), "utf-8")
        assert run("wiki", "--players", "--out", tmp_path / "wiki").status == 0
        return b"".join(snapshot(tmp_path / "wiki").values()).lower()

    return players_wiki
