"""Higher or Lower, a pub quiz's jackpot round after "Play Your Cards Right"."""

from gameshow_core.game import Show
from gameshow_core.higher_lower.rules import HigherLower, read_rules
from gameshow_core.higher_lower.solver import HigherLowerSolver

__all__ = ["SHOW", "HigherLower"]

SHOW = Show("higher_lower", "Higher or Lower", read_rules, HigherLowerSolver, currency="gbp")
