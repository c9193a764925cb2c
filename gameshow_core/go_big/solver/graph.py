"""The rest of a game from one position, as arrays: one roll, backwards or forwards, at a time."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from gameshow_core.compute import work
from gameshow_core.go_big.rules import MILLION, START, GoBig, Position, millionths
from gameshow_core.go_big.solver.subsets import Bools, Ints, lattice, subset_sums
from gameshow_core.model.utility import Floats

HEAVY_PRIZES = 16  # each prize doubles the work; from here a solve waits its turn
_BYTES_A_CELL = 17  # by prize and set, at the peak of the largest study
BIG, HOME = -2, -1  # the rows of a landing table, after one for each prize


def is_heavy(rules: GoBig, origin: Position = START) -> bool:
    return len(rules.prizes(origin)) >= HEAVY_PRIZES


@dataclass(frozen=True, eq=False)
class Layer:
    """The positions after `size` more prizes. The first layer holds the origin alone."""

    size: int
    sets: Ints
    holds: Bools  # prize, set
    bank: Floats  # by set
    grand: Floats  # what Go Big pays, by set

    @cached_property
    def cells(self) -> Ints:
        """Each position's cell in a flattened table by prize and set; the origin's row is last."""
        return np.flatnonzero(self.holds) if self.size else np.array([len(self.holds)])

    @cached_property
    def onward(self) -> Ints:
        """The cell that leads to each position of the next layer."""
        return np.flatnonzero(~self.holds)

    @property
    def rows(self) -> Ints:
        return self.cells // len(self.sets)

    @property
    def columns(self) -> Ints:
        return self.cells - self.rows * len(self.sets)

    @cached_property
    def banks(self) -> Floats:
        """By position."""
        return self.bank.take(self.columns)


Policy = Callable[[Layer], Bools]  # where the player stops, in any layer but the first


class Graph:
    def __init__(self, rules: GoBig, origin: Position = START) -> None:
        prizes = rules.prizes(origin)
        work.needs(_BYTES_A_CELL * len(prizes) << len(prizes))
        self.rules = rules
        self.spaces = list(prizes)
        self.lattice = lattice(len(prizes))
        self._banks = subset_sums(
            rules.banked_millionths(origin), [millionths(prize) for prize in prizes.values()]
        )
        rows = np.arange(len(prizes) + 2)
        self.row_of = np.full(rules.loop, rows[HOME])  # by space
        self.row_of[[*self.spaces, 0]] = rows[:HOME]
        # From each prize, then from the origin: the row that each face lands on.
        self.targets: Ints = self.row_of[
            np.add.outer([*self.spaces, origin.space], rules.faces) % rules.loop
        ]
        # Counts of faces rather than chances, so that a certainty comes out as exactly 1.
        self._faces: Floats = (self.targets[:, :, None] == rows).sum(axis=1, dtype=float)

    def layer(self, size: int) -> Layer:
        sets = self.lattice.sets[size]
        bank = self._banks[sets]
        grand = millionths(self.rules.prize) + self.rules.keep * bank
        return Layer(size, sets, self.lattice.holds[size], bank / MILLION, grand / MILLION)

    def layers(self, doing: str, backwards: bool = False) -> Iterator[Layer]:
        sizes, done = range(len(self.spaces) + 1), 0
        for size in reversed(sizes) if backwards else sizes:
            if len(self.spaces) >= HEAVY_PRIZES:
                work.report(done / len(self._banks), doing)
            done += len(self.lattice.sets[size])
            yield self.layer(size)

    def landings(self, layer: Layer, onward: Floats, big: Floats | float, home: float) -> Floats:
        """A figure for landing on each row with each set, given the next layer's figures."""
        table = np.full((len(self.spaces) + 2, len(layer.sets)), home, dtype=float)
        table.ravel()[layer.onward] = onward
        table[BIG] = big
        return table

    def mean(self, layer: Layer, landings: Floats) -> Floats:
        """Over one roll, from each position."""
        return (self._faces @ landings).take(layer.cells) / self.rules.sides

    def means(
        self, layer: Layer, onward: Iterable[Floats], big: Iterable[ArrayLike]
    ) -> Iterator[Floats]:
        """`mean` of `landings` for figures that are 0 at Go Home, and so can share one table."""
        table = np.zeros((len(self.spaces) + 2, len(layer.sets)))
        for figure, grand in zip(onward, big, strict=True):
            table.ravel()[layer.onward], table[BIG] = figure, grand
            yield self.mean(layer, table)

    def spread(self, layer: Layer, rolling: Floats) -> Floats:
        """The chance of landing on each row with each set, given that of rolling by position."""
        table = np.zeros((len(self.spaces) + 1, len(layer.sets)))
        table.ravel()[layer.cells] = rolling / self.rules.sides
        return self._faces.T @ table
