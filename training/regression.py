"""Logistic regression for many classes, where a row may have several right answers."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

Gradient = Callable[[np.ndarray], tuple[float, np.ndarray]]

_STEPS_REMEMBERED = 5


def softmax(scores: np.ndarray) -> np.ndarray:
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


def loss(scores: np.ndarray, right: np.ndarray, weights: np.ndarray) -> tuple[float, np.ndarray]:
    """Minus the log of the chance of any right answer, and its gradient by the scores."""
    chances = softmax(scores)
    wanted = (chances + 1e-12) * right
    total = wanted.sum(axis=1, keepdims=True)
    return -float(weights @ np.log(total[:, 0])), (chances - wanted / total) * weights[:, None]


def minimise(function: Gradient, start: np.ndarray, rounds: int) -> np.ndarray:
    """L-BFGS. SciPy's works in double precision, which takes twice as long for no better model."""
    point = start.astype(np.float32)
    value, slope = function(point)
    past: list[tuple[np.ndarray, np.ndarray, float]] = []
    for _ in range(rounds):
        step, shares = slope.copy(), []
        for moved, turned, scale in reversed(past):
            shares.append(scale * (moved @ step))
            step -= shares[-1] * turned
        step /= past[-1][2] * (past[-1][1] @ past[-1][1]) if past else np.linalg.norm(slope)
        for (moved, turned, scale), share in zip(past, reversed(shares), strict=True):
            step += (share - scale * (turned @ step)) * moved
        for _ in range(8):
            new_value, new_slope = function(point - step)
            if new_value < value:
                break
            step *= 0.4
        else:
            break
        if (curve := -step @ (new_slope - slope)) > 0:
            past = [*past[1 - _STEPS_REMEMBERED :], (-step, new_slope - slope, 1 / curve)]
        point, value, slope = point - step, new_value, new_slope
    return point
