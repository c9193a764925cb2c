"""A rule for offers that is short enough to carry: five amounts for each range.

The amounts go by how near the likely score is to the range. Nobody knows how the producers choose
an offer, so it is taken to say nothing of the hidden answers. Then the best amount for a band of
standings is the least offer to take for the gamble that they make together.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache
from itertools import product
from math import ceil, comb

import numpy as np

from gameshow_core import limits
from gameshow_core.compute.memory import memo
from gameshow_core.cribs.family import Crib, Offers, Slip, exactly, heights
from gameshow_core.lucky13.analyses.advice import CENT, smallest_offer
from gameshow_core.lucky13.analyses.offers import Standing
from gameshow_core.lucky13.ratings import MIXES, QUESTIONS
from gameshow_core.lucky13.rules import NUMBERS, RANGE_NAMES, RANGES, Lucky13, Position, range_of
from gameshow_core.lucky13.solver import bet_worths, payout_table, score_distribution
from gameshow_core.model.offers import REFUSE, TAKE, offer_of
from gameshow_core.model.solver import Worth
from gameshow_core.model.ties import no_worse
from gameshow_core.model.utility import Floats, Utility
from gameshow_core.text.words import MoneyText, listed

SHARES = np.arange(1, 101) / 100  # of the most that the bet pays: the offers, equally likely
_SCOPE = (
    "That supposes one offer in a game, as likely to be low as high, up to all that the bet pays."
)
_STANDINGS = tuple(
    Standing(*each) for each in product(range(QUESTIONS + 1), repeat=3) if sum(each) <= QUESTIONS
)
_EXACT = {"view": "strategy", "part": "offers"}
_FRACTIONS = {0.25: "¼", 0.5: "½", 0.75: "¾"}


class _Band(IntEnum):
    CERTAIN, INSIDE, HALF_OUT, ONE_OUT, FAR, OUT_OF_REACH = range(6)


_ROWS = {
    _Band.CERTAIN: "Can’t miss the range",
    _Band.INSIDE: "In the range",
    _Band.HALF_OUT: "Up to ½ outside it",
    _Band.ONE_OUT: "Up to 1 outside it",
    _Band.FAR: "Further outside",
}


def _band(standing: Standing, place: int, unsure: float) -> _Band:
    low, high = RANGES[place][0], RANGES[place][-1]
    most = QUESTIONS - standing.wrong
    least = most - standing.unsure - standing.guess
    if most < low or least > high:
        return _Band.OUT_OF_REACH
    if low <= least and most <= high:
        return _Band.CERTAIN
    likely = round(most - standing.unsure * (1 - unsure / 100) - standing.guess / 2, 9)
    return _Band(min(_Band.INSIDE + ceil(2 * max(low - likely, likely - high, 0)), _Band.FAR))


@dataclass(frozen=True)
class OfferRule(Crib[Position]):
    unsure: float
    amounts: tuple[tuple[int, tuple[float | None, ...]], ...]  # by range and band; None if empty

    def least(self, place: int) -> list[float]:
        """By band."""
        return [amount or 0 for amount in (*dict(self.amounts)[place], 0)]

    def choose(self, rules: Lucky13, state: Position) -> str:
        assert state.bet and state.offer is not None
        place = range_of(state.bet)
        least = self.least(place)[_band(Standing.of(rules, state), place, self.unsure)]
        return TAKE if state.offer >= least else REFUSE

    @property
    def _while_open(self) -> set[float]:
        """The amounts until the range is certain. With only one, the likely score plays no part."""
        found = (each for _, amounts in self.amounts for each in amounts[_Band.INSIDE :])
        return {each * (each > CENT) for each in found if each is not None}

    def table(self, money: MoneyText) -> list[tuple[str, ...]]:
        def cell(least: float | None) -> str:
            return "–" if least is None else exactly(least, money) if least > CENT else "Any"

        if len(self._while_open) == 1:
            return []
        return [
            ("Likely score", *(f"On {RANGE_NAMES[place]}" for place, _ in self.amounts)),
            *((row, *(cell(x[band]) for _, x in self.amounts)) for band, row in _ROWS.items()),
        ]

    def lines(self, money: MoneyText) -> list[str]:
        lost = "Once the range is out of reach, take any offer."
        if len(self._while_open) > 1:
            doubt = round(1 - self.unsure / 100, 9)
            likely = (
                f"Your likely score is {QUESTIONS}, less 1 for each wrong answer, ½ for each "
                f"hidden Guess and {_FRACTIONS.get(doubt, f'{doubt:g}')} for each hidden Unsure."
            )
            return [likely, f"Count each Sure as right. {lost} Until then, take at least:"]
        [least] = self._while_open
        certain = [
            f"{exactly(self.least(place)[_Band.CERTAIN], money)} on {RANGE_NAMES[place]}"
            for place, _ in self.amounts
        ]
        return [
            f"Take at least {exactly(least, money)}. {lost}" if least else "Take any offer.",
            "But once you can’t miss the range, counting each Sure as right, hold out for "
            f"{listed(certain)}.",
        ]

    def where(self, rules: Lucky13, state: Position, money: MoneyText) -> str:
        wrong, unsure, guess = Standing.of(rules, state)
        return (
            f"Offered {exactly(state.offer or 0, money)} on {state.bet}, with {wrong} wrong and "
            f"{unsure} Unsure and {guess} Guess hidden"
        )


def offer_rule(rules: Lucky13, utility: Utility, bets: Sequence[int], shares: Floats) -> Offers:
    """For a player who has each of MIXES with these chances, and makes these bets on them."""
    reached = _reached(rules.unsure) * shares[:, None]
    chances = reached.T @ (np.array(bets)[:, None] == NUMBERS)  # by standing and bet
    worths = np.array(bet_worths(rules, utility, _scores(rules.unsure)))
    places = sorted({range_of(bet) for bet in bets})
    bands = np.array([_bands(range_of(bet), rules.unsure) for bet in NUMBERS]).T

    def amount(place: int, band: _Band) -> float | None:
        within = np.isin(NUMBERS, RANGES[place]) * (bands == band)
        if not within.any():
            return None
        # A band that this player never comes to is still on the card: its standings count alike.
        least = _pooled(
            utility, worths, chances * within if chances[within].any() else 1.0 * within
        )
        return max(least, rules.prizes[place] * (band == _Band.CERTAIN))

    def amounts(place: int) -> tuple[float | None, ...]:
        return tuple(amount(place, band) for band in _ROWS)

    rule = OfferRule(rules.unsure, tuple((each, amounts(each)) for each in places))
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
    bests = np.maximum(taking, playing_on)
    lost = heights(utility, bests) - heights(utility, followed)
    slips: dict[int, Slip] = {}  # for each range, where chance times loss is greatest
    for row in np.argsort(-chances[standings, columns] * lost.sum(axis=1), kind="stable").tolist():
        standing, bet, at = standings[row], int(columns[row]) + 1, lost[row].argmax()
        if range_of(bet) in slips or no_worse(followed[row, at], bests[row, at]):
            continue
        mix = MIXES[(reached[:, standing] * (np.array(bets) == bet)).argmax()]
        offer = min(round(float(offers[row, at]), 2), limits.AMOUNT)
        log = (f"bet{bet}", *_STANDINGS[standing].reveals(mix), offer_of(offer))
        answers = (TAKE, REFUSE) if offer >= least[row] else (REFUSE, TAKE)
        values = float(followed[row, at]), float(bests[row, at])
        slips[range_of(bet)] = Slip(replace(rules, ratings=mix.ratings), log, *answers, *values)
        if len(slips) == len(places):
            break
    return Offers(rule, value, best, _SCOPE, tuple(slips.values()), _EXACT)


def _pooled(utility: Utility, worths: Floats, weights: Floats) -> float:
    """To two figures; but a target is all or nothing, and stays as it is."""
    (values, expected, winning), chances = worths[:, weights > 0], weights[weights > 0]
    chances = chances / chances.sum()
    pooled = Worth(float(utility.mix(values, chances)), expected @ chances, winning @ chances)
    least = smallest_offer(pooled, utility)
    rounded = round(float(f"{least:.2g}"), 2)
    sides = utility.sure((least - CENT / 2, least, rounded))
    is_goal = utility.is_chance and sides.min() != sides.max()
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
