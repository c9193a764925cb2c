"""A replay of Lucky 13 with its parts named and typed, for the live view's modules."""

from dataclasses import dataclass
from typing import cast

from gameshow_core.compute.lazy import lazy
from gameshow_core.lucky13.rules import Lucky13, Position, number_of
from gameshow_core.lucky13.solver import Lucky13Solver
from gameshow_core.model.solver import Option
from gameshow_core.model.utility import Floats
from gameshow_core.play.episode import Episode
from gameshow_core.play.replay import Replay

_START = Position()


@dataclass(frozen=True)
class Now:
    game: Replay

    @lazy
    def episode(self) -> Episode:
        return self.game.episode

    @lazy
    def solver(self) -> Lucky13Solver:
        return cast(Lucky13Solver, self.game.solver)

    @lazy
    def rules(self) -> Lucky13:
        return self.solver.rules

    @lazy
    def state(self) -> Position:
        return cast(Position, self.game.now.state)

    @property
    def played(self) -> tuple[str, ...]:
        """The log, without any events on hold."""
        return self.episode.log[: self.game.now.position]

    @lazy
    def scores(self) -> Floats:
        return self.solver.scores(self.state)

    @lazy
    def bets(self) -> tuple[Option, ...]:
        """As they ranked before any reveal."""
        return self.solver.options(_START)

    @property
    def best_number(self) -> int:
        return number_of(self.bets[0].event)

    @property
    def unrated(self) -> int:
        return self.rules.unrated
