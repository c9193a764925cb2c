"""What a rival is assumed to wager. None of it is measured."""

from typing import Any, NamedTuple

from gameshow_core.compute.memory import memo
from gameshow_core.jeopardy.rules import HABITS, FinalJeopardy
from gameshow_core.text.numbers import joined
from gameshow_core.text.words import MoneyText, listed

PRESETS: dict[str, tuple[tuple[float, ...], ...]] = {
    "The usual": tuple(habit.default for habit in HABITS),
    "By the book": ((100, 0), (0, 100, 0, 0), (0, 100, 0, 0)),
    "Bold": ((100, 0), (80, 0, 20, 0), (80, 0, 20, 0)),
    "Anything goes": ((0, 100), (0, 0, 0, 100), (0, 0, 0, 100)),
}


class Habit(NamedTuple):
    score: int
    usual: tuple[tuple[int, float], ...]  # wagers, with their chances
    anything: float = 0  # the chance of any dollar up to the score, each as likely

    def between(self, low: Any, high: Any) -> Any:
        """The chance of a wager from `low` to `high`, which may be arrays. None is exactly 0."""
        chance = sum([share * ((low <= wager) & (wager <= high)) for wager, share in self.usual])
        if not self.anything:
            return chance
        # Clipped by arithmetic, which NumPy's functions would make slow for a single wager.
        dollars = high - (high - self.score) * (high > self.score) - low * (low > 0) + 1
        dollars = dollars * (dollars > 0)
        return chance + dollars * (self.anything / (self.score + 1))

    def wager_at(self, point: float) -> int:
        """For a random point between 0 and 1."""
        for wager, share in self.usual:
            if point < share or (not self.anything and wager == self.usual[-1][0]):
                return wager
            point -= share
        return min(int(point / self.anything * (self.score + 1)), self.score)


@memo(256)
def habit_of(rules: FinalJeopardy, seat: int) -> Habit:
    (a, b, c), place, score = rules.ranked, rules.place(seat), rules.scores[seat - 1]
    if place == 1 and a > 2 * b:
        return Habit(score, ((0, 1),))
    minding_third = b - 2 * c - 1 if b > 2 * c else 2 * c - b + 1
    wagers = ([2 * b - a + 1], [b, minding_third, a - b + 1], [c, 0, a - c + 1])[place - 1]
    shares = rules.habits[place - 1]
    usual: dict[int, float] = {}
    for wager, share in zip(wagers, shares, strict=False):
        if share:
            usual[min(wager, score)] = usual.get(min(wager, score), 0) + share / sum(shares)
    return Habit(score, tuple(usual.items()), shares[-1] / sum(shares))


def preset_of(rules: FinalJeopardy) -> str | None:
    return next((name for name, habits in PRESETS.items() if habits == rules.habits), None)


def clauses(rules: FinalJeopardy, money: MoneyText) -> dict[str, str]:
    right = listed([f"{percent:g}%" for percent in rules.right[: len(rules.scores)]], "and")
    own = (f"{x.name} {joined(shares)}" for x, shares in zip(HABITS, rules.habits, strict=True))
    return {
        "scores": f"the scores are {listed([*map(money, rules.scores)], 'and')}",
        "answers": f"the players are right {right} of the time, {rules.correlation:g}% alike",
        "habits": f"the rivals’ habits are “{preset_of(rules) or ', '.join(own)}”",
    }
