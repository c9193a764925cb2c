"""The Showdown's cribs, for one seat against best play: one number, then one for each standing."""

from collections.abc import Iterator
from dataclasses import dataclass

from gameshow_core.cribs.family import Crib, Family, Valued, first_best
from gameshow_core.showdown.rules import WHEEL, Showdown, Wheel
from gameshow_core.showdown.strategy import Case, best_play, cases, limit, shares
from gameshow_core.text.words import MoneyText


@dataclass(frozen=True)
class Limits(Crib[Wheel]):
    most: tuple[tuple[Case, int], ...]  # on which to spin again

    def choose(self, rules: Showdown, state: Wheel) -> str:
        return (
            "spin" if state.first <= dict(self.most)[Case(state.seat, state.level_with)] else "stay"
        )

    def lines(self, money: MoneyText) -> list[str]:
        if len({most for _, most in self.most}) == 1:
            return [f"When you have the choice, spin again on {self.most[0][1]} or less."]
        return [f"If you are {case.standing}, spin again on {n} or less." for case, n in self.most]


class SpinningLimits(Family):
    rules: Showdown
    scope = "The other seats play their best."
    minds_attitude = False

    def search(self) -> Iterator[Valued]:
        own = [case for case in cases(self.rules) if case.seat == self.solver.seat]
        limits = [limit(self.rules, case) for case in own]
        between = (most for most in WHEEL if min(limits) <= most <= max(limits))
        yield first_best(self._valued(Limits(tuple((c, most) for c in own))) for most in between)
        yield self._valued(Limits(tuple(zip(own, limits, strict=True))))

    def _valued(self, crib: Limits) -> Valued:
        rules, seat, best = self.rules, self.solver.seat, best_play(self.solver)
        won = shares(rules.seats, lambda s: crib.choose(rules, s) if s.seat == seat else best(s))
        return crib, float(self.utility.gamble((0, 1), (1 - won[seat - 1], won[seat - 1])))


FAMILY = SpinningLimits
