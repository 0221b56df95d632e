"""Trains the weights that tell hearsay from fact, and prints how they do on authors whom they have not seen.

uv run --group train python -m training.train_hearsay CAMPAIGNS...
"""

from __future__ import annotations

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from lorefold.decide.hearsay import WEIGHTS, cue_features
from lorefold.decide.lexicon import Lexicon, built_in_packs
from lorefold.decide.scoring import BIAS
from lorefold.world.digest import digest
from lorefold.world.templates.template_files import core_types
from lorefold.world.text import sentences
from training.campaigns import FOLDS, campaigns_in, fold_of

_HERE = Path(__file__).parent
_FRAME_SCALE = 5  # so that one general weight explains what it can, before the many particular ones
_LEAST_WEIGHT = 0.08


def labelled_sentences(folders: list[Path], lexicon: Lexicon) -> Iterator[tuple[str, str, bool]]:
    """Each with its author, and whether it is hearsay."""
    labels = dict(line.split() for line in _lines("hearsay_labels.txt"))
    for campaign in (campaign for folder in folders for campaign in campaigns_in(folder, lexicon)):
        for line in (line for note in campaign.notes for line in note.unlinked.split("\n")):
            for sentence in sentences(re.sub(r"[*_`]", "", line).lstrip("->#0123456789. \t")):
                if label := labels.pop(digest(sentence, 10), ""):
                    yield campaign.author, sentence, label == "hearsay"
    label = ""
    for line in _lines("hearsay_examples.txt"):
        if line.startswith("["):
            label = line
        else:
            yield "", line, label == "[hearsay]"


def _lines(name: str) -> list[str]:
    return [line for line in (_HERE / name).read_text(encoding="utf-8").splitlines() if line and line[0] != "#"]


def fit(rows: pd.DataFrame) -> dict[str, float]:
    counter = CountVectorizer(analyzer=list, min_df=2)
    model = LogisticRegression(C=0.1, class_weight={True: 2, False: 1}, max_iter=500)
    counts = counter.fit_transform(rows.features)
    names = counter.get_feature_names_out()
    scales = 1 + (_FRAME_SCALE - 1) * (names == "likely_frame")
    model.fit(counts.multiply(scales), rows.hearsay, 1 + (rows.author == ""))  # clear cases count twice
    weights = {BIAS: model.intercept_[0], **dict(zip(names, model.coef_[0] * scales, strict=True))}
    return {name: round(float(weight), 2) for name, weight in weights.items() if abs(weight) >= _LEAST_WEIGHT}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("campaigns", nargs="+", type=Path, help="folders that hold the campaigns that were labelled")
    parser.add_argument("--out", type=Path, default=_HERE.parent / "decide" / WEIGHTS.name)
    args = parser.parse_args()
    lexicon = Lexicon(built_in_packs(), core_types())
    rows = pd.DataFrame(labelled_sentences(args.campaigns, lexicon), columns=["author", "sentence", "hearsay"])
    rows["features"] = [
        [feature.name for feature in cue_features(re.findall(r"\w+|,", sentence.lower()), "?" in sentence, lexicon)]
        for sentence in rows.sentence
    ]
    folds = rows.author.str.lower().map(fold_of)
    framed = rows.sentence.map(lambda sentence: "according to" in sentence.lower())
    rows["marked"] = framed
    for fold in range(FOLDS):
        weights = fit(rows[(folds != fold) & ~framed])
        scores = rows.features.map(lambda names, own=weights: sum(own.get(name, 0) for name in (BIAS, *names)))
        rows["marked"] |= (folds == fold) & (scores > 0)
    lines = [f"{name}: {weight}\n" for name, weight in fit(rows[~framed]).items()]
    args.out.write_bytes("".join(["# Written by training/train_hearsay.py: log-odds of hearsay.\n", *lines]).encode())
    if len(seen := rows[folds >= 0]):
        found, right = seen.marked[seen.hearsay].mean(), seen.hearsay[seen.marked].mean()
        print(f"{len(seen)} sentences: {found:.2f} of the hearsay is marked, and {right:.2f} of the marks are right")


if __name__ == "__main__":
    main()
