"""Fits the weights by which summaries and facts are chosen, and prints how they do on authors they have not seen.

uv run --group train python -m training.sentences CAMPAIGNS... [--cache FOLDER]
"""

from __future__ import annotations

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score
from threadpoolctl import threadpool_limits
from wordfreq import zipf_frequency

from lorefold.decide.sentences.signs import Signs
from lorefold.decide.sentences.statement import Statement
from lorefold.decide.sentences.topic import Topic
from lorefold.decide.sentences.worth import PROPERTY, TABLE, UNIT, Worth, may_be_said
from lorefold.mappers.facts import SOUND, needs_heading
from lorefold.mappers.refs import refs_in
from lorefold.mappers.statements import statements_of
from lorefold.world.chunk import Passage
from lorefold.world.names import name_key
from training.campaigns import FOLDS, fold_of
from training.imported import LEXICON, Imported, imported_campaigns
from training.labels import label_key, read_labels

_GRADES = ("defines", "matters", "stands")  # each holds of the grades before it too
_FEWEST_AUTHORS = 6  # of a sign; fewer would let in one campaign's own words
_LEAST_WEIGHT = 4


class Row(NamedTuple):
    author: str
    statement: Statement
    topic: Topic
    position: int
    grade: int


def rows_of(campaign: Imported, labels: Mapping[str, str]) -> Iterator[Row]:
    seen = set()
    for statement, topic, position in _sentences(campaign):
        key = label_key(name_key(topic.names[0]), statement.text)
        if (label := labels.get(key)) and key not in seen and may_be_said(statement, topic):
            seen.add(key)
            label = "stands" if label == "headed" and needs_heading(statement, LEXICON) else label
            yield Row(campaign.author, statement, topic, position, (*_GRADES, label).index(label))


def _sentences(campaign: Imported) -> Iterator[tuple[Statement, Topic, int]]:
    """Each, for the thing whose text it is in, and for each other thing that it links to."""
    for text in campaign.texts:
        own = Topic(text.names, LEXICON, text.type)
        yield from ((each, own, at) for at, each in enumerate(statements_of(text.passages, LEXICON)))
        for fact in text.properties:
            yield from ((each, own, PROPERTY) for each in statements_of([Passage(fact)], LEXICON)[:1])
        for passage in (passage for passage in text.passages if "[[" in passage.text):
            statements = statements_of([passage], LEXICON)
            for ref in (ref for ref in dict.fromkeys(refs_in(passage.text)) if ref.ways):
                name = ref.ways[0][1].rpartition("/")[2]
                other = Topic([name, ref.words], LEXICON, campaign.types.get(name_key(name), ""), text.type)
                yield from ((each, other, 0) for each in statements if ref.words in each.text)


def common_words(campaigns: list[Imported]) -> set[str]:
    authors: Counter[str] = Counter()
    for campaign in campaigns:
        written = " ".join(passage.text for text in campaign.texts for passage in text.passages)
        authors.update(set(re.findall(r"(?<= )[a-z]+(?=[ .,])", written)))
    return {word for word, count in authors.items() if count >= _FEWEST_AUTHORS and zipf_frequency(word, "en")}


def fit(rows: list[Row], signs: list[list[str]], common: set[str]) -> dict[str, Worth]:
    authors = defaultdict(set)
    for row, own in zip(rows, signs, strict=True):
        for sign in own:
            authors[sign].add(row.author)
    shared = (sign for sign in authors if len(authors[sign]) >= _FEWEST_AUTHORS)
    known = sorted(sign for sign in shared if " " in sign or sign in common)
    table = CountVectorizer(analyzer=list, vocabulary=known).transform(signs)
    grades = np.array([row.grade for row in rows])
    model = LogisticRegression(C=0.1, fit_intercept=False, solver="liblinear", dual=True, random_state=0, max_iter=300)
    columns = [model.fit(table, grades <= grade).coef_[0] * UNIT for grade in range(len(_GRADES))]
    weights = {sign: Worth(*map(round, each)) for sign, *each in zip(known, *columns, strict=True)}
    return {sign: worth for sign, worth in weights.items() if max(map(abs, worth)) >= _LEAST_WEIGHT}


def figures(rows: list[Row], signs: list[list[str]], common: set[str]) -> Iterator[str]:
    scores = np.zeros((len(rows), len(_GRADES)))
    folds = np.array([fold_of(row.author) for row in rows])
    for fold in range(FOLDS):
        taught = np.flatnonzero(folds != fold)
        weights = fit([rows[at] for at in taught], [signs[at] for at in taught], common)
        for at in np.flatnonzero(folds == fold):
            scores[at] = np.sum([weights.get(sign, (0, 0, 0)) for sign in signs[at]], axis=0)
    grades = np.array([row.grade for row in rows])
    is_own = np.array([not row.topic.host for row in rows])
    for name, among in (("own text", is_own), ("mentions", ~is_own)):
        ranks = [average_precision_score(grades[among] <= at, scores[among, at]) for at in range(len(_GRADES))]
        is_sound, passes = grades[among] < len(_GRADES), scores[among, -1] >= SOUND
        yield (
            f"{name}: {among.sum()} sentences, of which {is_sound.mean():.2f} are sound; of those that pass"
            f" {is_sound[passes].mean():.2f} are, and they are {passes[is_sound].mean():.2f} of the sound ones;"
            f" average precision {', '.join(f'{each:.3f}' for each in ranks)}"
        )


def train(campaigns: list[Imported], out: Path, with_figures: bool = True) -> None:
    labels, common = read_labels("sentence_labels.txt"), common_words(campaigns)
    rows, reader = [row for campaign in campaigns for row in rows_of(campaign, labels)], Signs(LEXICON, common)
    weights = dict.fromkeys(common, Worth(0, 0, 0))
    for name, signs_of in (("English", reader.of), ("English, read as any language is", reader.in_any_language)):
        signs = [signs_of(row.statement, row.topic, row.position) for row in rows]
        weights |= fit(rows, signs, common)
        if with_figures:
            print(f"{name}, {len({row.author for row in rows})} authors", *figures(rows, signs, common), sep="\n  ")
    lines = ["\t".join(map(str, (sign, *weights[sign]))) for sign in sorted(weights)]
    out.write_text("\n".join(["# `training/sentences.py` writes this file.", *lines, ""]), "utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("campaigns", nargs="+", type=Path, help="folders that hold a folder for each campaign")
    parser.add_argument("--out", type=Path, default=Path(__file__).parent.parent / "decide/sentences" / TABLE.name)
    parser.add_argument("--cache", type=Path, help="a folder that keeps what was read between runs")
    args = parser.parse_args()
    with threadpool_limits(1):
        train(imported_campaigns(args.campaigns, args.cache), args.out)


if __name__ == "__main__":
    main()
