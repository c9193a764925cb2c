"""A decision's grade, from what was known when it was made."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from gameshow_core.model.rules import Choice
from gameshow_core.model.seats import choice_made
from gameshow_core.model.solver import Option, Solver, rank
from gameshow_core.model.ties import tied

BEST = "best"
TOSS_UP = 0.02
# Each grade holds while the share of value given up is below its bound.
GRADES = (("toss-up", TOSS_UP), ("inaccuracy", 0.10), ("mistake", 0.25), ("blunder", float("inf")))
_FAR_MORE = 3  # times the chance gained, as a share of the money
_WORTH_SAYING = 0.1  # of the money


@dataclass(frozen=True)
class Judgement:
    chosen: Option
    best: Option
    by: int = 1  # the seat that chose
    good_within: float = 0  # a cost up to this is a toss-up, whatever its share

    @classmethod
    def of(cls, event: str, options: Sequence[Option]) -> "Judgement":
        return cls(next(option for option in options if option.event == event), options[0])

    @property
    def cost(self) -> float:
        """The value given up."""
        if tied(self.chosen.value, self.best.value):
            return 0.0
        return self.best.value - self.chosen.value

    @property
    def share(self) -> float:
        return self.cost / self.best.value if self.cost else 0.0

    @property
    def grade(self) -> str:
        if self.chosen.best:
            return BEST
        share = self.share if self.cost > self.good_within else 0
        return next(grade for grade, bound in GRADES if share < bound)


def judge(solver: Solver[Any], state: Any, event: str, choice: Choice | None = None) -> Judgement:
    """Of any seat's legal choice, whether or not the options list it."""
    choice = choice or choice_made(solver.rules, state, solver.rules.turn(state), event)
    assert choice
    options = solver.options_of(state, choice)
    if all(option.event != event for option in options):
        worth = solver.worth_of(state, choice, event)
        options = rank([*((each.event, each.worth) for each in options), (event, worth)])
    chosen = next(option for option in options if option.event == event)
    return Judgement(chosen, options[0], choice.by, solver.good_within)


def thrown_away(options: Sequence[Option]) -> Option | None:
    """Where values are chances: the option that pays far more than the best one gains on it."""
    best, richest = options[0], max(options, key=lambda option: option.expected)
    lost, gained = richest.expected - best.expected, best.value - richest.value
    return richest if lost > richest.expected * max(_FAR_MORE * gained, _WORTH_SAYING) else None
