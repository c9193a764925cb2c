"""Unexploitable play for two: a mix of wagers, and the chance that it guarantees.

A linear programme finds the mix of some likely wagers whose worst case is best. The guarantee is
then taken afresh against every dollar that the rival could wager, so it holds whatever was tried.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gameshow_core.compute import work
from gameshow_core.errors import BadParameter
from gameshow_core.jeopardy.rules import FinalJeopardy
from gameshow_core.jeopardy.solver import in_blocks
from gameshow_core.model.utility import Floats

Wagers = NDArray[np.int64]

_GAPS = 16  # multiples of the lead that are tried
_EVEN = 25  # points of an even grid, for a lead too small for those to span the scores
_UNUSED = 1e-9


class Mix(NamedTuple):
    wagers: dict[int, float]  # with the chance of making each
    guarantee: float


def unexploitable(rules: FinalJeopardy, seat: int) -> Mix:
    """The rivals' habits play no part."""
    if len(rules.scores) != 2:
        raise BadParameter("scores", "Unexploitable play is for two scores, not three.")
    plain = FinalJeopardy(rules.scores, rules.right, rules.correlation)
    return work.solved(_solve, plain, rules.checked_seat(seat))


def _solve(rules: FinalJeopardy, seat: int) -> Mix:
    from scipy.optimize import linprog

    own, other = rules.scores[seat - 1], rules.scores[2 - seat]
    tried = _likely(own, other)
    # Against one wager, the result changes only where two totals meet.
    ties = np.abs(np.concatenate([own + tried - other, own - tried - other]))
    replies = np.unique(np.clip([0, other, *(ties - 1), *ties, *(ties + 1)], 0, other))
    table = np.unique(_chances(rules, seat, tried, replies[:, None]), axis=0)
    # The unknowns are the chance of each wager, and last the guarantee.
    worst = np.column_stack([-table, np.ones(len(table))])
    is_chance = np.append(np.ones(len(tried)), 0)
    found = linprog(is_chance - 1, worst, np.zeros(len(table)), [is_chance], [1], method="highs-ds")
    shares = np.asarray(found.x)[:-1]
    used = shares > _UNUSED
    mix = dict(zip(tried[used].tolist(), (shares[used] / shares[used].sum()).tolist(), strict=True))
    against = (
        sum(share * _chances(rules, seat, np.array(wager), block) for wager, share in mix.items())
        for block in in_blocks(other)
    )
    return Mix(mix, float(min(map(np.min, against))))


def _likely(own: int, other: int) -> Wagers:
    """Whole leads from nothing and from the lower score, with a dollar of slack for each two."""
    low, gap, times = min(own, other), abs(own - other), np.arange(_GAPS)
    slack = np.outer(times // 2, (-1, 0, 1))[:, :, None] + (-1, 0, 1)
    leads = (gap * times[:, None, None] + slack).ravel()
    even = np.linspace(0, low, _EVEN * (gap * _GAPS < 2 * low)).astype(int)
    return np.unique(np.clip(np.concatenate([leads, low - leads, even]), 0, min(own, low + 1)))


def _chances(rules: FinalJeopardy, seat: int, wagers: Wagers, replies: Wagers) -> Floats:
    chance = np.zeros(np.broadcast_shapes(wagers.shape, replies.shape))
    for way, likelihood in rules.ways((None, None)).items():
        own = rules.scores[seat - 1] + (wagers if way[seat - 1] else -wagers)
        other = rules.scores[2 - seat] + (replies if way[2 - seat] else -replies)
        chance += likelihood * (own > 0) * ((own > other) + (own == other) / 2)
    return chance
