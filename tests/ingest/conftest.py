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
