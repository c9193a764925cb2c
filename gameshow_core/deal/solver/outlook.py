"""Where best play leads: when it deals, and what it wins. One solve, then one pass forwards.

The American board can end in over fifty million different offers. So on a board of more than
EXACT cases, offers within about 1% of each other are pooled at their mean. Expected winnings, the
chance of winning and the chance of reaching a target stay exact, as do the cases' own amounts.
"""

from dataclasses import dataclass

import numpy as np

from gameshow_core.compute import work
from gameshow_core.deal.board import Board, tidy
from gameshow_core.deal.solver.induction import Induction, is_heavy
from gameshow_core.deal.solver.lattice import Level, strips
from gameshow_core.model.payouts import Payouts
from gameshow_core.model.utility import Floats, Utility

EXACT = 12  # cases
WHOLE_PERCENTS = tuple(map(float, range(201)))
_DROPPED_BITS = 46  # of a float's 52, which leaves 64 pools to each doubling
_POOLS = 2 * 2 ** (63 - _DROPPED_BITS)  # short of the target, and not


@dataclass(frozen=True)
class Round:
    """One of the banker's calls still to come."""

    left: int
    # The least offer to take, as a percent of the mean, rounded up: the 10th, 50th and 90th
    # percentiles over all the ways that the cases can fall. Infinite beyond 200%.
    least: tuple[float, ...]
    deals: float  # the chance that the game ends here
    paid: float  # what those deals add to expected winnings


@dataclass(frozen=True, eq=False)
class Outlook:
    rounds: tuple[Round, ...]
    payouts: Payouts

    @property
    def nbytes(self) -> int:
        return 150 * len(self.payouts)


class _Tally:
    """Payouts and their chances."""

    def __init__(self, pooled: bool, goal: float | None) -> None:
        self.pooled, self.goal = pooled, goal or 0.0
        self.ends: list[tuple[float, float]] = []
        self.chances, self.sums = np.zeros((2, _POOLS if pooled else 0))

    def add(self, amounts: Floats, chances: Floats) -> None:
        self.ends += zip(map(tidy, amounts.tolist()), chances.tolist(), strict=True)

    def add_offers(self, offers: Floats, chances: Floats) -> None:
        if not self.pooled:
            self.add(offers, chances)
            return
        pools = (offers.view(np.int64) >> _DROPPED_BITS) * 2 + (offers >= self.goal)
        first = pools.min()
        span = slice(first, pools.max() + 1)
        self.chances[span] += np.bincount(pools - first, chances)
        self.sums[span] += np.bincount(pools - first, chances * offers)

    def payouts(self) -> Payouts:
        if self.pooled:
            used = self.chances > 0
            self.add(self.sums[used] / self.chances[used], self.chances[used])
        return Payouts(self.ends)


def outlook(board: Board, utility: Utility) -> Outlook:
    return work.solved(_outlook, board, utility, heavy=is_heavy(board))


def _outlook(board: Board, utility: Utility) -> Outlook:
    induction = Induction(board, utility, WHOLE_PERCENTS)
    induction.decide(passes_after=1)
    lattice, rounds = induction.lattice, []
    tally = _Tally(lattice.cases > EXACT, induction.scale.goal)
    reached: Level = {
        whole: np.ones(lattice.shape(whole)) for whole in lattice.blocks[lattice.cases]
    }
    for left in range(lattice.cases - 1, 0, -1):
        reached = lattice.reached(reached, left)
        if left in induction.percents:
            rounds.append(_call(induction, reached, left, tally))
        induction.advance(left)
    for block, chances in reached.items():
        tally.add(lattice.totals(block).ravel(), chances.ravel())
    return Outlook(tuple(rounds), tally.payouts())


def _call(induction: Induction, reached: Level, left: int, tally: _Tally) -> Round:
    """Moves the chance of each deal from `reached` to the tally."""
    percents, taken = induction.percents[left], induction.taken(left)
    goes_on = (~taken).mean(axis=1)
    positions, deals, paid = np.zeros(len(taken)), 0.0, 0.0
    for block in reached:
        refused = induction.refused.pop(block)
        for rows in strips(refused.shape):
            decisions = refused[rows].astype(np.intp)
            chances, unit = reached[block][rows], induction.one_percent(block, rows)
            positions += np.bincount(decisions.ravel(), minlength=len(taken))
            for percent, most_refused in zip(percents, taken.sum(axis=0), strict=True):
                if (takes := decisions < most_refused).any():
                    offers, ends = unit[takes] * percent, chances[takes] / len(percents)
                    tally.add_offers(offers, ends)
                    deals, paid = deals + ends.sum(), paid + (offers * ends).sum()
            chances *= goes_on.take(decisions)
    places = np.searchsorted(positions.cumsum(), positions.sum() * np.array([0.1, 0.5, 0.9]))
    least = np.append(induction.marks[left], np.inf)[places]
    return Round(left, tuple(least.tolist()), float(deals), float(paid))
