"""Fits the weights by which mentioned names are taken for things. `titles.py` fits those of titles in the same way.

    uv run --group train python -m training.things CAMPAIGNS... [--texts PATH...]

Each campaign is read as an import reads it: as one document, as its session notes, and some of its notes alone. Each
name that was weighed and has a label in `things_labels.txt` is an example. The figures are those of five folds by
author.
"""

from __future__ import annotations

import argparse
import re
import tempfile
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import numpy as np
import wordfreq
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from lorefold.decide.decision import Decision, Feature
from lorefold.decide.lexicon import Lexicon, world_lexicon
from lorefold.decide.scoring import BIAS, Scorer
from lorefold.decide.things.mentions import MentionScorer, Usage
from lorefold.decide.things.thresholds import Wariness
from lorefold.decide.things.titles import with_siblings
from lorefold.decide.things.word_weights import ITS_WORDS, head_and_others
from lorefold.ingest.pipeline import survey
from lorefold.ingest.request import Request
from lorefold.world.digest import digest
from lorefold.world.names import name_key
from lorefold.world.profile import Profile
from lorefold.world.store import Store
from training.campaigns import FOLDS, Campaign, campaigns_in, write_notes
from training.encoder import word_vectors

LABELS = Path(__file__).with_name("things_labels.txt")
OUT = Path(__file__).parent.parent / "decide"
_NOTES_ALONE = 12  # of each campaign
_TITLED_LINE = re.compile(r"^(?:#+ |(?:[-*] )?\*\*)", re.M)
_COMMON_WORDS = 20_000
_OF_SIBLINGS = ("siblings_are_things", "siblings_are_topics", "one_of_many_headings")
_STEP = 0.25  # of a word's weight
BUILT_IN = Store(Path("no world"), Profile("Training"))


@dataclass
class Example:
    text: str
    features: list[Feature]
    lexicon: Lexicon

    @property
    def words(self) -> tuple[str, list[str]]:
        quote = next((feature.quote for feature in self.features if feature.name == ITS_WORDS), "")
        return head_and_others(quote.split(), self.lexicon)


@dataclass
class Run:
    """Examples that were weighed together."""

    question: str
    author: str
    examples: list[Example]


def label_key(within: str, text: str) -> str:
    """A digest, so that no campaign's names are copied here. A title's label holds only within its author's notes."""
    return digest(f"{within} {name_key(text)}", 8)


def mention_run(author: str, scorer: MentionScorer, name: Usage) -> Run:
    examples = [] if scorer.ruling(name) else [Example(name.key, scorer.features(name), name.words.lexicon)]
    return Run("mention", author, examples)


def runs_of(campaign: Campaign) -> list[Run]:
    forms = campaign.forms()
    titled = (note for note in campaign.notes if len(_TITLED_LINE.findall(note.text)) >= 3)
    alone = sorted(titled, key=lambda note: (bool(note.types), digest(note.path, 8)))[:_NOTES_ALONE]
    sources = [forms["bible"], forms["recaps"], *({f"{note.name}.md": note.unlinked} for note in alone)]
    with tempfile.TemporaryDirectory() as scratch:
        folders = [write_notes(Path(scratch, str(at), "input"), files) for at, files in enumerate(sources) if files]
        return runs_in(campaign.author, folders)


def runs_in(author: str, inputs: list[Path]) -> list[Run]:
    runs: list[Run] = []
    judge_name = MentionScorer.judge

    def on_name(scorer: MentionScorer, name: Usage, wariness: Wariness) -> Decision[bool]:
        runs.append(mention_run(author, scorer, name))
        return judge_name(scorer, name, wariness)

    with patch.object(MentionScorer, "judge", on_name):
        survey(BUILT_IN, inputs, Request())
    return runs


