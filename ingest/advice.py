"""What deserves a look after an import, and the command that shows each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from lorefold.changes.plan import Plan
from lorefold.world.text import count_of

_REVIEWS = {
    "type": "doubtful type",
    "duplicate": "likely twin",
    "conflict": "clashing value",
    "candidate": "name held back",
}
_PLURALS = {"name held back": "names held back"}
_MANY_CHUNKS = 30
_FEWEST_ITEMS = 4
_MOST_FILES = 2


def advice(plan: Plan) -> Iterator[tuple[str, str]]:
    for kind, count in Counter(review.kind for review in plan.reviews).most_common():
        noun = _REVIEWS.get(kind, f"{kind} review")
        yield count_of(count, noun, _PLURALS.get(noun, "")), f"lorefold review --kind {kind}"
    if thin := sum(chunk.stub and not (chunk.facts or chunk.passages) for chunk in plan.created):
        yield f"{count_of(thin, 'stub')} with no text", "lorefold recall --stubs --limit 50"
    # One file of many that gives a large share of the world is often a rule book or a table of random names.
    given = Counter(chunk.sources[0] for chunk in plan.created if chunk.sources and not chunk.subject)
    for citation, count in given.most_common(_MOST_FILES if len(given) >= _FEWEST_ITEMS else 0):
        if count >= max(_MANY_CHUNKS, given.total() / 5):
            yield f"{count:,} chunks from one file", f'lorefold recall --source "{citation}" --limit 50'
