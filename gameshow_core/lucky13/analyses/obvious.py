"""The choice that goes by what is likeliest, and forgets what it pays."""

from collections.abc import Callable

from gameshow_core import limits
from gameshow_core.lucky13.analyses.advice import range_chance
from gameshow_core.lucky13.rules import Position
from gameshow_core.lucky13.solver import Lucky13Solver
from gameshow_core.model.offers import (
    offer_of,
)
from gameshow_core.model.show import Obvious

_HIDDEN = range(2, 5)  # answers, when an offer may come: few enough to work out in one's head
_OFFER_CHANCE = 0.3
_SHARES = (0.6, 1.4)  # of what playing on pays on average


def _choose(solver: Lucky13Solver, state: Position) -> str:
    scores = solver.scores(state)
    if state.bet is None:
        return f"bet{1 + scores[1:].round(9).argmax()}"
    return "refuse" if round(range_chance(scores, state.bet), 9) > 0.5 else "take"


def _offer(solver: Lucky13Solver, state: Position, draw: Callable[[], float]) -> str | None:
    """A round sum on either side of fair. It is no model of the producers."""
    if state.bet is None or len(state.hidden) not in _HIDDEN or draw() > _OFFER_CHANCE:
        return None
    (low, high), playing_on = _SHARES, solver.playing_on(state, state.bet)
    amount = float(f"{playing_on.expected * (low + (high - low) * draw()):.2g}")
    is_open = round(playing_on.win_probability, 9) < 1 and 1 <= amount <= limits.AMOUNT
    return offer_of(amount) if is_open else None


OBVIOUS = Obvious(
    "Bet on the likeliest score. Take an offer unless the range is more likely than not.",
    _choose,
    _offer,
)
