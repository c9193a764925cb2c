"""Where a way of playing leads: the chance of every position, and of every payout."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gameshow_core.go_big.solver.graph import BIG, HOME, Graph, Layer, Policy
from gameshow_core.go_big.solver.subsets import Bools
from gameshow_core.go_big.solver.weights import bands, quantiles, sums, tally
from gameshow_core.model.payouts import Gamble
from gameshow_core.model.utility import Floats


def never_stop(layer: Layer) -> Bools:
    return np.zeros(len(layer.cells), dtype=bool)


class Flow(NamedTuple):
    """The chances of what happens in one layer."""

    layer: Layer
    reached: Floats  # by position
    stopped: Floats  # by position
    landed: Floats  # by row and set

    @property
    def won(self) -> Floats:
        """By set."""
        return np.asarray(self.landed[BIG])

    @property
    def lost(self) -> Floats:
        """By set."""
        used = np.einsum("ij,ij->j", self.landed[:BIG], self.layer.holds)
        return np.asarray(self.landed[HOME] + used)


class Bars(NamedTuple):
    """Payouts from `low` to `high`, both included, and their chance."""

    low: Floats
    high: Floats
    chance: Floats


@dataclass(frozen=True, eq=False)
class Outcome(Gamble):
    payouts: Floats  # rising
    chances: Floats
    go_big: float
    go_home: float
    stop: float
    typical_stop: float | None  # the median bank of the games that stop

    @property
    def nbytes(self) -> int:
        return self.payouts.nbytes + self.chances.nbytes

    def bars(self, most: int = 120) -> Bars:
        """For drawing: a bar for each payout, or for each band where there are too many."""
        low, high, band = bands(self.payouts, most)
        return Bars(low, high, sums(band, self.chances, len(low)))


def forwards(graph: Graph, policy: Policy) -> Iterator[Flow]:
    reached: Floats = np.ones(1)
    for layer in graph.layers("Following every game"):
        stopped = reached * policy(layer) if layer.size else np.zeros(1)
        landed = graph.spread(layer, reached - stopped)
        yield Flow(layer, reached, stopped, landed)
        reached = landed.take(layer.onward)


def outcome(graph: Graph, policy: Policy) -> Outcome:
    by_set, lost = [], 0.0
    for flow in forwards(graph, policy):
        layer = flow.layer
        stopped = sums(layer.columns, flow.stopped, len(layer.sets))
        by_set.append(np.stack([layer.bank, stopped, layer.grand, flow.won]))
        lost += float(flow.lost.sum())
    bank, stopped, grand, won = np.concatenate(by_set, axis=1)
    payouts, chances = tally(np.r_[0, bank, grand], np.r_[lost, stopped, won])
    typical = float(quantiles(bank, stopped, [0.5])[0]) if stopped.any() else None
    return Outcome(payouts, chances, float(won.sum()), lost, float(stopped.sum()), typical)
