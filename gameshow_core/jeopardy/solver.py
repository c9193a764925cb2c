"""A seat's chance of winning for every wager, against its rivals' habits.

Given the answers, the rivals' totals are independent. With `below` and `level` as the chances that
a rival ends under the seat's total and on it, a tie counting as its share,

    chance = Σ over the answers  P(answers) × (b₁b₂ + (l₁b₂ + b₁l₂) / 2 + l₁l₂ / 3)

for a total above zero. Each term is a few passes over the wagers, so time grows as the score does.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gameshow_core.compute import work
from gameshow_core.compute.memory import memo
from gameshow_core.jeopardy.habits import Habit, habit_of
from gameshow_core.jeopardy.reasons import edges, textbook
from gameshow_core.jeopardy.rules import Answers, Board, FinalJeopardy
from gameshow_core.model.amounts import Curve
from gameshow_core.model.payouts import Payouts
from gameshow_core.model.rules import Choice
from gameshow_core.model.solver import Outcome, Solver, Worth
from gameshow_core.model.utility import Money, Utility, Win
from gameshow_core.text.words import MoneyText

GOOD_WITHIN = 0.01
_BLOCK = 8_192


def winning(rules: FinalJeopardy, seat: int, wagers: Any, board: Board) -> Any:
    """Rivals keep to their habits until their wagers are shown. `wagers` may be an array."""
    score = rules.scores[seat - 1]
    rivals = {
        rival: habit_of(rules, rival) if shown is None else Habit(theirs, ((shown, 1),))
        for rival, theirs, shown in zip(rules.seats, rules.scores, board.wagers, strict=True)
        if rival != seat
    }
    totals = {True: score + wagers, False: score - wagers}

    @cache
    def against(rival: int, is_right: bool, are_they: bool) -> tuple[Any, Any]:
        habit = rivals[rival]
        level = (totals[is_right] - habit.score) * (1 if are_they else -1)  # their wager that ties
        below = habit.between(0, level - 1) if are_they else habit.between(level + 1, habit.score)
        return below, habit.between(level, level)

    chance = 0.0
    for way, likelihood in rules.ways(board.answers).items():
        own = way[seat - 1]
        (b1, l1), (b2, l2), *_ = *(against(rival, own, way[rival - 1]) for rival in rivals), (1, 0)
        share = b1 * b2 + (l1 * b2 + b1 * l2) / 2 + l1 * l2 / 3
        chance = chance + likelihood * share * (totals[own] > 0)
    return np.minimum(chance, 1.0)


def in_blocks(score: int) -> list[NDArray[np.int64]]:
    """Every wager, so many at a time that the working stays in the processor's cache."""
    return np.array_split(np.arange(score + 1), score // _BLOCK + 1)


def curve_of(rules: FinalJeopardy, seat: int) -> Curve:
    """On the scores alone."""
    return work.solved(_curve, rules, seat)


def _curve(rules: FinalJeopardy, seat: int) -> Curve:
    amounts = rules.wagers(rules.checked_seat(seat))
    blocks = in_blocks(amounts.high)
    chances = np.concatenate([winning(rules, seat, x, rules.start()) for x in blocks])
    return Curve(amounts, chances, chances)


def _valued(rules: FinalJeopardy, seat: int, utility: Utility) -> Curve:
    chances = curve_of(rules, seat).values
    values = utility.gamble((0, 1), np.stack([1 - chances, chances], axis=-1))
    return Curve(rules.wagers(seat), values, chances)


def wager_of(rules: FinalJeopardy, seat: int, board: Board) -> int:
    """While its own is hidden, a seat is taken to have made its best."""
    shown = board.wagers[seat - 1]
    return curve_of(rules, seat).best[0][0] if shown is None else shown


@memo(4096)
def chance_of(rules: FinalJeopardy, seat: int, board: Board) -> float:
    return float(winning(rules, seat, wager_of(rules, seat, board), board))


class WagerSolver(Solver[Board]):
    rules: FinalJeopardy
    good_within = GOOD_WITHIN

    def worth(self, state: Board) -> Worth:
        """A tie is a gamble too: one more clue."""
        chance = chance_of(self.rules, self.seat, state)
        if isinstance(self.utility, Win | Money):
            return Worth(chance, chance, chance)
        return Worth(float(self.utility.gamble((0, 1), (1 - chance, chance))), chance, chance)

    def paid(self, state: Board, seat: int) -> float:
        return chance_of(self.rules, seat, state)

    def payouts(self, state: Board) -> Payouts:
        chance = self.paid(state, self.seat)
        return Payouts({0.0: 1 - chance, 1.0: chance})

    def curve(self, state: Board, choice: Choice) -> Curve:
        if choice.by != self.seat or isinstance(self.utility, Win | Money):
            return curve_of(self.rules, choice.by)
        return work.solved(_valued, self.rules, self.seat, self.utility)

    def edges(self, curve: Curve, choice: Choice) -> Sequence[int]:
        found = edges(self.rules, choice.by, curve_of(self.rules, choice.by))
        usual = 0, textbook(self.rules, choice.by).wager, curve.amounts.high
        return [*usual, *(edge.wager for edge in found)]

    def rivals_event(self, state: Board, choice: Choice, point: float) -> str:
        return self.rules.wagers(choice.by).event(habit_of(self.rules, choice.by).wager_at(point))

    def outcomes(self, state: Board, money: MoneyText) -> list[Outcome]:
        return [
            Outcome(marks(self.rules, way), chance, self.worth(Board(state.wagers, way)).value)
            for way, chance in self.rules.ways(state.answers).items()
        ]


def marks(rules: FinalJeopardy, way: Answers) -> str:
    """ "A✓ B✗ C✓"."""
    return " ".join(rules.seat_name(seat) + "✗✓"[way[seat - 1]] for seat in rules.seats)
