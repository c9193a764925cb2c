"""The choice that holds the offer against the average case, whatever the spread of the cases."""

from gameshow_core.deal.rules import Position
from gameshow_core.deal.solver.positions import DealSolver
from gameshow_core.model.offers import REFUSE, TAKE
from gameshow_core.model.show import Obvious
from gameshow_core.model.utility import Crra

_MOST_CASES = 8  # that a person can weigh up, and that need no long solve
_LEAST_STAKE = 0.25  # of the opening average: nobody agonises over small change
_GOOD_SHARE = 2 / 3


def _choose(solver: DealSolver, state: Position) -> str | None:
    if len(state.left) > _MOST_CASES or state.mean < _LEAST_STAKE * solver.rules.start().mean:
        return None
    return TAKE if (state.offer or 0) >= _GOOD_SHARE * state.mean else REFUSE


OBVIOUS = Obvious(
    "Deal at two thirds of the average case or more.",
    _choose,
    attitude=Crra(2),  # by the averages, every answer would be No Deal
)
