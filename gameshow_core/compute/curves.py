"""A spline, a peak and a root. SciPy's take as long to import as the findings take to solve."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Curve = Callable[[float], float]

_GOLDEN = (5**0.5 - 1) / 2


class Spline:
    """Cubic, through a row of figures at each of three rising knots or more."""

    def __init__(self, knots: Sequence[float], rows: Sequence[Floats]) -> None:
        self._knots, self._rows = np.array(knots, float), np.array(rows)
        gaps, size = np.diff(self._knots), len(knots)
        system, kinks = np.zeros((size, size)), np.zeros_like(self._rows)
        for knot in range(1, size - 1):
            before, after = gaps[knot - 1 : knot + 1]
            system[knot, knot - 1 : knot + 2] = before, 2 * (before + after), after
        kinks[1:-1] = 6 * np.diff(np.diff(self._rows, axis=0) / gaps[:, None], axis=0)
        if size == 3:  # one parabola
            system[0, :2] = system[-1, -2:] = 1, -1
        else:  # the two pieces at each end are one cubic
            system[0, :3] = gaps[1], -gaps[0] - gaps[1], gaps[0]
            system[-1, -3:] = gaps[-1], -gaps[-2] - gaps[-1], gaps[-2]
        self._bends = np.einsum("ij,jk->ik", np.linalg.inv(system), kinks)  # second derivatives

    def __call__(self, at: float) -> Floats:
        low = min(max(int(np.searchsorted(self._knots, at)) - 1, 0), len(self._knots) - 2)
        gap = self._knots[low + 1] - self._knots[low]
        past = (at - self._knots[low]) / gap
        ends = (
            share * self._rows[knot] + (share**3 - share) * gap**2 / 6 * self._bends[knot]
            for knot, share in ((low, 1 - past), (low + 1, past))
        )
        return np.asarray(sum(ends))


def peak(curve: Curve, low: float, high: float, within: float) -> float:
    """By golden sections."""
    left, right = high - _GOLDEN * (high - low), low + _GOLDEN * (high - low)
    at_left, at_right = curve(left), curve(right)
    while high - low > within:
        if at_left >= at_right:
            high, right, at_right = right, left, at_left
            at_left = curve(left := high - _GOLDEN * (high - low))
        else:
            low, left, at_left = left, right, at_right
            at_right = curve(right := low + _GOLDEN * (high - low))
    return (low + high) / 2


def root(curve: Curve, above: float, below: float, within: float) -> float:
    """By halving, between a point where the curve is above 0 and one where it is below."""
    while abs(above - below) > within:
        middle = (above + below) / 2
        above, below = (middle, below) if curve(middle) >= 0 else (above, middle)
    return (above + below) / 2
