"""The claims on record for a new chunk are those of the chunk as it was written."""

from pathlib import Path

import pytest

from lorefold.changes.ledger.claims import FACTS, PASSAGES
from lorefold.changes.ledger.ledger import Ledger

SAMPLES = Path(__file__).parents[3] / "sample_imports"
HAND_WRITTEN = """schema: 1
type: location
name: Wickford
slug: wickford-village
summary: A village.
tags: [village]
passages:
  - text: Its eels go to [[saltmere-port#market]] and to [[highgarth-fort|]].
"""


def assert_claims_hold(store):
    ledger = Ledger(store)
    sole = [(card, entries[0]) for card in store.catalog if len(entries := ledger.on(card.slug)) == 1]
    assert sole
    for card, entry in sole:
        recorded = {key: mark for key, mark in entry.claims.items() if key.startswith(("fact:", "passage:"))}
        chunk = store.chunk(card.slug)
        assert recorded == FACTS.claims(chunk) | PASSAGES.claims(chunk), card.slug


@pytest.mark.parametrize(
    "files",
    [
        {"Wickford-village.location.yaml": HAND_WRITTEN},
        {"NPCs/Ada Pike.md": "---\nlocation: '[Dun](missing.md)'\n---\nAda Pike is a ferrywoman."},
        {"towns.csv": "Name,Kind,Ruler\nWickford,village,Ada Pike\n", "NPCs/Ada Pike.md": "Ada Pike is a reeve."},
    ],
)
def test_resolving_links_leaves_the_claims_true(campaign, files):
    campaign.write(files).load()
    assert_claims_hold(campaign.store)


def test_the_claims_of_every_sample_are_true(campaign):
    campaign.run("import", SAMPLES)
    assert_claims_hold(campaign.store)
