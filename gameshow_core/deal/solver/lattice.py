"""A figure for every set of unopened cases, a level (a number of cases left) at a time.

The cases are split in two parts. A level is then a few dense blocks, sets of the first part by
sets of the second, and a sum over the next case opened is a sparse product along each side.
"""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from math import comb
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gameshow_core.deal.board import Amounts
from gameshow_core.model.utility import Floats

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Ints = NDArray[np.int64]
Level = dict[int, NDArray[Any]]  # blocks, by how many of the cases left are in the first part
Matrix: TypeAlias = "csr_array[np.float64]"
Mix = Callable[[Floats], Floats]  # of equally likely figures, along the last axis

UNSPLIT = 15  # cases, up to which one block to a level is quickest
FIRST_PART = 13  # cases, of a larger board
STRIP = 2**16  # positions worked on at once, so that they stay in the processor's cache


class Part:
    """The sets of so many cases, in lists by their size."""

    def __init__(self, cases: int) -> None:
        masks = np.arange(1 << cases)
        sizes = np.bitwise_count(masks)
        self.cases = cases
        self.sets = [masks[sizes == size] for size in range(cases + 1)]
        self.places = np.empty_like(masks)  # of each set in its list
        for sets in self.sets:
            self.places[sets] = np.arange(len(sets))

    @cached_property
    def smaller(self) -> list[Ints]:
        """By size: a row for each set, with the places of the sets that lack one of its cases."""
        bits = 1 << np.arange(self.cases)
        return [
            self.places[(sets[:, None] ^ bits)[sets[:, None] & bits > 0]].reshape(len(sets), size)
            for size, sets in enumerate(self.sets)
        ]

    @cached_property
    def from_smaller(self) -> dict[int, Matrix]:
        """By size: the matrix that sums, for each set, the figures of those smaller sets."""
        return {size: self._matrix(size) for size in range(1, self.cases + 1)}

    @cached_property
    def from_larger(self) -> dict[int, Matrix]:
        return {size - 1: matrix.T.tocsr() for size, matrix in self.from_smaller.items()}

    def _matrix(self, size: int) -> Matrix:
        places, width = self.smaller[size], len(self.sets[size - 1])
        # Imported here, so that a review of another show does not wait for SciPy.
        from scipy.sparse import csr_array

        starts = np.arange(0, places.size + 1, size)
        return csr_array((np.ones(places.size), places.ravel(), starts), (len(places), width))

    def totals(self, amounts: Amounts) -> list[Floats]:
        totals = np.zeros(1)
        for amount in amounts:
            totals = np.concatenate((totals, totals + amount))
        return [totals[sets] for sets in self.sets]


part = cache(Part)


def strips(shape: tuple[int, ...]) -> Iterator[slice]:
    rows = max(STRIP // shape[1], 1)
    return (slice(first, first + rows) for first in range(0, shape[0], rows))


class Lattice:
    """Its steps empty the level that they are given as they go, to hold one level, not two."""

    def __init__(self, cases: Amounts) -> None:
        split = len(cases) if len(cases) <= UNSPLIT else FIRST_PART
        self.cases = len(cases)
        self.rows, self.columns = part(split), part(self.cases - split)
        self._totals = self.rows.totals(cases[:split]), self.columns.totals(cases[split:])

    def blocks(self, left: int) -> range:
        return range(max(left - self.columns.cases, 0), min(left, self.rows.cases) + 1)

    def shape(self, left: int, block: int) -> tuple[int, int]:
        return comb(self.rows.cases, block), comb(self.columns.cases, left - block)

    def totals(self, left: int, block: int, strip: slice = slice(None)) -> Floats:
        """The sum of each position's cases."""
        return np.add.outer(self._totals[0][block][strip], self._totals[1][left - block])

    def averaged(self, smaller: Level, left: int) -> Level:
        """Each position's mean, over the case opened next, of the level with one case fewer."""
        steps = self.rows.from_smaller, self.columns.from_smaller
        return self._summed(smaller, left, steps, -1, 1 / left)

    def reached(self, larger: Level, left: int) -> Level:
        """Each position's chance, from the chances of the level with one case more."""
        steps = self.rows.from_larger, self.columns.from_larger
        return self._summed(larger, left, steps, +1, 1 / (left + 1))

    def _summed(self, source: Level, left: int, steps: Any, towards: int, weight: float) -> Level:
        level: Level = {}
        for block in self.blocks(left)[::-towards]:
            if block + towards in source:
                sums = steps[0][block] @ source.pop(block + towards)
            else:
                sums = np.zeros(self.shape(left, block))
            for strip in strips(sums.shape):
                if block in source:
                    sums[strip] += (steps[1][left - block] @ source[block][strip].T).T
                sums[strip] *= weight
            level[block] = sums
        source.clear()
        return level

    def mixed(self, smaller: Level, left: int, mix: Mix) -> Level:
        """As `averaged`, for figures that cannot be added up. Several times slower."""
        level: Level = {}
        for block in self.blocks(left):
            level[block] = np.empty(self.shape(left, block))
            rows, columns = self.rows.smaller[block], self.columns.smaller[left - block]
            for strip in strips((len(rows), len(columns) * left)):
                after = [smaller[block - 1][rows[strip].T]] if block else []
                if block < left:
                    after.append(smaller[block][strip][:, columns.T].swapaxes(0, 1))
                level[block][strip] = mix(np.moveaxis(np.concatenate(after), 0, -1))
            smaller.pop(block - 1, None)
        return level

    def place(self, mask: Any) -> tuple[Any, Any, Any]:
        """The block, row and column of a set of cases, or of each of an array of them."""
        first, second = mask & (1 << self.rows.cases) - 1, mask >> self.rows.cases
        return np.bitwise_count(first), self.rows.places[first], self.columns.places[second]
