"""Expected winnings over play, and the games whose bank passes the opening expectation."""

from dataclasses import dataclass

import numpy as np

from gameshow_core.compute import work
from gameshow_core.compute.progress import Progress
from gameshow_core.go_big.analyses.post_tables import Split
from gameshow_core.go_big.analyses.strategies import never_stopping
from gameshow_core.go_big.rules import GoBig
from gameshow_core.go_big.solver import solution
from gameshow_core.go_big.solver.graph import Graph, is_heavy
from gameshow_core.go_big.solver.induction import Solved, backwards
from gameshow_core.go_big.solver.outcomes import forwards, never_stop
from gameshow_core.go_big.solver.weights import quantiles
from gameshow_core.model.utility import Floats, Money, Utility
from gameshow_core.text.frames import Rows


@dataclass(frozen=True)
class BankTable:
    """Games that never stop, by their bank before the last roll."""

    amount: float
    under: Split  # or exactly at the amount
    over: Split


@dataclass(frozen=True)
class Stage:
    """The expected winnings of the games whose roll has just won a prize; roll 0 is the start."""

    roll: int
    games: float  # their share of all
    bank: float  # on average
    mean: float
    least: float
    lower_decile: float
    median: float
    upper_decile: float
    most: float
    before_go_big: float | None  # the mean among the games that go on to Go Big
    before_other: float | None  # and among the rest


def bank_table(rules: GoBig, amount: float | None = None) -> BankTable:
    """About `amount`, by default the opening expectation of never stopping."""
    amount = never_stopping(rules).expected if amount is None else amount
    return work.solved(_bank_table, rules, amount, heavy=is_heavy(rules))


def over_play(rules: GoBig, utility: Utility | None = None) -> Rows[Stage]:
    """Under best play for a utility or, as in the post, with none and never stopping."""
    return work.solved(_over_play, rules, utility, heavy=is_heavy(rules))


def _bank_table(rules: GoBig, amount: float) -> BankTable:
    shares = np.zeros((2, 2))
    for flow in forwards(Graph(rules), never_stop):
        over = flow.layer.bank > amount
        shares += np.stack([~over, over]) @ np.stack([flow.won, flow.lost], axis=1)
    return BankTable(amount, *(Split(*row) for row in shares.tolist()))


def _over_play(rules: GoBig, utility: Utility | None) -> Rows[Stage]:
    graph, stages, progress = Graph(rules), [], Progress(3, "Following expected winnings")
    with progress.part():
        policy = never_stop if utility is None else solution(rules, utility).policy
    with progress.part():
        reached = [flow.reached for flow in forwards(graph, policy)]
    with progress.part():
        # The policy is known by now, and expected winnings under it need no utility.
        for solved in backwards(graph, Money(), policy):
            if (chances := reached.pop()).any():
                stages.append(_stage(solved, chances))
    return Rows(reversed(stages))


def _stage(solved: Solved, chances: Floats) -> Stage:
    games, expected, go_big = float(chances.sum()), solved.expected(), solved.go_big()
    lower, median, upper = quantiles(expected, chances, (0.1, 0.5, 0.9)).tolist()
    return Stage(
        roll=solved.layer.size,
        games=games,
        bank=float(solved.layer.banks @ chances) / games,
        mean=float(expected @ chances) / games,
        least=float(expected[chances > 0].min()),
        lower_decile=lower,
        median=median,
        upper_decile=upper,
        most=float(expected[chances > 0].max()),
        before_go_big=_mean(expected, chances * go_big),
        before_other=_mean(expected, chances * (1 - go_big)),
    )


def _mean(amounts: Floats, chances: Floats) -> float | None:
    return float(amounts @ chances / chances.sum()) if chances.any() else None
