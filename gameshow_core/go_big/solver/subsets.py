"""Every set of won prizes, in layers by size: the position graph of all boards with n prizes.

A position is a set of won prizes and the one that the piece stands on. Lay a layer out as a
table with a row for each prize and a column for each set, in rising order. Its positions are the
cells whose set holds the row's prize. Adding a prize to the sets that lack it keeps their order,
so the other cells, read in order, are exactly the next layer's positions: no edge is stored.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gameshow_core.compute import work

Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Lattice:
    sets: tuple[Ints, ...]  # by layer, as bit masks
    holds: tuple[Bools, ...]  # by layer: prize, set
    column: NDArray[np.int32]  # of each set, in its layer

    @property
    def nbytes(self) -> int:
        return sum(array.nbytes for array in (*self.sets, *self.holds, self.column))

    def index(self, size: int, prizes: ArrayLike, sets: ArrayLike) -> Ints:
        """Where positions stand among those of their layer, which is not the first."""
        prize, won = np.asarray(prizes), np.asarray(sets)
        # With its own prize taken out, a row's sets are one whole layer of a smaller lattice.
        others = (won >> (prize + 1) << prize) | (won & ((1 << prize) - 1))
        row_length = len(self.sets[size]) * size // len(self.holds[size])
        return np.asarray(prize * row_length + self.column[others])


def lattice(prizes: int) -> Lattice:
    return work.solved(_build, prizes)


def subset_sums(start: int, items: list[int]) -> Ints:
    """`start` plus the items of each set, by bit mask."""
    sums = np.array([start], dtype=np.int64)
    for item in items:
        sums = np.concatenate([sums, sums + item])
    return sums


def _build(prizes: int) -> Lattice:
    sizes = np.bitwise_count(np.arange(1 << prizes))
    sets = tuple(np.flatnonzero(sizes == size) for size in range(prizes + 1))
    bits = (1 << np.arange(prizes, dtype=np.int32))[:, None]
    column = np.empty(1 << prizes, dtype=np.int32)
    for layer in sets:
        column[layer] = np.arange(len(layer))
    return Lattice(sets, tuple(layer.astype(np.int32) & bits != 0 for layer in sets), column)
