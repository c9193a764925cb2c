"""The smallest grand prize that makes rolling right.

Rolling is worth more as the grand prize grows and stopping is not, so there is one crossing.
"""

from dataclasses import replace
from math import ceil, isqrt
from typing import NamedTuple

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.compute.progress import Progress
from gameshow_core.go_big.rules import GoBig, Position
from gameshow_core.go_big.solver.graph import Graph, is_heavy
from gameshow_core.go_big.solver.induction import Prospect, rolling_from
from gameshow_core.model.solver import Worth, rank
from gameshow_core.model.utility import Utility

CENTS = 100
_SECANT_STEPS = 12  # nearly always enough; bisection finishes what they leave


class _Trial(NamedTuple):
    cents: int
    margin: float  # of rolling over stopping
    rolls: bool


def break_even_prize(rules: GoBig, utility: Utility, state: Position) -> float | None:
    """To the cent. 0 where rolling is always right, None where no prize allowed makes it so.

    Raises IllegalEvent unless the player may stop here.
    """
    return work.solved(_search, replace(rules, prize=0), utility, state)


def _search(rules: GoBig, utility: Utility, state: Position) -> float | None:
    stopping = Worth.of_payout(rules.payout(rules.apply(state, "stop")), utility)
    progress = Progress(_SECANT_STEPS + 2, "Searching for the grand prize")

    def trial(cents: int) -> _Trial:
        with progress.part():
            rolling = _rolling(replace(rules, prize=cents / CENTS), utility, state).worth
        leader = rank([("stop", stopping), ("roll", rolling)])[0].event
        return _Trial(cents, rolling.value - stopping.value, leader == "roll")

    if (low := trial(0)).rolls:
        return 0.0
    if not (high := trial(limits.AMOUNT * CENTS)).rolls:
        return None
    last, before, steps = low, low, 0
    while high.cents - low.cents > 1:
        guess = isqrt((low.cents + 1) * high.cents)
        if steps < _SECANT_STEPS and last.margin != before.margin:
            slope = (last.margin - before.margin) / (last.cents - before.cents)
            crossing = last.cents - last.margin / slope
            if low.cents - 1 <= crossing <= high.cents + 1:
                guess = ceil(crossing)
        before, last = last, trial(min(max(guess, low.cents + 1), high.cents - 1))
        low, high = (low, last) if last.rolls else (last, high)
        steps += 1
    return high.cents / CENTS


def _rolling(rules: GoBig, utility: Utility, state: Position) -> Prospect:
    # Large trials queue one by one, so that other viewers' solves get in between them.
    if is_heavy(rules, state):
        return work.solved(_solve, rules, utility, state, heavy=True)
    return _solve(rules, utility, state)


def _solve(rules: GoBig, utility: Utility, state: Position) -> Prospect:
    return rolling_from(Graph(rules, state), utility)
