"""Lucky 13's cribs: count points for the ratings, and look the bet up by the total.

For given points, the mixes of one total must share a bet, so the best way to cut the totals into
k bands follows from the best ways to cut fewer totals into k - 1. The search misses none.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from math import gcd
from typing import Any, NamedTuple

import numpy as np

from gameshow_core.cribs.family import Crib, Family, Slip, Valued, first_best
from gameshow_core.lucky13.ratings import MIXES, Mix
from gameshow_core.lucky13.rules import NUMBERS, Lucky13, Position
from gameshow_core.lucky13.solver import bet_worths, leading_number
from gameshow_core.lucky13.strategy import mix_scores
from gameshow_core.model.ties import best_of, no_worse
from gameshow_core.model.utility import Floats
from gameshow_core.text.words import MoneyText

_BANDS = 7
# For a Sure and an Unsure, the easiest to add up first. An Unsure can be worse than a Guess.
_POINTS = sorted(
    (each for each in product(range(1, 6), range(-5, 6)) if gcd(*each) == 1),
    key=lambda each: (each[0] + abs(each[1]), -each[1]),
)
_EASY = 3  # points for the two together, up to which they add up at a glance


class Band(NamedTuple):
    least: int  # points
    number: int


@dataclass(frozen=True)
class PointCount(Crib[Position]):
    sure: int
    unsure: int
    bands: tuple[Band, ...]  # rising

    def number(self, mix: Mix) -> int:
        total = self.sure * mix.sure + self.unsure * mix.unsure
        return max(band for band in self.bands if band.least <= total).number

    def choose(self, rules: Lucky13, state: Position) -> str:
        assert rules.mix is not None
        return f"bet{self.number(rules.mix)}"

    def lines(self, money: MoneyText) -> list[str]:
        first, *others = self.bands
        if not others:
            return [f"Always bet on {first.number}."]
        unsure = f" and {self.unsure} for an Unsure" if self.unsure else ""
        lines = [
            f"Count {self.sure} for a Sure{unsure}.",
            f"Under {others[0].least}, bet on {first.number}.",
            *(f"From {band.least}, bet on {band.number}." for band in others),
        ]
        return [line.replace("-", "−") for line in lines]

    def where(self, rules: Lucky13, state: Position, money: MoneyText) -> str:
        return "{} Sure, {} Unsure and {} Guess".format(*rules.mix or ())


class PointCounts(Family):
    rules: Lucky13
    scope = (
        f"Values are averages over the {len(MIXES)} mixes of Sure, Unsure and Guess, "
        "and leave offers out."
    )

    @cached_property
    def _worths(self) -> tuple[Floats, Floats, Floats]:
        """By mix and bet."""
        return bet_worths(self.rules, self.utility, mix_scores(self.rules.unsure))

    def best(self) -> float:
        return float(self._worths[0].max(axis=1).mean())

    def search(self) -> Iterator[Valued]:
        cuts = [list(self._cuts(*each)) for each in _POINTS]
        easy = sum(sure + abs(unsure) <= _EASY for sure, unsure in _POINTS)
        by_bands = list(zip(*cuts, strict=True))
        yield from (first_best(found[:easy]) for found in by_bands)
        yield first_best([each for found in by_bands for each in found])

    def slips(self, crib: Any) -> Iterator[Slip]:
        value, expected, _ = self._worths
        chosen = np.array([crib.number(mix) for mix in MIXES])
        better = leading_number(best_of(value, expected))
        got, best = (value[np.arange(len(MIXES)), numbers - 1] for numbers in (chosen, better))
        for row in np.argsort(got - best, kind="stable")[:20].tolist():
            rules = replace(self.rules, ratings=MIXES[row].ratings)
            bets = f"bet{chosen[row]}", f"bet{better[row]}"
            yield Slip(rules, (), *bets, float(got[row]), float(best[row]))

    def _cuts(self, sure: int, unsure: int) -> Iterator[Valued]:
        """The best crib of at most 1, 2, … bands."""
        totals, groups = np.unique(np.array(MIXES) @ (sure, unsure, 0), return_inverse=True)
        value, expected, _ = self._worths
        ends = np.arange(len(totals) + 1)
        before = groups < ends[:, None]
        # [end, start, bet]: what a band of the totals start:end adds to the mean.
        sums = [(sums := before @ table)[:, None] - sums for table in (value, expected)]
        is_band = ends[:, None] > ends
        numbers = leading_number(best_of(*(np.maximum(each, 0) for each in sums)))
        adds = np.where(is_band, sums[0].max(axis=-1), -np.inf)
        worth, bands = np.where(ends, -np.inf, 0), [tuple[Band, ...]()] * len(ends)
        for _ in range(_BANDS):
            longer = worth + adds
            starts, most = longer.argmax(axis=1), longer.max(axis=1)
            bands = [
                bands[end]
                if no_worse(worth[end], most[end])
                else (*bands[start], Band(int(totals[start]), int(numbers[end, start])))
                for end, start in enumerate(starts.tolist())
            ]
            worth = np.maximum(worth, most)
            crib = PointCount(sure, unsure, bands[-1])
            least, bets = np.transpose(crib.bands)
            picked = bets[np.searchsorted(least, totals, "right") - 1][groups]
            yield crib, float(value[picked[:, None] == NUMBERS].mean())


FAMILY = PointCounts
