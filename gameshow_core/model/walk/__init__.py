"""The solver of a show that has no faster one: it walks the rules, and names their faults."""

from gameshow_core.model.walk.faults import ShowFault
from gameshow_core.model.walk.solver import WalkingSolver

__all__ = ["ShowFault", "WalkingSolver"]
