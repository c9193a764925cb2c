"""Final Jeopardy's cribs, for whatever the scores turn out to be."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from statistics import fmean

from gameshow_core.compute.progress import Progress
from gameshow_core.cribs.family import SEARCHING, Crib, Family, Slip, Valued, first_best
from gameshow_core.jeopardy.reasons import textbook
from gameshow_core.jeopardy.rules import Board, FinalJeopardy
from gameshow_core.jeopardy.solver import WagerSolver
from gameshow_core.play.grading import judge
from gameshow_core.text.words import MoneyText

_LEAD, _WORST = 10_000, 6
_SECONDS, _THIRDS = range(45, 100, 5), (25, 45, 65, 85)  # percents of the score above
_DEPENDS = "nothing if you have at least twice the gap between the top two, and else everything"


@dataclass(frozen=True)
class Card(Crib[Board]):
    seat: int
    behind: str  # what to bet then

    def choose(self, rules: FinalJeopardy, state: Board) -> str:
        (first, second, _), score = rules.ranked, rules.scores[self.seat - 1]
        can_sit = self.behind == _DEPENDS and score >= 2 * (first - second)
        wager = 0 if can_sit or self.behind == "nothing" else score
        is_leading = rules.place(self.seat) == 1
        return rules.wagers(self.seat).event(
            textbook(rules, self.seat).wager if is_leading else wager
        )

    def lines(self, money: MoneyText) -> list[str]:
        return [
            f"In the lead, cover second’s double by {money(1)}. With a lock, bet nothing.",
            f"Behind, bet {self.behind}.",
        ]


class Cards(Family):
    rules: FinalJeopardy
    minds_attitude = minds_seat = False
    scope = (
        "That is an average over an even spread of scores, not over real games, with you in each "
        "place in turn and rivals who keep to the assumed habits."
    )

    @cached_property
    def _positions(self) -> list[WagerSolver]:
        seats, found = len(self.rules.scores), []
        for second, third, turn in product(_SECONDS, _THIRDS if seats == 3 else (0,), range(seats)):
            scores = (_LEAD, _LEAD * second // 100, _LEAD * second * third // 100**2)[:seats]
            rules = replace(self.rules, scores=scores[turn:] + scores[:turn])
            found.append(WagerSolver(rules, self.utility).following(self.solver.seat))
        return found

    def _mean(self, chances: Iterator[float]) -> float:
        chance = fmean(chances)
        return float(self.utility.gamble((0, 1), (1 - chance, chance)))

    def best(self) -> float:
        progress = Progress(len(self._positions), SEARCHING)

        def chances() -> Iterator[float]:
            for solver in self._positions:
                with progress.part():
                    chance = solver.worth(solver.rules.start()).expected
                yield chance

        return self._mean(chances())

    def search(self) -> Iterator[Valued]:
        seat = self.solver.seat
        yield first_best(self._valued(Card(seat, each)) for each in ("everything", "nothing"))
        yield self._valued(Card(seat, _DEPENDS))

    def _valued(self, crib: Card) -> Valued:
        return crib, self._mean(s.worth(self._after(s, crib)).expected for s in self._positions)

    def _after(self, solver: WagerSolver, crib: Crib[Board]) -> Board:
        start = solver.rules.start()
        return solver.rules.apply(start, crib.choose(solver.rules, start))

    def slips(self, crib: Crib[Board]) -> list[Slip]:
        def cost(solver: WagerSolver) -> float:
            return (
                solver.worth(self._after(solver, crib)).value
                - solver.worth(solver.rules.start()).value
            )

        found = []
        for solver in sorted(self._positions, key=cost)[:_WORST]:
            rules, start = solver.rules, solver.rules.start()
            judged = judge(solver, start, crib.choose(rules, start))
            chosen, best = judged.chosen, judged.best
            found.append(Slip(rules, (), chosen.event, best.event, chosen.value, best.value))
        return found


FAMILY = Cards
