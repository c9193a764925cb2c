"""Which attitude explains some picks, and how surely.

An option that gives up a share s of the best one's value is picked in proportion to
exp(-s / noise), except in a slip, when any is as likely. Nobody's noise or rate of slips is
known, so the likelihood is averaged over both. With every caution equally likely beforehand, the
interval holds the likeliest cautions that make up 90% of the whole.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import log

import numpy as np
from numpy.typing import NDArray

from gameshow_core import limits
from gameshow_core.compute.curves import Spline
from gameshow_core.model.risk import GRID
from gameshow_core.model.ties import TIE
from gameshow_core.model.utility import Crra, Floats, Money, Utility
from gameshow_core.profile.weighing import RIVALS, Weighed

LEVEL = 0.9
FEWEST = 8  # telling picks
WIDEST = 4  # interval that still says something: a third of the scale
DECISIVE = 100  # times as likely, for a rival to take the place of a caution
_BETTER_THAN_CHANCE = 10  # times as likely as picking at random

RISKS = np.linspace(*limits.RISK, 1201).round(2)
_SCAN = RISKS[::5]  # at which the likelihood is worked out
_NOISES = np.geomspace(0.004, 1, 13)
_SLIPS = (0.002, 0.03, 0.15)
_AT_ONCE = 64  # picks, so that memory stays flat
_NOTHING = 1e-300


@dataclass(frozen=True, eq=False)
class Caution:
    risk: float  # the likeliest
    low: float
    high: float
    likelihoods: Floats  # at each of RISKS, with 1 at the likeliest


@dataclass(frozen=True)
class Inferred:
    telling: int  # picks whose best option depends on the caution
    caution: Caution | None = None  # None while they are fewer than FEWEST
    attitude: Utility | None = None  # None unless the picks settle one
    is_erratic: bool = False  # no caution explains them much better than a coin does

    @property
    def is_of_caution(self) -> bool:
        """Its interval means nothing where chance, or a rival, explains the picks as well."""
        return not self.is_erratic and self.attitude not in RIVALS


def infer(picks: Sequence[Weighed], wealth: float) -> Inferred:
    by_caution, by_any = _Evidence(), _Evidence()
    for width in {len(pick.events) for pick in picks}:
        alike = [pick for pick in picks if len(pick.events) == width]
        for first in range(0, len(alike), _AT_ONCE):
            some = alike[first : first + _AT_ONCE]
            shares, chosen = _shares(some), np.array([x.events.index(x.pick.event) for x in some])
            telling = _parts(shares)
            logs = _log_chances(shares.compress(telling, axis=-1), chosen[telling])
            by_caution.add(logs.compress(_parts(shares[: len(_SCAN)])[telling], axis=-1), width)
            by_any.add(logs, width)
    caution = _caution(by_caution.cautions) if by_caution.picks >= FEWEST else None
    margins = by_any.rivals - max(by_any.any_caution, by_any.coin)
    if by_any.picks >= FEWEST and margins.max() > log(DECISIVE):
        return Inferred(by_caution.picks, caution, RIVALS[margins.argmax()])
    if not caution:
        return Inferred(by_caution.picks)
    is_erratic = by_caution.any_caution - by_caution.coin < log(_BETTER_THAN_CHANCE)
    if is_erratic or caution.high - caution.low > WIDEST:
        return Inferred(by_caution.picks, caution, is_erratic=is_erratic)
    attitude = Crra(caution.risk, wealth) if caution.risk else Money()
    return Inferred(by_caution.picks, caution, attitude)


class _Evidence:
    """Log-likelihoods of the picks at which some attitudes part.

    Where all agree, a pick says only how careful the viewer was, and would lean on the model of
    noise. Leaving it out goes by its position alone, which biases nothing.
    """

    def __init__(self) -> None:
        self.picks, self.coin = 0, 0.0
        self._logs = np.zeros((len(_SLIPS) * len(_NOISES), len(_SCAN) + len(RIVALS)))

    def add(self, logs: Floats, options: int) -> None:
        self._logs += logs.sum(axis=-1)
        self.picks += logs.shape[-1]
        self.coin -= logs.shape[-1] * log(options)

    @property
    def cautions(self) -> Floats:
        return _log_mean(self._logs[:, : len(_SCAN)])

    @property
    def any_caution(self) -> float:
        return float(_log_mean(self.cautions))

    @property
    def rivals(self) -> Floats:
        return _log_mean(self._logs[:, len(_SCAN) :])


def _log_mean(logs: Floats) -> Floats:
    most = logs.max(axis=0)
    return np.asarray(most + np.log(np.exp(logs - most).mean(axis=0)))


@cache
def _smoothing() -> Floats:
    """From figures at GRID to their spline's at _SCAN."""
    spline = Spline(GRID, list(np.eye(len(GRID))))
    return np.array([spline(risk) for risk in _SCAN])


def _shares(picks: Sequence[Weighed]) -> Floats:
    """Given up, by attitude, option and pick."""
    solved = np.log(np.maximum(np.stack([pick.values for pick in picks], axis=-1), _NOTHING))
    smooth = np.tensordot(_smoothing(), solved[: len(GRID)], 1)
    values = np.concatenate([smooth, solved[len(GRID) :]])
    return np.asarray(-np.expm1(values - values.max(axis=1, keepdims=True)))


def _log_chances(shares: Floats, chosen: NDArray[np.intp]) -> Floats:
    """Of the options chosen: by noise and rate of slips, attitude and pick."""
    pulls = (np.exp(shares / -noise) for noise in _NOISES)
    meant = np.array([pull[:, chosen, np.arange(len(chosen))] / pull.sum(axis=1) for pull in pulls])
    chances = [(1 - slip) * meant + slip / shares.shape[1] for slip in _SLIPS]
    return np.asarray(np.log(np.concatenate(chances)))


def _parts(shares: Floats) -> NDArray[np.bool_]:
    """For each pick, whether no option is best for all of these attitudes."""
    return np.asarray(~(shares <= TIE).all(axis=0).any(axis=0))


def _caution(logs: Floats) -> Caution:
    likelihoods = np.exp(np.interp(RISKS, _SCAN, logs - logs.max()))
    order = np.argsort(-likelihoods)
    enough = np.searchsorted(likelihoods[order].cumsum(), LEVEL * likelihoods.sum())
    held = (RISKS[order[: enough + 1]] + 0.0).tolist()  # so that none is -0
    return Caution(held[0], min(held), max(held), likelihoods)
