"""Which risk aversion explains people's answers to the banker.

An answer is explained by its pull, ln(offer / value of playing on), and

    P(take) = logistic(pull / noise).

The value of playing on falls as risk aversion rises, and each risk costs a solve of the board. So
it is solved at GRID and joined by cubic splines. The likeliest risk is sought by solving again
where the splines put it, until it stays there.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from gameshow_core import limits
from gameshow_core.compute import curves
from gameshow_core.compute.curves import Spline
from gameshow_core.model.risk import GRID as GRID
from gameshow_core.model.ties import TIE
from gameshow_core.model.utility import Floats

Flags = NDArray[np.bool_]
Pulls = Callable[[float], Floats]  # of each answer, at a risk

PROBES = (-0.25, 0.375, 4.5)  # between the points of GRID, where the splines are checked
NOISES = (0.01, 10.0)

_LOW, _HIGH = limits.RISK
_SCAN = np.linspace(_LOW, _HIGH, 49)
_STEP = _SCAN[1] - _SCAN[0]
_CLOSE = 20  # times the tolerance: between two solves so near, the splines have the right slope
_MOST_SOLVES = 12  # in a search; a likelihood that needs more is flat
_DROP = NormalDist().inv_cdf(0.975) ** 2 / 2  # of the log-likelihood, at a 95% interval's ends


@dataclass(frozen=True)
class Fit:
    risk: float
    low: float  # its 95% interval, by profile likelihood, within the scale
    high: float
    noise: float
    log_likelihood: float

    @property
    def is_telling(self) -> bool:
        """Whether the interval rules out any risk at all."""
        return self.low > limits.RISK[0] or self.high < limits.RISK[1]


def joined(solved: Pulls) -> Spline:
    return Spline(GRID, [solved(risk) for risk in GRID])


def error(smooth: Pulls, solved: Pulls) -> float:
    """The most that an interpolated value of playing on is out at PROBES, as a share of it."""
    return max(float(np.abs(np.expm1(smooth(risk) - solved(risk))).max()) for risk in PROBES)


def turning_points(smooth: Spline, took: Flags) -> Floats:
    """The risk from which each offer is worth taking: −∞ if always, ∞ if never on the scale."""
    risks = np.linspace(_LOW, _HIGH, 241)
    pulls = np.array([smooth(risk) for risk in risks])
    tempts = pulls >= np.where(took, -TIE, TIE)  # in a tie, either answer is right
    after, each = np.maximum(tempts.argmax(axis=0), 1), np.arange(pulls.shape[1])
    before, rise = pulls[after - 1, each], pulls[after, each] - pulls[after - 1, each]
    crossing = risks[after - 1] - (risks[1] - risks[0]) * before / np.maximum(rise, TIE)
    # An offer of just the mean turns at 0, and must not miss it by a rounding error.
    crossing = crossing.round(9) + 0.0
    return np.select([tempts[0], ~tempts.any(axis=0)], [-np.inf, np.inf], crossing)


def span(turns: Floats, took: Flags) -> tuple[float, float] | None:
    """The risks at which all of one contestant's answers are right."""
    low, high = turns[took].max(initial=_LOW), turns[~took].min(initial=_HIGH)
    return (float(low), float(high)) if low <= high else None


def taking(pulls: Floats, noise: float) -> Floats:
    """The chance of each deal."""
    return np.asarray((1 + np.tanh(pulls * (0.5 / noise))) / 2)


def best_noise(pulls: Floats, took: Flags) -> tuple[float, float]:
    """The likeliest noise, and the log-likelihood that it gives."""
    margins = np.where(took, pulls, -pulls)
    least, most = NOISES
    # The slope of the log-likelihood in 1 / noise is convex, so Newton's steps never overshoot.
    noise = most
    while noise > least:
        wrong = taking(-margins, noise)
        slope, bend = margins @ wrong, margins**2 @ (wrong * (1 - wrong))
        if not bend or slope * noise <= bend * 1e-7:
            break
        noise = max(float(1 / (1 / noise + slope / bend)), least)
    noise = least if margins.min() >= 0 else noise  # every answer is right
    scaled = margins / noise
    return noise, float((np.minimum(scaled, 0) - np.log1p(np.exp(-np.abs(scaled)))).sum())


def likeliest(pulls: Pulls, took: Flags, around: float | None = None) -> float:
    """Between the scan's points on either side of `around`, or on the whole scale."""
    low, high = (_LOW, _HIGH) if around is None else (around - _STEP, around + _STEP)
    low, high = max(low, _LOW), min(high, _HIGH)
    return float(curves.peak(lambda risk: best_noise(pulls(risk), took)[1], low, high, 1e-4))


def sought(
    solved: Pulls, took: Flags, risks: Iterable[float], within: float, around: float | None = None
) -> float:
    """As `likeliest`, for pulls that are dear. It starts from splines through those at `risks`."""
    known = {risk: solved(risk) for risk in risks}
    for _ in range(_MOST_SOLVES):
        knots = sorted(known)
        peak = likeliest(Spline(knots, [known[risk] for risk in knots]), took, around)
        nearest, second = sorted(knots, key=lambda risk: abs(risk - peak))[:2]
        if abs(nearest - peak) >= within:
            trial = peak
        elif abs(second - peak) > _CLOSE * within:
            trial = nearest + float(np.copysign(2 * within, second - nearest))
        else:
            break
        known[trial] = solved(trial)
    return peak


def fit(
    smooth: Pulls, took: Flags, exact: Pulls | None = None, rough: Pulls | None = None
) -> Fit | None:
    """None unless there are answers of both kinds.

    The likelihood is so flat at its top that the splines' error moves the peak by some hundredths,
    which `exact` mends, or more quickly `rough`. Its slopes are steep, so the splines serve for the
    interval.
    """
    if took.all() or not took.any():
        return None

    def profile(risk: float) -> float:
        return best_noise(smooth(risk), took)[1]

    scanned = np.array([profile(risk) for risk in _SCAN])
    risk = likeliest(smooth, took, _SCAN[scanned.argmax()])
    floor = profile(risk) - _DROP
    if exact:
        risk = sought(rough or exact, took, GRID, 1e-3, around=risk)

    def end(inner: float, outwards: float) -> float:
        outer = float(np.clip(inner + outwards, _LOW, _HIGH))
        if profile(outer) >= floor or profile(inner) < floor:
            return outer
        return float(curves.root(lambda each: profile(each) - floor, inner, outer, 1e-4))

    likely = [risk, *_SCAN[scanned >= floor]]
    noise, log_likelihood = best_noise((exact or smooth)(risk), took)
    return Fit(risk, end(min(likely), -_STEP), end(max(likely), _STEP), noise, log_likelihood)
