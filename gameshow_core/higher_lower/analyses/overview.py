"""The whole game at a glance, exactly: the post's chart, the first card, and every call.

The solves are keyed by deck and calls alone, so the jackpot and the aces only change labels.
"""

from collections.abc import Container
from dataclasses import dataclass
from math import fsum

import numpy as np
from numpy.typing import NDArray

from gameshow_core.compute import work
from gameshow_core.higher_lower.rules import CALLS, HigherLower, without
from gameshow_core.higher_lower.solver import average, best_tables
from gameshow_core.higher_lower.solver.induction import (
    Run,
    Table,
    is_heavy,
    progress_of,
    runs_of,
    solve,
)
from gameshow_core.higher_lower.solver.strategies import OPTIMAL, STRATEGIES, SwapRange, swap_ranges
from gameshow_core.model.ties import no_worse, ties
from gameshow_core.model.utility import Floats
from gameshow_core.text.frames import Frame, Rows, grid_frame

EITHER = "either"

Openings = tuple[tuple[float, ...], ...]  # by first card: after keeping, then after swapping


@dataclass(frozen=True)
class Curve:
    strategy: str
    chances: tuple[float, ...]  # by swap range
    best: int  # the narrowest swap range that no other beats


@dataclass(frozen=True)
class SwapChart:
    ranges: tuple[SwapRange, ...]
    curves: tuple[Curve, ...]

    def to_frame(self) -> Frame:
        axes = {
            "strategy": [curve.strategy for curve in self.curves],
            "swapping": [swapped.label for swapped in self.ranges],
        }
        return grid_frame(axes, {"chance": [curve.chances for curve in self.curves]})


@dataclass(frozen=True)
class FirstCard:
    label: str
    keep: float
    swap: float | None  # None where the rules have no swap
    best: str


@dataclass(frozen=True, eq=False)
class CallMap:
    labels: tuple[str, ...]  # the card showing, a column each
    calls_left: tuple[int, ...]  # a row each
    lower: Floats  # the chance of winning by that call, and best play after it
    higher: Floats
    chance: Floats  # by the better call
    best: NDArray[np.str_]  # lower, higher or either
    deck: str  # what it assumes, as a sentence

    def to_frame(self) -> Frame:
        tables = {name: getattr(self, name) for name in ("lower", "higher", "chance", "best")}
        return grid_frame({"calls_left": self.calls_left, "showing": self.labels}, tables)


def swap_chart(rules: HigherLower) -> SwapChart:
    """The chance of winning by each strategy and swap range."""
    runs, ranges = runs_of(rules), swap_ranges(rules)
    openings = {
        **work.solved(_simple_openings, runs, heavy=is_heavy(runs)),
        OPTIMAL: openings_of(best_tables(runs)),
    }
    curves = []
    for name in STRATEGIES:
        chances = tuple(chance_swapping(openings[name], swapped.ranks) for swapped in ranges)
        best = int(no_worse(np.array(chances), max(chances)).argmax())
        curves.append(Curve(name, chances, best))
    return SwapChart(ranges, tuple(curves))


def first_cards(rules: HigherLower) -> Rows[FirstCard]:
    """Keeping against swapping each first card, with best play after."""
    openings = openings_of(best_tables(runs_of(rules)))
    cards = []
    for rank, label in enumerate(rules.labels):
        keep, swap = openings[0][rank], openings[1][rank] if rules.swap else None
        keeps = swap is None or no_worse(keep, swap)
        cards.append(FirstCard(label, keep, swap, "keep" if keeps else "swap"))
    return Rows(cards)


def call_map(rules: HigherLower) -> CallMap:
    """Both calls by calls left and card showing, from a deck that lacks only that card."""
    calls_left = tuple(range(1, rules.calls + 1))
    # Only the deck and the rule for pairs matter to `_both_calls`, so only they key it.
    plain = HigherLower(
        rules.calls, pairs_win=rules.pairs_win, swap=False, ranks=rules.ranks, suits=rules.suits
    )
    lower, higher = work.solved(_both_calls, plain, heavy=is_heavy(_runs_by_calls(plain)))
    either = ties(lower, higher)
    return CallMap(
        labels=rules.labels,
        calls_left=calls_left,
        lower=lower,
        higher=higher,
        chance=np.maximum(lower, higher),
        best=np.where(either, EITHER, np.where(higher > lower, "higher", "lower")),
        deck=(
            f"Assumes a fresh deck of {sum(rules.deck)} with only the card showing gone. "
            "In a real game the cards already dealt shift these chances."
        ),
    )


def openings_of(tables: tuple[Table, ...]) -> Openings:
    deck = tables[0].run.deck
    keeping = tables[0].after_next_card(deck)
    if len(tables) == 1:
        return (keeping,)
    lefts = [without(deck, first) for first in range(len(deck))]
    return keeping, tuple(average(left, tables[1].after_next_card(left)) for left in lefts)


def _simple_openings(runs: tuple[Run, ...]) -> dict[str, Openings]:
    """For every strategy but the optimal one, whose tables the live game shares."""
    simple = {name: strategy for name, strategy in STRATEGIES.items() if name != OPTIMAL}
    progress = progress_of(runs * len(simple), "Working through the post's strategies")
    return {
        name: openings_of(tuple(solve(run, strategy, progress) for run in runs))
        for name, strategy in simple.items()
    }


def chance_swapping(openings: Openings, swapped: Container[int]) -> float:
    ranks = len(openings[0])
    return fsum(openings[first in swapped][first] for first in range(ranks)) / ranks


def _runs_by_calls(rules: HigherLower) -> list[Run]:
    return [Run(rules.deck, calls + 1, rules.pairs_win) for calls in range(1, rules.calls + 1)]


def _both_calls(rules: HigherLower) -> Floats:
    """By call, calls left and card showing."""
    runs = _runs_by_calls(rules)
    progress = progress_of(runs, "Working through every length of game")
    chances = np.empty((len(CALLS), len(runs), rules.ranks))
    for row, run in enumerate(runs):
        table = solve(run, progress=progress)
        for showing in range(rules.ranks):
            left = without(rules.deck, showing)
            after = table.after_next_card(left)
            chances[:, row, showing] = [
                average(left, after, rules.right_ranks(showing, call)) for call in CALLS
            ]
    chances.flags.writeable = False
    return chances
