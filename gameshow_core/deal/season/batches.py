"""The value of playing on from many games' positions, in as few solves as can be."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from gameshow_core.compute import work
from gameshow_core.deal.board import Amounts, Board
from gameshow_core.deal.solver.induction import is_heavy
from gameshow_core.deal.solver.values import needs_a_solve, rough_values_at, values_at
from gameshow_core.model.utility import Floats, Utility


class Positions(NamedTuple):
    """What was left at some points of one game, in the order of play."""

    board: Board
    lefts: Sequence[Amounts]


def as_games(board: Board, lefts: Iterable[Amounts]) -> list[Positions]:
    """Positions of any games, each after one that it can follow from."""
    games: dict[int, list[Amounts]] = defaultdict(list)  # by the first one's mask
    for left in sorted(set(lefts), key=lambda left: (-len(left), left)):
        mask = board.mask(left) or 0
        games[next((first for first in games if not mask & ~first), mask)].append(left)
    return [Positions(board, each) for each in games.values()]


class Batch:
    """Planned once, and valued under any number of utilities."""

    def __init__(self, games: Sequence[Positions]) -> None:
        # A few games are cheaper to solve each from its first position than on their whole board.
        apart: dict[Board, int] = defaultdict(int)
        for board, lefts in games:
            apart[board] += 2 ** len(lefts[0])
        wanted: dict[Board, dict[int, int]] = defaultdict(dict)  # each mask, by its place
        self.size = 0
        for whole, lefts in games:
            board = whole.narrowed(lefts[0]) if apart[whole] < 2 ** len(whole.cases) else whole
            masks = wanted[board]
            for left in lefts:
                mask = board.mask(left)
                assert mask is not None, "a game's first position holds its later ones"
                masks[self.size] = mask
                self.size += 1
        self._solves = [(b, list(masks), tuple(masks.values())) for b, masks in wanted.items()]

    def playing_on(self, utility: Utility, rough: bool = False) -> Floats:
        """For the games' positions, end to end. Each solve is shared by all viewers.

        With `rough`, which is for a Crra, heavy boards are valued by `rough_values_at`.
        """
        values = np.empty(self.size)
        for board, places, masks in self._solves:
            heavy = is_heavy(board) and needs_a_solve(board, utility)
            solve = rough_values_at if rough and heavy else values_at
            values[places] = work.solved(solve, board, utility, masks, heavy=heavy)
        return values
