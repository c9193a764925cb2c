"""Lucky 13's cribs: count so much for each rating, and look the bet up by the total.

For a given count, the mixes of one total must share a bet, so the best way to cut the totals into
k bands follows from the best ways to cut fewer totals into k - 1. The search misses none.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, product
from math import gcd
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gameshow_core.cribs.family import Crib, Family, Offers, Slip, Valued
from gameshow_core.lucky13.analyses.paper import BY_HEART, by_heart
from gameshow_core.lucky13.analyses.players import ordinary_shares, shares_around
from gameshow_core.lucky13.offer_rule import offer_rule
from gameshow_core.lucky13.ratings import MIXES, Mix
from gameshow_core.lucky13.rules import NUMBERS, Lucky13, Position
from gameshow_core.lucky13.solver import bet_worths, leading_number
from gameshow_core.lucky13.strategy import mix_scores
from gameshow_core.model.parameters import OneOf
from gameshow_core.model.ties import best_of, no_worse, ties
from gameshow_core.model.utility import Floats
from gameshow_core.text.numbers import joined
from gameshow_core.text.words import MoneyText, percent

Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]

_BANDS = 7
# For a Sure and an Unsure, the easiest to add up first. An Unsure can be worse than a Guess.
_COUNTS = sorted(
    (each for each in product(range(1, 6), range(-5, 6)) if gcd(*each) == 1),
    key=lambda each: (each[0] + abs(each[1]), -each[1]),
)
_EASY = 3  # for the two together, up to which they add up at a glance
# Of a loss as the search counts it, the part that weighs all mixes alike. Without it, a crib
# could tell someone who is sure of all 13 to bet on 8.
_UNUSUAL = 0.1
_RATED, _ROWS = np.array(MIXES), np.arange(len(MIXES))


class _Usual(OneOf[Mix | None]):
    allowed = "counts of Sure, Unsure and Guess that add up to 13, such as 3-8-2"


USUAL = _Usual(
    "usual",
    None,
    "Your usual mix",
    options={"ordinary": "An ordinary player’s", **{joined(mix): mix.words for mix in MIXES}},
    values=(None, *MIXES),
)


class Band(NamedTuple):
    least: int  # total
    number: int


@dataclass(frozen=True)
class Count(Crib[Position]):
    sure: int
    unsure: int
    bands: tuple[Band, ...]  # rising

    def totals(self) -> Ints:
        """By mix."""
        return np.asarray(_RATED @ (self.sure, self.unsure, 0))

    def numbers(self) -> Ints:
        """By mix."""
        least, bets = np.transpose(self.bands)
        return np.asarray(bets[np.searchsorted(least, self.totals(), "right") - 1])

    def number(self, mix: Mix) -> int:
        return int(self.numbers()[MIXES.index(mix)])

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
        return rules.mix.words if rules.mix else ""


class Counts(Family):
    rules: Lucky13
    whose: Mix | None
    player = USUAL

    @property
    def scope(self) -> str:
        if self.whose:
            return f"Each mix counts by how likely it is for someone usually at {self.whose.words}."
        usual, (least, most) = by_heart(self.rules), BY_HEART
        return (
            "Each mix counts by how likely it is for an ordinary player: "
            f"{percent(sum(each.share for each in usual), 0)} of them have one of the {len(usual)} "
            f"mixes, of {len(MIXES)}, with a likely score of {least} to {most}, which the paper’s "
            "Section 8 says to learn by heart."
        )

    @cached_property
    def _worths(self) -> tuple[Floats, Floats, Floats]:
        """By mix and bet."""
        return bet_worths(self.rules, self.utility, mix_scores(self.rules.unsure))

    @cached_property
    def _best(self) -> Bools:
        """By mix and bet: whether a review would call it the best."""
        return best_of(*self._worths[:2])

    @cached_property
    def _shares(self) -> Floats:
        return shares_around(self.whose) if self.whose else ordinary_shares()

    @cached_property
    def _weights(self) -> Floats:
        """The search's."""
        likely, plain = self.best(), self.unweighted(None)
        even = (likely / plain if plain else 1) / len(MIXES)
        return (1 - _UNUSUAL) * self._shares + _UNUSUAL * even

    def best(self) -> float:
        return float(self._shares @ self._values(None))

    def unweighted(self, crib: Any) -> float:
        return float(self._values(crib).mean())

    def offers(self, crib: Count) -> Offers:
        return offer_rule(self.rules, self.utility, crib.numbers().tolist(), self._shares)

    def search(self) -> Iterator[Valued]:
        cuts = [list(self._cuts(*each)) for each in _COUNTS]
        easy = sum(sure + abs(unsure) <= _EASY for sure, unsure in _COUNTS)
        by_bands = list(zip(*cuts, strict=True))
        for cribs in (*(found[:easy] for found in by_bands), sum(by_bands, ())):
            values = np.array([self._weights @ self._values(crib) for crib in cribs])
            equals = np.flatnonzero(no_worse(values, values.max()))[:easy]
            crib = max((self._untied(cribs[place]) for place in equals), key=self._times_best)
            yield crib, float(self._shares @ self._values(crib))

    def slips(self, crib: Any) -> Iterator[Slip]:
        chosen, better = crib.numbers(), leading_number(self._best)
        got, best = self._values(crib), self._values(None)
        for row in np.argsort((got - best) * self._weights, kind="stable")[:20].tolist():
            rules = replace(self.rules, ratings=MIXES[row].ratings)
            bets = f"bet{chosen[row]}", f"bet{better[row]}"
            yield Slip(rules, (), *bets, float(got[row]), float(best[row]))

    def _values(self, crib: Count | None) -> Floats:
        """By mix; with no crib, those of best play."""
        value = self._worths[0]
        return np.asarray(value[_ROWS, crib.numbers() - 1] if crib else value.max(axis=1))

    def _times_best(self, crib: Count) -> int:
        return int(self._best[_ROWS, crib.numbers() - 1].sum())

    def _untied(self, crib: Count) -> Count:
        """Ties go as in a review. That splits bands, and a new band may have a better bet."""
        for _ in NUMBERS:  # no bet moves more often than that
            split = self._mended(crib, crib.totals(), self._reviewed)
            bands = np.digitize(split.totals(), [band.least for band in split.bands])
            before, crib = crib, self._mended(split, bands, self._richest)
            if crib == before:
                break
        return crib

    def _mended(self, crib: Count, groups: Ints, score: Callable[[Bools, int], Floats]) -> Count:
        """Each group of mixes keeps its bet, unless another scores more."""
        totals, own, bands = crib.totals(), crib.numbers(), []
        for rows in groups == np.unique(groups)[:, None]:
            number = int(own[rows][0])
            best = no_worse(scores := score(rows, number), scores.max())
            number = number if best[number - 1] else int(leading_number(best))
            bands.append(Band(int(totals[rows].min()), number))
        runs = groupby(bands, lambda band: band.number)
        return replace(crib, bands=tuple(next(run) for _, run in runs))

    def _reviewed(self, rows: Bools, number: int) -> Floats:
        """How often each bet that loses nothing is the best, where this one ties for the goal."""
        values = self._worths[0][rows]
        own = values[:, [number - 1]]
        is_tied = ties(own, values.max(axis=1, keepdims=True))
        return np.asarray(
            (self._best[rows] & is_tied).sum(axis=0) * no_worse(values, own).all(axis=0)
        )

    def _richest(self, rows: Bools, _number: int) -> Floats:
        return np.asarray(self._weights[rows] @ self._worths[0][rows])

    def _cuts(self, sure: int, unsure: int) -> Iterator[Count]:
        """The best crib of at most 1, 2, … bands."""
        totals, groups = np.unique(Count(sure, unsure, ()).totals(), return_inverse=True)
        value, expected, _ = self._worths
        ends = np.arange(len(totals) + 1)
        before = (groups < ends[:, None]) * self._weights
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
            yield Count(sure, unsure, bands[-1])


FAMILY = Counts
