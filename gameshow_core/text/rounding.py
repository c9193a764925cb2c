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

    Rounded parts can miss their rounded total by a unit. A value keeps its own rounding, so that
    it reads the same wherever it is shown, and a difference gives way.
    """

    sign: str | None  # of the currency; None for chances
    digits: int

    @classmethod
    def fitting(cls, sign: str | None, *figures: float, paid: float | None = None) -> "Rounding":
        """With cents throughout if one needs them, or if the sum that was `paid` has any.

        Beside a large sum, a figure needs them only to keep it from 0.
        """
        sizes = [round(abs(figure), 2) for figure in figures]
        small = sizes if max(sizes) < _LARGE else [size for size in sizes if size < 1]
        has_cents = any(map(words.needs_cents, small)) or bool(round(paid or 0, 2) % 1)
        return cls(sign, 3 if sign is None else 2 * has_cents)

    def between(self, start: float, end: float) -> float:
        """The change from one value to another, as they are shown."""
        return round(end, self.digits) - round(start, self.digits)

    def split(
        self, start: float, end: float, skill: float, luck: float, rivals: float = 0
    ) -> list[float]:
        """That change as skill, luck and rivals. Luck gives way, unless there was none."""
        parts = [round(each, self.digits) for each in (skill, luck, rivals)]
        gives_way = 1 if parts[1] else 2 if rivals else 0 if skill else 1
        parts[gives_way] += self.between(start, end) - sum(parts)
        return parts

    def value(self, exact: float) -> str:
        return self._size(round(exact, self.digits), exact)

    def _size(self, rounded: float, exact: float) -> str:
        if self.sign is not None:
            return words.to_the_cent(max(0.0, round(rounded, self.digits)), self.sign)
        # An open question is never rounded shut.
        is_open = 0 < exact < 1 - 1e-12
        return words.percent(min(max(rounded, 1e-9), 1 - 1e-9) if is_open else exact)

    def change(self, rounded: float, exact: float) -> str:
        """With its sign."""
        rounded, exact = round(rounded, self.digits), round(exact, 9)
        size = self._size(abs(rounded), abs(exact))
        if self.sign is None:
            size, rounded = words.chances(size), rounded or exact
        return f"{'+' if rounded > 0 else '−' if rounded else ''}{size}"


def unsigned(change: str) -> str:
    return change.lstrip("+−")
