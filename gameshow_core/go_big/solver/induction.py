"""Best play, by backward induction.

Every roll either ends the game or wins a new prize, so with S the prizes won and i the space:

    roll(S, i) = mix, over the faces, of   best(S + j, j)   on a prize j not in S
                                           sure(grand)      on Go Big
                                           sure(0)          anywhere else
    best(S, i) = the better of sure(bank(S)) and roll(S, i)

Sets of one size depend only on those one larger, so a whole layer is solved at once.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from gameshow_core.go_big.solver.graph import Graph, Layer, Policy
from gameshow_core.go_big.solver.subsets import Bools
from gameshow_core.model.solver import Worth
from gameshow_core.model.ties import leads, no_worse
from gameshow_core.model.utility import Floats, Money, Target, Utility, Win

_CHUNK = 4096  # positions mixed at once: the temporaries stay in the processor's cache


class Prospect(NamedTuple):
    """A `Worth`, with the chance of Go Big under the same play."""

    value: float
    expected: float
    win_probability: float
    go_big: float

    @property
    def worth(self) -> Worth:
        return Worth(self.value, self.expected, self.win_probability)


class Prospects(NamedTuple):
    """A `Prospect` for each position of a layer."""

    value: Floats
    expected: Floats
    win_probability: Floats
    go_big: Floats

    def at(self, index: int) -> Prospect:
        return Prospect(*(float(figures[index]) for figures in self))


class Solved(NamedTuple):
    """A layer's prospects of rolling, and the choice made. What follows from them is not stored,
    because one figure of a large layer takes megabytes."""

    layer: Layer
    rolling: Prospects
    stops: Bools

    def value(self, utility: Utility) -> Floats:
        return np.where(self.stops, utility.sure(self.layer.banks), self.rolling.value)

    def expected(self) -> Floats:
        return np.where(self.stops, self.layer.banks, self.rolling.expected)

    def win_probability(self) -> Floats:
        return np.where(self.stops, self.layer.banks > 0, self.rolling.win_probability)

    def go_big(self) -> Floats:
        return self.rolling.go_big * ~self.stops


def backwards(graph: Graph, utility: Utility, policy: Policy | None = None) -> Iterator[Solved]:
    """Each layer, from the last to the origin, where the player rolls. Best play by default."""
    solved = None
    for layer in graph.layers("Solving the board", backwards=True):
        rolling = _roll(graph, utility, layer, solved)
        if not layer.size:
            stops = np.zeros(1, dtype=bool)
        else:
            stops = policy(layer) if policy else _stops(utility, layer.banks, rolling)
        solved = Solved(layer, rolling, stops)
        yield solved


def rolling_from(graph: Graph, utility: Utility) -> Prospect:
    """A roll from the origin and best play after it, with no table kept."""
    origin = next(solved for solved in backwards(graph, utility) if not solved.layer.size)
    return origin.rolling.at(0)


def go_big_landings(graph: Graph) -> Iterator[tuple[Layer, Floats]]:
    """Never stopping, from the last layer: the chance of Go Big after each landing."""
    onward: Floats = np.empty(0)
    for layer in graph.layers("Solving the board", backwards=True):
        landings = graph.landings(layer, onward, 1, 0)
        onward = graph.mean(layer, landings)
        yield layer, landings


def _roll(graph: Graph, utility: Utility, layer: Layer, onward: Solved | None) -> Prospects:
    def later(figure: Callable[[Solved], Floats]) -> Floats:
        return figure(onward) if onward else np.empty(0)

    figures = map(later, (Solved.expected, Solved.win_probability, Solved.go_big))
    expected, win, go_big = graph.means(layer, figures, (layer.grand, layer.grand > 0, 1))
    if isinstance(utility, Money | Win):
        return Prospects(win if utility.is_chance else expected, expected, win, go_big)
    mix = Graph.mean if isinstance(utility, Target) else partial(_mix, utility)
    big, home = utility.sure(layer.grand), float(utility.sure(0))
    values = graph.landings(layer, later(partial(Solved.value, utility=utility)), big, home)
    return Prospects(mix(graph, layer, values), expected, win, go_big)


def _mix(utility: Utility, graph: Graph, layer: Layer, landings: Floats) -> Floats:
    # Faces come first in memory: NumPy reduces across long rows far faster than along short ones.
    starts = graph.targets.T * len(layer.sets)
    value = np.empty(len(layer.cells))
    for first in range(0, len(value), _CHUNK):
        chunk = slice(first, first + _CHUNK)
        rows, columns = np.divmod(layer.cells[chunk], len(layer.sets))
        outcomes = landings.take(starts.take(rows, axis=1) + columns)
        value[chunk] = utility.mix(outcomes.T, 1 / graph.rules.sides)
    return value


def _stops(utility: Utility, banks: Floats, rolling: Prospects) -> Bools:
    """Whether `rank` would put stop first, for a whole layer."""
    if isinstance(utility, Money):
        return no_worse(banks, rolling.value)
    return leads((utility.sure(banks), banks), (rolling.value, rolling.expected))
