"""Go Big or Go Home, after Ryan Timpe, "Simulating a game show: Let's make a deal"."""

from gameshow_core.go_big.rules import GoBig, read_rules
from gameshow_core.go_big.solver import GoBigSolver
from gameshow_core.model.show import Show

__all__ = ["SHOW", "GoBig"]

SHOW = Show("go_big", "Go Big or Go Home", read_rules, GoBigSolver)
