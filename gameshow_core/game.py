"""The model that every show fits, at the path under which it was released."""

from gameshow_core.model.rules import Chance, Choice, Over, Rules
from gameshow_core.model.show import Show
from gameshow_core.model.solver import Option, Solver, Worth

__all__ = ["Chance", "Choice", "Option", "Over", "Rules", "Show", "Solver", "Worth"]
