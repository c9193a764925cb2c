"""A rule for offers that is short enough to remember: three amounts for each range.

The amounts go by how near the likely score is to the range. Nobody knows how the producers choose
an offer, so it is taken to say nothing of the hidden answers. Then the best amount for a band of
standings is the least offer to take for the gamble that they make together.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import product
from math import ceil, comb

import numpy as np

from gameshow_core.compute.memory import memo
from gameshow_core.cribs.family import Crib, Offers, exactly
from gameshow_core.lucky13.analyses.advice import CENT, smallest_offer
from gameshow_core.lucky13.analyses.offers import Standing
from gameshow_core.lucky13.ratings import MIXES, QUESTIONS
from gameshow_core.lucky13.rules import NUMBERS, RANGE_NAMES, RANGES, Lucky13, Position, range_of
from gameshow_core.lucky13.solver import bet_worths, payout_table, score_distribution
from gameshow_core.model.offers import REFUSE, TAKE
from gameshow_core.model.solver import Worth
from gameshow_core.model.utility import Floats, Utility
from gameshow_core.text.words import MoneyText

SHARES = np.arange(1, 101) / 100  # of the most that the bet pays: the offers, equally likely
_SCOPE = (
    "That is with these bets and one offer, after any reveal but the last, of anything up to the "
    "most that the bet pays."
)
_STANDINGS = tuple(
    Standing(*each) for each in product(range(QUESTIONS + 1), repeat=3) if sum(each) <= QUESTIONS
)
_FRACTIONS = {0.25: "¼", 0.5: "½", 0.75: "¾"}


class _Band(IntEnum):
    INSIDE, NEAR, FAR, CERTAIN, OUT_OF_REACH = range(5)


def _band(standing: Standing, place: int, unsure: float) -> _Band:
    low, high = RANGES[place][0], RANGES[place][-1]
    most = QUESTIONS - standing.wrong
    least = most - standing.unsure - standing.guess
    if most < low or least > high:
        return _Band.OUT_OF_REACH
    if low <= least and most <= high:
        return _Band.CERTAIN
    likely = round(most - standing.unsure * (1 - unsure / 100) - standing.guess / 2, 9)
    return _Band(min(ceil(max(low - likely, likely - high, 0)), _Band.FAR))


@dataclass(frozen=True)
class OfferRule(Crib[Position]):
    unsure: float
    prizes: tuple[float, ...]
    amounts: tuple[tuple[int, tuple[float, ...]], ...]  # by range: inside it, near it, far from it

    def least(self, place: int) -> tuple[float, ...]:
        """By band."""
        amounts = dict(self.amounts)[place]
        return *amounts, max(amounts[_Band.INSIDE], self.prizes[place]), 0

    def choose(self, rules: Lucky13, state: Position) -> str:
        assert state.bet and state.offer is not None
        place = range_of(state.bet)
        least = self.least(place)[_band(Standing.of(rules, state), place, self.unsure)]
        return TAKE if state.offer >= least else REFUSE

    def lines(self, money: MoneyText) -> list[str]:
        def offer(least: float) -> str:
            return exactly(least, money) if least > CENT else "anything"

        def at_least(least: float) -> str:
            return "at least " * (least > CENT) + offer(least)

        lines = []
        for place, (inside, near, far) in self.amounts:
            line = f"On {RANGE_NAMES[place]}, take {at_least(inside)}"
            if place == range_of(QUESTIONS) and near != far:  # inside it is certain
                line += f" if that score is {QUESTIONS - 1} or more, else {offer(far)}"
            elif not inside == near == far:
                line += f" if that score is in range, {offer(near)} if within 1, else {offer(far)}"
            lines.append(f"{line}.")
        if any(len(set(each)) > 1 for _, each in self.amounts):
            doubt = round(1 - self.unsure / 100, 9)
            likely = (
                f"Your likely score is {QUESTIONS}, less 1 for each wrong answer, ½ for each "
                f"hidden Guess and {_FRACTIONS.get(doubt, f'{doubt:g}')} for each hidden Unsure."
            )
            lines.insert(0, likely)
        elif len({each for _, each in self.amounts}) == 1:
            lines = [f"Take {at_least(self.amounts[0][1][0])}."]
        ends = "Once the range is out of reach take anything, and once it is certain"
        return [*lines, f"{ends} nothing under its prize."]


def offer_rule(rules: Lucky13, utility: Utility, bets: Sequence[int], shares: Floats) -> Offers:
    """For a player who has each of MIXES with these chances, and makes these bets on them."""
    reached = _reached(rules.unsure) * shares[:, None]
    chances = reached.T @ (np.array(bets)[:, None] == NUMBERS)  # by standing and bet
    worths = np.array(bet_worths(rules, utility, _scores(rules.unsure)))
    places = sorted({range_of(bet) for bet in bets})
    bands = np.array([_bands(range_of(bet), rules.unsure) for bet in NUMBERS]).T

    def amounts(place: int) -> tuple[float, ...]:
        own, found = chances * np.isin(NUMBERS, RANGES[place]), [0.0]
        for band in (_Band.FAR, _Band.NEAR, _Band.INSIDE):
            weights = own * (bands == band)
            found.append(_pooled(utility, worths, weights) if weights.any() else found[-1])
        return tuple(found[:0:-1])

    rule = OfferRule(rules.unsure, rules.prizes, tuple((each, amounts(each)) for each in places))
    standings, columns = chances.nonzero()
    by_bet = {bet - 1: rule.least(range_of(bet)) for bet in set(bets)}
    least = [by_bet[at][band] for at, band in zip(columns, bands[standings, columns], strict=True)]
    offers = payout_table(rules).max(axis=1)[columns, None] * SHARES
    taking, playing_on = utility.sure(offers), worths[0][standings, columns, None]
    weights = np.repeat(chances[standings, columns] / len(SHARES), len(SHARES))
    followed = np.where(offers.round(2) >= np.array(least)[:, None], taking, playing_on)
    value, best = (
        float(utility.mix(each.ravel(), weights))
        for each in (followed, np.maximum(taking, playing_on))
    )
    return Offers(rule, value, best, _SCOPE)


def _pooled(utility: Utility, worths: Floats, weights: Floats) -> float:
    """To two figures; but a target is all or nothing, and stays as it is."""
    (values, expected, winning), chances = worths[:, weights > 0], weights[weights > 0]
    chances = chances / chances.sum()
    pooled = Worth(float(utility.mix(values, chances)), expected @ chances, winning @ chances)
    least = smallest_offer(pooled, utility)
    rounded = round(float(f"{least:.2g}"), 2)
    is_goal = utility.is_chance and utility.sure(least - CENT / 2) != utility.sure(least)
    return least if is_goal else rounded


@memo(64)
def _bands(place: int, unsure: float) -> list[_Band]:
    return [_band(standing, place, unsure) for standing in _STANDINGS]


@memo(16)
def _scores(unsure: float) -> Floats:
    """The chance of each final score, by standing."""
    doubts = ([0] * wrong + [unsure / 100] * u + [0.5] * g for wrong, u, g in _STANDINGS)
    return score_distribution([each + [1] * (QUESTIONS - len(each)) for each in doubts])


@memo(4)
def _reached(unsure: float) -> Floats:
    """By mix, the chance of each standing when the offer comes, with reveals in any order."""
    places = {standing: place for place, standing in enumerate(_STANDINGS)}
    wrongs = cache(lambda u, g: score_distribution([1 - unsure / 100] * u + [0.5] * g).tolist())
    reached = np.zeros((len(MIXES), len(_STANDINGS)))
    for row, mix in zip(reached, MIXES, strict=True):
        for u, g in product(range(mix.unsure + 1), range(mix.guess + 1)):
            hidden = (s for s in range(mix.sure + 1) if 0 < s + u + g < QUESTIONS)
            chance = sum(comb(mix.sure, s) / comb(QUESTIONS, s + u + g) for s in hidden)
            chance *= comb(mix.unsure, u) * comb(mix.guess, g) / (QUESTIONS - 1)
            for wrong, then in enumerate(wrongs(mix.unsure - u, mix.guess - g)):
                row[places[Standing(wrong, u, g)]] = chance * then
    return reached
