"""Simulated scores, as in the paper's Figure 1."""

from collections.abc import Callable

import numpy as np

from gameshow_core.compute.simulate import Estimate, batches
from gameshow_core.lucky13.ratings import QUESTIONS
from gameshow_core.model.utility import Floats

# Draws each answer's chance for a number of players: a row each, or one row for all.
Players = Callable[[np.random.Generator, int], Floats]


def simulate_players(players: Players, runs: int, seed: int) -> tuple[Estimate, ...]:
    """The share of simulated players with each score, from 0 to 13."""
    hits = np.zeros(QUESTIONS + 1, dtype=np.int64)
    for generator, games in batches(runs, seed):
        right = generator.random((games, QUESTIONS)) < players(generator, games)
        hits += np.bincount(right.sum(axis=1), minlength=QUESTIONS + 1)
    return tuple(Estimate.of_share(count, runs) for count in hits.tolist())


def simulate_scores(chances: tuple[float, ...], runs: int, seed: int) -> tuple[Estimate, ...]:
    return simulate_players(lambda _generator, _games: np.array(chances), runs, seed)
