"""The best bet over (π1, π2) for a mix with two Unsure answers: Figure 7 and Table 8."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gameshow_core.errors import BadInput
from gameshow_core.lucky13.ratings import Mix
from gameshow_core.lucky13.rules import NUMBERS, Lucky13
from gameshow_core.lucky13.solver import (
    best_numbers,
    bet_worths,
    leading_number,
    score_distribution,
)
from gameshow_core.model.ties import best_of
from gameshow_core.model.utility import Floats, Utility

STEPS = 120
_BISECTIONS = 30


@dataclass(frozen=True)
class Corner:
    point: tuple[int, int]
    mix: Mix
    numbers: tuple[int, ...]


@dataclass(frozen=True)
class PriorMap:
    first: Floats  # π1, the middle of each column
    second: Floats  # π2, from 0 to 1
    numbers: NDArray[np.intp]  # the leading number, by column and then π2
    boundary: Floats  # points (π1, π2) at which it changes
    areas: dict[int, float]
    corners: tuple[Corner, ...]

    @property
    def nbytes(self) -> int:
        return self.numbers.nbytes + self.boundary.nbytes


def prior_map(mix: Mix, rules: Lucky13, utility: Utility) -> PriorMap:
    """Areas are found by bisection along π2 and the midpoint rule along π1."""
    if mix.unsure != 2:
        raise BadInput(f"The map needs exactly two Unsure answers, and {mix} has {mix.unsure}.")

    def scores(first: Floats, second: Floats) -> Floats:
        answers: list[Floats | float] = [
            (1 + first) / 2,
            (1 + second) / 2,
            *[1.0] * mix.sure,
            *[0.5] * mix.guess,
        ]
        return score_distribution(np.stack(np.broadcast_arrays(*answers), axis=-1))

    def leader(first: Floats, second: Floats) -> NDArray[np.intp]:
        value, expected, _ = bet_worths(rules, utility, scores(first, second))
        return leading_number(best_of(value, expected))

    first, second = (np.arange(STEPS) + 0.5) / STEPS, np.linspace(0, 1, STEPS + 1)
    numbers = np.concatenate([leader(part[:, None], second) for part in np.split(first, 12)])
    below, above = numbers[:, :-1], numbers[:, 1:]
    column, row = np.nonzero(below != above)
    low, high = second[row], second[row + 1]
    for _ in range(_BISECTIONS):
        middle = (low + high) / 2
        same = leader(first[column], middle) == below[column, row]
        low, high = np.where(same, middle, low), np.where(same, high, middle)
    share_below = np.ones(below.shape)
    share_below[column, row] = (low - second[row]) * STEPS
    areas = {
        number: float(
            np.mean(share_below * (below == number) + (1 - share_below) * (above == number))
        )
        for number in NUMBERS
    }
    corners = tuple(
        Corner(
            (x, y),
            Mix(mix.sure + x + y, 0, mix.guess + 2 - x - y),
            best_numbers(rules, utility, scores(np.array(float(x)), np.array(float(y)))),
        )
        for x, y in ((0, 0), (1, 0), (0, 1), (1, 1))
    )
    boundary = np.column_stack([first[column], low])
    found = {number: area for number, area in areas.items() if area > 1e-7}
    return PriorMap(first, second, numbers, boundary, found, corners)
