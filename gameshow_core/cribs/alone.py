"""A show as the one-seat game in which its cribs are sought."""

from dataclasses import dataclass
from typing import Any

from gameshow_core.compute.lazy import lazy
from gameshow_core.model.amounts import Amounts
from gameshow_core.model.rules import Chance, Choice, Over, Rules, Turn, amounts_of
from gameshow_core.model.solver import Solver
from gameshow_core.model.utility import Utility
from gameshow_core.model.walk import WalkingSolver
from gameshow_core.text.words import MoneyText


@dataclass(frozen=True)
class Alone(Rules[Any]):
    """Rivals do for certain what they would against best play. A show that needs a solver of its
    own may have too many amounts to walk, so there only the lowest and the highest are tried."""

    whole: Rules[Any]
    kind: type[Solver[Any]]
    utility: Utility | None  # None where it changes nothing, so that attitudes share a walk
    seat: int
    surely_ends = True

    @classmethod
    def of(cls, solver: Solver[Any]) -> Rules[Any]:
        has_rivals = solver.seat_count > 1
        if isinstance(solver, WalkingSolver) and not has_rivals:
            return solver.rules
        return cls(solver.rules, type(solver), solver.utility if has_rivals else None, solver.seat)

    @lazy
    def _solver(self) -> Solver[Any]:
        assert self.utility
        return self.kind(self.whole, self.utility).following(self.seat)

    def thinned(self, turn: Turn) -> Amounts | None:
        return None if issubclass(self.kind, WalkingSolver) else amounts_of(turn)

    def turn(self, state: Any) -> Turn:
        turn = self.whole.turn(state)
        if isinstance(turn, Over):
            return Over(turn.to(self.seat))
        if isinstance(turn, Chance):
            return turn
        if turn.by != self.seat:
            return Chance(((self._solver.best_event(state, turn), 1),))
        amounts = self.thinned(turn)
        return Choice(amounts.spread(2) if amounts else turn.options)

    def start(self) -> Any:
        return self.whole.start()

    def apply(self, state: Any, event: str) -> Any:
        return self.whole.apply(state, event)

    def spell(self, text: str) -> str:
        return self.whole.spell(text)

    def situation(self, state: Any, money: MoneyText) -> str:
        return self.whole.situation(state, money)
