"""Backward induction over a graph, from its deepest states to its root.

    at the end      value = sure(payout)
    chance's turn   value = mix(the values that follow, their chances)
    player's turn   value = that of the option which ranks first
    rival's turn    value = that of the first option which pays the rival most

States of one depth, one kind and one number of moves are valued together.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import pairwise
from operator import mul

import numpy as np

from gameshow_core.compute import work
from gameshow_core.model.solver import Worth, rank
from gameshow_core.model.ties import best_of
from gameshow_core.model.utility import Floats, Money, Target, Utility, Win
from gameshow_core.model.walk.graph import Graph, Numbers

_FEW = 8  # moves, up to which NumPy's overhead outweighs its speed
_MANY = 2**17  # moves valued at once, so that memory stays flat
_SEAT_ROW = len(Worth._fields) - 1  # seat n has the nth row after this


@dataclass(frozen=True, eq=False)
class Values:
    # A column for each state. A row for each field of Worth, then with rivals one for each seat.
    worths: Floats
    best: Numbers  # at a choice, the state that best play leads to
    seat: int

    def paid(self, seat: int) -> Floats:
        """Its expected payouts."""
        return np.asarray(self.worths[1 if seat == self.seat else _SEAT_ROW + seat])

    @property
    def nbytes(self) -> int:
        return self.worths.nbytes + self.best.nbytes


def evaluate(graph: Graph, utility: Utility, seat: int = 1) -> Values:
    paid = _payouts_to(graph, seat)
    rows = [utility.sure(paid), paid, paid > 0, *(graph.rivals.payouts if graph.rivals else ())]
    values = Values(np.stack(rows), np.zeros_like(graph.depths), seat)
    for states, width in _batches(graph):
        if len(states) * width > _FEW:
            _value_together(graph, utility, values, states, width)
        else:
            for state in states.tolist():
                _value_alone(graph, utility, values, state)
    return values


def _payouts_to(graph: Graph, seat: int) -> Floats:
    return graph.rivals.payouts[seat - 1] if graph.rivals else graph.payouts


def payouts(graph: Graph, values: Values, root: int) -> dict[float, float]:
    """Shallowest state first, so that each is met once, with all the chance that reaches it."""
    first, targets, chances = graph.first.data, graph.targets.data, graph.chances.data
    depths, best, ends = graph.depths.data, values.best.data, _payouts_to(graph, values.seat)
    paid: dict[float, float] = defaultdict(float)
    reached, due = {root: 1.0}, [(depths[root], root)]
    while due:
        _, here = heappop(due)
        chance, moves = reached.pop(here), slice(first[here], first[here + 1])
        if moves.start == moves.stop:
            paid[ends.item(here)] += chance
            continue
        is_choice = not chances[moves.start]
        steps = (
            [(best[here], 1.0)] if is_choice else zip(targets[moves], chances[moves], strict=True)
        )
        for target, step in steps:
            if target not in reached:
                heappush(due, (depths[target], target))
            reached[target] = reached.get(target, 0.0) + chance * step
    return dict(sorted(paid.items()))


def reach(graph: Graph) -> Floats:
    """The chance of coming to each state, in a graph where the player has one option a turn."""
    reached = np.zeros(len(graph.depths))
    reached[0] = 1
    for states, width in reversed(list(_batches(graph))):
        moves = graph.first[states] + np.arange(width)[:, None]
        steps = graph.chances[moves] if width > 1 else np.ones(moves.shape)
        np.add.at(reached, graph.targets[moves].ravel(), (reached[states] * steps).ravel())
    return reached


def _batches(graph: Graph) -> Iterator[tuple[Numbers, int]]:
    """States that can be valued together, with their number of moves, deepest first."""
    widths = np.diff(graph.first)
    states = np.flatnonzero(widths).astype(np.int32)
    keys = np.stack([widths[states], graph.chances[graph.first[states]] > 0, -graph.depths[states]])
    order = np.lexsort(keys)
    states, keys = states[order], keys[:, order]
    starts = np.flatnonzero(np.diff(keys, prepend=0).any(axis=0))
    for done, (start, stop) in enumerate(pairwise(np.append(starts, len(states)).data)):
        if not done % 64:
            work.report(start / len(states), f"Valuing {len(widths):,} states")
        width = keys.item(0, start)
        step = max(_MANY // width, 1)
        for part in range(start, stop, step):
            yield states[part : min(part + step, stop)], width


def _value_together(
    graph: Graph, utility: Utility, values: Values, states: Numbers, width: int
) -> None:
    # Laid out move by move: NumPy is slow along many short rows.
    moves = graph.first[states] + np.arange(width)[:, None]
    targets, chances = graph.targets[moves].T, graph.chances[moves].T
    following = values.worths.take(targets.T, axis=1).swapaxes(1, 2)
    if chances[0, 0]:
        values.worths[0, states] = utility.mix(following[0], chances)
        values.worths[1:, states] = Money().mix(following[1:], chances)
    else:
        leading = best_of(following[0], following[1])
        if graph.rivals:
            choosers = graph.rivals.choosers[states]
            theirs = following[_SEAT_ROW + choosers, np.arange(len(states))]
            leading = np.where((choosers == values.seat)[:, None], leading, best_of(theirs, theirs))
        values.best[states] = best = targets[np.arange(len(states)), leading.argmax(axis=1)]
        values.worths[:, states] = values.worths[:, best]


def _value_alone(graph: Graph, utility: Utility, values: Values, state: int) -> None:
    """A long, narrow game has a million layers of a state or two."""
    moves = slice(graph.first.item(state), graph.first.item(state + 1))
    targets, chances = graph.targets[moves].tolist(), graph.chances[moves].tolist()
    following = [values.worths[:, target].tolist() for target in targets]
    if len(targets) == 1:
        values.best[state], values.worths[:, state] = targets[0], following[0]
    elif chances[0]:
        measures = list(zip(*following, strict=True))
        worth = [min(max(sum(map(mul, each, chances)), min(each)), max(each)) for each in measures]
        if not isinstance(utility, Money | Win | Target):  # whose mix is that same mean
            worth[0] = float(utility.mix(measures[0], chances))
        values.worths[:, state] = worth
    else:
        by = graph.rivals.choosers.item(state) if graph.rivals else values.seat
        rows = (0, 1) if by == values.seat else (_SEAT_ROW + by,) * 2
        worths = (Worth(each[rows[0]], each[rows[1]], 0) for each in following)
        best = int(rank([(str(n), worth) for n, worth in enumerate(worths)])[0].event)
        values.best[state], values.worths[:, state] = targets[best], following[best]
