"""The game worked backwards, one level of decks at a time.

Let ways(D, r) count the orders of the later cards that win when a card of rank r is dealt from
deck D. With E the deck that this leaves, and E[q] its cards of rank q, best play has

    ways(D, r) = max(sum of E[q] * ways(E, q) over q < r,  the same sum over q > r)

and q = r joins both sums where a pair wins. One running sum over the ranks gives both calls for
every card showing. Counts, unlike chances, fit in a byte or two on the widest levels.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import perm
from typing import Any

import numpy as np

from gameshow_core.compute import work
from gameshow_core.compute.progress import Progress
from gameshow_core.higher_lower.rules import Deck, HigherLower, cards_needed
from gameshow_core.higher_lower.solver import decks
from gameshow_core.higher_lower.solver.decks import Level
from gameshow_core.higher_lower.solver.strategies import (
    Counts,
    Strategy,
    cards_either_side,
    either_side,
    optimal,
)

KEPT_LEVELS = 7  # with more cards gone, solving afresh from the deck left takes a moment
CHUNK = 32_768  # decks at a time, so that the working arrays stay in the processor's cache
_BYTES_A_DECK = 32  # at the peak of a solve
HEAVY_DECKS = 1_000_000  # past this a solve takes tens of megabytes, so it waits its turn


@dataclass(frozen=True)
class Run:
    """A run of cards dealt from a deck, with a call between each and the next."""

    deck: Deck
    cards: int
    pairs_win: bool

    @property
    def deepest(self) -> int:
        """The level that deals the last card but one. No deeper one is needed."""
        return self.cards - 2

    @property
    def decks(self) -> int:
        """The size of a solve: how many decks it makes a call in."""
        return sum(decks.widths(self.deck, self.deepest)[1:])

    def orders(self, dealt: int) -> int:
        """In how many orders the run can go on after `dealt` cards."""
        return perm(sum(self.deck) - dealt, self.cards - dealt)


def runs_of(rules: HigherLower) -> tuple[Run, ...]:
    """The game after keeping and, if the rules allow it, after swapping.

    A swap makes the run one card longer; its first call is never made, and never read.
    """
    swaps = (False, True) if rules.swap else (False,)
    return tuple(
        Run(rules.deck, cards_needed(rules.calls, swapped), rules.pairs_win) for swapped in swaps
    )


def is_heavy(runs: Iterable[Run]) -> bool:
    return sum(run.decks for run in runs) > HEAVY_DECKS


def progress_of(runs: Iterable[Run], doing: str) -> Progress:
    return Progress(sum(run.decks for run in runs), doing)


@dataclass(frozen=True)
class Table:
    run: Run
    ways: tuple[Counts, ...]  # by cards dealt, for the first few; then by next card and deck

    @property
    def nbytes(self) -> int:
        return sum(level.nbytes for level in self.ways)

    def after_next_card(self, left: Deck) -> tuple[float, ...]:
        """The chance of winning once the next card is showing, by its rank; 0 if none is left."""
        dealt = sum(self.run.deck) - sum(left)
        if dealt > self.run.deepest:
            return tuple(float(cards > 0) for cards in left)
        ways = self.ways[dealt][:, decks.column(self.run.deck, left)].tolist()
        orders = self.run.orders(dealt + 1)
        return tuple(won / orders if cards else 0.0 for won, cards in zip(ways, left, strict=True))


def solve(run: Run, strategy: Strategy = optimal, progress: Progress | None = None) -> Table:
    work.needs(_BYTES_A_DECK * run.decks)
    levels = decks.levels(run.deck, run.deepest)
    ways = _last_call(run, levels[-1], strategy)
    kept = []
    for dealt in range(run.deepest, 0, -1):
        if dealt < KEPT_LEVELS:
            kept.append(ways)
        called = _call(run, dealt, levels.pop(), ways, strategy, progress)
        del ways  # so that two levels of it are never held at once
        ways = _before_the_card(levels[-1], called)
    return Table(run, (ways, *reversed(kept)))


def _last_call(run: Run, level: Level, strategy: Strategy) -> Counts:
    """In closed form: dealing a card changes neither the count below it nor the count above."""
    ways = np.empty_like(level)
    for rank, called in enumerate(strategy(level, cards_either_side(level))):
        # Where no such card is left this may wrap round, but it is then weighted by 0.
        ways[rank] = called + level[rank] - 1 if run.pairs_win else called
    return ways


def _call(
    run: Run,
    dealt: int,
    level: Level,
    ways: Counts,
    strategy: Strategy,
    progress: Progress | None,
) -> list[list[Counts]]:
    """For each card showing, the ways to win in every deck that misses such a card, in pieces."""
    kind = _number_type(run.orders(dealt))
    called: list[list[Counts]] = [[] for _ in run.deck]
    for start in range(0, level.shape[1], CHUNK):
        left = level[:, start : start + CHUNK]
        weighted = np.multiply(left, ways[:, start : start + CHUNK], dtype=kind)
        sides = either_side(weighted, weighted.sum(axis=0, dtype=kind), run.pairs_win)
        for showing, won in enumerate(strategy(left, sides)):
            called[showing].append(won.compress(left[showing] < run.deck[showing]))
        if progress:
            progress.advance(left.shape[1])
    return called


def _before_the_card(level: Level, called: list[list[Counts]]) -> Counts:
    """Dealing a rank keeps decks in order, so its results fall in turn to those that hold it."""
    ways = np.zeros(level.shape, dtype=called[0][0].dtype)
    for left, row, pieces in zip(level, ways, called, strict=True):
        # A list of places is several times faster here than the mask itself.
        row[(left > 0).nonzero()[0]] = np.concatenate(pieces)
        pieces.clear()
    return ways


def _number_type(most: int) -> np.dtype[Any]:
    return np.min_scalar_type(most) if most < 2**32 else np.dtype(np.float64)
