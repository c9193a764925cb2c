"""Higher or Lower, a pub quiz's jackpot round after "Play Your Cards Right"."""

from gameshow_core.higher_lower.analyses.obvious import OBVIOUS
from gameshow_core.higher_lower.rules import HigherLower
from gameshow_core.higher_lower.solver import HigherLowerSolver
from gameshow_core.model.show import Show

__all__ = ["SHOW", "HigherLower"]

SHOW = Show(
    "higher_lower",
    "Higher or Lower",
    HigherLower,
    HigherLowerSolver,
    currency="gbp",
    line="Tap each card. See whether to swap, which way to call, and the chance of the jackpot.",
    art="▲▼",
    credit="Rules after the Eclectic Stacks post on Play Your Cards Right.",
    cribs="gameshow_core.higher_lower.cribs",
    obvious=OBVIOUS,
    clauses=HigherLower.clauses,
    restated=("keep|swap", "lower|higher"),
    drawn_by="pages.shows.higher_lower",
)
