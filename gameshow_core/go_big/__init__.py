"""Go Big or Go Home, after Ryan Timpe, "Simulating a game show: Let's make a deal"."""

from gameshow_core.go_big.analyses.obvious import OBVIOUS
from gameshow_core.go_big.rules import GoBig
from gameshow_core.go_big.solver import GoBigSolver
from gameshow_core.model.show import Show

__all__ = ["SHOW", "GoBig"]

SHOW = Show(
    "go_big",
    "Go Big or Go Home",
    GoBig,
    GoBigSolver,
    line="Let’s Make a Deal’s dice game. Tap each roll and know when to stop.",
    art="⚄",
    credit="Board after Ryan Timpe, “Simulating a game show: Let’s make a deal”.",
    cribs="gameshow_core.go_big.cribs",
    obvious=OBVIOUS,
    clauses=GoBig.clauses,
    restated=("stop|roll",),
    drawn_by="pages.shows.go_big",
)
