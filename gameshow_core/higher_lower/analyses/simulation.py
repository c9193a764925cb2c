"""The post's Monte Carlo run. Every point of the chart plays the same seeded deals."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gameshow_core.compute import work
from gameshow_core.compute.simulate import HEAVY_RUNS, Estimate, batches
from gameshow_core.higher_lower.analyses.overrules import Overrules, find_overrules
from gameshow_core.higher_lower.rules import HigherLower
from gameshow_core.higher_lower.solver.induction import Run, is_heavy, progress_of, runs_of
from gameshow_core.higher_lower.solver.strategies import (
    CARD_COUNT,
    CURRENT_CARD,
    OPTIMAL,
    STRATEGIES,
    SwapRange,
    low_ranks,
    swap_ranges,
)

Cards = NDArray[np.int8]  # ranks: a row for each card in the order dealt, a column a game


@dataclass(frozen=True)
class SimulatedCurve:
    strategy: str
    estimates: tuple[Estimate, ...]  # by swap range


@dataclass(frozen=True)
class SimulatedChart:
    games: int  # at each point
    ranges: tuple[SwapRange, ...]
    curves: tuple[SimulatedCurve, ...]


@dataclass(frozen=True)
class _BestPlay:
    overrules: tuple[Overrules, ...]  # after keeping, and after swapping

    @property
    def nbytes(self) -> int:
        return sum(overrules.nbytes for overrules in self.overrules)


def simulate_chart(rules: HigherLower, games: int, seed: int) -> SimulatedChart:
    """Raises BadParameter past the limits on games and seed."""
    with work.reporting(None):
        next(batches(games, seed))  # a refusal must not wait in the queue
    runs, ranges = runs_of(rules), swap_ranges(rules)
    wins = work.solved(_wins, runs, games, seed, heavy=games > HEAVY_RUNS or is_heavy(runs))

    def estimate(strategy: str, swapped: range) -> Estimate:
        hits = sum(wins[strategy][int(first in swapped), first] for first in range(rules.ranks))
        return Estimate.of_share(int(hits), games)

    curves = tuple(
        SimulatedCurve(name, tuple(estimate(name, swapped.ranks) for swapped in ranges))
        for name in STRATEGIES
    )
    return SimulatedChart(games, ranges, curves)


def deal(generator: np.random.Generator, run: Run, games: int) -> Cards:
    """The top of a shuffled full deck, for each game."""
    size = sum(run.deck)
    cards = np.stack(
        [generator.integers(size - dealt, size=games, dtype=np.int8) for dealt in range(run.cards)]
    )
    # Each draw is a place among the cards then left. Put the earlier cards back, latest first.
    for earlier in reversed(range(run.cards - 1)):
        later = cards[earlier + 1 :]
        later += (later >= cards[earlier]).view(np.int8)
    cards //= run.deck[0]
    return cards


def _best_play(runs: tuple[Run, ...]) -> _BestPlay:
    progress = progress_of(runs, "Finding the optimal calls")
    return _BestPlay(tuple(find_overrules(run, progress) for run in runs))


def _wins(runs: tuple[Run, ...], games: int, seed: int) -> dict[str, NDArray[np.int64]]:
    """For each strategy, games won by first card: a row for keeping it, and one for swapping."""
    best_play = work.solved(_best_play, runs)
    longest = runs[-1]
    ranks = len(longest.deck)
    wins = {name: np.zeros((len(runs), ranks), dtype=np.int64) for name in STRATEGIES}
    for generator, size in batches(games, seed):
        cards = deal(generator, longest, size)
        showing, following = cards[:-1], cards[1:]
        right_if_higher = following >= showing if longest.pairs_win else following > showing
        right_if_lower = following <= showing if longest.pairs_win else following < showing
        leads = _leads(cards, longest)
        low, counted = showing < low_ranks(ranks), leads > 0
        for swapped, overrules in enumerate(best_play.overrules):
            # A swap skips the first call, and plays one more at the end.
            made = slice(swapped, overrules.run.cards - 1)
            best = counted.copy()
            for call in range(made.start, made.stop):
                best[call, overrules.games(cards[: call + 1], leads[call])] ^= True
            for name, higher in ((CURRENT_CARD, low), (CARD_COUNT, counted), (OPTIMAL, best)):
                right = (higher & right_if_higher) | (~higher & right_if_lower)
                won = right[made].all(axis=0)
                wins[name][swapped] += np.bincount(cards[0].compress(won), minlength=ranks)
    return wins


def _leads(cards: Cards, run: Run) -> NDArray[np.int8]:
    """At each card but the last, how many more of the cards left are above it than below."""
    showing = cards[:-1]
    leads = (len(run.deck) - 1 - 2 * showing) * np.int8(run.deck[0])
    for earlier in range(len(showing) - 1):
        later = showing[earlier + 1 :]
        leads[earlier + 1 :] += (later > showing[earlier]).view(np.int8)
        leads[earlier + 1 :] -= (later < showing[earlier]).view(np.int8)
    return np.asarray(leads, dtype=np.int8)
