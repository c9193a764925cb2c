"""What playing on is worth: near the top of a board, kept for all viewers, or in one batch."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, takewhile
from math import comb

import numpy as np

from gameshow_core.compute import work
from gameshow_core.deal.board import Amounts, Board
from gameshow_core.deal.solver.induction import Figure, Induction, is_heavy
from gameshow_core.deal.solver.lattice import Lattice, Level
from gameshow_core.deal.solver.scales import Curve
from gameshow_core.model.solver import Worth
from gameshow_core.model.utility import Floats, Utility


def kept_levels(cases: int) -> range:
    """The top levels. The others are most of the bytes, and their boards are quickly solved."""
    room = max(2**cases // 64, 2**14)
    sizes = accumulate(comb(cases, left) for left in range(cases, 0, -1))
    return range(cases + 1 - len(list(takewhile(room.__ge__, sizes))), cases + 1)


@dataclass(frozen=True, eq=False)
class Solution:
    board: Board
    lattice: Lattice
    tables: dict[Figure, dict[int, Level]]  # by cases left
    value: Curve  # of the points that the first table holds

    @property
    def nbytes(self) -> int:
        levels = (level for table in self.tables.values() for level in table.values())
        return sum(block.nbytes for level in levels for block in level.values())

    def playing_on(self, left: Amounts) -> Worth | None:
        """None for a position that is not kept here."""
        mask = self.board.mask(left) if len(left) in self.tables["value"] else None
        if mask is None:
            return None
        block, cell = self.lattice.place(mask)
        found = {name: table[len(left)][block][cell] for name, table in self.tables.items()}
        value = float(self.value(found["value"]))
        winning = min(float(found.get("win_probability", 1)), 1.0)
        return Worth(value, float(found.get("expected", value)), winning)


def solve(board: Board, utility: Utility) -> Solution:
    induction, kept = Induction(board, utility), kept_levels(len(board.cases))
    tables: dict[Figure, dict[int, Level]] = {figure: {} for figure in induction.figures}
    for figure, left, level in induction.levels():
        if left in kept:
            tables[figure][left] = {block: level[block].copy() for block in level}
    return Solution(board, induction.lattice, tables, induction.scale.value)


def solution(board: Board, utility: Utility) -> Solution:
    return work.solved(solve, board, utility, heavy=is_heavy(board))


def playing_on_each(board: Board, utility: Utility, masks: Sequence[int]) -> Floats:
    """Playing on from many positions (see `Board.mask`), in one solve that is not cached.

    The rows are the value, expected winnings and the chance of winning. For the first alone,
    `values_at` is quicker. Wrap a call in `work.solved` to share its answer and queue it.
    """
    induction, sets = Induction(board, utility), np.asarray(masks, dtype=np.int64)
    wanted = induction.lattice.grouped(sets)
    found = {figure: np.empty(len(sets)) for figure in induction.figures}
    for figure, _, level in induction.levels():
        for block in wanted.keys() & level.keys():
            places, cells = wanted[block]
            found[figure][places] = level[block][cells]
    values = induction.scale.value(found["value"])
    winning = np.minimum(found.get("win_probability", np.ones(len(sets))), 1)
    return np.array([values, found.get("expected", values), winning])
