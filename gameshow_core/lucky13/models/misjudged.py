"""What if the ratings are off? The advised bet against the true chance of an Unsure answer."""

from dataclasses import dataclass, replace

import numpy as np

from gameshow_core.compute.spans import Span, spans
from gameshow_core.lucky13.rules import Lucky13
from gameshow_core.lucky13.solver import best_numbers, bet_worths, score_distribution
from gameshow_core.model.utility import Floats, Utility


@dataclass(frozen=True)
class Sensitivity:
    """All chances are the percent of Unsure answers that are right."""

    number: int  # advised at the rules' own percent
    low: float  # it stays best from here
    high: float  # to here
    leaders: tuple[Span[int], ...]
    percents: Floats
    costs: Floats  # of keeping the advised bet, at each percent


def sensitivity(rules: Lucky13, utility: Utility) -> Sensitivity:
    def chances(percent: float) -> tuple[float, ...]:
        return replace(rules, unsure=percent).chances

    def best(percent: float) -> tuple[int, ...]:
        return best_numbers(rules, utility, score_distribution(chances(percent)))

    number = best(rules.unsure)[0]

    def leader(percent: float) -> int:
        numbers = best(percent)
        return number if number in numbers else numbers[0]

    percents = np.union1d(np.linspace(0, 100, 101), [rules.unsure])
    leaders = spans(leader, percents)
    held = next(s for s in leaders if s.answer == number and s.low <= rules.unsure <= s.high)
    value, _, _ = bet_worths(rules, utility, score_distribution(list(map(chances, percents))))
    costs = value.max(axis=1) - value[:, number - 1]
    return Sensitivity(number, held.low, held.high, leaders, percents, costs)
