"""The choice that goes by the card's face, and forgets the cards already dealt."""

from gameshow_core.higher_lower.rules import Position
from gameshow_core.higher_lower.solver import HigherLowerSolver
from gameshow_core.model.show import Obvious


def _choose(solver: HigherLowerSolver, state: Position) -> str:
    above_middle = (state.showing or 0) - (solver.rules.ranks - 1) / 2
    if state.may_swap:
        return "swap" if abs(above_middle) <= 1 else "keep"
    if above_middle:
        return "lower" if above_middle > 0 else "higher"
    # On the middle card, people expect more of what they have been seeing.
    half = solver.rules.ranks // 2
    return "lower" if sum(state.left[:half]) < sum(state.left[-half:]) else "higher"


OBVIOUS = Obvious(
    "Swap only a middle card or its neighbour. Call towards the middle, and on the middle card "
    "follow the run of the cards so far.",
    _choose,
)
