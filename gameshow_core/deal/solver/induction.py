"""Backward induction over the sets S of unopened cases.

    playing_on(S) = the gamble over each case c of S of worth(S without c)
    worth(S)      = the gamble over the banker's percents p of max(p * mean(S), playing_on(S))

where the banker calls, and playing_on(S) elsewhere. A last case is worth its amount.

Values are found first, and leave a byte or two for each decision. Expected winnings, which settle
ties, and the chance of winning then take a pass each, so memory holds one level of one figure.
"""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from math import comb
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from gameshow_core.compute import work
from gameshow_core.compute.progress import Progress
from gameshow_core.deal.board import Board
from gameshow_core.deal.solver.lattice import Block, Lattice, Level, Mix, strips
from gameshow_core.deal.solver.scales import Curve, is_neutral, scale_of
from gameshow_core.model.ties import TIE
from gameshow_core.model.utility import Floats, Utility

Figure = Literal["value", "expected", "win_probability"]
Bytes = NDArray[np.uint8]
Answer = Callable[[Floats, Block, slice], None]  # to a call, in place, for one strip of a block

WEIGHING = "Weighing every way that the cases can fall"
_HEAVY = 21  # cases, from which a solve waits its turn
_BYTES_A_POSITION = 3  # at the peak: the widest level, and the decisions so far
_NOTHING = 1e-300  # in place of a mean of 0, to divide by


def is_heavy(board: Board) -> bool:
    return len(board.cases) >= _HEAVY


def most_paid(board: Board) -> float:
    return board.cases[-1] * max([100, *(max(call.percents) for call in board.calls)]) / 100


class Induction:
    """One solve. `marks` are percents of the mean at which to know the decision, offered or not."""

    def __init__(self, board: Board, utility: Utility, marks: tuple[float, ...] = ()) -> None:
        work.needs(_BYTES_A_POSITION << len(board.cases))
        self.board = board
        self.lattice = Lattice(board.cases)
        self.percents = {call.left: np.sort(call.percents) for call in board.calls}
        self.marks = {left: np.union1d(each, marks) for left, each in self.percents.items()}
        self.scale = scale_of(utility, most_paid(board))
        self.figures: list[Figure] = ["value"]  # the passes that this solve needs
        if not is_neutral(utility):
            self.figures.append("expected")
        if board.cases[0] == 0:
            self.figures.append("win_probability")
        # How many of the marks are refused at each position.
        self.refused: Level = {
            block: np.full(self.lattice.shape(block), len(marks), np.uint8)
            for left, marks in self.marks.items()
            for block in self.lattice.blocks[left]
        }
        # By strip, where some are tied with playing on: how many are no better than it.
        self._no_better: dict[tuple[Block, int], Bytes] = {}
        self.progress = Progress(0, WEIGHING)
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

    def one_percent(self, block: Block, rows: slice) -> Floats:
        """Of each position's mean."""
        return self.lattice.totals(block, rows) * (0.01 / sum(block))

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
        call: Answer,
        mix: Mix | None = None,
    ) -> Iterator[tuple[Figure, int, Level]]:
        lattice = self.lattice
        level = {block: paid(lattice.totals(block)) for block in lattice.blocks[1]}
        yield figure, 1, level
        for left in range(2, lattice.cases + 1):
            level = lattice.mixed(level, left, mix) if mix else lattice.averaged(level, left)
            yield figure, left, level
            if left in self.percents:
                deque(lattice.each(partial(_by_strips, call, level), level), 0)
            self.advance(left)

    def _decide(self, playing_on: Floats, block: Block, rows: slice) -> None:
        """Turns the points of playing on into those of awaiting the call."""
        left = sum(block)
        scale, percents = self.scale, self.percents[left]
        points, unit = playing_on[rows], self.one_percent(block, rows)
        low, high = self._tied_offers(scale.value(points))
        if (low > unit * self.marks[left][-1]).all():
            return
        refused = self.refused[block][rows] = self._marks_under(low, unit, left)
        if "expected" in self.figures:
            no_better = self._marks_under(high, unit, left)
            if not np.array_equal(refused, no_better):
                self._no_better[block, rows.start] = no_better
        # An offer that is refused everywhere in the strip needs no points.
        tempting = percents[self.taken(left)[refused.min()]]
        better = [np.maximum(scale.points(unit * percent), points) for percent in tempting]
        spurned = len(percents) - len(better)
        if scale.mix:
            points[:] = scale.mix(np.moveaxis(np.array(better + [points] * spurned), 0, -1))
        elif better:
            points[:] = sum(better, points * spurned) * (1 / len(percents))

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

    def _expect(self, playing_on: Floats, block: Block, rows: slice) -> None:
        left = sum(block)
        refused, taken = self.refused[block][rows], self.taken(left)
        if refused.min() == len(self.marks[left]):
            return
        expected, unit = playing_on[rows], self.one_percent(block, rows)
        if (no_better := self._no_better.pop((block, rows.start), None)) is not None:
            poorer = self._marks_under(expected * (1 - TIE), unit, left)
            refused[:] = np.clip(poorer, refused, no_better)
        decisions = refused.astype(np.intp)
        expected *= (~taken).mean(axis=1).take(decisions)
        expected += unit * (taken * self.percents[left]).mean(axis=1).take(decisions)

    def _win(self, playing_on: Floats, block: Block, rows: slice) -> None:
        left = sum(block)
        decisions, taken = self.refused[block][rows].astype(np.intp), self.taken(left)
        wins = (taken & (self.percents[left] > 0)).mean(axis=1)
        playing_on[rows] *= (~taken).mean(axis=1).take(decisions)
        playing_on[rows] += wins.take(decisions) * (self.one_percent(block, rows) > 0)


def _by_strips(call: Answer, level: Level, block: Block) -> None:
    for rows in strips(level[block].shape):
        call(level[block], block, rows)