class Fit:
    """One question's weights: first those of words, from their vectors, and then those of features."""

    def __init__(self, question: str, runs: list[Run], labels: dict[str, bool], vectors: dict[str, np.ndarray]) -> None:
        self.question, self.vectors = question, vectors
        self.runs = [run for run in runs if run.question == question]
        self.labels = {
            id(example): labels[key]
            for run in self.runs
            for example in run.examples
            if (key := label_key(run.author if question == "title" else question, example.text)) in labels
        }
        self.runs = [run for run in self.runs if any(id(example) in self.labels for example in run.examples)]
        authors = sorted({run.author for run in self.runs}, key=lambda author: digest(author, 8))
        self.fold = {author: at % FOLDS for at, author in enumerate(authors)}

    def without(self, fold: int) -> list[Run]:
        return [run for run in self.runs if self.fold[run.author] != fold]

    def word_model(self, runs: list[Run]) -> np.ndarray:
        """The direction of heads, and that of other words. The vocabulary's own lists are examples too."""
        seen = {(run.author, e.text): e for run in runs for e in run.examples if id(e) in self.labels}
        rows = [(example.words, self.labels[id(example)]) for example in seen.values()]
        rows += [((word, []), is_thing) for word, is_thing in _listed_words(self.question)]
        pairs = [(vector, label) for words, label in rows if (vector := self._vector(*words)).any()]
        model = LogisticRegression(C=1.5, fit_intercept=False, class_weight="balanced", max_iter=500)
        return model.fit([vector for vector, _ in pairs], [label for _, label in pairs]).coef_[0]

    def weigh_words(self) -> None:
        """Each example's words get their worth from a model that did not see its author."""
        for fold in range(FOLDS):
            direction = self.word_model(self.without(fold))
            for example in (e for run in self.runs if self.fold[run.author] == fold for e in run.examples):
                value = float(direction @ self._vector(*example.words))
                example.features = [f._replace(value=value) if f.name == ITS_WORDS else f for f in example.features]

    def scorer(self, runs: list[Run]) -> Scorer:
        """What siblings say depends on the weights, so these are fitted a few times over."""
        scorer = Scorer({})
        for _ in range(3 if self.question == "title" else 1):
            rows = list(self.rows(runs, scorer))
            if self.question == "title":
                # Things and topics often stand side by side, so each title is also judged without its siblings.
                rows += [(*row[:2], [f for f in row[2] if f.name not in _OF_SIBLINGS], row[3]) for row in rows]
            # A label that an author repeats is one example, and no author outweighs the others by sheer length.
            repeats = Counter((author, text) for author, text, _, _ in rows)
            sizes = Counter(author for author, _ in repeats)
            shares = [
                min(1.0, (100 / sizes[author]) ** 0.5) / repeats[author, text] ** 0.7 for author, text, _, _ in rows
            ]
            columns = DictVectorizer(sparse=False)
            table = columns.fit_transform([{f.name: float(f.value) for f in features} for _, _, features, _ in rows])
            model = LogisticRegression(C=1.0, max_iter=500).fit(table, [label for *_, label in rows], shares)
            weights = {BIAS: model.intercept_[0], **dict(zip(columns.feature_names_, model.coef_[0], strict=True))}
            scorer = Scorer({name: round(float(weight), 2) for name, weight in weights.items()})
        return scorer

    def rows(self, runs: list[Run], scorer: Scorer) -> Iterator[tuple[str, str, list[Feature], bool]]:
        for run in runs:
            own = [example.features for example in run.examples]
            whole = with_siblings(own, scorer) if self.question == "title" else own
            for example, features in zip(run.examples, whole, strict=True):
                if id(example) in self.labels:
                    yield run.author, example.text, features, self.labels[id(example)]

    def figures(self) -> str:
        outcomes = {}
        for fold in range(FOLDS):
            scorer = self.scorer(self.without(fold))
            held_out = [run for run in self.runs if self.fold[run.author] == fold]
            for author, text, features, label in self.rows(held_out, scorer):
                outcomes[author, text] = label, scorer.score(features) > 0
        count = Counter(outcomes.values())
        right = count[True, True]
        return (
            f"{self.question}: {len(outcomes)} examples by {len(self.fold)} authors;"
            f" found {right / (right + count[True, False]):.3f}, precise {right / (right + count[False, True]):.3f}"
        )

    def word_tables(self) -> Iterator[str]:
        for part, direction in zip(("head", "other"), np.split(self.word_model(self.runs), 2), strict=True):
            by_weight = defaultdict(list)
            for word, vector in self.vectors.items():
                by_weight[round(float(direction @ vector) / _STEP) * _STEP].append(word)
            yield f"{part}:"
            for weight in sorted(weight for weight in by_weight if abs(weight) > _STEP):
                lines = textwrap.wrap(" ".join(sorted(by_weight[weight])), 116)
                yield "\n    ".join([f'  "{weight}": >-', *lines])

    def _vector(self, head: str, others: Sequence[str]) -> np.ndarray:
        nothing = np.zeros(384, np.float32)
        rest = sum((self.vectors.get(word, nothing) for word in others), nothing) / max(1, len(others))
        return np.concatenate([self.vectors.get(head, nothing), rest])


