"""The attitude at which the answer to an offer flips.

Every way of playing on is worth less to a more cautious player, so the best of them is too, and
there is one such point. Each risk tried on the way to it is a solve of the cases left.
"""

from functools import cache
from math import comb, inf

import numpy as np

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.compute.progress import Progress
from gameshow_core.deal.board import Board
from gameshow_core.deal.solver.induction import is_heavy
from gameshow_core.deal.solver.lattice import Lattice
from gameshow_core.deal.solver.values import values_at
from gameshow_core.model.ties import no_worse
from gameshow_core.model.utility import Crra

QUICK = 8  # cases, up to which all those solves fit in a tap
_USUAL_SOLVES = 10
_FEW_POSITIONS = 20_000


def taking_from(board: Board, offer: float, wealth: float = Crra.wealth) -> float:
    """The least risk aversion at which an offer is as good as playing the board on.

    It is the scale's low end where the offer is always better, and infinite where it never is.
    """
    return work.solved(_taking_from, board, offer, wealth, heavy=is_heavy(board))


def is_at_hand(board: Board, offer: float, wealth: float = Crra.wealth) -> bool:
    return len(board.cases) <= QUICK or work.is_solved(_taking_from, board, offer, wealth)


def _taking_from(board: Board, offer: float, wealth: float) -> float:
    from scipy.optimize import brentq

    everything = [2 ** len(board.cases) - 1]
    progress = Progress(_USUAL_SOLVES, "Finding who should deal")

    @cache
    def playing_on(risk: float) -> float:
        with progress.part():
            return float(values_at(board, Crra(risk, wealth), everything)[0])

    low, high = limits.RISK
    floor = _next_offer(board, Crra(high, wealth))
    if not (no_worse(offer, floor) and no_worse(offer, playing_on(high))):
        return inf
    if no_worse(offer, playing_on(low)):
        return low
    if offer <= playing_on(high):
        return high
    return float(brentq(lambda risk: offer - playing_on(risk), low, high, xtol=1e-6))


def _next_offer(board: Board, utility: Crra) -> float:
    """Taking it, whatever it is. Playing on is worth no less, so a poor offer needs no solve."""
    if not board.calls or comb(len(board.cases), board.calls[0].left) > _FEW_POSITIONS:
        return 0.0
    (left, percents), lattice = board.calls[0], Lattice(board.cases)
    totals = np.concatenate([lattice.totals(block).ravel() for block in lattice.blocks[left]])
    offers = np.outer(totals, percents).ravel() * (0.01 / left)
    return float(utility.mix(offers, 1 / len(offers)))
