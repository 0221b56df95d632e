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
