"""Lucky 13, after Berger and Conus, "The Optimal Strategy for Playing Lucky 13"."""

from gameshow_core.lucky13.ratings import Mix
from gameshow_core.lucky13.rules import Lucky13, read_rules
from gameshow_core.lucky13.solver import Lucky13Solver
from gameshow_core.model.show import Show

__all__ = ["SHOW", "Lucky13", "Mix"]

SHOW = Show("lucky13", "Lucky 13", read_rules, Lucky13Solver, ("live", "strategy", "models"))
