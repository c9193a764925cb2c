"""What is left to play: the unopened cases, and the banker's calls still to come."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

Amounts = tuple[float, ...]


def tidy(amount: float) -> float:
    """Without the dust that sums of floats leave, so that one offer is one amount."""
    return float(f"{amount:.13g}")


class Call(NamedTuple):
    """With `left` cases unopened, the banker offers one of these percents of their mean."""

    left: int
    percents: tuple[float, ...]


@dataclass(frozen=True)
class Board:
    """A game that goes on with the opening of a case. What is left of a board is a board."""

    cases: Amounts  # rising
    calls: tuple[Call, ...]  # in the order of play, each with fewer cases left than there are now

    def narrowed(self, left: Amounts) -> "Board":
        return Board(left, tuple(call for call in self.calls if call.left < len(left)))

    def mask(self, left: Sequence[float]) -> int | None:
        """Rising amounts as a set of this board's cases, a bit each; None if they are not on it."""
        mask, place = 0, -1
        try:
            for amount in left:
                place = self.cases.index(amount, place + 1)
                mask |= 1 << place
        except ValueError:
            return None
        return mask
