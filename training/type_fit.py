"""Fits the type model's weights, and writes them as the table that `decide/kinds/model.py` reads."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from lorefold.decide.kinds.features import Slots, slots_of
from lorefold.decide.kinds.guessing import Peers, chance_of, family_of, votes_of
from lorefold.decide.kinds.model import DIRECT_STEP, LARGEST, UNIT, ZERO, Vote
from lorefold.decide.lexicon import Lexicon
from training.regression import loss, minimise, softmax
from training.type_rows import Case
from training.word_codes import MEANINGS

_FEWEST_AUTHORS = 4  # who must use a word for it to get weights of its own, so that no campaign's names do
_WITHOUT_MEANING = {"usual_type": 2, "name_form": 3, "name_ending": 2.5, "mention_form": 2.4}
_DIRECT_SCALES = _WITHOUT_MEANING | {"before_mention": 1.5, "after_mention": 1.5}
_MEANING_SCALE, _NEARNESS_SCALE = 0.021, 0.04  # bring the codes to about the size of the other features
_MEANING_PENALTY, _DIRECT_PENALTY, _TIED_PENALTY = 28.0, 16.0, 0.3
# A slot's meanings are held back less where it names what the thing is, and more where its words only stand near.
_SLOT_SCALES = {
    **dict.fromkeys(("name_head", "name_start", "name_part", "defined_as", "said_to_be"), 1.7),
    **dict.fromkeys(("near_mention", "following_mention", "before_preposition"), 0.6),
}
_ROUNDS = 60
_CLUES = [
    *(f"{basis}_clue" for basis in ("description", "name", "fields", "context", "folder", "tag", "fallback")),
    "sentences_around_clue",
    "telling_sentence_clue",
    "well_known_name",
]
_PEERS = ["same_labels", "same_name_word", "listed_with", "same_tag", "filed_with"]
# Notes seldom give these without settling the type, so they take the trust that was learned for their nearest match.
_LIKE_CONTEXT = [f"{basis}_clue" for basis in ("declared", "system", "list", "heading")]
_ANSWERS_TRUST = 1.4  # campaigns hold no corrections; this did best on simulated ones


@dataclass
class Weights:
    meanings: np.ndarray  # for each slot and meaning, by type
    direct: np.ndarray  # for each slot and word that has its own, by type
    tied: np.ndarray  # for each slot, nearness to a type's kinds and to its topics; then one for each basis of clue


class Design:
    """Every thing whose type is to be guessed, as a row of numbers."""

    def __init__(
        self, cases: list[Case], types: list[str], words: list[str], codes: np.ndarray, lexicon: Lexicon
    ) -> None:
        self.cases, self.types, self.words, self.codes = cases, types, words, codes
        rows = [(case, thing) for case in cases for thing in case.things if not thing.known]
        self.things = [thing for _, thing in rows]
        self.authors = np.array([case.author for case, _ in rows])
        self.forms = np.array([case.form for case, _ in rows])
        self.is_filed = np.array([thing not in case.unfiled for case, thing in rows])
        answers = [case.answers.get(thing, ((), 0.0)) for case, thing in rows]
        self.right = np.array([[type_id in right for type_id in types] for right, _ in answers], np.float32)
        self.weights = np.array([weight for _, weight in answers], np.float32) * self.right.any(axis=1)
        self.fits = self.right @ np.array([[other in family_of(one) for other in types] for one in types]) > 0
        self._is_real = (self.weights > 0) & (self.authors != "") & (self.forms != "name")
        known = set(words)
        slots = [slots_of(thing.subject, thing.mentions, lexicon, known) for thing in self.things]
        counts, features = self._counts(slots)
        self.slots = sorted({slot for slot, _ in features} - _WITHOUT_MEANING.keys())
        coded = [self._coded(counts, features, slot) for slot in self.slots]
        self.meanings = np.hstack(
            [each[:, :MEANINGS] * _scale(slot) for slot, each in zip(self.slots, coded, strict=True)]
        )
        clues = self._tally((votes_of(thing, lexicon) for thing in self.things), _CLUES) / 3
        self.tied = np.dstack(
            [*(half * _NEARNESS_SCALE for each in coded for half in np.hsplit(each[:, MEANINGS:], 2)), clues]
        )
        taught = (self.authors == author for author in sorted(set(self.authors)))
        users = sum(counts[own & (self.weights > 0)].getnnz(axis=0) > 0 for own in taught)
        kept = np.flatnonzero(users >= _FEWEST_AUTHORS)
        self.features = [features[at] for at in kept]
        self.scales = np.array([_DIRECT_SCALES.get(slot, 1) for slot, _ in self.features], np.float32)
        self.direct = counts[:, kept] @ sparse.diags(self.scales)

    def _counts(self, rows: list[Slots]) -> tuple[sparse.csr_matrix, list[tuple[str, str]]]:
        columns: dict[tuple[str, str], int] = defaultdict(lambda: len(columns))
        cells: list[int] = []
        values: list[float] = []
        starts = [0]
        for slots in rows:
            for slot, words in slots.items():
                cells += [columns[slot, word] for word in words]
                values += [max(1, len(words)) ** -0.5] * len(words)
            starts.append(len(cells))
        return sparse.csr_matrix((np.array(values, np.float32), cells, starts)), list(columns)

    def _coded(self, counts: sparse.csr_matrix, features: list[tuple[str, str]], slot: str) -> np.ndarray:
        index = {word: at for at, word in enumerate(self.words)}
        pairs = [(at, index[word]) for at, (each, word) in enumerate(features) if each == slot and word in index]
        return counts[:, [at for at, _ in pairs]] @ self.codes[[at for _, at in pairs]]

    def _tally(self, votes: Iterable[Iterable[Vote]], bases: list[str]) -> np.ndarray:
        tally = np.zeros((len(self.things), len(self.types), len(bases)), np.float32)
        for row, own in enumerate(votes):
            for basis, type_id, value, _ in own:
                if basis in bases and type_id in self.types:
                    tally[row, self.types.index(type_id), bases.index(basis)] += value
        return tally

    def scores(self, weights: Weights, rows: np.ndarray) -> np.ndarray:
        return (
            self.meanings[rows] @ weights.meanings + self.direct[rows] @ weights.direct + self.tied[rows] @ weights.tied
        )

    def fit(self, rows: np.ndarray) -> Weights:
        rows = rows & (self.weights > 0)
        meanings, direct, right, counts = self.meanings[rows], self.direct[rows], self.right[rows], self.weights[rows]
        tied, width = self.tied[rows].reshape(-1, self.tied.shape[2]), len(self.types)
        sizes = [meanings.shape[1] * width, direct.shape[1] * width, tied.shape[1]]
        penalties = np.repeat(np.array([_MEANING_PENALTY, _DIRECT_PENALTY, _TIED_PENALTY], np.float32), sizes)

        def parts(point: np.ndarray) -> Weights:
            first, second, third = np.split(point, np.cumsum(sizes[:2]))
            return Weights(first.reshape(-1, width), second.reshape(-1, width), third)

        def cost(point: np.ndarray) -> tuple[float, np.ndarray]:
            own = parts(point)
            scores = meanings @ own.meanings + direct @ own.direct + (tied @ own.tied).reshape(-1, width)
            value, slope = loss(scores, right, counts)
            slopes = [(meanings.T @ slope).ravel(), (direct.T @ slope).ravel(), slope.ravel() @ tied]
            return value + penalties @ point**2 / 2, np.concatenate(slopes) + penalties * point

        return parts(minimise(cost, np.zeros(sum(sizes)), _ROUNDS))

    def with_peers(self, alone: np.ndarray) -> np.ndarray:
        """For each row and type: its own score as a stub or as an entry, then the votes of its peers."""
        scores = dict(zip(self.things, (alone * UNIT).astype(int).tolist(), strict=True))
        votes: list[list[Vote]] = []
        for case in self.cases:
            guessed = {thing: scores[thing] for thing in case.things if not thing.known}
            peers = Peers(case.things, guessed, self.types)
            votes += [list(peers.votes(thing)) if thing in case.answers else [] for thing in guessed]
        is_stub = np.array([[thing.stub] for thing in self.things])
        return np.dstack([alone * is_stub, alone * ~is_stub, self._tally(votes, _PEERS)]).astype(np.float32)

    def fit_trust(self, with_peers: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """From scores for authors whom the weights never saw, which makes the confidence honest."""
        rows = rows & self._is_real
        features, right, counts = with_peers[rows], self.right[rows], self.weights[rows]
        usual = np.array([1, 1] + [0] * len(_PEERS), np.float32)

        def cost(trust: np.ndarray) -> tuple[float, np.ndarray]:
            value, slope = loss(features @ trust, right, counts)
            off = trust - usual
            return value + off @ off / 2, slope.ravel() @ features.reshape(-1, len(trust)) + off

        return minimise(cost, usual, _ROUNDS)

    def chances(self, scores: np.ndarray) -> np.ndarray:
        """For each row, the chance that its best answer is right."""
        rows = (dict(zip(self.types, row, strict=True)) for row in softmax(scores).tolist())
        return np.array([chance_of(max(row, key=row.__getitem__), row) for row in rows])

    def calibrate(self, scores: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """The line from chance to confidence. Authors file loosely, so no guess is ever quite sure."""
        rows = rows & self._is_real
        right = self.fits[rows][np.arange(rows.sum()), scores[rows].argmax(axis=1)]
        return np.polyfit(self.chances(scores[rows]), right, 1, w=np.sqrt(self.weights[rows]))

    def table(self, weights: Weights, trust: np.ndarray, calibration: np.ndarray) -> str:
        trusts = dict(zip(_CLUES, weights.tied[2 * len(self.slots) :] / 3, strict=True))
        trusts |= zip(
            ["stub_alone", "entry_alone", *_PEERS, "chance", "any_guess"], [*trust, *calibration], strict=True
        )
        trusts |= dict.fromkeys(_LIKE_CONTEXT, trusts["context_clue"])
        trusts["your_answers_to_like_guesses"] = _ANSWERS_TRUST
        matrices = {}
        for at, (slot, meanings) in enumerate(
            zip(self.slots, np.split(weights.meanings, len(self.slots)), strict=True)
        ):
            near = (np.eye(len(self.types)) * tied * _NEARNESS_SCALE for tied in weights.tied[2 * at : 2 * at + 2])
            matrix = np.vstack([meanings * _scale(slot), *near])
            matrices[slot] = (matrix * UNIT * 16).round().astype(int).tolist()
        settings = {
            "types": self.types,
            "trust": {basis: round(float(each) * UNIT) for basis, each in trusts.items()},
            "matrices": matrices,
        }
        steps = (weights.direct * self.scales[:, None] * UNIT / DIRECT_STEP).round()
        lines = [f"{word}\t{_letters(code)}" for word, code in zip(self.words, self.codes, strict=True)]
        lines += sorted(
            f"{slot}\t{word}\t{_letters(row)}"
            for (slot, word), row in zip(self.features, steps, strict=True)
            if row.any()
        )
        return "\n".join([json.dumps(settings, separators=(",", ":")), *lines, ""])


def _scale(slot: str) -> float:
    return _MEANING_SCALE * _SLOT_SCALES.get(slot, 1)


def _letters(numbers: np.ndarray) -> str:
    return (np.clip(numbers, -LARGEST, LARGEST) + ZERO).astype(np.uint8).tobytes().decode()
