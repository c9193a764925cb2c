"""Figures that are shown side by side, rounded so that they add up as shown."""

from dataclasses import dataclass
from typing import NamedTuple

from gameshow_core.text import words

_LARGE = 1_000


class Compared(NamedTuple):
    one: str
    other: str
    margin: str  # without a sign


@dataclass(frozen=True)
class Rounding:
    """One precision for them all.

    Rounded parts can miss their rounded total by a unit. The changes and the value that they
    lead to keep their own rounding, and the value that they start from gives way.
    """

    sign: str | None  # of the currency; None for chances
    digits: int

    @classmethod
    def fitting(cls, sign: str | None, *figures: float) -> "Rounding":
        """With cents throughout if one needs them; beside a large sum, only to keep it from 0."""
        sizes = [round(abs(figure), 2) for figure in figures]
        small = sizes if max(sizes) < _LARGE else [size for size in sizes if size < 1]
        return cls(sign, 3 if sign is None else 2 * any(map(words.needs_cents, small)))

    def before(self, value: float, *changes: float) -> float:
        """What the changes, as shown, lead from."""
        return round(value, self.digits) - sum(round(change, self.digits) for change in changes)

    def value(self, rounded: float, exact: float) -> str:
        if self.sign is not None:
            return words.to_the_cent(max(0.0, round(rounded, self.digits)), self.sign)
        # An open question is never rounded shut.
        is_open = 0 < exact < 1 - 1e-12
        return words.percent(min(max(rounded, 1e-9), 1 - 1e-9) if is_open else exact)

    def change(self, rounded: float, exact: float) -> str:
        """With its sign."""
        rounded, exact = round(rounded, self.digits), round(exact, 9)
        size = self.value(abs(rounded), abs(exact))
        if self.sign is None:
            size, rounded = size.replace("%", " points"), rounded or exact
        return f"{'+' if rounded > 0 else '−' if rounded else ''}{size}"


def unsigned(change: str) -> str:
    return change.lstrip("+−")