def _listed_words(question: str) -> Iterator[tuple[str, bool]]:
    lexicon = world_lexicon(BUILT_IN)
    lists = ("topics", "essay_words", "attribute_labels") if question == "title" else ("not_names", "game_terms")
    yield from ((word, False) for name in lists for word in sorted(lexicon.words(name)))
    for word in _common_words() if question == "title" else ():
        if (kind := lexicon.word(word)) and kind.tag and not kind.plural and kind.type != "lore":
            yield word, True


def _common_words() -> list[str]:
    return [word for word in wordfreq.top_n_list("en", 3 * _COMMON_WORDS) if re.fullmatch("[a-z]+", word)][
        :_COMMON_WORDS
    ]


def word_cases(campaigns: Iterable[Campaign]) -> Iterator[str]:
    """The words that several authors write in small letters within a sentence, and those that they never do."""
    small, capital = Counter[str](), Counter[str]()
    for campaign in campaigns:
        text = "\n".join(note.text for note in campaign.notes)
        if text.count(" the ") > len(text) / 400:
            counts = Counter(re.findall(r"(?<=[a-z] )[A-Za-z][a-z]{2,}\b(?![-'’])", text))
            small.update(word for word in counts if word.islower() and counts[word] * 3 >= counts[word.title()])
            capital.update(word.lower() for word in counts if counts[word] > 3 * counts[word.lower()])
    zipf = {word: wordfreq.zipf_frequency(word, "en") for word in small | capital}
    cases = {
        "small": [word for word in small if small[word] >= max(2, capital[word]) and 0 < zipf[word] < 5],
        "capital": [word for word in capital if capital[word] >= 2 + 5 * small[word] and zipf[word] > 3.5],
    }
    wrapped = ([f"{case}: >-", *textwrap.wrap(" ".join(sorted(words)), 118)] for case, words in cases.items())
    return map("\n  ".join, wrapped)


def labels_in(file: Path) -> dict[str, bool]:
    lines = (line.split() for line in file.read_text(encoding="utf-8").splitlines() if not line.startswith("#"))
    return {key: answer == "yes" for answer, *keys in lines for key in keys}


def train(question: str, runs: list[Run], labels: dict[str, bool], cache: Path, out: Path) -> None:
    vectors = word_vectors(_common_words(), cache)
    fit = Fit(question, runs, labels, dict(zip(_common_words(), vectors - vectors.mean(axis=0), strict=True)))
    fit.weigh_words()
    print(fit.figures())
    weights = fit.scorer(fit.runs).weights
    _write(out / f"things/{question}_weights.yaml", (f"{name}: {weight}" for name, weight in weights.items()))
    _write(out / f"things/{question}_words.yaml", fit.word_tables())


def _write(file: Path, lines: Iterable[str]) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("\n".join(["# A trainer in `training/` writes this file.", *lines, ""]), "utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("campaigns", nargs="+", type=Path, help="folders that hold filed campaigns")
    parser.add_argument("--texts", nargs="+", type=Path, default=[], help="more files or folders, one author each")
    parser.add_argument("--out", type=Path, default=OUT, help="the folder to write into, in place of decide/")
    parser.add_argument("--cache", type=Path, help="a folder that keeps word vectors between runs")
    parser.add_argument("--cases", action="store_true", help="only write which words authors give a capital")
    args = parser.parse_args()
    campaigns = [each for folder in args.campaigns for each in campaigns_in(folder, world_lexicon(BUILT_IN))]
    if args.cases:
        _write(args.out / "words/cases.yaml", word_cases(campaigns))
        return
    runs = [run for campaign in campaigns for run in runs_of(campaign)]
    runs += [run for at, path in enumerate(args.texts) for run in runs_in(f"text {at}", [path])]
    with tempfile.TemporaryDirectory() as scratch, threadpool_limits(1):
        train("mention", runs, labels_in(LABELS), args.cache or Path(scratch), args.out)


if __name__ == "__main__":
    main()
