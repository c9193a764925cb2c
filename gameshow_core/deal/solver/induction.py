"""Backward induction over the sets S of unopened cases.

    playing_on(S) = the gamble over each case c of S of worth(S without c)
    worth(S)      = the gamble over the banker's percents p of max(p * mean(S), playing_on(S))

where the banker calls, and playing_on(S) elsewhere. A last case is worth its amount.

Values are found first, and leave a byte or two for each decision. Expected winnings, which settle
ties, and the chance of winning then take a pass each, so memory holds one level of one figure.
"""

from collections import deque
from collections.abc import Callable, Iterator
from math import comb
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from gameshow_core.compute.progress import Progress
from gameshow_core.deal.board import Board
from gameshow_core.deal.solver.lattice import Lattice, Level, Mix, strips
from gameshow_core.deal.solver.scales import Curve, is_neutral, scale_of
from gameshow_core.model.ties import TIE
from gameshow_core.model.utility import Floats, Utility

Figure = Literal["value", "expected", "win_probability"]
Bytes = NDArray[np.uint8]

HEAVY = 21  # cases, from which a solve waits its turn
_NOTHING = 1e-300  # in place of a mean of 0, to divide by


def is_heavy(board: Board) -> bool:
    return len(board.cases) >= HEAVY


class Induction:
    """One solve. `marks` are percents of the mean at which to know the decision, offered or not."""

    def __init__(self, board: Board, utility: Utility, marks: tuple[float, ...] = ()) -> None:
        self.board = board
        self.lattice = Lattice(board.cases)
        self.percents = {call.left: np.sort(call.percents) for call in board.calls}
        self.marks = {left: np.union1d(each, marks) for left, each in self.percents.items()}
        generous = max([100, *(each[-1] for each in self.percents.values())])
        self.scale = scale_of(utility, board.cases[-1] * generous / 100)
        self.figures: list[Figure] = ["value"]  # the passes that this solve needs
        if not is_neutral(utility):
            self.figures.append("expected")
        if board.cases[0] == 0:
            self.figures.append("win_probability")
        # How many of the marks are refused at each position; and how many are no better in value.
        self.refused: dict[int, Level] = {}
        self._no_better: dict[int, Level] = {}
        self.progress = Progress(0, "Weighing every way that the cases can fall")
        self.plan(len(self.figures))

    def plan(self, passes: int) -> None:
        self.progress.total = passes << self.lattice.cases

    def levels(self) -> Iterator[tuple[Figure, int, Level]]:
        """Playing on, from one case left to all. Copy what you need: the next step changes it.

        Values come as the scale's points.
        """
        yield from self._pass("value", self.scale.points, self._decide, self.scale.mix)
        if "expected" in self.figures:
            yield from self._pass("expected", lambda payouts: payouts, self._expect)
        if "win_probability" in self.figures:
            yield from self._pass("win_probability", np.sign, self._win)

    def decide(self, passes_after: int) -> None:
        """Only as much as settles `refused`."""
        self.plan(1 + (self.scale.goal is not None) + passes_after)
        deque(self._pass("value", self.scale.points, self._decide, self.scale.mix), 0)
        if self._no_better:
            self.plan(2 + passes_after)
            deque(self._pass("expected", lambda payouts: payouts, self._expect), 0)

    def one_percent(self, left: int, block: int, rows: slice) -> Floats:
        """Of each position's mean."""
        return self.lattice.totals(left, block, rows) * (0.01 / left)

    def taken(self, left: int) -> NDArray[np.bool_]:
        """Whether each of the banker's percents (columns) is taken, by the marks refused."""
        return self.percents[left] >= np.append(self.marks[left], np.inf)[:, None]

    def advance(self, left: int) -> None:
        if is_heavy(self.board):
            self.progress.advance(comb(self.lattice.cases, left))

    def _pass(
        self,
        figure: Figure,
        paid: Curve,
        call: Callable[[Floats, int, int], None],
        mix: Mix | None = None,
    ) -> Iterator[tuple[Figure, int, Level]]:
        lattice = self.lattice
        level = {block: paid(lattice.totals(1, block)) for block in lattice.blocks(1)}
        yield figure, 1, level
        for left in range(2, lattice.cases + 1):
            level = lattice.mixed(level, left, mix) if mix else lattice.averaged(level, left)
            yield figure, left, level
            if left in self.percents:
                for block in level:
                    call(level[block], left, block)
            self.advance(left)

    def _decide(self, playing_on: Floats, left: int, block: int) -> None:
        """Turns the points of playing on into those of awaiting the call."""
        scale, percents = self.scale, self.percents[left]
        refused = self.refused.setdefault(left, {})[block] = np.empty(playing_on.shape, np.uint8)
        no_better = np.empty_like(refused)
        for rows in strips(playing_on.shape):
            points, unit = playing_on[rows], self.one_percent(left, block, rows)
            low, high = self._tied_offers(scale.value(points))
            refused[rows] = self._marks_under(low, unit, left)
            no_better[rows] = self._marks_under(high, unit, left)
            # Most offers are refused everywhere in a strip, and need no points.
            tempting = percents[self.taken(left)[refused[rows].min()]]
            better = [np.maximum(scale.points(unit * percent), points) for percent in tempting]
            spurned = len(percents) - len(better)
            if scale.mix:
                points[:] = scale.mix(np.moveaxis(np.array(better + [points] * spurned), 0, -1))
            elif better:
                points[:] = sum(better, points * spurned) * (1 / len(percents))
        if "expected" in self.figures and not np.array_equal(refused, no_better):
            self._no_better.setdefault(left, {})[block] = no_better

    def _tied_offers(self, value: Floats) -> tuple[Floats, Floats]:
        """From where to where an offer is worth the same as playing on."""
        goal = self.scale.goal
        if goal is None:
            return value * (1 - TIE), value * (1 / (1 - TIE))
        return np.where(value > 0, goal, 0), np.where(value < 1 - TIE, goal, np.inf)

    def _marks_under(self, amounts: Floats, unit: Floats, left: int) -> Bytes:
        marks = self.marks[left]
        with np.errstate(over="ignore"):
            percents = amounts / (unit if self.board.cases[0] else np.maximum(unit, _NOTHING))
        if len(marks) > len(self.percents[left]):
            return np.searchsorted(marks, percents).astype(np.uint8)
        under = np.zeros(percents.shape, np.uint8)
        for mark in marks:  # quicker than a search, for a few
            under += (percents > mark).view(np.uint8)
        return under

    def _expect(self, playing_on: Floats, left: int, block: int) -> None:
        refused, no_better = (
            self.refused[left][block],
            self._no_better.get(left, {}).pop(block, None),
        )
        taken = self.taken(left)
        goes_on, paid = (~taken).mean(axis=1), (taken * self.percents[left]).mean(axis=1)
        for rows in strips(playing_on.shape):
            expected, unit = playing_on[rows], self.one_percent(left, block, rows)
            if no_better is not None:
                poorer = self._marks_under(expected * (1 - TIE), unit, left)
                refused[rows] = np.clip(poorer, refused[rows], no_better[rows])
            decisions = refused[rows].astype(np.intp)
            expected *= goes_on.take(decisions)
            expected += unit * paid.take(decisions)

    def _win(self, playing_on: Floats, left: int, block: int) -> None:
        taken = self.taken(left)
        goes_on, wins = (~taken).mean(axis=1), (taken & (self.percents[left] > 0)).mean(axis=1)
        for rows in strips(playing_on.shape):
            decisions = self.refused[left][block][rows].astype(np.intp)
            playing_on[rows] *= goes_on.take(decisions)
            playing_on[rows] += wins.take(decisions) * (self.lattice.totals(left, block, rows) > 0)
