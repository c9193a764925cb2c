"""The choice that looks no further than the next roll's danger."""

from gameshow_core.go_big.rules import Position
from gameshow_core.go_big.solver import GoBigSolver
from gameshow_core.model.show import Obvious


def _choose(solver: GoBigSolver, state: Position) -> str:
    return "stop" if solver.rules.go_home_chance(state) >= 0.5 else "roll"


OBVIOUS = Obvious("Roll on while most faces are safe, and otherwise stop.", _choose)
