"""The working behind a value: what can happen next, its chance and its worth, added up."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import floor, fsum
from typing import Any

from gameshow_core.model.rules import Choice, Over
from gameshow_core.model.solver import Outcome, Solver
from gameshow_core.model.ties import tied
from gameshow_core.text.words import MoneyText


@dataclass(frozen=True)
class Working:
    value: float
    then: tuple[str, ...]  # the best choices that follow at once
    outcomes: tuple[Outcome, ...]
    payout: float | None = None  # where nothing is left to chance

    @property
    def allowance(self) -> float:
        """What an attitude to risk adds to the average of the outcomes, or takes from it."""
        average = fsum(each.chance * each.value for each in self.outcomes)
        return 0.0 if tied(self.value, average) else self.value - average

    def parts(self, digits: int) -> list[float]:
        """Each outcome's share, then the allowance, rounded to add up to the rounded value."""
        exact = [*(each.chance * each.value for each in self.outcomes), self.allowance]
        units = _apportioned(
            [part * 10**digits for part in exact], round(self.value, digits) * 10**digits
        )
        return [unit / 10**digits for unit in units]


def work_out(solver: Solver[Any], state: Any, money: MoneyText) -> Working:
    value, then = solver.worth(state).value, []
    while isinstance(turn := solver.rules.turn(state), Choice) and not turn.is_secret:
        then.append(solver.best_event(state, turn))
        state = solver.rules.apply(state, then[-1])
    if isinstance(turn, Over):
        payout = turn.to(solver.seat)
        sure = Outcome(f"{money(payout)} for sure", 1.0, value)
        return Working(value, tuple(then), (sure,), payout)
    chances: dict[tuple[str, float], float] = {}
    for words, chance, worth in solver.outcomes(state, money):
        chances[words, worth] = chances.get((words, worth), 0) + chance
    outcomes = (
        Outcome(words, chance, worth) for (words, worth), chance in chances.items() if chance
    )
    return Working(value, tuple(then), tuple(outcomes))


def _apportioned(parts: Sequence[float], total: float) -> list[int]:
    """Whole numbers that add up to the total: those nearest to the next one are rounded up."""
    units = [floor(part) for part in parts]
    nearest = sorted(range(len(parts)), key=lambda place: units[place] - parts[place])
    for place in nearest[: round(total) - sum(units)]:
        units[place] += 1
    return units
