"""Why have I never seen it won? One game a week, each with the same chance."""

from dataclasses import dataclass
from math import ceil, inf, log, log1p

import numpy as np
from numpy.typing import NDArray

from gameshow_core import limits
from gameshow_core.errors import BadParameter
from gameshow_core.model.utility import Floats


@dataclass(frozen=True, eq=False)
class Wait:
    """Weeks count from 1, this week's game, which is played for the jackpot as it stands."""

    mean_weeks: float  # until a win, the winning week included; infinite if there is no chance
    median_weeks: float  # the first week by which a win is at least as likely as not
    mean_jackpot: float  # when it is won
    weeks: NDArray[np.int64]
    no_win: Floats  # the chance of none up to and including each week
    jackpots: Floats  # played for in each week, if it is not won before


def wait_for_win(chance: float, weeks: int, jackpot: float, top_up: float) -> Wait:
    """`top_up` is added to the jackpot after each week that nobody wins."""
    if not 1 <= weeks <= limits.WEEKS:
        raise BadParameter("weeks", f"weeks must be from 1 to {limits.WEEKS:,}.")
    if not 0 <= top_up <= limits.AMOUNT:
        raise BadParameter("top_up", f"The weekly top-up must be from 0 to {limits.AMOUNT:,}.")

    def jackpot_in(week: float) -> float:
        return jackpot + top_up * (week - 1) if top_up else jackpot

    mean, median = 1 / chance if chance else inf, _median_weeks(chance)
    numbers = np.arange(1, weeks + 1)
    return Wait(
        mean_weeks=mean,
        median_weeks=median,
        mean_jackpot=jackpot_in(mean),
        weeks=numbers,
        no_win=np.power(1.0 - chance, numbers, dtype=np.float64),
        jackpots=np.array([jackpot_in(week) for week in numbers.tolist()], dtype=np.float64),
    )


def _median_weeks(chance: float) -> float:
    if chance >= 0.5:
        return 1
    return ceil(log(0.5) / log1p(-chance)) if chance else inf
