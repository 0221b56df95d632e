"""Fits the weights that tell notes about the game from notes about the world, and prints figures by author.

uv run --group train python -m training.notes CAMPAIGNS... --filed CAMPAIGNS... [--cache FOLDER]
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from lorefold.decide.scoring import BIAS
from lorefold.decide.things.notes import BAR, READ, WEIGHTS, Note, features
from lorefold.world.names import name_key
from training.campaigns import FOLDS, Campaign, campaigns_in, fold_of
from training.imported import LEXICON, Imported, imported_campaigns
from training.labels import label_key, read_labels

_FEWEST_AUTHORS = 4  # of a feature; fewer would let in one campaign's own words
_MANY = 12  # notes; an author who has more of one kind counts for less with each
_LEAST_WEIGHT = 0.03


def note_key(author: str, note: Note) -> str:
    return label_key(author, note.item, name_key(note.name))


def unfiled_things(campaign: Campaign) -> Iterator[Note]:
    """Notes that their author filed as things, as they would be in one flat folder."""
    for note in campaign.notes:
        if note.types and "lore" not in note.types:
            yield Note(note.name, f"{note.name}.md", note.unfiled[:READ], has_properties=False)


def train(campaigns: list[Imported], filed: list[Campaign], out: Path) -> None:
    labels = read_labels("note_labels.txt")
    notes = [
        (campaign.author, note, label == "yes")
        for campaign in campaigns
        for note in campaign.notes
        if (label := labels.get(note_key(campaign.author, note)))
    ]
    as_they_lie, about_the_game = len(notes), {(author, note.name) for author, note, answer in notes if answer}
    things = ((campaign.author.lower(), note) for campaign in filed for note in unfiled_things(campaign))
    notes += [(author, note, False) for author, note in things if (author, note.name) not in about_the_game]
    rows = [
        (author, {f.name: float(f.value) for f in features(note, LEXICON) if f.value}, answer)
        for author, note, answer in notes
    ]
    authors = Counter(name for _, name in {(author, name) for author, seen, _ in rows for name in seen})
    columns = DictVectorizer()
    table = columns.fit_transform(
        {n: v for n, v in seen.items() if authors[n] >= _FEWEST_AUTHORS} for _, seen, _ in rows
    )
    groups = [(author, answer, at < as_they_lie) for at, (author, _, answer) in enumerate(rows)]
    sizes = Counter(groups)
    shares = np.array([min(1.0, (_MANY / sizes[group]) ** 0.5) for group in groups])
    answers, folds = np.array([answer for *_, answer in rows]), np.array([fold_of(author) for author, *_ in rows])
    model, taken = LogisticRegression(C=1.0, max_iter=500), np.zeros(len(rows), bool)
    for is_held in (folds == fold for fold in range(FOLDS)):
        model.fit(table[~is_held], answers[~is_held], shares[~is_held])
        taken[is_held] = model.decision_function(table[is_held]) > BAR
    lost, taken[as_they_lie:] = taken[as_they_lie:].mean(), False
    right = shares[taken & answers].sum()
    print(
        f"{as_they_lie} notes by {len({campaign.author for campaign in campaigns})} authors:"
        f" {right / shares[answers].sum():.2f} of those about the game are gathered,"
        f" and {right / shares[taken].sum():.2f} of the gathered ones should be."
        f" Of {len(rows) - as_they_lie} things with no folder, {lost:.3f} are gathered."
    )
    model.fit(table, answers, shares)
    weights = {BIAS: model.intercept_[0], **dict(zip(columns.feature_names_, model.coef_[0], strict=True))}
    lines = [f"{name}: {weight:.2f}" for name, weight in weights.items() if abs(weight) >= _LEAST_WEIGHT]
    out.write_text("\n".join(["# `training/notes.py` writes this file.", *lines, ""]), "utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("campaigns", nargs="+", type=Path, help="folders that hold a folder for each campaign")
    parser.add_argument("--filed", nargs="+", type=Path, default=[], help="folders that hold filed campaigns")
    parser.add_argument("--out", type=Path, default=Path(__file__).parent.parent / "decide/things" / WEIGHTS.name)
    parser.add_argument("--cache", type=Path, help="a folder that keeps what was read between runs")
    args = parser.parse_args()
    with threadpool_limits(1):
        filed = [campaign for folder in args.filed for campaign in campaigns_in(folder, LEXICON)]
        train(imported_campaigns(args.campaigns, args.cache), filed, args.out)


if __name__ == "__main__":
    main()
