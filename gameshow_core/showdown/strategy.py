"""When each seat should spin again, and what any way of playing is worth."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from gameshow_core.compute import work
from gameshow_core.model.parameters import Number
from gameshow_core.model.rules import Chance, Choice, Over, Turn
from gameshow_core.model.solver import Option, Solver
from gameshow_core.model.utility import Floats, Money
from gameshow_core.model.walk import WalkingSolver
from gameshow_core.showdown.rules import TOP, WHEEL, Showdown, Wheel

# Of games won from each seat in seasons 29 to 46, as counted by fans of the show.
REAL_SHARES = (0.3017, 0.3381, 0.3605)
BONUS = Number("bonus", 20, "Bonus (% of a win)", "For a total of exactly 100.", high=1000, step=5)
_STANDINGS = ("ahead", "level with one", "level with both")

Policy = Callable[[Wheel], str]


class Case(NamedTuple):
    """A kind of choice. For a seat that is ahead, the score that it has passed makes no odds."""

    seat: int
    level_with: int

    @property
    def standing(self) -> str:
        if self.seat == 2 and self.level_with:
            return "level"
        return _STANDINGS[self.level_with] * (self.seat > 1)

    def state(self, first: int) -> Wheel:
        leaders = tuple(range(1, self.level_with + 1))
        return Wheel(self.seat, first * bool(leaders), leaders, first, is_choosing=True)


def cases(rules: Showdown) -> list[Case]:
    """The last seat has won when it is ahead."""
    seats = range(1, rules.seats + 1)
    return [Case(seat, n) for seat in seats for n in range(seat == rules.seats, seat)]


@dataclass(frozen=True)
class WithBonus(Showdown):
    """Every seat also minds the cash for a total of 100, but not that of a spin-off."""

    bonus: float = BONUS.field()

    def turn(self, state: Wheel) -> Turn:
        if not isinstance(turn := super().turn(state), Over):
            return turn
        bonus, seats = self.bonus / 100 * (state.to_beat == TOP), range(1, self.seats + 1)
        return Over([turn.to(seat) + bonus * (seat in state.leaders) for seat in seats])


def options(rules: Showdown, case: Case) -> dict[int, dict[str, Option]]:
    """By first spin, and by event with the best first."""
    return work.solved(_options, rules, case)


def _options(rules: Showdown, case: Case) -> dict[int, dict[str, Option]]:
    solver = WalkingSolver(rules, Money()).following(case.seat)
    return {
        first: {each.event: each for each in solver.options(case.state(first))}
        for first in WHEEL[:-1]
    }


def limit(rules: Showdown, case: Case) -> int:
    """The most on which to spin again."""
    spun = (first for first, both in options(rules, case).items() if not both["stay"].best)
    return max(spun, default=0)


def best_play(solver: Solver[Wheel]) -> Policy:
    return lambda state: solver.best_event(state, Choice(("stay", "spin"), state.seat))


def shares(seats: int, policy: Policy) -> Floats:
    """Each seat's chance of winning, where all play like this."""
    rules = Showdown(seats)

    @cache
    def chances(state: Wheel) -> Floats:
        turn = rules.turn(state)
        if isinstance(turn, Over):
            return np.array([turn.payout, *turn.others], float)
        if isinstance(turn, Chance):  # whose outcomes are all equally likely
            following = [chances(rules.apply(state, event)) for event, _ in turn.outcomes]
            return np.asarray(np.mean(following, axis=0))
        return chances(rules.apply(state, policy(state)))

    return chances(rules.start())


def best_shares(rules: Showdown) -> Floats:
    return work.solved(_best_shares, rules)


def _best_shares(rules: Showdown) -> Floats:
    return shares(rules.seats, best_play(WalkingSolver(rules, Money())))
