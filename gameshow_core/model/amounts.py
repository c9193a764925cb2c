"""A choice of any amount in a range, and its value across that range."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import overload

import numpy as np
from numpy.typing import NDArray

from gameshow_core.compute.lazy import lazy
from gameshow_core.model.ties import best_of
from gameshow_core.model.utility import Floats

WIDE = 32  # amounts, past which a list of options has only those that matter
_STRAIGHT = 2e-4  # of the best value: a corner that is less than this is not drawn
_RUNS = 4  # of equally good amounts that are named


@dataclass(frozen=True)
class Amounts(Sequence[str]):
    """The events `bet50`, `bet100` and so on, without a list of them."""

    stem: str
    low: int
    high: int
    step: int = 1

    def __post_init__(self) -> None:
        for name, least in (("low", 0), ("high", 0), ("step", 1)):
            if (given := getattr(self, name)) % 1 or given < least:
                raise ValueError(f"{name} must be a whole number from {least} up, not {given}")
            object.__setattr__(self, name, int(given))

    @property
    def range(self) -> range:
        return range(self.low, self.high + 1, self.step)

    @property
    def is_wide(self) -> bool:
        return len(self) > WIDE

    def event(self, amount: int) -> str:
        return f"{self.stem}{amount}"

    def amount(self, event: str) -> int | None:
        """In an event of this kind, whether or not the range has it."""
        digits = event[len(self.stem) :] if event.startswith(self.stem) else ""
        return int(digits) if digits.isascii() and digits.isdigit() else None

    def spread(self, most: int) -> tuple[str, ...]:
        """Both ends, and others evenly between them."""
        last = len(self) - 1
        return tuple(dict.fromkeys(self[last * each // (most - 1)] for each in range(most)))

    def index(self, event: str, *_: int) -> int:
        return self.range.index(int(event.removeprefix(self.stem)))

    def __len__(self) -> int:
        return len(self.range)

    @overload
    def __getitem__(self, place: int) -> str: ...
    @overload
    def __getitem__(self, place: slice) -> tuple[str, ...]: ...
    def __getitem__(self, place: int | slice) -> str | tuple[str, ...]:
        if isinstance(place, slice):
            return tuple(map(self.event, self.range[place]))
        return self.event(self.range[place])

    def __iter__(self) -> Iterator[str]:
        return map(self.event, self.range)

    def __contains__(self, event: object) -> bool:
        amount = self.amount(event) if isinstance(event, str) else None
        return amount is not None and amount in self.range and event == self.event(amount)


@dataclass(frozen=True, eq=False)
class Curve:
    """What each amount is worth to whoever chooses it."""

    amounts: Amounts
    values: Floats
    expected: Floats

    @property
    def nbytes(self) -> int:
        return self.values.nbytes + self.expected.nbytes

    def value(self, amount: int) -> float:
        return float(self.values[self.amounts.range.index(amount)])

    @lazy
    def best(self) -> list[range]:
        """The least comes first."""
        return self._runs(best_of(self.values, self.expected))[:_RUNS]

    def within(self, slack: float) -> list[range]:
        """Those that give up no more than this."""
        return self._runs(self.values >= self.values.max() - slack)

    def _runs(self, chosen: NDArray[np.bool_]) -> list[range]:
        ends = np.flatnonzero(np.diff(chosen, prepend=False, append=False)).reshape(-1, 2)
        return [self.amounts.range[start:stop] for start, stop in ends.tolist()]

    @lazy
    def corners(self) -> list[int]:
        """Amounts whose straight lines draw the curve: its ends, then the sharpest corner first."""
        values, last = self.values, len(self.values) - 1
        found, due = [0, last], list[tuple[float, int, int, int]]()

        def search(start: int, stop: int) -> None:
            line = np.linspace(values[start], values[stop], stop - start + 1)
            gaps = abs(values[start : stop + 1] - line)
            heappush(due, (-float(gaps.max()), start, start + int(gaps.argmax()), stop))

        search(0, last)
        least = _STRAIGHT * values.max()
        while -due[0][0] > least and len(found) < 4 * WIDE:
            _, start, corner, stop = heappop(due)
            found.append(corner)
            search(start, corner)
            search(corner, stop)
        return [self.amounts.range[place] for place in dict.fromkeys(found)]
