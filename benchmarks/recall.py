"""Measures recall against plain BM25, on worlds imported from the corpus.

    python benchmarks/recall.py [--corpus ../shared/corpus] [--keep FOLDER] [-v]

A question is answered if its owning chunk, or a cluster split off from that chunk, is among the first three results.
Recall has been adjusted with all these questions in view. The figures say nothing of new worlds.
"""

from __future__ import annotations

import argparse
import sqlite3
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from lorefold.views.audience.audience import Audience, audience_of
from lorefold.views.recall import recall
from lorefold.views.statements import statements_of
from lorefold.world.names import name_key, words_of
from lorefold.world.store import Store
from lorefold.world.yaml.read import load_yaml

HERE = Path(__file__).parent
TOP = 3

Search = Callable[[str], list[str]]


def open_world(corpus: Path, case: str, folder: Path) -> Audience:
    world = folder / case.rpartition("/")[2]
    if not world.exists():
        command = ["import", str(corpus / case / "input"), "-w", str(world), "--keep-stats"]
        subprocess.run([sys.executable, "-m", "lorefold", *command], check=True, capture_output=True)
    return audience_of(Store(world))


def by_recall(audience: Audience) -> Search:
    return lambda question: [hit.slug for hit in recall(audience, question, limit=TOP).results]


def by_bm25(audience: Audience) -> Search:
    """SQLite's BM25 with Porter stemming, over the same names and sentences that recall has."""
    database = sqlite3.connect(":memory:")
    database.execute("CREATE VIRTUAL TABLE chunks USING fts5(slug UNINDEXED, text, tokenize = 'porter unicode61')")
    for chunk in audience.chunks():
        texts = [chunk.name, *(alias.name for alias in chunk.aliases), *chunk.tags]
        texts += [statement.text for statement in statements_of(audience, chunk)]
        database.execute("INSERT INTO chunks VALUES (?, ?)", (chunk.slug, "\n".join(texts)))

    def search(question: str) -> list[str]:
        query = " OR ".join(f'"{word}"' for word in words_of(question.replace("'", " ")))
        return [slug for (slug,) in database.execute("SELECT slug FROM chunks(?) ORDER BY rank LIMIT ?", (query, TOP))]

    return search


def owners_of(audience: Audience, names: list[str]) -> set[str]:
    named = {card.slug for name in names for card in audience.store.catalog.by_name.get(name_key(name), [])}
    return named | {slug for slug, card in audience.cards.items() if card.subject in named}


def measure(audience: Audience, questions: dict[str, str | list[str]], verbose: bool) -> dict[str, Counter[str]]:
    tallies: dict[str, Counter[str]] = {}
    for system, search in (("recall", by_recall(audience)), ("BM25", by_bm25(audience))):
        tally = tallies[system] = Counter()
        for question, names in questions.items():
            owners = owners_of(audience, [names] if isinstance(names, str) else names)
            found = search(question)
            right = not owners.isdisjoint(found) if names else not found
            if names:
                tally.update(asked=1, top=right, first=bool(found) and found[0] in owners, refused=not found)
            else:
                tally.update(absent=1, called_absent=right)
            if verbose and not right and system == "recall":
                print(
                    f"  {question} -> {found}; wanted {names or 'nothing'}"
                    + " (no such chunk)" * bool(names and not owners)
                )
    return tallies


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures recall against plain BM25.")
    parser.add_argument("--corpus", type=Path, default=HERE.parent.parent / "shared" / "corpus")
    parser.add_argument("--keep", type=Path, help="keep the worlds in this folder, and use any that are there")
    parser.add_argument("-v", "--verbose", action="store_true", help="list recall's misses")
    args = parser.parse_args()
    cases = load_yaml((HERE / "recall_questions.yaml").read_text(encoding="utf-8"))
    totals: dict[str, Counter[str]] = {}
    with tempfile.TemporaryDirectory() as scratch:
        for case, questions in cases.items():
            audience = open_world(args.corpus, case, args.keep or Path(scratch))
            for system, tally in measure(audience, questions, args.verbose).items():
                totals.setdefault(system, Counter()).update(tally)
    print("| system | owner in top 3 | owner first | wrongly called absent | absent called absent |")
    print("|---|---|---|---|---|")
    for system, tally in totals.items():
        shares = [(tally[part], tally["asked"]) for part in ("top", "first", "refused")]
        shares.append((tally["called_absent"], tally["absent"]))
        print(f"| {system} | " + " | ".join(f"{n / of:.2f} ({n}/{of})" for n, of in shares) + " |")


if __name__ == "__main__":
    main()
