"""Best play, by backward induction.

Every roll either ends the game or wins a new prize, so with S the prizes won and i the space:

    roll(S, i) = mix, over the faces, of   best(S + j, j)   on a prize j not in S
                                           sure(grand)      on Go Big
                                           sure(0)          anywhere else
    best(S, i) = the better of sure(bank(S)) and roll(S, i)

Sets of one size depend only on those one larger, so a whole layer is solved at once.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from gameshow_core.game import TIE, Worth
from gameshow_core.go_big.course import Course, Layer
from gameshow_core.go_big.lattice import Bools
from gameshow_core.utility import Floats, Money, Target, Utility, Win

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
    layer: Layer
    rolling: Prospects
    stops: Bools
    best: Prospects


def backwards(course: Course, utility: Utility, may_stop: bool = True) -> Iterator[Solved]:
    """Each layer, from the last to the origin, where the player rolls."""
    best = Prospects(*np.empty((4, 0)))
    for layer in course.layers("Solving the board", backwards=True):
        rolling = _roll(course, utility, layer, best)
        if may_stop and layer.size:
            banks = layer.banks
            sure = utility.sure(banks)
            stops = _stops(sure, banks, rolling)
            stopping = (sure, banks, banks > 0, 0.0)
            best = Prospects(
                *(np.where(stops, *two) for two in zip(stopping, rolling, strict=True))
            )
        else:
            stops, best = np.zeros(len(layer.cells), dtype=bool), rolling
        yield Solved(layer, rolling, stops, best)


def rolling_from(course: Course, utility: Utility) -> Prospect:
    """A roll from the origin and best play after it, with no table kept."""
    origin = next(solved for solved in backwards(course, utility) if not solved.layer.size)
    return origin.rolling.at(0)


def go_big_landings(course: Course) -> Iterator[tuple[Layer, Floats]]:
    """Never stopping, from the last layer: the chance of Go Big after each landing."""
    onward: Floats = np.empty(0)
    for layer in course.layers("Solving the board", backwards=True):
        landings = course.landings(layer, onward, 1, 0)
        onward = course.mean(layer, landings)
        yield layer, landings


def _roll(course: Course, utility: Utility, layer: Layer, onward: Prospects) -> Prospects:
    def mean(figures: Floats, big: Floats | float) -> Floats:
        return course.mean(layer, course.landings(layer, figures, big, 0))

    value = expected = mean(onward.expected, layer.grand)
    if not isinstance(utility, Money):
        home = float(utility.sure(0))
        landings = course.landings(layer, onward.value, utility.sure(layer.grand), home)
        if isinstance(utility, Win | Target):
            value = course.mean(layer, landings)
        else:
            value = _mix(course, utility, layer, landings)
    win = mean(onward.win_probability, Win().sure(layer.grand))
    return Prospects(value, expected, win, mean(onward.go_big, 1))


def _mix(course: Course, utility: Utility, layer: Layer, landings: Floats) -> Floats:
    # Faces come first in memory: NumPy reduces across long rows far faster than along short ones.
    starts = course.targets.T * len(layer.sets)
    value = np.empty(len(layer.cells))
    for first in range(0, len(value), _CHUNK):
        chunk = slice(first, first + _CHUNK)
        outcomes = landings.take(starts.take(layer.rows[chunk], axis=1) + layer.columns[chunk])
        value[chunk] = utility.mix(outcomes.T, 1 / course.rules.sides)
    return value


def _stops(sure: Floats, banks: Floats, rolling: Prospects) -> Bools:
    """Whether `rank` would put stop first, for a whole layer."""
    no_worse = sure >= rolling.value * (1 - TIE)
    better = rolling.value < sure * (1 - TIE)
    return better | (no_worse & (banks >= rolling.expected * (1 - TIE)))
