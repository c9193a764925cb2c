"""What the shows' simulations share: seeded batches and intervals."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

import numpy as np

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.errors import BadParameter

Z95 = NormalDist().inv_cdf(0.975)
BATCH = 50_000
_BYTES_A_GAME = 300  # of a batch
HEAVY_RUNS = 1_000_000  # more than this queue with the other heavy work


@dataclass(frozen=True)
class Estimate:
    """An estimate with its 95% interval."""

    mean: float
    low: float
    high: float
    standard_error: float

    @classmethod
    def of_share(cls, hits: int, runs: int) -> "Estimate":
        """Wilson's interval, which stays honest at no hits and at all hits."""
        share, z2 = hits / runs, Z95**2 / runs
        error = sqrt(share * (1 - share) / runs)
        centre = (share + z2 / 2) / (1 + z2)
        reach = Z95 * sqrt(error**2 + z2 / (4 * runs)) / (1 + z2)
        low = centre - reach if hits else 0.0
        return cls(share, low, centre + reach if hits < runs else 1.0, error)

    @classmethod
    def of_mean(cls, total: float, total_of_squares: float, runs: int) -> "Estimate":
        mean = total / runs
        error = sqrt(max(total_of_squares / runs - mean**2, 0) / max(runs - 1, 1))
        return cls(mean, mean - Z95 * error, mean + Z95 * error, error)

    def covers(self, exact: float) -> bool:
        return self.low <= exact <= self.high


def batches(runs: int, seed: int, size: int = BATCH) -> Iterator[tuple[np.random.Generator, int]]:
    """A generator and a number of games, until `runs` are played, so that memory stays flat."""
    if not 1 <= runs <= limits.SIMULATION_RUNS:
        raise BadParameter("runs", f"runs must be from 1 to {limits.SIMULATION_RUNS:,}.")
    if not 0 <= seed <= limits.SEED:
        raise BadParameter("seed", f"seed must be from 0 to {limits.SEED:,}.")
    work.needs(_BYTES_A_GAME * min(runs, size))
    generator = np.random.default_rng(seed)
    for played in range(0, runs, size):
        work.report(played / runs, f"Simulated {played:,} of {runs:,} games")
        yield generator, min(size, runs - played)
