"""How a game can end: each payout with its chance."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NoReturn

import numpy as np

from gameshow_core.model.utility import Floats, Utility
from gameshow_core.text.frames import Frame, frame

POOLS = 14_000  # more payouts than this are pooled for drawing


class Gamble:
    """What follows from two arrays. A solver's cache keeps just those: a dict is far larger."""

    payouts: Floats  # rising
    chances: Floats

    @property
    def expected(self) -> float:
        return float(self.payouts @ self.chances)

    @property
    def win_probability(self) -> float:
        return min(float(self.chances[self.payouts > 0].sum()), 1.0)

    def value(self, utility: Utility) -> float:
        return float(utility.gamble(self.payouts, self.chances))

    def pooled(self) -> "Payouts":
        """Few enough to draw: of very many, those that are nearly equal stand at their mean."""
        if len(self.payouts) <= POOLS:
            return Payouts(self)
        pools = np.ceil(self.payouts * (POOLS / self.payouts[-1])).astype(int)
        chances, paid = (np.bincount(pools, self.chances * each) for each in (1, self.payouts))
        used = chances > 0
        means = paid[used] / chances[used]
        return Payouts(zip(means.tolist(), chances[used].tolist(), strict=True))

    def to_frame(self) -> Frame:
        return frame({"amount": self.payouts, "probability": self.chances})


class Payouts(Gamble, dict[float, float]):
    """An immutable dict from each payout that can happen, rising, to its whole chance."""

    def __init__(
        self, ends: Gamble | Mapping[float, float] | Iterable[tuple[float, float]] = ()
    ) -> None:
        if isinstance(ends, Gamble):  # tallied already, and may hold half a million payouts
            super().__init__(zip(ends.payouts.tolist(), ends.chances.tolist(), strict=True))
        else:
            paid: dict[float, float] = defaultdict(float)
            for payout, chance in ends.items() if isinstance(ends, Mapping) else ends:
                paid[payout] += chance
            super().__init__((payout, paid[payout]) for payout in sorted(paid) if paid[payout])
        self.payouts, self.chances = np.fromiter(self, float), np.fromiter(self.values(), float)
        self.payouts.flags.writeable = self.chances.flags.writeable = False

    def __reduce__(self) -> tuple[Any, ...]:
        return Payouts, (dict(self),)

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError("Payouts cannot be changed; change dict(payouts).")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse
