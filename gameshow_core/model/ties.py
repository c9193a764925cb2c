"""When two figures count as equal."""

from math import isclose

TIE = 1e-9  # relative, so that rounding never picks a winner


def tied(one: float, other: float) -> bool:
    return isclose(one, other, rel_tol=TIE)
