"""Stop or roll, by space and bank.

The answer also depends on which prizes are gone, so a cell holds a share. Its positions count by
their chance when nobody stops, which leaves out none that a real player can reach.
"""

from dataclasses import dataclass

import numpy as np

from gameshow_core.compute import work
from gameshow_core.compute.progress import Progress
from gameshow_core.go_big.rules import GoBig
from gameshow_core.go_big.solver import solution
from gameshow_core.go_big.solver.graph import Graph, is_heavy
from gameshow_core.go_big.solver.outcomes import forwards, never_stop
from gameshow_core.go_big.solver.weights import bands, sums
from gameshow_core.model.utility import Floats, Utility
from gameshow_core.text.frames import Frame, Rows, grid_frame

MOST_BANDS = 60


@dataclass(frozen=True)
class StopLine:
    space: int
    bank: float | None  # stop with this much or more; None to roll whatever the bank
    always: bool  # no game has less on this space
    reached: float  # the chance of having to choose there
    errs: float  # the chance of a choice there in which best play does otherwise


@dataclass(frozen=True, eq=False)
class StopMap:
    """Tables have a row for each band of banks and a column for each space, from 1."""

    spaces: tuple[int, ...]
    low: Floats  # a band's least bank
    high: Floats  # and its greatest: the same, unless a board has too many to draw
    stop_share: Floats  # NaN where no game gets
    reached: Floats  # the chance of getting there
    positions: int  # at which a player can have to decide
    stop_positions: int

    def lines(self) -> Rows[StopLine]:
        """For each space with a choice: the one bank to stop from that errs least often."""
        found = []
        for space, shares, reached in zip(
            self.spaces, self.stop_share.T, self.reached.T, strict=True
        ):
            if not (met := reached > 0).any():
                continue
            stops, rolls = (reached * shares)[met], (reached * (1 - shares))[met]
            # By the first band that stops, and then for never stopping.
            errs = np.r_[0, np.cumsum(stops)] + np.r_[np.cumsum(rolls[::-1])[::-1], 0]
            first = int(errs.argmin())
            bank = float(self.low[met][first]) if first < len(stops) else None
            found.append(StopLine(space, bank, not first, float(reached.sum()), float(errs[first])))
        return Rows(found)

    def to_frame(self) -> Frame:
        """A row for each cell that a game can get to."""
        tables = {
            "bank_to": self.high.repeat(len(self.spaces)),
            "stop_share": self.stop_share,
            "reached": self.reached,
        }
        cells = grid_frame({"bank_from": self.low, "space": self.spaces}, tables)
        return cells.dropna(ignore_index=True)


def stop_map(rules: GoBig, utility: Utility) -> StopMap:
    return work.solved(_stop_map, rules, utility, heavy=is_heavy(rules))


def _stop_map(rules: GoBig, utility: Utility) -> StopMap:
    graph, progress = Graph(rules), Progress(3, "Mapping where to stop")
    with progress.part():
        stops = solution(rules, utility).stops
    with progress.part():
        met = [flow.layer.bank[flow.landed.any(axis=0)] for flow in forwards(graph, never_stop)]
    low, high, _ = bands(np.unique(np.concatenate(met)[1:]), MOST_BANDS)
    shape = (len(low), len(rules.board), 2)
    chances = np.zeros(shape)
    positions = stop_positions = 0
    with progress.part():
        for layer, reached, _, _ in forwards(graph, never_stop):
            if not layer.size:
                continue
            possible = reached > 0
            band = np.searchsorted(high, layer.bank)[layer.columns[possible]]
            space = np.take(graph.spaces, layer.rows[possible]) - 1
            stop = stops[layer.size][possible]
            cells = np.ravel_multi_index((band, space, stop), shape)
            chances += sums(cells, reached[possible], chances.size).reshape(shape)
            positions += len(stop)
            stop_positions += int(stop.sum())
    total = chances.sum(axis=2)
    share = np.divide(chances[..., 1], total, out=np.full_like(total, np.nan), where=total > 0)
    return StopMap(tuple(range(1, rules.loop)), low, high, share, total, positions, stop_positions)
