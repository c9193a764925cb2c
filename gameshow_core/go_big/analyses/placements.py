"""The board's design: the chance of Go Big, never stopping, wherever two Go Homes are put.

A Go Home is a prize already won. So one solve of a board with a prize on every space holds all
placements: they are its sets of two, with the piece back at the start.
"""

from dataclasses import dataclass

import numpy as np

from gameshow_core.compute import work
from gameshow_core.go_big.rules import GoBig
from gameshow_core.go_big.solver.graph import Graph, is_heavy
from gameshow_core.go_big.solver.induction import go_big_landings
from gameshow_core.model.ties import no_worse, ties
from gameshow_core.model.utility import Floats
from gameshow_core.text.frames import Frame, grid_frame

Pair = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Placements:
    spaces: tuple[int, ...]
    chances: Floats  # by first space and second, from 1; NaN unless the first is the lower
    own: Pair | None  # None unless the board has exactly two Go Homes
    own_chance: float  # however many it has
    count: int
    harder: int  # placements with less chance than the board's own
    tied: tuple[Pair, ...]  # with the board's own, itself aside
    hardest: tuple[Pair, ...]  # none on a board of one space
    easiest: tuple[Pair, ...]

    def chance(self, pair: Pair) -> float:
        return float(self.chances[min(pair) - 1, max(pair) - 1])

    def to_frame(self) -> Frame:
        cells = grid_frame({"first": self.spaces, "second": self.spaces}, {"chance": self.chances})
        return cells.dropna(ignore_index=True)


def placements(rules: GoBig) -> Placements:
    full = GoBig(sides=rules.sides, board=(0,) * len(rules.board))
    return work.solved(_placements, full, rules.homes, heavy=is_heavy(full))


def _placements(full: GoBig, homes: tuple[int, ...]) -> Placements:
    graph = Graph(full)
    chances = np.full((len(full.board),) * 2, np.nan)
    own_chance = 0.0
    for layer, landings in go_big_landings(graph):
        if layer.size not in (2, len(homes)):
            continue
        from_start = landings[graph.targets[-1]].mean(axis=0)
        if layer.size == 2:
            first, second = np.nonzero(layer.holds.T)[1].reshape(-1, 2).T
            chances[first, second] = from_start
        if layer.size == len(homes):
            column = graph.lattice.column[sum(1 << (home - 1) for home in homes)]
            own_chance = float(from_start[column])

    def pairs_at(chance: float) -> tuple[Pair, ...]:
        alike = np.argwhere(ties(chances, chance)) + 1
        return tuple((first, second) for first, second in alike.tolist())

    known = chances[~np.isnan(chances)]
    return Placements(
        spaces=tuple(graph.spaces),
        chances=chances,
        own=(homes[0], homes[1]) if len(homes) == 2 else None,
        own_chance=own_chance,
        count=len(known),
        harder=int((~no_worse(known, own_chance)).sum()),
        tied=tuple(pair for pair in pairs_at(own_chance) if pair != homes),
        hardest=pairs_at(known.min(initial=1)),
        easiest=pairs_at(known.max(initial=0)),
    )
