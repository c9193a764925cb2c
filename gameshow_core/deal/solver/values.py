"""Only the value of playing on, from many positions at once.

The recurrence is that of `induction`. A value is the same whichever way a tie goes, so no decision
has to be kept, and what is left is sums and a maximum.
"""

from collections import deque
from collections.abc import Sequence
from functools import partial
from math import prod

import numpy as np

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.compute.progress import Progress
from gameshow_core.deal.board import Board
from gameshow_core.deal.solver.induction import WEIGHING, is_heavy, most_paid
from gameshow_core.deal.solver.lattice import SMALL_PART, Block, Ints, Lattice, Level, strips
from gameshow_core.deal.solver.scales import Scale, scale_of
from gameshow_core.model.utility import Crra, Floats, Money, Utility

_BYTES_A_POSITION = 14  # of the widest level, at the peak
_FEW = 5  # cases left, up to which it matters which pennies they are, and a solve is quick
_PENNIES = 1e-3  # of the top prize, and of the wealth at the most cautious
_WORTH_POOLING = 4  # cases


def needs_a_solve(board: Board, utility: Utility) -> bool:
    """Not for one who does not mind risk, unless the banker may offer more than the mean."""
    is_bold = isinstance(utility, Money) or (isinstance(utility, Crra) and utility.risk <= 0)
    return not is_bold or _is_generous(board)


def values_at(board: Board, utility: Utility, masks: Sequence[int]) -> Floats:
    """For positions as `Board.mask` gives them. Wrap it in `work.solved` to share and queue it."""
    sets, scale = np.asarray(masks, dtype=np.int64), scale_of(utility, most_paid(board))
    if needs_a_solve(board, utility):
        return _solved(board, Lattice(board.cases), scale, sets)
    points = _sums(sets, scale.points(np.array(board.cases, float)))
    return scale.value(points / np.bitwise_count(sets))


def rough_values_at(board: Board, utility: Crra, masks: Sequence[int]) -> Floats:
    """As `values_at`, but the lowest cases count as alike, which leaves far fewer positions.

    Beside the wealth they are pennies, so each position's value is then only moved by what that
    changed in its mean.
    """
    leeway = limits.RISK[1] / max(utility.risk, 1)  # the error grows with the risk
    most = _PENNIES * min(utility.wealth * leeway, board.cases[-1])
    pennies = np.array([amount for amount in board.cases[:SMALL_PART] if amount <= most])
    alike = len(pennies)
    if alike < _WORTH_POOLING or _is_generous(board) or not needs_a_solve(board, utility):
        return values_at(board, utility, masks)
    sets, scale = np.asarray(masks, dtype=np.int64), scale_of(utility, most_paid(board))
    others, lefts = board.cases[alike:], np.bitwise_count(sets)
    lattice = Lattice((*others, *[pennies.mean()] * alike), alike)
    pennies_last = sets >> alike | (sets & (1 << alike) - 1) << len(others)
    values = _solved(board, lattice, scale, pennies_last)
    values += _sums(sets, pennies - pennies.mean()) / lefts
    with work.reporting(None):  # short beside the solve, and would send the bar back
        values[lefts <= _FEW] = _solved(board, Lattice(board.cases), scale, sets[lefts <= _FEW])
    return values


def _is_generous(board: Board) -> bool:
    return any(max(call.percents) > 100 for call in board.calls)


def _sums(masks: Ints, figures: Floats) -> Floats:
    """Over those of the first cases that each mask holds. A product would wake BLAS's threads."""
    return np.asarray(((masks[:, None] >> np.arange(len(figures)) & 1) * figures).sum(axis=1))


def _solved(board: Board, lattice: Lattice, scale: Scale, masks: Ints) -> Floats:
    wanted, percents, points = lattice.grouped(masks), dict(board.calls), np.empty(len(masks))
    lefts = range(1, max(map(sum, wanted), default=0) + 1)
    sizes = {left: sum(prod(lattice.shape(b)) for b in lattice.blocks[left]) for left in lefts}
    work.needs(_BYTES_A_POSITION * max(sizes.values(), default=0))
    progress = Progress(sum(sizes.values()), WEIGHING)
    level = {block: scale.points(lattice.totals(block)) for block in lattice.blocks[1]}
    for left in lefts:
        if left > 1:
            mix = scale.mix
            level = lattice.mixed(level, left, mix) if mix else lattice.averaged(level, left)
        for block in wanted.keys() & level.keys():
            places, cells = wanted[block]
            points[places] = level[block][cells]
        if left in percents and left < lefts[-1]:
            deque(lattice.each(partial(_call, lattice, scale, percents[left], level), level), 0)
        if is_heavy(board):
            progress.advance(sizes[left])
    return scale.value(points)


def _call(
    lattice: Lattice, scale: Scale, percents: Sequence[float], level: Level, block: Block
) -> None:
    """Turns the points of playing on into those of awaiting the call."""
    shares = [percent / (100 * sum(block)) for percent in sorted(percents, reverse=True)]
    for rows in strips(level[block].shape):
        points, totals, better = level[block][rows], lattice.totals(block, rows), []
        for share in shares:
            offered = scale.points(totals * share)
            if not (offered > points).any():  # and so no lower offer is taken either
                break
            better.append(np.maximum(offered, points, out=offered))
        spurned = len(shares) - len(better)
        if better and scale.mix:
            points[:] = scale.mix(np.moveaxis(np.array(better + [points] * spurned), 0, -1))
        elif better:
            points *= spurned
            for each in better:
                points += each
            points *= 1 / len(shares)
