"""Loving a long shot: Tversky and Kahneman's weights for chances (1992).

Weights are no expected utility, so they cannot be solved backwards. They say what such a person
picks at one decision, and never what a game is worth.
"""

from collections.abc import Hashable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gameshow_core.model.parameters import Number
from gameshow_core.model.payouts import Gamble
from gameshow_core.model.solver import Option, Solver, Worth, rank
from gameshow_core.model.utility import Floats, Utility

TITLE = "Loves a long shot"
SOURCE = "Probability weighting, after Tversky and Kahneman, “Advances in prospect theory” (1992)."
# No rule can take a name with a hyphen. Under 0.28, a larger chance could weigh less.
GAMMA = Number(
    "long-shot",
    0.61,
    "Sense of the odds",
    "Gamma: at 1, every chance feels as large as it is.",
    low=0.3,
    high=1,
    step=0.05,
)


def weight(chance: ArrayLike, gamma: float = GAMMA.default) -> Floats:
    """How large a chance feels."""
    chances = np.asarray(chance, dtype=float)
    return _weight(chances, 1 - chances, gamma)


def _weight(chance: Floats, against: Floats, gamma: float) -> Floats:
    return np.asarray(chance**gamma / (chance**gamma + against**gamma) ** (1 / gamma))


def weighted(
    payouts: ArrayLike, chances: ArrayLike, utility: Utility, gamma: float = GAMMA.default
) -> Floats:
    """The weighted utility of rising payouts, along the last axis, in the utility's own terms.

    Each counts with the weight of "this or better" less the weight of "better".
    """
    chances = np.asarray(chances, dtype=float)
    nothing = np.zeros_like(chances[..., :1])
    # Each side is summed apart: the curve is so steep at its ends that 1 - sum would show.
    worse = np.concatenate([nothing, chances.cumsum(-1)], -1)
    no_worse = np.concatenate([chances[..., ::-1].cumsum(-1)[..., ::-1], nothing], -1)
    weights = -np.diff(_weight(no_worse, worse, gamma))
    return utility.gamble(payouts, np.maximum(weights, 0))


class Lure(NamedTuple):
    """An option as such a person sees it."""

    option: Option
    ending: Gamble  # under best play afterwards
    weighted: float


def lures(solver: Solver[Any], state: Hashable, gamma: float = GAMMA.default) -> list[Lure]:
    """The options at a decision, their pick first."""
    found = {}
    for option in solver.options(state):
        ending = solver.ending(solver.rules.apply(state, option.event))
        felt = weighted(ending.payouts, ending.chances, solver.utility, gamma)
        found[option.event] = Lure(option, ending, float(felt))
    worths = [(event, Worth(x.weighted, *x.option.worth[1:])) for event, x in found.items()]
    return [found[each.event] for each in rank(worths)]
