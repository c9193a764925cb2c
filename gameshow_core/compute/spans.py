"""Where along a scale an answer changes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

T = TypeVar("T")

PRECISION = 1e-9


@dataclass(frozen=True)
class Span(Generic[T]):
    low: float
    high: float
    answer: T


def spans(answer: Callable[[float], T], grid: Iterable[float]) -> tuple[Span[T], ...]:
    """The stretches of one answer, by bisection between the grid's points.

    An answer that comes and goes between two neighbouring points that agree is not seen.
    """

    def switches(low: float, before: T, high: float, after: T) -> list[tuple[float, T]]:
        middle = (low + high) / 2
        if before == after:
            return []
        if high - low < PRECISION:
            return [(middle, after)]
        between = answer(middle)
        return switches(low, before, middle, between) + switches(middle, between, high, after)

    samples = [(point, answer(point)) for point in sorted(map(float, grid))]
    starts = samples[:1]
    for left, right in pairwise(samples):
        starts += switches(*left, *right)
    ends = [start for start, _ in starts[1:]] + [samples[-1][0]]
    return tuple(Span(low, high, held) for (low, held), high in zip(starts, ends, strict=True))
