"""Trains the type model, and prints how it does on authors whom it has not seen.

    uv run --group train python -m training.train_types CAMPAIGNS...

Nothing in it is random: the same campaigns give the same table.
"""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from lorefold.decide.lexicon import Lexicon, built_in_packs
from lorefold.world.templates.template_files import core_types
from training.campaigns import FOLDS, campaigns_in, fold_of
from training.type_fit import Design
from training.type_rows import cases_of, written_examples
from training.word_codes import common_words, word_codes

_MOST_UNLABELLED = 80  # notes of one campaign; they only give mentions, and take time to read
_SHIPPED = Path(__file__).parent.parent / "decide" / "kinds" / "weights.txt"


def design_for(folders: list[Path], cache: Path) -> Design:
    lexicon = Lexicon(built_in_packs(), core_types())
    types = [type_id for type_id in lexicon.types if type_id != "map"]
    campaigns = [campaign for folder in folders for campaign in campaigns_in(folder, lexicon, _MOST_UNLABELLED)]
    words = common_words(campaigns, lexicon)
    codes = word_codes(words, types, lexicon, cache)
    cases = [case for campaign in campaigns for case in cases_of(campaign, lexicon, set(words), cache)]
    return Design([*cases, written_examples(lexicon)], types, words, codes, lexicon)


def train(design: Design, out: Path, fold_tables: Path | None) -> pd.DataFrame:
    """Writes the table, and returns each labelled thing's guess by a model that never saw its author."""
    folds = np.array(list(map(fold_of, design.authors)))
    fitted = [design.fit(folds != fold) for fold in range(FOLDS)]
    alone = np.zeros_like(design.right)
    for fold, weights in enumerate(fitted):
        alone[folds == fold] = design.scores(weights, folds == fold)
    with_peers = design.with_peers(alone)
    scores, confidence = np.zeros_like(alone), np.zeros(len(alone))
    for fold, weights in enumerate(fitted):
        own = folds == fold
        trust = design.fit_trust(with_peers, ~own)
        calibration = design.calibrate(with_peers @ trust, ~own)
        scores[own] = with_peers[own] @ trust
        confidence[own] = np.polyval(calibration, design.chances(scores[own]))
        if fold_tables:
            (fold_tables / f"{fold}.txt").write_bytes(design.table(weights, trust, calibration).encode())
    everyone = np.ones(len(folds), bool)
    trust, calibration = design.fit_trust(with_peers, everyone), design.calibrate(scores, everyone)
    out.write_bytes(design.table(design.fit(everyone), trust, calibration).encode())
    rows, best = np.arange(len(scores)), scores.argmax(axis=1)
    guesses = {
        "author": design.authors,
        "form": design.forms,
        "name": [thing.subject.names[0] for thing in design.things],
        "filed": np.array(design.types)[design.right.argmax(axis=1)],
        "guess": np.array(design.types)[best],
        "confidence": confidence,
        "right": np.where(design.is_filed, design.right[rows, best], design.fits[rows, best]),
        "weight": design.weights,
        "is_filed": design.is_filed,
    }
    return pd.DataFrame(guesses).query(
        "weight > 0 and author != '' and form != 'name' and (is_filed or form == 'whole')"
    )


def report(guesses: pd.DataFrame) -> str:
    def means(by: object) -> pd.DataFrame:
        weighed = guesses[["right", "confidence"]].mul(guesses.weight, axis=0).assign(weight=guesses.weight)
        sums = weighed.groupby(by).sum()
        return sums.div(sums.weight, axis=0).assign(weight=sums.weight)

    bands = means((guesses.confidence * 10).astype(int) / 10)
    error = np.average((bands.right - bands.confidence).abs(), weights=bands.weight)
    tables = (table.round(3).to_string() for table in (means(guesses.form), means(guesses.filed), bands))
    return "\n\n".join([*tables, f"calibration error {error:.3f}"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("campaigns", nargs="+", type=Path, help="folders that hold filed campaigns")
    parser.add_argument("--out", type=Path, default=_SHIPPED, help="where to write the table")
    parser.add_argument("--cache", type=Path, help="a folder that keeps word vectors and what was read, between runs")
    parser.add_argument("--folds", type=Path, help="a folder for each fold's own table, and for the guesses")
    args = parser.parse_args()
    if args.folds:
        args.folds.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, threadpool_limits(1):
        guesses = train(design_for(args.campaigns, args.cache or Path(scratch)), args.out, args.folds)
    if args.folds:
        guesses.to_csv(args.folds / "guesses.csv", index=False)
    print(report(guesses))


if __name__ == "__main__":
    main()
