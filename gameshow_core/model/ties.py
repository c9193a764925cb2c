"""The tie rule: by value, then by expected winnings, then in the order given.

`solver.rank` applies it to a list of options. The forms here take whole arrays of figures, none
of them negative.
"""

from math import isclose
from typing import Any

import numpy as np
from numpy.typing import NDArray

TIE = 1e-9  # relative, so that rounding never picks a winner

_Figures = float | NDArray[Any]
_Bools = NDArray[np.bool_]


def tied(one: float, other: float) -> bool:
    return isclose(one, other, rel_tol=TIE)


def no_worse(one: _Figures, other: _Figures) -> _Bools:
    """Greater or tied."""
    return np.asarray(one >= other * (1 - TIE))


def ties(one: _Figures, other: _Figures) -> _Bools:
    return no_worse(one, other) & no_worse(other, one)


def leads(one: tuple[_Figures, _Figures], other: tuple[_Figures, _Figures]) -> _Bools:
    """Whether the first of two options, each a value and its expected winnings, ranks first."""
    (value, expected), (rival, rivals_expected) = one, other
    return no_worse(value, rival) & (no_worse(expected, rivals_expected) | ~no_worse(rival, value))


def best_of(value: NDArray[Any], expected: NDArray[Any]) -> _Bools:
    """Which options along the last axis share the first rank."""
    equals = no_worse(value, value.max(axis=-1, keepdims=True))
    return equals & no_worse(expected, np.where(equals, expected, 0).max(axis=-1, keepdims=True))
