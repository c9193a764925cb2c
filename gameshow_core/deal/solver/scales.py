"""A utility as a scale on which a gamble is a plain average, which sparse products can take.

A scale turns payouts into points, more being better, and points back into values. Each is chosen
for the board, so that its points neither overflow nor lose the differences between payouts.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from gameshow_core.deal.solver.lattice import Mix
from gameshow_core.model.utility import Cara, Crra, Floats, Invertible, Money, Target, Utility, Win

Curve = Callable[[Floats], Floats]

_FLAT = -5  # an exponent below which exp keeps more of the digits that matter than expm1
_UNDERFLOW = -650  # exp ends near -708, and an average must have room
_NEGLIGIBLE = -50  # beside exp(0); exp is slow where it underflows
_ANYTHING = 1e-200  # the least payout that counts as a win
_ROUNDING = 1e-14  # an offer that is the target may be computed just under it


@dataclass(frozen=True)
class Scale:
    points: Curve
    value: Curve
    mix: Mix | None = None  # where points are values after all, and have no plain average
    goal: float | None = None  # where a value is the chance of winning at least this


def is_neutral(utility: Utility) -> bool:
    """Whether values are expected winnings."""
    return isinstance(utility, Money) or (isinstance(utility, Crra) and utility.risk == 0)


def scale_of(utility: Utility, most: float) -> Scale:
    """For payouts up to `most`."""
    match utility:
        case _ if is_neutral(utility):
            return Scale(_same, _same)
        case Win():
            return _reaching(_ANYTHING)
        case Target(target):
            return _reaching(target * (1 - _ROUNDING))
        case Crra(risk, wealth):
            growth = _exponential(1 - risk, float(np.log1p(most / wealth)))
            return Scale(
                lambda payouts: growth.points(np.log1p(payouts * (1 / wealth))),
                lambda points: wealth * np.expm1(growth.value(points)),
            )
        case Cara(tolerance) if -most / tolerance > _UNDERFLOW:
            return _exponential(-1 / tolerance, most)
        case Cara(tolerance):
            return Scale(_same, _same, partial(_near_the_worst, tolerance))
        case Invertible():
            return Scale(utility.curve, utility.amount)
    return Scale(_same, _same, lambda values: utility.mix(values, 1 / values.shape[-1]))


def _same(figures: Floats) -> Floats:
    return figures


def _reaching(goal: float) -> Scale:
    return Scale(
        lambda payouts: (payouts >= goal).astype(float),
        lambda points: np.minimum(points, 1),
        goal=goal,
    )


def _exponential(rate: float, most: float) -> Scale:
    if rate == 0:
        return Scale(_same, _same)
    if rate * most > _FLAT:
        return Scale(lambda x: np.expm1(rate * x) * (1 / rate), lambda u: np.log1p(rate * u) / rate)
    return Scale(lambda x: -np.exp(rate * x), lambda u: np.maximum(np.log(-u) / rate, 0))


def _near_the_worst(tolerance: float, values: Floats) -> Floats:
    """`Cara.mix` of equally likely values, but quicker. It overwrites them."""
    worst = values.min(axis=-1)
    values -= worst[..., None]
    values *= -1 / tolerance
    np.exp(np.maximum(values, _NEGLIGIBLE, out=values), out=values)
    return np.asarray(worst - tolerance * np.log(values.mean(axis=-1)))
