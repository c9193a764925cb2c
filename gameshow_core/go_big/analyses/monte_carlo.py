"""The post's simulation, of a player who never stops, beside the exact values."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gameshow_core.compute import work
from gameshow_core.compute.simulate import HEAVY_RUNS, Estimate, batches
from gameshow_core.go_big.analyses.expectation import BankTable, bank_table
from gameshow_core.go_big.analyses.journeys import endings_shape
from gameshow_core.go_big.analyses.post_tables import Split, Tables, tables, tabulate
from gameshow_core.go_big.analyses.strategies import never_stopping
from gameshow_core.go_big.rules import MILLION, GoBig, millionths
from gameshow_core.go_big.solver.subsets import Ints

POST_RUNS, POST_SEED = 10_000, 12_334

Cell = tuple[str, str, str]  # table, row, ending


@dataclass(frozen=True)
class Check:
    table: str
    row: str
    label: str
    exact: float
    estimate: Estimate

    @property
    def covered(self) -> bool:
        return self.estimate.covers(self.exact)


@dataclass(frozen=True)
class Simulated:
    runs: int
    go_big: Check
    expected: Check  # an amount; every other check is a share of all games
    checks: tuple[Check, ...]  # the cells of the post's tables that can happen
    tables: Tables  # as this run found them


def monte_carlo(rules: GoBig, runs: int = POST_RUNS, seed: int = POST_SEED) -> Simulated:
    next(batches(runs, seed))  # a refusal must not wait for the exact values, or in the queue
    exact, exact_banks = tables(rules), bank_table(rules)
    found, banks, expected = work.solved(
        _simulate, rules, exact_banks.amount, runs, seed, heavy=runs > HEAVY_RUNS
    )
    shares = dict(_cells(found, banks))

    def check(cell: Cell, share: float) -> Check:
        estimate = Estimate.of_share(round(shares.get(cell, 0) * runs), runs)
        return Check(*cell, min(share, 1.0), estimate)

    cells = list(_cells(exact, exact_banks))
    return Simulated(
        runs=runs,
        go_big=check(*cells[0]),
        expected=Check(
            "All games", "All", "Expected winnings", never_stopping(rules).expected, expected
        ),
        checks=tuple(check(cell, share) for cell, share in cells if share),
        tables=found,
    )


def _cells(figures: Tables, banks: BankTable) -> Iterator[tuple[Cell, float]]:
    groups = {
        "All games": {"All": figures.overall},
        "By roll": {str(r.roll): Split(r.go_big, r.go_home) for r in figures.by_roll},
        "By lap": {str(lap): split for lap, split in figures.by_lap.items()},
        "By first roll": {str(r.roll): r.result for r in figures.by_first_roll},
        "By bank": {"Up to the expectation": banks.under, "Over it": banks.over},
    }
    if passing := figures.passing:
        groups["By the first Go Home"] = {"Caught": passing.caught, "Past it": passing.passed}
    for table, splits in groups.items():
        for row, split in splits.items():
            yield (table, row, "Go Big"), split.go_big
            yield (table, row, "Go Home"), split.go_home


def _simulate(
    rules: GoBig, amount: float, runs: int, seed: int
) -> tuple[Tables, BankTable, Estimate]:
    shape = endings_shape(rules)
    endings, by_bank = np.zeros(shape), np.zeros(4)
    paid = squares = 0.0
    for generator, games in batches(runs, seed):
        first, rolls, total, bank = _play(rules, generator, games)
        lost = total % rules.loop != 0
        cells = np.ravel_multi_index((first - 1, rolls, total), shape)
        endings += np.bincount(cells, minlength=endings.size).reshape(shape)
        by_bank += np.bincount(2 * (bank / MILLION > amount) + lost, minlength=4)
        payouts = (millionths(rules.prize) + rules.keep * bank[~lost]) / MILLION
        paid += float(payouts.sum())
        squares += float(np.square(payouts).sum())
    under, over = (Split(*row) for row in (by_bank / runs).reshape(2, 2).tolist())
    expected = Estimate.of_mean(paid, squares, runs)
    return tabulate(rules, endings / runs), BankTable(amount, under, over), expected


def _play(rules: GoBig, generator: np.random.Generator, games: int) -> Ints:
    """Each game's first roll, number of rolls, total rolled and last bank in millionths."""
    prizes = np.array([millionths(held or 0) for held in (None, *rules.board)], dtype=np.int64)
    first = generator.integers(1, rules.sides + 1, games)
    ended = np.zeros((4, games), dtype=np.int64)
    ended[0] = first
    # Of the games still going: which they are, total, bank, and the spaces that would end them.
    game, total, bank = np.arange(games), first, np.zeros(games, dtype=np.int64)
    enders = np.full(games, sum(1 << space for space in (0, *rules.homes)))
    while len(game):
        ended[1, game] += 1
        ended[2, game], ended[3, game] = total, bank
        space = total % rules.loop
        going = np.flatnonzero(enders >> space & 1 == 0)
        game, space = game[going], space[going]
        enders, bank = enders[going] | 1 << space, bank[going] + prizes[space]
        total = total[going] + generator.integers(1, rules.sides + 1, len(game))
    return ended
