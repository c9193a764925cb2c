"""Where other ways of betting depart from the paper's two, over all 105 mixes."""

from typing import NamedTuple

import numpy as np

from gameshow_core.lucky13.ratings import MIXES, Mix
from gameshow_core.lucky13.rules import Lucky13
from gameshow_core.lucky13.solver import bet_endings, bet_worths, leading_number
from gameshow_core.lucky13.strategy import mix_scores
from gameshow_core.model.ties import best_of
from gameshow_core.model.utility import Floats, Money, Utility, Win
from gameshow_core.model.weighting import weighted


class Departure(NamedTuple):
    mix: Mix
    number: int
    is_safest: bool  # as best for the chance of winning (Figure 8)
    is_richest: bool  # as best for expected winnings (Figure 9)
    given_up: float  # of expected winnings


def of_attitude(rules: Lucky13, utility: Utility) -> list[Departure]:
    return _departures(rules, bet_worths(rules, utility, mix_scores(rules.unsure))[0])


def of_long_shots(rules: Lucky13, gamma: float) -> list[Departure]:
    """For someone who counts money at its face value."""
    endings = bet_endings(rules, mix_scores(rules.unsure))
    return _departures(rules, weighted(*endings, Money(), gamma))


def _departures(rules: Lucky13, values: Floats) -> list[Departure]:
    chances, expected, _ = bet_worths(rules, Win(), mix_scores(rules.unsure))
    numbers = leading_number(best_of(values, expected))
    bets = np.arange(len(MIXES)), numbers - 1
    agreed = (best_of(papers, expected)[bets].tolist() for papers in (chances, expected))
    lost = expected.max(axis=1) - expected[bets]
    return list(map(Departure, MIXES, numbers.tolist(), *agreed, lost.tolist()))
