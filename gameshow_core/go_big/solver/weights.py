"""Summaries of amounts that each have a chance."""

from collections.abc import Sequence

import numpy as np

from gameshow_core.go_big.solver.subsets import Ints
from gameshow_core.model.ties import TIE
from gameshow_core.model.utility import Floats


def sums(groups: Ints, weights: Floats, length: int) -> Floats:
    return np.asarray(np.bincount(groups, weights, length), dtype=float)


def tally(amounts: Floats, chances: Floats) -> tuple[Floats, Floats]:
    """The amounts that can happen, rising, each once with its whole chance."""
    possible = chances > 0
    distinct, groups = np.unique(amounts[possible], return_inverse=True)
    return distinct, sums(groups, chances[possible], len(distinct))


def quantiles(amounts: Floats, chances: Floats, shares: Sequence[float]) -> Floats:
    """The least amount at which each share, above 0, of the whole chance is reached."""
    order = np.argsort(amounts)
    below = np.cumsum(chances[order])
    reached = np.searchsorted(below, np.multiply(shares, below[-1] * (1 - TIE)))
    return np.asarray(amounts[order[reached]])


def bands(amounts: Floats, most: int) -> tuple[Floats, Floats, Ints]:
    """Distinct rising amounts in at most `most` bands: each band's ends, and each amount's band.

    Amounts stay apart where they fit, and nothing always has a band to itself.
    """
    if len(amounts) <= most:
        return amounts, amounts, np.arange(len(amounts))
    steps = np.ceil(amounts / amounts[-1] * (most - 1))
    _, first, band, size = np.unique(
        steps, return_index=True, return_inverse=True, return_counts=True
    )
    return amounts[first], amounts[first + size - 1], band
