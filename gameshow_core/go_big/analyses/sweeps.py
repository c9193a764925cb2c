"""How best play moves with the grand prize, and with aversion to risk.

Each point is cached and queued on its own, so that other viewers' solves get in between.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.go_big.analyses.strategies import never_stopping
from gameshow_core.go_big.progress import part
from gameshow_core.go_big.rules import CAR, CASH, GoBig
from gameshow_core.go_big.solver import solve
from gameshow_core.go_big.solver.graph import Graph, is_heavy
from gameshow_core.go_big.solver.induction import Prospect, rolling_from
from gameshow_core.go_big.solver.outcomes import outcome
from gameshow_core.model.utility import Crra, Utility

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
) -> tuple[PrizePoint, ...]:
    prizes = grand_prizes(rules) if prizes is None else prizes
    steps, doing = len(prizes) + 1, "Solving for each grand prize"
    with part(0, steps, doing):
        never = never_stopping(replace(rules, prize=0))
    points = []
    for done, prize in enumerate(prizes, 1):
        with part(done, steps, doing):
            best = work.solved(_start, replace(rules, prize=prize), utility, heavy=is_heavy(rules))
        points.append(PrizePoint(prize, *best, never.expected + never.go_big * prize))
    return tuple(points)


def by_risk(
    rules: GoBig, wealth: float = Crra.wealth, risks: Sequence[float] = RISKS
) -> tuple[RiskPoint, ...]:
    points = []
    for done, risk in enumerate(risks):
        with part(done, len(risks), "Solving for each attitude to risk"):
            points.append(work.solved(_risk, rules, Crra(risk, wealth), heavy=is_heavy(rules)))
    return tuple(points)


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
