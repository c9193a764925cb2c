"""Ways to play: a rule for calling, and a range of first cards to swap.

A strategy calls in a whole level of decks at once. For each card showing, lowest first, it is
given what lower and higher are worth in every deck, and it yields the worth of its own call.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gameshow_core.higher_lower.rules import HigherLower
from gameshow_core.higher_lower.solver.decks import Level

Counts = NDArray[Any]  # whole numbers, in the narrowest type that holds them
Sides = Iterator[tuple[Counts, Counts]]  # lower and higher, for each card showing
Strategy = Callable[[Level, Sides], Iterator[Counts]]


def either_side(by_rank: Iterable[Counts], total: Counts, pairs_win: bool) -> Sides:
    """For each rank, the sums over the ranks below and above it. A pair counts in both or none."""
    below, from_here = np.zeros_like(total), total
    for own in by_rank:
        up_to_here = below + own
        above = total - up_to_here
        yield (up_to_here, from_here) if pairs_win else (below, above)
        below, from_here = up_to_here, above


def cards_either_side(level: Level) -> Sides:
    return either_side(level, level.sum(axis=0, dtype=level.dtype), pairs_win=False)


def low_ranks(ranks: int) -> int:
    """How many ranks lie below the middle."""
    return ranks // 2


def current_card(level: Level, sides: Sides) -> Iterator[Counts]:
    """Higher below the middle rank, else lower."""
    for showing, (lower, higher) in enumerate(sides):
        yield higher if showing < low_ranks(len(level)) else lower


def card_count(level: Level, sides: Sides) -> Iterator[Counts]:
    """The side with more cards left; lower when equal."""
    for (lower, higher), (below, above) in zip(sides, cards_either_side(level), strict=True):
        yield np.where(above > below, higher, lower)


def optimal(level: Level, sides: Sides) -> Iterator[Counts]:
    """The side with the better chance of winning the whole game."""
    for lower, higher in sides:
        yield np.maximum(lower, higher)


CURRENT_CARD, CARD_COUNT, OPTIMAL = "Current card", "Card count", "Optimal"
STRATEGIES: dict[str, Strategy] = {
    CURRENT_CARD: current_card,
    CARD_COUNT: card_count,
    OPTIMAL: optimal,
}


@dataclass(frozen=True)
class SwapRange:
    label: str
    ranks: range


def swap_ranges(rules: HigherLower) -> tuple[SwapRange, ...]:
    """From no card to all, widening from the middle rank. Rules with no swap have only none."""
    ranges = [SwapRange("none", range(0))]
    if rules.swap:
        for lowest in reversed(range((rules.ranks + 1) // 2)):
            ranks = range(lowest, rules.ranks - lowest)
            first, last = rules.labels[ranks[0]], rules.labels[ranks[-1]]
            label = first if first == last else f"{first}-{last}"
            ranges.append(SwapRange(label if lowest else "all", ranks))
    return tuple(ranges)
