"""A figure for every set of unopened cases, a level (a number of cases left) at a time.

The cases are split into a large part and up to two small ones. A level is then some dense blocks,
sets of each part by sets of the others, and a sum over the next case opened is one product along
each side: a sparse one for the large part, and dense ones, which are quicker, for the small.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache, cached_property, reduce
from itertools import accumulate, product
from math import prod
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from gameshow_core.deal.board import Amounts
from gameshow_core.model.utility import Floats

T = TypeVar("T")
Ints = NDArray[np.int64]
Block = tuple[int, ...]  # how many of the cases left are in each part
Level = dict[Block, NDArray[Any]]  # an axis for each part
Matrix = Any  # dense or sparse
Mix = Callable[[Floats], Floats]  # of equally likely figures, along the last axis

THREADED = 25  # cases, from which two threads gain more than they lose in taking turns
SMALL_PART = 7  # cases at most
STRIP = 28_000  # positions at once: they stay in the processor's cache, and BLAS starts no thread


def parts_of(cases: int) -> tuple[int, ...]:
    """As measured: each part costs a pass, and a larger one a slower pass."""
    if cases <= 17:
        return (cases,)
    return (cases - 7, 7) if cases <= 22 else (cases - 12, 6, 6)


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
        return {size - 1: matrix.T for size, matrix in self.from_smaller.items()}

    def _matrix(self, size: int) -> Matrix:
        places, width = self.smaller[size], len(self.sets[size - 1])
        if self.cases <= SMALL_PART:
            return np.eye(width)[places].sum(axis=1)
        # Imported here, so that a review of another show does not wait for SciPy.
        from scipy.sparse import csr_array

        starts = np.arange(0, places.size + 1, size)
        return csr_array((np.ones(places.size), places.ravel(), starts), (len(places), width))

    def totals(self, amounts: Amounts) -> list[Floats]:
        totals = np.zeros(1)
        for amount in amounts:
            totals = np.concatenate((totals, totals + amount))
        return [totals[sets] for sets in self.sets]


class Alike(Part):
    """Cases of one amount, whose sets differ only in size."""

    def __init__(self, cases: int) -> None:
        self.cases = cases
        self.sets = [np.array([(1 << size) - 1]) for size in range(cases + 1)]
        self.places = np.zeros(1 << cases, np.int64)

    @cached_property
    def smaller(self) -> list[Ints]:
        return [np.zeros((1, size), np.int64) for size in range(self.cases + 1)]


part = cache(Part)
_threads = ThreadPoolExecutor(2, thread_name_prefix="deal-blocks")


def strips(shape: tuple[int, ...]) -> Iterator[slice]:
    rows = max(STRIP // prod(shape[1:]), 1)
    return (slice(first, first + rows) for first in range(0, shape[0], rows))


def _moved(block: Block, axis: int, by: int) -> Block:
    return (*block[:axis], block[axis] + by, *block[axis + 1 :])


class Lattice:
    """Its steps empty the level that they are given as they go, to hold one level, not two."""

    def __init__(self, cases: Amounts, alike: int = 0) -> None:
        """The last `alike` cases, a small part's worth, hold one amount. Then 22 others at most."""
        self.cases = len(cases)
        self.parts = [part(size) for size in parts_of(self.cases - alike)]
        self.parts += [Alike(alike)] if alike else []
        sizes = [each.cases for each in self.parts]
        self._firsts = list(accumulate(sizes[:-1], initial=0))
        self._totals = [
            each.totals(cases[first : first + each.cases])
            for each, first in zip(self.parts, self._firsts, strict=True)
        ]
        self.blocks: dict[int, list[Block]] = defaultdict(list)  # by cases left, in rising order
        for block in product(*(range(size + 1) for size in sizes)):
            self.blocks[sum(block)].append(block)

    def shape(self, block: Block) -> tuple[int, ...]:
        return tuple(len(each.sets[size]) for each, size in zip(self.parts, block, strict=True))

    def totals(self, block: Block, strip: slice = slice(None)) -> Floats:
        """The sum of each position's cases."""
        first, *others = (each[size] for each, size in zip(self._totals, block, strict=True))
        return np.add.outer(first[strip], reduce(np.add.outer, others, np.zeros(())))

    def place(self, mask: Any) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
        """The block of a set of cases and its index there; or arrays of them, for an array."""
        sets = [
            (each, mask >> first & (1 << each.cases) - 1)
            for each, first in zip(self.parts, self._firsts, strict=True)
        ]
        count = int.bit_count if isinstance(mask, int) else np.bitwise_count
        block = tuple([count(own) for _, own in sets])
        return block, tuple([each.places[own] for each, own in sets])

    def grouped(self, masks: Ints) -> dict[Block, tuple[Ints, tuple[Ints, ...]]]:
        """By block: which of the masks are in it, and their cells there."""
        blocks, cells = self.place(masks)
        names = np.ravel_multi_index(blocks, [each.cases + 1 for each in self.parts])
        groups = (np.flatnonzero(names == name) for name in np.unique(names))
        return {
            tuple(int(axis[own[0]]) for axis in blocks): (own, tuple(axis[own] for axis in cells))
            for own in groups
        }

    def each(self, work: Callable[[Block], T], blocks: Iterable[Block]) -> Iterator[T]:
        """A large board's blocks are shared between two threads: NumPy and SciPy let both run."""
        is_large = self.cases >= THREADED and not isinstance(self.parts[-1], Alike)
        return _threads.map(work, blocks) if is_large else map(work, blocks)

    def averaged(self, smaller: Level, left: int) -> Level:
        """Each position's mean, over the case opened next, of the level with one case fewer."""
        steps = [each.from_smaller for each in self.parts]
        return self._next(smaller, left, -1, lambda b: self._sum(smaller, b, steps, -1, 1 / left))

    def reached(self, larger: Level, left: int) -> Level:
        """Each position's chance, from the chances of the level with one case more."""
        steps, chance = [each.from_larger for each in self.parts], 1 / (left + 1)
        return self._next(larger, left, +1, lambda b: self._sum(larger, b, steps, +1, chance))

    def mixed(self, smaller: Level, left: int, mix: Mix) -> Level:
        """As `averaged`, for figures that cannot be added up. Several times slower."""
        return self._next(smaller, left, -1, lambda block: self._mix(smaller, block, mix))

    def _next(self, source: Level, left: int, by: int, make: Callable[[Block], Floats]) -> Level:
        level, blocks = {}, self.blocks[left][::-by]
        for block, figures in zip(blocks, self.each(make, blocks), strict=True):
            level[block] = figures
            source.pop(_moved(block, 0, by), None)  # no later block needs it
        source.clear()
        return level

    def _sum(
        self, source: Level, block: Block, steps: list[dict[int, Matrix]], by: int, weight: float
    ) -> Floats:
        shape = self.shape(block)
        first, *others = (source.get(_moved(block, axis, by)) for axis in range(len(block)))
        sums: Floats = (
            np.zeros(shape)
            if first is None
            else (steps[0][block[0]] @ first.reshape(len(first), -1)).reshape(shape)
        )
        for strip in strips(shape):
            here = sums[strip]
            for axis, other in enumerate(others, 1):
                if other is not None:
                    here += _along(steps[axis][block[axis]], other[strip], axis)
            here *= weight
        return sums

    def _mix(self, smaller: Level, block: Block, mix: Mix) -> Floats:
        values = np.empty(self.shape(block))
        for strip in strips((*values.shape, sum(block))):
            after = []
            for axis in np.flatnonzero(block).tolist():
                source, places = smaller[_moved(block, axis, -1)], self.parts[axis].smaller
                if axis:
                    taken = source[strip].take(places[block[axis]].T, axis)
                    after.append(np.moveaxis(taken, axis, 0))
                else:
                    after.append(source[places[block[0]][strip].T])
            values[strip] = mix(np.moveaxis(np.concatenate(after), 0, -1))
        return values


def _along(step: Floats, figures: Floats, axis: int) -> Floats:
    """The product of a small part's matrix with the last axis, or with the one before it."""
    if axis < figures.ndim - 1:
        return step @ figures
    flat = figures.reshape(-1, figures.shape[-1]) @ np.ascontiguousarray(step.T)
    return flat.reshape(*figures.shape[:-1], -1)
