"""Answers a question of yes or no from named features, with weights that are data."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from lorefold.decide.decision import Decision, Feature, Reason
from lorefold.world.yaml.read import load_yaml

BIAS = "bias"


@dataclass(frozen=True, slots=True)
class Scorer:
    """Logistic regression. Weights are log-odds in favour of yes, and `bias` is the score before any feature."""

    weights: Mapping[str, float]

    def score(self, features: Iterable[Feature]) -> float:
        """Above 0 means yes. A feature that has no weight counts for nothing."""
        return self.weights.get(BIAS, 0.0) + sum(self.weights.get(name, 0.0) * value for name, value, _ in features)

    def decide(self, features: Iterable[Feature], threshold: float = 0.0) -> Decision[bool]:
        """Yes if the score is above `threshold`."""
        seen = [feature for feature in features if feature.value and self.weights.get(feature.name)]
        score = self.score(seen) - threshold
        sign = 1 if score > 0 else -1
        reasons = [Reason(feature, sign * self.weights[feature.name] * feature.value) for feature in seen]
        reasons.sort(key=lambda reason: -reason.weight)
        return Decision(score > 0, round(1 / (1 + math.exp(-abs(score))), 2), tuple(reasons))


@cache
def load_scorer(file: Path) -> Scorer:
    """From a YAML file of `feature_name: weight` lines, kept beside the module that finds those features."""
    return Scorer(load_yaml(file.read_text(encoding="utf-8")))
