"""Higher or Lower, a pub quiz's jackpot round after "Play Your Cards Right"."""

from gameshow_core.higher_lower.rules import HigherLower, read_rules
from gameshow_core.higher_lower.solver import HigherLowerSolver
from gameshow_core.model.show import Show

__all__ = ["SHOW", "HigherLower"]

SHOW = Show("higher_lower", "Higher or Lower", read_rules, HigherLowerSolver, currency="gbp")
