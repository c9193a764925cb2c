"""How best play moves with the grand prize, and with aversion to risk.

Each point is cached and queued on its own, so that other viewers' solves get in between.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.compute.progress import Progress
from gameshow_core.go_big.analyses.strategies import never_stopping
from gameshow_core.go_big.rules import CAR, CASH, GoBig
from gameshow_core.go_big.solver import solve
from gameshow_core.go_big.solver.graph import Graph, is_heavy
from gameshow_core.go_big.solver.induction import Prospect, rolling_from
from gameshow_core.go_big.solver.outcomes import outcome
from gameshow_core.model.utility import Crra, Utility
from gameshow_core.text.frames import Rows

RISKS = (-2.0, 0.0, 1.0, 2.0, 4.0, 6.0, 8.0, 10.0)


@dataclass(frozen=True)
class PrizePoint:
    prize: float
    value: float
    expected: float
    win_probability: float
    go_big: float
    never_stopping: float  # expected winnings


@dataclass(frozen=True)
class RiskPoint:
    risk: float
    value: float
    expected: float
    stop: float
    go_big: float
    go_home: float
    typical_stop: float | None  # the median bank of the games that stop


def grand_prizes(rules: GoBig) -> tuple[float, ...]:
    """From nothing to past the board's own and the show's, closer where the value bends."""
    top = min(1.25 * max(rules.prize, CAR), limits.AMOUNT)
    steps = [float(f"{step:.2g}") for step in top * np.linspace(0, 1, 10) ** 2]
    return tuple(sorted({*steps, float(rules.prize), float(CASH), float(CAR)}))


def by_prize(
    rules: GoBig, utility: Utility, prizes: Sequence[float] | None = None
) -> Rows[PrizePoint]:
    prizes = grand_prizes(rules) if prizes is None else prizes
    progress = Progress(len(prizes) + 1, "Solving for each grand prize")
    with progress.part():
        never = never_stopping(replace(rules, prize=0))
    points = []
    for prize in prizes:
        with progress.part():
            best = work.solved(_start, replace(rules, prize=prize), utility, heavy=is_heavy(rules))
        points.append(PrizePoint(prize, *best, never.expected + never.go_big * prize))
    return Rows(points)


def by_risk(
    rules: GoBig, wealth: float = Crra.wealth, risks: Sequence[float] = RISKS
) -> Rows[RiskPoint]:
    points, progress = [], Progress(len(risks), "Solving for each attitude to risk")
    for risk in risks:
        with progress.part():
            points.append(work.solved(_risk, rules, Crra(risk, wealth), heavy=is_heavy(rules)))
    return Rows(points)


def _start(rules: GoBig, utility: Utility) -> Prospect:
    return rolling_from(Graph(rules), utility)


def _risk(rules: GoBig, utility: Crra) -> RiskPoint:
    best = solve(rules, utility)
    with work.reporting(None):  # short beside the solve, and would send the bar back
        led = outcome(Graph(rules), best.policy)
    return RiskPoint(
        utility.risk,
        led.value(utility),
        led.expected,
        led.stop,
        led.go_big,
        led.go_home,
        led.typical_stop,
    )
