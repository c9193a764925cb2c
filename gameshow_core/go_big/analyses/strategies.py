"""Simple ways to play, to set beside best play: never stopping, and stopping at a bank."""

from dataclasses import dataclass
from math import inf

import numpy as np

from gameshow_core.compute import work
from gameshow_core.go_big.rules import GoBig
from gameshow_core.go_big.solver.graph import BIG, Graph, is_heavy
from gameshow_core.go_big.solver.outcomes import Outcome, forwards, never_stop, outcome
from gameshow_core.go_big.solver.weights import sums
from gameshow_core.model.ties import no_worse
from gameshow_core.model.utility import Floats
from gameshow_core.text.frames import Frame, frame

POST_THRESHOLD = 2_400  # the post's estimate of the opening expectation
_CURVE_POINTS = 400


@dataclass(frozen=True, eq=False)
class Thresholds:
    """The expected winnings of stopping as soon as the bank holds each amount."""

    banks: Floats  # rising; thinned evenly where a board has very many
    expected: Floats
    best: float | None  # the lowest with most expected winnings; None if never stopping beats all

    def to_frame(self) -> Frame:
        return frame({"bank": self.banks, "expected": self.expected})


def never_stopping(rules: GoBig) -> Outcome:
    return stopping_at(rules, None)


def stopping_at(rules: GoBig, threshold: float | None) -> Outcome:
    """Stopping as soon as the bank holds at least `threshold`, or never."""
    bank = inf if threshold is None else threshold
    return work.solved(_stopping_at, rules, bank, heavy=is_heavy(rules))


def thresholds(rules: GoBig) -> Thresholds:
    return work.solved(_thresholds, rules, heavy=is_heavy(rules))


def _stopping_at(rules: GoBig, threshold: float) -> Outcome:
    return outcome(Graph(rules), lambda layer: layer.banks >= threshold)


def _thresholds(rules: GoBig) -> Thresholds:
    # A bank never shrinks while the game lasts, so a threshold makes exactly those rolls of
    # never stopping that start below it, and is worth the sum of what they gain on average.
    prizes = np.array(list(rules.prizes().values()), dtype=float)
    by_set = []
    for flow in forwards(Graph(rules), never_stop):
        layer = flow.layer
        gain = prizes @ (flow.landed[:BIG] * ~layer.holds)
        gain += flow.won * (layer.grand - layer.bank) - flow.lost * layer.bank
        by_set.append(np.stack([layer.bank, gain])[:, flow.landed.any(axis=0)])
    bank, gain = np.concatenate(by_set, axis=1)
    banks, groups = np.unique(bank[1:], return_inverse=True)  # the first roll is always made
    expected = np.maximum(np.cumsum(np.r_[gain[0], sums(groups, gain[1:], len(banks))]), 0)
    best = int(np.argmax(no_worse(expected, expected.max())))
    shown = np.union1d(np.linspace(0, len(banks), _CURVE_POINTS, dtype=int), best)[:-1]
    return Thresholds(
        banks[shown], expected[shown], float(banks[best]) if best < len(banks) else None
    )
